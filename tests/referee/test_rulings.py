import json
from datetime import timedelta

import msgspec
import pytest

from pbem.engine.errors import Refusal
from pbem.referee import ruling as rulings
from pbem.referee.auditing import audit
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.saves.pace import Pace
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save
from pbem.saves.terms import Seat
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS, snapshot

TEXT = Layout(pictures=False)
MINUTE = timedelta(minutes=1)


@pytest.fixture
def rule(pbem):
    def run(*args, code=0):
        ran = pbem("referee", "rule", "--text-only", "game", *args)
        assert ran.exit_code == code, ran.output
        assert ("hint:" if code else "Next:") in ran.stderr
        return ran

    return run


def report(post, reader="public"):
    return " ".join((post.folder.reports(post.save.number) / reader / "report.txt").read_text().split())


def audited(post):
    if post.save.contents.result is None:
        rulings.rule(post.referee, post.folder.path, Ruling("draw"), TEXT)
    reveal(post.referee, post.folder.path)
    return audit(post.folder)


def forge(post, **changes):
    post.folder.commit(Save.signed(post.referee, msgspec.structs.replace(post.save.contents, **changes)))


def timed(tmp_path, missed):
    return Post(tmp_path, GAME, players=PLAYERS, pace=Pace.chosen("2d", "Europe/Warsaw", missed)).begin()


def enforce(post, after):
    return rulings.enforce_deadline(
        post.referee, post.folder.path, TEXT, post.save.contents.clock.due + after
    )


def test_a_take_back_restores_the_position_with_fresh_dice(under_way, rule, pbem):
    post, old = under_way, under_way.folder.read(3)
    dice = post.opened.session().dice

    rule("take-back", 3, "--reason", "a misread order")

    assert (post.save.number, post.save.contents.position) == (9, old.contents.position)
    assert post.save.contents.waiting_for == old.contents.waiting_for
    fresh = post.opened.session().dice
    dice.drawn = fresh.drawn
    assert [fresh.roll() for _ in range(20)] != [dice.roll() for _ in range(20)]
    told = "Ruling: the game goes back to save 3, with fresh dice. The reason given: a misread order"
    assert told in report(post) and told in report(post, "caesar")
    audited(post.play_on(3))
    assert f"Save 9. {told}" in pbem("ann", "audit", "game").stdout


def test_a_file_from_before_a_take_back_is_void(under_way, rule):
    file = under_way.seal("caesar", "always fight")
    rule("take-back")

    assert "has since been taken back" in str(under_way.resolve(file).refusals[0])


def test_a_take_back_reopens_a_finished_game_until_it_is_revealed(finished, rule):
    rule("take-back")
    assert finished.save.contents.result is None
    audited(finished)

    assert "has been revealed" in rule("take-back", code=1).stderr


def test_a_lost_key_is_replaced_and_the_seed_stays(post, rule, pbem):
    seed, held, old = post.keys.seed(post.save.first_seats), post.by_bot("caesar"), post.by_bot("pompey")
    post.resolve(held)
    first_invitation = post.join("pompey", "thief")
    rule("replace", "pompey", "--reason", "lost key")
    assert "already held" in str(post.resolve(first_invitation).refusals[0])

    outcome = post.resolve(post.join("pompey", "bob again"))

    assert outcome.ruled.number == 1 and outcome.waiting_for == ["pompey"]
    assert post.save.contents.seats["pompey"].key == post.identity("bob again").key
    assert post.keys.seed(post.save.first_seats) == seed
    assert "gave up the seat" in str(post.resolve(old).refusals[0])
    assert "gave your seat" in pbem("pompey", "orders", "game").stderr
    assert "dealt six cards" in pbem("bob again", "show", "game").stdout
    orders = pbem("bob again", "bot", "game").stdout
    pbem("bob again", "seal", "game", "-", "--out", "game/inbox", input=orders)
    # Ann's file was written against save 0, and still counts.
    assert post.resolve().advanced and len(post.opened.record.files) == 2
    assert list(audited(post).rulings) == [1, 3]
    assert "Until save 1, pompey was held by" in pbem("caesar", "audit", "game").stdout


def test_a_file_sealed_after_a_ruling_replaces_one_sealed_before_it(tmp_path, rule):
    post = timed(tmp_path, "wait")
    first, second = (line for line in report(post, "caesar").split(" discard ")[2:4])
    post.resolve(post.seal("caesar", f"discard {first}", "say first"))
    rule("holiday", "2031-01-01")
    post.resolve(post.seal("caesar", f"discard {second}"), post.by_bot("pompey"))

    assert post.opened.record.files[0].orders.text.splitlines()[0] == f"discard {second}"
    assert len(post.opened.record.files) == 2


def test_a_withdrawn_invitation_takes_no_seat(post, rule):
    rule("replace", "pompey", "Cy")
    answer = post.join("pompey", "cy")
    rule("replace", "pompey", "--cancel")

    assert "not invited" in str(post.resolve(answer).refusals[0])


def test_the_bot_takes_over_a_seat(post, rule):
    post.resolve(post.by_bot("caesar"))

    rule("replace", "pompey", "bot")

    assert post.save.number == 2 and post.save.contents.waiting_for == ["caesar"]
    assert "bot (Pompey)" in report(post)
    assert audited(post.play_on(2)).rulings[1]["successor"] == "bot"


def test_a_move_for_an_absent_player_is_public_but_its_orders_are_not(post, rule):
    post.resolve(post.by_bot("caesar"))

    rule("move", "pompey")

    assert post.opened.record.actions
    assert "the bot moves for Bob" in report(post) and "given for you" not in report(post, "caesar")
    assert "These orders were given for you: plan" in report(post, "pompey")
    assert audited(post).rulings[1]["kind"] == "move"


def test_a_move_leaves_the_other_players_decision_open(post, rule, tmp_path):
    file = post.by_bot("caesar")
    card = report(post, "pompey").split(" discard ")[2]
    (tmp_path / "bad.txt").write_text("discard Nonesuch")
    (tmp_path / "good.txt").write_text(f"discard {card}")
    assert "bad.txt:1" in rule("move", "pompey", "bad.txt", code=1).stderr

    rule("move", "pompey", "good.txt")

    assert post.save.contents.waiting_for == ["caesar"] and "the referee gives the orders" in report(post)
    assert post.resolve(file).advanced and f"discards {card}" in report(post, "pompey")
    audited(post)


@pytest.mark.parametrize(
    ("args", "winners", "told"),
    [
        (["concede", "Pompey"], ["caesar"], "conceded for Bob"),
        (["draw"], [], "OVER " + "-" * 72 + " The game is drawn"),
    ],
)
def test_a_game_is_conceded_or_drawn(post, rule, pbem, args, winners, told):
    late = post.by_bot("caesar")
    rule(*args)

    assert json.loads(pbem("ann", "status", "game", "--json").stdout)["result"]["winners"] == winners
    assert told in report(post, "caesar")
    assert "game is over" in str(post.resolve(late).refusals[0])
    assert pbem("referee", "reveal", "game").exit_code == 0 and audit(post.folder).rulings
    assert "Ruling: the game" in (post.folder.path / "chronicle.html").read_text()


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (["take-back"], "not before the newest"),
        (["concede", "crassus"], "no person holds"),
        (["replace", "crassus"], "no person holds"),
        (["replace", "pompey", "--plain"], "needs an address"),
        (["replace", "pompey", "--cancel"], "nobody is invited"),
        (["holiday", "2031-01-01"], "no deadlines"),
        (["deadline"], "no deadline is running"),
        (["draw", "--reason", "x" * 301], "longer than"),
    ],
)
def test_a_ruling_that_cannot_be_made_changes_nothing(post, rule, args, why):
    before = snapshot(post.folder.path)

    assert why in rule(*args, code=1).stderr
    assert snapshot(post.folder.path) == before


def test_only_the_referee_rules(post, pbem):
    assert "another referee" in pbem("caesar", "rule", "game", "concede", "pompey").stderr


@pytest.mark.parametrize(("missed", "kind"), [("bot", "move"), ("forfeit", "concede"), ("wait", None)])
def test_a_missed_deadline_brings_what_the_terms_say(tmp_path, missed, kind):
    post = timed(tmp_path, missed)
    post.resolve(post.by_bot("caesar"))
    assert f"Deadline: {post.save.deadline}" in report(post) and "23:59 (Europe/Warsaw)" in post.save.deadline
    assert not enforce(post, -MINUTE).advanced

    enforce(post, MINUTE)

    assert post.save.contents.ruling == (kind and Ruling(kind, ["pompey"], missed=True))
    audited(post)


def test_nobody_wins_a_game_that_all_have_abandoned(tmp_path):
    post = timed(tmp_path, "forfeit")

    assert enforce(post, MINUTE).save.contents.result.winners == []


def test_a_holiday_puts_the_deadline_off(tmp_path, rule, pbem):
    post = timed(tmp_path, "forfeit")
    due = post.save.contents.clock.due
    assert "has not passed" in rule("deadline", code=1).stderr

    rule("holiday", f"{due:%Y-%m-%d}..{due + timedelta(days=6):%Y-%m-%d}")

    assert post.save.contents.clock.due.date() == (due + timedelta(days=7)).date()
    assert f"Deadline: {post.save.deadline}" in pbem("ann", "status", "game").stdout
    audited(post)


def test_a_forum_referee_is_told_of_a_missed_deadline_and_rules_on_it(tmp_path, rule, pbem, monkeypatch):
    post = timed(tmp_path, "bot")
    for module in ("pbem.cli.referee", "pbem.referee.resolving"):
        monkeypatch.setattr(f"{module}.present", lambda due=post.save.contents.clock.due: due + MINUTE)

    assert "pbem rule game deadline" in pbem("referee", "resolve", "game").stderr
    assert "for a missed deadline: the bot moves for Ann (caesar), Bob" in rule("deadline").stdout


def test_the_audit_finds_a_forfeit_made_before_the_deadline(tmp_path):
    post = timed(tmp_path, "forfeit")
    rulings.rule(post.referee, post.folder.path, Ruling("concede", ["pompey"], missed=True), TEXT)

    with pytest.raises(Refusal, match="not what the terms lay down"):
        audited(post)


def test_the_audit_finds_a_shortened_deadline(tmp_path):
    post = timed(tmp_path, "forfeit")
    clock = post.save.contents.clock
    forge(post, clock=msgspec.structs.replace(clock, due=clock.due - timedelta(days=1)))

    with pytest.raises(Refusal, match="its deadline differs"):
        audited(post)


@pytest.mark.parametrize("hidden", [{"ruling": None}, {"log": []}])
def test_the_audit_finds_a_ruling_that_was_kept_quiet(under_way, rule, hidden):
    rule("take-back")
    forge(under_way, **hidden)

    with pytest.raises(Refusal, match=r"without the orders|event in its log"):
        audited(under_way)


def test_a_ruling_on_one_seat_cannot_change_anothers_key(post, rule, pbem):
    rule("replace", "pompey", "Cy <cy@example.org>", "--plain")
    assert pbem("ann", "verify", "game").exit_code == 0
    stolen = Seat.taken_by(post.identity("thief"), post.terms, "caesar")
    forge(post, seats={**post.save.contents.seats, "caesar": stolen})

    assert "keys are not those of the save before" in pbem("ann", "verify", "game").stderr
