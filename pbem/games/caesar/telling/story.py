"""What happened, turn by turn."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pbem.api import Args, Chapter, News, Passage, Sentences, Text, read_wording, text
from pbem.games.caesar.components import BORDERS, CAESAR, POMPEY, opponent
from pbem.games.caesar.names import bonus_name, place_name, placement_facts, side_name, token_name
from pbem.games.caesar.view import View

#: How passages name the side that has no seat.
BRUTUS = "auto-brutus"
_CONSEQUENCES = ("close", "control", "link", "senate", "shed", "spare")
_WORDING = read_wording(Path(__file__).parent)
_NAMERS: dict[str, Callable[[Args], Any]] = {
    "n": lambda args: args["count"],
    "token": lambda args: token_name(args["token"]) if "token" in args else text("a token"),
    "centurion": lambda args: token_name(args["target"]),
    "bonus": lambda args: bonus_name(args["bonus"]),
    "more": lambda args: args["influence"][args["winner"] or CAESAR],
    "less": lambda args: args["influence"][opponent(args["winner"])],
    "province": lambda args: place_name(args["province"]),
    "border": lambda args: place_name(args["border"]),
    "target": lambda args: place_name(args["target"]),
    "aim": lambda args: _WORDING["priorities"][str(args["priority"])].filled(
        {"province": place_name(args["province"])}
    ),
}
_EVENTS = Sentences(_WORDING["events"], _NAMERS, {"on a border": lambda args: args["target"] in BORDERS})


def story(view: View, news: list[News]) -> list[Chapter]:
    chapters = [Chapter(text("The turn goes on"))]
    for kind, args in ((item.kind, item.args) for item in news if "." not in item.kind):
        side = args["side"]
        if kind in ("place", "face_down") and len(chapters) == 1 and not chapters[0].passages:
            # The turn began in the report before.
            chapters.append(Chapter(heading(view, side, args["round"], args["extra"])))
        if kind == "set_up":
            chapters.append(Chapter(text("Set-up"), passages=list(map(Passage, _set_up(view)))))
        elif kind == "turn":
            chapters.append(Chapter(heading(view, side, args["round"], args["extra"])))
        elif kind != "end":
            chapters[-1].passages.append(_passage(view, kind, args))
    return [chapter for chapter in chapters if chapter.passages]


def heading(view: View, side: str, number: int, is_extra: bool) -> Text:
    if is_extra:
        return text("Round {n}, {side}, extra turn", n=number, side=side_name(view, side))
    return text("Round {n}, {side}", n=number, side=side_name(view, side))


def _set_up(view: View) -> list[Text]:
    told = [text("The bonus tokens are dealt to the provinces.")]
    if view.solo and (guessed := [letter for letter in view.solo.faces if letter not in view.solo.corrected]):
        told.append(text("The faces of these Command tiles are reconstructed: {letters}.", letters=guessed))
    if view.solo and view.solo.corrected:
        told.append(
            text("These Command tiles follow the components file: {letters}.", letters=[*view.solo.corrected])
        )
    return told


def _passage(view: View, kind: str, args: Args) -> Passage:
    seat = BRUTUS if view.is_brutus(args["side"]) else args["side"]
    follows, quiet = kind in _CONSEQUENCES, kind == "draw" and "token" not in args
    return Passage(_told(view, kind, args), seat, order=args.get("order", ""), follows=follows, quiet=quiet)


def _told(view: View, kind: str, args: Args) -> Text:
    if kind == "place":
        placed = _EVENTS.tell(kind, {}, **placement_facts(args["token"], args["border"], args["values"]))
        return _EVENTS.tell("by priority", args, placement=placed) if "priority" in args else placed
    if kind == "close":
        return _EVENTS.tell(kind, args, winner=side_name(view, args["winner"]))
    if kind == "tile" and view.solo:
        return _EVENTS.tell(kind, args, orders=list(map(tile_order, view.solo.faces[args["letter"]])))
    return _EVENTS.tell(kind, args)


def tile_order(order: str) -> Text:
    verb, _, count = order.partition(" ")
    return _WORDING["tile orders"][verb].filled({"n": count})


def headlines(view: View, news: list[News]) -> list[Text]:
    lines = [
        text(
            "{side} has won {province}.",
            side=side_name(view, args["winner"]),
            province=place_name(args["province"]),
        )
        if args["winner"]
        else text("{province} has closed in a tie.", province=place_name(args["province"]))
        for args in (item.args for item in news if item.kind == "close")
    ]
    return [*lines, score(view)]


def score(view: View) -> Text:
    return text(
        "Markers still to place: {one} {first}, {other} {second}.",
        one=side_name(view, CAESAR),
        first=view.camps[CAESAR].pool,
        other=side_name(view, POMPEY),
        second=view.camps[POMPEY].pool,
    )


def outcome(view: View) -> Text | None:
    if view.result is None:
        return None
    sides = {"winner": side_name(view, view.winner), "loser": side_name(view, opponent(view.winner))}
    return _WORDING["endings"][view.result.by].filled(sides)
