"""Plays a recorded game by typed orders, and compares the scoring after every step."""

from pbem.engine.errors import BadOrder
from tests.games.caesar.positions import new_game
from tests.games.recorded import Mismatch, check_same

SIDES = ("caesar", "pompey")
#: The other program counts the influence there, but neither closes it nor marks its borders.
ITALIA = "Italia"


def replay(record):
    """Raises Mismatch at the first step where the rules and the record differ."""
    where = "set-up"
    try:
        game = _Replay(record["setup"])
        for number, step in enumerate(record["steps"]):
            where = f"step {number}"
            game.take(step)
    except (Mismatch, BadOrder, LookupError, ValueError) as error:
        # The last two come from a listed draw that is missing, or cannot be made.
        raise Mismatch(f"game {record['id']}, {where}: {error}") from error


def order_for(step):
    """The line that a player would type."""
    match step["do"]:
        case "place":
            symbol, (first, second) = step["token"].split()[0], step["values"]
            return f"place {symbol} {first}/{second} on {step['border']}"
        case "might":
            return f"might {step['target']}"
        case "decline":
            return f"decline {step['bonus']}"
        case "tactics" | "wealth":
            return f"use {step['do']}"
    raise Mismatch(f"'{step['do']}' is no kind of step")


def _seat(side):
    return SIDES.index(side) if side else None


class _Replay:
    def __init__(self, setup):
        self.table = new_game(setup)
        self.dice = self.table.session.dice
        check_same("draws left over", [], self.dice.results)
        #: The record gives only the provinces that have changed.
        self.influence = {province: [0, 0] for province in self.table.view(None).open}
        #: The side and the name of the token on each border.
        self.tokens = {}

    def take(self, step):
        """Send the step's order, and compare all that follows from it."""
        side, then = SIDES[step["by"]], step["then"]
        check_same("who is asked", list(self.table.waiting), [side])
        told = len(self.table.session.events)
        self.dice.results += step["draws"]
        self.table.play(side, order_for(step))
        check_same("draws left over", [], self.dice.results)
        if step["do"] == "place":
            self.tokens[step["border"]] = (side, step["token"])
        self.influence |= then.get("influence", {})

        view, events = self.table.view(None), self.table.session.events[told:]
        tokens = {border: (laid.side, laid.token) for border, laid in view.borders.items()}
        check_same("tokens", tokens, self.tokens)
        influence = {name: [view.influence(each, name) for each in SIDES] for name in view.open | view.closed}
        check_same("influence", influence, self.influence)
        check_same("closed", self.closed(events), then.get("closed", {}))
        links = then.get("links", {})
        check_same("links", self.links(events) | self.left_unplaced(links), links)

    def closed(self, events):
        """The provinces that these events close, as a record has them."""
        closings = [event.args for event in events if event.kind == "close"]
        return {
            each["province"]: {"winner": _seat(each["winner"]), "closer": _seat(each["side"])}
            for each in closings
            if each["province"] != ITALIA
        }

    def links(self, events):
        """The border markers that these events place on an enemy's token, as a record has them."""
        placed = {event.args["border"]: event.args["side"] for event in events if event.kind == "link"}
        return {
            border: _seat(side)
            for border, side in placed.items()
            if self.tokens[border][0] != side and ITALIA not in border
        }

    def left_unplaced(self, links):
        """Those of a record's border markers that were due when a side's last marker ended the game.

        The other program scores the whole move, but by the rulebook the turn ends at once.
        """
        view = self.table.view(None)
        if not view.result or view.result.by != "markers":
            return {}
        winners = {province: _seat(outcome.winner) for province, outcome in view.closed.items()}
        return {
            border: seat
            for border, seat in links.items()
            if not view.borders[border].marker and {winners.get(end) for end in border.split("-")} == {seat}
        }
