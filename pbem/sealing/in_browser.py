"""The primitives under Pyodide, from the npm libraries that `templates/board/hosted/primitives.js` calls."""

from importlib import import_module


class InBrowser:
    def hkdf(self, seed: bytes, info: bytes) -> bytes:
        return _call("hkdf", seed, info)

    def ed25519_public(self, private: bytes) -> bytes:
        return _call("ed25519_public", private)

    def sign(self, private: bytes, message: bytes) -> bytes:
        return _call("sign", private, message)

    def verify(self, public: bytes, signature: bytes, message: bytes) -> None:
        _call("verify", public, signature, message)

    def x25519_public(self, private: bytes) -> bytes:
        return _call("x25519_public", private)

    def encrypt(self, public: bytes, data: bytes, info: bytes) -> bytes:
        return _call("encrypt", public, data, info)

    def decrypt(self, private: bytes, box: bytes, info: bytes) -> bytes:
        return _call("decrypt", private, box, info)


def _call(name: str, *arguments: bytes) -> bytes:
    """Call a primitive. Bytes cross as hex, since a string leaves no proxy to free."""
    answer = import_module("pbem_primitives").run(name, *(argument.hex() for argument in arguments))
    if answer is None:
        raise ValueError(f"{name} has refused its arguments")
    return bytes.fromhex(answer)
