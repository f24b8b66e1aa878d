"""The sealed file that the referee makes of a plain reply's orders."""

import secrets
from datetime import datetime
from functools import cache

import msgspec
from msgspec import Struct

from pbem.engine.faults import tolerated
from pbem.engine.text import text
from pbem.language.standing import Plan
from pbem.mail import bodies, note_copies
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.letters import LetterWriter
from pbem.mail.quoting import Typed
from pbem.mail.requests import Request, SentReport
from pbem.orders import statements as said
from pbem.orders.checking import Review
from pbem.orders.consents import Away, Consent
from pbem.orders.draft import Draft
from pbem.orders.filing import Filing
from pbem.orders.lines import Line, split_lines
from pbem.orders.stored import order_of
from pbem.orders.typed import TypedReview
from pbem.orders.vocabulary import Rulebook
from pbem.player.bidding import AS_REPLY, read_bid
from pbem.referee.judging import Outdated, check_orders, judge
from pbem.saves import files, mime
from pbem.saves.pace import present
from pbem.saves.reading import FORMAT, Parcel
from pbem.saves.settling import check_consents
from pbem.saves.sides import Bid
from pbem.saves.submission import Orders, Submission, next_counter, stamped
from pbem.saves.terms import Joining, Seat, seat_token

_REMEMBERED = 40


class _Entry(Struct):
    mail: str
    written: datetime | None
    number: int
    counter: int
    #: Encrypted to the referee, like any order file.
    body: bytes
    format: int = FORMAT
    #: It has only messages and consents, so it replaces no other.
    is_only_talk: bool = False


def bid_in(game: MailGame, seat: str, request: Request) -> Bid | None:
    """Return the bid in a reply to an invitation. One that is missing, bad or not asked for is refused."""
    return read_bid(game.terms, seat, request.bid, AS_REPLY)


def joining(game: MailGame, seat: str, language: str, bid: Bid | None = None) -> Parcel:
    taken = Seat.taken_by(game.plain_reply_key(seat), game.terms, seat, language, plain=True, bid=bid)
    return Joining(seat, seat_token(game.referee, game.terms, seat), taken).sealed(game.terms)


def _empty_draft(game: MailGame, seat: str, mail: Incoming) -> Draft | None:
    """Return a plain seat's draft for the save that its mail answers, if the folder has that save."""
    if game.save and game.players[seat].plain and mail.code and mail.code.number <= game.number:
        return game.opened(mail.code.number).dossier(seat).draft()
    return None


def request_of(game: MailGame, seat: str, mail: Incoming) -> Request:
    """Read what a mail with a seat's code asks for."""

    @cache
    def sent() -> SentReport:
        assert mail.code
        writer = LetterWriter(game, seat, game.addresses[seat], present())
        with mime.opened(writer.report("", mail.code.number, with_map=False).data) as report:
            form = Typed.of("".join(bodies.attachments(report)[0].values())).lines
            texts = (bodies.body(report), bodies.body(report, prefers_html=False))
        return SentReport((*texts, *note_copies.read(game, seat)), tuple(form))

    book = game.save.book if game.save else None
    empty = _empty_draft(game, seat, mail)
    return Request.of(mail, book, seat, empty, sent if empty else SentReport)


def exact_text(review: TypedReview) -> str:
    return "\n".join(_numbered(review.lines))


def preview(game: MailGame, seat: str, mail: Incoming, typed: str) -> Review:
    return _signed_and_judged(game, seat, mail, typed, _journal(game, seat))[1]


def seal(game: MailGame, seat: str, mail: Incoming, typed: str) -> Parcel:
    """Seal a plain reply's orders for its seat.

    The same mail always gives the same file, so that taking it again after a kill changes nothing.
    """
    with game.folder.locked():
        journal = _journal(game, seat)
        for entry in journal:
            if entry.mail == mail.id:
                return Parcel("orders", game.terms.id, entry.body)
        file, review = _signed_and_judged(game, seat, mail, typed, journal)
        parcel, orders = file.sealed(game.terms), file.orders
        is_only_talk = review.filing.is_only_talk
        entry = _Entry(mail.id, mail.date, orders.number, orders.counter, parcel.body, FORMAT, is_only_talk)
        journal = [*journal, entry][-_REMEMBERED:]
        files.write(game.folder.path / f".replies-{seat}", msgspec.json.encode(journal), private=True)
        return parcel


def _journal(game: MailGame, seat: str) -> list[_Entry]:
    path = game.folder.path / f".replies-{seat}"
    if path.exists():
        with tolerated("read a seat's earlier replies", msgspec.DecodeError):
            return msgspec.json.decode(path.read_bytes(), type=list[_Entry])
    return []


def _signed_and_judged(
    game: MailGame, seat: str, mail: Incoming, typed: str, journal: list[_Entry]
) -> tuple[Submission, Review]:
    """Sign a plain reply's orders and review them. It raises what `judge` raises."""
    assert mail.code
    newest, basis, key = game.newest, game.opened(mail.code.number).save, game.plain_reply_key(seat)
    account, decision = newest.record.accounts[seat], newest.save.open_since
    counter = next_counter([account.counter, *(entry.counter for entry in journal)])
    # Without the journal, a reply that has been obeyed cannot be told from a new one to the same mail.
    used_since = account.used != game.opened(basis.number).record.accounts[seat].used
    if used_since and all(entry.counter != account.counter for entry in journal):
        raise Outdated(
            text("a reply to save {number} has already been used", number=basis.number), settled=True
        )
    # The file that this one would take the place of.
    with_orders = [entry for entry in journal if not entry.is_only_talk]
    same_decision = [
        entry for entry in with_orders if min(entry.number, decision) == min(basis.number, decision)
    ]
    replaced = (
        Submission.opened(Parcel("orders", game.terms.id, same_decision[-1].body), game.keys)
        if same_decision
        else None
    )
    after = max(
        replaced.orders.stamp if replaced else 0, account.latest[1] if account.latest and used_since else 0
    )

    def judged(lines: list[str]) -> tuple[Submission, Review]:
        salt, orders = secrets.token_hex(32), stamped("\n".join(lines), after)
        file = Submission.signed(
            key, Orders(game.terms.id, seat, basis.number, basis.hash, counter, "orders", salt, orders)
        )
        accepted = judge(file, newest, game.opened)
        check_consents(accepted.review, newest.save, mail.date or present())
        check_orders(accepted)
        return file, accepted.review

    file, review = judged(_numbered(split_lines(typed)))
    if review.filing.is_only_talk:
        return file, review
    for entry in with_orders:
        if mail.date and entry.written and mail.date < entry.written and entry.number >= basis.number:
            raise Overtaken
    if replaced is None or replaced.key != key.key or replaced.orders.counter <= account.counter:
        return file, review
    kept = _lines_to_keep(basis.book, seat, split_lines(replaced.orders.text), review)
    return judged([line.text for line in (*kept, *review.filing.lines)]) if kept else (file, review)


class Overtaken(Outdated):
    def __init__(self) -> None:
        super().__init__(text("a reply that you wrote later has already been taken"), hint=None)


def _numbered(lines: list[Line]) -> list[str]:
    """Put each order on the line that it had in the mail, so that an error can name that line."""
    numbered: list[str] = []
    for line in lines:
        numbered += [""] * (line.number - len(numbered) - 1) + [line.text]
    return numbered


def _lines_to_keep(book: Rulebook, seat: str, earlier: list[Line], review: Review) -> list[Line]:
    """Return the lines of an earlier reply that still count.

    Each tapped link is a mail of its own, so a plan sent after a card must not undo the card.
    """
    filing = review.filing
    new_plan = any(isinstance(statement, said.NamedPlan) for _, statement in filing.statements)

    cancels = filing.has(said.CANCEL_AHEAD) or filing.has(said.RESIGN)
    turn, stages = book.vocabulary.now(filing.view).turn, {ahead.stage for ahead in filing.ahead}
    cards = [
        earlier[ahead.position]
        for ahead in Filing(book, seat, filing.view, earlier).ahead
        if ahead.turn == turn
        and ahead.stage not in stages
        and book.vocabulary.is_face_down(order_of(book, seat, ahead))
    ]

    def lasts(line: Line) -> bool:
        statement = said.understand(book, seat, line.text)
        if isinstance(statement, said.Say | Consent | Away):
            return False  # The earlier file still counts for these.
        if isinstance(statement, said.Language):
            return all(line.text != other.text for other in filing.lines)
        if isinstance(statement, Plan | said.NamedPlan | said.Forget):
            return not new_plan and all(line.text != other.text for other in filing.lines)
        return not cancels and (not filing.ahead or line in cards)

    return list(filter(lasts, earlier))
