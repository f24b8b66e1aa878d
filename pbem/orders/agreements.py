"""What a save says in public of the things that its players settle between them."""

from datetime import date, timedelta

from msgspec import Struct

from pbem.orders.consents import Subject

#: The event that tells of an offer, an answer to one, its lapse, or days away.
CONSENT = "orders.consent"


class OpenOffer(Struct, frozen=True, omit_defaults=True):
    """A draw or a take-back to which some players have agreed, and the others have yet to answer."""

    subject: Subject
    #: Those who have agreed; first the one who made it.
    seats: list[str]
    #: The first save that shows it.
    number: int
    #: The save that a take-back returns to.
    to: int | None = None


class Absence(Struct, frozen=True):
    seat: str
    first: date
    last: date

    @property
    def days(self) -> set[date]:
        return {self.first + timedelta(days=n) for n in range((self.last - self.first).days + 1)}


class Agreements(Struct, frozen=True, omit_defaults=True):
    offers: list[OpenOffer] = []
    #: Every absence so far, oldest first.
    away: list[Absence] = []
    #: For each seat, how many of these lines it has sent unasked since the game last moved on.
    sent: dict[str, int] = {}

    def offer(self, subject: Subject) -> OpenOffer | None:
        return next((offer for offer in self.offers if offer.subject == subject), None)

    def days_away(self, seat: str) -> set[date]:
        return {day for absence in self.away if absence.seat == seat for day in absence.days}
