"""A game's `board.yaml`, which is optional: what its buttons say, and samples to build lines from."""

from pathlib import Path

from msgspec import Struct

from pbem.games.data import read_data


class GameFile(Struct, frozen=True):
    """In a sample, the page lets the player change each place, piece and number, and each of `names`."""

    #: By the verb of an order. The message catalogues translate them.
    buttons: dict[str, str] = {}
    #: Standing orders besides the planner's examples; what may stand before one; and what after its `when`.
    standing: list[str] = []
    scopes: list[str] = []
    conditions: list[str] = []
    #: Lines that begin with `if`.
    headings: list[str] = []
    #: Sets of names that can stand for one another.
    names: list[list[str]] = []
    #: Kinds of piece, which can stand where a piece's name does.
    kinds: list[str] = []

    @classmethod
    def of(cls, folder: Path) -> "GameFile":
        path = folder / "board.yaml"
        return read_data(path, cls) if path.exists() else cls()
