"""When to try again what a server has refused: one letter, or all sending."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from pbem.mail.ledger import Ledger, Letter
from pbem.mail.server_refusals import Declined, Throttled

_LONGEST = timedelta(hours=6)
_AFTER_THROTTLE, _AFTER_QUOTA = timedelta(minutes=5), timedelta(hours=1)
_OFTEN = 3


def due_letters(ledger: Ledger, now: datetime) -> Iterator[Letter]:
    """Yield the letters to send, oldest first.

    Those often refused come last: what looks like a limit on the account may be one letter's fault.
    """
    yield from (letter for letter in ledger.unsent(now) if letter.tries < _OFTEN)
    yield from (letter for letter in ledger.unsent(now) if letter.tries >= _OFTEN)


def put_off(letter: Letter, refusal: Declined, ledger: Ledger, now: datetime) -> None:
    pause = timedelta(minutes=2 ** min(letter.tries, 10) - 1 + 60 * refusal.lasting)
    ledger.put_off(letter, now + min(pause, _LONGEST))


class SendingPause:
    """The time for which an account sends nothing. It doubles with each refusal, until a letter goes."""

    def __init__(self, ledger: Ledger, account: str, now: datetime) -> None:
        self._ledger, self._mark, self._now = ledger, f"sending paused {account}", now
        count, _, until = ledger.mark(self._mark).partition(" ")
        self._count, self.until = int(count or 0), datetime.fromisoformat(until) if until else now

    @property
    def is_running(self) -> bool:
        # A longer one was begun by a clock that ran fast.
        return self._now < self.until <= self._now + _LONGEST

    def begin(self, refusal: Throttled, letter: Letter) -> None:
        pause = min(
            (_AFTER_QUOTA if refusal.lasting else _AFTER_THROTTLE) * 2 ** min(self._count, 10), _LONGEST
        )
        self.until = self._now + pause
        self._ledger.set_mark(self._mark, f"{self._count + 1} {self.until.isoformat()}")
        refusal.hint = f"{refusal.hint}. Sending starts again at {self.until:%Y-%m-%d %H:%M} UTC"
        self._ledger.put_off(letter, self._now)

    def end(self) -> None:
        if self._count:
            self._count = 0
            self._ledger.set_mark(self._mark, "")
