"""Who gets an answer, and who gets nothing."""

from datetime import timedelta

import pytest

from pbem.mail import strangers
from pbem.mail.allowances import SEAT_LIMIT
from pbem.mail.codes import PATTERN
from pbem.mail.settings import Settings
from tests.mail.club import ANN, BOB, REFEREE, body, save_in, words

EVE = "eve@else.test"


def test_a_from_line_alone_gives_no_orders(club):
    report = club.report(BOB)
    code = PATTERN.search(body(report))[0]
    guessed = code[:-1] + ("0" if code[-1] != "0" else "1")
    for text in ("resign", f"resign\n\n## {guessed} ##", f"resign\n\n## {code.replace('-0-', '-1-')} ##"):
        club.deliver(club.written(BOB, f"Re: {report['Subject']}", text))

    answers = club.outcome()

    assert club.save.number == 0 and len(answers) == 3
    assert all(
        "could not tell whose seat" in words(mail) and not PATTERN.search(str(mail)) for mail in answers
    )


def test_nothing_private_goes_anywhere_but_to_the_seat(club):
    report = club.report(BOB)
    for typed in ("resend", "status", "check\nplan bold", "discard Nonesuch", "plan bold"):
        club.reply(report, typed, sender=EVE, Reply_To=EVE, Cc=EVE)
    club.deliver(club.written(BOB, "resend", "", Reply_To=EVE))
    club.deliver(club.written(EVE, "a file from the forum", club.ann_seals().read_text()))

    answers = club.outcome()

    assert [mail["To"] for mail in answers] == [BOB] * 6 + [ANN] and not any(mail["Cc"] for mail in answers)


def test_an_opponents_code_in_a_message_is_not_passed_on(club):
    code = PATTERN.search(body(club.report(ANN)))[0]
    club.reply(club.report(BOB), f"discard {club.bobs_cards()[0]}")
    club.ann_plays(f"say {code}", "discard " + body(club.report(ANN)).split("    discard ")[1].split()[0])
    club.run()

    assert "pbem-..." in body(club.report(BOB)) and code not in body(club.report(BOB), "html")


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List_Id": "<club.lists.test>"},
        {"X_Autoreply": "yes"},
        {"Return_Path": "<>"},
        {"sender": "no-reply@two.test"},
    ],
)
def test_a_machines_mail_is_neither_obeyed_nor_answered(club, headers):
    assert club.exchange(club.report(BOB), "resign", **headers) == [] and club.save.number == 0


def test_our_own_mail_gets_no_answer_when_it_comes_back(club):
    for mail in club.sent():
        club.deliver(mail)

    assert club.outcome() == []


def test_a_sealed_file_that_came_through_a_list_counts_in_silence(club):
    assert club.exchange(club.report(ANN), "Mine.", [club.ann_seals()], List_Id="<club.lists.test>") == []
    assert club.waiting == ["pompey"]


def test_a_loop_with_an_unmarked_auto_reply_ends_and_orders_still_count(club):
    answers, rounds = [club.report(BOB)], 0
    while answers and rounds < 2 * SEAT_LIMIT:
        answers, rounds = club.exchange(answers[0], "I am away."), rounds + 1

    assert rounds == SEAT_LIMIT + 1
    assert "accepted" in words(club.exchange(club.report(BOB), f"discard {club.bobs_cards()[0]}")[0])


def test_answers_to_strangers_are_rationed(empty):
    for sender in [EVE] * 10 + [f"stranger{n}@else.test" for n in range(50)]:
        empty.deliver(empty.written(sender, "help", ""))
    empty.run()
    assert (len(empty.to(EVE)), len(empty.sent())) == (strangers.EACH_LIMIT, strangers.ALL_LIMIT)

    empty.now += timedelta(days=1)
    empty.deliver(empty.written(EVE, "help", ""))

    assert len(empty.outcome()) == 1


def test_other_mail_and_old_mail_in_the_box_are_left_alone(empty):
    empty.deliver(empty.written(EVE, "about pbem", "help"))
    empty.now += timedelta(days=10)
    empty.deliver(empty.written(EVE, "lunch", "At noon?"))
    empty.deliver(empty.written(REFEREE, "pbem", "help"))

    assert empty.run().read == 3 and empty.sent() == []


def test_a_new_address_gets_the_report_and_the_old_one_loses_the_seat(club, pbem):
    old = club.report(BOB)
    assert (
        "not an address"
        in pbem("referee", "mail", "address", "club/rubicon", "pompey", "a@b\nBcc: c@d").stderr
    )

    pbem("referee", "mail", "address", "club/rubicon", "pompey", "bob@new.test")

    (report,) = club.outcome()
    assert report["To"] == "bob@new.test" and save_in(report).number == 0
    club.exchange(old, "resign")
    assert club.save.number == 0


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ("imap: imaps://me:hunter2@localhost", "holds a user or a password"),
        ("password: hunter2", "unknown field `password`"),
        ("imap: smtps://localhost", "not a server's address"),
        ("smtp: smtps://localhost:many", "not a server's address"),
        ("address: [", "this is not YAML"),
    ],
)
def test_bad_settings_are_refused_without_showing_a_password(empty, pbem, settings, why):
    (empty.root / "mail.yaml").write_text(settings)

    ran = pbem("referee", "mail", "run", "club")

    assert (
        ran.exit_code == 1 and why in ran.stderr and "mail.yaml" in ran.stderr and "hunter2" not in ran.output
    )


def test_mail_without_tls_is_only_for_this_machine(pbem, tmp_path):
    ran = pbem(
        "referee", "mail", "setup", "club", "--address", REFEREE, "--imap", "imap+plain://mail.invalid"
    )

    assert "only for a server on this machine" in ran.stderr and not (tmp_path / "club").exists()


@pytest.mark.parametrize(("typed", "meant"), [("True", True), ("TRUE", True), ("False", False)])
def test_settings_take_true_and_false_with_capitals(tmp_path, typed, meant):
    (tmp_path / "mail.yaml").write_text(f"oauth: {typed}\nuser: Ann\n")

    assert Settings.of(tmp_path) == Settings(oauth=meant, user="Ann")
