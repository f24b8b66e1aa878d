"""The step that the players' files take, with their consents. `resolve` takes it, and `audit` again."""

from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace

from pbem.engine.errors import Refusal
from pbem.orders.filing import Fault
from pbem.referee.applying_rulings import apply_ruling
from pbem.referee.judging import Accepted, Opened
from pbem.referee.stepping import SaveStep
from pbem.saves.settling import Settlement, Written

Earlier = Callable[[int], Opened]


def with_new_consents(files: list[Accepted]) -> list[Accepted]:
    """List the files with consents that no save has yet, in the order in which they were sealed."""
    fresh = [file for file in files if file.review.filing.consents and not file.is_noted]
    return sorted(fresh, key=lambda file: (file.rank, file.submission.id))


def settle(
    before: Opened, files: list[Accepted], earlier: Earlier, now: datetime
) -> tuple[Settlement, list[tuple[Accepted, Fault]]]:
    """Return what the new consents come to, and each file whose consents cannot count."""
    settlement, refused = Settlement.at(before.save, now), []
    for file in with_new_consents(files):
        added = settlement.with_file(file.review.filing, _written(file, before, earlier))
        if isinstance(added, Fault):
            refused.append((file, added))
        else:
            settlement = added
    return settlement, refused


def _written(file: Accepted, before: Opened, earlier: Earlier) -> Written:
    orders = file.submission.orders
    return Written(
        orders.seat,
        orders.number,
        lambda: _last_move(orders.seat, orders.number, earlier),
        lambda number: earlier(number).save.contents.result is not None,
        any(rank > file.rank for rank in before.record.accounts[orders.seat].noted),
    )


def _last_move(seat: str, number: int, earlier: Earlier) -> int | None:
    """Find the last save before this one's decision that waited for a seat, but for what was taken back."""
    while True:
        opening = earlier(earlier(number).save.open_since).save
        ruling = opening.contents.ruling
        if ruling and ruling.to is not None:
            number = ruling.to
        elif opening.number == 0:
            return None
        elif seat in earlier(number := opening.number - 1).save.contents.waiting_for:
            return number


def players_step(
    before: Opened, files: list[Accepted], earlier: Earlier, now: datetime, may_play: bool = True
) -> tuple[SaveStep | None, list[str]]:
    """Return the step that these files take, if any, and the seats that have yet to answer.

    Consents wait for nobody. If the game cannot go on, they make a save that plays nothing.
    """
    settlement, refused = settle(before, files, earlier, now)
    for _, fault in refused:
        raise Refusal(f"it uses a consent that should have been refused: {fault.error.why}")
    step = SaveStep.after(before, files)
    missing = step.unanswered()
    if may_play and step.files and not (missing or settlement.ruling):
        for file in step.files:
            if file.review.answers:
                orders = file.submission.orders
                settlement = settlement.passed_over_by(orders.seat, orders.number)
    elif not with_new_consents(files):
        return None, missing
    else:
        # A file that has been noted matters only if a later one may repeat its messages.
        fresh = [file for file in files if file.for_talk_only or not file.is_noted]
        talk = [replace(file, for_talk_only=True) for file in fresh if file.review.filing.has_talk]
        if settlement.ruling:
            step = apply_ruling(settlement.ruling, before, [], earlier)
        else:
            step = SaveStep.after(before, [])
            step.plays = False
        step.take_in(talk)
    step.agreements = settlement.agreements
    step.session.events += settlement.events
    return step, missing
