"""Plays a recorded game by typed orders, and compares the whole position after every step."""

from collections import Counter

from pbem.engine.errors import BadOrder
from pbem.orders.session import Session
from pbem.orders.simple import NoPlans
from pbem.orders.vocabulary import Rulebook
from tests.games.fall_of_rome.positions import Cards, rulebook
from tests.games.recorded import Mismatch, check_same
from tests.games.table import Table

DIFFICULTIES = {5: "introductory", 6: "standard", 7: "heroic"}
TRIBES = ("black", "blue", "green", "orange", "white")
REVOLT = "revolt"
#: These losses come in the middle of a sack or an invasion, where two programs may stop at different cubes.
SUDDEN_LOSSES = ("sack", "decline", "cubes")
#: What a record vouches for after one of them.
AFTER_A_SUDDEN_LOSS = ("over", "pawns", "allies", "revolts")


def replay(record):
    """Raises Mismatch, or returns the last position: as the rules give it, and as the record has it."""
    where = "set-up"
    try:
        game = _Replay(record["setup"])
        for number, step in enumerate(record["steps"]):
            where = f"step {number} ({step['do']})"
            game.take(step)
    except (Mismatch, BadOrder, LookupError, ValueError) as error:
        # The last two come from a draw, a choice or a seat that the record lacks.
        raise Mismatch(f"game {record['id']}, {where}: {error}") from error
    return position(game.view), game.recorded


def position(view):
    """The public view, as a record has it."""
    return {
        "player": view.turn.pawn,
        "actions": view.turn.actions,
        "pawns": [pawn.city for pawn in view.pawns],
        "hands": [sorted(view.hands[pawn.seat]) for pawn in view.pawns],
        "cubes": {city: sorted(cubes) for city, cubes in view.cubes.items()},
        "legions": dict(view.legions),
        "forts": sorted(view.forts),
        "allies": sorted(view.allies),
        "supply": {tribe: view.supply[tribe] for tribe in TRIBES},
        "decline": view.decline,
        "revolts": view.revolts,
        "deck": view.deck_size,
        "discards": sorted(view.discards),
        "barbarian_discards": sorted(view.barbarian_discards),
        "over": view.result.by if view.result else "",
    }


def changed(before, changes):
    """The recorded position after a step. Maps are merged, and None deletes an entry."""
    after = before | changes
    for name, value in changes.items():
        if isinstance(value, dict):
            merged = before.get(name, {}) | value
            after[name] = {key: entry for key, entry in merged.items() if entry is not None}
    return after


def _seat(number):
    return f"p{number + 1}"


def _cubes(cubes):
    return [f"{count} {tribe}" for tribe, count in Counter(cubes).items()]


def _clause(word, value):
    return f" {word} {value}" if value else ""


def _escort(move):
    legions = [f"{move['legions']} legions"] if move["legions"] else []
    return _clause("with", ", ".join(legions + _cubes(move.get("cubes", ()))))


def _battle(step):
    if step.get("chosen"):
        return f"battle showing {', '.join(map(str, step['dice']))}"
    return f"battle with {len(step['dice'])} dice"


def action_order(step, seat):
    """The line that the current player would type for an action."""
    using = _clause("using", step.get("card"))
    match step["do"]:
        case "march" | "sail" | "travel":
            return f"{step['do']} to {step['to']}{_escort(step)}{using}"
        case "fortify":
            return f"fortify using {step.get('card', 'legions')}{_clause('from', step.get('from'))}"
        case "recruit":
            return f"recruit {step['legions']}{using}"
        case "reinforce":
            return f"reinforce {step['to']}"
        case "battle":
            return _battle(step)
        case "plot" if _seat(step["to"]) == seat:
            return f"take {step['card']}"
        case "plot":
            return f"give {step['card']} to {_seat(step['to'])}"
        case "forge":
            return f"forge alliance with {step['tribe']} using {', '.join(step['cards'])}"
        case "enlist":
            return f"enlist {step['tribe']}{using} for {step['legions']} legions"
    raise Mismatch(f"'{step['do']}' is no kind of step")


def event_order(step, roles):
    """The line that plays an event, with all its targets."""
    targets = [f"a fort in {step['fort']}{_clause('from', step.get('from'))}"] if "fort" in step else []
    targets += [f"{roles[move['pawn']]} to {move['to']}{_escort(move)}" for move in step.get("moves", ())]
    targets += [f"1 {tribe} in {city}" for city, tribe in step.get("cubes", ())]
    targets += [f"{legions} legions in {city}" for city, legions in step.get("garrisons", ())]
    targets += step.get("cards", ())
    verb = "play corrupt" if step["corrupt"] else "play"
    return f"{verb} {step['card']}{_clause('on', ', '.join(targets))}"


def asking_everything(**options):
    """The game with nothing answered for a player, so that it stops wherever a record has a position.

    Otherwise a turn's last action would run on into the draw, and chances to play an event would be passed.
    """
    book = rulebook(**options)
    book.game.forced = lambda view: None
    return Rulebook(book.game, book.vocabulary, NoPlans())


class _RecordedCards(Cards):
    def pick(self, choices):
        """The next listed card or die. Raises Mismatch if the rules say that it could not come now."""
        listed = self.results[:1]
        try:
            return super().pick(choices)
        except ValueError:
            raise Mismatch(f"{listed} cannot be drawn from {sorted(set(choices))}") from None


class _Replay:
    def __init__(self, setup):
        self.roles = setup["roles"]
        book = asking_everything(players=len(self.roles), difficulty=DIFFICULTIES[setup["revolts"]])
        dealt = [card for hand in setup["hands"] for card in hand]
        self.dice = _RecordedCards([*setup["opening"], *self.roles, *dealt, setup["first"]])
        self.table = Table(Session.begin(book, self.dice))
        # The first player is drawn only on a tie.
        self.dice.results.clear()
        check_same("first", self.view.turn.pawn, setup["first"])
        #: Cards whose place is known, so that pbem does not draw them: see `list_draws`.
        self.put_back, self.arranged = None, set()
        self.recorded = {}
        #: Where the events of the present step begin.
        self.told = 0

    @property
    def view(self):
        return self.table.view(None)

    @property
    def asked(self):
        """The seat that must decide, and the kind of decision. Two Nones once the game is over."""
        return next(iter(self.table.waiting.items()), (None, None))

    def news(self, kind):
        """The arguments of each event of this kind in the present step."""
        return [event.args for event in self.table.session.events[self.told :] if event.kind == kind]

    def take(self, step):
        """Send the step's orders, and compare all that follows from them."""
        self.told = len(self.table.session.events)
        handlers = {"start": self.start, "event": self.play_event, "buy": self.buy, "end": self.end_turn}
        handlers.get(step["do"], self.act)(step)
        check_same("draws left over", [], self.dice.results)
        check_same("discard", [each["card"] for each in self.news("discard")], step.get("discard", []))
        slain = [cube for each in self.news("slain") for cube in each["cubes"]]
        check_same("remove", sorted(slain), sorted(step.get("remove", ())))

        self.recorded = changed(self.recorded, step["then"])
        ours = position(self.view)
        for name in AFTER_A_SUDDEN_LOSS if self.recorded["over"] in SUDDEN_LOSSES else ours:
            check_same(name, ours[name], self.recorded[name])

    def start(self, step):
        for number, city in enumerate(step["cities"]):
            self.table.play(_seat(number), f"start in {city}")

    def act(self, step):
        seat = self.reach_actions()
        if step["do"] == "battle" and not step.get("chosen"):
            self.dice.results += step["dice"]
        self.table.play(seat, action_order(step, seat))
        self.answer(step)

    def buy(self, step):
        seat = self.reach_window(step["by"])
        self.dice.results.append(step["gets"])
        self.table.play(seat, f"buy an event using {step['card']}")

    def play_event(self, step):
        seat = self.reach_window(step["by"])
        self.dice.results += step.get("seen", ())
        self.table.play(seat, event_order(step, self.roles))
        self.answer(step)
        self.arranged.update(step.get("order", ()))
        if "dice" in step:
            # The free battle of Veni, Vidi, Vici.
            self.act(step | {"do": "battle"})

    def end_turn(self, step):
        """Draw and invade, passing up every chance of an event but a recorded Audentes Fortuna."""
        seat, audentes = self.reach_actions(), step.get("audentes")
        turn = self.view.turn.number
        self.list_draws(step)
        self.table.play(seat, "done")
        self.answer(step)
        while self.table.waiting and self.view.turn.number == turn:
            seat, _ = self.asked
            if audentes and seat == _seat(audentes["by"]) and self.view.turn.moment == "after the draw":
                self.table.play(seat, event_order(audentes | {"card": "Audentes Fortuna Iuvat"}, self.roles))
                audentes = None
            else:
                self.table.play(seat, "pass")
            self.answer(step)

        draws = [step["draw"], *([step["audentes"]["draw"]] if "audentes" in step else [])]
        ours = [sorted(each["cards"]) for each in self.news("draw")]
        check_same("draw", ours, [sorted(cards) for cards in draws if cards])
        check_same("revolts", [each["card"] for each in self.news("revolt")], step["revolts"])
        check_same("invasions", [each["card"] for each in self.news("invasion")], step["invasions"])

    def list_draws(self, step):
        """List the cards of a turn's end, in the order in which they leave their decks."""
        early = step["draw"].count(REVOLT) - (step.get("put_back") == REVOLT)
        self.list_player_cards(step["draw"])
        self.put_back = step.get("put_back")
        self.list_barbarian_cards(step["revolts"][:early])
        if "audentes" in step:
            self.list_player_cards(step["audentes"]["draw"])
        self.list_barbarian_cards(step["revolts"][early:] + step["invasions"])

    def list_player_cards(self, cards):
        """The card that the Vestalis has put back comes first, and not by chance."""
        if self.put_back and cards:
            check_same("the card put back", self.put_back, cards[0])
            self.put_back, cards = None, cards[1:]
        self.dice.results += cards

    def list_barbarian_cards(self, cards):
        """A card that Melius Cavere has arranged does not come by chance, the first time."""
        for card in cards:
            if card in self.arranged:
                self.arranged.remove(card)
            else:
                self.dice.results.append(card)

    def reach_actions(self):
        """Pass until the current player is asked for an action. Returns that seat."""
        while self.asked[1] == "window":
            self.table.play(self.asked[0], "pass")
        seat, kind = self.asked
        check_same("the decision", kind, "actions")
        return seat

    def reach_window(self, number):
        """Pass until this player can play an event. Returns their seat."""
        seat = _seat(number)
        while self.asked[1] == "window" and self.asked[0] != seat:
            self.table.play(self.asked[0], "pass")
        check_same("who is asked", self.asked[0], seat)
        return seat

    def answer(self, step):
        """Make the choices that come with a step, for as long as the game asks for one."""
        while True:
            seat, kind = self.asked
            match kind:
                case "consent":
                    line = "agree"
                case "casualties":
                    line = f"remove {', '.join(_cubes(step['remove']))}"
                case "replacements":
                    line = "place legions"
                case "arrange":
                    line = f"arrange {', '.join(step['order'])}{_clause('without', step.get('out'))}"
                case "draw":
                    line = f"draw {len(step['draw'])}"
                case "put back":
                    line = f"put back {step['put_back']}"
                case "discard":
                    line = f"discard {step['discard'][len(self.news('discard'))]}"
                case _:
                    return
            self.table.play(seat, line)
