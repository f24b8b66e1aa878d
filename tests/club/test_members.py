"""Signing up, and how an address is proved."""

from datetime import timedelta

import pytest

from pbem.club.commands import FORMS, read_command
from pbem.club.letters import ALL_OUTSIDERS_LIMIT, OUTSIDER_LIMIT
from tests.club.people import address
from tests.mail.club import body, words
from tests.reports.test_polish_player import polish


def names(house):
    with house.opened() as club:
        return [member.name for member in club.register.members()]


def test_a_from_line_signs_nobody_up_and_a_reply_to_the_code_does(house):
    (asked,) = house.writes("Ann", "Hello,\n\nsign up Ann\n\nThanks,\nAnn")
    assert (asked["To"], names(house)) == (address("Ann"), [])

    assert "Welcome to Rubicon Club, Ann" in house.says("Ann", "Yes, that was me!")
    assert names(house) == ["Ann"]


def test_a_yes_without_the_code_or_with_a_wrong_one_confirms_nothing(house):
    (asked,) = house.writes("Ann", "sign up Ann")
    code = body(asked).split()[1]

    house.writes("Ann", "yes")
    house.writes("Ann", f"yes\n## {code[:-1]}{'0' if code[-1] != '0' else '1'} ##")
    house.reply(asked, "yes", Auto_Submitted="auto-replied")
    house.run()

    assert names(house) == []


def test_the_code_and_not_the_from_line_says_whose_a_mail_is(five):
    (answer,) = five.exchange(five.from_club("Ann")[-1], "post caesar", sender=address("Bob"))

    assert answer["To"] == address("Ann") and "with Ann" in words(answer)


def test_a_forged_command_only_asks_the_member(five):
    (asked,) = five.writes("Ann", "challenge Bob to caesar")

    assert asked["To"] == address("Ann") and "To confirm it" in words(asked)
    assert len(five.exchange(asked, "yes")) == 2
    assert "nothing left to confirm" in words(five.exchange(asked, "yes")[0])


def test_a_request_that_is_left_for_a_week_cannot_be_confirmed(house):
    house.writes("Ann", "sign up Ann")
    house.days_pass(8)

    assert "nothing left to confirm" in house.says("Ann", "yes")


def test_a_question_is_answered_to_the_members_address_without_a_code(five):
    (answer,) = five.writes("Ann", "", subject="members")

    assert "Ann, Bob, Cy, Di, Ed" in words(answer)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("ANN", "is taken"),
        ("Ánn", "is taken"),
        ("A.n-n", "is taken"),
        ("bot", "cannot be a name"),
        ("<b>x</b>", "cannot be a name"),
        ("zed@home.test", "cannot be a name"),
        ("Up to me", "cannot be a name"),
        ("Z" * 25, "cannot be a name"),
    ],
)
def test_a_bad_name_is_refused_at_once_and_the_reply_needs_no_confirming(five, name, why):
    (answer,) = five.writes("Zed", f"sign up {name}")

    assert why in words(answer) and "write it like 'sign up " in words(answer)
    assert "Welcome to Rubicon Club, Żaneta O'Neil" in five.says("Zed", "sign up Żaneta O'Neil")


def test_a_club_by_invitation_takes_only_whom_its_organiser_invites(house, organiser):
    house.set_up(membership="invitation")
    assert "need an invitation" in words(house.writes("Ann", "sign up Ann")[0])

    organiser("club invite club", address("Ann"))
    house.run()

    assert "Welcome" in house.says("Ann", "sign up Ann")
    assert "cannot write to" in house.says("Ann", "challenge zed@far.test to caesar")
    assert house.mails("zed@far.test") == []


def test_a_removed_member_cannot_come_back_uninvited(five, organiser):
    organiser("club remove club ann")

    assert "need an invitation" in five.says("Ann", "sign up Ann")


def test_a_full_club_says_so(five):
    assert "club is full" in words(five.set_up(most_members=5).writes("Zed", "sign up Zed")[0])


def test_who_leaves_keeps_their_name_and_gets_no_more_mail(five, organiser):
    five.says("Ann", "stop")
    had = len(five.mails("Ann"))
    organiser("tournament new club spring --game caesar")

    five.writes("Ann", "sign up Ann")
    assert "is taken" in words(five.writes("Zed", "sign up Ann")[0])
    assert "cannot write to" in five.says("Bob", f"challenge {address('Ann')} to caesar")
    assert len(five.mails("Ann")) == had
    assert "Welcome to Rubicon Club, Ann." in five.says("Ann", "sign up Anna")


def test_forged_mails_cannot_make_the_club_pester_an_outsider(house):
    spellings = ["vic.tim@far.test", "VICTIM@far.test", "victim+1@far.test", "v.ictim+2@far.test"]
    for _ in range(4):
        for sender in spellings:
            house.deliver(house.written(sender, "pbem", "sign up Vic"))
            house.deliver(house.written(sender, "x", f"resign\n## pbem-{'0' * 12}-1-{'0' * 20} ##"))
        house.run(timedelta(days=2))

    assert len(house.sent()) == OUTSIDER_LIMIT


def test_nor_many_outsiders(house):
    for number in range(ALL_OUTSIDERS_LIMIT + 5):
        house.deliver(house.written(f"v{number}@far.test", "sign up Vic", ""))

    assert len(house.outcome()) == ALL_OUTSIDERS_LIMIT


def test_mail_that_is_nothing_to_the_club_gets_no_answer(house):
    assert (
        house.writes("shop@far.test", "Watches at half price.\nBuy now", subject="Offers of the week") == []
    )


def test_a_new_address_takes_over_the_membership_and_its_games(five, organiser):
    game, old = five.play(), five.from_club("Ann")[-1]

    organiser("club address club Ann ann@new.test")
    five.run()

    assert five.report_of("ann@new.test", game) and game in five.says("ann@new.test", "games")
    assert "not a member" in words(five.exchange(old, "post caesar")[0])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("chalenge Bob to caesar", "'challenge Bob to caesar'"),
        ("chalenge Di to hannibal", "'challenge Di to hannibal'"),
        ("challenge Bob", "'challenge Bob to julius-caesar as pompey, deadline 5d'"),
        ("challenge Bobb to caesar", "did you mean 'Bob'?"),
        ("challenge Bob to hanibal", "did you mean 'hannibal'?"),
        ("challenge Bob to chess", "the games are: julius-caesar"),
        ("challenge Bob to caesar as rome", "choose from caesar, pompey"),
        ("challenge Bob to caesar quickly", "'quickly' makes no sense here"),
        ("challenge Bob to caesar, deadline 0d", "'deadline 3d, away 14d"),
        ("challenge Bob to caesar components=/etc/passwd", "no option 'components'"),
        ("challenge Bob, Cy to caesar", "for 2 players"),
        ("challenge Ann to caesar", "two seats"),
        ("challenge Bob to caesar, sides bid", "leave out 'sides bid'"),
        ("challenge bot to hannibal, sides bid", "leave out 'sides bid'"),
        ("accept", "'accept 12'"),
        ("accept, but not before May", "'accept 12'"),
        ("take 99", "'seats' the open seats"),
        ("standngs", "'standings'"),
        ("enter autumn", "'tournaments' lists them"),
        ("what can I do here?", "drop out of spring"),
    ],
)
def test_a_bad_command_gets_an_answer_that_shows_the_right_one(five, typed, shown):
    (answer,) = five.exchange(five.from_club("Ann")[-1], typed)

    assert shown in words(answer)
    assert "You have no games" in five.says("Ann", "games")


@pytest.mark.parametrize("verb", FORMS)
def test_every_example_is_its_own_command(verb):
    command = read_command(FORMS[verb].example)

    assert command.verb == verb and command.parts is not None


def test_a_signature_is_named_and_not_obeyed(five):
    told = five.says("Ann", "members\n\nTake care,\nAnn\nGames Workshop Ltd\nStop by any time")

    assert "The members:" in told and "Stop by any time" in told and "Ann" in names(five)


def test_a_polish_member_is_answered_in_polish(five):
    polish(body(five.writes("Ola", "zapisz mnie Ola")[0]))
    for typed in (
        "tak",
        "pomoc",
        "wyzwij Bob na caesar jako pompey, termin 5 dni",
        "gry",
        "wyzwij Nikt",
        "tabela",
    ):
        polish(body(five.exchange(five.from_club("Ola")[-1], typed)[0]).replace("fall-of-rome", ""))

    assert "Ola plays pompey. Each deadline allows 5 days" in five.told("Bob")
