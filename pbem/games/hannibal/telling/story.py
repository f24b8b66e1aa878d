"""What happened, card by card."""

from collections.abc import Iterator
from typing import Any

from msgspec import convert

from pbem.api import Chapter, News, Passage, Text, text
from pbem.games.hannibal.components import COMPONENTS, COSTS, ENEMY, SEA
from pbem.games.hannibal.names import WORDING, card_name, side_name, troops_name
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.telling import position, sentences
from pbem.games.hannibal.view import View

_CONSEQUENCES = ("loss", "killed", "swept", "siege_lifted", "weather", "deserter", "takes_over", "removed")
#: What is told as one with the like just before it.
_MERGED = ("placed", "turned", "ousted", "removed")


def outcome(view: View) -> Text | None:
    if view.result is None:
        return None
    (winner,) = view.result.winners or [ENEMY[view.scenario.seats[0]]]
    return WORDING["endings"][view.result.by].filled({"side": side_name(winner)})


def _joined(news: list[News]) -> list[tuple[str, dict[str, Any]]]:
    """Make one event of the steps of a march, of the PCs of a card, or of the CUs of a space."""
    joined: list[tuple[str, dict[str, Any]]] = []
    for kind, new in ((item.kind, dict(item.args)) for item in news if "." not in item.kind):
        if "troops" in new:
            new["troops"] = convert(new["troops"], Troops)
        if kind == "move":
            new["spaces"] = [new["space"]]
        last = (
            joined[-1][1]
            if joined and joined[-1][0] == kind and joined[-1][1]["side"] == new["side"]
            else None
        )
        if last and (
            kind in _MERGED or (kind == "move" and {new["way"], last["way"]} <= COSTS.keys() - {SEA})
        ):
            last["spaces"] = [*last["spaces"], *new["spaces"]]
        elif last and kind == "recruits" and new["space"] == last["space"]:
            last["troops"] += new["troops"]
        else:
            joined.append((kind, new))
    return joined


def story(view: View, news: list[News]) -> list[Chapter]:
    chapters = [Chapter(text("Play goes on"))]
    for kind, args in _joined(news):
        if heading := _heading(view, kind, args):
            chapters.append(heading)
        elif kind == "activate" and chapters[-1].depth:
            chapters.append(Chapter(text("Play goes on")))
        if kind == "set_up":
            chapters[-1].passages.extend(map(Passage, _set_up(view)))
        elif told := sentences.told(kind, args):
            dice = (args["die"],) if "die" in args else ()
            chapters[-1].passages.append(
                Passage(
                    told,
                    args["side"] or None,
                    dice=dice,
                    scoring=tuple(range(1, args.get("needs", 0) + 1)),
                    order=args.get("order", ""),
                    follows=kind in _CONSEQUENCES,
                )
            )
    # A turn keeps its heading even if its first card follows at once.
    return [chapter for at, chapter in enumerate(chapters) if chapter.passages or (at and not chapter.depth)]


def _heading(view: View, kind: str, args: dict[str, Any]) -> Chapter | None:
    match kind:
        case "set_up":
            return Chapter(text("Set-up"))
        case "turn":
            years = COMPONENTS.turns[args["turn"] - 1][0]
            return Chapter(text("Turn {n} of 9, {years} BC", n=args["turn"], years=years))
        case "winter":
            return Chapter(text("The end of turn {n}", n=args["turn"]))
        case "card":
            return Chapter(text("{side}: {card}", side=side_name(args["side"]), card=card_name(args["card"])))
        case "battle":
            return Chapter(text("The battle of {space}", space=args["space"]), 1)
        case "lead":
            return Chapter(text("Round {n}", n=args["round"]), 2)
        case "defeat" | "withdrawal":
            return Chapter(text("After the battle"), 1)
    return None


def _set_up(view: View) -> Iterator[Text]:
    yield (
        WORDING["goals"][str(view.tutorial)]
        if view.tutorial
        else text("Hannibal has taken Saguntum, and it is war.")
    )
    if view.older_sieges:
        yield text("Sieges of Carthago and Syracusae follow the Valley Games edition.")
    if replaced := [name for name in view.corrections.__struct_fields__ if getattr(view.corrections, name)]:
        yield text("A components file replaces: {names}.", names=replaced)


def headlines(view: View, news: list[News]) -> list[Text]:
    lines = []
    for kind, args in _joined(
        [item for item in news if item.kind in ("defeat", "captured", "killed", "destroyed")]
    ):
        if kind == "defeat":
            lines.append(
                text(
                    "{side} wins the battle of {space}.",
                    side=side_name(ENEMY[args["side"]]),
                    space=args["space"],
                )
            )
        elif kind == "captured":
            lines.append(text("{side} takes {space}.", side=side_name(args["side"]), space=args["space"]))
        elif kind == "killed":
            lines.append(text("{general} is dead.", general=args["general"]))
        elif args["troops"].generals:
            lines.append(
                text("Lost at {space}: {troops}.", space=args["space"], troops=troops_name(args["troops"]))
            )
    return [*lines, position.score(view), *position.cut_off(view)]
