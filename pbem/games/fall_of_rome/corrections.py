"""A components file: the days from Roma, read from the city cards of somebody's own box."""

import re
from collections.abc import Mapping
from typing import Any

from pbem.api import BadComponent, BadOrder, Words
from pbem.games.fall_of_rome.orders.lexicon import CITY_NAMES
from pbem.language.words import words_of

DAYS = "days_from_roma"
_EXAMPLE = f"under '{DAYS}:', write an indented line like 'Aquileia: 10.5'"
# The file's reader has taken a '½' apart, with no space before its 1.
_NUMBER = re.compile(r"([0-9]{1,3}?)(?:[.,]0|([.,]5|\s*1[⁄/]2))?")


def checked(data: Mapping[str, Any]) -> dict[str, Any]:
    """Days are carried as text, since a save holds no fractions."""
    days: dict[str, str] = {}
    for section, cities in data.items():
        if words_of(section) not in (words_of(DAYS), ("days",)):
            raise BadComponent(
                f"'{section[:40]}' is not something that can be replaced", section, hint=_EXAMPLE
            )
        if not (isinstance(cities, dict) and cities):
            raise BadComponent("no city is given here", section, hint=_EXAMPLE)
        for key, value in cities.items():
            if (city := _city(section, key)) in days:
                raise BadComponent(f"{city} is given twice", section, key, hint="keep one of them")
            if not (number := _NUMBER.fullmatch(str(value).strip())):
                why = f"'{str(value)[:40]}' is not a whole or half number of days"
                raise BadComponent(why, section, key, hint=_EXAMPLE)
            days[city] = f"{int(number[1])}.5" if number[2] else str(int(number[1]))
    return {DAYS: dict(sorted(days.items()))}


def _city(section: str, key: str) -> str:
    words = Words(key[:80])
    try:
        city = CITY_NAMES.read(words)
        words.end("Aquileia")
    except BadOrder as error:
        raise BadComponent(str(error.why), section, key, hint=str(error.hint)) from error
    return city


def half_days(corrections: Mapping[str, Any]) -> dict[str, int]:
    return {city: round(2 * float(days)) for city, days in corrections.get(DAYS, {}).items()}
