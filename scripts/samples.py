"""Freeze a sample of each format or game that has none yet: `python -m scripts.samples`.

A sample that exists is never touched.
"""

import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pbem import games
from pbem.mail.settings import Settings
from pbem.player import joining
from pbem.referee import ruling
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.saves.pace import Pace
from pbem.saves.reading import FORMAT
from pbem.saves.ruling import Ruling
from pbem.testing.post import Post
from tests.mail.club import BOB, REFEREE, Club

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples" / f"format-{FORMAT}"
TEXT, PACE = Layout(pictures=False), Pace.chosen("3d", "Europe/Warsaw", "wait", "12h", ["sunday"])
OPTIONS = {"caesar": {"solo": "easy", "border-control": "yes"}, "fall-of-rome": {"players": "3"}}
WAITS = {"caesar": 4, "fall-of-rome": 8, "hannibal": 20}


def half_played(name: str, path: Path) -> None:
    """With the components file of the game's page, and with the next orders sealed and not yet resolved."""
    options = dict(OPTIONS.get(name, {}))
    if games.find(name).rules.correctable:
        page = (ROOT / "docs" / f"{name}.md").read_text("utf-8")
        (path / "box.yaml").write_text(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0], "utf-8")
        options["components"] = str(path / "box.yaml")
    post = Post(path, name, options).begin().play_on(WAITS.get(name, 8))
    sealed = {seat: post.by_bot(seat).read_bytes() for seat in post.save.contents.waiting_for}
    shutil.rmtree(path / "sent")
    (path / "sent").mkdir()
    for seat, content in sealed.items():
        (path / "sent" / f"{seat}-orders.pbem").write_bytes(content)


def ruled(path: Path) -> None:
    """A revealed game with deadlines and every kind of ruling that leaves a winner."""
    post = Post(path / "scratch", "caesar", pace=PACE).begin().play_on(2)
    rule = partial(ruling.rule, post.referee, post.folder.path, layout=TEXT)
    rule(Ruling("take-back", to=1, reason="Zażółć <b>gęślą</b> 🎲"))
    rule(Ruling("holiday", days="2027-05-01"))
    rule(Ruling("move", post.play_on(1).save.contents.waiting_for))
    ruling.replace(post.referee, post.folder.path, "pompey", "Cy", layout=TEXT)
    shutil.rmtree(post.home("pompey").path)
    invitation = joining.read_invitation(post.folder.path / "invites" / "pompey.pbem")
    post.home("pompey").ensure_identity(post.identity("cy"))
    post.resolve(joining.join(post.home("pompey"), invitation, path / "scratch"))
    post.play_on(2)
    rule(Ruling("concede", ["caesar"]))
    shutil.move(reveal(post.referee, post.folder.path), path)
    shutil.move(post.folder.saves, path)
    shutil.rmtree(path / "scratch")


def agreed(path: Path) -> None:
    """A revealed game with days away, talk in a replaced file, an agreed take-back and an agreed draw."""
    post = Post(path / "scratch", "caesar", pace=Pace.chosen("3d", away="14d")).begin().play_on(2)
    (due,) = post.save.contents.waiting_for
    (idle,) = set(post.terms.humans) - {due}
    post.resolve(post.seal(idle, "away 5 days", "ask take-back"))
    post.resolve(post.seal(due, "grant take-back"))
    post.resolve(post.seal(due, "cancel ahead", f"say to {idle}: Zażółć"), post.seal(due, "cancel ahead"))
    post.play_on(1)
    post.resolve(post.seal(idle, "offer draw"))
    post.resolve(post.seal(due, "accept draw", "say Well played."))
    shutil.move(reveal(post.referee, post.folder.path), path)
    shutil.move(post.folder.saves, path)
    shutil.rmtree(path / "scratch")


def mailbox(path: Path) -> None:
    """A plain reply is held, and a successor is invited."""
    club = Club(path).begin(pace=PACE)
    Settings(REFEREE, reveal_after="5d").write(club.root)
    ruling.replace(club.referee, club.folder.path, "caesar", "Cy <cy@three.test>", layout=TEXT)
    club.bob_plays()
    club.run()
    (path / "bobs-reply.eml").write_bytes(bytes(club.answer(club.last(BOB), "status")))
    with closing(sqlite3.connect(club.root / ".mail" / "ledger.sqlite")) as ledger:
        ledger.execute("VACUUM")
    for used in (club.root / "outbox", club.root / "Maildir"):
        shutil.rmtree(used)
    for loose in path.glob("*.pbem"):
        loose.unlink()


def main() -> None:
    makers: dict[str, Callable[[Path], None]] = {name: partial(half_played, name) for name in games.names()}
    for name, make in (makers | {"ruled": ruled, "agreed": agreed, "mailbox": mailbox}).items():
        if not (SAMPLES / name).exists():
            with TemporaryDirectory() as scratch:
                make(Path(scratch))
                shutil.copytree(scratch, SAMPLES / name, ignore=shutil.ignore_patterns("reports", "*lock"))
            print(SAMPLES / name)


if __name__ == "__main__":
    main()
