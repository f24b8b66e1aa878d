"""Writing so that a file or a folder is either whole or not there."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import Text, text

_UNFINISHED = ".part-"
#: Windows' own codes: for a name that it does not allow, and for a file that another program holds.
_BAD_NAME, _IN_USE = (6, 123, 267), (5, 32, 33)
#: What operating systems most often say. It is listed so that the message catalogues have it.
_CAUSES = (
    text("No such file or directory"),
    text("Permission denied"),
    text("Is a directory"),
    text("Not a directory"),
    text("File exists"),
    text("No space left on device"),
    text("Read-only file system"),
)


def cause_of(error: OSError) -> Text | str:
    """Return the operating system's words for an error; as a sentence to translate, if they are common."""
    said = (error.strerror or str(error)).rstrip(".")
    return next((cause for cause in _CAUSES if cause.message == said), said)


def explained(error: OSError, where: str = "") -> Refusal:
    """Turn an error of the file system into a message that names its likely cause."""
    code, where = getattr(error, "winerror", None), str(error.filename or where)
    why = cause_of(error)
    hint = text("check the path, its permissions and the free space, then run the command again")
    if code in _BAD_NAME or (os.name == "nt" and error.errno == errno.EINVAL):
        why = text("Windows does not allow this name")
        hint = text('choose another name, without any of < > : " | ? *')
    elif code in _IN_USE:
        why = text("it is open in another program, or read-only ({why})", why=why)
        hint = text("close it there, or make it writable, then run the command again")
    return Refusal(why, hint=hint, where=where)


@contextmanager
def _errors_naming(unfinished: Path, path: Path) -> Iterator[None]:
    """Make an error name the file that the user knows, and not its unfinished copy."""
    try:
        yield
    except OSError as error:
        error.filename = str(error.filename or path).replace(str(unfinished), str(path))
        del error.filename2
        raise


def _beside(path: Path) -> Path:
    return path.with_name(f"{_UNFINISHED}{secrets.token_hex(6)}")


@contextmanager
def _created(path: Path, private: bool) -> Iterator[BinaryIO]:
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    with os.fdopen(os.open(path, flags, 0o600 if private else 0o666), "wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _create(path: Path, content: str | bytes, private: bool) -> None:
    with _created(path, private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def write(path: Path, content: str | bytes, private: bool = False) -> None:
    with new_file(path, private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def new_file(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """Yield an open file that becomes `path` if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = _beside(path)
    try:
        with _errors_naming(unfinished, path):
            with _created(unfinished, private) as file:
                yield file
            unfinished.replace(path)
    finally:
        _discard(unfinished)
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows cannot open a folder, and journals it anyway."""
    if os.name == "nt":
        return
    with tolerated("flush a folder to the disk", OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def new_folder(path: Path, replace: bool = False) -> Iterator[Path]:
    """Yield a new folder that becomes `path` if all goes well. That must be empty, or be replaceable."""
    path = Path(os.path.realpath(path))
    unfinished = _beside(path)
    try:
        with _errors_naming(unfinished, path):
            unfinished.mkdir(parents=True)
            yield unfinished
            if replace and path.exists():
                _discard(path.replace(_beside(path)))
            if path.exists():
                # It may be somebody's working directory, so it is filled and not replaced.
                for entry in sorted(unfinished.iterdir(), key=Path.is_file):
                    entry.replace(path / entry.name)
            else:
                unfinished.replace(path)
    finally:
        _discard(unfinished)


def _discard(path: Path) -> None:
    """Delete an unfinished file or folder, if it is there. One that stays is in nobody's way."""
    with tolerated("remove an unfinished file", OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            remove(path)


def write_all(folder: Path, contents: Mapping[str, str | bytes], private: bool = False) -> None:
    """Write every file that can be written, and then raise the first error, if there was one."""
    errors = []
    for name, content in contents.items():
        try:
            write(folder / name, content, private)
        except OSError as error:
            errors.append(error)
    if errors:
        raise errors[0]


def fill(unfinished: Path, contents: Mapping[str, str | bytes], private: bool = False) -> None:
    """Write files straight into a folder that lies inside an unfinished one."""
    unfinished.mkdir()
    for name, content in contents.items():
        _create(unfinished / name, content, private)


def remove(path: Path) -> None:
    """Delete a file, even a read-only one, which Windows will not do unasked."""
    try:
        path.unlink(missing_ok=True)
    except PermissionError:
        path.chmod(path.stat().st_mode | stat.S_IWRITE)
        path.unlink()


def set_aside(path: Path, folder: Path) -> Path:
    """Move a file or a folder into `folder`, under a name that is free there."""
    folder.mkdir(exist_ok=True)
    target, copy = folder / path.name, 1
    while target.exists():
        copy += 1
        target = folder / f"{copy}-{path.name}"[:200]
    return path.replace(target)


def remove_unfinished(folder: Path) -> None:
    """Remove the drafts that a killed run left. Call it only under the lock."""
    for unfinished in folder.glob(f"{_UNFINISHED}*"):
        _discard(unfinished)


def slug(name: str) -> str:
    """Turn a user's text into a safe part of a file name."""
    from slugify import slugify

    return slugify(name, max_length=40) or "game"
