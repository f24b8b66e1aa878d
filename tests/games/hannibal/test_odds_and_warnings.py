"""What reports and `check` say of a march's risks, and of the tables that its dice are read on."""

import pytest

from pbem.games.dossier import Dossier
from pbem.reports.bundle import Report
from tests.games.hannibal.scenes import THREE, TITLE, C, R, position, said, warned

PLAY = f"play {THREE}"


def offer_of(game, seat, line):
    return next(str(offer.note) for offer in TITLE.narrator().offers(game.view(seat)) if line in offer.orders)


def in_saguntum():
    return position(THREE, carthage={"Saguntum": "Hasdrubal 5"})


def test_a_voyage_is_offered_with_its_odds():
    assert "turns back on 0 and sinks on 6" in offer_of(in_saguntum(), C, "sail Hasdrubal to Cosa, done")


def test_check_warns_of_a_voyage_that_must_sink_and_not_of_one_that_may_arrive():
    game = in_saguntum()

    assert "sinks on every face" in warned(game.check(C, PLAY, "sail Hasdrubal to Cosa, done"))
    assert warned(game.check(C, PLAY, "sail Hasdrubal to Gades, done")) == ""


@pytest.mark.parametrize("card", ["event 28", "play 28"])
def test_check_warns_of_roman_pcs_that_hannibal_passes_on_card_28(card):
    game = position(28, carthage={"Mutina": "Hannibal 8"})
    march = "move Hannibal to Ariminum, Falerii, Tarquinii, Cosa"

    warning = warned(game.check(C, card, f"{march}, done"))

    assert "Ariminum, Falerii, Tarquinii" in warning and "Cosa" in warning and "'ousting'" in warning
    assert warned(game.check(C, card, f"{march}, ousting, done")) == ""


def test_and_of_the_one_on_which_hanno_stops():
    game = position(THREE, carthage={"Thapsus": "Hanno 3"}, pcs={"Zama": R})

    assert "Zama, which Hanno could remove" in warned(game.check(C, PLAY, "move Hanno to Zama, done"))


def test_and_of_a_traitor_who_is_given_no_siege():
    game = position(18, carthage={"Cannae": "Hannibal 3"})

    assert "without a siege" in warned(game.check(C, "event 18", "move Hannibal to Tarentum, done"))


def test_the_estimate_of_battle_cards_counts_the_elephants():
    game = position(THREE, carthage={"Emporiae": "Mago 4 2e"}, rome={"Narbo": "Nero 4"})

    told = said(game.check(C, PLAY, "move Mago to Narbo"))

    assert "about 6 BCs to 6, or 6 to 4 if the elephants' charge succeeds (4 in 6)" in told


@pytest.mark.parametrize(
    ("language", "headings"),
    [
        ("en", ("Carthage's naval roll", "Attrition", "Siege and retreat dice")),
        ("pl", ("Rzut Kartaginy kością morską", "Straty", "Kości oblężenia i ucieczki")),
    ],
)
def test_a_report_has_the_ports_modifiers_and_the_tables(language, headings):
    report = Report(Dossier.of(TITLE, in_saguntum().session, C), language).text()

    assert all(heading.upper() in report for heading in headings)
    assert any(line.split()[:1] == ["+2"] and "Cosa" in line for line in report.splitlines())


def test_the_map_marks_consuls():
    game = position(THREE, rome={"Roma": "Varro 5", "Capua": "Nero 5"}, consuls=("Varro",))

    chart = TITLE.narrator().chart(game.view(R), [])

    faces = [piece.face for stack in chart.stacks for piece in stack.pieces if piece.face]
    assert {face.name: face.banded for face in faces} == {"Varro": True, "Nero": False}
