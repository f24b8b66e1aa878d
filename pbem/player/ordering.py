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
from pbem.orders.checking import review
from pbem.orders.consents import Away, Consent
from pbem.orders.draft import Draft
from pbem.orders.filing import Fault
from pbem.orders.lines import MAX_BYTES, Line, as_text, split_lines
from pbem.orders.statements import Orders as Understood
from pbem.orders.statements import Say, understand
from pbem.orders.stored import order_of
from pbem.orders.typed import Talk, TypedReview
from pbem.player.seat import PlayerSeat
from pbem.saves import files
from pbem.saves.pace import present
from pbem.saves.reading import read_bytes
from pbem.saves.settling import check_consents
from pbem.saves.submission import Orders, Submission, check_size, next_counter, stamped

Kind = Literal["card", "orders"]
#: At the start of a line, because a message may speak of armour.
_SEALED = re.compile(r"^[^\w\n]{0,40}-BEGIN PBEM ", re.MULTILINE)


def read_orders(player_seat: PlayerSeat, paths: list[Path]) -> list[Line]:
    return [line for path in paths for line in split_lines(*_typed(path), as_typed=True)]


def _typed(path: Path) -> tuple[str, str]:
    """Return the text of an order file, and what to call the file in a message."""
    typed = as_text(read_bytes(path, MAX_BYTES))
    source = "stdin" if str(path) == "-" else str(path)
    if _SEALED.search(typed):
        raise Refusal(
            text("this file is already sealed"), hint=text("give the orders that you typed"), where=source
        )
    return typed, source


def read_draft(player_seat: PlayerSeat, path: Path | None) -> Draft:
    """Return the draft in this file; with no file, an empty one."""
    player_seat.save.check_same_rules()
    return player_seat.dossier.draft(*_typed(path)) if path else player_seat.dossier.draft()


def _statements(player_seat: PlayerSeat, lines: list[Line]) -> list[Any]:
    understood = []
    for line in lines:
        with suppress(BadOrder):
            understood.append(understand(player_seat.save.book, player_seat.seat, line.text))
    return understood


def is_only_talk(player_seat: PlayerSeat, lines: list[Line]) -> bool:
    """Say whether exact lines are all messages and consents, and so replace no earlier file."""
    talk = [one for one in _statements(player_seat, lines) if isinstance(one, Say | Consent | Away)]
    return 0 < len(talk) == len(lines)


def card_line(player_seat: PlayerSeat, card: str, lines: list[Line]) -> Line:
    others = [
        order
        for said in _statements(player_seat, lines)
        if isinstance(said, Understood)
        for order in said.orders
    ]
    one_line = " ".join(card.split())
    return split_lines(
        player_seat.save.book.vocabulary.face_down(player_seat.dossier.view, one_line, others), "--card"
    )[0]


def check(player_seat: PlayerSeat, lines: list[Line]) -> TypedReview:
    """Review orders as they were typed. The review's `lines` are the ones to seal."""
    player_seat.save.check_same_rules()
    found = player_seat.dossier.draft().review_of(lines)
    check_consents(found, player_seat.save, present())
    # Read as the referee will read them.
    split_lines(_text(found.lines))
    if not found.errors:
        check_size(stamped(_text(found.lines)))
    return found


def check_files(player_seat: PlayerSeat, parts: dict[Kind, list[Line]]) -> TypedReview:
    """Check files as the referee does: each by itself, and then the order file on top of the card file."""
    if "card" not in parts:
        return check(player_seat, parts["orders"])
    player_seat.save.check_same_rules()
    known = player_seat.dossier
    against = partial(review, known.book, player_seat.seat, known.view, question=known.question)
    card = against(known.stored, lines=parts["card"], card_only=True)
    if "orders" not in parts:
        return TypedReview(**vars(card))
    alone, stored = check(player_seat, parts["orders"]), card.filing.added_to(known.stored)
    if card.errors or alone.errors:
        return TypedReview(alone.filing, card.errors + alone.errors, parts=alone.parts)
    both = TypedReview(**vars(against(stored, lines=alone.lines)), parts=alone.parts)
    both.warnings += [fault for fault in alone.warnings if isinstance(fault.error, Talk)]
    (chosen,) = card.filing.ahead
    kept = [ahead for ahead in both.filing.added_to(stored).ahead if ahead.stage == chosen.stage]
    if order_of(known.book, player_seat.seat, chosen) not in [
        order_of(known.book, player_seat.seat, ahead) for ahead in kept
    ]:
        why = text("your orders cancel this card, or name another for the same turn")
        both.errors.append(
            Fault(parts["card"][0], AmbiguousOrder(why, hint=text("name the card in one place only")))
        )
    told = [effect for _, effects in both.effects for effect in effects]
    both.effects += [(title, effects) for title, effects in card.effects if effects[0] not in told]
    return both


def _text(lines: list[Line]) -> str:
    """Join the lines to seal. Comments are left out, but each order keeps its line number where it can."""
    sealed: list[str] = []
    for line in lines:
        sealed += [""] * (min(line.number, 2000) - len(sealed) - 1) + [line.text]
    return "\n".join(sealed)


def seal(player_seat: PlayerSeat, parts: dict[Kind, list[Line]], out: Path | None) -> list[tuple[Path, str]]:
    """Seal the files, and return the name and the text of each. With no `out`, they are not written."""
    if player_seat.overtaken:
        raise Refusal(
            text("{why}: its decision has closed", why=player_seat.overtaken),
            hint=text(
                "write your orders for the newest save; "
                "if the referee has lost it for good, first run: pbem show SAVE --accept-fork"
            ),
        )
    save, sealed = player_seat.save, []
    account, earlier = player_seat.packet.account, player_seat.memory.sealed(player_seat.seat)
    first = next_counter([account.counter, *(file.counter for file in earlier)])
    # Only files for the same decision are told apart by their stamps, so a wrong clock is soon forgotten.
    stamps = [file.stamp for file in earlier if file.number >= save.open_since]
    stamps += [account.latest[1]] if account.latest and account.latest[0] >= save.open_since else []
    for counter, (kind, lines) in enumerate(parts.items(), start=first):
        orders = Orders(
            save.terms.id,
            player_seat.seat,
            save.number,
            save.hash,
            counter,
            kind,
            secrets.token_hex(32),
            stamped(_text(lines), max(stamps, default=0)),
        )
        stamps.append(orders.stamp)
        submission = Submission.signed(player_seat.identity, orders)
        preface = f"Sealed by {player_seat.seat} for save {save.number}, for 'pbem resolve'.\n\n"
        name = f"{files.slug(save.terms.name)}-{save.number:04}-{player_seat.seat}-{kind}.pbem"
        sealed.append(
            (submission, (out or Path()) / name, preface + submission.sealed(save.terms).armoured())
        )
    for submission, path, content in sealed:
        if out:
            files.write(path, content)
        player_seat.memory.note_sealed(submission, is_only_talk(player_seat, parts[submission.orders.kind]))
    return [(path, content) for _, path, content in sealed]


def bot_orders(player_seat: PlayerSeat, seed: int | None = None, manner: Manner = "plans") -> list[str]:
    """Return the lines that the bot would give; none, unless the game waits for this seat."""
    player_seat.save.check_same_rules()
    known = player_seat.dossier
    if known.question is None:
        return []
    dice_seed = (
        secrets.token_bytes(16) if seed is None else f"{seed} {known.number} {player_seat.seat}".encode()
    )
    return known.title.bot()(known.book, known.view, known.stored, SeededDice(dice_seed), manner)
