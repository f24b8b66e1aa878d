"""What happened, card by card."""

from collections.abc import Iterator

from msgspec import convert

from pbem.api import Args, Chapter, News, Passage, Text, text
from pbem.games.hannibal.components import COSTS, ENEMY, SEA
from pbem.games.hannibal.names import WORDING, side_name
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.telling import position
from pbem.games.hannibal.telling.sentences import EVENTS, HEADINGS, HEADLINES, STORY
from pbem.games.hannibal.view import View

_CONSEQUENCES = ("loss", "killed", "swept", "siege_lifted", "weather", "deserter", "takes_over", "removed")
_DEPTHS = {"battle": 1, "lead": 2, "defeat": 1, "withdrawal": 1}
#: What is told as one with the like just before it.
_MERGED = ("placed", "turned", "ousted", "removed")


def outcome(view: View) -> Text | None:
    if view.result is None:
        return None
    (winner,) = view.result.winners or [ENEMY[view.scenario.seats[0]]]
    return STORY["endings"][view.result.by].filled({"side": side_name(winner)})


def _joined(news: list[News]) -> list[tuple[str, Args]]:
    """Make one event of the steps of a march, of the PCs of a card, or of the CUs of a space."""
    joined: list[tuple[str, Args]] = []
    for kind, new in ((item.kind, dict(item.args)) for item in news if "." not in item.kind):
        if "troops" in new:
            new["troops"] = convert(new["troops"], Troops)
        if kind == "move":
            new["spaces"] = [new["space"]]
        last_kind, last = joined[-1] if joined else ("", {})
        is_alike = last_kind == kind and last["side"] == new["side"]
        is_overland = is_alike and kind == "move" and {new["way"], last["way"]} <= COSTS.keys() - {SEA}
        if is_overland or (is_alike and kind in _MERGED):
            last["spaces"] = [*last["spaces"], *new["spaces"]]
        elif is_alike and kind == "recruits" and new["space"] == last["space"]:
            last["troops"] += new["troops"]
        else:
            joined.append((kind, new))
    return joined


def story(view: View, news: list[News]) -> list[Chapter]:
    chapters = [Chapter(text("Play goes on"))]
    for kind, args in _joined(news):
        if heading := HEADINGS.find(kind, args):
            chapters.append(Chapter(heading, _DEPTHS.get(kind, 0)))
        elif kind == "activate" and chapters[-1].depth:
            chapters.append(Chapter(text("Play goes on")))
        chapters[-1].passages.extend(_passages(view, kind, args))
    # A turn keeps its heading even if its first card follows at once.
    return [chapter for at, chapter in enumerate(chapters) if chapter.passages or (at and not chapter.depth)]


def _passages(view: View, kind: str, args: Args) -> Iterator[Passage]:
    if kind == "set_up":
        yield from map(Passage, _set_up(view))
    elif told := EVENTS.find(kind, args):
        dice, scoring = (args["die"],) if "die" in args else (), tuple(range(1, args.get("needs", 0) + 1))
        yield Passage(told, args["side"] or None, dice, scoring, args.get("order", ""), kind in _CONSEQUENCES)


def _set_up(view: View) -> Iterator[Text]:
    if view.tutorial:
        yield WORDING["goals"][str(view.tutorial)]
    else:
        yield text("Hannibal has taken Saguntum, and it is war.")
    if view.older_sieges:
        yield text("Sieges of Carthago and Syracusae follow the Valley Games edition.")
    if replaced := [name for name in view.corrections.__struct_fields__ if getattr(view.corrections, name)]:
        yield text("A components file replaces: {names}.", names=replaced)


def headlines(view: View, news: list[News]) -> list[Text]:
    lines = (HEADLINES.find(kind, args) for kind, args in _joined(news))
    return [*filter(None, lines), position.score(view), *position.cut_off(view)]
