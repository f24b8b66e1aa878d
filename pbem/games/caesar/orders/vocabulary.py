"""When orders apply. A stage is one of the seat's rounds: a turn, its bonuses and its extra turns."""

from collections import Counter
from collections.abc import Sequence

from pbem.api import (
    DecisionVocabulary,
    Dice,
    Forecast,
    IllegalOrder,
    Opening,
    Text,
    Timing,
    UnreadableOrder,
    Words,
    imaginary_dice,
    text,
)
from pbem.games.caesar.actions import Action, Use
from pbem.games.caesar.components import BORDERS, POISON, TACTICS, WEALTH, opponent
from pbem.games.caesar.decisions import bonuses, placement
from pbem.games.caesar.decisions.base import tried
from pbem.games.caesar.names import token_name
from pbem.games.caesar.orders import lapses
from pbem.games.caesar.orders.conditions import CONDITIONS, Guard, implies
from pbem.games.caesar.orders.grammar import EXTRA_TURN, GRAMMAR, Order
from pbem.games.caesar.orders.lexicon import BONUSES
from pbem.games.caesar.orders.plans import STANDING_GRAMMAR
from pbem.games.caesar.rules import bags
from pbem.games.caesar.rules.placing import can_place
from pbem.games.caesar.rules.turns import RUNNER, begin_turn
from pbem.games.caesar.state import Laid, State, Turn
from pbem.games.caesar.view import View, imagine


class CaesarOrders(DecisionVocabulary[View, Action, Order]):
    runner, grammar, standing_grammar = RUNNER, GRAMMAR, STANDING_GRAMMAR
    verbs = ("place", "use", "decline", *BONUSES, "always")
    replies = True
    mark_under = staticmethod(lapses.known_borders)

    def actions(self, view: View, order: Order) -> list[Action]:
        """Return an order's action, or none if it was for a bonus that has not come."""
        return super().actions(view, order) if order.border or view.turn.bonuses else []

    def read_guard(self, words: Words) -> Guard:
        if "or" in words.left:
            hint = text("give each case an 'if' of its own")
            raise UnreadableOrder(text("a condition cannot have 'or'"), hint=hint)
        return frozenset(CONDITIONS.read(words))

    def implies(self, guard: Guard, other: Guard) -> bool:
        return all(any(implies(own, wide) for own in guard) for wide in other)

    def now(self, view: View) -> Timing:
        return Timing(view.round_due, view.round_due, conditional=view.on_turn)

    def when(self, stage: int) -> Text:
        return text("Your turn in round {n}", n=stage)

    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool
    ) -> Timing | None:
        """Return an order's round. Refuse what no draw and no enemy move could make legal."""
        stage = earlier[-1][0].stage if earlier else self.now(view).stage
        if next_turn and (earlier or view.on_turn):
            stage += 1
        is_now = view.on_turn and stage == view.camp.rounds
        above = [old for timing, old in earlier if timing.stage == stage]
        placed = sum(1 for old in above if old.border) + (1 if is_now and view.turn.bonuses else 0)
        if order == EXTRA_TURN:
            # Its own placement is the last order above it, unless that was refused.
            return Timing(stage, stage) if placed > 1 and above[-1].border else None
        if order.bonus:
            bonuses.check_ahead(view, order.bonus, above, is_now)
        elif placed and not bonuses.expected(view, above, is_now)[TACTICS]:
            raise IllegalOrder(
                text("a turn places one token, and this one gains no Tactics for an extra turn"),
                rule="1",
                hint=text("for your turn after the opponent's, put 'next turn' or an 'if' above this line"),
            )
        elif placed or not is_now:
            before = [old for timing, old in earlier if timing.stage in (view.camp.rounds, stage)]
            placement.check_ahead(view, order, before)
        return Timing(stage, stage)

    def underpins(self, order: Order) -> bool:
        return bool(order.border)

    def replaces(self, order: Order, older: Order) -> bool:
        """Let a new placement start its round afresh. A new order for a bonus only goes in front."""
        return not order.bonus

    def danger_under(self, view: View, order: Order, mark: int, guard: Guard | None) -> Text | None:
        if not order.border or order.border in view.borders:
            return None
        surprises = lapses.surprises(view, mark)
        if self.predates(2):
            return lapses.played_beside(view, order, surprises, only_if_it_matters=False)
        is_written_earlier = guard is not None or bool(surprises)
        if is_written_earlier and (why := lapses.throws_game_away(view, order)):
            return why
        return lapses.played_beside(view, order, surprises, only_if_it_matters=True)

    def foresee(
        self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        """Foresee the extra turn that is about to begin, without its draws. A reply cannot be foreseen."""
        turn = view.turn
        others = [bonus for bonus in turn.bonuses if bonus != TACTICS]
        is_ending = view.on_turn and turn.phase == "bonus" and others in ([], [WEALTH], [POISON])
        if is_ending and stage == view.camp.rounds and (turn.again or TACTICS in turn.bonuses):
            return Forecast(_at_placement(view, stage), sure=False)
        return None

    def doubt(self, view: View, order: Order) -> None:
        if order.target:
            bonuses.check_target(view, Use(order.bonus, order.target))
        if order.border and not set(order.tokens) & {*view.camp.hand, *view.camp.centurions}:
            why = text("{token} is not in your hand", token=token_name(order.tokens[0]))
            raise IllegalOrder(why, hint=text("it counts only if you have drawn that token by then"))

    def past_draw(self, view: View, actions: list[Action], dice: Dice) -> State:
        """Carry out an action, without the token that Wealth or the refill would draw."""
        play = tried(view, actions[0], dice)
        turn = play.state.turn
        if actions[0] == Use(WEALTH):
            (drawn,) = Counter(play.camp.hand) - Counter(view.camp.hand)
            bags.put_back(play, view.side, drawn)
        if not (turn.bonuses or play.state.result):
            begin_turn(play, turn.side if turn.again else opponent(turn.side), turn.again)
        return play.state

    def openings(self, view: View, orders: Sequence[tuple[Timing, Order]]) -> list[Opening]:
        """Open a reply for each space that the opponent may take, and a turn that follows any move."""
        last = max((timing.stage for timing, _ in orders), default=0)
        coming, free = view.camp.rounds + 1, [name for name in BORDERS if name not in view.borders]
        replies = [Opening(max(coming, last), f"if they take {name}") for name in free]
        return [] if view.result else [*replies, Opening(max(coming, last + 1), "next turn")]

    def suppose(
        self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]
    ) -> State | None:
        """Suppose a later turn with the hand as it is, and a blank token on each space that is taken."""
        state, enemy = _at_placement(view, stage), opponent(view.side)
        for condition in guard or ():
            if condition.kind == "taken" and condition.place in BORDERS and not condition.negated:
                state.borders.setdefault(condition.place, Laid(enemy, "wild 2/2", (0, 0), stage))
        return state if can_place(state, view.camp.hand) and not view.result else None


def _at_placement(view: View, stage: int) -> State:
    """Return the position as it stands, with the seat about to place a token in this round."""
    state = imagine(view, imaginary_dice())
    state.turn = Turn(view.turn.number + 1, view.side, is_extra=stage == view.camp.rounds)
    state.camps[view.side].rounds = stage
    return state
