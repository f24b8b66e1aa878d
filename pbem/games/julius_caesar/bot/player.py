"""The bot's file of orders for whatever it is asked."""

from dataclasses import dataclass

from pbem.api import Answer, Dice, Manner, Rulebook, StoredOrders, clone, imaginary_dice
from pbem.engine.loop import CONSULTATION, Question
from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.bot import gods
from pbem.games.julius_caesar.bot.appraisal import chance, might
from pbem.games.julius_caesar.bot.search import ImaginedGame, MoveSearch
from pbem.games.julius_caesar.bot.wording import lines_for
from pbem.games.julius_caesar.components import CARDS, LABELS, POMPEY, ROADS, victory_value
from pbem.games.julius_caesar.decisions.cards import first_step
from pbem.games.julius_caesar.decisions.winter import homeward
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.rules.turns import card_in_effect
from pbem.games.julius_caesar.state import WINTER
from pbem.games.julius_caesar.view import Control, View
from pbem.orders.checking import answers
from pbem.orders.filing import Filing
from pbem.orders.lines import Line
from pbem.orders.stored import Standing, standing_orders

_PLANS = {"plans": "careful", "consulted": "watchful"}
#: What an event is worth in the hand; a command card is worth its moves and most of its levies.
_EVENTS = {
    "Jupiter": 5.0,
    "Vulcan": 4.2,
    "Apollo": 3.6,
    "Mars": 2.8,
    "Mercury": 2.6,
    "Pluto": 2.0,
    "Neptune": 1.5,
}
#: An event that gains this much is played at once.
_GAIN_FOR_AN_EVENT = 5.0


def give_orders(book: Rulebook, view: View, stored: StoredOrders, dice: Dice, manner: Manner) -> list[str]:
    return _Player(book, view, stored, dice, manner).orders()


@dataclass
class _Player:
    book: Rulebook
    view: View
    stored: StoredOrders
    dice: Dice
    manner: Manner

    @property
    def looks_ahead(self) -> bool:
        return self.manner != "stepwise"

    def orders(self) -> list[str]:
        # Standing orders that are there already may be a person's, and are left alone.
        unplanned = self.looks_ahead and all(order.span for order in self.stored.standing)
        lines = [f"plan {_PLANS[self.manner]}"] if unplanned else []
        if self.looks_ahead and self.view.battle:
            lines += self._battle_plan(self.view.battle.place)
            if self._answered_by(lines):
                return lines
        return lines + (self._answer() or ["continue"])

    def _answer(self) -> list[str]:
        view = self.view
        if view.turn == WINTER and self.looks_ahead:
            return self._winter()
        match view.decision:
            case "":
                return []
            case "deploy":
                return ["done"]
            case "discard":
                return self._discard()
            case "card":
                return self._card(view.hand)
            case "command" | "jupiter" | "vulcan":
                return self._command(self._imagined())[1]
            case "regroup":
                return lines_for(view, MoveSearch(self._imagined(), self.dice).actions) or ["done"]
            case "port" if not homeward(view):
                # With no Navis to bring in, the first real decision is the disbanding.
                return self._winter()
            case "disband":
                return self._winter()
        return lines_for(view, [self._routine(view)])

    def _imagined(self, stack: list[steps.Step] | None = None) -> ImaginedGame:
        """Imagine the position as it is, or at other steps of the seat's own."""
        game = self.book.game
        state = game.imagine(self.view, imaginary_dice())
        if stack:
            state.steps, state.turn = clone(stack, list[steps.Step]), max(state.turn, 1)
        return ImaginedGame(game, state, game.view(state, self.view.side))

    def _discard(self) -> list[str]:
        hand = list(self.view.hand)
        card = min(hand, key=lambda name: _EVENTS.get(name, CARDS[name].moves + 0.7 * CARDS[name].levies))
        hand.remove(card)
        return [f"discard {card}", *(self._card(hand) if self.looks_ahead else [])]

    def _card(self, hand: list[str]) -> list[str]:
        """Choose a card. All five must be played, so it asks only if this is the moment for an event."""
        view = self.view
        playable = [card for card in hand if self.book.game.allows(self._at_cards(), do.PlayCard(card))]
        effects = {card: card_in_effect(card, view.side, view.played) for card in playable}
        commands = [card for card in playable if not CARDS[effects[card]].is_event]
        plans = {card: self._first(card) for card in playable if card not in commands}
        card = max(plans, key=lambda event: plans[event][0], default="")
        if commands and not (card and plans[card][0] >= _GAIN_FOR_AN_EVENT):
            card = self.dice.pick(commands)
        never_first = view.side == POMPEY and CARDS[effects[card]].moves == 1
        if never_first or not self.looks_ahead:
            return [f"play {card}"]
        return [f"play {card}", "if first", *(plans.get(card) or self._first(card))[1]]

    def _at_cards(self) -> View:
        view = self.view
        return view if view.decision == "card" else self._imagined([steps.CardPhase([view.side])]).view

    def _first(self, card: str) -> tuple[float, list[str]]:
        return self._command(self._imagined([first_step(self.view, card)]))

    def _command(self, imagined: ImaginedGame) -> tuple[float, list[str]]:
        """Return what a command phase can gain, and its lines."""
        view = imagined.view
        if view.decision != "command":
            action = max(self.book.game.legal_actions(view), key=lambda action: gods.harm(view, action))
            lines = lines_for(view, [action])
            if isinstance(action, do.Jupiter) and self.looks_ahead:
                lines[0] += f" to {gods.place_defector(view, action.place).city}"
            return gods.harm(view, action), lines
        search = MoveSearch(imagined, self.dice)
        left = search.imagined.view.step(steps.Command)
        lines = lines_for(view, search.actions) + (["done"] if left.moves or left.levies else [])
        declaring = (
            search.imagined.after([do.Done()]) if self.looks_ahead and search.imagined.view.contests else None
        )
        while declaring and declaring.view.decision in ("main_attack", "surprise"):
            forced = self.book.game.forced(declaring.view)
            action = forced or self._routine(declaring.view)
            lines += [] if forced else lines_for(view, [action])
            declaring = declaring.after([action])
        return search.gain, lines

    def _routine(self, view: View) -> do.Action:
        """Make a small decision as the careful plan would make it."""
        game, planner = self.book.game, self.book.planner
        if view.decision == "defect":
            return gods.place_defector(view, view.step(steps.Defection).place)
        careful = StoredOrders([Standing(line) for line in planner.named_plans["careful"]])
        action: do.Action | None = game.forced(view)
        if action is None:
            reply = planner.follow(view, standing_orders(self.book, view.side, careful), True)
            action = reply.actions[0][0] if isinstance(reply, Answer) else None
        return action or max(
            game.legal_actions(view),
            key=lambda action: view.count(action.place, view.enemy) if isinstance(action, do.Surprise) else 0,
        )

    def _winter(self) -> list[str]:
        view, actions = self.view, list[do.Action]()
        own = view.own_steps
        imagined = self._imagined(own) if own else None
        while imagined and imagined.view.decision:
            action = self._routine(imagined.view)
            actions += [] if action == do.Done() else [action]
            imagined = imagined.after([action])
        disbands = any(isinstance(action, do.Disband) for action in actions)
        return lines_for(view, actions) + ([] if disbands or not own else ["done"])

    def _battle_plan(self, place: str) -> list[str]:
        """Write standing orders for the rest of the battle, and for the regroup."""
        view = self.view
        here = sorted(view.own_at(place), key=lambda block: might(block, view.blocks[block].strength))
        ours = sum(might(block, view.blocks[block].strength) for block in here)
        theirs = sum(
            might(name, face.strength) for name, face in view.faces.items() if face.owner == view.enemy
        )
        if chance(ours, theirs) < (0.1 if victory_value(place) else 0.25):
            return ["this battle retreat anywhere or fight"]
        lines = ["this battle fight"]
        if any(LABELS[block].is_leader for block in here):
            lines.append("this battle retreat leaders anywhere when leader in danger or fight")
        prizes = [
            city for city in ROADS[place] if victory_value(city) and view.control(city) is Control.VACANT
        ]
        land = [block for block in here if not LABELS[block].is_navis]
        if prizes and len(land) > 2:
            lines.append(f"this battle regroup {block_name(land[0], view.side)} to {prizes[0]} or stay")
        return lines

    def _answered_by(self, lines: list[str]) -> bool:
        view = self.view
        stored = Filing(self.book, view.side, view, [Line(line) for line in lines]).added_to(self.stored)
        stored.heard = True
        return answers(self.book, view, stored, Question(view.side, view.decision or CONSULTATION))
