"""Whole wars: the invariants, the bot, and reports along the way."""

from itertools import combinations
from random import Random

import pytest

from benchmarks.hannibal import tally
from benchmarks.table import bots_play
from pbem.engine.events import news_for
from pbem.engine.text import ENGLISH
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.reports.bundle import Report
from pbem.reports.drawing.layout import MapLayout
from pbem.testing.random_play import dice_for, random_answer, random_game
from tests.games.hannibal.invariants import check
from tests.games.hannibal.scenes import TITLE, C, R
from tests.games.hannibal.test_battles import beaten


@pytest.mark.parametrize("seed", range(6))
def test_the_invariants_hold_through_random_play(seed):
    for state, *_ in random_game(TITLE.rulebook().game, seed):
        check(state)

    assert state.result


@pytest.mark.parametrize("side", [C, R])
def test_the_bot_beats_random_play(side):
    book, bot, chance = TITLE.rulebook(), TITLE.bot(), Random(1)
    session = Session.begin(book, dice_for(1))
    while session.questions:
        view = session.view(seat := session.questions[0].seat)
        lines = (
            bot(book, view, session.stored[seat], dice_for(2), "plans")
            if seat == side
            else random_answer(book, seat, view, chance)
        )
        session.file(session.review(seat, split_lines("\n".join(lines))).filing)
        session.play_on()

    assert session.state.result.winners == [side]


@pytest.fixture(scope="module")
def war():
    """A bots' war: its waits, its cards, and a dossier at every twelfth wait."""
    dossiers, told = [], 0
    for waits, (session, _) in enumerate(bots_play("hannibal", {}, 0, "plans")):
        if waits % 12 == 0 and session.questions:
            seat = session.questions[0].seat
            dossier = Dossier.of(TITLE, session, seat)
            dossiers.append(Dossier(**vars(dossier) | {"news": news_for(seat, session.events[told:])}))
        told = max(len(session.events) - 12, 0)
    return waits, sum(event.kind == "card" for event in session.events), dossiers


def test_a_war_by_standing_orders_takes_at_most_one_and_a_half_waits_a_card(war):
    waits, cards, _ = war

    assert waits <= 1.5 * cards


@pytest.mark.parametrize(("way", "most"), [("expert, ahead", 2.0), ("careful, ahead", 1.1)])
def test_a_war_with_cards_sent_ahead_keeps_to_its_waits_a_card(way, most):
    total = tally(1, way)

    assert total["waits"] <= most * total["cards"]


def test_nothing_on_the_map_covers_anything_else(war):
    for dossier in war[2][::2]:
        layout = MapLayout(TITLE.narrator().chart(dossier.view, dossier.news), ENGLISH)
        assert layout.height == layout.backdrop.height
        for one, other in combinations(layout.boxes, 2):
            apart_x = min(one.x + one.width, other.x + other.width) <= max(one.x, other.x)
            assert apart_x or min(one.y + one.height, other.y + other.height) <= max(one.y, other.y)


def test_a_battle_is_told_card_by_card_in_both_languages():
    dossier = Dossier.of(TITLE, beaten().session, R)

    english, polish = (Report(dossier, language).text() for language in ("en", "pl"))

    assert "    Round 1\n      Carthage: attacks with Frontal Assault" in english
    assert "Runda 1" in polish and "Atak Czołowy" in polish
    assert "8 × Right Flank" in english and "× Frontal Assault" not in english
