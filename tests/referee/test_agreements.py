"""Draws, take-backs and days away that the players settle themselves, by sealed files."""

import json
from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.orders.lines import split_lines
from pbem.player import ordering
from pbem.player.seat import take_seat
from pbem.referee import intake, judging
from pbem.referee import ruling as rulings
from pbem.referee.applying_rulings import apply_ruling
from pbem.referee.revealing import reveal
from pbem.saves.pace import Pace, present
from pbem.saves.reading import parcels
from pbem.saves.ruling import Ruling
from pbem.saves.settling import MAX_UNASKED
from pbem.saves.submission import Submission
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS
from tests.referee.test_rulings import TEXT, audited, enforce, report
from tests.sizes import THOROUGH

DAY = timedelta(days=1)


def send(post, seat, *lines):
    outcome = post.resolve(post.seal(seat, *lines))
    assert not outcome.refusals, [refused(outcome)]
    return outcome


def refused(outcome):
    (refusal,) = outcome.refusals
    errors = getattr(refusal, "review", None)
    return f"{errors.errors[0].error}; {errors.errors[0].error.hint}" if errors else str(refusal)


def move(post, seat):
    return ordering.bot_orders(post.player_seat(seat), 0)


def due_and_idle(post):
    (due,) = post.play_on(1).save.contents.waiting_for
    return due, next(seat for seat in post.terms.humans if seat != due)


def passes(post):
    assert audited(post).unverified == []


def fails(post, why):
    with pytest.raises(Refusal, match=why) as refusal:
        audited(post)
    assert "FAILED" in str(refusal.value.hint)


@pytest.fixture
def timed(tmp_path):
    pace = Pace.chosen("3d", "Europe/Warsaw", "forfeit", away="7d")
    return Post(tmp_path, GAME, players=PLAYERS, pace=pace).begin()


@pytest.fixture
def three(tmp_path):
    return Post(tmp_path, "fall-of-rome", {"players": "3"}).begin()


def test_a_player_who_is_not_waited_for_offers_a_draw_and_the_other_accepts(post, pbem):
    due, idle = due_and_idle(post)

    assert send(post, idle, "offer draw").waiting_for == [due]
    assert "offers a draw. To agree, write 'accept draw'" in report(post, due)
    assert json.loads(pbem("anyone", "status", "game", "--json").stdout)["offers"][0]["seats"] == [idle]
    send(post, due, "accept draw", "say Well played.")

    assert post.save.is_agreed_draw and post.save.contents.result.winners == []
    assert "Well played." in report(post) and "The game is drawn" in report(post)
    reveal(post.referee, post.folder.path)
    for seat in (due, idle):
        told = pbem(seat, "audit", "game")
        assert "the game ends in a draw. [The saves hold each one's consent, signed" in told.stdout
        assert told.exit_code == 0 and "warning" not in told.stderr + pbem(seat, "show", "game").stderr


def test_the_audit_calls_the_referees_own_draw_imposed(post, pbem):
    send(post, "caesar", "offer draw")
    audited(post)

    assert not post.save.is_agreed_draw
    assert "ends in a draw. [Imposed by the referee" in pbem("anyone", "audit", "game").stdout


def test_an_offer_goes_with_a_move_in_one_save_and_lapses_when_the_other_moves(post):
    post.resolve(post.by_bot("pompey"))
    send(post, "caesar", "offer draw", *move(post, "caesar"))
    assert post.save.number == 1 and post.save.agreements.offer("draw")

    while "pompey" not in post.save.contents.waiting_for:
        assert post.play_on(1).save.agreements.offer("draw"), "the offerer's own moves leave it standing"
    post.play_on(1)

    assert "The offer of a draw has lapsed: Bob (pompey) has played on." in report(post, "caesar")
    assert "no offer of a draw stands" in refused(post.resolve(post.seal("pompey", "accept draw")))
    passes(post)


def test_a_move_that_crosses_an_offer_does_not_refuse_it_and_still_counts(post):
    crossing = post.by_bot("pompey")
    post.resolve(post.by_bot("caesar"))
    assert send(post, "caesar", "offer draw").waiting_for == ["pompey"]

    post.resolve(crossing)

    assert len(post.opened.record.files) == 3 and post.save.agreements.offer("draw")
    passes(post)


@pytest.mark.parametrize(("seat", "line"), [("pompey", "decline draw"), ("caesar", "withdraw draw")])
def test_an_offer_that_has_fallen_is_not_made_again_by_its_old_file(post, seat, line):
    offer = post.seal("caesar", "offer draw")
    post.resolve(offer)
    send(post, seat, line)

    assert not post.resolve(offer).advanced and post.save.agreements.offers == []
    assert "no offer" in refused(post.resolve(post.seal("pompey", "accept draw")))
    passes(post.play_on(1))


def test_an_old_acceptance_cannot_be_sent_again_once_its_player_has_declined(post):
    accepted = post.seal("pompey", "accept draw")
    assert "no offer" in refused(post.resolve(accepted))
    send(post, "caesar", "offer draw")
    send(post, "pompey", "decline draw")
    send(post, "caesar", "offer draw")

    assert "a later file of yours" in refused(post.resolve(accepted))
    assert send(post, "pompey", "accept draw").save.is_agreed_draw
    passes(post)


def test_an_offer_that_arrives_after_its_withdrawal_is_not_made(post):
    offer = post.seal("caesar", "offer draw")
    send(post, "caesar", "withdraw draw")

    assert "a later file of yours" in refused(post.resolve(offer))
    assert post.save.agreements.offers == []


def test_a_former_holders_files_do_not_keep_the_successor_from_agreeing(post, pbem, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ordering, "stamped", lambda text, after: f"{text}\n# sealed 9999999999999")
        send(post, "pompey", "offer draw")
    pbem("referee", "rule", "--text-only", "game", "replace", "pompey")
    post.resolve(post.join("pompey", "cy"))
    offer = ordering.seal(
        take_seat(post.home("cy"), post.save), {"orders": split_lines("offer draw")}, post.root
    )

    assert post.resolve(offer[0][0]).save.agreements.offer("draw")
    passes(post)


def test_an_offer_and_its_answer_can_be_resolved_together(post):
    post.resolve(post.seal("pompey", "offer draw"), post.seal("caesar", "accept draw"))

    assert post.save.is_agreed_draw and post.save.number == 1
    passes(post)


def test_three_players_must_all_agree_and_a_bot_is_not_asked(tmp_path):
    post = Post(tmp_path, "fall-of-rome", {"players": "4"}, players={"p4": "bot"}).begin()
    send(post, "p2", "offer draw")
    send(post, "p3", "accept draw")
    assert post.save.contents.result is None and "Agreed so far" in report(post, "p1")

    send(post, "p1", "accept draw")

    assert post.save.contents.ruling.agreed == ["p2", "p3", "p1"]
    passes(post)


def test_one_refusal_ends_an_offer_to_several(three):
    send(three, "p1", "offer draw")
    send(three, "p2", "accept draw")
    send(three, "p3", "decline draw")

    assert three.save.agreements.offers == [] and "(p3) declines the draw" in report(three, "p2")


@pytest.mark.parametrize("line", ["offer draw", "ask take-back to 0"])
def test_nothing_is_agreed_with_a_bot_alone(tmp_path, pbem, line):
    post = Post(tmp_path, GAME, players={"pompey": "bot"}).begin().play_on(1)

    assert "a bot agrees to nothing" in refused(post.resolve(post.seal("caesar", line)))
    assert "a bot agrees to nothing" in pbem("caesar", "check", "game", "-", input=line).stderr


def test_a_take_back_returns_to_the_askers_last_move_with_fresh_dice(under_way):
    post = under_way
    last = max(n for n in range(8) if "caesar" in post.folder.read(n).contents.waiting_for)
    void, dice = post.seal("pompey", "always fight"), post.opened.session().dice
    send(post, "caesar", "ask take-back")
    assert f"back to save {last}." in report(post, "pompey") and "'grant take-back'" in report(post, "pompey")

    send(post, "pompey", "grant take-back")

    assert post.save.contents.position == post.folder.read(last).contents.position
    fresh = post.opened.session().dice
    dice.drawn = fresh.drawn
    assert [fresh.roll() for _ in range(20)] != [dice.roll() for _ in range(20)]
    assert "taken back" in refused(post.resolve(void))
    earlier = max(n for n in range(last) if "caesar" in post.folder.read(n).contents.waiting_for)
    assert send(post, "caesar", "ask take-back").save.agreements.offer("take-back").to == earlier
    passes(post.play_on(2))


def test_the_referees_take_back_does_not_count_the_save_of_a_request(under_way):
    send(under_way, "caesar", "ask take-back to 0")

    ruled = rulings.rule(under_way.referee, under_way.folder.path, Ruling("take-back"), TEXT).ruled

    assert (ruled.contents.ruling.to, ruled.agreements.offers) == (7, [])


def test_check_warns_that_a_move_refuses_an_offer(post, pbem):
    send(post, "caesar", "offer draw")

    told = pbem("pompey", "check", "game", "-", input="\n".join(move(post, "pompey")))

    assert told.exit_code == 0 and "to agree, write 'accept draw'" in told.stderr


def test_a_grant_counts_only_for_the_request_that_its_player_saw(under_way):
    send(under_way, "caesar", "ask take-back to 7")
    grant = under_way.seal("pompey", "grant take-back")
    send(under_way, "caesar", "ask take-back to 0")

    assert "not the one that you answered" in refused(under_way.resolve(grant))


def test_a_take_back_that_cannot_be_made_is_refused_when_it_is_asked_for(post):
    assert "no move that could be taken back" in refused(post.resolve(post.seal("caesar", "ask take-back")))
    send(post, "caesar", "resign")
    rulings.rule(post.referee, post.folder.path, Ruling("take-back"), TEXT)
    for to in (1, 2):
        assert "cannot go back" in refused(post.resolve(post.seal("caesar", f"ask take-back to {to}")))


def test_days_away_put_off_the_deadline_within_the_allowance(timed, pbem):
    due = timed.save.contents.clock.due
    today = timed.terms.pace.day_of(present())

    send(timed, "pompey", "away 5 days")
    send(timed, "pompey", "away 5 days")

    assert timed.save.contents.clock.due.date() == due.date() + 5 * DAY
    assert timed.save.away_until(present()) == {"pompey": today + 5 * DAY}
    assert timed.save.away_until(present() + 7 * DAY) == {}
    assert f"Bob (pompey) is away until {today + 5 * DAY}" in pbem("anyone", "status", "game").stdout
    assert not enforce(timed, -DAY).advanced
    too_long = f"away 3 days from {today + 20 * DAY}"
    assert "that you have left: 2" in refused(timed.resolve(timed.seal("pompey", too_long)))
    assert "away 2 days" in pbem("pompey", "check", "game", "-", input=too_long).stderr
    send(timed, "caesar", "away 1 week")
    passes(timed.play_on(2))


def test_days_away_begin_today_if_the_deadline_is_today():
    pace, now = Pace.chosen("3d", away="7d"), present().replace(hour=9)

    assert pace.first_day_away(now, now.replace(hour=23)) == now.date()
    assert pace.first_day_away(now, now + DAY) == now.date() + DAY


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("away until 2001-01-01", "have passed"),
        ("away until 9999-12-31", "more than a year ahead"),
        ("away 9999 weeks", "that you have left: 7"),
        ("away 0 days", "no day at all"),
        ("away until 2027-02-30", "not a date"),
    ],
)
def test_impossible_days_away_are_refused(timed, line, why):
    assert why in refused(timed.resolve(timed.seal("caesar", line)))


def test_days_away_need_an_allowance_which_terms_without_one_do_not_name(post, pbem):
    assert "has no deadlines" in refused(post.resolve(post.seal("caesar", "away 2 days")))
    assert "away" not in plain(Pace.chosen("3d")) and "agreements" not in post.play_on(1).save.data
    assert "like 14d" in pbem("referee", "new", GAME, "a", "--deadline", "3d", "--away", "36h").stderr
    assert "need a --deadline" in pbem("referee", "new", GAME, "a", "--away", "14d").stderr
    pbem("referee", "new", GAME, "a", "--deadline", "3d", "--away", "14d")
    assert "away in the whole game: 14" in pbem("ann", "join", "a/invites/caesar.pbem").stderr


def test_days_away_that_lie_in_the_inbox_come_before_a_forfeit(timed):
    timed.resolve(timed.by_bot("caesar"))
    timed.folder.inbox.joinpath("away.pbem").write_bytes(timed.seal("pompey", "away 5 days").read_bytes())

    outcome = rulings.rule(timed.referee, timed.folder.path, Ruling("move", ["pompey"]), TEXT)

    assert outcome.ruled.number == 2 and timed.folder.read(1).agreements.away
    passes(timed)


def test_offers_cannot_flood_the_other_player_nor_stop_their_answers(post):
    for _ in range(MAX_UNASKED):
        send(post, "caesar", "offer draw")
        send(post, "pompey", "decline draw")

    assert "since the game last moved on" in refused(post.resolve(post.seal("caesar", "offer draw")))
    send(post.play_on(1), "caesar", "offer draw")


def test_an_offer_cannot_have_a_condition_but_may_end_a_file_that_has_one(post):
    lines = [*move(post, "caesar"), "if second", "offer draw"]

    assert "cannot depend on 'if second'" in refused(post.resolve(post.seal("caesar", *lines)))
    lines.insert(-1, "done")
    assert send(post, "caesar", *lines).save.agreements.offer("draw")


def test_the_referee_cannot_dictate_a_consent(post):
    ruling, lines = Ruling("move", ["pompey"], dictated=True), ["accept draw", *move(post, "pompey")]

    with pytest.raises(Refusal, match="only the player of pompey can write 'accept draw'"):
        rulings.rule(post.referee, post.folder.path, ruling, TEXT, split_lines("\n".join(lines)))


def test_a_ruling_that_only_claims_to_be_agreed_fails_the_audit(post):
    send(post, "caesar", "offer draw")
    step = apply_ruling(Ruling("draw", agreed=["caesar", "pompey"]), post.opened, [], None)
    post.folder.commit(step.save(post.referee))

    fails(post, "not what the players' own consents come to")


def test_a_forged_consent_fails_the_audit(post, monkeypatch):
    send(post, "caesar", "offer draw")
    genuine = Submission.opened(parcel_in(post.seal("pompey", "decline draw")), post.keys)
    forged = replace(genuine, orders=replace(genuine.orders, text="accept draw"))
    (post.root / "forged.pbem").write_text(forged.sealed(post.terms).armoured())
    with monkeypatch.context() as patch:
        patch.setattr(Submission, "is_signed", True)
        assert post.resolve(post.root / "forged.pbem").save.is_agreed_draw

    fails(post, "that their player did not sign")


def parcel_in(path):
    return parcels(path.read_bytes())[0]


@pytest.mark.parametrize("moves", [0, 2])
def test_a_replayed_consent_fails_the_audit(post, monkeypatch, moves):
    offer = post.seal("pompey", "offer draw")
    post.resolve(offer)
    send(post, "pompey", "withdraw draw")
    post.play_on(moves)
    old = Submission.opened(parcel_in(offer), post.keys)

    def forgetful(submission, newest, earlier):
        if submission.id != old.id or newest.save.contents.result:
            return judging.judge(submission, newest, earlier)
        review = newest.session().review("pompey", split_lines(old.orders.text))
        rank = max([(newest.save.open_since, 1, 1), *newest.record.accounts["pompey"].noted])
        return judging.Accepted(submission, review, True, rank)

    with monkeypatch.context() as patch:
        patch.setattr(intake, "judge", forgetful)
        assert post.resolve(offer, post.seal("caesar", "accept draw")).save.is_agreed_draw

    fails(post, "should have been refused")


@pytest.mark.parametrize("seed", range(12 if THOROUGH else 2))
def test_any_run_of_consents_talk_and_moves_audits_and_loses_no_message(tmp_path, seed):
    chance, pace = Random(seed), Pace.chosen("3d", away="9d")
    game, options = (("caesar", {}), ("fall-of-rome", {"players": "3"}))[seed % 2]
    post, said = Post(tmp_path, game, options, seed, pace=pace).begin(), []
    lines = [f"{verb} {what}" for verb in ("offer", "decline", "withdraw") for what in ("draw", "take-back")]
    lines += ["grant take-back"] * 3 + ["away 2 days", "cancel ahead"]
    for turn in range(30):
        if post.save.contents.result:
            break
        seat = chance.choice(post.terms.humans)
        typed = chance.sample([chance.choice(lines), f"say word{turn}"], chance.randint(1, 2))
        typed += move(post, seat) if chance.random() < 0.5 and "cancel ahead" not in typed else []
        if not post.resolve(post.seal(seat, *typed)).refusals:
            said += [line[4:] for line in typed if line.startswith("say")]
    post.play_on(1)

    told = [news.args.get("message") for save in post.folder.chain() for news in save.contents.log]
    assert said and sorted(filter(None, told)) == sorted(said)
    passes(post)
