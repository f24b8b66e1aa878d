"""The test vectors of docs/vectors.json: `python -m scripts.vectors`.

Only the box is random, so one that is there already is kept.
"""

import json
from pathlib import Path
from typing import Any

from pbem.engine.dice import SeededDice
from pbem.referee.revealing import revealed_keys
from pbem.saves.folder import Folder, read_save
from pbem.saves.reading import Parcel
from pbem.sealing import boxes
from pbem.sealing.canonical import canonical, digest
from pbem.sealing.identity import Identity, fingerprint

ROOT = Path(__file__).parent.parent
FILE = ROOT / "docs" / "vectors.json"
GAMES = ("tests/samples/format-1/ruled", "tests/samples/format-1/revealed")
OTHER = "5" * 64
_DATA = [{"b": [1, -2, None, True], "a": ""}, 'Żółw\n"\\\x1f\x7f', {"\uffff": 1, "\U0001f3b2": 2}]
#: The check that must fail, the save (None for the reveal), the path, the value, and if it is signed again.
_FAILURES: list[tuple[str, int | None, list[str | int], Any, bool]] = [
    ("format", 1, ["format"], 2, True),
    ("signature", 1, ["turns"], 99, False),
    ("number", 1, ["number"], 2, True),
    ("terms", 1, ["terms", "blind"], True, True),
    ("previous", 1, ["previous"], OTHER, True),
    ("seats", 0, ["seats", "caesar", "share"], OTHER, True),
    ("handover", 7, ["ruling", "kind"], "move", True),
    ("reveal", None, ["secrets", "save"], OTHER, True),
    ("commitment", None, ["secrets", "secret"], OTHER, True),
    ("seed", None, ["secrets", "seed"], OTHER, True),
    ("key", None, ["secrets", "key"], OTHER, True),
    ("record", 1, ["record"], "A" * 96, True),
    ("author", 1, ["record", "files", 0, "orders", "text"], "resign", True),
    ("draws", 2, ["record", "take_backs"], 1, True),
    ("draws", 2, ["record", "drawn"], 0, True),
]


def vectors(box: str | None = None) -> dict[str, Any]:
    ann = Identity(bytes(range(32)))
    key, content = ann.derive("referee's encryption key", "0" * 32), b'{"text":"play 3/2"}'
    contexts = [("signing key", []), ("dice secret", ["0" * 32]), ("share", ["f" * 64, "caesar"])]
    return {
        "identity": {"seed": ann.seed.hex(), "key": ann.key, "fingerprint": fingerprint(ann.key)},
        "derive": [{"purpose": p, "context": c, "gives": ann.derive(p, *c).hex()} for p, c in contexts],
        "canonical": [{"data": data, "gives": canonical(data).hex()} for data in _DATA],
        "hash": [{"purpose": "save", "data": data, "gives": digest("save", data)} for data in _DATA],
        "sign": [{"purpose": "orders", "data": data, "gives": ann.sign("orders", data)} for data in _DATA],
        "box": {
            "purpose": "orders",
            "size": 64,
            "private": key.hex(),
            "public": boxes.public_half(key),
            "box": box or boxes.seal(content, boxes.public_half(key), "orders", 64).hex(),
            "holds": json.loads(content),
        },
        "armour": {
            "header": {"format": 1, "pbem": "0.1.0", "kind": "orders", "game": "0" * 32},
            "body": bytes(range(40)).hex(),
            "text": Parcel("orders", "0" * 32, bytes(range(40)), "0.1.0").armoured(),
        },
        "dice": [_draws(ann.seed, *case) for case in ((0, 0, 6), (1, 0, 6), (0, 500, 27), (0, 0, 3 << 61))],
        "games": [_game(name) for name in GAMES],
        "failures": [
            {"fails": name, "file": _file(number), "path": path, "value": value, "resigned": resigned}
            for name, number, path, value, resigned in _FAILURES
        ],
    }


def _draws(seed: bytes, take_backs: int, first: int, among: int) -> dict[str, Any]:
    """As strings, since JSON's readers may round. The largest range makes a second attempt likely."""
    dice = SeededDice(seed, first, take_backs)
    choices = " ".join(str(dice.pick(range(among))) for _ in range(10))
    return {
        "seed": seed.hex(),
        "take_backs": take_backs,
        "from": first,
        "among": str(among),
        "gives": choices,
    }


def _game(name: str) -> dict[str, str]:
    last, referee = read_save(ROOT / name), Identity(bytes.fromhex(digest("test key", [0, "referee"])))
    seed = revealed_keys(Folder.at(ROOT / name), last).seed(last.first_seats)
    known = {"referee": referee.seed.hex()} if referee.key == last.terms.referee else {}
    return {"folder": name, "last": last.hash, "seed": seed.hex(), **known}


def _file(number: int | None) -> str:
    return "reveal.yaml" if number is None else f"saves/{number:04}.yaml"


if __name__ == "__main__":
    kept = json.loads(FILE.read_text())["box"]["box"] if FILE.exists() else None
    FILE.write_text(json.dumps(vectors(kept), indent=1) + "\n")
