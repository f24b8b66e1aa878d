"""Deadlines: the pace that a game's terms fix, and the clock that each of its saves carries."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pbem.engine.errors import Refusal

Missed = Literal["wait", "bot", "forfeit"]
Span = Annotated[str, Meta(pattern=r"\A[1-9][0-9]{0,2}[dh]\Z")]
Moment = Annotated[datetime, Meta(tz=True)]

_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY, _DAYS_END = timedelta(days=1), time(23, 59)
_LONGEST_BREAK = 3 * 366


class Pace(Struct, frozen=True, omit_defaults=True):
    #: So many days, each ending at midnight, or so many hours; holidays do not count.
    allow: Span
    zone: Annotated[str, Meta(max_length=80)]
    missed: Missed
    #: How long before the deadline a reminder is mailed.
    remind: Span
    holidays: list[str]
    #: How many days each player may be away in the whole game.
    away: Annotated[str, Meta(pattern=r"\A([1-9][0-9]{0,2}d)?\Z")] = ""

    @classmethod
    def chosen(
        cls,
        allow: str,
        zone: str = "UTC",
        missed: Missed = "wait",
        remind: str = "",
        off: Sequence[str] = (),
        away: str = "",
    ) -> "Pace":
        allow = read_span(allow)
        remind = read_span(remind or f"{max(1, min(24, length(allow) // timedelta(hours=3)))}h")
        if length(remind) > length(allow):
            raise Refusal(
                f"a reminder {remind} before the deadline would come before the report is sent",
                hint="shorten --remind",
            )
        if away and not re.fullmatch(r"[1-9][0-9]{0,2}\s*(d|days?)", away.strip().lower()):
            raise Refusal(f"'{away}' is not a number of days", hint="give the days away like 14d")
        pace = cls(allow, zone, missed, remind, [holiday(days) for days in off], away and read_span(away))
        pace.deadline(present(), [])
        return pace

    def deadline(self, since: datetime, granted: list[str]) -> datetime:
        zone, holidays = _zone(self.zone), [*self.holidays, *granted]
        day, left = since.astimezone(zone).date(), length(self.allow)
        if self.allow.endswith("d"):
            for _ in range(left.days):
                day = _next_open(day + _DAY, holidays)
            return datetime.combine(day, _DAYS_END, zone)
        while True:
            # In UTC, because a day on which the clocks change is not 24 hours long.
            day = _next_open(day, holidays)
            start, end = (datetime.combine(d, time(), zone).astimezone(UTC) for d in (day, day + _DAY))
            start = max(start, since.astimezone(UTC))
            if start + left <= end:
                return (start + left).astimezone(zone)
            day, left = day + _DAY, left - (end - start)

    @property
    def days_away(self) -> int:
        return length(self.away).days if self.away else 0

    def day_of(self, moment: datetime) -> date:
        return self.local(moment).date()

    def first_day_away(self, now: datetime, due: datetime) -> date:
        """Return when days away begin that name no date: tomorrow, unless a deadline can fall today."""
        today = self.day_of(now)
        return today if self.day_of(due) <= today or length(self.allow) < _DAY else today + _DAY

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(_zone(self.zone))

    def shown(self, moment: datetime) -> str:
        """Write a moment with the game's time zone.

        A save's moments carry their offset, so reading one needs no table of zones.
        """
        return f"{moment:%Y-%m-%d %H:%M} ({self.zone})"


class Clock(Struct, frozen=True):
    """By the referee's word: when the save was made, when the wait began, and when it ends."""

    made: Moment
    since: Moment
    due: Moment
    #: Those that rulings have added to the terms' own.
    holidays: list[str]


def present() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def length(span: str) -> timedelta:
    return timedelta(hours=int(span[:-1]) * (24 if span.endswith("d") else 1))


def holiday(typed: str) -> str:
    """Read a day of the week, a date, or two dates and all between, and return it as it is stored."""
    words = typed.strip().lower()
    for weekday in _WEEK:
        if len(words) >= 3 and weekday.startswith(words):
            return weekday
    with suppress(ValueError):
        days = [date.fromisoformat(day.strip()) for day in words.split("..")]
        if len(days) <= 2 and timedelta() <= days[-1] - days[0] <= 366 * _DAY:
            return "..".join(day.isoformat() for day in days)
    raise Refusal(
        f"'{typed}' is not a day, or a run of days up to a year long",
        hint="write it like sunday, 2027-05-01 or 2027-07-10..2027-07-24",
    )


def read_span(typed: str) -> str:
    found = re.fullmatch(r"([1-9][0-9]{0,2})\s*(d|days?|h|hours?)", typed.strip().lower())
    if not found:
        raise Refusal(f"'{typed}' is not a length of time", hint="give days or hours, like 3d or 36h")
    return found[1] + found[2][0]


def _next_open(day: date, holidays: list[str]) -> date:
    for _ in range(_LONGEST_BREAK):
        name, iso = _WEEK[day.weekday()], day.isoformat()
        if not any(off == name or off[:10] <= iso <= off[-10:] for off in holidays):
            return day
        day += _DAY
    raise Refusal("these holidays leave no day to play on", hint="give fewer")


def _zone(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        hint = "name it like Europe/Warsaw, America/New_York or UTC"
        raise Refusal(f"no time zone is called '{name}'", hint=hint) from error
