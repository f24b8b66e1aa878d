"""What a mail asks for: a command, or orders; and which of its lines are left out."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, partial
from typing import TYPE_CHECKING

from pbem.engine.errors import BadOrder, Refusal
from pbem.language.words import words_of
from pbem.mail.accepting import bid_within, language_of_acceptance
from pbem.mail.courtesies import Likeness, may_be_talk, with_messages_joined, without_courtesies
from pbem.mail.incoming import Incoming
from pbem.mail.quoting import SAY, Doubtful
from pbem.orders import statements as said
from pbem.orders.draft import Draft
from pbem.orders.lines import CITED_CARD, split_lines
from pbem.orders.loose_consents import gives_one, speaks_of_one
from pbem.orders.typed import loose_reader
from pbem.orders.vocabulary import Rulebook

if TYPE_CHECKING:
    from pbem.orders.interpreting import Interpreter

_COMMANDS = {
    **{word: word for word in ("status", "resend", "help", "resign", "join", "check")},
    "stan": "status",
    "ponow": "resend",
    "pomoc": "help",
    "dolacz": "join",
    "sprawdz": "check",
}
_LANGUAGE_NAMES = {name for names in said.LANGUAGES.values() for name in names}
#: A mail that says `resign`, and may not mean it.
UNSURE = "unsure"
#: Of a quotation or a signature, no more lines than this are looked at for orders.
_MOST_EXAMINED = 200
_SHORT_LINE = 6


@dataclass(frozen=True)
class SentReport:
    """The report that a mail answers."""

    #: As HTML and as plain text; and the latest notes, since the mail may quote one of those instead.
    texts: tuple[str, ...] = ()
    #: The lines of the order form that was attached to it.
    form: tuple[str, ...] = ()


@dataclass(frozen=True)
class Request:
    #: One of the mail commands; `orders`; or empty if nothing was typed.
    command: str
    #: The orders, each on the line where it was typed.
    text: str = ""
    #: What was taken for a greeting or a signature.
    skipped: tuple[str, ...] = ()
    language: str = "en"
    #: Orders, or their like, that are not run: in a signature, a quotation or an old attachment.
    misplaced: tuple[str, ...] = ()
    #: A plain-reply seat's empty draft, for the save that the mail answers; None if the folder lacks that.
    draft: Draft | None = None
    #: Of a `join`: what follows the word `bid`, if it has one.
    bid: str | None = None

    @classmethod
    def of(
        cls,
        mail: Incoming,
        book: Rulebook | None = None,
        seat: str = "",
        empty: Draft | None = None,
        sent: Callable[[], SentReport] = SentReport,
    ) -> "Request":
        """`empty` is the seat's draft, for loose sentences. `sent` is called only where it is needed."""
        likeness = cache(
            partial(_likeness, book, seat, cache(lambda: loose_reader(empty) if empty else None))
        )
        passages, attached = _with_attachment(mail, likeness, sent)
        request = cls._typed(mail, book, *without_courtesies(passages, likeness))
        if empty is None:
            return request
        elsewhere = [*mail.typed.signature, *_typed_into(mail.typed.doubtful, sent)]
        examined = elsewhere[: _MOST_EXAMINED // 2] + elsewhere[_MOST_EXAMINED // 2 :][-_MOST_EXAMINED // 2 :]
        misplaced = [line for line in examined if likeness(line) >= Likeness.NEAR]
        return replace(request, misplaced=tuple(dict.fromkeys(misplaced + attached)), draft=empty)

    @classmethod
    def _typed(cls, mail: Incoming, book: Rulebook | None, lines: list[str], skipped: list[str]) -> "Request":
        filled = [index for index, line in enumerate(lines) if _is_filled(line)]
        # Before the game there is nothing else that a remark could be mistaken for.
        joins = [
            index for index in filled if book is None and _COMMANDS.get(_first_word(lines[index])) == "join"
        ]
        words = words_of(lines[(joins or filled)[0]] if filled else mail.subject)
        words = words[1:] if words == ("i", "resign") else words
        command = _COMMANDS.get(words[0], "") if words else ""
        if book is None and not command and (language := language_of_acceptance("\n".join(lines))):
            return cls("join", language=language, bid=bid_within("\n".join([*lines, *skipped])))
        if command == "check" and filled:
            lines[filled[0]] = re.sub(r"^\W*\w+[\s:,.]*", "", lines[filled[0]])
        elif command == "join" and (book is None or set(words[1:]) <= _LANGUAGE_NAMES or "bid" in words):
            codes = [code for code, names in said.LANGUAGES.items() if set(names) & set(words)]
            language = codes[0] if codes else "pl" if words[0] == "dolacz" else "en"
            return cls(command, language=language, bid=bid_within("\n".join([*lines, *skipped])))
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


def _likeness(
    book: Rulebook | None, seat: str, loose: Callable[[], "Interpreter | None"], typed: str
) -> Likeness:
    words = words_of(typed)
    if (command := _COMMANDS.get(_first_word(typed))) and len(words) <= _SHORT_LINE:
        is_alone = command == "check" or set(words[1:]) <= {"please", *_LANGUAGE_NAMES}
        return Likeness.ORDER if is_alone else Likeness.NEAR
    if book is None:
        return Likeness.NONE
    if _is_exact(book, seat, typed) or gives_one(typed):
        return Likeness.ORDER
    if speaks_of_one(typed):
        return Likeness.NEAR
    reader = loose()
    if reader and reader.gives_orders(typed):
        return Likeness.ORDER
    is_naming = reader is not None and reader.has_a_name(typed)
    # A footer's wrapped line may begin with a verb: "discard this message and notify the sender".
    is_prose = reader is not None and len(typed.split()) > _SHORT_LINE and not is_naming
    if not is_prose and (_is_mistyped(book, seat, typed) or (reader and reader.looks_like_an_order(typed))):
        return Likeness.NEAR
    return Likeness.NAMING if is_naming else Likeness.NONE


def _is_exact(book: Rulebook, seat: str, typed: str) -> bool:
    with suppress(BadOrder, Refusal):
        return any(said.understand(book, seat, line.text) is not None for line in split_lines(typed)[:1])
    return False


def _is_mistyped(book: Rulebook, seat: str, typed: str) -> bool:
    """Say whether a line begins nearly with a verb, and is not written as a name or a sentence would be."""
    first, *rest = words_of(typed.partition("#")[0]) or ("",)
    verbs = get_close_matches(first, (*book.vocabulary.verbs, *said.VERBS), cutoff=0.75)
    if not typed.lstrip("-*• ")[:1].isupper():
        return bool(verbs)
    is_terse = first in verbs and len(rest) < _SHORT_LINE and not typed.istitle()
    is_mended = any(_is_exact(book, seat, " ".join((verb, *typed.split()[1:]))) for verb in verbs)
    return is_terse or (bool(rest) and is_mended)


def _with_attachment(
    mail: Incoming, likeness: Callable[[str], Likeness], sent: Callable[[], SentReport]
) -> tuple[list[list[str]], list[str]]:
    """Return the passages to read, and the attached ones that are left out.

    Beside typed orders, an attachment may be an old one that the mail program has attached again.
    """
    passages, left_out = [with_messages_joined(lines, likeness) for lines in mail.typed.passages], list[str]()
    for attached in mail.attached.values():
        filled = [line for line in attached if _is_filled(line)]
        if filled == [line for line in sent().form if _is_filled(line)]:
            continue
        typed = (line for lines in passages for line in lines if line and not SAY.match(line))
        if any(likeness(line) >= Likeness.NEAR for line in typed):
            left_out += filled
        elif filled:
            # Its lines come first, so that a fault names the line that it has in the file.
            passages.insert(0, attached)
    return passages, left_out


def _is_filled(line: str) -> bool:
    return bool(words_of(line.partition("#")[0]) or CITED_CARD.match(line))


def _typed_into(doubtful: list[Doubtful], sent: Callable[[], SentReport]) -> list[str]:
    """List the lines of a quotation that do not stand so in the mail that it quotes."""

    def letters(*lines: str) -> str:
        return "".join(filter(str.isalnum, "".join(lines))).casefold()

    originals = list(map(letters, sent().texts)) if doubtful else []

    def is_quoted(first: str, second: str) -> bool:
        # By itself, a typed order may well stand somewhere in the mail, as one of its choices.
        return bool(letters(first) and letters(second)) and any(
            letters(first, second) in original for original in originals
        )

    foreign, last_quoted = [], ""
    for line in (line for line in doubtful if letters(line.text)):
        pairs = ((line.above, line.text), (last_quoted, line.text), (line.text, line.below))
        if any(is_quoted(*pair) for pair in pairs):
            last_quoted = line.text
        else:
            foreign.append(line.text)
    return foreign
