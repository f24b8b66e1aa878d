"""Where Jupiter and Vulcan do most good."""

from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar.bot.appraisal import POINT, UNSEEN
from pbem.games.julius_caesar.components import SEAS, adjacent, victory_value
from pbem.games.julius_caesar.rules.roads import friendly_neighbours
from pbem.games.julius_caesar.view import View


def harm(view: View, action: do.Action) -> float:
    match action:
        case do.Jupiter(place=place) if place in SEAS:
            return 1.0
        case do.Jupiter(place=place):
            # A lone defector leaves its city empty.
            return 1.5 * UNSEEN + 0.7 * POINT * victory_value(place) / view.count(place, view.enemy) ** 2
        case do.Vulcan(city=city):
            within_reach = any(view.is_friendly(near) for near in adjacent(city))
            return view.count(city, view.enemy) * (1.5 if within_reach else 1.2) + 0.3 * victory_value(city)
    return 0.0


def place_defector(view: View, place: str) -> do.Defect:
    """Send a defector where it adds most: to a victory city, and to a small garrison."""
    cities = friendly_neighbours(view, place)
    return do.Defect(max(cities, key=lambda city: victory_value(city) - view.count(city, view.side)))
