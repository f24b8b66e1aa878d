"""Taking in sealed blocks: each is accepted, or refused with its reason."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from pbem.engine.errors import Refusal
from pbem.engine.faults import refusing_on_fault
from pbem.engine.text import Text, text
from pbem.referee import succession
from pbem.referee.agreeing import settle, with_new_consents
from pbem.referee.inbox import Arrival
from pbem.referee.judging import (
    Accepted,
    AlreadyUsed,
    OrdersRefused,
    Outdated,
    check_author,
    in_filing_order,
    in_force,
    judge,
    over_the_limit,
    with_replaced_marked,
)
from pbem.referee.publishing import send_receipt
from pbem.referee.run import ParcelResult, ResolveRun
from pbem.referee.talk import first_said, too_much_talk
from pbem.saves.reading import Parcel, about
from pbem.saves.submission import Submission
from pbem.saves.terms import Joining, Seat
from pbem.saves.versions import sealed_by
from pbem.sealing.identity import fingerprint

OWN_MAILBOX = (
    "a plain-reply player's hand and orders pass in clear through the referee's mailbox: "
    "a referee who also plays must use one that they do not read, and open the game with --blind"
)
_WAY_OUT = "its sender should try other orders; or the referee can go back a save: pbem rule DIR take-back"


@dataclass(frozen=True)
class Intake:
    """What the blocks that have arrived come to."""

    #: The answers to invitations, by seat.
    joined: dict[str, tuple[Seat, Parcel]]
    #: The files that count, some of them only for their talk.
    files: list[Accepted]
    #: The block of each accepted file, by the file's id.
    parcels: dict[str, Parcel]
    results: list[ParcelResult]
    notes: list[str]
    #: The ids of the accepted files that no earlier run has held.
    new: set[str]


def take_in(run: ResolveRun, arrivals: list[Arrival]) -> Intake:
    """Accept or refuse every block of these arrivals. A refusal is also noted on its arrival."""
    checker = _Checker(run)
    for arrival in arrivals:
        for parcel in arrival.parcels:
            checker.take(arrival, parcel)
    return checker.finish()


@dataclass(frozen=True)
class _AcceptedFile:
    file: Accepted
    parcel: Parcel
    arrival: Arrival
    #: For the referee, unless the file is refused after all.
    note: str


class _Checker:
    def __init__(self, run: ResolveRun) -> None:
        self.run, self.referee, self.terms, self.newest = run, run.referee, run.terms, run.newest
        self.joined: dict[str, tuple[Seat, Parcel]] = {}
        self.accepted: dict[str, _AcceptedFile] = {}
        self.results: list[ParcelResult] = []
        self.notes: list[str] = []

    def take(self, arrival: Arrival, parcel: Parcel) -> None:
        result = ParcelResult(parcel)
        self.results.append(result)
        try:
            with (
                refusing_on_fault("a file that has come", _WAY_OUT),
                about(str(arrival.path), text("its sender must make the file again, and send it")),
            ):
                if parcel.game != self.terms.id:
                    raise Refusal(
                        text("it was sealed for another game"), hint=text("give it to that game's referee")
                    )
                if parcel.kind == "join":
                    self._join(result, arrival)
                else:
                    self._orders(result, arrival)
        except OrdersRefused as refusal:
            result.review, result.refusal = refusal.review, refusal
            arrival.refuse(self._for_the_referee(refusal, sealed_by(parcel.pbem)))
        except Outdated as refusal:
            result.refusal = _without_traceback(refusal)
            if not self._is_expected(arrival, refusal):
                arrival.refuse(refusal)
        except Refusal as refusal:
            versions = sealed_by(parcel.pbem)
            why = text("{why}. {versions}", why=refusal.why, versions=versions) if versions else refusal.why
            result.refusal = Refusal(why, hint=refusal.hint)
            arrival.refuse(result.refusal)

    def finish(self) -> Intake:
        """Keep the accepted files that no later one has replaced, as far as one save has room for them.

        A replaced file is kept too, for what it says to the other players.
        """
        withdrawn = self._withdrawn()
        marked = self._marked(but=withdrawn)
        replaced = [file.submission for file in marked if file.for_talk_only]
        later = Outdated(
            text("the same player has sent a later file, which counts instead"),
            hint=text("nothing need be done"),
        )
        refused: dict[str, Refusal] = {submission.id: later for submission in replaced}
        for file_id, refusal in withdrawn.items():
            told = self._for_the_referee(refusal, None) if isinstance(refusal, OrdersRefused) else refusal
            self.accepted[file_id].arrival.refuse(told)
        results = []
        for result in self.results:
            file_id = result.submission.id if result.submission else ""
            if file_id in withdrawn:
                results.append(replace(result, review=None, refusal=withdrawn[file_id]))
            else:
                results.append(replace(result, refusal=result.refusal or refused.get(file_id)))
        notes = [
            each.note for file_id, each in self.accepted.items() if each.note and file_id not in withdrawn
        ]
        # A replaced file that is held for its talk is named only in the run that replaces it.
        arrived = {each.file.review.filing.seat for each in self.accepted.values() if each.note}
        notes += [
            f"Replaced by a later one: {self._describe(submission)}."
            for submission in replaced
            if submission.orders.seat in arrived
        ]
        said, consenting = first_said(marked), with_new_consents(marked)
        kept = [
            file
            for file in marked
            if not file.for_talk_only or said[file.submission.id] or file in consenting
        ]
        return Intake(
            joined=self.joined,
            files=in_filing_order(kept),
            parcels={file_id: each.parcel for file_id, each in self.accepted.items()},
            results=results,
            notes=self.notes + notes,
            new={file_id for file_id, each in self.accepted.items() if not each.arrival.was_held},
        )

    def _marked(self, but: Collection[str]) -> list[Accepted]:
        """List the accepted files, first those that were held, each marked if a later one replaces it."""
        came = sorted(self.accepted.values(), key=lambda each: (not each.arrival.was_held, each.file.rank))
        return with_replaced_marked([each.file for each in came if each.file.submission.id not in but])

    def _withdrawn(self) -> dict[str, Refusal]:
        """Find the files that are sound alone, but cannot count beside the others."""
        withdrawn: dict[str, Refusal] = {}
        if self.newest is None:
            return withdrawn
        stored = {seat: account.stored for seat, account in self.newest.record.accounts.items()}
        # A file that is withdrawn replaces nothing, and offers nothing, so the others are judged again.
        while True:
            files = self._marked(but=withdrawn)
            refused = too_much_talk(files) or over_the_limit(in_force(files), stored)
            if not refused:
                refused = [
                    (file, OrdersRefused(file.submission, replace(file.review, errors=[fault])))
                    for file, fault in settle(self.newest, files, self.run.earlier, self.run.now)[1]
                ]
            if not refused:
                return withdrawn
            withdrawn |= {file.submission.id: refusal for file, refusal in refused}

    def _is_expected(self, arrival: Arrival, refusal: Outdated) -> bool:
        """Say whether an old file is no fault here: in a thread, or left by a run that was killed."""
        if arrival.was_held or (isinstance(refusal, AlreadyUsed) and self.run.unfinished):
            return True
        return refusal.settled and (arrival.is_page or arrival.in_inbox)

    def _join(self, result: ParcelResult, arrival: Arrival) -> None:
        joining = Joining.opened(result.parcel, self.run.keys)
        seat, taken = joining.seat, joining.taken
        seat = self.newest.save.seat_for(seat) if self.newest else seat
        holder = self.newest.save.contents.seats.get(seat) if self.newest else None
        successor = self.run.addresses.successors.get(seat)
        if successor and not succession.is_invited(self.referee, self.terms, joining, successor):
            successor = None
        if not (
            successor or holder == taken or succession.is_invited(self.referee, self.terms, joining, None)
        ):
            raise Refusal(
                text("its sender was not invited to the seat {seat}", seat=seat),
                hint=text("send the invitation again"),
            )
        if successor or self.newest is None:
            player = successor.player if successor else self.terms.players[seat]
            succession.check_taken(self.terms, seat, taken, player.plain)
            if self.newest and self.newest.save.contents.result:
                raise Outdated(text("the game is over"), hint=text("there is nothing more to send"))
            holder = self.joined.setdefault(seat, (taken, result.parcel))[0]
        if holder is None or holder.key != taken.key:
            raise Refusal(
                text(
                    "the seat {seat} is already held by the key {key}", seat=seat, key=fingerprint(holder.key)
                )
                if holder
                else text("the seat {seat} is already held by the bot", seat=seat),
                hint=text(
                    "a player must use the key that they joined with; once the game has "
                    "begun, 'pbem rule DIR replace' gives a seat to another"
                ),
            )
        result.seat = seat
        if self.newest is None and holder.bid != taken.bid:
            raise Refusal(
                text("{player} has bid already, and the first bid stands", player=self.run.who(seat)),
                hint=text("nothing need be done"),
            )
        if self.newest and not successor:
            raise AlreadyUsed(
                text("{player} has already joined, and joining has closed", player=self.run.who(seat)),
                hint=text("nothing need be done"),
            )
        if taken.key == self.terms.referee and any(other.plain for other in self.terms.players.values()):
            self.notes.append(f"warning: {OWN_MAILBOX}")
        if not arrival.was_held:
            how = "to play by plain reply" if taken.plain else f"with the key {fingerprint(taken.key)}"
            self.notes.append(f"{player.name} ({seat}) has joined, {how}.")

    def _orders(self, result: ParcelResult, arrival: Arrival) -> None:
        if self.newest is None:
            raise Refusal(
                text("it holds orders, and this game has no save yet"), hint=text("restore the game's saves")
            )
        submission = Submission.opened(result.parcel, self.run.keys)
        check_author(submission, self.newest.save)
        result.seat, result.submission = submission.orders.seat, submission
        if submission.id in self.accepted:
            result.review = self.accepted[submission.id].file.review
            return
        file = judge(submission, self.newest, self.run.earlier)
        result.review = file.review
        note = "" if arrival.was_held else f"Accepted: {self._describe(submission)}."
        if self.terms.blind and not arrival.was_held:
            path = send_receipt(self.referee, self.run.folder, self.newest, submission, file.review)
            note += f" Its receipt is {path}"
        self.accepted[submission.id] = _AcceptedFile(file, result.parcel, arrival, note)

    def _for_the_referee(self, refusal: OrdersRefused, versions: Text | None) -> Refusal:
        """Say whose orders were refused. In a blind game the reasons go only into the player's receipt."""
        submission, review = refusal.submission, refusal.review
        assert submission
        why = f"{self._describe(submission)} has orders that are illegal or unreadable"
        if versions:
            why += f". {versions}"
        if not self.terms.blind:
            return OrdersRefused(submission, review, why, hint=refusal.hint)
        assert self.newest
        path = send_receipt(self.referee, self.run.folder, self.newest, submission, review, versions)
        return Refusal(why, hint=f"send them {path}; they read the reasons with 'pbem show'")

    def _describe(self, submission: Submission) -> str:
        orders = submission.orders
        return f"file {orders.counter} of {self.run.who(orders.seat)}"


def _without_traceback(refusal: Refusal) -> Refusal:
    """Drop a refusal's traceback, which would keep all that was unpacked from its file in memory."""
    refusal.__cause__ = refusal.__context__ = None
    return refusal.with_traceback(None)
