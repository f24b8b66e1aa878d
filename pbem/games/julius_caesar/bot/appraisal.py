"""What it is worth to have certain blocks in a place. The unit is about one step of a plain legion."""

from functools import cache

from pbem.api import distances
from pbem.games.julius_caesar.components import CITIES, LABELS, ROADS, SEAS, WATERS, adjacent, victory_value
from pbem.games.julius_caesar.rules.roads import supply
from pbem.games.julius_caesar.state import TURNS
from pbem.games.julius_caesar.view import View

POINT = 6.0
#: The might of a block that has not shown its face.
UNSEEN, UNSEEN_AT_SEA = 2.7, 2.0
#: What firing first is worth, to a defender and to a surprise attack.
DEFENCE, SURPRISE = 1.2, 1.5
_PRIZES = [city.name for city in CITIES.values() if city.vp]


def might(block: str, strength: int) -> float:
    return strength * (LABELS[block].firepower + 2) / 4


def chance(ours: float, theirs: float) -> float:
    """Return the chance of winning a battle between these two mights."""
    return ours**4 / (ours**4 + theirs**4) if theirs else 1.0


@cache
def _marches(city: str) -> dict[str, int]:
    """Return how many roads away each city is that can be reached by land."""
    return distances([city], ROADS.__getitem__)


class Appraisal:
    """Judges what places are worth. The enemy is taken to stand still, so each is judged by itself."""

    def __init__(self, view: View, surprise: bool = False) -> None:
        self.view = view
        self.might = {name: might(name, block.strength) for name, block in view.blocks.items()}
        self.enemy = {place: self._guess(place) for place in view.stacks if view.count(place, view.enemy)}
        self._edge = SURPRISE if surprise else 1.0
        self._wanted = [city for city in _PRIZES if not view.is_friendly(city)]
        self._known: dict[tuple[str, tuple[str, ...]], float] = {}
        self._pulls: dict[str, float] = {}

    def _guess(self, place: str) -> float:
        view = self.view
        count = view.count(place, view.enemy)
        seen = [
            might(name, sighting.strength)
            for name, sighting in view.sightings.items()
            if (sighting.place, sighting.year) == (place, view.year)
        ][:count]
        return sum(seen) + (count - len(seen)) * (UNSEEN_AT_SEA if place in SEAS else UNSEEN)

    def threat(self, place: str) -> float:
        """Return the enemy's might in the places next to this one."""
        near = adjacent(place) if place in CITIES else SEAS[place].adjacent
        return sum(self.enemy.get(other, 0) for other in near if other not in self.view.contests)

    def pull(self, place: str) -> float:
        """Return how near a land block here is to cities that are still to be won."""
        if place not in self._pulls:
            marches = _marches(place)
            lures = [
                victory_value(city) ** 0.5 * 0.8 ** marches[city] for city in self._wanted if city in marches
            ]
            self._pulls[place] = max(lures, default=0) + 0.1 * sum(lures)
        return self._pulls[place]

    def worth(self, place: str, blocks: tuple[str, ...]) -> float:
        if (place, blocks) not in self._known:
            self._known[place, blocks] = self._worth(place, blocks) if blocks else self._abandoned(place)
        return self._known[place, blocks]

    def _abandoned(self, place: str) -> float:
        """Return the cost of leaving a victory city empty with an enemy nearby."""
        exposed = place not in self.enemy and self.threat(place)
        return -0.5 * POINT * victory_value(place) if exposed else 0.0

    def _worth(self, place: str, blocks: tuple[str, ...]) -> float:
        force = sum(self.might[block] for block in blocks)
        stake = force + POINT * sum(LABELS[block].is_leader for block in blocks) / len(blocks)
        prize = POINT * victory_value(place) * (1.4 if self.view.turn >= TURNS else 1)
        if place in self.enemy:
            theirs = self._resistance(place)
            winning = chance(force * self._edge, theirs)
            worth = winning * (1.7 * prize + 0.6 * self.enemy[place]) - (1 - winning) * 0.8 * stake
            worth -= 0.15 * min(force, theirs)
        else:
            holding = chance(force * DEFENCE, 0.8 * self.threat(place))
            worth = prize * (0.55 + 0.45 * holding) - (1 - holding) * 0.25 * stake
        if place in SEAS:
            return worth + self._sea_power(place)
        land = sum(self.might[block] for block in blocks if not LABELS[block].is_navis)
        surplus = max(len(blocks) - supply(place), 0)
        return (
            worth
            + 0.8 * land * self.pull(place)
            - surplus * {TURNS: 3.5, TURNS - 1: 0.5}.get(self.view.turn, 0)
        )

    def _resistance(self, place: str) -> float:
        view = self.view
        if place in view.contests:
            return self.enemy[place] / DEFENCE
        # Only Player 2 can answer an attack.
        response = 0.3 * self.threat(place) if view.player1 in (None, view.side) else 0
        return self.enemy[place] * DEFENCE + response

    def _sea_power(self, sea: str) -> float:
        """Return a sea's worth as a way to victory cities. A Navis needs a port on it by winter."""
        view, ports = self.view, SEAS[sea].ports
        harbour = any(view.is_friendly(port) for port in ports)
        if view.turn >= TURNS:
            return 0.0 if harbour else -3.0
        near = [city for city in self._wanted if {sea, *SEAS[sea].adjacent} & set(WATERS[city])]
        vacant = [city for city in near if city not in self.enemy]
        return 0.6 * harbour + 0.2 * len(near) + 0.5 * len(vacant) + 0.6 * len(set(vacant) & set(ports))
