"""A whole club in one file, with the key that it cannot run without; and the way back."""

import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from pbem import __version__
from pbem.club import register
from pbem.club.settings import OWN
from pbem.club.summaries import Progress, game_folders
from pbem.engine.errors import Refusal
from pbem.referee.opening import check_free
from pbem.saves import files
from pbem.saves.folder import CHANGED_GAMES, Folder
from pbem.saves.home import Home
from pbem.saves.reading import FORMAT, about, check_format, from_json

_LEDGER = CHANGED_GAMES.parent / "ledger.sqlite"
_HEADING, _KEY, _CLUB = "backup.json", "identity.key", "club"


def back_up(home: Home, root: Path, path: Path, progress: Progress) -> int:
    """Write a backup while the club may be running. Return how many games it holds.

    The ledger goes in first, then the register, then the games. What is older than the rest is safe: its mail
    is read again, and nothing is done twice.
    """
    if path.resolve().is_relative_to(root.resolve()):
        raise Refusal(
            "a backup inside the club is lost with it", hint="name a file somewhere else", where=str(path)
        )
    with (
        TemporaryDirectory(dir=root / OWN) as scratch,
        files.new_file(path, private=True) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(_HEADING, msgspec.json.encode({"format": FORMAT, "pbem": __version__}))
        archive.write(home.identity_file, _KEY)
        for name in (name for name in (_LEDGER, register.FILE) if (root / name).exists()):
            archive.write(_snapshot(root / name, Path(scratch)), f"{_CLUB}/{name.as_posix()}")
        for each in (each for each in root.iterdir() if each.is_file()):
            archive.write(each, f"{_CLUB}/{each.name}")
        folders = game_folders(root)
        for count, folder in enumerate(folders, start=1):
            with Folder.at(folder).locked():
                for each in _kept_of(folder):
                    archive.write(each, f"{_CLUB}/{each.relative_to(root).as_posix()}")
            progress(count, len(folders))
    return len(folders)


def _snapshot(database: Path, scratch: Path) -> Path:
    copy = scratch / database.name
    try:
        with closing(sqlite3.connect(database, 120)) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
    except sqlite3.Error as error:
        raise Refusal(
            f"it cannot be read: {error}", hint="keep your last backup", where=str(database)
        ) from error
    return copy


def _kept_of(game: Path) -> Iterator[Path]:
    """List a game's files and folders, but for its reports, which follow from its saves."""
    for entry in sorted(game.iterdir()):
        if entry.name not in ("reports", ".lock"):
            yield from (entry, *sorted(entry.rglob("*")))


def restore(home: Home, path: Path, root: Path) -> None:
    """Unpack a backup as a new folder, and put its key into the home unless it is there."""
    check_free(root)
    with about(str(path), "name a file that 'pbem club backup' wrote"), files.new_folder(root) as unfinished:
        unfinished.chmod(0o700)
        _unpack(path, unpacked := unfinished / ".backup")
        check_format(from_json((unpacked / _HEADING).read_bytes()))
        key = Home(unpacked).identity()
        if key is None or home.ensure_identity(key) != key:
            why = f"the club has another key than the one in {home.identity_file}"
            raise Refusal(why, hint="set PBEM_HOME to a new folder for the club, and restore again")
        for entry in (unpacked / _CLUB).iterdir():
            entry.replace(unfinished / entry.name)
        shutil.rmtree(unpacked)
        (unfinished / CHANGED_GAMES).mkdir(parents=True)
        for game in game_folders(unfinished):
            Folder.at(game).mark_changed()


def _unpack(path: Path, into: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            if not {_HEADING, _KEY, f"{_CLUB}/{register.FILE.as_posix()}"} <= set(archive.namelist()):
                raise Refusal("it is not a backup of a club")
            archive.extractall(into)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise Refusal(f"it is damaged, or not a backup: {error}") from error
