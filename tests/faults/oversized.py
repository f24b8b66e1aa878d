"""Input that is huge, deep, or small until it is unpacked; and the commands that might be handed it."""

import base64
import zlib
from random import Random

import msgspec

from pbem.saves.reading import MAX_FILE, Parcel
from pbem.saves.save import MAX_SAVE
from pbem.sealing import boxes
from tests.faults import victim

#: Beyond what the process had when it began.
MEMORY_MB = 200
#: Only so that a hang ends. The benchmark gives the times.
CPU_SECONDS = 60

_MAIL = b"From: bob@two.test\nSubject: orders\nContent-Transfer-Encoding: base64\n"
_BOMB = zlib.compress(b"[" + b"[]," * 600_000 + b"0]")


def _filled(piece, before=b"", size=MAX_FILE):
    return before + piece * ((size - len(before)) // len(piece))


def _page(club, kind, body, count=500):
    return "".join(Parcel(kind, club.save.terms.id, body(n)).armoured() for n in range(count)).encode()


def _boxes(club, kind, content):
    return _page(club, kind, lambda n: boxes.seal(content, club.save.terms.encrypt_to, kind, 16))


def _swollen_saves(club):
    """Anybody can sign a save of their own."""
    data = club.save.data | {"ballast": [0] * 400_000}
    signed = msgspec.json.encode(data | {"signature": club.referee.sign("save", data)})
    packed = zlib.compress(signed)
    return _page(club, "save", lambda n: packed + bytes(n), 300)


INPUTS = {
    "over the limit": lambda club: bytes(MAX_FILE + 1),
    "noise": lambda club: Random(0).randbytes(MAX_FILE),
    "empty lines": lambda club: _filled(b"\n"),
    "one line": lambda club: _filled(b"a"),
    "accents": lambda club: _filled("ż".encode()),
    "escapes": lambda club: _filled(b"=41&amp;"),
    "open tags": lambda club: _filled(b"<a [b"),
    "markers": lambda club: _filled(b"BEGIN PBEM ORDERS "),
    "deep YAML": lambda club: _filled(b"[", b"format: ", MAX_SAVE),
    "deep YAML, small": lambda club: _filled(b"[", b"command_tiles: ", 60_000),
    "wide YAML": lambda club: _filled(b"1,", b"format: [", MAX_SAVE),
    "YAML aliases": lambda club: (
        b"format: &a [1,1]\n"
        + b"".join(b"k%d: &%c [*%c,*%c]\n" % (n, 98 + n, 97 + n, 97 + n) for n in range(25))
    ),
    "many orders": lambda club: _filled(b"move Caesar to Rome\n", size=250_000),
    "deep JSON": lambda club: _page(club, "save", lambda n: zlib.compress(b"[" * (50_000 + n))),
    "packed saves": lambda club: _page(club, "save", lambda n: _BOMB + bytes(n)),
    "swollen saves": _swollen_saves,
    "packed orders": lambda club: _boxes(club, "orders", b"[" + b"[]," * 80_000 + b"0]"),
    "packed answers": lambda club: _boxes(club, "join", bytes(100_000)),
    "deep mail": lambda club: (
        _MAIL
        + b"".join(b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n" % (n, n) for n in range(1900))
    ),
    "mail in mail": lambda club: _filled(b"Content-Type: message/rfc822\n\n", _MAIL),
    "many parts": lambda club: _filled(
        b"--b\n\nx\n", _MAIL + b"Content-Type: multipart/mixed; boundary=b\n\n"
    ),
    "many headers": lambda club: _filled(b"X: y\n", _MAIL),
    "long header": lambda club: _filled(b';"a', _MAIL + b"Content-Type: multipart/mixed"),
    "many mails": lambda club: _filled(b"From x\n" + _MAIL + b"\n" + base64.b64encode(b"x") + b"\n"),
    "long lines in a deep mail": lambda club: (
        _MAIL
        + b"".join(b"Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n" % (n, n) for n in range(29))
        + b"\n--x" * 1900
        + b"\nabc" * 190_000
    ),
    "long mail": lambda club: _filled(b"a\n", _MAIL + b"\n"),
    "deep HTML": lambda club: _filled(b"<blockquote>", b"From: bob@two.test\nContent-Type: text/html\n\n"),
}


def commands(club, file):
    referee, ann = club.home("referee").path, club.ann.path
    box = ["--option", "solo=easy", "--option", f"components={file}"]
    return {
        "resolve": (referee, ["resolve", club.folder.path, file, "--text-only"]),
        "show": (ann, ["show", file]),
        "join": (ann, ["join", file, "--out", "-"]),
        "check": (ann, ["check", club.folder.path, file]),
        "new": (referee, ["new", "caesar", club.path / "other", *box]),
        "mail run": (referee, ["mail", "run", club.root]),
    }


def capped():
    # Windows lacks this module, and must still be able to collect the tests.
    import resource

    with open("/proc/self/statm") as status:  # noqa: PTH123
        begun = int(status.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (begun + MEMORY_MB * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)


def endings(club, name):
    """Each command with how it ended, once that is seen to be clean."""
    (file := club.path / "oversized").write_bytes(data := INPUTS[name](club))
    club.deliver(data)
    for command, (home, args) in commands(club, file).items():
        ending = victim.start(home, args, capped)()
        refused = ending.status == 1 and "hint:" in ending.said
        # The mailbox may pass over such a mail, and `resolve` over a page that holds only saves.
        passed_over = command == "mail run" or ending.said.startswith("Still waiting")
        assert refused or (passed_over and ending.status == 0), (command, ending.said[-1500:])
        assert "MemoryError" not in ending.said and len(ending.said) < 200_000, (command, ending.said[-1500:])
        yield command, ending
    assert club.save.number == 0
