"""What has arrived: the files named on the command line, and those in the inbox."""

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.engine.faults import log_setback, refusing_on_fault
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.reading import SEND_AGAIN, Parcel, Unreadable, about, parcels, read_bytes

_HELD = "held-"
#: What Windows and macOS leave in a folder.
_SYSTEM_FILE = re.compile(r"desktop\.ini|(eh)?thumbs(_vista)?\.db|Icon\r|.*Zone\.Identifier", re.IGNORECASE)
#: Hidden files, an editor's locks and backups, and what is still being downloaded or synchronised.
_WORKING_FILE = re.compile(
    r"\..*|~\$.*|~.*\.tmp|.*~|#.*#|.*\.(crdownload|download|opdownload|part|partial|!sync)", re.IGNORECASE
)


@dataclass
class Arrival:
    path: Path
    in_inbox: bool
    #: What players send. Saves and invitations quoted beside it are left out.
    parcels: list[Parcel] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    #: It is a thread or a quoted mail, in which old files are to be expected.
    is_page: bool = False
    #: For the referee.
    notes: list[str] = field(default_factory=list)

    @property
    def was_held(self) -> bool:
        return self.in_inbox and self.path.name.startswith(_HELD)

    def refuse(self, refusal: Refusal) -> None:
        refusal.where = str(self.path)
        self.refusals.append(refusal)


def listed(folder: Folder, named: list[Path]) -> list[Arrival]:
    """List the files to read. What other programs keep in the inbox is left alone."""
    present = [path for path in folder.inbox.glob("*") if path.is_file()]
    dropped = [path for path in present if not _WORKING_FILE.fullmatch(path.name)]
    # What was held came first, and keeps its seat against a later join.
    dropped.sort(key=lambda path: (not path.name.startswith(_HELD), path.name))
    seen = {os.path.realpath(path) for path in dropped}
    arrivals = [Arrival(path, in_inbox=True) for path in dropped if not _SYSTEM_FILE.fullmatch(path.name)]
    arrivals += [
        Arrival(path, in_inbox=False) for path in dict.fromkeys(named) if os.path.realpath(path) not in seen
    ]
    return arrivals


def collect(folder: Folder, named: list[Path], game: str, posted: Sequence[Arrival] = ()) -> list[Arrival]:
    """Read the named files and those in the inbox. `posted` have been read already."""
    read = {arrival.path for arrival in posted}
    arrivals = [arrival for arrival in listed(folder, named) if arrival.path not in read]
    for arrival in arrivals:
        try:
            with refusing_on_fault("a file that has come"), about(str(arrival.path), SEND_AGAIN):
                unpack(arrival, read_bytes(arrival.path), game)
        except Refusal as refusal:
            arrival.refuse(refusal)
    return [*arrivals, *posted]


def unpack(arrival: Arrival, data: bytes, game: str) -> None:
    found = parcels(data)
    arrival.is_page |= len(found) > 1
    ours = [index for index, each in enumerate(found) if isinstance(each, Parcel) and each.game == game]
    last_save = max((index for index in ours if found[index].kind == "save"), default=-1)
    for index, parcel in enumerate(found):
        # In a thread, what went wrong before the referee's last post has been dealt with.
        if parcel.kind not in ("join", "orders") or (
            index not in ours and ours and ours[0] < index < last_save
        ):
            continue
        if isinstance(parcel, Refusal):
            arrival.refuse(parcel)
        else:
            arrival.parcels.append(parcel)
    if not (arrival.parcels or arrival.refusals or arrival.is_page):
        raise Refusal(
            "it holds no sealed orders and no answer to an invitation",
            hint="a player sends the file that 'pbem seal' or 'pbem join' wrote",
        )


def hold(folder: Folder, parcel: Parcel, seat: str) -> str:
    """Keep a good file until the others come. Returns its name."""
    name = f"{_HELD}{seat}-{hashlib.sha256(parcel.body).hexdigest()[:12]}.pbem"
    if not (folder.inbox / name).exists():
        files.write(folder.inbox / name, parcel.armoured())
    return name


def clear(folder: Folder, arrivals: list[Arrival], held: list[str]) -> list[str]:
    """Delete what is by now in a save or held, and set aside what was refused.

    Returns a warning for each file that had to stay. No later run takes such a file a second time.
    """
    warnings = []
    for arrival in arrivals:
        try:
            if not arrival.in_inbox or arrival.path.name in held or not arrival.path.exists():
                continue
            if any(isinstance(refusal, Unreadable) for refusal in arrival.refusals):
                continue  # It may hold good orders, which the next run will take.
            if arrival.refusals:
                files.set_aside(arrival.path, folder.inbox / "refused")
            else:
                files.remove(arrival.path)
        except OSError as error:
            log_setback("clear the inbox", error)
            warnings.append(
                f"warning: {arrival.path} has been read, but could not be taken out of the inbox: "
                f"{files.explained(error)}. The next run will try again."
            )
    return warnings
