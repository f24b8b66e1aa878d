"""What things are called in reports and refusals."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from pbem.api import Text, read_wording, text
from pbem.games.caesar.components import BORDERS, CAESAR, TOKENS
from pbem.games.caesar.state import Position

WORDING = read_wording(Path(__file__).parent)


def seat_name(seat: str) -> Text:
    return text("Caesar") if seat == CAESAR else text("Pompey")


def side_name(position: Position, side: str) -> Text:
    return text("Auto-Brutus") if position.is_brutus(side) else seat_name(side)


def symbol_name(symbol: str) -> Text:
    return WORDING["symbols"][symbol]


def bonus_name(bonus: str) -> Text:
    return WORDING["bonuses"][bonus]


def place_name(place: str) -> Text:
    """Name a province or a border. The argument `place` tells the board which one a sentence is about."""
    provinces = WORDING["provinces"]
    if place in provinces:
        return Text(provinces[place].message, {"place": place})
    one, other = BORDERS[place].between
    return text("{one}-{other}", one=provinces[one], other=provinces[other], place=place)


def place_names(places: Iterable[str]) -> list[Text]:
    return [place_name(place) for place in places]


def token_name(token: str) -> Text:
    high, low = TOKENS[token].values
    return text("{symbol} {high}/{low}", symbol=symbol_name(TOKENS[token].symbol), high=high, low=low)


def token_names(tokens: list[str]) -> list[Text]:
    return [token_name(token) for token in tokens]


def placement_facts(token: str, border: str, values: Sequence[int]) -> dict[str, Any]:
    """Return what a sentence about a placement names: the token, and each province with its value."""
    (one, other), (first, second) = place_names(BORDERS[border].between), values
    return {"token": token_name(token), "one": one, "first": first, "other": other, "second": second}
