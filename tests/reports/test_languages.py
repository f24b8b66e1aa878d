import re
from io import BytesIO

import pytest
from babel.messages.mofile import read_mo

from pbem.engine.text import counted
from pbem.reports.bundle import Report
from pbem.reports.languages import catalogue
from scripts.catalogues import catalogues, compiled, untranslated
from tests.reports.scenes import TITLE, scene


@pytest.fixture(scope="module")
def current():
    return list(catalogues())


def entries(mo):
    return {str(message.id): message.string for message in read_mo(BytesIO(mo)) if message.id}


def test_every_message_is_translated_and_compiled(current):
    for path, catalog in current:
        assert untranslated(catalog) == [], "run: python -m scripts.catalogues"
        assert entries(path.with_suffix(".mo").read_bytes()) == entries(compiled(catalog)), (
            "run: python -m scripts.catalogues"
        )


def test_a_translation_has_the_same_placeholders(current):
    for message in (message for _, catalog in current for message in catalog if message.id):
        english, forms = (
            (message.id[0], message.string) if message.pluralizable else (message.id, [message.string])
        )
        for form in forms:
            assert set(re.findall(r"\{\w+\}", form)) == set(re.findall(r"\{\w+\}", english)), form


def test_polish_has_three_plural_forms():
    polish = catalogue("pl", TITLE.folder)

    blocks = [counted("{n} block", "{n} blocks", n).worded(polish) for n in (1, 2, 5, 12, 22)]

    assert blocks == ["1 bloczek", "2 bloczki", "5 bloczków", "12 bloczków", "22 bloczki"]


def test_a_polish_report_is_polish_in_every_format_but_its_orders_are_not():
    report = Report(scene("opening"), "pl")

    assert "TWÓJ RUCH" in report.text()
    assert '<html lang="pl">' in report.html()
    assert "zakryty bloczek Pompejusza" in report.svg
    assert "## Odrzuć jedną:\n# discard " in report.form()


def test_each_player_chooses_their_own_language(pbem):
    pbem("referee", "new", "julius-caesar", "game")
    pbem("ann", "join", "game/invites/caesar.pbem", "--out", "game/inbox")
    pbem("bob", "join", "game/invites/pompey.pbem", "--out", "game/inbox", "--language", "pl")
    pbem("referee", "resolve", "game", "--text-only")

    assert "YOUR MOVE" in pbem("ann", "show", "game").stdout
    assert "TWÓJ RUCH" in pbem("bob", "show", "game").stdout
    assert "rada: czy chodzi o Mars?" in pbem("bob", "check", "game", "-", input="discard Marz").stderr

    for who, language in (("ann", "polski"), ("bob", "en")):
        orders = pbem(who, "bot", "game").stdout + f"language {language}"
        pbem(who, "seal", "game", "-", "--out", "game/inbox", input=orders)
    pbem("referee", "resolve", "game", "--text-only")

    assert "TWOJE SIŁY" in pbem("ann", "show", "game").stdout
    assert "YOUR FORCES" in pbem("bob", "show", "game").stdout


def test_polish_addresses_its_reader_in_lower_case(current):
    capital = re.compile(r"(?<=[^.!?] )(Tw(ój|o[ij]\w*)|Ty|Ci|Cię|Ciebie|Tobie|Tobą)\b")
    for message in (message for _, catalog in current for message in catalog if message.id):
        assert not capital.search(" ".join(message.string) if message.pluralizable else message.string), (
            message.id
        )
