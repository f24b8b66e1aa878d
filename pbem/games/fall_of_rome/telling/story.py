"""What happened, turn by turn."""

from itertools import groupby, zip_longest

from pbem.api import Chapter, News, Passage, Text, counted, text
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import CITY, LAST_DECLINE, SPECIAL, TREASURY, TRIBES
from pbem.games.fall_of_rome.names import WORDING, holder_name, tribe_name
from pbem.games.fall_of_rome.rules.drawing import USUAL
from pbem.games.fall_of_rome.telling.sentences import told
from pbem.games.fall_of_rome.view import View

_BARBARIANS = ("opening", "invasion", "revolt", "sack")
_CONSEQUENCES = ("slain", "joined", "cube", "attack", "ambush", "gates", "overrun", "decline", "intensify")
#: The faces that remove a barbarian whatever the role.
_SCORING = tuple(range(2, SPECIAL))


def heading(view: View, number: int) -> Text:
    if not number:
        return text("Set-up")
    pawn = view.pawn_in_turn(number)
    return text(
        "Turn {n}, {role}", n=number, role=pawn.role if view.is_solo else holder_name(view, pawn.seat)
    )


def story(view: View, news: list[News]) -> list[Chapter]:
    ours = [item for item in news if "." not in item.kind and item.kind != "end"]
    # Of a revolt's cubes, only the last need be told.
    ours = [item for item, after in zip_longest(ours, ours[1:]) if not _is_added_to(item, after)]
    return [
        Chapter(heading(view, number), passages=[_passage(view, item) for item in items])
        for number, items in groupby(ours, lambda item: item.args["turn"])
    ]


def _is_added_to(news: News, after: News | None) -> bool:
    return after is not None and news.kind == after.kind == "cube" and news.args["city"] == after.args["city"]


def _passage(view: View, news: News) -> Passage:
    kind, args = news.kind, news.args
    seat = args["to"] if kind == "deal" else args.get("seat") or view.pawn_in_turn(args["turn"]).seat
    doer = None if kind in _BARBARIANS + _CONSEQUENCES or seat == TREASURY else seat
    dice, scoring = (tuple(args["faces"]), _SCORING) if kind == "battle" and not args["chosen"] else ((), ())
    return Passage(
        told(view, kind, args),
        doer,
        dice,
        scoring,
        args.get("order", ""),
        kind in _CONSEQUENCES,
        who=_who(view, doer, args["turn"]) if doer else "",
    )


def _who(view: View, seat: str, turn: int) -> Text | str:
    """Name a doer. A player alone goes by the role whose turn it is."""
    return view.pawn_in_turn(turn).role if view.is_solo and turn else holder_name(view, seat)


def outcome(view: View) -> Text | None:
    return WORDING["endings"][view.result.by] if view.result else None


def headlines(view: View, news: list[News]) -> list[Text]:
    lines = []
    if tribes := [tribe_name(item.args["tribe"]) for item in news if item.kind == "alliance"]:
        lines.append(text("New allies: {tribes}.", tribes=tribes))
    if cities := [CITY[item.args["card"]] for item in news if item.kind == "revolt"]:
        lines.append(text("Revolt in {cities}.", cities=cities))
    if cities := [item.args["city"] for item in news if item.kind == "sack"]:
        lines.append(text("Sacked: {cities}.", cities=cities))
    if not view.result and (cities := outlook.in_danger(view)):
        lines.append(text("In danger from the coming invasions: {cities}.", cities=cities))
    return [*lines, score(view), *([] if view.result or view.deck_size < USUAL else [turns_left(view)])]


def score(view: View) -> Text:
    return text(
        "Alliances {allies} of {tribes}, decline {decline} of {last}.",
        allies=len(view.allies),
        tribes=len(TRIBES),
        decline=view.decline,
        last=LAST_DECLINE,
    )


def turns_left(view: View) -> Text:
    if view.deck_size < USUAL:
        return text("The next draw would lose the game.")
    return counted(
        "The player deck lasts {n} more draw.",
        "The player deck lasts {n} more draws.",
        view.deck_size // USUAL,
    )
