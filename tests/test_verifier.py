"""The stand-alone verifier, which follows the docs and shares no code with pbem, against the vectors."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from examples.verifier import verify as v
from pbem.referee.revealing import reveal
from pbem.saves.folder import Folder
from pbem.testing.post import Post
from scripts.vectors import vectors

ROOT = Path(__file__).parent.parent
VECTORS = json.loads((ROOT / "docs/vectors.json").read_text(encoding="utf-8"))
GAME = VECTORS["games"][0]


def derive(seed, purpose, *context):
    info = v.label(purpose) + v.canonical(list(context))
    return HKDF(SHA256(), 32, None, info).derive(bytes.fromhex(seed))


def signer(seed):
    return Ed25519PrivateKey.from_private_bytes(derive(seed, "signing key"))


def sign(seed, purpose, data):
    return signer(seed).sign(v.label(purpose) + v.canonical(data)).hex()


class Copy:
    """A copy of the vectors' first game, to be changed as its referee could."""

    def __init__(self, folder):
        self.folder = shutil.copytree(ROOT / GAME["folder"], folder / "game")
        self.key = X25519PrivateKey.from_private_bytes(v.unhex(self.read("reveal.yaml")["secrets"]["key"]))

    def read(self, file):
        return v.read(self.folder / file)

    def write(self, file, data):
        (self.folder / file).write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")

    def record(self, save):
        return v.unbox("record", base64.b64decode(save["record"]), self.key)

    def change(self, file, path, value, resigned=True):
        data = self.read(file)
        boxed = path[0] == "record" and len(path) > 1
        if boxed:
            data["record"] = self.record(data)
        place = data
        for step in path[:-1]:
            place = place[step]
        place[path[-1]] = value
        if boxed:
            packed = zlib.compress(json.dumps(data["record"]).encode())
            box = v.SUITE.encrypt(packed, self.key.public_key(), info=v.label("record"))
            data["record"] = base64.b64encode(box).decode()
        if resigned:
            self.resign(file, data)
        else:
            self.write(file, data)

    def resign(self, file, data):
        """Sign this file, then mend and sign all that follow it."""
        if file == "reveal.yaml":
            self.write(file, data | {"signature": sign(GAME["referee"], "reveal", data["secrets"])})
            return
        self.write(file, data | {"signature": sign(GAME["referee"], "save", v.unsigned(data))})
        digest = v.digest("save", v.unsigned(data))
        following = v.file_of(int(Path(file).stem) + 1)
        if (self.folder / following).exists():
            self.resign(following, self.read(following) | {"previous": digest})
        else:
            self.change("reveal.yaml", ["secrets", "save"], digest)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """It is audited under its own rules revision. A later one could only call a false step not verified."""
    copied = Copy(tmp_path)
    first = Folder.at(copied.folder).read(0)
    monkeypatch.setattr(type(first.book.game), "revision", first.contents.rules)
    return copied


def refusal(folder, capsys):
    assert v.main([str(folder)]) == 1
    out, err = capsys.readouterr()
    assert not out
    return err


def assert_audit_fails(pbem, folder, status=1):
    done = pbem("anyone", "audit", folder)
    assert done.exit_code == status
    assert ".yaml: error: " in done.stderr


def test_pbem_still_gives_the_vectors():
    assert vectors(VECTORS["box"]["box"]) == VECTORS


def test_identity_and_derivation():
    identity = VECTORS["identity"]
    assert signer(identity["seed"]).public_key().public_bytes_raw().hex() == identity["key"]
    assert v.fingerprint(identity["key"]) == identity["fingerprint"]
    for case in VECTORS["derive"]:
        assert derive(identity["seed"], case["purpose"], *case["context"]).hex() == case["gives"]


def test_canonical_form_and_hashes():
    for case in VECTORS["canonical"]:
        assert v.canonical(case["data"]).hex() == case["gives"]
    for case in VECTORS["hash"]:
        assert v.digest(case["purpose"], case["data"]) == case["gives"]


def test_signatures():
    identity = VECTORS["identity"]
    for case in VECTORS["sign"]:
        assert sign(identity["seed"], case["purpose"], case["data"]) == case["gives"]
        v.need_signed(case["purpose"], case["data"], case["gives"], identity["key"])
        with pytest.raises(ValueError, match="not signed"):
            v.need_signed("seat", case["data"], case["gives"], identity["key"])


def test_box():
    case = VECTORS["box"]
    key = X25519PrivateKey.from_private_bytes(v.unhex(case["private"]))
    assert key.public_key().public_bytes_raw().hex() == case["public"]
    assert v.unbox(case["purpose"], v.unhex(case["box"]), key) == case["holds"]
    assert len(v.unhex(case["box"])) == 32 + case["size"] + 16


def test_armour():
    case = VECTORS["armour"]
    held = base64.b64decode("".join(case["text"].splitlines()[1:-1]) + "==")
    header, body = held[:-6].split(b"\n", 1)
    assert (json.loads(header), body.hex()) == (case["header"], case["body"])
    assert held[-6:] == hashlib.sha256(held[:-6]).digest()[:6]


def test_dice():
    for case in VECTORS["dice"]:
        gives = [int(choice) for choice in case["gives"].split()]
        numbers = range(case["from"], case["from"] + len(gives))
        assert [v.draw(case["seed"], case["take_backs"], n, int(case["among"])) for n in numbers] == gives


@pytest.mark.parametrize("game", VECTORS["games"], ids=lambda game: Path(game["folder"]).name)
def test_the_games_pass(game):
    *_, last, seed = v.verify(ROOT / game["folder"])
    assert last.endswith(game["last"])
    assert seed == f"seed: {game['seed']}"


def test_the_script_stands_alone(tmp_path):
    script = shutil.copy(v.__file__, tmp_path)
    command = [sys.executable, "-X", "importtime", script, ROOT / GAME["folder"]]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=tmp_path)
    referee = signer(GAME["referee"]).public_key().public_bytes_raw().hex()
    assert done.stdout.startswith(f"referee: {v.fingerprint(referee)}\n")
    assert "seat 'pompey' from save 7: " in done.stdout
    assert " pbem" not in done.stderr


def test_a_game_with_no_reveal_has_only_its_chain_checked(copy):
    (copy.folder / "reveal.yaml").unlink()
    assert "not revealed" in v.verify(copy.folder)[-1]


def test_signing_again_is_no_failure(copy, pbem):
    copy.change("saves/0010.yaml", ["record", "take_backs"], 1)
    assert v.verify(copy.folder)[-1] == f"seed: {GAME['seed']}"
    assert pbem("anyone", "audit", copy.folder).exit_code == 0


@pytest.mark.parametrize("successor", [["bot"], ["cy@example.org", "--plain"]], ids=["bot", "plain"])
def test_a_game_played_today_passes(successor, tmp_path, pbem):
    post = Post(tmp_path, "julius-caesar").begin().play_on(2)
    for ruling in (["replace", "pompey", *successor], ["take-back", 1], ["concede", "caesar"]):
        assert pbem("referee", "rule", "--text-only", "game", *ruling).exit_code == 0
    reveal(post.referee, post.folder.path)
    *_, last, seed = v.verify(post.folder.path)
    assert last.endswith(post.save.hash)
    assert seed == f"seed: {post.keys.seed(post.save.first_seats).hex()}"


@pytest.mark.parametrize("case", VECTORS["failures"], ids=lambda case: case["fails"])
def test_each_failure_fails_its_check_and_the_audit(case, copy, capsys, pbem):
    copy.change(case["file"], case["path"], case["value"], case["resigned"])
    assert refusal(copy.folder, capsys).startswith(f"{case['file']} fails the check '{case['fails']}'")
    # A later format may be honest, so the audit calls it not verified.
    assert_audit_fails(pbem, copy.folder, 3 if case["fails"] == "format" else 1)


@pytest.mark.parametrize(("source", "target", "name"), [(2, 1, "basis"), (1, 2, "counter")])
def test_a_true_file_in_the_wrong_save_fails(source, target, name, copy, capsys, pbem):
    files = copy.record(copy.read(v.file_of(source)))["files"]
    copy.change(v.file_of(target), ["record", "files"], files)
    assert refusal(copy.folder, capsys).startswith(f"{v.file_of(target)} fails the check '{name}'")
    assert_audit_fails(pbem, copy.folder)


def test_a_seat_must_be_plain_if_its_player_is(copy, capsys, pbem):
    copy.change("saves/0007.yaml", ["handovers", 0, "player", "plain"], True)
    assert refusal(copy.folder, capsys).startswith("saves/0007.yaml fails the check 'seats'")
    assert_audit_fails(pbem, copy.folder)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (None, "number"),
        (b"", "format"),
        (b"\xff\x00", "format"),
        (b"[1", "format"),
        (b"[" * 100, "format"),
        (b"format: true", "format"),
        (b"format: 01", "format"),
        (b"format: !!int 1", "format"),
        (b"a: &a 1\nformat: *a", "format"),
        (b"format: 1\nformat: 1", "format"),
        (b"format: 1\n---\nformat: 1", "format"),
        (b"format: 1", "signature"),
        (b"format: 1\nsignature: 5\nterms: []", "signature"),
    ],
)
def test_a_missing_or_malformed_save_is_named(text, name, copy, capsys):
    path = copy.folder / "saves/0001.yaml"
    if text is None:
        path.unlink()
    else:
        path.write_bytes(text)
    assert refusal(copy.folder, capsys).startswith(f"saves/0001.yaml fails the check '{name}'")


def test_a_folder_with_no_game_fails(tmp_path, capsys):
    assert "fails the check 'number'" in refusal(tmp_path, capsys)
