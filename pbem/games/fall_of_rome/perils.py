"""How the coming barbarian cards could lose the game. It goes only by what the public can see."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from pbem.api import ListedDice
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import CITY, COLOUR, MOST_CUBES, ROMA
from pbem.games.fall_of_rome.moments import BETWEEN_REVOLTS
from pbem.games.fall_of_rome.rules import invasions
from pbem.games.fall_of_rome.rules.endings import GameOver
from pbem.games.fall_of_rome.state import Playing, State

#: Longer runs of cards are not searched for the sack of any city but Roma.
_LONGEST_SIEGE = 3


class Peril(NamedTuple):
    """Barbarian cards that lose the game if they come in this order."""

    by: str
    cards: tuple[str, ...]
    is_revolt: bool
    #: Where each strikes, and the cities that are then sacked.
    cities: tuple[str, ...]
    #: Rough: it serves to compare two positions.
    chance: float

    @property
    def tribe(self) -> str:
        return COLOUR[self.cards[-1]]


def _strike(state: State, card: str, is_revolt: bool) -> tuple[str, list[str]]:
    """Play a card on a state. Return how it loses the game, if it does, and the cities that it strikes."""
    game, city = (
        Playing(state, ListedDice()),
        CITY[card] if is_revolt else invasions.invaded_city(state, card),
    )
    by = ""
    try:
        invasions.assail(game, city, COLOUR[card], invasions.REVOLT_CUBES if is_revolt else 1)
    except GameOver as ending:
        by = ending.by
    return by, [city, *(event.args["city"] for event in game.events if event.kind == "sack")]


def still_loses(state: State, peril: Peril) -> bool:
    """Say whether a peril's cards lose the game from this position too."""
    state = state.copy()
    return any(_strike(state, card, peril.is_revolt)[0] for card in peril.cards)


def of_invasions(state: State) -> list[Peril]:
    """List the runs of cards with which the coming invasions could lose the game, the likeliest first.

    It finds every run of one or two cards. Of longer ones, it tries those that press one tribe or one city.
    """
    search = _Search(state)
    return _shortest([*search.pairs(), *search.runs(state, (), (), is_open=True)])


class _Search:
    def __init__(self, state: State) -> None:
        self.state, self.count = state, outlook.invasions_to_come(state)
        self.chances = outlook.coming(state, self.count)
        # The cards that are sure to come leave only so many places for the others.
        self._places = self.count - sum(chance == 1 for chance in self.chances.values())
        self._seen: set[tuple[frozenset[str], frozenset[str]]] = set()

    def _mattering(self, now: State, cards: tuple[str, ...], within: int) -> Iterator[tuple[str, str]]:
        """Yield each card that could follow these and do harm within so many, with the city that it hits."""
        for card in self.chances:
            city = invasions.invaded_city(now, card)
            if card not in cards and _matters(now, city, COLOUR[card], within) and self._fits((*cards, card)):
                yield card, city

    def _fits(self, run: tuple[str, ...]) -> bool:
        return sum(self.chances[card] < 1 for card in run) <= self._places

    def _peril(self, by: str, run: tuple[str, ...], cities: tuple[str, ...]) -> Peril:
        return Peril(by, run, False, cities, prod(self.chances[card] for card in run))

    def pairs(self) -> Iterator[Peril]:
        """Try any first card, since one that is harmless itself may clear the way for the second."""
        if self.count < 2 or not any(self._mattering(self.state, (), 2)):
            return
        for first in self.chances:
            by, before = _strike(now := self.state.copy(), first, is_revolt=False)
            for card, _ in () if by else self._mattering(now, (first,), 1):
                by, struck = _strike(now.copy(), card, is_revolt=False)
                if by:
                    yield self._peril(by, (first, card), (*before, *struck))

    def runs(
        self, now: State, cards: tuple[str, ...], cities: tuple[str, ...], is_open: bool
    ) -> Iterator[Peril]:
        """Go on with a card of the same tribe or for the same city; or, after a sack, with any."""
        for card, city in self._mattering(now, cards, self.count - len(cards)):
            run = (*cards, card)
            key = frozenset(run), frozenset((*cities, city))
            if key in self._seen or not (is_open or COLOUR[card] == COLOUR[cards[-1]] or city == cities[-1]):
                continue
            self._seen.add(key)
            by, struck = _strike(after := now.copy(), card, is_revolt=False)
            if by:
                yield self._peril(by, run, (*cities, *struck))
            elif len(run) < self.count:
                yield from self.runs(after, run, (*cities, *struck), after.decline > now.decline)


def _matters(state: State, city: str, tribe: str, cards: int) -> bool:
    """Say whether so many cards, of which the first brings this tribe here, could sack it or run out."""
    if state.supply[tribe] < cards or state.is_barred(city):
        return True
    cubes, legions = state.cubes_in(city), state.legions_in(city)
    defence = legions if invasions.is_supported(state, city) else min(legions, 1)
    needed = defence + MOST_CUBES + 1 - max(map(cubes.count, cubes), default=0)
    return needed <= (cards if city == ROMA else min(cards, _LONGEST_SIEGE))


def _shortest(perils: list[Peril]) -> list[Peril]:
    """Leave out each run that only adds to another, or has the same cards."""
    kept: list[Peril] = []
    for peril in sorted(perils, key=lambda peril: len(peril.cards)):
        if not any({*shorter.cards} <= {*peril.cards} for shorter in kept):
            kept.append(peril)
    return sorted(kept, key=lambda peril: -peril.chance)


def of_revolt(state: State, draw: int = 2) -> list[Peril]:
    """List the cards with which a revolt that is due, or one in a draw of so many, could lose the game."""
    chance = 1 if state.turn.moment == BETWEEN_REVOLTS else outlook.revolt_chance(state, draw)
    cards = state.layers[-1].cards if state.layers else state.barbarian_discards
    struck = ((card, *_strike(state.copy(), card, is_revolt=True)) for card in cards if chance)
    return [Peril(by, (card,), True, tuple(cities), chance / len(cards)) for card, by, cities in struck if by]


def risk(state: State) -> float:
    """Rate the danger that the next draw and invasions lose the game."""
    return round(sum(peril.chance for peril in (*of_invasions(state), *of_revolt(state))), 9)
