"""Verify a game's folder without pbem: python verify.py DIR

Makes the checks of docs/verifying.md, in the terms of docs/formats.md.
Needs: pip install "cryptography>=47" pyyaml rfc8785
"""

import base64
import hashlib
import hmac
import itertools
import json
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rfc8785
import yaml
from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

Map = dict[str, Any]
Rank = tuple[int, int, int]

MB = 2**20
SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_256_GCM)
WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class Failed(Exception):
    def __init__(self, name: str, file: str, why: str) -> None:
        super().__init__(f"{file} fails the check '{name}': {why}")


@contextmanager
def check(name: str, file: str) -> Iterator[None]:
    """Whatever goes wrong inside, a missing or ill-typed field too, fails the named check."""
    try:
        yield
    except KeyError as error:
        raise Failed(name, file, f"it has no {error}") from error
    except Exception as error:
        raise Failed(name, file, " ".join(str(error).split())) from error


def need(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


# Primitives


def label(purpose: str) -> bytes:
    return f"pbem/1 {purpose}\0".encode()


def canonical(data: Any) -> bytes:
    return rfc8785.dumps(data)


def same(one: Any, other: Any) -> bool:
    """Equality as JSON has it: to Python, 1 equals True."""
    return canonical(one) == canonical(other)


def digest(purpose: str, data: Any) -> str:
    return hashlib.sha256(label(purpose) + canonical(data)).hexdigest()


def fingerprint(key: str) -> str:
    return "-".join(re.findall("....", digest("fingerprint", key)[:24]))


def unhex(text: str) -> bytes:
    need(re.fullmatch("[0-9a-f]+", text), "a key or signature is not lower-case hex")
    return bytes.fromhex(text)


def need_signed(purpose: str, data: Any, signature: str, key: str) -> None:
    public = Ed25519PublicKey.from_public_bytes(unhex(key))
    try:
        public.verify(unhex(signature), label(purpose) + canonical(data))
    except InvalidSignature:
        raise ValueError(f"not signed by {fingerprint(key)}") from None


def unbox(purpose: str, box: bytes, key: X25519PrivateKey) -> Any:
    try:
        padded = SUITE.decrypt(box, key, info=label(purpose))
    except InvalidTag:
        raise ValueError("the key does not open it") from None
    stream = zlib.decompressobj()
    text = stream.decompress(padded, 4 * MB)
    need(stream.eof, "it is cut short, or too large")
    return json.loads(text)


def draw(seed: str, take_backs: int, number: int, among: int) -> int:
    """Only the check of the sides needs this. It also serves to follow a game's dice by hand."""
    attempts = itertools.count()
    while True:
        place = b"".join(n.to_bytes(8, "big") for n in (take_backs, number, next(attempts)))
        r = int.from_bytes(hmac.digest(unhex(seed), label("draw") + place, "sha256")[:8], "big")
        if r < 2**64 - 2**64 % among:
            return r % among


# Files


def value(event: Any, events: Iterator[Any], depth: int = 0) -> Any:
    """The value that starts at this event, in pbem's subset of YAML. safe_load would read YAML 1.1."""
    need(not event.anchor and not event.tag, "it has an alias or a tag")
    if isinstance(event, yaml.ScalarEvent):
        if event.style:
            return event.value
        if re.fullmatch("0|-?[1-9][0-9]{0,14}", event.value):
            return int(event.value)
        return WORDS.get(event.value, event.value)
    need(depth < 24, "it is nested too deep")
    inside = itertools.takewhile(lambda e: not isinstance(e, yaml.CollectionEndEvent), events)
    items = [value(first, events, depth + 1) for first in inside]
    if isinstance(event, yaml.SequenceStartEvent):
        return items
    keys = items[::2]
    need(all(isinstance(key, str) for key in keys), "a key is no string")
    need(len(set(keys)) == len(keys), "a key is repeated")
    return dict(zip(keys, items[1::2], strict=True))


def read(path: Path) -> Map:
    need(path.stat().st_size <= 2 * MB, "it is too large")
    events = yaml.parse(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    documents = [value(e, events) for e in events if isinstance(e, yaml.NodeEvent)]
    need(len(documents) == 1 and isinstance(documents[0], dict), "it is not one map")
    data: Map = documents[0]
    need(same(data["format"], 1), f"its format is {data['format']!r}, not 1")
    return data


def file_of(number: int) -> str:
    return f"saves/{number:04}.yaml"


def unsigned(save: Map) -> Map:
    return {field: held for field, held in save.items() if field != "signature"}


def ruling(save: Map) -> Map:
    return save.get("ruling") or {}


# The chain


def check_seats(save: Map) -> None:
    terms, sides = save["terms"], save.get("sides", {})
    need(sorted(sides.values()) == sorted(terms["players"] if "sides" in terms else []), "wrong 'sides'")
    began = {name: terms["players"][who] for name, who in sides.items()} or terms["players"]
    if save["number"] == 0:
        people = {name for name, player in began.items() if not player.get("bot")}
        need(set(save["seats"]) == people, "the seats are not those of the players")
    successors = {entry["seat"]: entry["player"] for entry in save.get("handovers", [])}
    players = began | successors
    for name, seat in save["seats"].items():
        signed = {
            "terms": digest("terms", terms),
            "seat": name if name in successors else sides.get(name, name),
        }
        bids = terms.get("sides") == "bid" and name not in successors
        need(("bid" in seat) == bids, f"{name} has a bid wrongly, or lacks one")
        if bids:
            signed["bid"] = seat["bid"]
        signed |= {field: seat[field] for field in ("encrypt_to", "share", "language")}
        if seat.get("plain"):
            signed["plain"] = True
        need_signed("seat", signed, seat["signature"], seat["key"])
        need(seat.get("plain") == players[name].get("plain"), f"{name} and its player differ in 'plain'")
        referees = bool(seat.get("plain")) or seat["key"] == terms["referee"]
        need((seat["share"] is None) == referees, f"{name} has a share wrongly, or lacks one")


def check_handover(save: Map, before: Map | None) -> None:
    handovers = save.get("handovers", [])
    if before is None:
        need(not handovers and not ruling(save), "the first save has a ruling or a handover")
        return
    need(same(save.get("sides"), before.get("sides")), "the sides have changed")
    seats, earlier = dict(before["seats"]), before.get("handovers", [])
    if ruling(save).get("kind") == "replace":
        need(len(ruling(save)["seats"]) == 1 and handovers, "it does not hand over one seat")
        name, entry = ruling(save)["seats"][0], handovers[-1]
        told = [entry["seat"], entry["number"], entry["former"]]
        need(same(told, [name, save["number"], seats.pop(name, None)]), "the handover is told wrongly")
        if not entry["player"].get("bot"):
            seats[name] = save["seats"][name]
        earlier = [*earlier, entry]
    need(same(save["seats"], seats) and same(handovers, earlier), "a seat changed with no ruling for it")


def check_chain(folder: Path) -> tuple[list[Map], list[str]]:
    """The saves, and their hashes."""
    saves: list[Map] = []
    hashes: list[str] = []
    with check("number", "saves"):
        found = [re.fullmatch(r"([0-9]{4,})\.yaml", path.name) for path in (folder / "saves").iterdir()]
        last = max((int(match[1]) for match in found if match), default=0)
    for number in range(last + 1):
        file = file_of(number)
        with check("number", file):
            need((folder / file).exists(), "it is missing")
        with check("format", file):
            save = read(folder / file)
        with check("signature", file):
            need_signed("save", unsigned(save), save["signature"], save["terms"]["referee"])
        with check("number", file):
            need(same(save["number"], number), f"it says that it is save {save['number']!r}")
        with check("terms", file):
            terms = (saves[0] if saves else save)["terms"]
            need(same(save["terms"], terms) and save["game"] == terms["game"], "the terms have changed")
        with check("previous", file):
            previous = hashes[-1] if hashes else digest("terms", terms)
            need(save["previous"] == previous, "it does not follow from what came before")
        with check("seats", file):
            check_seats(save)
        with check("handover", file):
            check_handover(save, saves[-1] if saves else None)
        saves.append(save)
        hashes.append(digest("save", unsigned(save)))
    return saves, hashes


# After the reveal


def sides_due(first: Map, seed: str) -> Map:
    sides, own_seed = first.get("sides", {}), digest("sides", seed)
    left = sorted(sides.values())
    if first["terms"].get("sides") != "bid":
        return {name: left.pop(draw(own_seed, 0, n, len(left))) for n, name in enumerate(sorted(sides))}
    bids = {who: first["seats"][name]["bid"] for name, who in sides.items()}
    highest = [who for who in left if bids[who]["amount"] == max(bid["amount"] for bid in bids.values())]
    winner = highest[draw(own_seed, 0, 0, len(highest))]
    (loser,) = set(left) - {winner}
    return {name: winner if name == bids[winner]["side"] else loser for name in sides}


def check_reveal(folder: Path, saves: list[Map], last: str) -> tuple[str, X25519PrivateKey]:
    """The seed, and the key to the records."""
    file, terms = "reveal.yaml", saves[0]["terms"]
    with check("reveal", file):
        reveal = read(folder / file)
        secrets = reveal["secrets"]
        need_signed("reveal", secrets, reveal["signature"], terms["referee"])
        need(secrets["game"] == terms["id"] and secrets["save"] == last, "it is not for this last save")
        need(saves[-1]["result"] is not None, "the game is not over")
    with check("commitment", file):
        need(digest("commitment", secrets["secret"]) == terms["commitment"], "it has another secret")
    with check("seed", file):
        sides = saves[0].get("sides", {})
        shares = {sides.get(name, name): seat["share"] for name, seat in saves[0]["seats"].items()}
        seed = digest("seed", {"secret": secrets["secret"], "shares": shares})
        need(secrets["seed"] == seed, "the secret and the shares give another seed")
    with check("key", file):
        key = X25519PrivateKey.from_private_bytes(unhex(secrets["key"]))
        need(key.public_key().public_bytes_raw().hex() == terms["encrypt_to"], "it has another key")
    with check("sides", file_of(0)):
        need(sides == sides_due(saves[0], seed), "the seed and the bids give other sides")
    return seed, key


def rank(orders: Map, saves: list[Map]) -> Rank:
    opened = saves[orders["number"]].get("open_since")
    stamp = re.search(r"\n# sealed ([0-9]{1,15})\Z", orders["text"])
    return orders["number"] if opened is None else opened, int(stamp[1]) if stamp else 0, orders["counter"]


def check_records(saves: list[Map], hashes: list[str], key: X25519PrivateKey) -> None:
    latest: dict[str, Rank] = {}
    counters: dict[str, int] = {}
    drawn: list[int] = []
    take_backs = 0
    for number, save in enumerate(saves):
        file = file_of(number)
        with check("record", file):
            record = unbox("record", base64.b64decode("".join(save["record"].split()), validate=True), key)
        with check("author", file):
            files = record["files"] + record.get("talk_files", [])
            for sealed in files:
                need_signed("orders", sealed["orders"], sealed["signature"], sealed["key"])
                need(sealed["key"] == save["seats"][sealed["orders"]["seat"]]["key"], "not the seat's key")
            used = [sealed["orders"] for sealed in record["files"]]
        with check("basis", file):
            for orders in (sealed["orders"] for sealed in files):
                need(orders["game"] == save["terms"]["id"], "orders are for another game")
                known = 0 <= orders["number"] < number and orders["save"] == hashes[orders["number"]]
                need(known, "orders answer no earlier save of this chain")
        with check("counter", file):
            for orders in used:
                seat = orders["seat"]
                if record.get("version", 1) == 1:
                    need(orders["counter"] > counters.get(seat, -1), f"{seat} has an old file")
                else:
                    need(rank(orders, saves) > latest.get(seat, (-1, 0, 0)), f"{seat} has an old file")
            counters |= {o["seat"]: o["counter"] for o in sorted(used, key=lambda o: o["counter"])}
            latest |= {o["seat"]: rank(o, saves) for o in sorted(used, key=lambda o: rank(o, saves))}
            if ruling(save).get("kind") == "replace" and (seat := ruling(save)["seats"][0]) in latest:
                latest[seat] = (latest[seat][0], 0, 0)
        with check("draws", file):
            if ruling(save).get("kind") == "take-back":
                take_backs += 1
                to = ruling(save)["to"]
                need(0 <= to < number and record["drawn"] == drawn[to], "the draws went back wrongly")
            else:
                need(record["drawn"] >= (drawn[-1] if drawn else 0), "the draws went back")
            need(same(record["take_backs"], take_backs), "the take-backs are miscounted")
            drawn.append(record["drawn"])


def verify(folder: Path) -> list[str]:
    """What the players should compare. Raises Failed at the first check that fails."""
    saves, hashes = check_chain(folder)
    lines = [f"referee: {fingerprint(saves[0]['terms']['referee'])}"]
    for number, save in enumerate(saves):
        for name, seat in save["seats"].items():
            if number == 0 or seat != saves[number - 1]["seats"].get(name):
                lines.append(f"seat {name!a} from save {number}: {fingerprint(seat['key'])}")
    lines.append(f"last hash, of save {len(saves) - 1}: {hashes[-1]}")
    if not (folder / "reveal.yaml").exists():
        return [*lines, "seed: not revealed, so only the chain was checked"]
    seed, key = check_reveal(folder, saves, hashes[-1])
    check_records(saves, hashes, key)
    return [*lines, f"seed: {seed}"]


def main(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0] in ("-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 2
    try:
        print(*verify(Path(arguments[0])), sep="\n")
    except Failed as failed:
        print(failed, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
