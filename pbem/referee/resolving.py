"""`resolve`: take what has arrived, play on until someone must decide, write the save and the reports."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import OwnFault, log_setback, refusing_on_fault
from pbem.orders.agreements import CONSENT
from pbem.referee import backups, inbox
from pbem.referee.agreeing import players_step, with_new_consents
from pbem.referee.applying_rulings import apply_ruling
from pbem.referee.inbox import Arrival
from pbem.referee.intake import Intake, take_in
from pbem.referee.judging import Accepted, Opened
from pbem.referee.passing_on import instructions
from pbem.referee.publishing import Layout, has_reports, publish
from pbem.referee.run import Resolution, ResolveRun, referee_of
from pbem.referee.stepping import SaveStep, house_bot, random_bot
from pbem.referee.talk import untold
from pbem.saves.files import explained
from pbem.saves.folder import Folder
from pbem.saves.pace import present
from pbem.saves.reading import Parcel, about
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save
from pbem.sealing.identity import Identity

#: Given the files that count, it returns the step of a ruling; the save in which an earlier run has
#: already made that ruling; or None, to go on as usual.
RulingStep = Callable[[ResolveRun, list[Accepted]], SaveStep | Save | None]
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
    """Take the files `named` and those in the inbox, and play on. `posted` have been read already."""
    folder = Folder.at(path)
    referee, terms = referee_of(folder, identity)
    with folder.locked():
        layout, now = layout or Layout(), now or present()
        first = ResolveRun(referee, folder, terms, layout, now)
        outcome = last = _resolve_once(first, named, posted, ruling_step)
        if last.ruling_put_off:
            last = _resolve_once(ResolveRun(referee, folder, terms, layout, now), [], (), ruling_step)
            outcome = _followed_by(outcome, last)
        while last.ruled:
            # The files that waited through a ruling may be all that the game now needs.
            last = _resolve_once(ResolveRun(referee, folder, terms, layout, now), [], (), None)
            outcome = _followed_by(outcome, last)
        faults, written = _write_reports(first, outcome)
        if written:
            folder.finish()
        return replace(outcome, refusals=outcome.refusals + faults)


def _followed_by(outcome: Resolution, last: Resolution) -> Resolution:
    has_moved_on = (
        last.save is not None and last.save.contents.previous == (outcome.save or outcome.terms).hash
    )
    return replace(
        outcome,
        save=last.save,
        waiting_for=last.waiting_for,
        refusals=outcome.refusals + last.refusals,
        ruled=last.ruled or outcome.ruled,
        talk=last.talk,
        to_pass_on=[] if has_moved_on else outcome.to_pass_on,
        consents=outcome.consents + last.consents,
    )


@dataclass(frozen=True)
class _NextStep:
    #: None if the game must go on waiting.
    step: SaveStep | None
    #: The blocks to keep in the inbox, each with its seat.
    to_hold: list[tuple[str, Parcel]] = field(default_factory=list)
    #: The seats that are missing, if there is no step that plays.
    waiting_for: list[str] = field(default_factory=list)


def _resolve_once(
    run: ResolveRun, named: list[Path], posted: Sequence[Arrival], ruling_step: RulingStep | None
) -> Resolution:
    """Take in what has arrived, and make at most one save."""
    found = run.newest.save if run.newest else None
    arrivals = inbox.collect(run.folder, named, run.terms.id, posted)
    intake = take_in(run, arrivals)
    notes = [*(note for arrival in arrivals for note in arrival.notes), *intake.notes]
    put_off = ruling_step is not None and bool(with_new_consents(intake.files))
    with refusing_on_fault("this ruling", _WAY_OUT):
        ruling = ruling_step(run, intake.files) if ruling_step and not put_off else None
    ruled = None
    if isinstance(ruling, Save):
        notes.append(f"An earlier run made this ruling, as save {ruling.number}.")
        ruled, ruling = ruling, None
    next_step = _next_step(run, intake, ruling, may_play=not put_off)
    step, save, waiting_for = next_step.step, found, next_step.waiting_for
    talk = [] if step and (step.files or step.talk_files) else untold(intake.files)
    new_talk = [one for one in talk if one.file in intake.new]
    held, to_pass_on = None, []
    try:
        if new_talk:
            run.folder.mark_changed()
        to_pass_on = [line for one in new_talk for line in instructions(run, one)]
        # Held before the commit, so that a ruling which leaves them unused cannot lose them.
        held = [inbox.hold(run.folder, parcel, seat) for seat, parcel in next_step.to_hold]
    except OSError as error:
        notes.append(_inbox_warning(error, step))
    if step:
        save = _commit(run, step)
        waiting_for = save.contents.waiting_for if step.plays else waiting_for
        ruled = save if step.ruling else ruled
        notes += _corrected_rules(found, save)
    notes += backups.lost_saves(run.folder, found, superseded=step is not None)
    if held is not None:
        notes += inbox.clear(run.folder, arrivals, held)
        try:
            run.folder.note_waiting((save or run.terms).hash, held, waiting_for)
        except OSError as error:
            notes.append(_inbox_warning(error, step))
    return Resolution(
        run.terms,
        save,
        advanced=step is not None or bool(run.unfinished),
        waiting_for=waiting_for,
        notes=notes,
        refusals=[refusal for arrival in arrivals for refusal in arrival.refusals],
        results=intake.results,
        ruled=ruled,
        talk=talk,
        to_pass_on=to_pass_on,
        consents=[news.args for news in step.log if news.kind == CONSENT] if step else [],
        ruling_put_off=put_off,
    )


def _inbox_warning(error: OSError, step: SaveStep | None) -> str:
    """Word trouble with the inbox as a warning, so that it blocks no save. With no save to make, raise it."""
    if step is None:
        raise error
    log_setback("write to the inbox", error)
    return f"warning: {error.filename}: {explained(error)}"


def _next_step(run: ResolveRun, intake: Intake, ruling: SaveStep | None, may_play: bool) -> _NextStep:
    terms, newest = run.terms, run.newest
    to_hold = [(seat, parcel) for seat, (_, parcel) in intake.joined.items()]
    if newest is None:
        if missing := [seat for seat in terms.humans if seat not in intake.joined]:
            return _NextStep(None, to_hold, missing)
        seats = {seat: intake.joined[seat][0] for seat in terms.humans}
        with refusing_on_fault("setting up the game"):
            return _NextStep(SaveStep.first(terms, seats, run.keys))
    to_hold += [(file.submission.orders.seat, intake.parcels[file.submission.id]) for file in intake.files]
    if ruling := ruling or _succession(run, newest, intake):
        return _NextStep(ruling, to_hold)
    with refusing_on_fault("the orders that have come", _WAY_OUT):
        step, missing = players_step(newest, intake.files, run.earlier, run.now, may_play)
    return _NextStep(step, [] if step and step.files else to_hold, missing)


def _succession(run: ResolveRun, newest: Opened, intake: Intake) -> SaveStep | None:
    for seat, (taken, _) in intake.joined.items():
        successor = run.addresses.successors[seat]
        ruling = Ruling("replace", [seat], successor.reason)
        return apply_ruling(ruling, newest, [], run.earlier, (successor.player, taken))
    return None


def _commit(run: ResolveRun, step: SaveStep) -> Save:
    step.now = run.now
    with refusing_on_fault("the next step of the game", _WAY_OUT):
        step.take(house_bot(run.referee, step), random_bot(run.referee, step))
        save = step.save(run.referee)
    _check_readable(save, run)
    run.folder.commit(save)
    return save


def _corrected_rules(before: Save | None, save: Save) -> list[str]:
    if before is None or before.contents.rules == save.contents.rules:
        return []
    return [
        f"The rules have been corrected: save {save.number} follows revision {save.contents.rules} "
        f"(pbem {__version__}), and the one before revision {before.contents.rules} "
        f"(pbem {before.contents.pbem}). Ask the players to upgrade."
    ]


def _check_readable(save: Save, run: ResolveRun) -> None:
    """Read a save as every later command will. The limits on orders should keep this from ever failing."""
    try:
        with about(str(run.folder.path)):
            Opened.of(Save.parse(save.to_yaml().encode()), run.keys).session()
    except Refusal as refusal:
        why = f"save {save.number} was not written, because pbem could not have read it back: {refusal}"
        raise OwnFault(why, hint=_WAY_OUT, where=refusal.where) from refusal


def _write_reports(run: ResolveRun, outcome: Resolution) -> tuple[list[Refusal], bool]:
    """Write what reports are missing, from the save that this run found to the newest.

    Return what went wrong, and whether the disk took them. If not, the next run tries again.
    """
    folder, newest = run.folder, outcome.save
    if newest is None or not run.layout.reports:
        return [], True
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
            log_setback("write the reports", error)
            cause, written = explained(error, str(folder.path)), False
            hint = f"the save stands; {cause.hint}"
            faults[""] = Refusal(f"the reports were not written: {cause}", hint=hint, where=cause.where)
    return list(faults.values()), written
