"""`resolve`: take what has arrived, play on until someone must decide, write the save and the reports."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import OwnFault, refusing_on_fault
from pbem.referee import backups, inbox
from pbem.referee.decreeing import ruled_step
from pbem.referee.inbox import Arrival
from pbem.referee.intake import Intake
from pbem.referee.judging import Accepted, Opened
from pbem.referee.publishing import Layout, has_reports, publish
from pbem.referee.sitting import Resolution, Sitting, referee_of
from pbem.referee.stepping import Step, house_bot, random_bot
from pbem.saves.files import explained
from pbem.saves.folder import Folder
from pbem.saves.pace import present
from pbem.saves.reading import Parcel, about
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save
from pbem.sealing.identity import Identity

#: Given the files that count, the step of a ruling; or None to go on as usual.
Decree = Callable[[Sitting, list[Accepted]], Step | None]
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
    decree: Decree | None = None,
    now: datetime | None = None,
) -> Resolution:
    """`posted` is what has been taken out of mails already."""
    folder = Folder.at(path)
    referee, terms = referee_of(folder, identity)
    with folder.locked():
        layout, now = layout or Layout(), now or present()
        first = Sitting(referee, folder, terms, layout, now)
        outcome = last = _sit(first, named, posted, decree)
        while last.ruled:
            # The files that waited through a ruling may be all that the game now needs.
            last = _sit(Sitting(referee, folder, terms, layout, now), [], (), None)
            outcome.save, outcome.waiting_for = last.save, last.waiting_for
            outcome.refusals += last.refusals
        if _report(first):
            folder.finish()
        return outcome


def _sit(sitting: Sitting, named: list[Path], posted: Sequence[Arrival], decree: Decree | None) -> Resolution:
    folder, outcome, intake = sitting.folder, sitting.outcome, Intake(sitting)
    arrivals = inbox.collect(folder, named, sitting.terms.id, posted)
    for arrival in arrivals:
        for parcel in arrival.parcels:
            intake.take(arrival, parcel)
    files = intake.counting()
    outcome.refusals += [refusal for arrival in arrivals for refusal in arrival.refusals]
    step, pending = _next_step(sitting, intake, files, decree)
    held = None
    # Held before the commit, so that a ruling which leaves them unused cannot lose them.
    with _never_blocking(step, outcome):
        held = [inbox.hold(folder, parcel, seat) for seat, parcel in pending]
    if step:
        _commit(sitting, step)
    found = sitting.newest.save if sitting.newest else None
    outcome.notes += backups.lost_saves(folder, found, superseded=step is not None)
    if held is not None:
        outcome.notes += inbox.clear(folder, arrivals, held)
        with _never_blocking(step, outcome):
            folder.note_waiting((outcome.save or sitting.terms).hash, held, outcome.waiting_for)
    return outcome


@contextmanager
def _never_blocking(step: Step | None, outcome: Resolution) -> Iterator[None]:
    """Turn trouble with the inbox into a warning, if there is a save that it would stand in the way of."""
    try:
        yield
    except OSError as error:
        if step is None:
            raise
        outcome.notes.append(f"warning: {error.filename}: {explained(error)}")


def _next_step(
    sitting: Sitting, intake: Intake, files: list[Accepted], decree: Decree | None
) -> tuple[Step | None, list[tuple[str, Parcel]]]:
    """The step, if it can be taken; and the files that must wait, each with its seat."""
    terms, outcome, newest = sitting.terms, sitting.outcome, sitting.newest
    pending = [(seat, parcel) for seat, (_, parcel) in intake.joined.items()]
    outcome.waiting_for = newest.save.contents.waiting_for if newest else []
    with refusing_on_fault("this ruling", _WAY_OUT):
        ruled = decree(sitting, files) if decree else None
    if newest is None:
        outcome.waiting_for = [seat for seat in terms.humans if seat not in intake.joined]
        if outcome.waiting_for:
            return None, pending
        seats = {seat: intake.joined[seat][0] for seat in terms.humans}
        with refusing_on_fault("setting up the game"):
            return Step.first(terms, seats, sitting.keys), []
    pending += [(file.submission.orders.seat, intake.accepted[file.submission.id][1]) for file in files]
    if ruled := ruled or _succession(sitting, newest, intake):
        return ruled, pending
    with refusing_on_fault("the orders that have come", _WAY_OUT):
        step = Step.after(newest, files)
        outcome.waiting_for = step.unanswered()
    return (step, []) if files and not outcome.waiting_for else (None, pending)


def _succession(sitting: Sitting, newest: Opened, intake: Intake) -> Step | None:
    for seat, (taken, _) in intake.joined.items():
        successor = sitting.addresses.successors[seat]
        ruling = Ruling("replace", [seat], successor.reason)
        return ruled_step(ruling, newest, [], sitting.earlier, (successor.player, taken))
    return None


def _commit(sitting: Sitting, step: Step) -> None:
    outcome, step.now = sitting.outcome, sitting.now
    with refusing_on_fault("the next step of the game", _WAY_OUT):
        step.take(house_bot(sitting.referee, step), random_bot(sitting.referee, step))
        save = step.save(sitting.referee)
    _check_readable(save, sitting)
    sitting.folder.commit(save)
    outcome.save, outcome.advanced, outcome.waiting_for = save, True, save.contents.waiting_for
    outcome.ruled = save if step.ruling else outcome.ruled
    if sitting.newest and (old := sitting.newest.save.contents).rules != save.contents.rules:
        outcome.notes.append(
            f"The rules have been corrected: save {save.number} follows revision {save.contents.rules} "
            f"(pbem {__version__}), and the one before revision {old.rules} (pbem {old.pbem}). "
            "Ask the players to upgrade."
        )


def _check_readable(save: Save, sitting: Sitting) -> None:
    """Read a save as every later command will. The limits on orders should keep this from ever failing."""
    try:
        with about(str(sitting.folder.path)):
            Opened.of(Save.parse(save.to_yaml().encode()), sitting.keys).session()
    except Refusal as refusal:
        why = f"save {save.number} was not written, because pbem could not have read it back: {refusal}"
        raise OwnFault(why, hint=_WAY_OUT, where=refusal.where) from refusal


def _report(sitting: Sitting) -> bool:
    """Write what reports are missing, from the save that this run found to the newest.

    Returns False if the disk would not take them: the saves stand, and the next run tries again.
    """
    folder, outcome, newest = sitting.folder, sitting.outcome, sitting.outcome.save
    if newest is None:
        return True
    first = min([sitting.newest.save.number if sitting.newest else 0, *sitting.unfinished])
    wanted = [number for number in range(first, newest.number + 1) if not folder.reports(number).exists()]
    # A run that only refuses a file changes nothing that is there.
    renew = newest.number not in wanted and (outcome.advanced or not outcome.refusals)
    if renew and not has_reports(folder, newest, sitting.layout):
        wanted.append(newest.number)
    faults, written = dict[str, Refusal](), True
    for number in wanted:
        try:
            opened = sitting.open(newest) if number == newest.number else sitting.earlier(number)
            faults |= {fault.where: fault for fault in publish(folder, opened, sitting.layout)}
        except Refusal as refusal:
            faults[refusal.where] = refusal
        except OSError as error:
            cause, written = explained(error, str(folder.path)), False
            hint = f"the save stands; {cause.hint}"
            faults[""] = Refusal(f"the reports were not written: {cause}", hint=hint, where=cause.where)
    outcome.refusals += faults.values()
    return written
