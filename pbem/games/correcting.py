"""Checking what a components file gives. Each fault carries the path that leads to its line."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from pbem.engine.errors import BadComponent
from pbem.language.words import words_of

Path = tuple[str | int, ...]
Reader = Callable[[Any, Path], Any]


def entries(
    data: Any, known: Collection[str], path: Path, noun: str = "entry"
) -> Iterator[tuple[str, Any, Path]]:
    """Yield each name as it is known, however it was spelt, with its value and its path."""
    hint = f"give one or more of these, each with a colon after it: {', '.join(known)}"
    if not (isinstance(data, Mapping) and data):
        raise BadComponent(f"no {noun} is given here", *path, hint=hint)
    names, seen = {words_of(name): name for name in known}, set()
    for key, value in data.items():
        if not (name := names.get(words_of(key))):
            why = f"there is no {noun} '{key[:40]}' that can be replaced"
            raise BadComponent(why, *path, key, hint=hint)
        if name in seen:
            raise BadComponent(f"{noun} {name} is given twice", *path, key, hint="keep one of them")
        seen.add(name)
        yield name, value, (*path, key)


def listed(data: Any, sizes: Collection[int], read: Reader, path: Path) -> list[Any]:
    if not isinstance(data, list | tuple) or len(data) not in sizes:
        size = str(min(sizes)) if len(sizes) == 1 else f"{min(sizes)} to {max(sizes)}"
        raise BadComponent(f"a list of {size} entries is wanted here", *path, hint="write it like [a, b, c]")
    return [read(item, (*path, at)) for at, item in enumerate(data)]


def one_of(allowed: Collection[Any]) -> Reader:
    def read(value: Any, path: Path) -> Any:
        value = value.strip().lower() if isinstance(value, str) else value
        if not isinstance(value, str | int) or value not in allowed:
            hint = f"use one of: {', '.join(map(str, allowed))}"
            raise BadComponent(f"'{str(value)[:40]}' will not do here", *path, hint=hint)
        return value

    return read
