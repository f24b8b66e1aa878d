"""`pbem audit`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbem import __version__
from pbem.cli import console
from pbem.cli.anyone import print_keys
from pbem.cli.console import PATH, message, next_step, result
from pbem.player.memory import Memory
from pbem.reports.agreements import happened
from pbem.saves.folder import Folder
from pbem.saves.home import Home
from pbem.saves.reading import about
from pbem.saves.save import Save
from pbem.saves.versions import UPGRADE, LaterRelease, is_later

if TYPE_CHECKING:
    from pbem.referee.auditing import Audit, Unverified

NOT_VERIFIED = 3


@click.command()
@click.argument("path", metavar="DIR", type=PATH)
def audit(path: Path) -> None:
    """Replay every order and every die of a revealed game.

    The exit status is 0 if the audit has passed, 1 if it has failed or a file is missing or damaged,
    and 3 if some steps are not verified, because this pbem cannot check them.

    \b
    Example:
      pbem audit rubicon
    """
    from pbem.referee import auditing
    from pbem.reports.notices import ruling

    try:
        found = auditing.audit(Folder.around(path), cores=min(os.cpu_count() or 1, 8))
    except LaterRelease as refusal:
        result("The game is NOT VERIFIED: it has files from a later pbem, which this one cannot read.")
        console.refuse(refusal)
        raise click.exceptions.Exit(NOT_VERIFIED) from refusal
    memory = Memory(Home.default(), found.last.terms.id)
    with about(str(path)):
        memory.check_chain(found.last.terms, found.hashes)
    if found.unverified:
        result(
            f"The game is NOT VERIFIED: {_who_can_check(found.unverified)}.{_referee_also_played(found.last)}"
        )
    result(
        f"Replayed the game to save {found.last.number}. Files: {len(found.files | found.talk_files)}. "
        f"Actions: {found.actions}. Dice and draws: {found.draws}."
    )
    print_keys(found.last.terms, found.last)
    told = [(number, str(happened(args))) for number, args in found.consents]
    told += [(number, f"{ruling(args)}{_whose(found, number)}") for number, args in found.rulings.items()]
    for number, sentence in sorted(told, key=lambda entry: entry[0]):
        result(f"Save {number}. {sentence}")
    for step in found.unverified:
        result(step)
    _compare_with(memory, found)
    if found.unverified:
        next_step(_remedy({step.pbem for step in found.unverified}))
        raise click.exceptions.Exit(NOT_VERIFIED)
    result(f"The audit has passed.{_referee_also_played(found.last)}")
    next_step("check with the other players that these are their keys.")


def _whose(found: "Audit", number: int) -> str:
    """Say whether a ruling was the players' or the referee's, and what proves it."""
    if found.rulings[number].get("missed"):
        return ""
    if number not in found.sealed_by_referee:
        return " [Imposed by the referee: the save holds no player's consent.]"
    if any(step.number <= number for step in found.unverified):
        return " [That is the referee's word: not every save up to here is verified.]"
    if keyless := found.sealed_by_referee[number]:
        return (
            f" [The saves hold each one's consent. But the referee seals for {', '.join(keyless)}, "
            "and could have forged theirs: only their own mail can show that they gave it.]"
        )
    return " [The saves hold each one's consent, signed with their own key.]"


def _who_can_check(steps: "list[Unverified]") -> str:
    by_version: dict[str, list[str]] = {}
    for step in steps:
        by_version.setdefault(step.pbem, []).append(str(step.number))
    parts = []
    for version, numbers in by_version.items():
        saves = f"save {numbers[0]}" if len(numbers) == 1 else f"saves {', '.join(numbers)}"
        other = "the referee's own copy of " if version == __version__ else ""
        parts.append(
            f"pbem {__version__} cannot check {saves}, which {other}pbem {version} made and can check"
        )
    return "; ".join(parts)


def _remedy(versions: set[str]) -> str:
    if any(map(is_later, versions)):
        return f"{UPGRADE}, and audit again. If no such pbem has been released, ask the referee why."
    if older := sorted(versions - {__version__}):
        others = " and ".join(older)
        return f"audit the game with pbem {others} too: between them, the audits must cover every save."
    return "report this fault of pbem's, and audit again when it has been mended."


def _referee_also_played(last: Save) -> str:
    """Return a sentence for the verdict, if the referee's own key ever held a seat."""
    holders = [
        *last.contents.seats.items(),
        *((change.seat, change.former) for change in last.contents.handovers),
    ]
    seats = dict.fromkeys(name for name, seat in holders if seat.key == last.terms.referee)
    if not seats:
        return ""
    return (
        f" But the referee also held a seat ({', '.join(seats)}), and could have seen everything: "
        "every hand, every order and every die to come. No audit can show whether they looked."
    )


def _compare_with(memory: Memory, found: "Audit") -> None:
    if memory.seen:
        result(f"Saves that you remember: {len(memory.seen)}. Each is in this chain.")
    for fork in memory.forks:
        message(
            f"warning: at save {fork.number} you went on from a fork: the game had another history before"
        )
    for warning in memory.used_though_replaced(found.files):
        message(f"warning: {warning}")
    for file in memory.sealed():
        if file.id not in found.files | found.talk_files:
            message(f"warning: your file {file.counter}, sealed for save {file.number}, was never used")
