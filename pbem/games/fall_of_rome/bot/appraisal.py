"""How good a position is for the players. One point is about what a legion is worth."""

from functools import cache, lru_cache

from pbem.engine import paths
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.rules.invasions import invaded_city
from pbem.games.fall_of_rome.state import State

WON = 1000.0
_ALLIANCE = 45.0
#: What one, two and three cubes of a tribe in a city cost, for each chance of one more.
_ONE, _TWO, _THREE = 0.9, 3.0, 9.0
_CUBE, _LEGION, _FORT, _CARD, _EVENT, _DECLINE = 0.5, 0.9, 2.5, 0.7, 2.0, 7.0
#: The costs of a short supply of cubes, of a step to trouble, and of an unarmed pawn's step to a fort.
_SHORTAGE, _REACH, _UNARMED = 0.4, 0.035, 0.3
#: As shares of an alliance: a full set; what is left of that for each card lacking; a step to the tribe.
_FULL_SET, _LACKING, _ERRAND = 0.75, 0.6, 0.03
#: Likewise: a tribe cleared away, with no ally and for each ally; what is left of that for each cube.
_CLEARED, _CLEARED_LATE, _UNCLEARED = 0.3, 0.17, 0.84
#: The worth of a card that could be had by a plot, and what is left of it for each step.
_WITHIN_REACH, _FURTHER = 0.75, 0.8
#: How much more the goal counts than the board as the deck runs out, and from how many cards.
_HASTE, _LATE = 2.0, 24.0


@cache
def distances(origin: str) -> dict[str, int]:
    return paths.distances([origin], box.NEIGHBOURS.__getitem__)


@lru_cache(maxsize=256)
def _nearest(pawns: tuple[str, ...]) -> dict[str, int]:
    return {city: min(distances(pawn)[city] for pawn in pawns) for city in box.CITIES}


class Appraiser:
    """The odds of the barbarian deck are worked out once, for all the positions of a turn."""

    def __init__(self, state: State) -> None:
        soon = outlook.coming(state, 2 * state.invasion_rate)
        revolt = outlook.revolt_chance(state)
        again = (0.3 + revolt) * 2 * state.invasion_rate / (len(state.barbarian_discards) + 4)
        self.heat = {(city, tribe): 0.15 for city in box.CITIES for tribe in box.TRIBES}
        for card, chance in (*soon.items(), *((card, again) for card in state.barbarian_discards)):
            self.heat[invaded_city(state, card), box.COLOUR[card]] += 0.8 * chance
        self.city_heat = {
            city: sum(self.heat[city, tribe] - 0.15 for tribe in box.TRIBES) for city in box.CITIES
        }
        self._pressures: dict[tuple[str, tuple[str, ...]], float] = {}
        self.haste = 1 + _HASTE * max(1 - state.deck_size / _LATE, 0)
        self.fear = 1 + state.decline / 8
        self.to_come = {
            tribe: sum(box.COLOUR[card] == tribe for card in state.city_cards) for tribe in box.TRIBES
        }

    def worth(self, state: State) -> float:
        if state.result:
            return WON if state.result.winners else -WON
        return self.haste * (self._alliances(state) - _DECLINE * self.fear * state.decline) + self._board(
            state
        )

    def _alliances(self, state: State) -> float:
        held: dict[str, dict[str, list[str]]] = {tribe: {} for tribe in box.TRIBES}
        total = _ALLIANCE * len(state.allies)
        for holder, hand in state.hands.items():
            total -= _CARD * max(len(hand) - 6, 0) if holder != box.TREASURY else 0
            for card in hand:
                total += _CARD if card in box.COLOUR else _EVENT
                if card in box.COLOUR:
                    held[box.COLOUR[card]].setdefault(holder, []).append(card)
        for tribe in box.TRIBES:
            if tribe not in state.allies:
                total += _ALLIANCE * self._prospect(state, tribe, held[tribe])
        return total

    def _prospect(self, state: State, tribe: str, held: dict[str, list[str]]) -> float:
        """Return how near a tribe is to being dealt with, by an alliance or by clearing it from the board."""
        needed, cubes = box.TRIBES[tribe].alliance, box.TRIBES[tribe].cubes - state.supply[tribe]
        best = 0.0
        for seat, cards in held.items():
            if seat == box.TREASURY:
                continue
            pawns = [pawn for pawn in state.pawns if pawn.seat == seat]
            lacking = max(needed - len(cards), 0)
            share = _FULL_SET * _LACKING**lacking
            if lacking:
                gain = share / _LACKING - share
                share += gain * self._fetching(state, seat, held)
                share *= 1 if sum(map(len, held.values())) + self.to_come[tribe] >= needed else 0.1
            elif pawns[0].role != box.MERCATOR:
                cities = [city for city, there in state.cubes.items() if tribe in there]
                share -= _ERRAND * min((distances(p.city)[city] for p in pawns for city in cities), default=4)
            best = max(best, share)
        clearing = min(_CLEARED + _CLEARED_LATE * len(state.allies), 1) * _UNCLEARED**cubes
        return best + clearing - best * clearing

    @staticmethod
    def _fetching(state: State, seat: str, held: dict[str, list[str]]) -> float:
        """Return how near the collector is to a plot for another's card."""
        nearest = 99
        for holder, cards in held.items():
            for card in cards if holder != seat else ():
                far = distances(box.CITY[card])
                mine = min(far[pawn.city] for pawn in state.pawns if pawn.seat == seat)
                theirs = min((far[pawn.city] for pawn in state.pawns if pawn.seat == holder), default=0)
                nearest = min(nearest, (mine + 3) // 4 * 2 + (theirs + 3) // 4 * 2 + (mine + theirs + 1) // 2)
        return _WITHIN_REACH * _FURTHER**nearest

    def _pressure(self, city: str, cubes: tuple[str, ...]) -> float:
        cost = sum(
            (0, _ONE, _TWO, _THREE)[cubes.count(tribe)] * self.heat[city, tribe] for tribe in box.TRIBES
        )
        return cost * self.fear * (3 if city == box.ROMA else 1)

    def _board(self, state: State) -> float:
        total, pawns = 0.0, tuple(pawn.city for pawn in state.pawns)
        nearest = _nearest(pawns)
        for city, cubes in sorted(state.cubes.items()):
            guard = state.legions.get(city, 0)
            guard = guard if city in pawns or city in state.forts else min(guard, 1)
            if (city, cubes) not in self._pressures:
                self._pressures[city, cubes] = self._pressure(city, cubes)
            cost, reach = self._pressures[city, cubes] * 0.55**guard, nearest[city]
            total -= (cost + _CUBE * len(cubes)) * (1 - _REACH * max(5 - reach, 0))
        for city, legions in sorted(state.legions.items()):
            supported = city in pawns or city in state.forts
            useful = min(legions, 3) + 0.4 * max(legions - 3, 0)
            total += _LEGION * useful * (1.25 if city in pawns else 0.7 if supported else 0.25)
            total += 0.5 * min(legions if supported else 1, self.city_heat[city])
        for pawn in pawns:
            if not state.legions.get(pawn):
                total -= _UNARMED * min((distances(pawn)[fort] for fort in state.forts), default=6)
        total += _FORT * min(len(state.forts), 4)
        return total - sum(
            _SHORTAGE * (7 - left) ** 2 for tribe in box.TRIBES if (left := state.supply[tribe]) < 7
        )
