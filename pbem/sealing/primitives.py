"""The one seam between pbem and a library of cryptography."""

import sys
from typing import Protocol


class Primitives(Protocol):
    """Keys are raw. A key, signature or box that will not do raises ValueError."""

    def hkdf(self, seed: bytes, info: bytes) -> bytes:
        """Derive 32 bytes by HKDF-SHA256, with no salt."""

    def ed25519_public(self, private: bytes) -> bytes: ...

    def sign(self, private: bytes, message: bytes) -> bytes: ...

    def verify(self, public: bytes, signature: bytes, message: bytes) -> None: ...

    def x25519_public(self, private: bytes) -> bytes: ...

    def encrypt(self, public: bytes, data: bytes, info: bytes) -> bytes:
        """Seal by HPKE, and return the encapsulated key followed by the ciphertext."""

    def decrypt(self, private: bytes, box: bytes, info: bytes) -> bytes: ...


def _of_this_platform() -> Primitives:
    from pbem.sealing.in_browser import InBrowser

    # `cryptography` has no wheel for WebAssembly.
    if sys.platform == "emscripten":
        return InBrowser()
    from pbem.sealing.native import Native

    return Native()


PRIMITIVES = _of_this_platform()
