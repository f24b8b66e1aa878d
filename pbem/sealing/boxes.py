"""Boxes: data that is compressed, padded to a size that tells nothing, and encrypted with HPKE."""

import zlib

from pbem.sealing import SealError
from pbem.sealing.canonical import label
from pbem.sealing.primitives import PRIMITIVES

MAX_INFLATED = 4 * 1024 * 1024


def public_half(private: bytes) -> str:
    return PRIMITIVES.x25519_public(private).hex()


def fits(data: bytes, size: int) -> bool:
    return len(zlib.compress(data, 9)) <= size


def seal(data: bytes, recipient: str, purpose: str, size: int) -> bytes:
    """Compress data, pad it to `size` and encrypt it to a recipient.

    `size` must follow from public facts alone. It is doubled for data that would not fit.
    """
    packed = zlib.compress(data, 9)
    while size < len(packed):
        size *= 2
    try:
        return PRIMITIVES.encrypt(bytes.fromhex(recipient), packed.ljust(size, b"\0"), label(purpose))
    except ValueError as error:
        raise SealError("its encryption key is not usable") from error


def unseal(box: bytes, private: bytes, purpose: str, limit: int = MAX_INFLATED) -> bytes:
    try:
        packed = PRIMITIVES.decrypt(private, box, label(purpose))
    except ValueError as error:
        raise SealError("it is encrypted to another key, or damaged") from error
    return inflate(packed, limit)


def inflate(packed: bytes, limit: int = MAX_INFLATED) -> bytes:
    """Decompress data, up to a limit. A zlib stream marks its own end, so padding after it is ignored."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed, limit)
    except zlib.error as error:
        raise SealError("its content is damaged") from error
    if not stream.eof:
        raise SealError("its content is cut short, or larger than {size} KB", size=limit // 1024)
    return data
