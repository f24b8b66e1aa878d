"""What the players' consents come to at a save. `check`, `resolve` and `audit` all ask here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any

from msgspec import structs

from pbem.engine.errors import BadOrder, IllegalOrder
from pbem.engine.events import Event
from pbem.engine.text import Text, text
from pbem.orders.agreements import CONSENT, Absence, Agreements, OpenOffer
from pbem.orders.checking import Review
from pbem.orders.consents import Away, Consent, Subject
from pbem.orders.filing import Fault, Filing
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save

#: Each offer and each absence makes a save, which is sent to everybody. Answers are not counted.
MAX_UNASKED = 6
_YEAR = timedelta(days=366)
_LEAVE_IT_OUT = text("leave this line out")


class NoOffer(IllegalOrder):
    """There is no draw to accept, unless its offer reaches the referee first."""


@dataclass(frozen=True)
class Written:
    """Who wrote a file, and for which save."""

    seat: str
    number: int
    #: Finds the save at which that player made their last move before it; None if they have made none.
    last_move: Callable[[], int | None]
    #: Says whether the game was over at an earlier save, as it may have been before a take-back.
    was_over: Callable[[int], bool] = lambda number: False
    #: A save has taken a file that its player sealed after it.
    is_overtaken: bool = False


@dataclass(frozen=True)
class Settlement:
    """The agreements of a save, with some files' consents added."""

    save: Save
    now: datetime
    agreements: Agreements
    events: list[Event] = field(default_factory=list)
    #: What everybody has agreed to, if anything.
    ruling: Ruling | None = None

    @classmethod
    def at(cls, save: Save, now: datetime) -> "Settlement":
        return cls(save, now, save.agreements)

    def with_file(self, filing: Filing, written: Written) -> "Settlement | Fault":
        """Add all of a file's consents; or none, and return the first that cannot count."""
        settled = self
        for line, consent in filing.consents:
            try:
                if isinstance(consent, Away):
                    settled = settled._counted(written.seat)._away(written.seat, consent)
                elif settled.ruling is None:
                    settled = settled._consent(written, consent)
            except BadOrder as error:
                return Fault(line, error)
        return settled

    def passed_over_by(self, seat: str, number: int) -> "Settlement":
        """Let the offers lapse that a player saw at that save, and moved without agreeing to."""
        settled = self
        for offer in self.agreements.offers:
            if offer.number <= number and seat not in offer.seats:
                settled = settled._without(offer.subject)._told(seat, "lapse", subject=offer.subject)
        return settled

    def _consent(self, written: Written, consent: Consent) -> "Settlement":
        seat, offer = written.seat, self.agreements.offer(consent.subject)
        if len(self.save.contents.seats) < 2:
            raise IllegalOrder(
                text("a bot agrees to nothing, and no other person plays this game"),
                hint=text("the referee can rule it: pbem rule DIR {ruling}", ruling=consent.subject),
            )
        # Others can send a file again, and its player may have taken back this word in the later one.
        if consent.binds and written.is_overtaken:
            raise IllegalOrder(
                text("a later file of yours has come before this one"),
                hint=text("if you still mean it, write it again in a new file"),
            )
        if consent.verb == "offer":
            return self._offer(written, consent)
        # A draw is the same whoever offers it, so it may be accepted for the position as it stands.
        is_for_now = consent.subject == "draw" and written.number >= self.save.open_since
        is_seen = offer is not None and (written.number >= offer.number or is_for_now)
        if consent.verb == "accept":
            if offer is None or not is_seen or consent.to not in (None, offer.to):
                raise _nothing_to_accept(consent, offer)
            return self._agreed(seat, offer)
        if offer is None or not (is_seen or seat in offer.seats):
            return self._counted(seat)
        verb = "withdraw" if seat in offer.seats else "decline"
        return self._without(offer.subject)._told(seat, verb, subject=offer.subject)

    def _offer(self, written: Written, consent: Consent) -> "Settlement":
        seat, standing = written.seat, self.agreements.offer(consent.subject)
        to = _target(written, consent) if consent.subject == "take-back" else None
        if standing and standing.to == to:
            return self._agreed(seat, standing)
        offer = OpenOffer(consent.subject, [seat], self.save.number + 1, to)
        return self._counted(seat)._with(offer)._told(seat, "offer", subject=offer.subject, to=to)

    def _agreed(self, seat: str, offer: OpenOffer) -> "Settlement":
        if seat in offer.seats:
            return self._counted(seat)
        seats = [*offer.seats, seat]
        if set(seats) >= set(self.save.contents.seats):
            ruling = Ruling(offer.subject, to=offer.to, agreed=seats)
            return replace(self._changed(offers=[]), ruling=ruling)
        return self._with(structs.replace(offer, seats=seats))._told(seat, "accept", subject=offer.subject)

    def _away(self, seat: str, away: Away) -> "Settlement":
        pace = self.save.terms.pace
        if pace is None:
            raise IllegalOrder(
                text("this game has no deadlines, so it waits for you anyway"),
                hint=text("to tell the others, write it like 'say I am away for a week.'"),
            )
        if not pace.away:
            raise IllegalOrder(
                text("the terms of this game allow no days away"),
                hint=text("leave this line out, and ask the referee for a holiday"),
            )
        absence, before = self._absence(seat, away), self.agreements.days_away(seat)
        wanted, left = len(absence.days - before), pace.days_away - len(before)
        if wanted > left:
            why = text(
                "days away that this needs: {wanted}; that you have left: {left}", wanted=wanted, left=left
            )
            hint = text("write it like '{order}'", order=Away(left).line) if left else _LEAVE_IT_OUT
            raise IllegalOrder(why, hint=hint)
        if not wanted:
            return self
        settled = self._changed(away=[*self.agreements.away, absence])
        return settled._told(seat, "away", first=str(absence.first), last=str(absence.last))

    def _absence(self, seat: str, away: Away) -> Absence:
        pace, clock = self.save.terms.pace, self.save.contents.clock
        assert pace and clock
        today = pace.day_of(self.now)
        first = max(away.first or pace.first_day_away(self.now, clock.due), today)
        if max(first, away.last or first) > today + _YEAR:
            raise IllegalOrder(text("that is more than a year ahead"), hint=text("check the date"))
        last: date = away.last or (away.first or first) + timedelta(days=away.days - 1)
        if last < today:
            raise IllegalOrder(text("those days have passed"), hint=text("check the date"))
        return Absence(seat, min(first, last), last)

    def _counted(self, seat: str) -> "Settlement":
        sent = self.agreements.sent.get(seat, 0)
        if sent >= MAX_UNASKED:
            why = text("you have sent {n} such lines since the game last moved on", n=MAX_UNASKED)
            raise IllegalOrder(why, hint=text("leave this line out, or send it after the next move"))
        return self._changed(sent={**self.agreements.sent, seat: sent + 1})

    def _with(self, offer: OpenOffer) -> "Settlement":
        return self._changed(offers=[*self._without(offer.subject).agreements.offers, offer])

    def _without(self, subject: Subject) -> "Settlement":
        return self._changed(offers=[offer for offer in self.agreements.offers if offer.subject != subject])

    def _changed(self, **changes: Any) -> "Settlement":
        return replace(self, agreements=structs.replace(self.agreements, **changes))

    def _told(self, seat: str, verb: str, **args: Any) -> "Settlement":
        event = Event(CONSENT, {"seat": seat, "who": self.save.who(seat), "verb": verb, **args})
        return replace(self, events=[*self.events, event])


def _target(written: Written, consent: Consent) -> int:
    """Return the save that a player asks to go back to."""
    to = written.last_move() if consent.to is None else consent.to
    if to is None:
        raise IllegalOrder(
            text("you have made no move that could be taken back"),
            hint=text("to change orders that are still waiting, just send new ones"),
        )
    if to >= written.number or written.was_over(to):
        raise IllegalOrder(
            text("the game cannot go back from save {number} to save {to}", to=to, number=written.number),
            hint=text("for your last move, write '{order}'", order=Consent("offer", "take-back").line),
        )
    return to


def _nothing_to_accept(consent: Consent, offer: OpenOffer | None) -> IllegalOrder:
    if offer:
        why = text("the offer that stands now is not the one that you answered")
        return IllegalOrder(why, hint=text("read save {n}, and answer that", n=offer.number))
    hint = _to_propose(consent.subject)
    if consent.subject == "draw":
        return NoOffer(text("no offer of a draw stands"), hint=hint)
    return IllegalOrder(text("no request for a take-back stands"), hint=hint)


def _to_propose(subject: Subject) -> Text:
    return text("to propose it yourself, write '{order}'", order=Consent("offer", subject).line)


def check_consents(review: Review, save: Save, now: datetime) -> None:
    """Add to a review what the referee will say of its consents, as far as this one save shows it."""
    if review.errors or review.answers:
        review.warnings += _unanswered(review, save)
    if review.errors or not review.filing.consents:
        return
    last_move = save.open_since - 1 if save.open_since else None
    written = Written(review.filing.seat, save.number, lambda: last_move)
    fault = Settlement.at(save, now).with_file(review.filing, written)
    if isinstance(fault, Fault) and isinstance(fault.error, NoOffer) and not save.terms.at_keyboard:
        why = text("this save shows no offer of a draw: this file is refused unless one comes before it")
        review.warnings.append(Fault(fault.line, BadOrder(why, hint=_to_propose("draw"))))
    elif isinstance(fault, Fault):
        review.errors.append(fault)


def _unanswered(review: Review, save: Save) -> Iterator[Fault]:
    """Warn of each offer that a file says nothing of. Its writer may believe that a bare yes has answered."""
    answered = {one.subject for _, one in review.filing.consents if isinstance(one, Consent)}
    for offer in save.agreements.offers:
        if review.filing.seat not in offer.seats and offer.subject not in answered:
            why = text(
                "nothing here answers the offer of {player}, and a move refuses it",
                player=save.who(offer.seats[0]),
            )
            hint = text("to agree, write '{order}'", order=Consent("accept", offer.subject).line)
            yield Fault(None, BadOrder(why, hint=hint))
