"""`audit`: take every step of a revealed game again, from its folder alone."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import OwnFault, refusing_on_fault, tolerated
from pbem.orders.agreements import CONSENT
from pbem.referee.authorship import check_authorship
from pbem.referee.comparing import Unverifiable
from pbem.referee.judging import Opened
from pbem.referee.replaying import Replay
from pbem.referee.revealing import revealed_keys
from pbem.referee.stepping import SaveStep
from pbem.saves.folder import Folder, read_save
from pbem.saves.reading import about
from pbem.saves.save import Save, components_hash
from pbem.saves.terms import RefereeKeys
from pbem.saves.versions import is_later

if TYPE_CHECKING:
    from concurrent.futures import Executor

_FAILED = "the audit has FAILED: the referee signed a save that the orders and the dice do not give"
#: Fewer saves than this do not pay for starting another process.
_SAVES_PER_WORKER = 20
Watch = Callable[[Opened, SaveStep | None], None]


@dataclass(frozen=True)
class Unverified:
    """A step that this pbem could not check. That is no charge against the referee."""

    number: int
    #: The version of pbem that made it, and so can check it.
    pbem: str
    why: str

    def __str__(self) -> str:
        return f"Save {self.number} is not verified: {self.why}."


@dataclass
class Audit:
    """What an audit found, unless it failed: that is raised. It has passed if nothing is `unverified`."""

    last: Save
    hashes: list[str] = field(default_factory=list)
    #: The id of every file that was used.
    files: set[str] = field(default_factory=set)
    actions: int = 0
    draws: int = 0
    unverified: list[Unverified] = field(default_factory=list)
    #: Each ruling as the public was told it, by the number of its save.
    rulings: dict[int, dict[str, Any]] = field(default_factory=dict)
    #: Each offer, answer and absence as the public was told it, with the number of its save.
    consents: list[tuple[int, dict[str, Any]]] = field(default_factory=list)
    #: For each ruling that the players agreed: those of them for whom the referee seals.
    sealed_by_referee: dict[int, list[str]] = field(default_factory=dict)
    #: The id of every file of which only the messages and consents were taken.
    talk_files: set[str] = field(default_factory=set)

    @property
    def differences(self) -> list[str]:
        return list(map(str, self.unverified))

    def extend(self, later: "Audit") -> None:
        self.hashes += later.hashes
        self.files |= later.files
        self.actions, self.draws = self.actions + later.actions, later.draws
        self.unverified += later.unverified
        self.rulings |= later.rulings
        self.consents += later.consents
        self.sealed_by_referee |= later.sealed_by_referee
        self.talk_files |= later.talk_files


def audit(folder: Folder, watch: Watch | None = None, cores: int = 1) -> Audit:
    """Replay every save of a revealed game.

    `watch` is shown each save, with its step if that replays. Without it, cores can share the work.
    """
    folder.terms()
    last = read_save(folder.path)
    keys = revealed_keys(folder, last)
    total = last.number + 1
    workers = 1 if watch else max(1, min(cores, total // _SAVES_PER_WORKER))
    first, *others = (range(total * n // workers, total * (n + 1) // workers) for n in range(workers))
    # Each step is checked against the signed save before it, so none need wait for another.
    with _workers(len(others)) as pool:
        # Each worker gets a Folder that has read nothing, so that no rulebook is sent to it.
        unread = Folder(folder.path, folder.saves)
        running = (
            [pool.submit(_audit_saves, unread, last, keys, numbers) for numbers in others] if pool else []
        )
        found = _audit_saves(folder, last, keys, first if pool else range(total), watch)
        for part in running:
            found.extend(part.result())
    if last.contents.result is None:
        raise Refusal("the game was revealed before it was over", hint=_FAILED, where=str(folder.path))
    return found


def _workers(count: int) -> "AbstractContextManager[Executor | None]":
    """Start worker processes; None where none is wanted, or the system has no semaphores for them."""
    with tolerated("share the audit between cores", OSError, NotImplementedError):
        if count:
            from concurrent.futures import ProcessPoolExecutor

            return ProcessPoolExecutor(count)
    return nullcontext()


def _audit_saves(
    folder: Folder, last: Save, keys: RefereeKeys, numbers: range, watch: Watch | None = None
) -> Audit:
    @lru_cache(maxsize=4)
    def earlier(number: int) -> Opened:
        try:
            return Opened.of(folder.read(number), keys)
        except Refusal as refusal:
            raise Unverifiable(f"the record of save {number} cannot be read") from refusal

    found, before = Audit(last), None
    for save in folder.chain(numbers):
        opened = step = None
        try:
            with about(str(folder.save_file(save.number))), refusing_on_fault("replaying a step"):
                opened = Opened.of(save, keys)
                if save.number and before is None:
                    before = earlier(save.number - 1)
                step = _checked(before, opened, earlier)
        except Refusal as refusal:
            if not (why := _why_unverifiable(save, refusal)):
                raise Refusal(refusal.why, hint=_FAILED, where=refusal.where) from refusal
            found.unverified.append(Unverified(save.number, save.contents.pbem, why))
        found.hashes.append(save.hash)
        if ruling := save.contents.ruling:
            found.rulings[save.number] = save.ruling_told
            if ruling.agreed:
                keyless = [name for name, seat in save.contents.seats.items() if seat.plain]
                found.sealed_by_referee[save.number] = list(map(save.who, keyless))
        found.consents += [(save.number, news.args) for news in save.contents.log if news.kind == CONSENT]
        if before := opened:
            found.files |= {file.id for file in before.record.files}
            found.talk_files |= {file.id for file in before.record.talk_files}
            found.actions += len(before.record.actions)
            found.draws = before.record.drawn
            if watch:
                watch(before, step)
    return found


def _checked(before: Opened | None, opened: Opened, earlier: Callable[[int], Opened]) -> SaveStep:
    """Take a step again. A difference that other rules or components may have made is Unverifiable."""
    contents = opened.save.contents
    try:
        game = opened.save.book.game
        opened.save.check_rules_known()
    except Refusal as refusal:
        raise Unverifiable(refusal.why) from refusal
    check_authorship(before, opened)
    try:
        return Replay(before, opened, earlier).check()
    except Refusal as difference:
        if contents.rules < game.revision:
            raise Unverifiable(
                f"it was made under rules revision {contents.rules} (pbem {contents.pbem}), and plays "
                f"differently under revision {game.revision} (pbem {__version__}): {difference}"
            ) from difference
        if contents.components != components_hash(game):
            why = f"it was made with other components than this pbem's, and {difference}"
            raise Unverifiable(why) from difference
        raise


def _why_unverifiable(save: Save, refusal: Refusal) -> str:
    """Say why a step that did not replay may yet be honest. Empty if only the referee can be its cause."""
    if isinstance(refusal, OwnFault):
        return f"{refusal}, and not the referee's"
    if isinstance(refusal, Unverifiable):
        return str(refusal)
    if is_later(version := save.contents.pbem):
        return (
            f"it says that it was made by pbem {version}, later than this pbem {__version__}, and {refusal}"
        )
    return ""
