"""A plain reply: what it asks for, and the sealed file that the referee makes of its orders."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches

import msgspec
from msgspec import Struct

from pbem.engine.errors import BadOrder, Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import text
from pbem.language.standing import Plan
from pbem.language.words import words_of
from pbem.mail.accepting import language_of_acceptance
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.quoting import may_be_talk, without_courtesies
from pbem.orders import statements as said
from pbem.orders.checking import Review
from pbem.orders.draft import Draft
from pbem.orders.filing import Filing
from pbem.orders.lines import CITED_CARD, Line, split_lines
from pbem.orders.stored import order_of
from pbem.orders.typed import TypedReview, looks_like_an_order
from pbem.orders.vocabulary import Rulebook
from pbem.referee.judging import Outdated, judge
from pbem.saves import files
from pbem.saves.reading import FORMAT, Parcel
from pbem.saves.submission import Orders, Submission, next_counter, stamped
from pbem.saves.terms import Joining, Seat, seat_token

_COMMANDS = {
    **{word: word for word in ("status", "resend", "help", "resign", "join", "check")},
    "stan": "status",
    "ponow": "resend",
    "pomoc": "help",
    "dolacz": "join",
    "sprawdz": "check",
}
_LANGUAGE_NAMES = {name for names in said.LANGUAGES.values() for name in names}
_REMEMBERED = 40
#: A mail that says `resign`, and may not mean it.
UNSURE = "unsure"


@dataclass(frozen=True)
class Request:
    #: One of the mail commands; `orders`; or empty if nothing was typed.
    command: str
    #: The orders, each on the line where it was typed.
    text: str = ""
    #: What was taken for a greeting or a signature.
    skipped: tuple[str, ...] = ()
    language: str = "en"

    @classmethod
    def of(
        cls, mail: Incoming, book: Rulebook | None = None, seat: str = "", empty: Draft | None = None
    ) -> "Request":
        """`empty` is the seat's draft, where loose sentences can be read."""

        def counts(line: str) -> bool:
            if _first_word(line) in _COMMANDS or (book is not None and _is_like_an_order(book, seat, line)):
                return True
            return empty is not None and looks_like_an_order(empty, line)

        lines, skipped = without_courtesies(mail.typed, counts)
        filled = [
            index
            for index, line in enumerate(lines)
            if words_of(line.partition("#")[0]) or CITED_CARD.match(line)
        ]
        # Before the game there is nothing else that a remark could be mistaken for.
        joins = [
            index for index in filled if book is None and _COMMANDS.get(_first_word(lines[index])) == "join"
        ]
        words = words_of(lines[(joins or filled)[0]] if filled else mail.subject)
        words = words[1:] if words == ("i", "resign") else words
        command = _COMMANDS.get(words[0], "") if words else ""
        if book is None and not command and (language := language_of_acceptance("\n".join(lines))):
            return cls("join", language=language)
        if command == "check" and filled:
            lines[filled[0]] = re.sub(r"^\W*\w+[\s:,.]*", "", lines[filled[0]])
        elif command == "join" and (book is None or set(words[1:]) <= _LANGUAGE_NAMES):
            codes = [code for code, names in said.LANGUAGES.items() if set(names) & set(words)]
            return cls(command, language=codes[0] if codes else "pl" if words[0] == "dolacz" else "en")
        elif not filled:
            # A subject may ask for something harmless, and no more.
            return cls(command if len(words) == 1 and command in ("status", "resend", "help") else "")
        elif any(words_of(lines[at]) == ("resign",) and may_be_talk(lines, at, skipped) for at in filled):
            return cls(UNSURE)
        elif not command or len(filled) > 1 or set(words[1:]) - {"please"}:
            command = "orders"
        elif command != "resign":
            return cls(command)
        return cls(command, "\n".join(lines), tuple(skipped))


def _first_word(line: str) -> str:
    return next(iter(words_of(line)), "")


def _is_like_an_order(book: Rulebook, seat: str, typed: str) -> bool:
    """Say whether a line looks like an order.

    A near miss counts, so that it is refused with a suggestion and not passed over.
    """
    try:
        lines = split_lines(typed)
    except Refusal:
        return False
    for line in lines:
        with suppress(BadOrder):
            said.understand(book, seat, line.text)
            return True
        if get_close_matches(_first_word(line.text), (*book.vocabulary.verbs, *said.VERBS), cutoff=0.75):
            return True
    return False


class _Entry(Struct):
    mail: str
    written: datetime | None
    number: int
    counter: int
    #: Encrypted to the referee, like any order file.
    body: bytes
    format: int = FORMAT


def joining(game: MailGame, seat: str, language: str) -> Parcel:
    taken = Seat.taken_by(game.plain_reply_key(seat), game.terms, seat, language, plain=True)
    return Joining(seat, seat_token(game.referee, game.terms, seat), taken).sealed(game.terms)


def empty_draft(game: MailGame, seat: str, mail: Incoming) -> Draft | None:
    """Return a plain seat's draft for the save that its mail answers, if the folder has that save."""
    if game.save and game.players[seat].plain and mail.code and mail.code.number <= game.number:
        return game.opened(mail.code.number).dossier(seat).draft()
    return None


def asks_for_a_check(talk: list[str]) -> bool:
    """Say whether talk beside orders may ask for a preview, as `Could you check these?` does."""
    return any(re.match("check|preview|sprawdz", word) for line in talk for word in words_of(line))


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
        file = _signed_and_judged(game, seat, mail, typed, journal)[0]
        parcel, orders = file.sealed(game.terms), file.orders
        journal = [*journal, _Entry(mail.id, mail.date, orders.number, orders.counter, parcel.body)][
            -_REMEMBERED:
        ]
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
    same_decision = [entry for entry in journal if min(entry.number, decision) == min(basis.number, decision)]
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
        return file, judge(file, newest, game.opened).review

    file, review = judged(_numbered(split_lines(typed)))
    for entry in journal:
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
        if isinstance(statement, said.Say | said.Language):
            return all(line.text != other.text for other in filing.lines)
        if isinstance(statement, Plan | said.NamedPlan | said.Forget):
            return not new_plan and all(line.text != other.text for other in filing.lines)
        return not cancels and (not filing.ahead or line in cards)

    return list(filter(lasts, earlier))
