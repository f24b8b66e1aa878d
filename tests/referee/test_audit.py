"""A referee holds the key that signs saves, so every forgery here is validly signed."""

import gc

import msgspec
import pytest

from pbem import __version__
from pbem.engine import strict_yaml
from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.orders.session import Session
from pbem.referee import auditing, intake
from pbem.referee.auditing import audit
from pbem.referee.replaying import Replay
from pbem.referee.revealing import reveal
from pbem.referee.stepping import SaveStep
from pbem.saves.submission import Submission


def ended(post):
    post.resolve(post.seal("pompey", "resign"))
    reveal(post.referee, post.folder.path)
    return post


def caught(post, cause, number):
    assert [save.number for save in ended(post).folder.chain()] == post.folder.numbers()
    with pytest.raises(Refusal, match=cause) as refusal:
        audit(post.folder)
    assert refusal.value.where.endswith(f"{number:04}.yaml")
    assert "FAILED" in str(refusal.value.hint)


def test_an_honest_game_passes_for_anyone(finished, pbem):
    assert pbem("referee", "reveal", "game", "--text-only").exit_code == 0

    stranger, player = pbem("stranger", "audit", "game"), pbem("caesar", "audit", "game")

    assert stranger.exit_code == player.exit_code == 0
    assert stranger.stdout.startswith("Replayed the game to save 9.")
    assert stranger.stdout.endswith("The audit has passed.\n")
    assert "Each is in this chain" in player.stdout


def test_an_altered_die_is_caught(post, monkeypatch):
    real, altered = SeededDice.roll, []

    def loaded(dice):
        die = real(dice)
        if not altered:
            altered.append(post.save.number + 1)
            return 7 - die
        return die

    with monkeypatch.context() as patch:
        patch.setattr(SeededDice, "roll", loaded)
        while not altered:
            post.play_on(1)

    caught(post, "an event in its log differs.*dice", altered[0])


def test_an_altered_hand_is_caught(post, monkeypatch):
    real = SaveStep.save

    def stacked(step, referee):
        hand = step.session.state.hands["pompey"]
        hand[-1] = "Vulcan" if hand[-1] != "Vulcan" else "Mars"
        return real(step, referee)

    with monkeypatch.context() as patch:
        patch.setattr(SaveStep, "save", stacked)
        post.play_on(1)

    caught(post, "its state differs at hands.pompey", 1)


def forge_orders(post, monkeypatch, forge):
    """The referee plays Caesar's file as a discard of another card."""
    first, *_, other = post.player_seat("caesar").dossier.view.hand
    real = intake.judge

    def judge(file, *args):
        if file.orders.seat != "caesar":
            return real(file, *args)
        orders = msgspec.structs.replace(file.orders, text=f"discard {other}")
        accepted = real(Submission.signed(post.identity("caesar"), orders), *args)
        return type(accepted)(forge(file, orders), accepted.review, True)

    with monkeypatch.context() as patch:
        patch.setattr(intake, "judge", judge)
        patch.setattr(Submission, "id", property(lambda file: file.orders.salt[:16]))
        assert post.resolve(post.seal("caesar", f"discard {first}"), post.by_bot("pompey")).advanced


def test_an_altered_order_is_caught(post, monkeypatch):
    forge_orders(post, monkeypatch, lambda file, orders: Submission(orders, file.key, file.signature))

    caught(post, "orders for caesar that their player did not sign", 1)


def test_an_order_signed_by_the_referee_is_caught(post, monkeypatch):
    forge_orders(post, monkeypatch, lambda _, orders: Submission.signed(post.referee, orders))

    caught(post, "orders for caesar that their player did not sign", 1)


def test_a_true_order_carried_out_as_another_is_caught(post, monkeypatch):
    forge_orders(post, monkeypatch, lambda file, _: file)

    caught(post, "one of its actions differs", 1)


def test_moving_for_a_player_as_if_a_bot_is_caught(post, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(SaveStep, "unanswered", lambda step: [])
        assert post.resolve(post.by_bot("pompey")).advanced

    caught(post, "without the orders that the game was waiting for", 1)


def test_a_false_view_is_caught(post, monkeypatch):
    real = SaveStep.packet

    def lie(step, seat, record):
        packet = real(step, seat, record)
        packet.view["points"]["pompey"] += 1
        return packet

    with monkeypatch.context() as patch:
        patch.setattr(SaveStep, "packet", lie)
        post.play_on(1)

    caught(post, "not that seat's true view", 1)


def test_an_altered_standing_order_is_caught(post, monkeypatch):
    real = Session.play_on

    def forgetful(session):
        real(session)
        session.stored["caesar"].standing.pop()

    with monkeypatch.context() as patch:
        patch.setattr(Session, "play_on", forgetful)
        post.play_on(1)

    caught(post, "differs at caesar.standing", 1)


def test_a_seed_other_than_the_one_committed_to_is_caught(finished):
    path = reveal(finished.referee, finished.folder.path)
    document = strict_yaml.load(path.read_text())
    document["secrets"]["secret"] = "0" * 64
    path.write_text(
        strict_yaml.dump({**document, "signature": finished.referee.sign("reveal", document["secrets"])})
    )

    with pytest.raises(Refusal, match="not the one that the referee committed to"):
        audit(finished.folder)


def test_a_history_written_anew_is_caught_by_a_player_who_saw_the_old(post, pbem):
    files = [post.by_bot(seat) for seat in ("caesar", "pompey")]
    post.resolve(*files)
    post.player_seat("caesar")
    post.folder.save_file(1).unlink()
    post.resolve(*files)
    ended(post)

    assert pbem("stranger", "audit", "game").exit_code == 0
    for command in ("audit", "verify", "show"):
        result = pbem("caesar", command, "game")
        assert result.exit_code == 1
        assert "forked: you have already seen a different copy of save 1" in result.stderr


@pytest.mark.parametrize("command", ["verify", "audit"])
def test_a_missing_or_edited_save_in_the_middle_is_found(finished, pbem, command):
    reveal(finished.referee, finished.folder.path)
    save = finished.folder.save_file(3)

    save.write_text(save.read_text().replace("year: 1", "year: 2"))
    assert (
        "0003.yaml: error: the referee's signature does not match" in pbem("anyone", command, "game").stderr
    )
    save.unlink()
    assert "save 3 is missing" in pbem("anyone", command, "game").stderr


def test_a_game_under_way_is_not_revealed(post, pbem):
    assert "the game is not over" in pbem("referee", "reveal", "game").stderr
    assert "has not been revealed" in pbem("referee", "audit", "game").stderr
    assert not post.folder.reveal_file.exists()


def test_a_step_under_earlier_rules_is_reported_and_the_audit_goes_on(post, monkeypatch, pbem):
    with monkeypatch.context() as patch:
        patch.setattr(SeededDice, "roll", lambda dice: 7 - dice.pick(range(1, 7)))
        while not any(news.kind == "fire" for news in post.save.contents.log):
            post.play_on(1)
    number = post.save.number
    monkeypatch.setattr(JuliusCaesar, "revision", JuliusCaesar.revision + 1)
    ended(post)

    result = pbem("anyone", "audit", "game")

    assert result.exit_code == 3 and "passed" not in result.stdout
    assert result.stdout.startswith(
        f"The game is NOT VERIFIED: pbem {__version__} cannot check save {number},"
    )
    assert result.stdout.count(f"plays differently under revision {JuliusCaesar.revision}") == 1
    assert (
        f"Save {number} is not verified: it was made under rules revision {JuliusCaesar.revision - 1}"
        in result.stdout
    )


def test_cores_that_share_an_audit_find_the_same_and_name_the_first_fault(finished, monkeypatch):
    monkeypatch.setattr(auditing, "_SAVES_PER_WORKER", 3)
    reveal(finished.referee, finished.folder.path)
    assert audit(finished.folder, cores=3) == audit(finished.folder)

    for number in (8, 5):
        path = finished.folder.save_file(number)
        path.write_text(path.read_text("utf-8").replace("turns: ", "turns: 1"), "utf-8")
        with pytest.raises(Refusal, match="signature does not match") as refusal:
            audit(finished.folder, cores=3)
        assert refusal.value.where == str(path) and refusal.value.hint


def test_an_audit_lets_go_of_each_step_without_the_garbage_collector(finished):
    reveal(finished.referee, finished.folder.path)
    gc.collect()
    gc.disable()
    try:
        audit(finished.folder)
        kept = sum(type(each) is Replay for each in gc.get_objects())
    finally:
        gc.enable()

    assert kept == 0
