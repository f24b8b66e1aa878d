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
    """List the runs of cards with which the coming invasions could lose the game, the likeliest first."""
    count = outlook.invasions_to_come(state)
    chances = outlook.coming(state, count)
    # The cards that are sure to come leave only so many places for the others.
    places = count - sum(chance == 1 for chance in chances.values())
    seen: set[frozenset[str]] = set()

    def runs(now: State, cards: tuple[str, ...], cities: tuple[str, ...], is_open: bool) -> Iterator[Peril]:
        """Go on with a card of the same tribe or for the same city; or, after a sack, with any."""
        for card in chances:
            run, city = (*cards, card), invasions.invaded_city(now, card)
            is_sequel = is_open or COLOUR[card] == COLOUR[cards[-1]] or city == cities[-1]
            if card in cards or not is_sequel or not _matters(now, city, COLOUR[card], count - len(cards)):
                continue
            if frozenset(run) in seen or sum(chances[each] < 1 for each in run) > places:
                continue
            seen.add(frozenset(run))
            by, struck = _strike(after := now.copy(), card, is_revolt=False)
            if by:
                yield Peril(by, run, False, (*cities, *struck), prod(chances[each] for each in run))
            elif len(run) < count:
                yield from runs(after, run, (*cities, *struck), after.decline > now.decline)

    return _shortest(list(runs(state, (), (), is_open=True)))


def _matters(state: State, city: str, tribe: str, cards: int) -> bool:
    """Say whether so many cards, of which the first brings this tribe here, could sack it or run out."""
    if state.supply[tribe] < cards or state.is_barred(city):
        return True
    cubes, legions = state.cubes_in(city), state.legions_in(city)
    defence = legions if invasions.is_supported(state, city) else min(legions, 1)
    needed = defence + MOST_CUBES + 1 - max(map(cubes.count, cubes), default=0)
    return needed <= (cards if city == ROMA else min(cards, _LONGEST_SIEGE))


def _shortest(perils: list[Peril]) -> list[Peril]:
    """Leave out each run that only adds to a shorter one."""
    kept: list[Peril] = []
    for peril in sorted(perils, key=lambda peril: len(peril.cards)):
        if not any({*shorter.cards} < {*peril.cards} for shorter in kept):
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
