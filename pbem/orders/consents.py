"""The lines by which players settle things between them: a draw, a take-back, and days away."""

import re
from datetime import date
from typing import Literal

from msgspec import Struct

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import Text, counted, text
from pbem.language.words import folded, for_example

Subject = Literal["draw", "take-back"]
Verb = Literal["offer", "accept", "decline", "withdraw"]

_VERBS: dict[str, Verb] = {
    "offer": "offer",
    "ask": "offer",
    "accept": "accept",
    "grant": "accept",
    "decline": "decline",
    "withdraw": "withdraw",
}
DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_CONSENT = re.compile(
    rf"(?P<verb>{'|'.join(_VERBS)}) "
    r"(?:(?P<draw>draw)(?: offer)?|take[- ]?back(?: (?:to )?(?:save )?(?P<to>[0-9]{1,9}))?)"
)
_AWAY = re.compile(
    rf"away (?:(?:for )?(?P<count>[0-9]{{1,4}}) ?(?P<unit>d|days?|w|weeks?)(?: from (?P<start>{DATE}))?"
    rf"|(?:(?:from )?(?P<first>{DATE}) ?(?:\.\.|to|until) ?|until )(?P<last>{DATE})|(?:on )?(?P<only>{DATE}))"
)


class Consent(Struct, frozen=True):
    """A player's word on a draw or a take-back. To ask for a take-back is to offer it."""

    verb: Verb
    subject: Subject
    #: The save that a take-back returns to. Without it, that of its asker's last move.
    to: int | None = None

    @property
    def line(self) -> str:
        verbs = {"offer": "ask", "accept": "grant"} if self.subject == "take-back" else {}
        line = f"{verbs.get(self.verb, self.verb)} {self.subject}"
        return line if self.to is None else f"{line} to {self.to}"

    @property
    def binds(self) -> bool:
        """Say whether it can bring the draw or the take-back about."""
        return self.verb in ("offer", "accept")

    @property
    def effect(self) -> Text:
        match self.verb, self.subject:
            case "offer", "draw":
                return text("You offer a DRAW. If the others accept, the game ends with no winner.")
            case "accept", "draw":
                return text("You accept the DRAW. Once everybody has, the game ends with no winner.")
            case "offer", _ if self.to is None:
                return text("You ask to take the game back to before your last move, with fresh dice.")
            case "offer", _:
                return text("You ask to take the game back to save {n}, with fresh dice.", n=self.to)
            case "accept", _:
                return text("You grant the take-back. Once everybody has, the game goes back.")
            case "decline", "draw":
                return text("You decline the draw.")
            case "decline", _:
                return text("You decline the take-back.")
            case _, "draw":
                return text("You no longer agree to a draw.")
        return text("You no longer agree to a take-back.")


class Away(Struct, frozen=True):
    """So many `days`, or the days up to `last`. With no `first`, they begin at once."""

    days: int = 0
    first: date | None = None
    last: date | None = None

    @property
    def line(self) -> str:
        if self.last:
            return f"away {self.first} to {self.last}" if self.first else f"away until {self.last}"
        line = "away 1 day" if self.days == 1 else f"away {self.days} days"
        return f"{line} from {self.first}" if self.first else line

    @property
    def effect(self) -> Text:
        if self.last and self.first:
            when = text("from {first} to {last}", first=str(self.first), last=str(self.last))
        elif self.last:
            when = text("until {last}", last=str(self.last))
        else:
            when = counted("for {n} day", "for {n} days", self.days)
            if self.first:
                when = text("{days} from {first}", days=when, first=str(self.first))
        return text("You are away {when}. No time is counted on those days.", when=when)


def read(line: str) -> Consent | Away | None:
    """Read an exact line; None if it is none of these."""
    words = " ".join(folded(line).split()).rstrip(".!")
    if found := _CONSENT.fullmatch(words):
        to = int(found["to"]) if found["to"] else None
        return Consent(_VERBS[found["verb"]], "draw" if found["draw"] else "take-back", to)
    found = _AWAY.fullmatch(words)
    return _away(found) if found else None


def _away(found: re.Match[str]) -> Away:
    first = _date(found["start"] or found["first"] or found["only"])
    last = _date(found["last"] or found["only"])
    days = int(found["count"]) * (7 if found["unit"].startswith("w") else 1) if found["count"] else 0
    if not (days or last) or (first and last and last < first):
        raise UnreadableOrder(text("that is no day at all"), hint=for_example("away 5 days"))
    return Away(days, first, last)


def _date(typed: str | None) -> date | None:
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError as error:
        why = text("'{words}' is not a date", words=typed)
        raise UnreadableOrder(why, hint=for_example("away until 2027-07-24")) from error
