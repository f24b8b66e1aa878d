"""Boxes: data that is compressed, padded to a size that tells nothing, and encrypted with HPKE."""

import zlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from pbem.sealing import SealError
from pbem.sealing.canonical import label

MAX_INFLATED = 4 * 1024 * 1024
_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_256_GCM)


def public_half(private: bytes) -> str:
    return X25519PrivateKey.from_private_bytes(private).public_key().public_bytes_raw().hex()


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
        key = X25519PublicKey.from_public_bytes(bytes.fromhex(recipient))
        return _SUITE.encrypt(packed.ljust(size, b"\0"), key, info=label(purpose))
    except ValueError as error:
        raise SealError("its encryption key is not usable") from error


def unseal(box: bytes, private: bytes, purpose: str, limit: int = MAX_INFLATED) -> bytes:
    try:
        packed = _SUITE.decrypt(box, X25519PrivateKey.from_private_bytes(private), info=label(purpose))
    except (InvalidTag, ValueError) as error:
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
