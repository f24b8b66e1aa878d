"""No player can make a save that pbem would not read back."""

import pytest
from msgspec.structs import replace

from pbem.orders.filing import MAX_TALK
from pbem.orders.lines import split_lines
from pbem.player import ordering
from pbem.referee.judging import MAX_FILES
from pbem.referee.stories import MAX_KEPT
from pbem.saves import save as saves
from pbem.testing.post import Post
from tests.conftest import snapshot
from tests.stuck.games import advice, assert_audit_passes, report

#: As many bytes of talk as one save takes from one seat, in the characters that YAML spells longest.
MOST_TALK = ["say " + "😀" * 500] * (MAX_TALK // 2040)


@pytest.fixture
def five(tmp_path):
    return Post(tmp_path, "fall-of-rome", {"players": "5"}).begin()


def test_a_flood_of_talk_is_refused_by_the_player_and_by_the_referee(five, pbem):
    seat = five.save.contents.waiting_for[0]
    lines = [*advice(five, seat), *["say " + "ą" * 590] * 180]

    sealed = pbem(seat, "seal", "game", "-", input="\n".join(lines))
    resolved = pbem("referee", "resolve", "game", five.seal(seat, *lines))

    for done in (sealed, resolved):
        assert done.exit_code == 1 and "limit of 12 KB" in done.stderr
    five.play_on(1)


def test_files_for_earlier_saves_share_one_limit(post):
    player_seats = []
    for _ in range(4):
        player_seats.append(post.player_seat("caesar"))
        post.play_on(1)
    talk = {"orders": split_lines("\n".join(MOST_TALK))}
    flood = [ordering.seal(player_seat, talk, post.root / "flood")[0][0] for player_seat in player_seats[-1:]]
    waited = [post.seal(seat, *advice(post, seat), *MOST_TALK) for seat in post.save.contents.waiting_for]
    spoken = [] if "caesar" in post.save.contents.waiting_for else [post.seal("caesar", *MOST_TALK)]

    outcome = post.resolve(*flood, *waited, *spoken)

    assert "12 KB of messages" in str(outcome.refusals[0])
    if not outcome.advanced:
        assert post.resolve(post.by_bot("caesar")).advanced
    assert sum(news.args.get("seat") == "caesar" for news in post.save.contents.log) == len(MOST_TALK)
    assert_audit_passes(post)


def test_one_save_takes_only_so_many_files_of_a_seat(five):
    silent, files = five.terms.humans[-1], []
    for _ in range(MAX_FILES + 1):
        files.append(five.seal(silent, "language pl"))
        five.folder.commit(_next_without_a_move(five))
    outcome = five.resolve(*files)

    assert [f"limit of {MAX_FILES} files" in str(refusal) for refusal in outcome.refusals] == [True]


def _next_without_a_move(post):
    last = post.save
    return saves.Save.signed(post.referee, replace(last.contents, number=last.number + 1, previous=last.hash))


def test_five_players_who_all_say_the_most_at_every_save_leave_it_readable(five, pbem):
    for _ in range(7):
        files = [five.seal(seat, *advice(five, seat), *MOST_TALK) for seat in five.terms.humans]
        outcome = five.resolve(*files)
        assert outcome.advanced and not outcome.refusals

    assert five.folder.save_file(7).stat().st_size < saves.MAX_SAVE / 4
    told = [report(five, seat) for seat in five.terms.humans]
    assert any("earlier messages are left out" in page for page in told)
    assert all(page.count("😀") * 4 <= 5 * MAX_KEPT for page in told)
    assert pbem("p1", "show", "game").exit_code == 0
    assert_audit_passes(five)


def test_orders_ahead_are_refused_where_a_save_has_no_room_for_them(post, pbem):
    # A save keeps the whole line once for each block that it names.
    line = f"move Caesar, Legio 13, Legio 7, Legio 8, Antonius {' ' * 500} to Rome"
    lines = [*advice(post, "caesar"), "next turn", *[line] * 50]

    for done in (
        pbem("caesar", "check", "game", "-", input="\n".join(lines)),
        pbem("referee", "resolve", "game", post.seal("caesar", *lines)),
    ):
        assert done.exit_code == 1 and "limit of 96 KB" in done.stderr


def test_a_file_whose_text_is_too_long_for_the_record_is_refused(post, pbem):
    lines = [*advice(post, "caesar"), *[f"plan {' ' * 500} bold"] * 100]

    for done in (
        pbem("caesar", "check", "game", "-", input="\n".join(lines)),
        pbem("referee", "resolve", "game", post.seal("caesar", *lines)),
    ):
        assert done.exit_code == 1 and "limit of 48 KB" in done.stderr


def test_a_save_that_could_not_be_read_back_is_never_written(post, pbem, monkeypatch):
    files = [post.seal(seat, *advice(post, seat), *MOST_TALK) for seat in post.terms.humans]
    monkeypatch.setattr(saves, "MAX_SAVE", post.folder.save_file(0).stat().st_size + 10_000)
    before = snapshot(post.folder.saves)

    done = pbem("referee", "resolve", "game", *files)

    assert done.exit_code == 1 and "could not have read it back" in done.stderr
    assert snapshot(post.folder.saves) == before
    post.play_on(1)
