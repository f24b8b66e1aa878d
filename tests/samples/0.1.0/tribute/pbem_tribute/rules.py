"""The rules: a state machine over plain data."""

from collections.abc import Iterable

from msgspec import Struct

from pbem.api import Decision, Dice, Event, Game, IllegalOrder, Option, Result, text

SEATS = ("red", "blue")


class Bid(Struct, frozen=True):
    card: int


class State(Struct):
    #: A card stays in its hand until the bids are shown.
    hands: dict[str, list[int]]
    #: The worth of each province still to come, and of the one on offer.
    provinces: list[int]
    prize: int
    scores: dict[str, int]
    bids: dict[str, int]
    round: int = 0
    result: Result | None = None


class View(Struct):
    seat: str | None
    hands: dict[str, list[int]]
    provinces: list[int]
    prize: int
    scores: dict[str, int]
    #: None for a card that is face down.
    bids: dict[str, int | None]
    round: int
    result: Result | None


class Tribute(Game[State, View, Bid]):
    revision = 1
    offers = (Option("cards", ("5", "7"), "how many cards, provinces and rounds"),)
    state_type, view_type, action_type = State, View, Bid

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS

    @property
    def components(self) -> list[int]:
        return list(range(1, int(self.options["cards"]) + 1))

    def set_up(self, dice: Dice) -> tuple[State, list[Event]]:
        hands = {seat: list(self.components) for seat in SEATS}
        state = State(hands, self.components, 0, dict.fromkeys(SEATS, 0), {})
        _next_round(state, dice)
        return state, []

    def pending(self, state: State) -> list[Decision]:
        return [Decision(seat, "bid") for seat in SEATS if seat not in state.bids and not state.result]

    def view(self, state: State, seat: str | None) -> View:
        return View(
            seat=seat,
            hands={owner: hand[:] for owner, hand in state.hands.items()},
            provinces=state.provinces[:],
            prize=state.prize,
            scores=dict(state.scores),
            bids={owner: card if owner == seat else None for owner, card in state.bids.items()},
            round=state.round,
            result=state.result,
        )

    def open_view(self, state: State) -> View:
        view = self.view(state, None)
        view.bids = dict(state.bids)
        return view

    def imagine(self, view: View, dice: Dice) -> State:
        hands = {owner: hand[:] for owner, hand in view.hands.items()}
        bids = {owner: card or dice.pick(hands[owner]) for owner, card in view.bids.items()}
        return State(hands, view.provinces[:], view.prize, dict(view.scores), bids, view.round, view.result)

    def validate(self, view: View, action: Bid) -> None:
        if view.seat is None or view.seat in view.bids or view.result:
            raise IllegalOrder(text("no bid is wanted of you now"))
        if action.card not in (hand := view.hands[view.seat]):
            raise IllegalOrder(
                text("you have no {card}", card=action.card), hint=text("you hold {cards}", cards=hand)
            )

    def candidates(self, view: View) -> Iterable[Bid]:
        return map(Bid, self.components)

    def forced(self, view: View) -> Bid | None:
        hand = view.hands[view.seat] if view.seat else []
        return Bid(hand[0]) if len(hand) == 1 else None

    def apply(self, state: State, seat: str, action: Bid, dice: Dice) -> list[Event]:
        state.bids[seat] = action.card
        if self.pending(state):
            return []
        takers = _highest(state.bids)
        for owner, card in state.bids.items():
            state.hands[owner].remove(card)
            state.scores[owner] += state.prize * (owner in takers)
        told = {"round": state.round, "prize": state.prize, "bids": state.bids, "takers": takers}
        _next_round(state, dice)
        return [Event("bids", told, reveals=True)]

    def resign(self, state: State, seat: str) -> list[Event]:
        state.result = Result([other for other in SEATS if other != seat], "resignation")
        return []

    def result(self, view: View) -> Result | None:
        return view.result

    def turns(self, view: View) -> int:
        return view.round


def _next_round(state: State, dice: Dice) -> None:
    state.bids = {}
    if state.provinces:
        state.round, state.prize = state.round + 1, dice.draw(state.provinces)
    else:
        state.result = Result(_highest(state.scores), "points")


def _highest(numbers: dict[str, int]) -> list[str]:
    """Nobody, on a tie."""
    return [seat for seat in SEATS if numbers[seat] > min(numbers.values())]
