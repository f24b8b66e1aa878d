"""A components file: what is reconstructed here, read from somebody's own box."""

from collections.abc import Collection, Mapping
from typing import Any

from pbem.api import BadComponent
from pbem.games.correcting import Path, Reader, entries, listed, one_of
from pbem.games.hannibal.components import BOARDS, CARDS, GENERALS, SIDES, SPACES, TACTICS
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.rules import naval
from pbem.language.words import words_of

_FACES, _MOST_SYMBOLS, _LONGEST_TABLE, _ALL = 6, 4, 12, 99


def _siege_face(value: Any, path: Path) -> str:
    symbols = value.replace("+", " ").split() if isinstance(value, str) else [value]
    read = one_of(("point", "loss", "wall", "blank"))
    return " ".join(listed(symbols, range(1, _MOST_SYMBOLS + 1), lambda symbol, _: read(symbol, path), path))


def _siege_dice(data: Any, path: Path) -> dict[str, Any]:
    dice = entries(data, ("red", "white"), path)
    return {colour: listed(faces, [_FACES], _siege_face, at) for colour, faces, at in dice}


def _retreat_face(value: Any, path: Path) -> int:
    lost = one_of((*range(11), "all"))("all" if value == _ALL else value, path)
    return _ALL if lost == "all" else int(lost)


def _retreat_dice(data: Any, path: Path) -> dict[str, Any]:
    dice = {}
    for size, readings, where in entries(data, ("small", "large"), path):
        cards = entries(readings, (*TACTICS, "other"), where)
        dice[size] = {card: listed(faces, [_FACES], _retreat_face, at) for card, faces, at in cards}
        if "other" not in dice[size]:
            raise BadComponent("'other' is missing", *where, hint="it is read when no listed card decided")
    return dice


def _naval_table(data: Any, path: Path) -> list[str]:
    return listed(
        data, range(1, _LONGEST_TABLE + 1), one_of((naval.ARRIVES, naval.RETURNS, naval.SUNK)), path
    )


def _fields(known: Collection[str], allowed: Mapping[str, Collection[Any]]) -> Reader:
    return lambda data, path: {
        name: {
            field: one_of(allowed[field])(value, at) for field, value, at in entries(fields, allowed, where)
        }
        for name, fields, where in entries(data, known, path)
    }


def _tutorial_pcs(data: Any, path: Path, tutorial: int) -> dict[str, Any]:
    if not tutorial:
        raise BadComponent(
            "the war's own PCs are known", *path, hint="add --option scenario=tutorial-1, or another"
        )
    seen: set[str] = set()

    def space(value: Any, where: Path) -> str:
        length, names = lexicon.spaces().match(words := words_of(str(value)))
        name = names.copy().pop() if len(names) == 1 and length == len(words) else ""
        if name not in BOARDS[tutorial] - seen or SPACES[name].tribe:
            hint = "name spaces of this tutorial's board, each once, and no tribes"
            raise BadComponent(f"'{str(value)[:40]}' will not do here", *where, hint=hint)
        seen.add(name)
        return name

    return {
        side: listed(names, range(len(SPACES)), space, at) for side, names, at in entries(data, SIDES, path)
    }


def checked(data: Mapping[str, Any], tutorial: int) -> dict[str, Any]:
    sections: dict[str, Reader] = {
        "siege_dice": _siege_dice,
        "retreat_dice": _retreat_dice,
        "naval_table": _naval_table,
        "generals": _fields(
            [name for name, general in GENERALS.items() if general.reconstructed],
            {"strategy": (1, 2, 3), "battle": (1, 2, 3, 4, 5)},
        ),
        "cards": _fields(
            [str(number) for number, card in CARDS.items() if card.reconstructed],
            {"ops": (1, 2, 3), "side": (*SIDES, "both", "neither")},
        ),
        "tutorial_pcs": lambda pcs, path: _tutorial_pcs(pcs, path, tutorial),
    }
    return {name: sections[name](value, path) for name, value, path in entries(data, sections, (), "section")}
