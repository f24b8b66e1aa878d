"""What happened, turn by turn."""

from typing import Any

from pbem.api import Chapter, News, Passage, Text, counted, text
from pbem.games.caesar.components import BORDERS, CAESAR, POMPEY, opponent
from pbem.games.caesar.names import bonus_name, placement_facts, side_name, token_name
from pbem.games.caesar.view import View

#: How passages name the side that has no seat.
BRUTUS = "auto-brutus"
_CONSEQUENCES = ("close", "control", "link", "senate", "shed", "spare")
#: The usual sentence for each kind of event, to be filled with the event's arguments.
_SENTENCES = {
    "face_down": text("places {token} face down on {border}", token=text("a token")),
    "spare": text("draws the spare bonus {bonus}"),
    "control": counted("puts {n} marker in {province}", "puts {n} markers in {province}", 0),
    "link": text("puts a marker on {border}"),
    "senate": counted(
        "puts {n} marker under Senate token number {seats}",
        "puts {n} markers under Senate token number {seats}",
        0,
    ),
    "shed": text("discards the bonus and one marker"),
    "tactics": text("uses Tactics for an extra turn"),
    "wealth": text("uses Wealth"),
    "poison": text("uses Poison: the opponent's {token} goes back in the bag"),
    "decline": text("discards {bonus}"),
    "useless": text("discards {bonus}, which can do nothing now"),
    "return": text("puts {token} back in the bag"),
    "reinforce": text("takes the centurion {token}"),
    "stuck": text("has no other token that fits"),
}
_PRIORITIES = (
    text("to win {province}"),
    text("to close {province}"),
    text("to catch up in {province}"),
    text("to press on in {province}"),
    text("to spread into {province}"),
    text("to enter central {province}"),
    text("to enter {province}"),
)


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
            seat = BRUTUS if view.is_brutus(side) else side
            chapters[-1].passages.append(
                Passage(
                    _told(view, kind, args),
                    seat,
                    order=args.get("order", ""),
                    follows=kind in _CONSEQUENCES,
                    quiet=kind == "draw" and "token" not in args,
                )
            )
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


def _told(view: View, kind: str, args: dict[str, Any]) -> Text:
    facts = {**args, "n": args.get("count")}
    if "token" in args:
        facts["token"] = token_name(args["token"])
    if "bonus" in args:
        facts["bonus"] = bonus_name(args["bonus"])
    match kind:
        case "draw":
            return text("draws {token}").filled(facts) if "token" in args else text("draws a token")
        case "place":
            return _placed(args)
        case "close":
            return _closed(view, args)
        case "senate" if not args["count"]:
            return text("keeps Senate token number {seats}, with no markers under it", seats=args["seats"])
        case "centurion":
            return text("takes the centurion {token}", token=token_name(args["target"]))
        case "might" if args["target"] in BORDERS:
            return text("uses Might to turn the token on {border}", border=args["target"])
        case "might":
            return text("uses Might to turn a marker in {province}", province=args["target"])
        case "tile":
            assert view.solo
            orders = [tile_order(order) for order in view.solo.faces[args["letter"]]]
            return text("turns tile {letter}: {orders}", letter=args["letter"], orders=orders)
    return _SENTENCES[kind].filled(facts)


def tile_order(order: str) -> Text:
    verb, _, count = order.partition(" ")
    return {
        "draw": text("draw {n}", n=count),
        "return": text("return {n}", n=count),
        "deploy": text("deploy {n}", n=count),
        "take": text("take centurion"),
    }[verb]


def _placed(args: dict[str, Any]) -> Text:
    facts = placement_facts(args["token"], args["border"], args["values"])
    told = text("places {token}: {one} {first}, {other} {second}", **facts)
    if "priority" not in args:
        return told
    aim = _PRIORITIES[args["priority"] - 1].filled(args)
    return text("{placement} (priority {n}, {aim})", placement=told, n=args["priority"], aim=aim)


def _closed(view: View, args: dict[str, Any]) -> Text:
    winner, influence = args["winner"], args["influence"]
    facts = {"province": args["province"], "bonus": bonus_name(args["bonus"])}
    if not winner:
        return text("closes {province} and takes {bonus}; it is tied at {n}", n=influence[CAESAR], **facts)
    return text(
        "closes {province} and takes {bonus}; {winner} wins it, {more} to {less}",
        winner=side_name(view, winner),
        more=influence[winner],
        less=influence[opponent(winner)],
        **facts,
    )


def headlines(view: View, news: list[News]) -> list[Text]:
    lines = [
        text("{side} has won {province}.", side=side_name(view, args["winner"]), province=args["province"])
        if args["winner"]
        else text("{province} has closed in a tie.", province=args["province"])
        for args in (item.args for item in news if item.kind == "close")
    ]
    score = text(
        "Markers still to place: {one} {first}, {other} {second}.",
        one=side_name(view, CAESAR),
        first=view.camps[CAESAR].pool,
        other=side_name(view, POMPEY),
        second=view.camps[POMPEY].pool,
    )
    return [*lines, score]


def outcome(view: View) -> Text | None:
    if view.result is None:
        return None
    sides = {"winner": side_name(view, view.winner), "loser": side_name(view, opponent(view.winner))}
    if view.result.by == "markers":
        return text("{winner} wins by placing the last control marker", winner=sides["winner"])
    if view.result.by == "resignation":
        return text("{winner} wins: {loser} has resigned", **sides)
    return text("{winner} wins: {loser} has no token that can be placed", **sides)
