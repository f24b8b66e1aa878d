"""Whether a player's file counts. `resolve` and `audit` both ask here."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.engine.plain import clone, plain
from pbem.engine.text import Text, text
from pbem.games.dossier import Dossier
from pbem.orders.checking import Review
from pbem.orders.filing import MAX_STORED, Filing
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.statements import RESIGN, Orders
from pbem.orders.stored import StoredOrders, stored_size
from pbem.orders.vocabulary import Rulebook
from pbem.saves.reading import typed
from pbem.saves.record import Account, Packet, Rank, Record, dossier
from pbem.saves.save import Save
from pbem.saves.submission import Submission, check_size
from pbem.saves.terms import RefereeKeys
from pbem.sealing.identity import fingerprint

#: Of one seat, in one save.
MAX_FILES = 8
_WRITE_AGAIN = text("the player must write their orders again for the newest save")
_ILLEGAL = text("its orders are illegal or unreadable")


class Outdated(Refusal):
    """The file was good once, but its time has passed."""

    def __init__(
        self, why: Text | str, *, hint: Text | str | None = _WRITE_AGAIN, settled: bool = False
    ) -> None:
        super().__init__(why, hint=hint)
        #: It, or a later file of its player's, is in a save: nobody is waiting to hear of it.
        self.settled = settled


class AlreadyUsed(Outdated):
    """This very file is in a save."""

    def __init__(self, why: Text, *, hint: Text = _WRITE_AGAIN) -> None:
        super().__init__(why, hint=hint, settled=True)


class OrdersRefused(Refusal):
    """A file holds orders that are illegal or unreadable. The reasons are the seat's own secret."""

    def __init__(
        self,
        submission: Submission | None,
        review: Review,
        why: Text | str = _ILLEGAL,
        hint: Text | str | None = None,
    ) -> None:
        """`submission` is None for a plain reply that could not be put into exact lines."""
        super().__init__(why, hint=hint)
        self.submission, self.review = submission, review


class Opened(Struct, frozen=True):
    """A save with its record."""

    save: Save
    record: Record
    keys: RefereeKeys
    #: In the audit: the rules revision of the step that is being taken again from here.
    replayed_as: int | None = None

    @classmethod
    def of(cls, save: Save, keys: RefereeKeys) -> "Opened":
        return cls(save, Record.opened(save, keys), keys)

    @property
    def state(self) -> Any:
        return typed(self.record.state, self.save.book.game.state_type)

    def dossier(self, seat: str) -> Dossier:
        """Gather all that the seat may know at this save."""
        packet = Packet(plain(self.save.book.game.view(self.state, seat)), self.record.accounts[seat])
        return dossier(self.save, seat, packet)

    def session(self) -> Session:
        """Return a fresh copy of the game in play at this save."""
        record = self.record
        dice = SeededDice(self.keys.seed(self.save.first_seats), record.drawn, record.take_backs)
        accounts = {seat: record.accounts[seat] for seat in self.save.book.game.seats}
        stored = {seat: clone(account.stored) for seat, account in accounts.items()}
        questions = [account.question for account in accounts.values() if account.question]
        book = rulebook_as(self.save.book, self.replayed_as)
        return Session(book, self.state, stored, dice, questions, limited=self.replayed_as is None)


def rulebook_as(book: Rulebook, revision: int | None) -> Rulebook:
    """Return the rulebook with its pauses, lapses and named plans as that revision had them."""
    if revision in (None, book.game.revision):
        return book
    assert revision is not None
    return Rulebook(
        book.game.pausing_as(revision), book.vocabulary.as_of(revision), book.planner.as_of(revision)
    )


class Accepted(Struct, frozen=True):
    submission: Submission
    review: Review
    #: It was written for the decision that is open.
    current: bool
    #: Of two files of one seat, the higher was sealed later.
    rank: Rank = (0, 0, 0)
    #: A save has already taken its messages and its consents.
    is_noted: bool = False
    #: Only those count now: a later file has replaced its orders, or they wait for another save.
    for_talk_only: bool = False

    @property
    def stands_apart(self) -> bool:
        """Say whether it replaces no file, and none replaces it, because it is only talk.

        pbem 0.1.0, which puts no stamp on a file, has told its player that any file replaces the last.
        """
        return self.review.filing.is_only_talk and self.submission.orders.stamp > 0


def judge(submission: Submission, newest: Opened, earlier: Callable[[int], Opened]) -> Accepted:
    """Accept a file, or raise the reason why it does not count."""
    accepted = read_in_time(submission, newest, earlier)
    check_orders(accepted)
    check_size(submission.orders.text)
    return accepted


def read_in_time(submission: Submission, newest: Opened, earlier: Callable[[int], Opened]) -> Accepted:
    """Check who sealed a file and whether its time has passed, and review its orders."""
    orders = submission.orders
    check_author(submission, newest.save)
    account = newest.record.accounts[orders.seat]
    used = AlreadyUsed(
        text("it has already been used, and the decision that it answered has closed"),
        hint=text("nothing need be done, unless a newer file was meant"),
    )
    if submission.id in account.used:
        raise used
    if orders.number > newest.save.number:
        why = text(
            "it was sealed for save {number}, but the newest here is save {newest}",
            number=orders.number,
            newest=newest.save.number,
        )
        raise Refusal(why, hint=text("this folder is out of date: restore its missing saves"))
    current = orders.number >= newest.save.open_since
    closed = Outdated(
        text("the decision of save {number} has closed: a later file was used", number=orders.number),
        settled=True,
    )
    if account.latest and orders.number < account.latest[0]:
        raise closed
    basis = newest if orders.number == newest.save.number else earlier(orders.number)
    rank = (basis.save.open_since, orders.stamp, orders.counter)
    if not _is_fresh(rank, account, basis.record.accounts[orders.seat]):
        raise closed
    is_noted, is_taken_back = rank in account.noted, basis.record.take_backs != newest.record.take_backs
    if is_noted and (newest.save.contents.result or is_taken_back):
        raise used
    if newest.save.contents.result:
        raise Outdated(
            text("the game is over, and every decision has closed"),
            hint=text("there is nothing more to send"),
        )
    if orders.save != basis.save.hash:
        raise Refusal(
            text("these orders were sealed for a different copy of save {number}", number=orders.number),
            hint=_WRITE_AGAIN,
        )
    if is_taken_back:
        raise Outdated(
            text(
                "it was written for save {number}, and the game has since been taken back",
                number=orders.number,
            )
        )
    session = basis.session()
    review = session.review(
        orders.seat, split_lines(orders.text, limited=session.limited), orders.kind == "card"
    )
    if not current and _has_closed(review, newest):
        why = text("it was written for a decision of save {number}, which has closed", number=orders.number)
        raise Outdated(text("{why}; the game is at save {newest}", why=why, newest=newest.save.number))
    return Accepted(submission, review, current, rank, is_noted)


def _is_fresh(rank: Rank, account: Account, at_basis: Account) -> bool:
    """Say whether a file was sealed after every file of its seat that has been used."""
    if account.latest:
        return rank > account.latest
    # A record of version 1 has only a counter, which a former holder of the seat may have run up.
    return rank[2] > account.counter or account.used == at_basis.used


def check_orders(file: Accepted) -> None:
    submission, review = file.submission, file.review
    if review.errors:
        raise OrdersRefused(submission, review)
    if submission.orders.kind == "card" and not _only_face_down(review):
        raise Refusal(
            text("a card file holds nothing but the card"), hint=text("seal other orders as an order file")
        )


def check_author(submission: Submission, save: Save) -> None:
    orders = submission.orders
    seat = save.contents.seats.get(orders.seat)
    if orders.game != save.terms.id:
        raise Refusal(text("it was sealed for another game"), hint=text("give it to that game's referee"))
    if not submission.is_signed:
        raise Refusal(
            text("its signature does not match: it has been altered"),
            hint=text("the player must seal it again"),
        )
    if seat is None or seat.key != submission.key:
        for change in save.contents.handovers:
            if (change.seat, change.former.key) == (orders.seat, submission.key):
                why = text(
                    "its key gave up the seat {seat} by the ruling of save {number}",
                    seat=orders.seat,
                    number=change.number,
                )
                raise Outdated(why, hint=text("only the seat's new key can give its orders"), settled=True)
        raise Refusal(
            text(
                "it was sealed by the wrong player: the key {key} does not hold the seat {seat}",
                key=fingerprint(submission.key),
                seat=orders.seat,
            ),
            hint=text("only the player who joined for a seat can give its orders"),
        )


def _has_closed(review: Review, newest: Opened) -> bool:
    """Say whether a file comes too late.

    Standing orders and orders ahead may be overtaken in the mail and still count. Answers may not.
    """
    filing, book = review.filing, newest.save.book
    if filing.has(RESIGN):
        return False
    stage = book.vocabulary.now(book.game.view(newest.state, filing.seat)).stage
    return review.answers or any(ahead.stage < stage for ahead in filing.ahead)


def _only_face_down(review: Review) -> bool:
    filing = review.filing
    return all(
        isinstance(statement, Orders) and all(map(filing.book.vocabulary.is_face_down, statement.orders))
        for _, statement in filing.statements
    )


def in_force(accepted: list[Accepted]) -> list[Accepted]:
    """Return the file sealed last for each seat, decision and kind, and every file that is only talk."""
    latest = {}
    for file in in_filing_order(accepted):
        orders = file.submission.orders
        kind = file.submission.id if file.stands_apart else orders.kind
        latest[orders.seat, None if file.current else orders.number, kind] = file
    return in_filing_order(list(latest.values()))


def in_filing_order(files: list[Accepted]) -> list[Accepted]:
    return sorted(files, key=lambda file: (file.submission.orders.seat, file.rank, file.submission.id))


def with_replaced_marked(accepted: list[Accepted]) -> list[Accepted]:
    """Return the files in their order, with those that are not in force marked as counting only for talk."""
    latest = {file.submission.id for file in in_force(accepted)}
    return [replace(file, for_talk_only=file.submission.id not in latest) for file in accepted]


def over_the_limit(files: list[Accepted], stored: dict[str, StoredOrders]) -> list[tuple[Accepted, Refusal]]:
    """List the files in force that one save has no room for. The oldest are dropped first."""
    over, kept = [], dict[str, list[Filing]]()
    for file in reversed(files):
        if file.stands_apart:
            continue
        seat = file.submission.orders.seat
        filings = [file.review.filing, *kept.get(seat, [])]
        if limit := _limit_passed(filings, stored[seat]) if len(filings) > 1 or not file.current else None:
            why = text(
                "with the other files of {seat} for the same save, it would pass the limit of {limit}",
                seat=seat,
                limit=limit,
            )
            over.append((file, Refusal(why, hint=text("the player can send it again with their next move"))))
        else:
            kept[seat] = filings
    return over


def _limit_passed(filings: list[Filing], before: StoredOrders) -> Text | None:
    if len(filings) > MAX_FILES:
        return text("{n} files", n=MAX_FILES)
    stored = before
    for filing in filings:
        stored = filing.added_to(stored)
    if stored_size(stored) > max(MAX_STORED, stored_size(before)):
        return text("{size} KB of orders ahead and standing orders", size=MAX_STORED // 1024)
    return None
