"""`rule`: the referee's own decisions, each made as a save."""

import secrets
from datetime import datetime
from pathlib import Path

import msgspec

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.text import printable
from pbem.games.dossier import Dossier
from pbem.orders.checking import Review
from pbem.orders.lines import Line
from pbem.referee import succession
from pbem.referee.applying_rulings import apply_ruling, for_missed_deadline
from pbem.referee.judging import Accepted, Opened
from pbem.referee.opening import person
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.referee.run import Resolution, ResolveRun, referee_of
from pbem.referee.stepping import SaveStep
from pbem.saves.addresses import Successor
from pbem.saves.folder import Folder
from pbem.saves.ruling import MAX_REASON, Ruling
from pbem.saves.save import Save
from pbem.saves.terms import Player, Seat
from pbem.sealing.armour import without_markers
from pbem.sealing.identity import Identity


class DictationRefused(Refusal):
    def __init__(self, review: Review) -> None:
        super().__init__("these orders do not answer the open decision", hint="mend them, and rule again")
        self.review = review


def reason(typed: str) -> str:
    words = " ".join(printable(typed).split())
    if len(words) > MAX_REASON:
        raise Refusal(f"the reason is longer than {MAX_REASON} characters", hint="shorten it")
    return without_markers(words)


def rule(
    identity: Identity | None,
    path: Path,
    ruling: Ruling,
    layout: Layout | None = None,
    orders: list[Line] | None = None,
    now: datetime | None = None,
) -> Resolution:
    """Make a ruling, as a new save.

    `orders` are those of a dictated move. A take-back that names no save goes back by one, not
    counting the saves that only record consents.
    """

    def ruling_step(run: ResolveRun, files: list[Accepted]) -> SaveStep | Save:
        before, whole = _save_to_rule_on(run), ruling
        if made := run.already_made(ruling):
            return made
        if ruling.kind == "take-back" and ruling.to is None:
            newest = before.save
            while newest.has_only_consents:
                newest = run.earlier(newest.number - 1).save
            whole = msgspec.structs.replace(ruling, to=max(newest.number - 1, 0))
        step = apply_ruling(whole, before, files, run.earlier)
        if ruling.dictated:
            _dictate(step, ruling.seats[0], orders or [])
        return step

    return resolve(identity, path, [], layout, ruling_step=ruling_step, now=now)


def enforce_deadline(
    identity: Identity | None, path: Path, layout: Layout | None = None, now: datetime | None = None
) -> Resolution:
    """Resolve, and rule on a deadline that has passed. A seat that is changing hands is spared."""

    def ruling_step(run: ResolveRun, files: list[Accepted]) -> SaveStep | None:
        if run.newest is None:
            return None
        ruling = for_missed_deadline(run.newest, files, run.now)
        if ruling is None or run.addresses.successors.keys() & set(
            SaveStep.after(run.newest, files).unanswered()
        ):
            return None
        return apply_ruling(ruling, run.newest, files, run.earlier)

    return resolve(identity, path, [], layout, ruling_step=ruling_step, now=now)


def replace(
    identity: Identity | None,
    path: Path,
    seat: str,
    who: str | None,
    plain: bool = False,
    why: str = "",
    layout: Layout | None = None,
    now: datetime | None = None,
) -> Resolution:
    """Give a seat to another player, or to the bot.

    A successor with a key is only invited: the ruling is made when their answer is resolved.
    """
    referee, terms = referee_of(Folder.at(path), identity)

    def ruling_step(run: ResolveRun, files: list[Accepted]) -> SaveStep | Save | None:
        before, addresses, ruling = _save_to_rule_on(run), run.addresses, Ruling("replace", [seat], why)
        holder = before.save.players.get(seat, Player(seat))
        player, address = (
            person(who, plain) if who else (Player(holder.name, plain=plain), addresses.seats.get(seat, ""))
        )
        if (player.bot or plain) and player == holder and (made := run.already_made(ruling)):
            return made
        apply_ruling(ruling, before, files, run.earlier, (Player("bot", bot=True), None))  # Only checks.
        if plain and not address:
            raise Refusal("a plain-reply seat needs an address", hint="give it like 'Cy <cy@example.org>'")
        count = succession.handovers_of(before.save, seat)
        addresses.successors[seat] = Successor(player, address, why, secrets.token_hex(16), count)
        addresses.write(run.folder)
        if player.bot:
            return apply_ruling(ruling, before, files, run.earlier, (player, None))
        if not plain:
            succession.invite(referee, run.folder, terms, seat, addresses.successors[seat])
            return None
        language = before.record.accounts[seat].stored.language
        key = succession.plain_reply_key(referee, terms, seat, count + 1)
        taken = Seat.taken_by(key, terms, seat, language, plain=True)
        return apply_ruling(ruling, before, files, run.earlier, (player, taken))

    return resolve(referee, path, [], layout, ruling_step=ruling_step, now=now)


def withdraw(identity: Identity | None, path: Path, seat: str) -> None:
    """Cancel an unanswered invitation to take over a seat."""
    folder = Folder.at(path)
    referee_of(folder, identity)
    with folder.locked():
        addresses = succession.current_addresses(folder, folder.newest())
        if addresses.successors.pop(seat, None) is None:
            raise Refusal(
                f"nobody is invited to take over '{seat}'", hint="nothing need be done", where=str(path)
            )
        addresses.write(folder)


def _save_to_rule_on(run: ResolveRun) -> Opened:
    where = str(run.folder.path)
    if run.newest is None:
        raise Refusal("this game has not begun", hint="open a new one instead", where=where)
    if run.folder.reveal_file.exists():
        why = "this game has been revealed, and its dice are known"
        raise Refusal(why, hint="open a new one instead", where=where)
    return run.newest


def _dictate(step: SaveStep, seat: str, orders: list[Line]) -> None:
    if step.terms.blind:
        raise Refusal(
            "in a blind game the referee cannot see a seat's position, so cannot write its orders",
            hint="leave out the file, and the bot moves",
        )
    review = Dossier.of(games.find(step.terms.game), step.session, seat).draft().review_of(orders)
    step.check_unsigned(review)
    if review.errors or not review.answers:
        raise DictationRefused(review)
    step.dictated[seat] = "\n".join(line.text for line in review.lines)
