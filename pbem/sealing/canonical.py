"""The bytes that are hashed and signed: a label of their purpose, then RFC 8785 JSON."""

import hashlib
from typing import Any

import rfc8785

from pbem.sealing import SealError


def label(purpose: str) -> bytes:
    return f"pbem/1 {purpose}\0".encode()


def canonical(data: Any) -> bytes:
    """Encode plain data as RFC 8785 JSON, which gives equal data equal bytes."""
    try:
        return rfc8785.dumps(data)
    except rfc8785.CanonicalizationError as error:
        raise SealError("it holds a number or a text that pbem cannot sign or check") from error


def digest(purpose: str, data: Any) -> str:
    return hashlib.sha256(label(purpose) + canonical(data)).hexdigest()
