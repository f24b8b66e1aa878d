"""Mail from members who do not know the grammar. It does what they meant, or nothing."""

import pytest

from pbem.club.challenges import MOST_WITHDRAWN
from pbem.club.commands import read_command
from tests.club.test_members import names
from tests.mail.club import words


def challenges(house):
    with house.opened() as club:
        return club.register.challenges()


@pytest.mark.parametrize(
    ("typed", "verb", "name"),
    [
        ("I'd like to join the club. My name is Cy.", "sign up", "Cy"),
        ("Cześć, chciałbym się zapisać do klubu jako Jan", "sign up", "Jan"),
        ("What are the standings?", "standings", ""),
        ("pokaż ranking", "standings", ""),
        ("show me my games", "games", None),
        ("Accepted.", "accept", ""),
        ("No thanks, too busy", "no", None),
    ],
)
def test_everyday_words_are_read(typed, verb, name):
    command = read_command(typed)

    assert (command.verb, command.parts.get("name")) == (verb, name)


@pytest.mark.parametrize("typed", ["accept?", "stop?", "drop out of spring?", "No problem, I accept"])
def test_a_question_or_a_remark_changes_nothing(typed):
    assert read_command(typed).parts is None


def test_the_rest_of_a_sentence_is_no_name(house):
    assert "cannot be a name" in words(house.writes("Zed", "I want to join your club")[0])


@pytest.mark.parametrize("terms", [",\ntournament=yes", "\ntournament=yes", "\nDeadline 5d, tournament=yes"])
def test_terms_on_the_next_line_belong_to_the_challenge(five, terms):
    five.says("Ann", f"challenge Bob to julius-caesar{terms}\n\nAnn")

    assert challenges(five)[0].proposal.options == {"tournament": "yes"}


def test_stop_among_other_words_ends_no_membership(five):
    assert "with only 'stop'" in five.says("Ann", "Stop\nsending me the reports of that game")
    assert "Ann" in names(five)

    assert "You have left" in five.says("Ann", "Hi,\n\nstop\n\nThanks,\nAnn")


def test_an_answer_meant_for_something_else_settles_no_challenge(five):
    five.says("Ann", "challenge Bob to caesar")
    assert "'decline 1'" in five.says("Bob", "I decline, sure you would win")
    five.says("Bob", "games")
    five.says("Bob", "OK")
    five.says("Bob", "cancel")
    five.writes("Bob", "post hannibal")
    five.says("Bob", "no")

    assert [one.number for one in challenges(five)] == [1] and five.games() == []


def test_a_no_declines_the_challenge_that_it_answers_and_cancel_withdraws_ones_own(five):
    five.says("Bob", "post hannibal")
    five.says("Ann", "challenge Bob to caesar")

    assert "Number 2 is off" in five.says("Bob", "No thanks, too busy")
    assert "Number 1 is off" in five.says("Bob", "cancel")


@pytest.mark.parametrize("typed", ["join spring", "sign me up for spring", "zapisz mnie na turniej spring"])
def test_a_member_who_signs_up_for_a_tournament_enters_it(five, organiser, typed):
    organiser("tournament new club spring --game caesar")

    five.says("Ann", typed)

    assert five.tournament().entrants == ["Ann"]


def test_challenges_that_are_withdrawn_at_once_cannot_pester_a_member(five):
    had = len(five.mails("Bob"))

    told = five.says("Ann", "challenge Bob to caesar\nwithdraw\n" * (MOST_WITHDRAWN + 1))

    assert "withdrawn too many" in told and len(five.mails("Bob")) == had + MOST_WITHDRAWN
