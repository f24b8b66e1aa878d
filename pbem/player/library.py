"""The saves that a player has at hand, and their unsent orders, kept in their own folder."""

from collections.abc import Iterator
from dataclasses import replace

import msgspec
from msgspec import Struct

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import text
from pbem.player.memory import Memory
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.home import Home
from pbem.saves.reading import FORMAT, about, check_format, read_bytes
from pbem.saves.save import Rulebooks, Save
from pbem.saves.terms import Terms

_MOST_PARSED = 16


class Unsent(Struct, frozen=True):
    #: The save that it is for.
    number: int
    text: str


class Notes(Struct):
    """What the board keeps of one game."""

    format: int = FORMAT
    pbem: str = __version__
    #: The referee's, if it is known.
    address: str = ""
    drafts: dict[str, Unsent] = {}


class Library:
    def __init__(self, home: Home) -> None:
        self.home = home
        #: For a game's id, a folder that the player named, and that may hold more of its saves.
        self.elsewhere: dict[str, Folder] = {}
        self._books = Rulebooks()
        #: The saves last read, by their number and their bytes. Opening one looks at its neighbours too.
        self._parsed: dict[tuple[int, bytes], Save] = {}

    def joined(self) -> Iterator[Terms]:
        """Yield the terms of each game in which the player has taken a seat."""
        for game in Memory.games(self.home):
            yield from (joined.terms for joined in Memory(self.home, game).joined[:1])

    def keep(self, save: Save) -> None:
        """Keep a copy of a save that fits the player's memory. A full disk does not stop them reading it."""
        path = self._own(save.terms.id).save_file(save.number)
        with tolerated("keep a copy of a save", OSError, Refusal):
            if not (path.exists() and save.signature.encode() in read_bytes(path)):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                files.write(path, save.to_yaml())
                self._remember((save.number, save.to_yaml().encode()), save)

    def saves(self, game: str, below: int | None = None, above: int | None = None) -> Iterator[Save]:
        """Yield the game's saves downwards from the newest or from below a number, or upwards from above."""
        folders = [self._own(game), *([self.elsewhere[game]] if game in self.elsewhere else [])]
        numbers = [(number, folder) for folder in folders for number in folder.numbers()]
        for number, folder in sorted(numbers, key=lambda entry: entry[0], reverse=above is None):
            if (below is None or number < below) and (above is None or number > above):
                # A folder of downloads may hold other games' saves, or those of a fork.
                with tolerated("read a save at hand", Refusal):
                    if (save := self._read(folder, number)).terms.id == game:
                        Memory(self.home, game).check_save(save)
                        yield replace(save, books=self._books)

    def _read(self, folder: Folder, number: int) -> Save:
        key = number, read_bytes(folder.save_file(number))
        self._remember(key, self._parsed.get(key) or folder.read(number))
        return self._parsed[key]

    def _remember(self, key: tuple[int, bytes], save: Save) -> None:
        self._parsed = dict([*self._parsed.items()][-_MOST_PARSED:]) | {key: save}

    def notes(self, game: str) -> Notes:
        """Return a game's notes. Damaged ones count as none; a later pbem's are refused, and so are kept."""
        path, notes = self._own(game).path / "board.json", Notes()
        with tolerated("read the board's notes", msgspec.DecodeError, UnicodeError):
            if path.exists():
                notes = msgspec.json.decode(read_bytes(path), type=Notes)
        with about(str(path), text("upgrade pbem, or delete that file and lose its draft")):
            check_format({"format": notes.format, "pbem": notes.pbem})
        return notes

    def draft(self, game: str, seat: str, open_since: int) -> str:
        """Return a seat's unsent orders, unless their decision has closed."""
        unsent = self.notes(game).drafts.get(seat)
        return unsent.text if unsent and unsent.number >= open_since else ""

    def keep_draft(self, game: str, seat: str, unsent: Unsent) -> None:
        notes = self.notes(game)
        if notes.drafts.get(seat, Unsent(unsent.number, "")) != unsent:
            notes.drafts[seat] = unsent
            self.write_notes(game, notes)

    def write_notes(self, game: str, notes: Notes) -> None:
        folder = self._own(game).path
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        files.write(folder / "board.json", msgspec.json.encode(notes), private=True)

    def _own(self, game: str) -> Folder:
        path = self.home.path / "saves" / game
        return Folder(path, path)
