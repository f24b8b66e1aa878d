"""An identity is one random seed. Its keys and secrets are all derived from that."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbem.sealing.canonical import canonical, digest, label


@dataclass(frozen=True)
class Identity:
    seed: bytes = field(default_factory=lambda: secrets.token_bytes(32), repr=False)

    def derive(self, purpose: str, *context: str) -> bytes:
        info = label(purpose) + canonical(list(context))
        return HKDF(SHA256(), length=32, salt=None, info=info).derive(self.seed)

    @cached_property
    def _signing_key(self) -> Ed25519PrivateKey:
        return Ed25519PrivateKey.from_private_bytes(self.derive("signing key"))

    @cached_property
    def key(self) -> str:
        """Return the public signing key, the same in every game."""
        return self._signing_key.public_key().public_bytes_raw().hex()

    def sign(self, purpose: str, data: Any) -> str:
        return self._signing_key.sign(label(purpose) + canonical(data)).hex()


def is_signed(key: str, signature: str, purpose: str, data: Any) -> bool:
    try:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
        public.verify(bytes.fromhex(signature), label(purpose) + canonical(data))
    except (InvalidSignature, ValueError):
        return False
    return bytes.fromhex(signature).hex() == signature


def fingerprint(key: str) -> str:
    """Return a digest of a key that is short enough to read out on the phone."""
    digits = digest("fingerprint", key)
    return "-".join(digits[start : start + 4] for start in range(0, 24, 4))
