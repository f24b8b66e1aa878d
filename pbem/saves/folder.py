"""A game's folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import text
from pbem.orders.lines import as_text
from pbem.saves import files
from pbem.saves.reading import FORMAT, about, read_bytes
from pbem.saves.save import Rulebooks, Save, check_same_game
from pbem.saves.terms import Terms, checked_terms

T = TypeVar("T")

LOCK_SECONDS = 60
RESTORE = text("put back the file as the referee published it")
ASK_AGAIN = text("ask the referee for the save again, as an attachment")
#: In a folder of games that a mailbox serves: where a game leaves word that it has changed.
CHANGED_GAMES = Path(".mail", "changed")
_UNFINISHED = ".unfinished"
_SAVE_NAME = re.compile(r"(\d{4,9})\.yaml")
#: In a player's own folder, a browser may have made it "0007 (1).yaml".
_DOWNLOAD_NAME = re.compile(r"(\d{4})(?:[ _-]?\(?\d{1,2}\)|[_-]\d)?\.yaml")


class _Waiting(Struct):
    """What the last `resolve` found, kept so that `status` needs no key."""

    format: int
    #: The hash of the newest save, or of the terms.
    after: str
    held: list[str]
    seats: list[str]


class _Unfinished(Struct):
    format: int
    first: int


def _read_note(path: Path, kind: type[T]) -> T | None:
    """Read a small file that a run left for the next. A game can do without one that is damaged."""
    with tolerated(f"read {path.name}", OSError, msgspec.DecodeError):
        if path.exists():
            return msgspec.json.decode(path.read_bytes(), type=kind)
    return None


def read_save(path: Path) -> Save:
    """Read the save at a path, or the newest save of a folder."""
    if path.is_dir():
        save = Folder.around(path).newest()
        if save is None:
            raise Refusal(
                text("this game has no save yet"),
                hint=text("the first is made by 'pbem resolve' once every player has joined"),
                where=str(path),
            )
        return save
    return parse_save(path, read_bytes(path))


def parse_save(path: Path, data: bytes) -> Save:
    with about(str(path), ASK_AGAIN):
        return Save.parse(data)


@dataclass(frozen=True)
class Folder:
    path: Path
    saves: Path
    _books: Rulebooks = field(default_factory=Rulebooks, init=False, compare=False, repr=False)

    @classmethod
    def at(cls, path: Path) -> "Folder":
        return cls(path, path / "saves")

    @classmethod
    def around(cls, path: Path) -> "Folder":
        """Open a game's folder, or any folder with saves in it, as a player may keep."""
        if path.name == "saves" and any(
            (path.parent / name).exists() for name in ("game.yaml", "reveal.yaml")
        ):
            return cls.at(path.parent)
        loose = not (path / "saves").is_dir() and not (path / "game.yaml").exists()
        return cls(path, path) if loose else cls.at(path)

    @property
    def holds_a_game(self) -> bool:
        return not self.path.name.startswith(".") and (self.terms_file.exists() or self.saves.is_dir())

    @property
    def inbox(self) -> Path:
        return self.path / "inbox"

    @property
    def terms_file(self) -> Path:
        return self.path / "game.yaml"

    @property
    def reveal_file(self) -> Path:
        return self.path / "reveal.yaml"

    @property
    def templates(self) -> Path | None:
        return self.path / "templates" if (self.path / "templates").is_dir() else None

    def save_file(self, number: int) -> Path:
        path = self.saves / f"{number:04}.yaml"
        copies = (
            []
            if path.exists() or self.saves != self.path
            else sorted(self.saves.glob(f"{number:04}[!0-9]*yaml"))
        )
        return copies[0] if copies else path

    def reports(self, number: int) -> Path:
        return self.path / "reports" / f"{number:04}"

    def reports_after(self, number: int) -> list[Path]:
        """List the folders of reports for later saves than this."""
        folders = self.reports(0).parent.glob("[0-9]*")
        return sorted(path for path in folders if path.name.isdecimal() and int(path.name) > number)

    def numbers(self) -> list[int]:
        names = [path.name for path in self.saves.iterdir()] if self.saves.is_dir() else []
        pattern = _DOWNLOAD_NAME if self.saves == self.path else _SAVE_NAME
        return sorted({int(found[1]) for name in names if (found := pattern.fullmatch(name))})

    def read(self, number: int) -> Save:
        path = self.save_file(number)
        if not path.exists():
            raise Refusal(text("save {number} is missing", number=number), hint=RESTORE, where=str(path))
        with about(str(path), RESTORE):
            save = Save.parse(read_bytes(path))
            if save.number != number:
                raise Refusal(
                    text("it holds save {found}, not save {number}", found=save.number, number=number)
                )
        return replace(save, books=self._books)

    def terms(self) -> Terms:
        """Read the game's terms from their file, or else from a save: the saves alone are enough."""
        if self.terms_file.exists():
            with about(
                str(self.terms_file), text("delete it if the game has saves, which hold the terms too")
            ):
                return checked_terms(strict_yaml.load(as_text(read_bytes(self.terms_file))))
        if numbers := self.numbers():
            return self.read(numbers[0]).terms
        hint = text("name the folder that holds its saves; a referee makes one with 'pbem new'")
        raise Refusal(text("this is not a game folder"), hint=hint, where=str(self.path))

    def newest(self) -> Save | None:
        terms, numbers = self.terms(), self.numbers()
        if not numbers:
            return None
        save = self.read(numbers[-1])
        with about(str(self.save_file(save.number)), RESTORE):
            check_same_game(save.terms, terms)
        return save

    def chain(self, numbers: range | None = None) -> Iterator[Save]:
        """Yield these saves, or all from the first, each checked against the one before."""
        numbers = numbers or range(max(self.numbers(), default=-1) + 1)
        terms, previous = self.terms(), self.read(numbers.start - 1) if numbers.start else None
        for number in numbers:
            save = self.read(number)
            with about(str(self.save_file(number)), RESTORE):
                check_same_game(save.terms, terms)
                save.check_follows(previous)
            yield (previous := save)

    @contextmanager
    def locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            with FileLock(self.path / ".lock", timeout=LOCK_SECONDS):
                for name in (".", "saves", "inbox", "invites", "receipts", "reports"):
                    files.remove_unfinished(self.path / name)
                yield
        except Timeout as error:
            why = text("another pbem is working on this game")
            raise Refusal(why, hint=text("try again when it has finished"), where=str(self.path)) from error

    def commit(self, save: Save) -> None:
        """Write a save, which is the one step that changes a game. Call it under the lock."""
        self.mark_changed()
        if not self.unfinished(save.number - 1):
            files.write(self.path / _UNFINISHED, msgspec.json.encode(_Unfinished(FORMAT, save.number)))
        files.write(self.save_file(save.number), save.to_yaml())

    def unfinished(self, newest: int) -> range:
        """Return the numbers of the saves that a run made without coming to its end."""
        note = _read_note(self.path / _UNFINISHED, _Unfinished)
        return range(max(note.first, 0), newest + 1) if note else range(0)

    def finish(self) -> None:
        (self.path / _UNFINISHED).unlink(missing_ok=True)

    def mark_changed(self) -> None:
        """Tell `mail run` to look into this game. Call it under the lock, before the change."""
        path = self.path.resolve()
        if (path.parent / CHANGED_GAMES).is_dir():
            (path.parent / CHANGED_GAMES / path.name).touch()

    def note_waiting(self, after: str, held: list[str], seats: list[str]) -> None:
        note = self.path / ".waiting"
        if held:
            files.write(note, msgspec.json.encode(_Waiting(FORMAT, after, held, seats)))
        else:
            note.unlink(missing_ok=True)

    def waiting_for(self, terms: Terms, save: Save | None) -> list[str]:
        """List the seats that are waited for, but for those whose answer is already held in the inbox."""
        asked = save.contents.waiting_for if save else terms.humans
        note = _read_note(self.path / ".waiting", _Waiting)
        if note is None:
            return asked
        current = note.after == (save or terms).hash and all(
            (self.inbox / name).exists() for name in note.held
        )
        return [seat for seat in asked if seat in note.seats or not current]


def holds_games(path: Path) -> bool:
    """Say whether a path is a folder of games, such as a mailbox serves, and not one game's."""
    if not path.is_dir() or Folder.at(path).holds_a_game or Folder.around(path).numbers():
        return False
    return (path / CHANGED_GAMES).is_dir() or any(Folder.at(each).holds_a_game for each in path.iterdir())
