"""What the tests of games that must not stick have in common."""

from pbem.player import ordering
from pbem.referee import ruling
from pbem.referee.auditing import audit
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.saves.ruling import Ruling

TEXT = Layout(pictures=False)


def advice(post, seat):
    return ordering.bot_orders(post.player_seat(seat), 0)


def report(post, reader, name="report.txt"):
    return " ".join((post.folder.reports(post.save.number) / reader / name).read_text("utf-8").split())


def assert_audit_passes(post):
    if post.save.contents.result is None:
        ruling.rule(post.referee, post.folder.path, Ruling("draw"), TEXT)
    reveal(post.referee, post.folder.path)
    assert audit(post.folder).unverified == []


def fail(*args, **more):
    raise TypeError("a planted fault")
