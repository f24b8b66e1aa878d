"""What happened, turn by turn and round by round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from pbem.api import Chapter, News, Passage, Text, counted, text
from pbem.games.julius_caesar.components import CAESAR, SEAS, SIDES, opponent
from pbem.games.julius_caesar.names import block_name, block_names, side_name
from pbem.games.julius_caesar.state import WINTER
from pbem.games.julius_caesar.telling import phrases

Args = dict[str, Any]
_TOLD_TOGETHER = ("move", "sail", "regroup", "to_port", "levy", "disband")
_IN_BATTLE = ("fire", "pass", "hit", "retreat", "no_retreat", "disruption", "round")
_SENTENCES = phrases.WORDING["events"]
_SCORE = text("Caesar has {caesar} VP and Pompey {pompey}")


def story(news: list[News]) -> list[Chapter]:
    in_battle = _opens_in_battle(news)
    chapters = [Chapter(text("The battle goes on"), 1) if in_battle else Chapter(text("The game goes on"))]
    for _, run in groupby(enumerate(news), _likeness):
        alike = [item for _, item in run]
        kind, args = alike[0].kind, alike[0].args
        if chapter := _heading(kind, args):
            chapters.append(chapter)
        passages = _told(kind, args)
        if kind in _TOLD_TOGETHER:
            passages = iter([Passage(_together(kind, [item.args for item in alike]), args["side"])])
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


def _together(kind: str, alike: list[Args]) -> Text:
    """Tell in one sentence of blocks that all do the same."""
    args = alike[0]
    if kind == "levy":
        return _levies(alike)
    who: Any = phrases.blocks(len(alike))
    if "block" in args:
        who = block_names([each["block"] for each in alike], args["side"])
    if kind != "disband":
        return _SENTENCES[args.get("joins", kind)].filled(
            {"blocks": who, "route": phrases.route(args["path"])}
        )
    if args["place"] in SEAS:
        return text("loses {blocks} on {sea}, for want of a Friendly port", blocks=who, sea=args["place"])
    return text("disbands {blocks} in {city}", blocks=who, city=args["place"])


def _levies(alike: list[Args]) -> Text:
    spent = counted(
        "spends {n} levy in {city}", "spends {n} levies in {city}", len(alike), city=alike[0]["place"]
    )
    strengths = {args["block"]: args["strength"] for args in alike if "block" in args}
    faces = [phrases.face(block, strength, alike[0]["side"]) for block, strength in strengths.items()]
    return text("{levies}: {blocks}", levies=spent, blocks=faces) if faces else spent


def _told(kind: str, args: Args) -> Iterator[Passage]:
    """Tell one event, and then the losses that follow from it."""
    side = args.get("side")
    owner = opponent(args["side"]) if kind == "jupiter" else side
    if kind in _SENTENCES:
        values = {**args, "city": args.get("place")}
        if "block" in args:
            values["block"] = block_name(args["block"], owner)
        if "path" in args:
            values["route"] = phrases.route(args["path"])
        is_quiet = kind in ("deployed", "pass") or (kind == "main_attack" and not args["reserves"])
        yield Passage(_SENTENCES[kind].filled(values), side, quiet=is_quiet)
    yield from _of_the_turn(kind, args)
    yield from _of_battles(kind, args)
    if kind in ("hit", "no_retreat") or (kind == "jupiter" and "outcome" in args):
        yield _loss({**args, "side": owner})
    yield from map(_loss, args.get("losses", ()))
    if kind == "disruption" and args["swap"]:
        yield Passage(text("is the attacker from now on"), side)


def _of_the_turn(kind: str, args: Args) -> Iterator[Passage]:
    side = args.get("side")
    match kind:
        case "swap":
            values = zip(
                ("block", "other", "city", "place"), block_names(args["blocks"]) + args["places"], strict=True
            )
            yield Passage(text("puts {block} in {city} and {other} in {place}", **dict(values)), side)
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
        case "done" if unspent := phrases.points(args["moves"], args["levies"]):
            yield Passage(text("leaves unspent: {points}", points=unspent), side, quiet=True)
        case "cleopatra":
            yield Passage(text("Cleopatra goes home from {city} to Alexandria", city=args["origin"]))
            if args["changes_side"]:
                yield Passage(text("She joins {side}, who holds the city", side=side_name(args["side"])))
        case "points":
            yield Passage(_SCORE.filled(args["points"]))
        case "result":
            yield Passage(outcome(args["winners"], args["by"], args["points"]))


def _of_battles(kind: str, args: Args) -> Iterator[Passage]:
    match kind:
        case "battle":
            if "order" in args:
                yield Passage(text("You chose to fight this battle next"), quiet=True)
            sentence = text("attacks by surprise") if args["surprise"] else text("attacks")
            yield Passage(sentence, args["attacker"])
            for side in SIDES:
                if count := args["reserves"][side]:
                    yield Passage(text("has {blocks} in reserve", blocks=phrases.blocks(count)), side)
        case "round":
            sentence = text("fields {blocks}") if args["number"] == 1 else text("brings up {blocks}")
            for side in (args["attacker"], opponent(args["attacker"])):
                if faces := [
                    phrases.face(name, n, side) for owner, name, n in args["shown"] if owner == side
                ]:
                    yield Passage(sentence.filled({"blocks": faces}), side)
        case "fire":
            hits = counted("{n} hit", "{n} hits", args["hits"]) if args["hits"] else text("no hit")
            sentence = text("{block} fires: {hits}", block=block_name(args["block"], args["side"]), hits=hits)
            yield Passage(sentence, args["side"], tuple(args["dice"]), tuple(range(1, args["firepower"] + 1)))
        case "regrouped" if args["stayed"]:
            blocks, place = phrases.blocks(args["stayed"]), args["place"]
            yield Passage(
                text("leaves {blocks} at {place}", blocks=blocks, place=place), args["side"], quiet=True
            )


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


def outcome(winners: list[str], by: str, points: dict[str, int]) -> Text:
    if not winners:
        return text("The game is a draw at {n} VP each, with nobody in Rome", n=points[CAESAR])
    winner, loser = winners[0], opponent(winners[0])
    values = {
        "side": side_name(winner),
        "loser": side_name(loser),
        "won": points[winner],
        "lost": points[loser],
    }
    return phrases.WORDING["victories"][by].filled(values)


def headlines(news: list[News], points: dict[str, int]) -> list[Text]:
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
    return [*lines, _SCORE.filled(points)]
