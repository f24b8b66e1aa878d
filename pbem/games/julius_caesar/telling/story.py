"""What happened, turn by turn and round by round."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from pbem.api import Args, Chapter, News, Passage, Sentences, Text, counted, read_wording, text
from pbem.games.julius_caesar.components import CAESAR, SEAS, SIDES, opponent
from pbem.games.julius_caesar.names import block_name, block_names, side_name
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View

_TOLD_TOGETHER = ("move", "sail", "regroup", "to_port", "levy", "disband")
_IN_BATTLE = ("fire", "pass", "hit", "retreat", "no_retreat", "disruption", "round")
_QUIET = ("deployed", "pass", "face_down", "done", "regrouped")
_DEPTHS = {"battle": 1, "round": 2, "battle_end": 2}
_WORDING = read_wording(Path(__file__).parent)
_NAMERS: dict[str, Callable[[Args], Any]] = {
    "bc": lambda args: 50 - args["year"],
    "city": lambda args: args["place"],
    "route": lambda args: phrases.route(args["path"]),
    "block": lambda args: block_name(args["block"], args["side"]),
    "strength": lambda args: phrases.numeral(args["strength"]),
    "enemy": lambda args: side_name(opponent(args["side"])),
    "hits": lambda args: counted("{n} hit", "{n} hits", args["hits"]) if args["hits"] else text("no hit"),
    "stayed": lambda args: phrases.blocks(args["stayed"]),
    "unspent": lambda args: phrases.points(args["moves"], args["levies"]),
    "extra": lambda args: phrases.points(0, args["n"]),
    "one": lambda args: block_name(args["blocks"][0]),
    "other": lambda args: block_name(args["blocks"][1]),
    "here": lambda args: args["places"][0],
    "there": lambda args: args["places"][1],
}
_TESTS = {"at sea": lambda args: args["place"] in SEAS, "unspent": _NAMERS["unspent"]}
_HEADINGS, _EVENTS = Sentences(_WORDING["headings"], _NAMERS), Sentences(_WORDING["events"], _NAMERS, _TESTS)
_SCORE = text("Caesar has {caesar} VP and Pompey {pompey}")


def story(view: View, news: list[News]) -> list[Chapter]:
    in_battle = _opens_in_battle(news)
    chapters = [Chapter(text("The battle goes on"), 1) if in_battle else Chapter(text("The game goes on"))]
    for _, run in groupby(enumerate(news), _likeness):
        alike = [item for _, item in run]
        kind, args = alike[0].kind, alike[0].args
        if heading := _HEADINGS.find(kind, args):
            chapters.append(Chapter(heading, _DEPTHS.get(kind, 0)))
        if kind in _TOLD_TOGETHER:
            passages = [Passage(_together(kind, [item.args for item in alike]), args["side"])]
        else:
            passages = list(_told(kind, args))
        if passages:
            chapters[-1].passages.extend([replace(passages[0], order=args.get("order", "")), *passages[1:]])
    return chapters if chapters[0].passages else chapters[1:]


def _opens_in_battle(news: list[News]) -> bool:
    return next((item.kind in _IN_BATTLE for item in news if "." not in item.kind), False)


def _likeness(numbered: tuple[int, News]) -> Any:
    index, news = numbered
    if news.kind not in _TOLD_TOGETHER:
        return index
    return news.kind, *(news.args.get(key) for key in ("side", "path", "place", "joins"))


def _together(kind: str, alike: list[Args]) -> Text:
    """Tell in one sentence of blocks that all do the same."""
    args = alike[0]
    if kind == "levy":
        return _levies(alike)
    who: Any = phrases.blocks(len(alike))
    if "block" in args:
        who = block_names([each["block"] for each in alike], args["side"])
    return _EVENTS.tell(args.get("joins", kind), args, blocks=who)


def _levies(alike: list[Args]) -> Text:
    spent = counted(
        "spends {n} levy in {city}", "spends {n} levies in {city}", len(alike), city=alike[0]["place"]
    )
    strengths = {args["block"]: args["strength"] for args in alike if "block" in args}
    faces = [phrases.face(block, strength, alike[0]["side"]) for block, strength in strengths.items()]
    return text("{levies}: {blocks}", levies=spent, blocks=faces) if faces else spent


def _told(kind: str, args: Args) -> Iterator[Passage]:
    """Tell one event, and then the losses that follow from it."""
    side = None if kind == "cleopatra" else args.get("side")
    # A block is named as its owner would name it, and Jupiter picks one of the enemy's.
    owned = args | {"side": opponent(args["side"])} if kind == "jupiter" else args
    if sentence := _EVENTS.find(kind, owned):
        dice, scoring = tuple(args.get("dice", ())), tuple(range(1, args.get("firepower", 0) + 1))
        yield Passage(sentence, side, dice, scoring, quiet=_is_quiet(kind, args))
    yield from _of_the_turn(kind, args)
    yield from _of_battles(kind, args)
    is_loss = kind in ("hit", "no_retreat") or (kind == "jupiter" and "outcome" in args)
    for loss in [owned] if is_loss else args.get("losses", ()):
        yield Passage(_EVENTS.tell("loss", loss), loss["side"], follows=True)
    if kind == "disruption" and args["swap"]:
        yield Passage(text("is the attacker from now on"), side)


def _is_quiet(kind: str, args: Args) -> bool:
    if kind == "main_attack":
        return not args["reserves"]
    return kind in _QUIET or (kind == "discard" and "card" not in args)


def _of_the_turn(kind: str, args: Args) -> Iterator[Passage]:
    match kind:
        case "cards":
            for side in SIDES:
                card = args["cards"][side]
                if card == "Apollo" and "apollo" in args:
                    yield Passage(text("plays Apollo, as {card}", card=args["apollo"]), side)
                else:
                    yield Passage(text("plays {card}", card=card), side)
            if args["player1"]:
                yield Passage(text("{side} is Player 1", side=side_name(args["player1"])))
            else:
                yield Passage(text("Two events cancel each other, and the turn ends"))
        case "cleopatra" if args["changes_side"]:
            yield Passage(text("She joins {side}, who holds the city", side=side_name(args["side"])))
        case "points":
            yield Passage(_SCORE.filled(args["points"]))
        case "result":
            yield Passage(outcome(args["winners"], args["by"], args["points"]))


def _of_battles(kind: str, args: Args) -> Iterator[Passage]:
    if kind == "battle":
        if "order" in args:
            yield Passage(text("You chose to fight this battle next"), quiet=True)
        yield Passage(text("attacks by surprise") if args["surprise"] else text("attacks"), args["attacker"])
        for side in SIDES:
            if count := args["reserves"][side]:
                yield Passage(text("has {blocks} in reserve", blocks=phrases.blocks(count)), side)
    elif kind == "round":
        sentence = text("fields {blocks}") if args["number"] == 1 else text("brings up {blocks}")
        for side in (args["attacker"], opponent(args["attacker"])):
            if faces := [phrases.face(name, n, side) for owner, name, n in args["shown"] if owner == side]:
                yield Passage(sentence.filled({"blocks": faces}), side)


def outcome(winners: list[str], by: str, points: dict[str, int]) -> Text:
    if not winners:
        return text("The game is a draw at {n} VP each, with nobody in Rome", n=points[CAESAR])
    winner, loser = winners[0], opponent(winners[0])
    sides = {"side": side_name(winner), "loser": side_name(loser)}
    return _WORDING["victories"][by].filled(sides | {"won": points[winner], "lost": points[loser]})


def headlines(view: View, news: list[News]) -> list[Text]:
    """List each battle and each death in a line, and the score."""
    # The losses of a battle that began before this news are not all here, so none are told.
    lines, lost, whole = [], Counter[str](), False
    for kind, args in ((item.kind, item.args) for item in news):
        if kind == "battle":
            lost, whole = Counter(), True
        for loss in args.get("losses", [args]):
            if loss.get("outcome") == "killed":
                lines.append(text("{block} has been killed", block=loss["block"]))
            if loss.get("outcome") in ("killed", "eliminated"):
                lost[loss["side"]] += 1
        if kind == "battle_end":
            won = text("{side} won at {place}", side=side_name(args["side"]), place=args["place"])
            tolls = [
                text("{side} lost {blocks}", side=side_name(s), blocks=phrases.blocks(lost[s]))
                for s in SIDES
                if whole and lost[s]
            ]
            lines.append(text("{result}; {losses}", result=won, losses=tolls) if tolls else won)
    return [*lines, score(view)]


def score(view: View) -> Text:
    return _SCORE.filled(view.points)
