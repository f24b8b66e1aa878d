"""The step that a ruling takes. `rule` takes it, and `audit` takes it again."""

from collections.abc import Callable
from datetime import datetime

import msgspec

from pbem.engine.errors import Refusal
from pbem.engine.events import Event
from pbem.engine.plain import plain
from pbem.games.dossier import RULING
from pbem.orders.lines import split_lines
from pbem.referee.judging import Accepted, Opened
from pbem.referee.stepping import SaveStep
from pbem.saves.pace import holiday
from pbem.saves.ruling import Handover, Ruling
from pbem.saves.terms import Player, Seat
from pbem.sealing.identity import fingerprint

#: Files that are waiting go into these rulings' saves. After any other, they go on waiting.
_TAKE_FILES = ("move", "concede")


def apply_ruling(
    ruling: Ruling,
    before: Opened,
    files: list[Accepted],
    earlier: Callable[[int], Opened],
    successor: tuple[Player, Seat | None] | None = None,
) -> SaveStep:
    _check(ruling, before)
    step = SaveStep.after(before, files if ruling.kind in _TAKE_FILES else [])
    step.ruling = ruling
    who = [before.save.who(seat) for seat in ruling.seats or ruling.agreed]
    told = Event(RULING, {**plain(ruling), "who": who})
    if ruling.kind == "take-back":
        _take_back(step, before, earlier)
    step.session.events.append(told)
    if ruling.kind == "replace":
        if successor is None:
            raise Refusal("it replaces a player, and names no successor")
        _hand_over(step, before, told, *successor)
    elif ruling.kind == "move":
        for seat in sorted(set(ruling.seats) - set(step.unanswered())):
            raise Refusal(
                f"the game is not waiting for {before.save.who(seat)}",
                hint="'pbem resolve' takes the files that have come, and says who is waited for",
            )
    elif ruling.kind == "concede":
        for seat in ruling.seats:
            step.session.file(step.session.review(seat, split_lines("resign")).filing)
    elif ruling.kind == "draw":
        step.session.questions = []
    return step


def for_missed_deadline(before: Opened, files: list[Accepted], now: datetime) -> Ruling | None:
    """Return the ruling that the terms call for at this moment, if any."""
    pace, clock = before.save.terms.pace, before.save.contents.clock
    if pace is None or clock is None or pace.missed == "wait" or now <= clock.due:
        return None
    if not (late := SaveStep.after(before, files).unanswered()):
        return None
    if pace.missed == "bot":
        return Ruling("move", late, missed=True)
    # With everybody late, whoever was made to concede last would win.
    abandoned = 1 < len(late) == len(before.save.players)
    return Ruling("draw", missed=True) if abandoned else Ruling("concede", late, missed=True)


def _check(ruling: Ruling, before: Opened) -> None:
    save, seats = before.save, before.save.contents.seats
    if save.contents.result and ruling.kind != "take-back":
        raise Refusal("the game is over", hint="only a take-back can reopen it")
    for seat in ruling.seats:
        if seat not in seats:
            raise Refusal(f"no person holds a seat '{seat}'", hint=f"choose from: {', '.join(seats)}")
    if ruling.kind in ("replace", *_TAKE_FILES) and not ruling.seats:
        raise Refusal("the ruling names no seat")
    if ruling.kind == "holiday":
        holiday(ruling.days)
        if save.terms.pace is None:
            raise Refusal("this game has no deadlines", hint="it waits as long as it must: do nothing")


def _take_back(step: SaveStep, before: Opened, earlier: Callable[[int], Opened]) -> None:
    assert step.ruling
    number, newest = step.ruling.to, before.save.number
    if number is None or not 0 <= number < newest:
        hint = f"name a save from 0 to {newest - 1}" if newest else "nothing has been played yet"
        raise Refusal(f"save {number} is not before the newest, save {newest}", hint=hint)
    target = earlier(number)
    if target.save.contents.result:
        raise Refusal(f"the game was over at save {number}", hint="name an earlier one")
    record = msgspec.structs.replace(target.record, take_backs=before.record.take_backs + 1)
    step.session = msgspec.structs.replace(target, record=record).session()
    for seat, stored in step.session.stored.items():
        stored.language = before.record.accounts[seat].stored.language


def _hand_over(step: SaveStep, before: Opened, told: Event, player: Player, taken: Seat | None) -> None:
    assert step.ruling
    seat = step.ruling.seats[0]
    step.handovers = [*step.handovers, Handover(seat, before.save.number + 1, step.seats[seat], player)]
    if taken:
        step.seats = {**step.seats, seat: taken}
        step.session.stored[seat].language = taken.language
    else:
        step.seats = {name: held for name, held in step.seats.items() if name != seat}
    told.args |= {
        "successor": player.name,
        "key": fingerprint(taken.key) if taken and not taken.plain else "",
    }
