"""A user's own folder, which holds their identity."""

import os
import re
from pathlib import Path

from msgspec import Struct

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import text
from pbem.orders.lines import as_text
from pbem.orders.statements import LANGUAGES
from pbem.saves import files
from pbem.saves.locks import lock
from pbem.saves.reading import read_bytes
from pbem.sealing.identity import Identity

SECRET = "# Keep this secret, and keep a copy."
EXAMPLE = "# This key is published with an example. Do not play a real game with it."
_SEED = re.compile(r"PBEM-IDENTITY-1-([0-9a-fA-F]{64})\b")


def key_text(identity: Identity, is_example: bool = False) -> str:
    return f"{EXAMPLE if is_example else SECRET}\nPBEM-IDENTITY-1-{identity.seed.hex()}\n"


class Home(Struct, frozen=True):
    path: Path

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("PBEM_HOME"):
            return cls(Path(chosen).expanduser())
        from platformdirs import user_data_path

        return cls(user_data_path("pbem", appauthor=False))

    @property
    def identity_file(self) -> Path:
        return self.path / "identity.key"

    @property
    def is_an_example(self) -> bool:
        return as_text(read_bytes(self.identity_file)).startswith(EXAMPLE)

    @property
    def language(self) -> str:
        """Return the language that this user last played in. It serves where no seat can be opened."""
        with tolerated("read the user's language", OSError):
            if self._language_file.exists():
                code = self._language_file.read_text("ascii", "replace").strip()
                return code if code in LANGUAGES else "en"
        return "en"

    def note_language(self, code: str) -> None:
        if code != self.language:
            with tolerated("keep the user's language", OSError):
                files.write(self._language_file, f"{code}\n")

    @property
    def _language_file(self) -> Path:
        return self.path / "language"

    def identity(self) -> Identity | None:
        if not self.identity_file.exists():
            return None
        found = _SEED.search(as_text(read_bytes(self.identity_file)))
        if not found:
            raise Refusal(
                text("this is not a pbem identity, or it is damaged"),
                hint=text("restore it from your backup; a new key cannot open the games of the old one"),
                where=str(self.identity_file),
            )
        return Identity(bytes.fromhex(found[1]))

    def ensure_identity(self, new: Identity | None = None) -> Identity:
        """Return the identity that is here, or else a new one. A key is never overwritten."""
        if identity := self.identity():
            return identity
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        with lock(self.path):
            if (identity := self.identity()) is None:
                identity = new or Identity()
                files.write(self.identity_file, key_text(identity), private=True)
        return identity
