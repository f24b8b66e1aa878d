"""The map and the tables."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from pbem.board.maps import LiveMap
from pbem.engine.dice import SeededDice
from pbem.engine.events import news_for
from pbem.engine.text import worded
from pbem.games.caesar.components import AROUND, BORDERS, PROVINCES
from pbem.games.caesar.names import place_name
from pbem.games.caesar.orders.lexicon import read_place
from pbem.games.caesar.telling.chart import board
from pbem.games.caesar.telling.position import position as tables_of
from pbem.games.caesar.title import TITLE
from pbem.games.dossier import Dossier
from pbem.language.words import Words
from pbem.orders.lines import split_lines
from pbem.reports.bundle import Report
from pbem.reports.drawing.layout import MapLayout
from pbem.reports.languages import catalogue
from tests.games.caesar.positions import CLOSE_BOTH, C, P, closing_both, closing_syria, new_game, position
from tests.games.caesar.test_whole_games import bots_play
from tests.reports.test_browser import DESKTOP, OVERLAPS, PHONE, overflow, visit  # noqa: F401
from tests.sizes import one_in


def report(game, seat=C, language="en"):
    return Report(Dossier.of(TITLE, game.session, seat), language)


def laid_out(game, language="en"):
    return MapLayout(TITLE.narrator().chart(game.view(C), []), catalogue(language, TITLE.folder))


def edges(region):
    return {frozenset(edge) for edge in pairwise(region.outline + region.outline[:1])}


def test_provinces_touch_on_the_map_just_where_they_share_a_space():
    touching = {
        frozenset((a.name, b.name)) for a, b in combinations(board(False).regions, 2) if edges(a) & edges(b)
    }

    assert touching == {frozenset(border.between) for border in BORDERS.values()}


def is_inside(point, corners):
    sides = pairwise([*corners, corners[0]])
    crossings = [
        a.real + (b.real - a.real) * (point.imag - a.imag) / (b.imag - a.imag)
        for a, b in sides
        if (a.imag > point.imag) != (b.imag > point.imag)
    ]
    return sum(x > point.real for x in crossings) % 2 == 1


def test_each_value_and_each_name_is_drawn_inside_its_province():
    layout, drawing = laid_out(position()), board(False)
    project = layout.backdrop.project
    outlines = {region.name: list(map(project, region.outline)) for region in drawing.regions}

    assert all(is_inside(project(region.spot), outlines[region.name]) for region in drawing.regions)
    for space in drawing.spaces:
        for province, reach in zip(space.between, (18, -18), strict=True):
            assert is_inside(project(space.spot) + reach * layout.regions.facing(space), outlines[province])


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("bonus", ["centurion", "wealth"])
def test_nothing_on_the_map_covers_anything_at_its_widest(bonus, language):
    begun = {next(iter(AROUND[name])): (C, 3, 3) for name in PROVINCES}
    game = position(
        ["shield-ship 4/4", "wild 2/2"] * 3,
        board=begun,
        bonuses=dict.fromkeys(PROVINCES, bonus),
        border_control="yes",
    )

    def meet(a, b):
        return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height

    assert [pair for pair in combinations(laid_out(game, language).boxes, 2) if meet(*pair)] == []


def test_the_form_lists_every_legal_placement_and_says_what_closes():
    game = closing_syria("might", border_control="yes")
    form = report(game).form()

    assert {line[2:] for line in form.splitlines() if line.startswith("# ")} == set(game.legal(C))
    assert (
        "## That closes Syria, which goes to Caesar; you take Might.\n# place sword 4/2 on Aegyptus-Syria"
        in form
    )


def test_the_keyboard_shows_every_closing_placement_and_a_few_of_the_rest():
    shown = report(closing_syria("might")).text(short=True)

    assert shown.count("on Aegyptus-Syria") == 5
    assert "'choices' lists the other 54" in shown


def test_the_story_tells_of_closing_markers_and_bonuses():
    game = closing_both("senate", "might")
    game.play(C, CLOSE_BOTH, "might Hispania Citerior")

    told = " ".join(report(game, P).text().split())

    assert "closes Hispania Citerior and takes Might; Pompey wins it, 5 to 2" in told
    assert "puts 1 marker under Senate token number 1" in told
    assert "Hispania Citerior Pompey, control lost to Might" in told


def test_a_polish_report_uses_the_rulebooks_words():
    told = report(new_game(solo="easy", centurion="yes"), language="pl").text()

    assert all(words in told for words in ("Runda 1, Cezar", "Bogactwo", "priorytet", "zrekonstruowan"))


@cache
def finished():
    return bots_play(1, {C: "plans", P: "plans"}, border_control="yes")[0]


@pytest.mark.parametrize("language", one_in(2, ["en", "pl"], start=1))
def test_in_a_browser_nothing_overflows_and_no_labels_overlap(visit, language):  # noqa: F811
    for game in (finished(), new_game(solo="hard", border_control="yes")):
        page = visit(report(game, language=language).html())
        for width in (PHONE, DESKTOP):
            page.set_viewport_size({"width": width, "height": 700})
            assert overflow(page) == 0
        labels, overlaps = page.evaluate(OVERLAPS)
        assert (labels > 40, overlaps) == (True, [])


def still_to_come(game, seat):
    (table,) = [table for table in tables_of(game.view(seat)) if table.key == "unseen"]
    return {str(heading.text): [str(cell.text) for cell in cells] for heading, cells in table.rows}


def test_a_centurion_taken_openly_is_not_listed_as_unseen():
    game = closing_syria("centurion", centurion="yes")
    game.play(C, "place sword 2/4 on Aegyptus-Syria", "centurion sword 7/0")

    rows = still_to_come(game, P)

    assert rows["Caesar, centurions taken"] == ["sword 7/0"]
    assert rows["Caesar, not yet seen"] == ["wild 2/2", "wild 3/1"]


def test_a_token_face_down_is_not_said_to_be_in_the_bag_when_the_hand_is_empty():
    game = position(["sword 6/0"], spare=["senate"], border_control="yes")
    game.play(C, "place sword 6/0 face down on Numidia-Africa", dice=["senate"])

    assert still_to_come(game, P)["Caesar, not yet seen"] == ["sword 6/0"]


def test_a_polish_report_names_provinces_as_the_rulebook_does_but_for_its_orders():
    game = closing_both("might", "senate")
    game.play(C, CLOSE_BOTH)
    polish = report(game, language="pl")
    said = " ".join(polish.text().split())

    assert "zamyka prowincję Hiszpania Dalsza" in said
    assert "Hiszpania Bliższa-Galia 5/1" in said
    assert ("SYCYLIA" in polish.svg, "SICILIA" in polish.svg) == (True, False)
    assert "might Hispania Citerior" in polish.form()


def test_no_sentence_of_a_polish_game_has_a_latin_province():
    polish = catalogue("pl", TITLE.folder)
    latin = [name for name in PROVINCES if worded(place_name(name), polish) != name]
    session, dice = new_game(solo="hard", border_control="yes").session, SeededDice(b"bot")
    while session.questions:
        view, narrator = session.view(C), TITLE.narrator()
        review = session.review(
            C, split_lines("\n".join(TITLE.bot()(session.book, view, session.stored[C], dice, "plans")))
        )
        story = narrator.story(view, news := news_for(C, session.events))
        sentences = [
            *(passage.text for chapter in story for passage in chapter.passages),
            *(
                item.text
                for table in narrator.position(view)
                for label, items in table.rows
                for item in (label, *items)
            ),
            *(offer.note for offer in narrator.offers(view)),
            *(effect for _, effects in review.effects for effect in effects if "order" not in effect.args),
            *narrator.headlines(view, news),
            *narrator.dangers(view),
        ]
        assert not [said for one in sentences if any(name in (said := worded(one, polish)) for name in latin)]
        session.file(review.filing)
        session.play_on()


def test_every_polish_name_can_be_typed_back():
    polish = catalogue("pl", TITLE.folder)

    for place in (*PROVINCES, *BORDERS):
        assert read_place(Words(worded(place_name(place), polish))) == place


def test_the_board_is_given_the_same_names():
    chart = TITLE.narrator().chart(position().view(C), [])
    labels = LiveMap(chart, catalogue("pl", TITLE.folder)).with_key()["labels"]

    assert (labels["Aegyptus"], labels["Creta-Asia"]) == ("Egipt", "Kreta-Azja")
