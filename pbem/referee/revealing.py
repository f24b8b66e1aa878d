"""`reveal`: ending the secrecy of a finished game."""

from pathlib import Path

from msgspec import Struct

from pbem import __version__
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.orders.lines import as_text
from pbem.referee.run import referee_of
from pbem.saves import files
from pbem.saves.folder import RESTORE, Folder
from pbem.saves.reading import FORMAT, about, check_format, read_bytes, typed
from pbem.saves.save import Save
from pbem.saves.terms import Hex32, RefereeKeys
from pbem.sealing import boxes
from pbem.sealing.identity import Identity, is_signed

_FALSE_SECRETS = "the audit has FAILED: the referee signed secrets that are not this game's"


class _Secrets(Struct):
    game: str
    #: The hash of the last save.
    save: Hex32
    key: Hex32
    secret: Hex32
    seed: Hex32


def reveal(identity: Identity | None, path: Path) -> Path:
    folder = Folder.at(path)
    referee, terms = referee_of(folder, identity)
    with folder.locked():
        save = folder.newest()
        if save is None or save.contents.result is None:
            raise Refusal(
                "the game is not over, and revealing it would show every hand and every die to come",
                hint="play it out; a player who wants to stop can send the order 'resign'",
                where=str(path),
            )
        keys = RefereeKeys.of(referee, terms.id)
        seed = keys.seed(save.first_seats)
        secrets = plain(_Secrets(terms.id, save.hash, keys.key.hex(), keys.secret.hex(), seed.hex()))
        document = {
            "format": FORMAT,
            "pbem": __version__,
            "secrets": secrets,
            "signature": referee.sign("reveal", secrets),
        }
        folder.mark_changed()
        files.write(folder.reveal_file, strict_yaml.dump(document))
    return folder.reveal_file


def revealed_keys(folder: Folder, last: Save) -> RefereeKeys:
    """Read the published secrets, checked against what the referee committed to."""
    if not folder.reveal_file.exists():
        raise Refusal(
            "this game has not been revealed: it has no reveal.yaml",
            hint="the referee runs 'pbem reveal' when it is over; until then, 'pbem verify' checks the chain",
            where=str(folder.path),
        )
    with about(str(folder.reveal_file), RESTORE):
        document, terms = strict_yaml.load(as_text(read_bytes(folder.reveal_file))), last.terms
        check_format(document)
        secrets: _Secrets = typed(document.get("secrets"), _Secrets)
        if not is_signed(terms.referee, str(document.get("signature")), "reveal", document["secrets"]):
            raise Refusal("it is not signed by this game's referee")
        if (secrets.game, secrets.save) != (terms.id, last.hash):
            raise Refusal(
                f"it was not made for save {last.number} of this game: saves are missing or replaced"
            )
        keys = RefereeKeys(bytes.fromhex(secrets.key), bytes.fromhex(secrets.secret))
        if keys.commitment != terms.commitment or keys.seed(last.first_seats).hex() != secrets.seed:
            why = "its seed is not the one that the referee committed to in the invitations"
            raise Refusal(why, hint=_FALSE_SECRETS)
        if boxes.public_half(keys.key) != terms.encrypt_to:
            raise Refusal("its key is not the one that the game was encrypted to", hint=_FALSE_SECRETS)
    return keys
