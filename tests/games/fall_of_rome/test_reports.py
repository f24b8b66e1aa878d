import re
from dataclasses import replace
from itertools import product

import pytest

from benchmarks.table import bots_play
from pbem.engine.events import news_for
from pbem.games.catalogues import catalogue
from pbem.games.dossier import Dossier
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.components import CITIES, EVENTS, MAGISTER, TRIBES
from pbem.games.fall_of_rome.rules import pieces
from pbem.reports.bundle import Report
from tests.games.fall_of_rome.positions import (
    CALM,
    DRAW,
    SEVEN,
    TITLE,
    new_game,
    out_of_ostrogoths,
    position,
    with_deck,
)
from tests.reports.drawing.charts import assert_well_laid_out
from tests.reports.test_browser import OVERLAPS, overflow, visit  # noqa: F401
from tests.sizes import one_in

NARRATOR = TITLE.narrator()
THREE = {"Tyras": "white white white", "Sinope": "blue blue blue", "Patrae": "green green green"}


def report(game, seat="p1", language="en"):
    return Report(Dossier.of(TITLE, game.session, seat), language)


def threatened(**setting):
    """The next cards can reach Tyras but not Sinope, and Patrae has a legion."""
    layers = [["white Tyras", "green Patrae"], ["blue Sinope"]]
    return position(cubes=THREE, legions={"Patrae": 1, "Roma": 2}, layers=layers, **setting)


def test_the_first_report_says_what_is_reconstructed():
    assert "days from Roma that decided this are reconstructed" in " ".join(report(new_game()).text().split())
    assert "reconstructed" in str(TITLE.data)


def test_the_text_and_the_map_tell_danger_from_risk():
    game = threatened()
    lines, chart = report(game).text().splitlines(), NARRATOR.chart(game.view("p1"), [])

    assert "- In danger from the coming invasions: Tyras." in lines
    assert {"Tyras     Visigoths ×3, IN DANGER", "Sinope    Ostrogoths ×3, at risk"} <= set(lines)
    assert [(mark.place, mark.kind) for mark in chart.marks] == [("Tyras", "battle"), ("Sinope", "fought")]


def test_the_map_shows_every_path_and_tribes_differ_by_more_than_colour():
    board = NARRATOR.chart(position().view(None), []).board

    assert [trail.places for trail in board.trails] == [
        path for tribe in TRIBES.values() for path in tribe.paths
    ]
    assert len({trail.look.emblem for trail in board.trails}) == 5


def test_nothing_on_a_crowded_map_covers_anything_else():
    others = [(role, "Ravenna", ()) for role in box.ROLES[1:5]]
    game = position(others=others, forts=list(CITIES)[14:20], legions=dict.fromkeys(list(CITIES)[8:24], 1))
    for city, tribe in product(CITIES, TRIBES):
        if tribe in box.COLOURS[city]:
            pieces.add_cubes(game.state, city, *[tribe] * min(game.state.supply[tribe], 2))

    for language in ("en", "pl"):
        assert_well_laid_out(NARRATOR.chart(game.view(None), []), catalogue(language, TITLE.folder))


def test_a_report_in_polish_uses_the_rulebooks_terms():
    written = report(threatened(), language="pl").text()

    assert "Wizygoci ×3" in written and "Upadek" in written and "Supply" not in written


@pytest.mark.parametrize("role", box.ROLES)
def test_every_line_of_the_form_and_every_first_tap_is_accepted(role):
    others = [(MAGISTER if role != MAGISTER else box.CONSUL, "Roma", ["white Roma"])]
    events = EVENTS[box.ROLES.index(role) * 2 :][:2]
    game = position(
        role,
        hand=["blue Roma", "green Patrae", *events],
        others=others,
        cubes={"Roma": "green blue"},
        legions={"Roma": 2},
        forts=["Tyras"],
        allies=("green",),
        discards=["black Roma"],
    )
    listed = [line[2:] for line in report(game).form().splitlines() if line.startswith("# ")]

    assert len(listed) > 10
    for line in listed:
        review = game.check("p1", line)
        assert review.answers and not review.errors, line


def test_the_guides_examples_can_be_read():
    game = position(hand=SEVEN)

    for line in (line for offer in NARRATOR.guide(game.view("p2")) for line in offer.orders):
        assert not game.check("p2", line).errors, line


@pytest.mark.parametrize(
    ("players", "manner"), one_in(3, [("1", "stepwise"), ("3", "stepwise"), ("5", "consulted")], start=1)
)
def test_a_bots_game_is_told_and_offered_at_every_wait(players, manner):
    for session, _ in bots_play("fall-of-rome", {"players": players}, 1, manner):
        for question in session.questions:
            view = session.view(question.seat)
            assert NARRATOR.wanted(view) and NARRATOR.offers(view)

    chapters = NARRATOR.story(session.view(None), news_for(None, session.events))
    assert len(chapters) >= session.state.turn.number and NARRATOR.outcome(session.view(None))


def named(game, seat="p1", language="en"):
    players = dict(zip(game.session.stored, ("Ann", "Bob"), strict=False))
    return Report(replace(Dossier.of(TITLE, game.session, seat), players=players), language).text()


def opening(written):
    """What stands first under the first heading, up to the headlines."""
    return " ".join(written.split("-" * 72)[1].split("\n\n")[0].split())


def test_a_report_leads_with_a_tribe_that_has_no_cube_left_and_who_could_help():
    game = out_of_ostrogoths()

    assert opening(named(game)).startswith(
        "DANGER: the Ostrogoths have no cube in supply, so placing one more loses the game. "
        "Bob (Magister Militum) holds what could help: Abundans Cautela Non Nocet."
    )
    assert opening(named(game, language="pl")).startswith("UWAGA: Ostrogoci nie mają znaczników")


@pytest.mark.parametrize(
    ("setting", "leads"),
    [
        ({}, "The Consul"),
        (
            {"decline": 7},
            "DANGER: the coming invasions could lose the game: decline could reach 8 (at Tyras).",
        ),
    ],
)
def test_a_report_leads_with_a_sack_only_if_it_would_lose(setting, leads):
    assert opening(named(threatened(**setting))).startswith(leads)


def test_a_report_leads_with_a_revolt_that_could_sack_roma_and_with_an_empty_deck():
    revolt = position(cubes={"Roma": "blue"}, layers=[CALM, ["blue Roma"]])

    assert opening(named(revolt)).startswith("DANGER: a revolt could lose the game: Roma could be sacked.")
    assert opening(named(with_deck(position()))).startswith("DANGER: the player deck has run out")


def test_a_player_has_one_name_throughout_a_report():
    game = position(city="Genua", others=[(MAGISTER, "Genua", ["white Genua", "white Narbo"])])
    game.play("p2", "always agree")
    game.play("p1", "take Genua")

    written = " ".join(named(game).split())

    for words in (
        "Turn 1, Ann (Consul). Report for Ann (Consul)",
        "Bob (Magister Militum): Agree.",
        "white Genua passes from Bob (Magister Militum) to Ann (Consul).",
        "Bob (Magister Militum) p2, in Genua, white Narbo",
        "Ann (Consul) holds 1",
    ):
        assert words in written
    assert not re.search(r"Player \d", written)


def test_a_solo_report_tells_each_deed_of_the_role_that_did_it():
    game = position(treasury=[])
    game.play("p1", "done", dice=[*DRAW, *CALM])
    game.play("p1", "march to Narbo")

    written = named(game)

    assert "Consul: Give up 4 actions." in written and "Magister Militum: March to Narbo." in written
    assert "Report for Ann (Emperor)" in written and not re.search(r"Player \d", written)


def test_the_events_in_the_deck_are_counted_among_its_cards():
    assert "Cards left 58 Events among them 4" in " ".join(named(position()).split())


def test_the_polish_has_legionaries_as_the_rulebook_does():
    messages = (TITLE.folder / "locale/pl/LC_MESSAGES/pbem.po").read_text(encoding="utf-8")
    polish = " ".join(line for line in messages.splitlines() if line.startswith("msgstr"))

    assert "2 legioniści" in named(threatened(), language="pl")
    assert not re.search(r"\blegion(y|u|ów|ami)?\b(?![s}'])|wydarzeni|drugie tyle", polish, re.IGNORECASE)
