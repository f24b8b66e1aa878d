"""Stands in for `pbem.table.hosted_board` in a copy of the build, to try the seam inside the real worker."""

import json
import pkgutil
from importlib import import_module

import pbem
from pbem.sealing import SealError, boxes
from pbem.sealing.identity import Identity, is_signed


def opens(box, key, purpose):
    try:
        return json.loads(boxes.unseal(bytes.fromhex(box), key, purpose))
    except SealError:
        return None


def sealed(key):
    try:
        return boxes.seal(b'"from the page"', key, "orders", 64).hex()
    except SealError:
        return None


class HostedBoard:
    def __init__(self, *unused):
        pass

    def answer_text(self, call):
        vectors = json.loads(call)
        ann, box = Identity(bytes.fromhex(vectors["identity"]["seed"])), vectors["box"]
        key, signed = bytes.fromhex(box["private"]), vectors["sign"][0]
        others = [Identity(bytes([n]) * 32) for n in range(20)]
        modules = [found.name for found in pkgutil.walk_packages(pbem.__path__, "pbem.")]
        return json.dumps(
            {
                "key": ann.key,
                "derive": [ann.derive(one["purpose"], *one["context"]).hex() for one in vectors["derive"]],
                "sign": [ann.sign(one["purpose"], one["data"]) for one in vectors["sign"]],
                "verified": [
                    is_signed(public, signed["gives"], purpose, signed["data"])
                    for public, purpose in (
                        (ann.key, "orders"),
                        (ann.key, "save"),
                        (others[0].key, "orders"),
                        ("00", "orders"),
                    )
                ],
                "public": boxes.public_half(key),
                "opened": [
                    opens(*attempt)
                    for attempt in (
                        (box["box"], key, "orders"),
                        (box["box"], key, "view"),
                        (box["box"], ann.seed, "orders"),
                        (box["box"][:-2], key, "orders"),
                        ("", key, "orders"),
                    )
                ],
                "sealed": [sealed(public) for public in (box["public"], box["public"], "00" * 32, "00")],
                "others": [[other.key, boxes.public_half(other.seed)] for other in others],
                "imported": len([import_module(name) for name in modules if name not in _INSTALLED_ONLY]),
            }
        )


_INSTALLED_ONLY = ("pbem.__main__", "pbem.board.server", "pbem.board.building", "pbem.sealing.native")
