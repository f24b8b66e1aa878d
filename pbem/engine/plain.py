"""Typed values to plain data and back."""

from functools import cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def decoded(data: bytes, kind: Any) -> Any:
    return _decoder(kind).decode(data)


def clone(value: T, kind: Any = None) -> T:
    """Return a deep copy. Give `kind` where the value's class does not say it all, as for a list."""
    copied: T = decoded(msgspec.json.encode(value), kind or type(value))
    return copied


def plain(value: Any) -> Any:
    """Return a value as a save would give it back: strings, integers, booleans, None, lists and maps."""
    return msgspec.json.decode(msgspec.json.encode(value))
