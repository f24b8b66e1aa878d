"""An identity is one random seed. Its keys and secrets are all derived from that."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pbem.sealing.canonical import canonical, digest, label
from pbem.sealing.primitives import PRIMITIVES


@dataclass(frozen=True)
class Identity:
    seed: bytes = field(default_factory=lambda: secrets.token_bytes(32), repr=False)

    def derive(self, purpose: str, *context: str) -> bytes:
        info = label(purpose) + canonical(list(context))
        return PRIMITIVES.hkdf(self.seed, info)

    @cached_property
    def _signing_key(self) -> bytes:
        return self.derive("signing key")

    @cached_property
    def key(self) -> str:
        """Return the public signing key, the same in every game."""
        return PRIMITIVES.ed25519_public(self._signing_key).hex()

    def sign(self, purpose: str, data: Any) -> str:
        return PRIMITIVES.sign(self._signing_key, label(purpose) + canonical(data)).hex()


def is_signed(key: str, signature: str, purpose: str, data: Any) -> bool:
    try:
        PRIMITIVES.verify(bytes.fromhex(key), bytes.fromhex(signature), label(purpose) + canonical(data))
    except ValueError:
        return False
    return bytes.fromhex(signature).hex() == signature


def fingerprint(key: str) -> str:
    """Return a digest of a key that is short enough to read out on the phone."""
    digits = digest("fingerprint", key)
    return "-".join(digits[start : start + 4] for start in range(0, 24, 4))
