"""Two releases at one game. The later is a copy of this one, changed as a release might be."""

from pathlib import Path

import pytest

from pbem import __version__
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS
from tests.releases import release

LATER = "99.0.0"
#: No rule changes: there is a new option, a new word for an order, and a new field in the saves.
ADDITIONS = [
    ("pbem/__init__.py", __version__, LATER),
    (
        "pbem/games/julius_caesar/game.py",
        "    offers = (\n",
        '    offers = (Option("fog", ("no", "yes"), ""),\n',
    ),
    ("pbem/orders/statements.py", '    "resign": RESIGN,\n', '    "resign": RESIGN, "yield": RESIGN,\n'),
    ("pbem/saves/save.py", "data = plain(contents)", 'data = plain(contents) | {"weather": "fair"}'),
]
#: Every die is rolled twice, and the better counts.
CORRECTION = [
    ("pbem/games/julius_caesar/game.py", "revision = ", "revision = 1 + "),
    ("pbem/engine/dice.py", "self.pick(range(1, 7))", "min(self.pick(range(1, 7)), self.pick(range(1, 7)))"),
]


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    return release(tmp_path_factory.mktemp("later"), ADDITIONS)


@pytest.fixture(scope="module")
def corrected(tmp_path_factory):
    return release(tmp_path_factory.mktemp("corrected"), ADDITIONS + CORRECTION)


def names_both(done, *more):
    said = done.stdout + done.stderr
    assert all(words in said for words in (f"pbem {__version__}", f"pbem {LATER}", *more)), said
    return done


def seal_advice(post, run, seat, *flags):
    """The advice comes from this release's bot, whichever release the player runs."""
    player_seat = post.player_seat(seat)
    known = player_seat.dossier
    lines = known.title.bot()(known.book, known.view, known.stored, post.opened.session().dice, "plans")
    return run(seat, "seal", "game", "-", "--out", "game/inbox", *flags, input="\n".join(lines))


def test_a_rule_corrected_in_mid_game(under_way, pbem, corrected):
    """The referee and Ann upgrade, and Bob never does."""
    post, releases = under_way, {"caesar": corrected, "pompey": pbem}
    rolled = [save.number for save in post.folder.chain() if any(n.kind == "fire" for n in save.contents.log)]

    ahead = names_both(
        corrected("caesar", "check", "game", "-", input="plan bold"), "the referee must upgrade"
    )
    assert ahead.exit_code == 1
    for seat in post.save.contents.waiting_for:
        assert seal_advice(post, releases[seat], seat, "--unchecked").exit_code == 0
    names_both(corrected("referee", "resolve", "game", "--text-only"), "The rules have been corrected")

    assert corrected("caesar", "check", "game", "-", input="plan bold").exit_code == 0
    assert names_both(pbem("pompey", "show", "game"), "upgrade pbem on this machine").exit_code == 0
    assert names_both(pbem("pompey", "orders", "game")).exit_code == 0
    for command in (["check", "game", "-"], ["seal", "game", "-"], ["bot", "game"]):
        assert names_both(pbem("pompey", *command, input="resign"), "--unchecked").exit_code == 1
    assert names_both(pbem("referee", "resolve", "game"), "upgrade pbem on this machine").exit_code == 1

    pbem("pompey", "seal", "game", "-", "--unchecked", "--out", "game/inbox", input="resign")
    assert "The game is over" in corrected("referee", "resolve", "game", "--text-only").stdout
    assert corrected("referee", "reveal", "game").exit_code == 0
    audit = names_both(corrected("caesar", "audit", "game"), "The game is NOT VERIFIED")
    assert audit.exit_code == 3
    assert (
        rolled and [int(line.split()[1]) for line in audit.stdout.splitlines() if "differ" in line] == rolled
    )
    assert names_both(pbem("pompey", "audit", "game"), "upgrade pbem on this machine").exit_code == 3


def test_a_player_behind_the_referee_plays_on_under_the_same_rules(post, pbem, later):
    for _ in range(2):
        for seat in post.save.contents.waiting_for:
            sealed = seal_advice(post, pbem, seat)
            assert sealed.exit_code == 0 and "warning" not in sealed.stderr
        assert later("referee", "resolve", "game", "--text-only").exit_code == 0
    assert (post.save.number, post.save.data["weather"]) == (2, "fair")

    assert names_both(pbem("pompey", "seal", "game", "-", input="yield"), "--unchecked").exit_code == 1
    pbem("pompey", "seal", "game", "-", "--unchecked", "--out", "game/inbox", input="yield")
    assert "The game is over" in later("referee", "resolve", "game", "--text-only").stdout
    later("referee", "reveal", "game", "--text-only")
    assert "The audit has passed." in later("caesar", "audit", "game").stdout
    assert names_both(pbem("pompey", "audit", "game"), "upgrade pbem on this machine").exit_code == 3


@pytest.mark.parametrize("blind", [False, True])
def test_a_player_ahead_of_the_referee_is_told_why_a_new_order_bounced(tmp_path, pbem, later, blind):
    post = Post(tmp_path, GAME, players=PLAYERS, blind=blind).begin()
    assert later("caesar", "seal", "game", "-", "--out", "game/inbox", input="yield").exit_code == 0

    assert names_both(pbem("referee", "resolve", "game"), "the referee should upgrade").exit_code == 1
    if blind:
        names_both(later("caesar", "show", "game/receipts/0000-caesar-1.pbem"), "was refused")

    seal_advice(post, later, "caesar")
    assert post.resolve(post.by_bot("pompey")).advanced


def test_an_invitation_with_an_unknown_option_is_refused_at_once(pbem, later):
    later("referee", "new", GAME, "game")

    refused = pbem("ann", "join", "game/invites/caesar.pbem")

    assert names_both(refused, "no option 'fog'", "upgrade pbem on this machine").exit_code == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data["log"].append(["battle", {"at": "Rome"}]),
        lambda data: data.update(ruling={"kind": "pardon"}),
        lambda data: data["position"].pop("year"),
    ],
)
def test_a_later_save_that_cannot_be_shown_names_both_versions(post, pbem, change):
    data = {**post.save.data, "pbem": LATER}
    change(data)
    Path("later.yaml").write_text(type(post.save)(None, data, post.referee.sign("save", data)).to_yaml())

    refused = pbem("anyone", "show", "later.yaml", "--out", "report")

    assert names_both(refused, "upgrade pbem on this machine").exit_code == 1
