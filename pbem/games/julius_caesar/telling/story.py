"""What happened, turn by turn and round by round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from pbem.api import Chapter, News, Passage, Text, counted, text
from pbem.games.julius_caesar.components import CAESAR, POMPEY, SEAS, SIDES, opponent
from pbem.games.julius_caesar.names import block_name, block_names, side_name
from pbem.games.julius_caesar.state import WINTER
from pbem.games.julius_caesar.telling import phrases

Args = dict[str, Any]
_TOLD_TOGETHER = ("move", "sail", "regroup", "to_port", "levy", "disband")
_IN_BATTLE = ("fire", "pass", "hit", "retreat", "no_retreat", "disruption", "round")


def story(news: list[News]) -> list[Chapter]:
    in_battle = _opens_in_battle(news)
    chapters = [Chapter(text("The battle goes on"), 1) if in_battle else Chapter(text("The game goes on"))]
    for _, run in groupby(enumerate(news), _likeness):
        alike = [item for _, item in run]
        kind, args = alike[0].kind, alike[0].args
        if chapter := _heading(kind, args):
            chapters.append(chapter)
        passages = (
            _together(kind, [item.args for item in alike]) if kind in _TOLD_TOGETHER else _told(kind, args)
        )
        for index, passage in enumerate(passages):
            chapters[-1].passages.append(
                replace(passage, order=args.get("order", "")) if index == 0 else passage
            )
    return chapters if chapters[0].passages else chapters[1:]


def _opens_in_battle(news: list[News]) -> bool:
    return next((item.kind in _IN_BATTLE for item in news if "." not in item.kind), False)


def _likeness(numbered: tuple[int, News]) -> Any:
    index, news = numbered
    if news.kind not in _TOLD_TOGETHER:
        return index
    return news.kind, *(news.args.get(key) for key in ("side", "path", "place", "joins"))


def _heading(kind: str, args: Args) -> Chapter | None:
    match kind:
        case "deal":
            return Chapter(text("Year {year} begins ({bc} BC)", year=args["year"], bc=50 - args["year"]))
        case "cards":
            return Chapter(phrases.date(args["year"], args["turn"]))
        case "winter":
            return Chapter(phrases.date(args["year"], WINTER))
        case "battle":
            return Chapter(text("Battle at {place}", place=args["place"]), 1)
        case "round":
            return Chapter(text("Round {n}", n=args["number"]), 2)
        case "battle_end":
            return Chapter(text("After the battle at {place}", place=args["place"]), 2)
    return None


def _together(kind: str, alike: list[Args]) -> Iterator[Passage]:
    args, side = alike[0], alike[0]["side"]
    if kind == "levy":
        yield Passage(_levies(alike), side)
        return
    who: Any = phrases.blocks(len(alike))
    if "block" in args:
        who = block_names([each["block"] for each in alike], side)
    if kind == "disband":
        if args["place"] in SEAS:
            yield Passage(
                text("loses {blocks} on {sea}, for want of a Friendly port", blocks=who, sea=args["place"]),
                side,
            )
        else:
            yield Passage(text("disbands {blocks} in {city}", blocks=who, city=args["place"]), side)
        return
    sentence = {
        "attack": text("attacks with {blocks} {route}", blocks=who, route=phrases.route(args["path"])),
        "response": text("reinforces with {blocks} {route}", blocks=who, route=phrases.route(args["path"])),
        "move": text("moves {blocks} {route}", blocks=who, route=phrases.route(args["path"])),
        "sail": text("ships {blocks} {route}", blocks=who, route=phrases.route(args["path"])),
        "regroup": text("regroups {blocks} {route}", blocks=who, route=phrases.route(args["path"])),
        "to_port": text("brings {blocks} in {route}", blocks=who, route=phrases.route(args["path"])),
    }[args.get("joins", kind)]
    yield Passage(sentence, side)


def _levies(alike: list[Args]) -> Text:
    spent = counted(
        "spends {n} levy in {city}", "spends {n} levies in {city}", len(alike), city=alike[0]["place"]
    )
    strengths = {args["block"]: args["strength"] for args in alike if "block" in args}
    faces = [phrases.face(block, strength, alike[0]["side"]) for block, strength in strengths.items()]
    return text("{levies}: {blocks}", levies=spent, blocks=faces) if faces else spent


def _told(kind: str, args: Args) -> Iterator[Passage]:
    yield from _of_cards(kind, args)
    yield from _of_commands(kind, args)
    yield from _of_battles(kind, args)
    yield from _of_winter(kind, args)


def _of_cards(kind: str, args: Args) -> Iterator[Passage]:
    side = args.get("side")
    match kind:
        case "swap":
            (one, other), (here, there) = block_names(args["blocks"]), args["places"]
            yield Passage(
                text(
                    "puts {block} in {city} and {other} in {place}",
                    block=one,
                    city=here,
                    other=other,
                    place=there,
                ),
                side,
            )
        case "deployed":
            yield Passage(text("has deployed"), side, quiet=True)
        case "deal":
            yield Passage(text("Each side is dealt six cards"))
        case "discard" if "card" in args:
            yield Passage(text("discards {card}", card=args["card"]), side)
        case "discard":
            yield Passage(text("discards a card"), side, quiet=True)
        case "face_down" if "order" in args:
            yield Passage(text("plays {card} face down", card=args["card"]), side, quiet=True)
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


def _of_commands(kind: str, args: Args) -> Iterator[Passage]:
    side = args.get("side", "")
    match kind:
        case "done" if args["moves"] or args["levies"]:
            unspent = phrases.points(args["moves"], args["levies"])
            yield Passage(text("leaves unspent: {points}", points=unspent), side, quiet=True)
        case "main_attack":
            sentence = text(
                "makes the main attack on {place} from {origin}", place=args["place"], origin=args["origin"]
            )
            yield Passage(sentence, side, quiet=not args["reserves"])
        case "surprise":
            yield Passage(text("will surprise the enemy at {place}", place=args["place"]), side)
        case "no_event":
            yield Passage(text("leaves the event unused"), side)
        case "jupiter":
            block = block_name(args["block"], opponent(side))
            yield Passage(
                text("calls on Jupiter, who picks {block} at {place}", block=block, place=args["place"]), side
            )
            if "outcome" in args:
                yield _loss({**args, "side": opponent(side)})
        case "defect":
            block = block_name(args["block"], side)
            yield Passage(
                text("wins over {block}, which goes to {city}", block=block, city=args["place"]), side
            )
        case "vulcan":
            yield Passage(
                text("calls on Vulcan: every block in {city} loses a step", city=args["place"]), side
            )
            yield from map(_loss, args["losses"])


def _of_battles(kind: str, args: Args) -> Iterator[Passage]:
    side = args.get("side", "")
    block = block_name(args["block"], side) if "block" in args else ""
    match kind:
        case "battle":
            if "order" in args:
                yield Passage(text("You chose to fight this battle next"), quiet=True)
            yield Passage(
                text("attacks by surprise") if args["surprise"] else text("attacks"), args["attacker"]
            )
            for side in (side for side in SIDES if args["reserves"][side]):
                yield Passage(
                    text("has {blocks} in reserve", blocks=phrases.blocks(args["reserves"][side])), side
                )
        case "round":
            for side in (args["attacker"], opponent(args["attacker"])):
                faces = [
                    phrases.face(name, strength, side)
                    for owner, name, strength in args["shown"]
                    if owner == side
                ]
                if faces and args["number"] == 1:
                    yield Passage(text("fields {blocks}", blocks=faces), side)
                elif faces:
                    yield Passage(text("brings up {blocks}", blocks=faces), side)
        case "fire":
            hits = counted("{n} hit", "{n} hits", args["hits"]) if args["hits"] else text("no hit")
            sentence = text("{block} fires: {hits}", block=block, hits=hits)
            yield Passage(sentence, side, tuple(args["dice"]), tuple(range(1, args["firepower"] + 1)))
        case "pass":
            yield Passage(text("{block} passes", block=block), side, quiet=True)
        case "hit":
            yield _loss(args)
        case "retreat":
            yield Passage(
                text("{block} retreats {route}", block=block, route=phrases.route(args["path"])), side
            )
        case "no_retreat":
            yield Passage(text("{block} must retreat, and cannot", block=block), side)
            yield _loss(args)
        case "disruption":
            yield Passage(text("has lost the main force, and the reserves are disrupted"), side)
            yield from map(_loss, args["losses"])
            if args["swap"]:
                yield Passage(text("is the attacker from now on"), side)
        case "battle_end":
            yield Passage(text("holds {place}", place=args["place"]), side)
        case "regrouped" if args["stayed"]:
            sentence = text(
                "leaves {blocks} at {place}", blocks=phrases.blocks(args["stayed"]), place=args["place"]
            )
            yield Passage(sentence, side, quiet=True)


def _loss(loss: Args) -> Passage:
    block, side = block_name(loss["block"], loss["side"]), loss["side"]
    match loss.get("outcome"):
        case "eliminated":
            sentence = text("{block} is eliminated", block=block)
        case "killed":
            sentence = text("{block} is killed: 1 VP to {side}", block=block, side=side_name(opponent(side)))
        case "changes_side":
            sentence = text("Cleopatra goes over to {side} at strength I", side=side_name(opponent(side)))
        case _ if "strength" in loss:
            sentence = text(
                "{block} falls to {strength}", block=block, strength=phrases.numeral(loss["strength"])
            )
        case _:
            sentence = text("{block} loses a step", block=block)
    return Passage(sentence, side, follows=True)


def _of_winter(kind: str, args: Args) -> Iterator[Passage]:
    match kind:
        case "cleopatra":
            yield Passage(text("Cleopatra goes home from {city} to Alexandria", city=args["origin"]))
            if args["changes_side"]:
                yield Passage(text("She joins {side}, who holds the city", side=side_name(args["side"])))
        case "points":
            points = args["points"]
            yield Passage(
                text(
                    "Caesar has {caesar} VP and Pompey {pompey}", caesar=points[CAESAR], pompey=points[POMPEY]
                )
            )
        case "result":
            yield Passage(outcome(args["winners"], args["by"], args["points"]))


def outcome(winners: list[str], by: str, points: dict[str, int]) -> Text:
    if not winners:
        return text("The game is a draw at {n} VP each, with nobody in Rome", n=points[CAESAR])
    side, loser = side_name(winners[0]), opponent(winners[0])
    won, lost = points[winners[0]], points[loser]
    return {
        "ten_vp": text("{side} wins with {won} VP to {lost}", side=side, won=won, lost=lost),
        "more_vp": text(
            "{side} wins after five years, with {won} VP to {lost}", side=side, won=won, lost=lost
        ),
        "rome": text("{side} wins by holding Rome, at {won} VP each", side=side, won=won),
        "resignation": text("{side} wins: {loser} has resigned", side=side, loser=side_name(loser)),
    }[by]


def headlines(news: list[News], points: dict[str, int]) -> list[Text]:
    """Each battle and each death in a line, and the score."""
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
    return [
        *lines,
        text("Caesar has {caesar} VP and Pompey {pompey}", caesar=points[CAESAR], pompey=points[POMPEY]),
    ]
