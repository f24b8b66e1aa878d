"""Noticing that the machine's clock has jumped, so that nobody loses on time by it."""

from datetime import datetime, timedelta

from pbem.mail.ledger import Ledger

#: A longer gap between two passes may be a wrong clock, and cannot be told from one.
LONG_GAP = timedelta(days=14)
#: The time of a pass is kept only this closely, so that most passes write nothing.
_PRECISION = timedelta(hours=1)
_LAST_PASS, _JUMP = "last pass", "clock jumped"


def note_time(ledger: Ledger, now: datetime, notes: list[str]) -> datetime | None:
    """Record the time of this pass, and return that of the one before. After a jump, look into every game."""
    last = _moment(ledger, _LAST_PASS)
    if last and not -_PRECISION <= now - last <= LONG_GAP:
        ledger.reset_future_times(now)
        ledger.check_soon(ledger.folders())
        ledger.set_mark(_JUMP, now.isoformat())
        notes.append(
            f"The clock says {now:%Y-%m-%d %H:%M} UTC, and at the last pass it said {last:%Y-%m-%d %H:%M}. "
            "In case it is or was wrong, every player has their whole time again from now."
        )
    if last is None or abs(now - last) > _PRECISION:
        ledger.set_mark(_LAST_PASS, now.isoformat())
    return last


def counted_from(ledger: Ledger, moment: datetime) -> datetime:
    """Return the moment itself, or the latest jump of the clock if that came after it."""
    return max(moment, _moment(ledger, _JUMP) or moment)


def _moment(ledger: Ledger, mark: str) -> datetime | None:
    written = ledger.mark(mark)
    return datetime.fromisoformat(written) if written else None
