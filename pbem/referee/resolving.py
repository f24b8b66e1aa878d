"""`resolve`: take what has arrived, play on until someone must decide, write the save and the reports."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import OwnFault, refusing_on_fault
from pbem.referee import backups, inbox
from pbem.referee.applying_rulings import apply_ruling
from pbem.referee.inbox import Arrival
from pbem.referee.intake import Intake
from pbem.referee.judging import Accepted, Opened
from pbem.referee.publishing import Layout, has_reports, publish
from pbem.referee.run import Resolution, ResolveRun, referee_of
from pbem.referee.stepping import SaveStep, house_bot, random_bot
from pbem.saves.files import explained
from pbem.saves.folder import Folder
from pbem.saves.pace import present
from pbem.saves.reading import Parcel, about
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save
from pbem.sealing.identity import Identity

#: Given the files that count, the step of a ruling; or None to go on as usual.
RulingStep = Callable[[ResolveRun, list[Accepted]], SaveStep | None]
_WAY_OUT = (
    "nothing has changed; a player can seal other orders, "
    "or you can go back a save with: pbem rule DIR take-back"
)


def resolve(
    identity: Identity | None,
    path: Path,
    named: list[Path],
    layout: Layout | None = None,
    *,
    posted: Sequence[Arrival] = (),
    ruling_step: RulingStep | None = None,
    now: datetime | None = None,
) -> Resolution:
    """`posted` is what has been taken out of mails already."""
    folder = Folder.at(path)
    referee, terms = referee_of(folder, identity)
    with folder.locked():
        layout, now = layout or Layout(), now or present()
        first = ResolveRun(referee, folder, terms, layout, now)
        outcome = last = _resolve_once(first, named, posted, ruling_step)
        while last.ruled:
            # The files that waited through a ruling may be all that the game now needs.
            last = _resolve_once(ResolveRun(referee, folder, terms, layout, now), [], (), None)
            outcome.save, outcome.waiting_for = last.save, last.waiting_for
            outcome.refusals += last.refusals
        if _report(first):
            folder.finish()
        return outcome


def _resolve_once(
    run: ResolveRun, named: list[Path], posted: Sequence[Arrival], ruling_step: RulingStep | None
) -> Resolution:
    folder, outcome, intake = run.folder, run.outcome, Intake(run)
    arrivals = inbox.collect(folder, named, run.terms.id, posted)
    for arrival in arrivals:
        for parcel in arrival.parcels:
            intake.take(arrival, parcel)
    files = intake.counting()
    outcome.refusals += [refusal for arrival in arrivals for refusal in arrival.refusals]
    step, pending = _next_step(run, intake, files, ruling_step)
    held = None
    # Held before the commit, so that a ruling which leaves them unused cannot lose them.
    with _never_blocking(step, outcome):
        held = [inbox.hold(folder, parcel, seat) for seat, parcel in pending]
    if step:
        _commit(run, step)
    found = run.newest.save if run.newest else None
    outcome.notes += backups.lost_saves(folder, found, superseded=step is not None)
    if held is not None:
        outcome.notes += inbox.clear(folder, arrivals, held)
        with _never_blocking(step, outcome):
            folder.note_waiting((outcome.save or run.terms).hash, held, outcome.waiting_for)
    return outcome


@contextmanager
def _never_blocking(step: SaveStep | None, outcome: Resolution) -> Iterator[None]:
    """Turn trouble with the inbox into a warning, if there is a save that it would stand in the way of."""
    try:
        yield
    except OSError as error:
        if step is None:
            raise
        outcome.notes.append(f"warning: {error.filename}: {explained(error)}")


def _next_step(
    run: ResolveRun, intake: Intake, files: list[Accepted], ruling_step: RulingStep | None
) -> tuple[SaveStep | None, list[tuple[str, Parcel]]]:
    """The step, if it can be taken; and the files that must wait, each with its seat."""
    terms, outcome, newest = run.terms, run.outcome, run.newest
    pending = [(seat, parcel) for seat, (_, parcel) in intake.joined.items()]
    outcome.waiting_for = newest.save.contents.waiting_for if newest else []
    with refusing_on_fault("this ruling", _WAY_OUT):
        ruled = ruling_step(run, files) if ruling_step else None
    if newest is None:
        outcome.waiting_for = [seat for seat in terms.humans if seat not in intake.joined]
        if outcome.waiting_for:
            return None, pending
        seats = {seat: intake.joined[seat][0] for seat in terms.humans}
        with refusing_on_fault("setting up the game"):
            return SaveStep.first(terms, seats, run.keys), []
    pending += [(file.submission.orders.seat, intake.accepted[file.submission.id][1]) for file in files]
    if ruled := ruled or _succession(run, newest, intake):
        return ruled, pending
    with refusing_on_fault("the orders that have come", _WAY_OUT):
        step = SaveStep.after(newest, files)
        outcome.waiting_for = step.unanswered()
    return (step, []) if files and not outcome.waiting_for else (None, pending)


def _succession(run: ResolveRun, newest: Opened, intake: Intake) -> SaveStep | None:
    for seat, (taken, _) in intake.joined.items():
        successor = run.addresses.successors[seat]
        ruling = Ruling("replace", [seat], successor.reason)
        return apply_ruling(ruling, newest, [], run.earlier, (successor.player, taken))
    return None


def _commit(run: ResolveRun, step: SaveStep) -> None:
    outcome, step.now = run.outcome, run.now
    with refusing_on_fault("the next step of the game", _WAY_OUT):
        step.take(house_bot(run.referee, step), random_bot(run.referee, step))
        save = step.save(run.referee)
    _check_readable(save, run)
    run.folder.commit(save)
    outcome.save, outcome.advanced, outcome.waiting_for = save, True, save.contents.waiting_for
    outcome.ruled = save if step.ruling else outcome.ruled
    if run.newest and (old := run.newest.save.contents).rules != save.contents.rules:
        outcome.notes.append(
            f"The rules have been corrected: save {save.number} follows revision {save.contents.rules} "
            f"(pbem {__version__}), and the one before revision {old.rules} (pbem {old.pbem}). "
            "Ask the players to upgrade."
        )


def _check_readable(save: Save, run: ResolveRun) -> None:
    """Read a save as every later command will. The limits on orders should keep this from ever failing."""
    try:
        with about(str(run.folder.path)):
            Opened.of(Save.parse(save.to_yaml().encode()), run.keys).session()
    except Refusal as refusal:
        why = f"save {save.number} was not written, because pbem could not have read it back: {refusal}"
        raise OwnFault(why, hint=_WAY_OUT, where=refusal.where) from refusal


def _report(run: ResolveRun) -> bool:
    """Write what reports are missing, from the save that this run found to the newest.

    Returns False if the disk would not take them: the saves stand, and the next run tries again.
    """
    folder, outcome, newest = run.folder, run.outcome, run.outcome.save
    if newest is None:
        return True
    first = min([run.newest.save.number if run.newest else 0, *run.unfinished])
    wanted = [number for number in range(first, newest.number + 1) if not folder.reports(number).exists()]
    # A run that only refuses a file changes nothing that is there.
    renew = newest.number not in wanted and (outcome.advanced or not outcome.refusals)
    if renew and not has_reports(folder, newest, run.layout):
        wanted.append(newest.number)
    faults, written = dict[str, Refusal](), True
    for number in wanted:
        try:
            opened = run.open(newest) if number == newest.number else run.earlier(number)
            faults |= {fault.where: fault for fault in publish(folder, opened, run.layout)}
        except Refusal as refusal:
            faults[refusal.where] = refusal
        except OSError as error:
            cause, written = explained(error, str(folder.path)), False
            hint = f"the save stands; {cause.hint}"
            faults[""] = Refusal(f"the reports were not written: {cause}", hint=hint, where=cause.where)
    outcome.refusals += faults.values()
    return written
