"""`check`, `seal` and `bot`: a player's orders, from the file that they wrote to the file that they send."""

import re
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pbem.engine.dice import SeededDice
from pbem.engine.errors import AmbiguousOrder, BadOrder, Refusal
from pbem.engine.text import text
from pbem.games.title import Manner
from pbem.orders.brief import order_of
from pbem.orders.filing import Fault
from pbem.orders.lines import MAX_BYTES, Line, readings, split_lines
from pbem.orders.rehearsal import Review, review
from pbem.orders.statements import Orders as Understood
from pbem.orders.statements import understand
from pbem.player.chair import Chair
from pbem.saves import files
from pbem.saves.reading import read_bytes
from pbem.saves.submission import Orders, Submission, check_size, next_counter, stamped

Kind = Literal["card", "orders"]
#: At the start of a line, because a message may speak of armour.
_SEALED = re.compile(rb"^[^\w\n]{0,40}-BEGIN PBEM ", re.MULTILINE)


def read_orders(chair: Chair, paths: list[Path]) -> list[Line]:
    lines: list[Line] = []
    for path in paths:
        data, source = read_bytes(path, MAX_BYTES), "stdin" if str(path) == "-" else str(path)
        if _SEALED.search(data):
            raise Refusal("this file is already sealed", hint="give the orders that you typed", where=source)
        candidates = [split_lines(reading, source) for reading in readings(data)]
        # Of several code pages, the right one is that in which the names come out right.
        lines += (
            max(candidates, key=lambda lines: len(_statements(chair, lines)))
            if candidates[1:]
            else candidates[0]
        )
    return lines


def _statements(chair: Chair, lines: list[Line]) -> list[Any]:
    understood = []
    for line in lines:
        with suppress(BadOrder):
            understood.append(understand(chair.save.book, chair.seat, line.text))
    return understood


def card_line(chair: Chair, card: str, lines: list[Line]) -> Line:
    others = [
        order for said in _statements(chair, lines) if isinstance(said, Understood) for order in said.orders
    ]
    one_line = " ".join(card.split())
    return split_lines(chair.save.book.vocabulary.face_down(chair.dossier.view, one_line, others), "--card")[
        0
    ]


def check(chair: Chair, lines: list[Line]) -> Review:
    chair.save.check_same_rules()
    known = chair.dossier
    # Read as the referee will read them.
    split_lines(_text(lines))
    found = review(known.book, chair.seat, known.view, known.brief, known.question, lines)
    if not found.errors:
        check_size(stamped(_text(lines)))
    return found


def check_files(chair: Chair, parts: dict[Kind, list[Line]]) -> Review:
    """As the referee takes them: each by itself, and then the order file on top of the card file."""
    if "card" not in parts:
        return check(chair, parts["orders"])
    chair.save.check_same_rules()
    known = chair.dossier
    against = partial(review, known.book, chair.seat, known.view, question=known.question)
    card = against(known.brief, lines=parts["card"], card_only=True)
    if "orders" not in parts:
        return card
    alone, brief = check(chair, parts["orders"]), card.filing.added_to(known.brief)
    if card.errors or alone.errors:
        return Review(alone.filing, card.errors + alone.errors)
    both = against(brief, lines=parts["orders"])
    (chosen,) = card.filing.ahead
    kept = [ahead for ahead in both.filing.added_to(brief).ahead if ahead.stage == chosen.stage]
    if order_of(known.book, chair.seat, chosen) not in [
        order_of(known.book, chair.seat, ahead) for ahead in kept
    ]:
        why = text("your orders cancel this card, or name another for the same turn")
        both.errors.append(
            Fault(parts["card"][0], AmbiguousOrder(why, hint=text("name the card in one place only")))
        )
    told = [effect for _, effects in both.effects for effect in effects]
    both.effects += [(title, effects) for title, effects in card.effects if effects[0] not in told]
    return both


def _text(lines: list[Line]) -> str:
    """Comments stay at home, but each order keeps its line number where it can."""
    sealed: list[str] = []
    for line in lines:
        sealed += [""] * (min(line.number, 2000) - len(sealed) - 1) + [line.text]
    return "\n".join(sealed)


def seal(chair: Chair, parts: dict[Kind, list[Line]], out: Path | None) -> list[tuple[Path, str]]:
    """Returns the name and the text of each file; with no `out`, they are not written."""
    if chair.overtaken:
        raise Refusal(
            f"{chair.overtaken}: its decision has closed",
            hint="write your orders for the newest save; "
            "if the referee has lost it for good, first run: pbem show SAVE --accept-fork",
        )
    save, sealed = chair.save, []
    account, earlier = chair.packet.account, chair.memory.sealed(chair.seat)
    first = next_counter([account.counter, *(file.counter for file in earlier)])
    # Only files for the same decision are told apart by their stamps, so a wrong clock is soon forgotten.
    stamps = [file.stamp for file in earlier if file.number >= save.open_since]
    stamps += [account.latest[1]] if account.latest and account.latest[0] >= save.open_since else []
    for counter, (kind, lines) in enumerate(parts.items(), start=first):
        orders = Orders(
            save.terms.id,
            chair.seat,
            save.number,
            save.hash,
            counter,
            kind,
            secrets.token_hex(32),
            stamped(_text(lines), max(stamps, default=0)),
        )
        stamps.append(orders.stamp)
        submission = Submission.signed(chair.identity, orders)
        preface = f"Sealed by {chair.seat} for save {save.number}, for 'pbem resolve'.\n\n"
        name = f"{files.slug(save.terms.name)}-{save.number:04}-{chair.seat}-{kind}.pbem"
        sealed.append(
            (submission, (out or Path()) / name, preface + submission.sealed(save.terms).armoured())
        )
    for submission, path, content in sealed:
        if out:
            files.write(path, content)
        chair.memory.note_sealed(submission)
    return [(path, content) for _, path, content in sealed]


def bot_orders(chair: Chair, seed: int | None = None, manner: Manner = "plans") -> list[str]:
    """Nothing, unless the game waits for this seat."""
    chair.save.check_same_rules()
    known = chair.dossier
    if known.question is None:
        return []
    whim = secrets.token_bytes(16) if seed is None else f"{seed} {known.number} {chair.seat}".encode()
    return known.title.bot()(known.book, known.view, known.brief, SeededDice(whim), manner)
