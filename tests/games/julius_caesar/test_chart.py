import random
from itertools import combinations, pairwise

import pytest

from pbem.engine.dice import SeededDice
from pbem.engine.events import News, news_for
from pbem.games.julius_caesar.actions import Done
from pbem.games.julius_caesar.components import CITIES, LABELS, SEAS, SIDES, WATERS
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.games.julius_caesar.state import Block, Contest
from pbem.games.julius_caesar.telling.chart import BOARD, chart
from pbem.reports.drawing.svg import draw
from tests.games.julius_caesar.positions import new_game, position
from tests.reports.drawing.charts import assert_well_laid_out, elements, words_in
from tests.sizes import one_in

GAME = JuliusCaesar()
READERS = (*SIDES, None)
ITALY = ["Genua", "Ravenna", "Rome", "Asculum", "Neapolis", "Sipontum", "Brundisium", "Rhegium", "Messana"]


def chart_of(board, seat):
    return chart(board.view(seat), news_for(seat, board.session.events))


def shown(chart):
    """Each stack's place and caption, with its names, or the colours of what is face down."""
    return [
        (stack.place, str(stack.caption), [p.face.name if p.face else p.look.colour for p in stack.pieces])
        for stack in chart.stacks
    ]


def arrows(news):
    drawn = chart(position().view(None), news).arrows
    return [(arrow.origin, arrow.destination, arrow.kind, arrow.count, arrow.earlier) for arrow in drawn]


def went(*path, kind="move"):
    return News(kind, {"side": "caesar", "path": list(path)})


def moments(seed, every):
    """States and events along a random game in which nobody gives up a move or a block."""
    chance, dice = random.Random(seed), SeededDice(bytes([seed]))
    state, events = GAME.set_up(dice)
    while decisions := GAME.pending(state):
        decision = decisions[0]
        actions = GAME.legal_actions(GAME.view(state, decision.seat))
        keen = [action for action in actions if isinstance(action, Done) == (decision.kind == "disband")]
        events += GAME.apply(state, decision.seat, chance.choice(keen or actions), dice)
        if state.result or chance.randrange(every) == 0:
            yield state, events


def test_own_blocks_show_their_faces_and_the_enemys_only_their_colours():
    board = position({"Rome": ["Caesar:2"]}, {"Utica": ["Elephant", "Cleopatra"]})

    assert shown(chart_of(board, "caesar")) == [("Rome", "", ["Caesar"]), ("Utica", "", ["blue", "green"])]
    assert shown(chart_of(board, None)) == [("Rome", "", ["tan"]), ("Utica", "", ["blue", "green"])]
    face = chart_of(board, "pompey").stacks[1].pieces[1].face
    assert (face.name, face.strength, face.rating, face.steps) == ("Elephant", 4, "B3", (2, 2))


def test_a_defector_keeps_its_colour_and_takes_its_new_owners_shape():
    board = position({"Rome": ["Legio 7", "Legio 1"]}, {"Utica": ["Legio 2"]})
    defector, loyal, enemy = (piece.look for stack in chart_of(board, None).stacks for piece in stack.pieces)

    assert defector.colour == enemy.colour != loyal.colour
    assert (defector.shape, defector.emblem) == (loyal.shape, loyal.emblem) != (enemy.shape, enemy.emblem)


def test_a_battle_shows_the_faces_on_the_field_but_not_the_reserves():
    board = position({"Genua": ["Ballista"]}, {"Rome": ["Legio 1"], "Neapolis": ["Legio 2"]})
    board.play("caesar", "move Ballista to Rome", "done")
    board.play("pompey", "move Legio 2 to Rome", "done")
    seen = chart_of(board, "caesar")

    assert shown(seen) == [
        ("Rome", "attacking", ["Ballista"]),
        ("Rome", "defending", ["Legio 1"]),
        ("Rome", "in reserve", ["green"]),
    ]
    assert seen.stacks[0].pieces[0].face.rating == "D4"
    assert [stack.pieces[0].lit for stack in seen.stacks] == [False, True, False]
    assert [(mark.place, mark.kind, str(mark.caption)) for mark in seen.marks] == [
        ("Rome", "battle", "round 1")
    ]
    assert {e.get("data-piece") for e in elements(draw(seen))} == {None, "C Ballista"}


def test_a_battle_just_fought_names_its_victor():
    seen = chart(position().view(None), [News("battle_end", {"place": "Rome", "side": "pompey"})])

    assert any(words.endswith("Pompey won") for words in words_in(draw(seen)))


def test_blocks_that_took_the_same_step_share_an_arrow():
    news = [went("Massilia", "Genua", "Rome"), went("Genua", "Rome"), went("Rome", "Genua", kind="retreat")]

    assert arrows(news) == [
        ("Genua", "Rome", "advance", 2, False),
        ("Massilia", "Genua", "advance", 1, False),
        ("Rome", "Genua", "retreat", 1, False),
    ]


def test_only_the_last_two_turns_with_moves_have_arrows():
    turn = News("cards", {})
    news = [went("Narbo", "Massilia"), turn, went("Massilia", "Genua"), turn, went("Rome", "Tyrrhenum"), turn]

    assert arrows(news) == [
        ("Rome", "Tyrrhenum", "voyage", 1, False),
        ("Massilia", "Genua", "advance", 1, True),
    ]


def test_the_drawn_borders_are_those_of_the_rules():
    edges = {p.name: set(map(frozenset, pairwise(p.outline + p.outline[:1]))) for p in BOARD.places}

    for one, other in combinations(SEAS, 2):
        assert bool(edges[one] & edges[other]) == (other in SEAS[one].adjacent), (one, other)


def test_a_port_on_several_seas_has_a_lane_to_each_and_to_no_other():
    lanes = {link.ends for link in BOARD.links if link.kind == "lane"}
    passages = {(city, sea) for city in CITIES for sea in WATERS[city]}

    assert {(city, sea) for city, sea in passages if len(WATERS[city]) > 1} <= lanes <= passages


def test_the_opening_is_small_and_every_place_can_be_tapped():
    svg = draw(chart_of(new_game(), "caesar"))

    assert {e.get("data-place") for e in elements(svg)} == {None, *CITIES, *SEAS}
    assert len(svg.encode()) < 100_000


@pytest.mark.parametrize("seed", one_in(4, range(12), start=1))
def test_nothing_is_covered_with_every_block_in_a_few_places(seed):
    chance = random.Random(seed)
    places = chance.sample(ITALY, seed % 9 + 1) if seed < 9 else chance.sample([*CITIES, *SEAS], 25)
    state = position().state
    for name, label in LABELS.items():
        state.blocks[name] = Block(label.side, chance.choice(places), 2, reserve=chance.random() < 0.2)
    state.contests = {p: Contest("caesar", {}) for p in places if all(state.at(p, side) for side in SIDES)}

    for seat in READERS:
        layout = assert_well_laid_out(chart(GAME.view(state, seat), []))
        # Only battles of twenty blocks and more may need a shelf under the board.
        assert layout.height == layout.backdrop.height or len(places) <= 3


@pytest.mark.parametrize("seed", one_in(2, range(2)))
def test_nothing_is_covered_and_no_secret_is_drawn_in_a_whole_game(seed):
    for state, events in moments(seed, every=40):
        for seat in READERS:
            view, news = GAME.view(state, seat), news_for(seat, events)
            other_world = GAME.imagine(view, SeededDice(b"another"))
            seen = chart(view, news)

            assert sum(len(stack.pieces) for stack in seen.stacks) == sum(
                backs.count for stack in view.stacks.values() for backs in stack
            )
            assert_well_laid_out(seen)
            assert draw(seen) == draw(chart(GAME.view(other_world, seat), news))
