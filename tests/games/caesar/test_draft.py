"""The draft: what can be chosen next, what each choice touches and comes to, and its canonical spelling."""

import pytest

from pbem.engine import faults
from pbem.engine.text import ENGLISH
from pbem.orders.canonical import canonical_orders
from pbem.orders.draft import Draft
from pbem.reports.drafts import as_json
from tests.games.caesar.positions import CLOSE, CLOSE_BOTH, C, P, closing_both, closing_syria, position

BAGS = (["ship 3/3", "ship 6/0"], ["ship 5/1"])
OPENING = "place wild 2/2 on Italia-Sicilia"


@pytest.fixture(autouse=True)
def no_fault_is_contained():
    with faults.strict():
        yield


def draft_of(game, *lines, seat=C):
    session = game.session
    text = "".join(f"{line}\n" for line in lines)
    return Draft(session.book, seat, game.view(seat), session.stored[seat], session.question(seat), text)


def choices(draft):
    return {choice["label"]: choice for choice in as_json(draft, ENGLISH)["choices"]}


def orders(draft):
    return {choice.label for choice in draft.choices if choice.kind == "order"}


def chosen(game, *labels, seat=C):
    """Return the draft that these choices make, each of which must be on offer."""
    draft = draft_of(game, seat=seat)
    for label in labels:
        draft = draft.rewritten(choices(draft)[label]["orders"])
    assert draft.is_ready
    return draft


def test_an_empty_draft_offers_just_the_legal_placements():
    game = closing_syria("might", border_control="yes", spare=["senate"])
    draft = draft_of(game)

    assert (draft.is_ready, set(choices(draft))) == (False, set(game.legal(C)))
    assert list(map(str, draft.left_to_spend)) == ["Your hand: sword 4/2, wild 2/2, wild 3/1"]


def test_a_placement_says_what_it_touches_and_who_takes_the_province():
    offered = choices(draft_of(closing_syria("might")))

    assert offered[CLOSE]["touches"] == ["card:sword 4/2", "place:Aegyptus-Syria", "place:Syria"]
    assert offered[CLOSE]["outlook"] == ["That closes Syria, which goes to Caesar; you take Might."]
    assert offered[OPENING]["touches"] == ["card:wild 2/2", "place:Italia-Sicilia"]
    assert offered[OPENING]["outlook"] == []


def test_the_bonuses_of_a_placement_are_offered_below_it():
    draft = chosen(closing_both("might", "centurion", centurion="yes"), CLOSE_BOTH)
    offered = choices(draft)

    assert offered["might Hispania Citerior"]["touches"] == ["place:Hispania Citerior"]
    assert offered["centurion sword 7/0"]["touches"] == ["card:sword 7/0"]
    assert not offered["decline might"]["ahead"]
    assert list(map(str, draft.left_to_spend)) == ["Use or decline: Might, Centurion."]


def test_a_bonus_is_offered_past_a_draw_as_an_order_ahead():
    draft = chosen(closing_both("might", "wealth", bags=BAGS), CLOSE_BOTH, "use wealth")

    assert choices(draft)["might Hispania Citerior"]["ahead"]
    assert draft.position.camp.hand == ["wild 2/2", "wild 3/1"]


def test_an_extra_turn_is_offered_with_the_tokens_that_are_certain_and_is_played():
    game = closing_both("might", "tactics", board={"Asia-Syria": (P, 5, 1)}, bags=BAGS)
    lines = [CLOSE_BOTH, "use tactics", "might Hispania Citerior"]
    assert {line.split()[1] for line in orders(chosen(game, *lines))} == {"wild"}

    draft = chosen(game, *lines, "place wild 1/3 on Aegyptus-Syria", "decline wealth")
    game.play(C, draft.text, dice=BAGS[0])

    assert (game.state.controller("Syria"), game.waiting) == (C, {P: "place"})


def test_a_draft_goes_on_from_a_second_placement_that_was_typed_without_use_tactics():
    game = closing_syria("tactics", board={"Hispania Ulterior-Mauritania": (P, 1, 5)}, bags=BAGS)
    game.state.open["Hispania Ulterior"] = "might"

    draft = draft_of(game, CLOSE, "place wild 3/1 on Hispania Ulterior-Hispania Citerior")

    assert "might Asia-Syria" in orders(draft)
    assert draft.position.controller("Hispania Ulterior") == C


def test_below_a_face_down_token_each_spare_bonus_is_offered():
    game = position(
        board={"Asia-Syria": (P, 5, 1)}, spare=["might", "senate", "tactics"], border_control="yes"
    )

    draft = chosen(game, "place wild 2/2 face down on Numidia-Africa")

    assert orders(draft) == {"might Asia-Syria", "decline might", "use tactics", "decline tactics"}


@pytest.mark.parametrize("options", [{}, {"solo": "easy"}])
def test_the_position_shows_the_placement_and_nothing_made_up(options):
    seen = chosen(position(bags=BAGS, **options), OPENING).position

    assert (list(seen.borders), seen.camp.hand) == (["Italia-Sicilia"], ["wild 3/1"])


@pytest.mark.parametrize("on_turn", [True, False])
def test_a_reply_with_its_bonus_is_chosen_and_played(on_turn):
    game = position(turn=C if on_turn else P, bonuses={"Syria": "might"})
    lines = [OPENING, "if they take Asia-Syria"] if on_turn else ["if they take Asia-Syria"]
    reply = choices(chosen(game, *lines))["place wild 1/3 on Aegyptus-Syria"]
    assert reply["ahead"] and reply["outlook"][-1] == "The opponent's token on Asia-Syria may change that."

    game.play(C, chosen(game, *lines, reply["label"], "might Asia-Syria").text)
    game.play(P, "place wild 2/2 on Asia-Syria")

    assert (game.state.controller("Syria"), game.state.borders["Asia-Syria"].face) == (C, "turned")


def test_a_second_reply_answers_another_move_with_the_same_hand():
    lines = [OPENING, "if they take Asia-Syria", "place wild 1/3 on Aegyptus-Syria"]
    game = position()

    assert "if they take Asia-Syria" not in choices(chosen(game, *lines))
    assert lines[-1] in orders(chosen(game, *lines, "if they take Creta-Asia"))


def test_the_next_turn_is_offered_without_what_this_one_has_used():
    offered = orders(chosen(position(bags=BAGS), OPENING, "next turn"))

    assert "place wild 3/1 on Asia-Syria" in offered
    assert not any("2/2" in line or "Italia-Sicilia" in line for line in offered)


def test_nothing_follows_the_winning_move():
    assert chosen(closing_syria("might", pools=(1, 12)), CLOSE).choices == []


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        (["put Syria 4 Egipt 2"], [CLOSE]),
        ([CLOSE, "taktyka", "senate"], [CLOSE, "use tactics"]),
        ([CLOSE, "then play 2/2 sicily rome"], [CLOSE, "use tactics", OPENING]),
        (
            [CLOSE, "next turn", "play 3/3 sic ita anyway"],
            [CLOSE, "next turn", "place 3/3 on Italia-Sicilia anyway"],
        ),
        (
            [CLOSE, "if I hold statek and he enters Gaul and sic-ita is empty", "put 2/2 sic ita"],
            [CLOSE, "if I hold ship and Italia-Sicilia is free and they play in Gallia", OPENING],
        ),
        (["always ask about trucizna", CLOSE], ["always ask poison", CLOSE]),
    ],
)
def test_two_spellings_of_one_meaning_give_the_same_canonical_orders(typed, canonical):
    game = closing_syria("tactics", bags=(["sword 3/3"], []))

    assert canonical_orders(game.check(C, *typed)) == canonical
    assert canonical_orders(game.check(C, *canonical)) == canonical


def test_every_example_of_a_standing_order_is_canonical():
    game = position()
    examples = game.session.book.planner.examples(game.view(C))

    assert len(examples) == 13
    assert canonical_orders(game.check(C, *examples)) == examples
