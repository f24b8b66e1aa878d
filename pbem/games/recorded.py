"""What a game declares, in its `record.yaml`, to be part of the record that the audit compares.

Each rules revision lists the fields and the kinds of event that it added. Whatever is not listed for a
save's revision is passed over, so the classes may grow without making an honest save look false.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from pbem.engine.plain import plain
from pbem.games.data import read_data

FILE = "record.yaml"


class Additions(Struct):
    revision: int
    #: Paths of field names, such as `battle.round`. Lists and maps add nothing to a path.
    state: list[str] = []
    view: list[str] = []
    events: list[str] = []


class Declaration(Struct):
    format: int
    #: The arguments in which events show what was rolled.
    dice: list[str]
    revisions: list[Additions]


@dataclass(frozen=True)
class Recorded:
    """What counts under one revision. None stands for everything, in a game that declares nothing."""

    state: frozenset[str] | None = None
    view: frozenset[str] | None = None
    events: frozenset[str] | None = None
    dice: tuple[str, ...] = ("dice", "die")


@cache
def recorded(folder: Path, revision: int) -> Recorded:
    """Return what the game in this folder declares, up to that revision."""
    if not (folder / FILE).exists():
        return Recorded()
    declared = read_data(folder / FILE, Declaration)
    parts = [part for part in declared.revisions if part.revision <= revision]
    return Recorded(
        frozenset(name for part in parts for name in part.state),
        frozenset(name for part in parts for name in part.view),
        frozenset(kind for part in parts for kind in part.events),
        tuple(declared.dice),
    )


def declared_part(value: Any, fields: frozenset[str] | None) -> Any:
    """Return a state or a view as plain data, with only these fields."""
    return plain(value) if fields is None else _pruned(value, plain(value), fields, "")


def _pruned(value: Any, data: Any, fields: frozenset[str], path: str) -> Any:
    if isinstance(value, Struct):
        return _pruned_struct(value, data, fields, path)
    if isinstance(value, dict):
        pairs = zip(data.items(), value.values(), strict=True)
        return {key: _pruned(item, shown, fields, path) for (key, shown), item in pairs}
    if isinstance(value, list | tuple):
        return [_pruned(item, shown, fields, path) for item, shown in zip(value, data, strict=True)]
    return data


def _pruned_struct(value: Struct, data: Any, fields: frozenset[str], path: str) -> Any:
    items = {
        name: getattr(value, attribute)
        for name, attribute in zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True)
    }
    tag = value.__struct_config__.tag_field
    # An array may stop short of its last fields, where they have their defaults.
    names = [tag, *items] if tag else list(items)
    shown = dict(zip(names, data, strict=False)) if isinstance(data, list) else data
    kept = {
        name: item if name == tag else _pruned(items[name], item, fields, f"{path}{name}.")
        for name, item in shown.items()
        if name == tag or f"{path}{name}" in fields
    }
    return list(kept.values()) if isinstance(data, list) else kept


def fields_of(kind: Any) -> list[str]:
    """List the path of every field that a value of this type can hold."""
    from msgspec import inspect

    def below(node: Any, path: str, inside: tuple[type, ...]) -> list[str]:
        if isinstance(node, inspect.StructType):
            return [
                name
                for field in (() if node.cls in inside else node.fields)
                for name in (
                    f"{path}{field.encode_name}",
                    *below(field.type, f"{path}{field.encode_name}.", (*inside, node.cls)),
                )
            ]
        inner = [getattr(node, name) for name in ("item_type", "value_type", "type") if hasattr(node, name)]
        inner += [*getattr(node, "types", ()), *getattr(node, "item_types", ())]
        return [name for each in inner for name in below(each, path, inside)]

    return list(dict.fromkeys(below(inspect.type_info(kind), "", ())))
