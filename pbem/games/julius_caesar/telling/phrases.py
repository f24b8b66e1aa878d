"""Small phrases that the story, the position and the form all use."""

from collections.abc import Sequence

from pbem.api import Text, counted, text
from pbem.games.julius_caesar.components import CARDS, LABELS
from pbem.games.julius_caesar.names import WORDING, block_name
from pbem.games.julius_caesar.state import WINTER

_NUMERALS = ("0", "I", "II", "III", "IV")


def numeral(strength: int) -> str:
    return _NUMERALS[strength]


def blocks(count: int) -> Text:
    return counted("{n} block", "{n} blocks", count)


def rating(block: str) -> str:
    label = LABELS[block]
    return f"{label.initiative}{'/' + label.attacking if label.attacking else ''}{label.firepower}"


def face(block: str, strength: int, owner: str) -> Text:
    full = LABELS[block].full_strength
    facts = {"block": block_name(block, owner), "rating": rating(block), "strength": numeral(strength)}
    if strength == full:
        return text("{block} ({rating}, {strength})", **facts)
    return text("{block} ({rating}, {strength} of {full})", full=numeral(full), **facts)


def date(year: int, turn: int) -> Text:
    if year == 0:
        return text("Deployment")
    if turn == WINTER:
        return text("Year {year}, winter", year=year)
    if turn == 0:
        return text("Year {year}, the discard", year=year)
    return text("Year {year}, turn {turn}", year=year, turn=turn)


def card_effect(name: str, with_levies: int = 0) -> Text:
    """Say what a card gives. `with_levies` counts only where a handicap makes it more than the card's own."""
    if (card := CARDS[name]).is_event:
        return WORDING["cards"][name]
    moves, levies = points(card.moves, max(card.levies, with_levies))
    return text("{moves} and {levies}", moves=moves, levies=levies)


def route(path: Sequence[str]) -> Text:
    origin, *via, place = path
    if via:
        return text("from {origin} to {place} via {via}", origin=origin, place=place, via=via)
    return text("from {origin} to {place}", origin=origin, place=place)


def points(moves: int, levies: int) -> list[Text]:
    """List a number of moves and of levies, leaving out a zero."""
    both = counted("{n} move", "{n} moves", moves), counted("{n} levy", "{n} levies", levies)
    return [phrase for phrase, count in zip(both, (moves, levies), strict=True) if count]
