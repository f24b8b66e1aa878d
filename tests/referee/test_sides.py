"""Sides that are drawn or bid for, in games played by files."""

import shutil
from collections import Counter

import pytest
from msgspec.structs import replace

from examples.verifier import verify as verifier
from pbem import games
from pbem.engine.errors import Refusal
from pbem.player import joining, ordering
from pbem.player.bidding import read_bid
from pbem.player.seat import read_receipt, take_seat
from pbem.referee import assigning_sides, ruling
from pbem.referee.auditing import audit
from pbem.referee.opening import open_game
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.saves import sides
from pbem.saves.folder import Folder, read_save
from pbem.saves.home import Home
from pbem.saves.reading import parcels_of
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save
from pbem.saves.sides import Bid
from pbem.saves.terms import Joining, RefereeKeys, Seat
from pbem.sealing.canonical import digest
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS, ROOT
from tests.sizes import THOROUGH

SAMPLE = ROOT / "tests/samples/sides"


class Unseated(Post):
    """A game whose players are known by their names, since they have no seats to begin with."""

    def __init__(self, root, sides, game=GAME, players=PLAYERS, options=None, seed=0, blind=False):
        self.root, self.folder, self._seed, self._sent = root, Folder.at(root / "game"), seed, 0
        self.referee, game_id = self.identity("referee"), digest("test game", seed)[:32]
        path = self.folder.path
        self.terms = open_game(self.referee, game, path, players, options or {}, blind, game_id, sides=sides)
        self.keys = RefereeKeys.of(self.referee, game_id)

    def answer(self, stand_in, bid=None):
        self.identity(name := self.terms.players[stand_in].name)
        invitation = joining.read_invitation(self.folder.path / "invites" / f"{stand_in}.pbem")
        return joining.join(self.home(name), invitation, self._outbox(), bid=bid)

    def begin(self, *bids):
        self.resolve(*map(self.answer, self.terms.humans, bids or [None] * 5))
        return self

    def player_seat(self, seat):
        return take_seat(self.home(self.save.players[seat].name), self.save)

    @property
    def names(self):
        return {seat: player.name for seat, player in self.save.players.items()}

    def report(self, reader="public"):
        return " ".join((self.folder.reports(0) / reader / "report.txt").read_text("utf-8").split())

    def audited(self):
        if not self.save.contents.result:
            ruling.rule(self.referee, self.folder.path, Ruling("draw"), Layout(pictures=False))
        reveal(self.referee, self.folder.path)
        found = audit(self.folder)
        assert not found.unverified and verifier.verify(self.folder.path)
        return found


@pytest.mark.parametrize(
    ("anns", "bobs", "caesar", "handicap", "why"),
    [
        ("3 for caesar", "2 for caesar", "Ann", {"pompey": 3}, "The higher bid wins"),
        ("0 for caesar", "1 for caesar", "Bob", {"pompey": 1}, "Ann gets 1 levy point."),
        ("4 for pompey", "1 for pompey", "Bob", {"caesar": 4}, "Bob plays caesar, Ann plays pompey"),
        ("2 for pompey", "5 for caesar", "Bob", {}, "They wanted different sides"),
    ],
)
def test_the_bids_settle_the_sides_and_the_handicap(tmp_path, anns, bobs, caesar, handicap, why):
    post = Unseated(tmp_path, "bid").begin(anns, bobs)

    assert post.save.number == 0 and post.names["caesar"] == caesar and list(post.names) == list(PLAYERS)
    assert post.opened.state.extra_levies == handicap and post.opened.state.tournament
    for reader in ("public", "caesar", "pompey"):
        assert why in post.report(reader) and f"Ann bid {anns}" in post.report(reader)
    assert post.player_seat("caesar").seat == "caesar"


def test_a_tie_goes_either_way_by_the_seed_and_the_winner_pays(tmp_path):
    posts = [Unseated(tmp_path / str(n), "bid", seed=n).begin(*["2 for caesar"] * 2) for n in range(6)]
    assert {post.names["caesar"] for post in posts} == {"Ann", "Bob"}
    for post in posts:
        assert post.opened.state.extra_levies == {"pompey": 2} and "The tie was drawn" in post.report()
        post.audited()


def test_every_order_of_the_seats_is_drawn_about_as_often():
    seeds = (bytes([n % 256, n // 256]) for n in range(1200))
    counts = Counter(tuple(sides.drawn(["c", "a", "b"], seed).values()) for seed in seeds)
    assert len(counts) == 6 and all(sorted(order) == sides.stand_ins(3) for order in counts)
    assert min(counts.values()) > 160 and max(counts.values()) < 240


def test_the_referee_cannot_foretell_the_draw_without_the_players_keys(tmp_path):
    outcomes, terms = set(), set()
    for n in range(8):
        post = Unseated(tmp_path / str(n), "drawn")
        post._seed = n  # Only the players' keys differ.
        outcomes.add(post.begin().names["caesar"])
        terms.add(post.terms.hash)
    assert outcomes == {"Ann", "Bob"} and len(terms) == 1


@pytest.mark.parametrize(
    ("game", "how", "options", "players", "bids"),
    [
        (GAME, "bid", {}, PLAYERS, ("1 for caesar", "3 for caesar")),
        ("hannibal", "bid", {}, {"carthage": "Ann", "rome": "Bob"}, ("1 for carthage", "2 for carthage")),
        ("caesar", "drawn", {}, PLAYERS, ()),
        ("fall-of-rome", "drawn", {"players": "4"}, {"p1": "Ann", "p2": "bot", "p3": "Cy", "p4": "Di"}, ()),
    ],
)
def test_such_a_game_is_played_and_passes_the_audit(tmp_path, game, how, options, players, bids):
    post = Unseated(tmp_path, how, game, players, options, seed=1).begin(*bids)
    assert sorted(post.names.values()) == sorted(players.values()) and list(post.names) == list(players)
    assert post.play_on(10_000 if THOROUGH else 4).audited().actions > 0


def test_a_seat_that_was_bid_for_changes_hands_and_goes_back(tmp_path):
    post, layout = Unseated(tmp_path, "bid", blind=True).begin("1 for caesar", "3 for caesar"), Layout(False)
    post.play_on(1)
    receipt = next((post.folder.path / "receipts").glob("*-pompey-*"))
    assert "accepted" in read_receipt(post.home("Ann"), parcels_of("receipt", receipt.read_bytes())).text

    ruling.replace(post.referee, post.folder.path, "pompey", "Cy", layout=layout)
    assert not post.resolve(post.join("pompey", "Cy")).refusals
    assert post.names == {"caesar": "Bob", "pompey": "Cy"}
    with pytest.raises(Refusal, match="gave your seat, pompey, to Cy"):
        take_seat(post.home("Ann"), post.save)
    post.play_on(1)
    ruling.rule(post.referee, post.folder.path, Ruling("take-back", to=0), layout)
    assert post.opened.state.extra_levies == {"pompey": 3}
    ruling.replace(post.referee, post.folder.path, "pompey", "bot", layout=layout)
    post.play_on(2).audited()


def test_a_bid_stays_sealed_until_both_are_in_and_the_first_one_stands(tmp_path):
    post = Unseated(tmp_path, "bid")
    first, second = post.answer("player-A", "7 for pompey"), post.answer("player-A", "10 for caesar")
    assert first.stat().st_size == second.stat().st_size

    outcome = post.resolve(first)
    assert outcome.waiting_for == ["player-B"] and "pompey" not in str(outcome.notes)
    assert not any(b"amount" in path.read_bytes() for path in post.folder.inbox.iterdir())
    assert "the first bid stands" in str(post.resolve(second).refusals[0])

    post.resolve(post.answer("player-B", "0 for pompey"))
    assert post.save.contents.seats["pompey"].bid == Bid("pompey", 7)
    assert "has already joined" in str(post.resolve(first).refusals[0])


@pytest.mark.parametrize("bid", [None, Bid("caesar", 11), Bid("crassus", 1)])
def test_the_referee_refuses_an_answer_with_no_legal_bid(tmp_path, bid):
    post = Unseated(tmp_path, "bid")
    token = joining.read_invitation(post.folder.path / "invites/player-A.pbem").token
    taken = Seat.taken_by(post.identity("Ann"), post.terms, "player-A", bid=bid)
    (file := tmp_path / "join").write_text(Joining("player-A", token, taken).sealed(post.terms).armoured())
    outcome = post.resolve(file)
    assert "bid" in str(outcome.refusals[0]) and outcome.waiting_for == ["player-A", "player-B"]


def swapping(monkeypatch):
    """Have the referee give each player the other's side."""
    fair = assigning_sides.assigned

    def swapped(*args):
        due = fair(*args)
        return dict(zip(due, reversed(due.values()), strict=True))

    monkeypatch.setattr(assigning_sides, "assigned", swapped)


@pytest.mark.parametrize(("how", "bids"), [("drawn", ()), ("bid", ("2 for caesar", "2 for caesar"))])
def test_the_audit_catches_a_steered_draw(tmp_path, monkeypatch, how, bids):
    swapping(monkeypatch)
    post = Unseated(tmp_path, how).begin(*bids)
    monkeypatch.undo()
    with pytest.raises(Refusal, match="its choice of sides differs"):
        post.audited()
    with pytest.raises(verifier.Failed, match="'sides'"):
        verifier.verify(post.folder.path)


def test_a_player_sees_at_once_that_the_lower_bid_was_given_the_side(tmp_path, monkeypatch):
    swapping(monkeypatch)
    post = Unseated(tmp_path, "bid").begin("3 for caesar", "2 for caesar")
    with pytest.raises(Refusal, match="not those that the players' bids give"):
        post.player_seat("caesar")


def test_the_referee_cannot_change_a_bid_or_the_sides_later(tmp_path):
    post = Unseated(tmp_path, "bid").begin("3 for caesar", "2 for caesar")
    first = post.save
    seats = first.contents.seats | {"caesar": replace(first.contents.seats["caesar"], bid=Bid("caesar", 9))}
    with pytest.raises(Refusal, match="did not sign"):
        Save.signed(post.referee, replace(first.contents, seats=seats)).check_seats()
    changed = replace(post.play_on(1).save.contents, sides={"caesar": "player-B", "pompey": "player-A"})
    with pytest.raises(Refusal, match="not those that the game began with"):
        Save.signed(post.referee, changed).check_follows(first)


@pytest.mark.parametrize(
    ("game", "players", "options", "why"),
    [
        ("caesar", {}, {}, "nothing to bid"),
        ("fall-of-rome", {}, {}, "nothing to bid"),
        ("hannibal", {}, {"scenario": "tutorial-1"}, "nothing to bid"),
        ("hannibal", {}, {"scenario": "tutorial-5"}, "takes no handicap"),
        (GAME, {"pompey": "bot"}, {}, "the bot makes no bid"),
        (GAME, {}, {"handicap": "pompey:1"}, "the bids set the handicap"),
    ],
)
def test_bids_are_refused_where_they_cannot_work(tmp_path, game, players, options, why):
    with pytest.raises(Refusal, match=why):
        Unseated(tmp_path, "bid", game, players, options)
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("typed", ["3 for caesar", "Caesar:3", "caesar 3", "bid 3 levy points on CAESAR"])
def test_a_bid_can_be_written_in_several_ways(tmp_path, typed):
    assert read_bid(Unseated(tmp_path, "bid").terms, "player-A", typed) == Bid("caesar", 3)


@pytest.mark.parametrize(
    "typed",
    [None, "", "3", "caesar", "-1 for caesar", "1.5 for caesar", "11 for caesar", "2 for rome", "9" * 5000],
)
def test_a_bad_bid_is_refused_with_the_right_line_and_nothing_is_written(tmp_path, typed):
    post = Unseated(tmp_path, "bid")
    with pytest.raises(Refusal) as refusal:
        post.answer("player-A", typed)
    assert '--bid "1 for caesar" or --bid "1 for pompey"' in str(refusal.value.hint)
    assert not (tmp_path / "sent").exists() and not (tmp_path / "homes/Ann/games").exists()


@pytest.mark.parametrize("game", [GAME, "hannibal"])
def test_a_game_with_no_handicap_has_nothing_new_in_its_terms(tmp_path, game):
    rules = games.find(game).rules
    for nothing in ("none", f"{rules().seats[0]}:0"):
        assert rules({"handicap": nothing}).options == rules().options
    terms = Post(tmp_path, game).folder.terms_file.read_text()
    assert "handicap" not in terms and "sides" not in terms


@pytest.mark.parametrize("value", ["3", "pompey", "pompey:11", "pompey:-1", "rome:1", "pompey:٣"])
def test_a_bad_handicap_is_refused_with_an_example(value):
    with pytest.raises(Refusal) as refusal:
        games.find(GAME).rules({"handicap": value})
    assert "handicap=pompey:2" in str(refusal.value.hint)


def test_the_commands_carry_a_bid_from_the_invitation_to_the_verdict(pbem):
    pbem("ref", "new", GAME, "g", "--sides", "bid", "--player", "caesar=Ann", "--player", "pompey=Bob")
    forgot = pbem("ann", "join", "g/invites/player-A.pbem")
    assert forgot.exit_code == 1 and '--bid "1 for caesar"' in forgot.output
    assert (
        "You bid 1 for caesar" in pbem("ann", "join", "g/invites/player-A.pbem", "--bid", "caesar:1").output
    )
    pbem("bob", "join", "g/invites/player-B.pbem", "--bid", "2 for caesar")
    assert pbem("ref", "mail", "address", "g", "player-B", "bob@two.test").exit_code == 0

    resolved = pbem("ref", "resolve", "g", "g-player-A-join.pbem", "g-player-B-join.pbem", "--text-only")

    for output in (resolved.output, pbem("ann", "show", "g").output, pbem("cy", "verify", "g").output):
        assert "Bob plays caesar, Ann plays pompey. Ann gets 2 levy points." in " ".join(output.split())


def test_the_frozen_game_with_bids_audits_and_its_players_files_still_work(tmp_path):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    post = Post.resumed(tmp_path)
    assert not audit(post.folder).unverified
    seat = take_seat(Home(tmp_path / "homes/Ann"), read_save(post.folder.save_file(0)))
    assert (
        seat.seat == "pompey"
        and seat.dossier.view.extra_levies == {"pompey": 3}
        and ordering.bot_orders(seat, 0)
    )
    assert joining.read_invitation(post.folder.path / "invites/player-A.pbem").terms.sides == "bid"
    (answer,) = parcels_of("join", (tmp_path / "join.pbem").read_bytes())
    assert Joining.opened(answer, post.keys).taken == seat.save.contents.seats["pompey"]
