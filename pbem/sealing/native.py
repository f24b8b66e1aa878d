"""The primitives on an installed Python, from `cryptography`."""

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_256_GCM)


class Native:
    def hkdf(self, seed: bytes, info: bytes) -> bytes:
        return HKDF(SHA256(), length=32, salt=None, info=info).derive(seed)

    def ed25519_public(self, private: bytes) -> bytes:
        return Ed25519PrivateKey.from_private_bytes(private).public_key().public_bytes_raw()

    def sign(self, private: bytes, message: bytes) -> bytes:
        return Ed25519PrivateKey.from_private_bytes(private).sign(message)

    def verify(self, public: bytes, signature: bytes, message: bytes) -> None:
        try:
            Ed25519PublicKey.from_public_bytes(public).verify(signature, message)
        except InvalidSignature as error:
            raise ValueError("the signature does not match") from error

    def x25519_public(self, private: bytes) -> bytes:
        return X25519PrivateKey.from_private_bytes(private).public_key().public_bytes_raw()

    def encrypt(self, public: bytes, data: bytes, info: bytes) -> bytes:
        return _SUITE.encrypt(data, X25519PublicKey.from_public_bytes(public), info=info)

    def decrypt(self, private: bytes, box: bytes, info: bytes) -> bytes:
        try:
            return _SUITE.decrypt(box, X25519PrivateKey.from_private_bytes(private), info=info)
        except InvalidTag as error:
            raise ValueError("the box does not open") from error
