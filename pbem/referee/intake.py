"""Taking in sealed blocks: each is accepted, or refused with its reason."""

from pbem.engine.errors import Refusal
from pbem.engine.faults import refusing_on_fault
from pbem.referee import succession
from pbem.referee.inbox import Arrival
from pbem.referee.judging import (
    Accepted,
    OrdersRefused,
    Spent,
    Used,
    check_author,
    in_force,
    judge,
    over_the_limit,
)
from pbem.referee.publishing import send_receipt
from pbem.referee.run import Fate, ResolveRun
from pbem.saves.reading import Parcel, about
from pbem.saves.submission import Submission
from pbem.saves.terms import Joining, Seat
from pbem.saves.versions import sealed_by
from pbem.sealing.identity import fingerprint

OWN_MAILBOX = (
    "a plain-reply player's hand and orders pass in clear through the referee's mailbox: "
    "a referee who also plays must use one that they do not read, and open the game with --blind"
)


def _is_expected(arrival: Arrival, spent: Spent) -> bool:
    """Old files are no fault in a thread, nor in an inbox that a killed run did not clear."""
    return arrival.was_held or (spent.settled and (arrival.is_page or arrival.in_inbox))


class Intake:
    def __init__(self, run: ResolveRun) -> None:
        self.run, self.outcome = run, run.outcome
        self.referee, self.terms, self.newest = run.referee, run.terms, run.newest
        self.joined: dict[str, tuple[Seat, Parcel]] = {}
        self.accepted: dict[str, tuple[Accepted, Parcel]] = {}
        self._arrivals: dict[str, Arrival] = {}

    def counting(self) -> list[Accepted]:
        """The accepted files that no later one has replaced, as far as one save has room for them."""
        files = in_force([file for file, _ in self.accepted.values()])
        for file, _ in self.accepted.values():
            if file not in files:
                self.outcome.notes.append(f"Replaced by a later one: {self._describe(file.submission)}.")
        for fate in self.outcome.fates:
            if fate.review and not fate.refusal and all(file.submission != fate.submission for file in files):
                fate.refusal = Spent("a later file has taken its place", hint="nothing need be done")
        accounts = self.newest.record.accounts if self.newest else {}
        for file, refusal in over_the_limit(files, {seat: each.stored for seat, each in accounts.items()}):
            files.remove(file)
            self._withdraw(file, refusal)
        return files

    def _withdraw(self, file: Accepted, refusal: Refusal) -> None:
        """Refuse a file that was good by itself."""
        accepted = f"Accepted: {self._describe(file.submission)}."
        self.outcome.notes[:] = [note for note in self.outcome.notes if not note.startswith(accepted)]
        self._arrivals[file.submission.id].refuse(refusal)
        for fate in self.outcome.fates:
            if fate.submission == file.submission:
                fate.review, fate.refusal = None, refusal

    def take(self, arrival: Arrival, parcel: Parcel) -> None:
        self.outcome.fates.append(fate := Fate(parcel))
        try:
            with (
                refusing_on_fault("a file that has come", "its sender should try other orders"),
                about(str(arrival.path), "its sender must make the file again, and send it"),
            ):
                if parcel.game != self.terms.id:
                    raise Refusal("it was sealed for another game", hint="give it to that game's referee")
                note = self._join(fate) if parcel.kind == "join" else self._orders(fate, arrival)
        except OrdersRefused as refusal:
            fate.review, fate.refusal = refusal.review, refusal
            arrival.refuse(self._discreetly(refusal, sealed_by(parcel.pbem)))
        except Refusal as refusal:
            # Its traceback would keep all that was unpacked from the file.
            fate.refusal, refusal.__cause__, refusal.__context__ = refusal.with_traceback(None), None, None
            if not isinstance(refusal, Spent) and (versions := sealed_by(parcel.pbem)):
                refusal.why = f"{refusal}. {versions}"
            repeated = isinstance(refusal, Used) and self.run.unfinished
            if not (repeated or (isinstance(refusal, Spent) and _is_expected(arrival, refusal))):
                arrival.refuse(refusal)
        else:
            if note and not arrival.was_held:
                self.outcome.notes.append(note)

    def _join(self, fate: Fate) -> str:
        joining = Joining.opened(fate.parcel, self.run.keys)
        seat, taken = joining.seat, joining.taken
        holder = self.newest.save.contents.seats.get(seat) if self.newest else None
        successor = self.run.addresses.successors.get(seat)
        if successor and not succession.is_invited(self.referee, self.terms, joining, successor):
            successor = None
        if not (
            successor or holder == taken or succession.is_invited(self.referee, self.terms, joining, None)
        ):
            raise Refusal(f"its sender was not invited to the seat {seat}", hint="send the invitation again")
        if successor or self.newest is None:
            player = successor.player if successor else self.terms.players[seat]
            succession.check_taken(self.terms, seat, taken, player.plain)
            if self.newest and self.newest.save.contents.result:
                raise Spent("the game is over", hint="there is nothing more to send")
            holder = self.joined.setdefault(seat, (taken, fate.parcel))[0]
        if holder is None or holder.key != taken.key:
            raise Refusal(
                f"the seat {seat} is already held by "
                + (f"the key {fingerprint(holder.key)}" if holder else "the bot"),
                hint="a player must use the key that they joined with; "
                "once the game has begun, 'pbem rule DIR replace' gives a seat to another",
            )
        fate.seat = seat
        if self.newest and not successor:
            raise Used(
                f"{self.outcome.who(seat)} has already joined, and joining has closed",
                hint="nothing need be done",
            )
        if taken.key == self.terms.referee and any(other.plain for other in self.terms.players.values()):
            self.outcome.notes.append(f"warning: {OWN_MAILBOX}")
        how = "to play by plain reply" if taken.plain else f"with the key {fingerprint(taken.key)}"
        return f"{player.name} ({seat}) has joined, {how}."

    def _orders(self, fate: Fate, arrival: Arrival) -> str:
        if self.newest is None:
            raise Refusal("it holds orders, and this game has no save yet", hint="restore the game's saves")
        submission = Submission.opened(fate.parcel, self.run.keys)
        check_author(submission, self.newest.save)
        fate.seat, fate.submission = submission.orders.seat, submission
        if submission.id in self.accepted:
            fate.review = self.accepted[submission.id][0].review
            return ""
        accepted = judge(submission, self.newest, self.run.earlier)
        self.accepted[submission.id], fate.review = (accepted, fate.parcel), accepted.review
        self._arrivals[submission.id] = arrival
        note = f"Accepted: {self._describe(submission)}."
        if self.terms.blind and not arrival.was_held:
            path = send_receipt(self.referee, self.run.folder, self.newest, submission, accepted.review)
            note += f" Its receipt is {path}"
        return note

    def _discreetly(self, refusal: OrdersRefused, versions: str) -> Refusal:
        refusal.why = f"{self._describe(refusal.submission)} has orders that are illegal or unreadable"
        refusal.why += f". {versions}" if versions else ""
        if not self.terms.blind:
            return refusal
        assert self.newest
        path = send_receipt(
            self.referee, self.run.folder, self.newest, refusal.submission, refusal.review, versions
        )
        return Refusal(refusal.why, hint=f"send them {path}; they read the reasons with 'pbem show'")

    def _describe(self, submission: Submission) -> str:
        orders = submission.orders
        return f"file {orders.counter} of {self.outcome.who(orders.seat)}"
