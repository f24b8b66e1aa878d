import json
import shutil
from itertools import permutations
from pathlib import Path

import pytest

from pbem.engine.errors import Refusal
from pbem.referee.auditing import audit
from pbem.referee.revealing import reveal
from pbem.saves import folder as folders
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS, snapshot
from tests.sizes import one_in


def hand(post, seat):
    return list(dict.fromkeys(post.player_seat(seat).dossier.view.hand))


def standing(post, seat):
    return [order.line for order in post.player_seat(seat).dossier.stored.standing]


def in_and_out_of_turn(post):
    (due,) = post.play_on(1).save.contents.waiting_for
    return due, "caesar" if due == "pompey" else "pompey"


def test_an_early_file_waits_in_the_inbox_and_makes_no_save(post, pbem):
    result = pbem("referee", "resolve", "game", post.by_bot("caesar"))

    assert (result.exit_code, result.stdout) == (0, "Still waiting for Bob (pompey).\n")
    assert post.folder.numbers() == [0]
    assert json.loads(pbem("anyone", "status", "game", "--json").stdout)["waiting_for"] == ["pompey"]
    assert post.resolve(post.by_bot("pompey")).advanced
    assert list(post.folder.inbox.iterdir()) == []


@pytest.mark.parametrize("order", one_in(3, permutations(range(3)), start=2))
def test_the_highest_counter_wins_in_whatever_order_files_come(post, order):
    cards = hand(post, "caesar")[:3]
    files = [post.seal("caesar", f"discard {card}") for card in cards]
    for index in order:
        assert not post.resolve(files[index]).refusals
    post.resolve(post.seal("pompey", f"discard {hand(post, 'pompey')[0]}"))

    assert post.player_seat("caesar").dossier.view.discard == cards[2]
    assert post.player_seat("caesar").warnings() == []


def test_a_player_is_warned_when_their_last_file_was_not_the_one_used(post, pbem):
    sent, _ = post.by_bot("caesar"), post.by_bot("caesar")
    post.resolve(sent, post.by_bot("pompey"))

    assert "your file 2, sealed for save 0, has not been used" in pbem("caesar", "show", "game").stderr


def test_a_card_file_and_an_order_file_count_together(post):
    card = hand(post, "caesar")[0]
    post.resolve(post.seal("caesar", "always fight"), post.by_bot("pompey"))
    assert post.save.number == 0

    post.resolve(post.seal("caesar", f"discard {card}", kind="card"))

    assert (post.player_seat("caesar").dossier.view.discard, standing(post, "caesar")) == (
        card,
        ["always fight"],
    )


def test_standing_orders_out_of_turn_make_no_save_and_count_from_the_next(post):
    due, idle = in_and_out_of_turn(post)

    outcome = post.resolve(post.seal(idle, "forget all", "always fight"))
    assert (outcome.advanced, outcome.refusals, outcome.waiting_for) == (False, [], [due])

    post.resolve(post.by_bot(due))
    assert standing(post, idle) == ["always fight"]


def test_standing_orders_overtaken_in_the_mail_still_count(post):
    _, idle = in_and_out_of_turn(post)
    slow = post.seal(idle, "at Rome pass")
    post.play_on(1)

    assert post.resolve(slow).refusals == []
    assert "at Rome pass" in standing(post.play_on(1), idle)


def test_a_resignation_out_of_turn_ends_the_game(post):
    due, idle = in_and_out_of_turn(post)

    post.resolve(post.seal(idle, "resign"))

    assert (post.save.contents.result.winners, post.save.contents.waiting_for) == ([due], [])


def test_a_saved_thread_gives_up_just_the_files_that_are_new(post, tmp_path):
    posts = [post.join(seat).read_text() for seat in PLAYERS]
    page = tmp_path / "thread.html"
    for number in range(4):
        posts += [post.save.armoured(), *(post.by_bot(s).read_text() for s in post.save.contents.waiting_for)]
        page.write_text("".join(f"<article><pre><code>{text}</code></pre></article>" for text in posts))

        outcome = post.resolve(page)

        assert (outcome.refusals, outcome.save.number) == ([], number + 1)
    again = post.resolve(page)
    assert (again.refusals, again.advanced) == ([], False)


def test_resolving_the_same_files_again_rolls_the_same_dice(under_way):
    outcomes = []
    files = [under_way.by_bot(seat) for seat in under_way.save.contents.waiting_for]
    for _ in range(2):
        under_way.resolve(*files)
        outcomes.append((under_way.opened.record.state, under_way.save.contents.log))
        under_way.folder.save_file(9).unlink()

    assert outcomes[0] == outcomes[1]


def test_each_players_share_changes_the_seed(tmp_path):
    seeds = set()
    for number, (ann, bob) in enumerate([("ann", "bob"), ("other", "bob"), ("ann", "other")]):
        post = Post(tmp_path / str(number), GAME)
        post.resolve(post.join("caesar", ann), post.join("pompey", bob))
        seeds.add(post.keys.seed(post.save.contents.seats))

    assert len(seeds) == 3


def test_a_referee_who_plays_adds_nothing_to_the_seed(tmp_path):
    post = Post(tmp_path, GAME)
    post.resolve(post.join("caesar", "referee"), post.join("pompey"))

    assert [seat.share is None for seat in post.save.contents.seats.values()] == [True, False]


def test_the_saves_and_the_referees_key_are_enough_to_carry_on(under_way):
    for path in under_way.folder.path.iterdir():
        if path.name != "saves":
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    assert under_way.play_on(2).save.number == 10


def test_a_bot_seat_is_played_within_the_resolve_and_audited(tmp_path):
    post = Post(tmp_path, GAME, players={"pompey": "bot"}).begin()
    for _ in range(5):
        assert post.save.contents.waiting_for == ["caesar"]
        post.play_on(1)
    post.resolve(post.seal("caesar", "resign"))
    reveal(post.referee, post.folder.path)

    assert audit(post.folder).last.contents.turns >= 4


class Killed(BaseException):
    pass


def test_a_run_that_stops_at_any_write_leaves_the_old_game_or_the_new(post, monkeypatch):
    for seat in PLAYERS:
        shutil.copy(post.by_bot(seat), post.folder.inbox)
    shutil.copytree(post.folder.path, post.root / "start")
    post.resolve()
    expected, names = post.opened.record.state, set(snapshot(post.folder.path))
    real, left, numbers = {"replace": Path.replace, "unlink": Path.unlink}, [], set()

    def failing(name):
        def call(*args, **kwargs):
            left[0] -= 1
            if left[0] < 0:
                raise Killed
            return real[name](*args, **kwargs)

        return call

    for survived in range(100):
        shutil.rmtree(post.folder.path)
        shutil.copytree(post.root / "start", post.folder.path)
        left[:] = [survived]
        with monkeypatch.context() as patch:
            patch.setattr(shutil, "rmtree", lambda *args, **kwargs: None)
            for name in real:
                patch.setattr(Path, name, failing(name))
            try:
                post.resolve()
                break
            except Killed:
                pass
        numbers.add(post.save.number)
        assert post.resolve().refusals == []
        assert (post.opened.record.state, set(snapshot(post.folder.path))) == (expected, names)
    assert numbers == {0, 1}


def test_a_second_resolve_does_not_get_past_the_lock(post, monkeypatch):
    monkeypatch.setattr(folders, "LOCK_SECONDS", 0)
    files = [post.by_bot(seat) for seat in PLAYERS]

    with post.folder.locked(), pytest.raises(Refusal, match="another pbem is working"):
        post.resolve(*files)

    assert post.save.number == 0


def test_a_blind_referee_is_shown_no_secret(tmp_path, pbem):
    post = Post(tmp_path, GAME, players=PLAYERS, blind=True).begin()
    card = hand(post, "pompey")[0]
    bad, good = (
        post.seal("caesar", "discard Sentinel"),
        post.seal("pompey", f"discard {card}", "at Sinope pass"),
    )

    first = pbem("referee", "resolve", "game", bad, good)
    second = pbem("referee", "resolve", "game", post.by_bot("caesar"))

    assert (first.exit_code, second.exit_code, post.save.number) == (1, 0, 1)
    assert [path.name for path in post.folder.reports(1).iterdir()] == ["public"]
    written = b"".join(snapshot(post.folder.path).values()) + (first.output + second.output).encode()
    assert not any(secret in written.lower() for secret in (b"sentinel", b"at sinope pass", b"your hand"))
    assert "'sentinel' is not a card" in pbem("caesar", "show", "game/receipts/0000-caesar-1.pbem").stdout
    assert f"Discard {card}." in pbem("pompey", "show", "game/receipts/0000-pompey-1.pbem").stdout
    assert pbem("pompey", "show", "game/receipts/0000-caesar-1.pbem").exit_code == 1


def test_a_save_shows_neither_an_address_nor_how_much_was_ordered(tmp_path):
    sizes = set()
    for number, ahead in enumerate(
        [[], ["plan careful", "if second", "move Caesar to Rome", "done", "say to caesar: Hm."]]
    ):
        post = Post(tmp_path / str(number), GAME, players={"caesar": "Ann <ann@example.org>"}).begin()
        files = [
            post.seal(s, f"discard {hand(post, s)[0]}", *(ahead if s == "caesar" else [])) for s in PLAYERS
        ]
        assert post.resolve(*files).advanced
        saved = post.save.contents
        sizes.add(
            (len(files[0].read_bytes()), len(saved.record), *(len(v.box) for v in saved.views.values()))
        )
        assert "example.org" not in post.save.to_yaml()

    assert len(sizes) == 1


def test_a_later_run_adds_the_pictures_that_were_left_out(post, pbem):
    pbem("referee", "resolve", "game")

    assert all((post.folder.reports(0) / reader / "map.png").exists() for reader in ("caesar", "public"))
