"""Typing, orders ahead and standing orders."""

from itertools import islice
from random import Random

import pytest

from pbem.engine.errors import AmbiguousOrder, BadOrder, UnreadableOrder
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Pass
from pbem.games.fall_of_rome.components import MAGISTER, MERCATOR, REGINA, VESTALIS
from pbem.games.fall_of_rome.moments import MOMENTS
from pbem.orders.policy import LAPSED, UNUSED
from pbem.orders.statements import understand
from pbem.reports import verdict
from pbem.testing.random_play import random_game
from tests.games.fall_of_rome.positions import CALM, DRAW, SEVEN, position, rulebook
from tests.sizes import THOROUGH

BOOK = rulebook()
HUNS = "green green green"


def watched(*plans, cards=(box.FESTINA,), **setting):
    """p2 holds an event and has left these standing orders."""
    game = position(others=[(MAGISTER, "Genua", cards)], **setting)
    if plans:
        game.play("p2", *plans)
    return game


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MARSZ do Rzymu z 2 legionami", "march to Roma with 2 legions"),
        ("move -> Rome with II", "march to Roma with 2 legions"),
        ("żegluga do Konstantynopol za biała Narbona", "sail to Constantinopolis using white Narbo"),
        (
            "sail Const using Narbonne white with all legions",
            "sail to Constantinopolis with legions using white Narbo",
        ),
        ("przymierze z Hunami", "forge alliance with green"),
        ("ally with the Anglo-Saxons", "forge alliance with Franks"),
        ("plot: give New Carthage to player 2", "give white Nova Carthago to p2"),
        ("zagraj Kości zostały rzucone destabilizująco", "play corrupt Alea Iacta Est"),
        ("play Mors Tua, Vita Mea on a Hun from Patras", "play Mors on 1 Hun in Patrae"),
        ("bitwa if possible", "try battle"),
        ("marsz do Rawenny z jednym legionem", "march to Ravenna with 1 legion"),
        ("zacznij w Konstantynopolu", "start in Constantinopolis"),
        ("zawsze zgoda", "always agree"),
        ("zawsze odmawiam", "always refuse"),
        ("zawsze pytaj mnie przed najazdami", "always ask me before invasions"),
        ("bitwa jeśli 2 barbarzyńców", "battle if 2 barbarians"),
        ("go to Genua with no legions", "march to Genua"),
        ("march to Genua alone", "march to Genua"),
        ("move 2 legions to Genua", "march to Genua with two legions"),
        ("march with legions to Narbo via Ravenna, Genua", "march to Ravenna to Genua to Narbo with legions"),
        ("sail to Tyras with white Narbo", "sail to Tyras using white Narbo"),
        ("sail to Tyras with 2 legions, discard Narbo", "sail to Tyras with 2 legions using Narbo"),
        ("enlist Huns with green Patrae", "enlist Huns using green Patrae"),
        ("build a fort", "fortify"),
        ("reinforce 1 legion in Roma", "reinforce Roma"),
        ("battle Roma with 2 legions", "battle in Roma with 2 dice"),
        ("give Magister white Roma", "give white Roma to Magister"),
        ("play Mortui to remove 2 green cubes from Patrae", "play Mortui on 2 Huns in Patrae"),
        ("battle when there are at least 2 cubes here", "battle if 2 barbarians"),
    ],
)
def test_other_spellings_mean_the_same(typed, meant):
    assert understand(BOOK, "p1", typed) == understand(BOOK, "p1", meant)


@pytest.mark.parametrize(
    ("typed", "kind", "told"),
    [
        ("march to Ravena", UnreadableOrder, "did you mean Ravenna"),
        ("march to Car", AmbiguousOrder, "Carnuntum"),
        ("enlist Goths", AmbiguousOrder, "Ostrogoths, Visigoths"),
        ("role Praefectus", AmbiguousOrder, "Praefectus Fabrum"),
        ("discard blue Tyras", UnreadableOrder, "Tyras is white"),
        ("play Carpe Diem on Roma", UnreadableOrder, "play Carpe Diem"),
        ("always ask me before lunch", UnreadableOrder, "between revolts"),
        ("always march to Roma", UnreadableOrder, "not a standing order"),
        ("if no barbarians", UnreadableOrder, "end of its line"),
        ("try discard Tyras", UnreadableOrder, "only an action or an event"),
        ("play Mortui on all Huns in Patrae", UnreadableOrder, "counted exactly"),
        ("march to Genua with Huns", UnreadableOrder, "counted exactly"),
        ("march with 1 legion to Genua with 2 legions", UnreadableOrder, "makes no sense"),
        ("Mortui on 2 Huns in Patrae", UnreadableOrder, "play Mortui"),
        ("agree to give blue Roma", UnreadableOrder, "always agree to give"),
        ("remove 999999999 Huns", UnreadableOrder, "counted exactly"),
    ],
)
def test_a_line_that_cannot_be_read_says_what_would_do(typed, kind, told):
    with pytest.raises(kind) as refusal:
        understand(BOOK, "p1", typed)

    assert told in f"{refusal.value} {refusal.value.hint}"


def test_a_march_may_say_where_it_starts():
    game = position()
    assert "you are in Roma, not in Ravenna" in str(game.refusal("p1", "march from Ravenna to Genua"))

    game.play("p1", "march from Roma to Genua to Narbo")

    assert game.cities[0] == "Narbo"


@pytest.mark.parametrize(("line", "hint"), [("place 1 legion", "reinforce"), ("put back Roma", "delete")])
def test_an_answer_that_only_another_role_is_asked_for_draws_a_warning(line, hint):
    (warning,) = position().check("p1", line, "done").warnings

    assert hint in str(warning.error.hint)


def test_a_fifth_action_can_count_on_another_players_carpe_diem():
    game = watched("play Carpe Diem", cards=[box.CARPE])
    four = ["reinforce"] * 4
    assert "start the line with 'try'" in str(game.refusal("p1", *four, "reinforce").hint)

    game.play("p1", *four, "try reinforce")

    assert (game.legions("Roma"), game.state.turn.actions) == (5, 1)


def test_a_battle_can_count_on_another_players_alea_iacta_est():
    game = watched("play Alea", cards=[box.ALEA], cubes={"Roma": HUNS}, legions={"Roma": 1})
    assert "start the line with 'try'" in str(game.refusal("p1", "wait", "battle showing 5").hint)

    game.play("p1", "wait", "try battle showing 5")

    assert game.cubes("Roma") == ["green"]


@pytest.mark.parametrize("players", [1, 4])
def test_every_legal_action_can_be_typed(players):
    book, chance = rulebook(players=players), Random(players)
    for state, seat, _, _ in (step for seed in range(6) for step in random_game(book.game, seed)):
        legal = book.game.legal_actions(view := book.game.view(state, seat))
        for action in chance.sample(legal, min(len(legal), 5)):
            (order,) = understand(book, seat, book.vocabulary.spell(view, action)).orders
            assert book.vocabulary.actions(view, order) == [action]


def test_jumbled_lines_are_refused_or_taken_but_never_crash():
    chance, book, verdicts = Random(1), rulebook(players=3), set()
    steps = [
        (state.copy(), seat, action) for state, seat, action, _ in islice(random_game(book.game, 2), 150)
    ]
    lines = [book.vocabulary.spell(book.game.view(state, seat), action) for state, seat, action in steps]
    words = [
        *" ".join(lines).split(),
        "always",
        "try",
        "if",
        "when",
        "no",
        "0",
        "p9",
        "treasury",
        "up to",
        "ask",
    ]
    game = position(others=[(MAGISTER, "Genua", ()), (MERCATOR, "Roma", ())])
    for _ in range(1500 if THOROUGH else 300):
        game.session.state, seat, _ = chance.choice(steps)
        jumbled = chance.choice(lines).split()
        for _ in range(chance.randrange(3)):
            jumbled.insert(chance.randrange(len(jumbled) + 1), chance.choice(words))
        review = game.check(chance.choice([seat, "p2"]), " ".join(jumbled), chance.choice(lines))
        assert all(isinstance(fault.error, BadOrder) and fault.error.hint for fault in review.errors)
        verdicts.add(bool(verdict.in_full(review)) and not review.errors)

    assert verdicts == {True, False}


def test_check_says_what_a_turn_will_do_past_the_windows_of_others():
    game = watched(hand=["white Genua"], legions={"Roma": 2}, cubes={"Narbo": HUNS})

    assert game.effects(
        "p1", "march to Genua with legions", "give Genua", "march to Narbo with 2", "battle"
    ) == [
        "March to Genua with 2 legions.",
        "If Magister Militum agrees:",
        "Plot: white Genua passes from Consul to Magister Militum.",
        "March to Narbo with 2 legions.",
        "Battle in Narbo with 2 dice. On average, barbarians removed: 1.6; legions lost: 1.0.",
    ]


def test_a_refusal_says_where_why_and_what_next():
    assert verdict.faults(watched().check("p1", "march to Genua", "march to Tyras")) == (
        "line 2: march to Tyras\n"
        "  error: no line joins Genua to Tyras (rule § March)\n"
        "  hint: choose from Mediolanum, Narbo, Ravenna, Roma\n"
    )


def test_a_card_is_never_guessed():
    assert isinstance(position(hand=SEVEN).refusal("p1", "sail to Tyras"), AmbiguousOrder)


def test_a_doubtful_line_after_a_battle_is_only_warned_of():
    review = position(legions={"Roma": 2}, cubes={"Roma": HUNS}).check("p1", "battle", "march to Tyras")

    assert not review.errors and "would lapse: no line joins" in str(review.warnings[0].error)


@pytest.mark.parametrize(
    ("dice", "city", "left"), [([5, 2], "Genua", 0), ([2, 1, 2], "Genua", 1), ([1, 1], "Roma", 3)]
)
def test_the_rest_of_a_turn_can_depend_on_the_dice(dice, city, left):
    game = position(legions={"Roma": 2}, cubes={"Roma": HUNS})

    game.play("p1", "battle", "try battle", "march to Genua with up to 2 legions if legions", dice=dice)

    assert (game.cities[0], len(game.cubes("Roma")), game.news(LAPSED, "p1")) == (city, left, [])


def test_a_line_that_the_dice_have_spoilt_lapses_with_the_rest_of_the_turn():
    game = position(legions={"Roma": 2}, cubes={"Roma": HUNS})

    game.play("p1", "battle", "march to Genua with 2 legions", "done", dice=[1, 2])

    assert game.news(LAPSED, "p1")[0]["orders"] == ["march to Genua with 2 legions", "done"]
    assert (game.waiting, game.state.turn.actions) == ({"p1": "actions"}, 3)


def test_discards_given_ahead_are_used_only_as_needed():
    game = position(hand=SEVEN[:6])

    game.play("p1", "done", "discard Genua, Narona", dice=[*DRAW, *CALM])

    assert (game.state.discards, game.waiting) == (("white Genua",), {"p2": "actions"})
    assert game.news(LAPSED, "p1") == game.news(UNUSED, "p2") == []


def test_an_action_after_done_needs_next_turn():
    game = position()
    assert "after 'done'" in str(game.refusal("p1", "done", "march to Genua"))

    game.play("p1", "done", "next turn", "march to Genua", dice=[*DRAW, *CALM])
    game.play("p2", "done", dice=[*SEVEN[:2], "white Tyras", "blue Sinope"])

    assert (game.cities[0], game.state.turn.number) == ("Genua", 3)


def test_done_lapses_when_another_player_has_given_more_actions():
    game = watched("always play Carpe Diem after an action", cards=[box.CARPE])

    game.play("p1", "march to Genua", "done")

    assert (game.waiting, game.state.turn.actions) == ({"p1": "actions"}, 5)


def test_nobody_is_asked_about_events_unless_they_say_so_and_could_play_one():
    silent, empty_handed = watched(), watched("always ask me", cards=["white Tyras", box.VAE])

    for game in (silent, empty_handed):
        game.play("p1", "march to Genua", "done", dice=[*DRAW, *CALM])
        assert game.waiting == {"p2": "actions"}


@pytest.mark.parametrize("moment", [moment for moment in MOMENTS if moment != "between revolts"])
def test_a_player_is_asked_at_the_moment_they_name_and_at_no_other(moment):
    others = [(MAGISTER, "Genua", ()), (MERCATOR, "Tyras", [box.FESTINA])]
    game, asked = position(others=others, legions={"Roma": 1}, cubes={"Roma": HUNS}), []
    game.play("p3", f"always ask me {moment}")
    game.session.dice.results += [1, *DRAW, *CALM]

    game.play("p1", "battle", "done")
    while "p3" in game.waiting:
        asked.append(game.state.turn.moment)
        game.play("p3", "pass")

    assert asked == ["after a battle" if moment == "after an action" else moment]


@pytest.mark.parametrize(
    ("condition", "asked"),
    [
        ("a city is in danger", True),
        ("Tyras is in danger", True),
        ("Sinope is in danger", False),
        ("3 Visigoths in Tyras and turn of Consul", True),
        ("no legions in Tyras and decline 1", False),
        ("my turn", False),
    ],
)
def test_a_standing_order_can_have_conditions(condition, asked):
    cubes = {"Tyras": "white white white", "Sinope": "blue blue blue"}
    game = watched(cubes=cubes, layers=[["white Patrae", "white Tyras", *CALM]])
    game.play("p2", f"always ask me before invasions when {condition}")

    game.play("p1", "done", dice=DRAW + CALM * (not asked))

    assert game.waiting == {"p2": "window" if asked else "actions"}


def test_a_standing_order_plays_an_event_once_its_targets_are_legal():
    game = watched(
        "always play Mortui on 2 Franks in Gesoriacum between invasions",
        cards=[box.MORTUI],
        cubes={"Gesoriacum": "orange", "Sinope": "blue"},
    )

    game.play("p1", "done", dice=[*DRAW, CALM[0], "white Tyras"])

    assert game.news("event", "p2")[0]["order"].startswith("always play Mortui")
    assert (game.cubes("Gesoriacum"), game.hand("p2")) == ([], [])


def test_wait_has_a_player_asked_who_left_no_order_and_once_only():
    game = watched()
    assert "nobody that you would wait for" in str(position().refusal("p1", "wait"))
    game.play("p1", "wait for p2")
    assert game.waiting == {"p2": "window"}

    game.play("p2", "pass")

    assert "waited already" in str(game.refusal("p1", "wait"))


def test_after_an_event_the_others_may_answer_but_its_player_is_not_asked_again():
    others = [(MAGISTER, "Genua", [box.FESTINA]), (MERCATOR, "Tyras", [box.CARPE, box.ALEA])]
    game = position(others=others)
    for seat in ("p2", "p3"):
        game.play(seat, "always ask me after an action")
    game.play("p1", "march to Genua")
    game.play("p2", "pass")

    game.play("p3", "play Carpe Diem")
    game.play("p2", "continue")

    assert game.waiting == {"p1": "actions"}


@pytest.mark.parametrize(
    ("plans", "waiting", "moved"),
    [
        (["always agree"], "p1", True),
        (["agree"], "p1", True),
        (["always agree to take"], "p2", False),
        (["always agree", "always refuse to give white"], "p1", False),
        (["always agree", "always refuse to give blue"], "p1", True),
        (["always agree", "always ask to give"], "p2", False),
    ],
)
def test_agreement_can_be_given_ahead(plans, waiting, moved):
    game = watched(*plans, city="Genua", cards=["white Genua"])

    game.play("p1", "take Genua")

    assert (list(game.waiting), bool(game.hand())) == ([waiting], moved)


@pytest.mark.parametrize(
    ("plan", "gone"),
    [
        ("the least useful", ("black Cesarea", "black Tingi")),
        ("green Iuvavum, white", ("green Iuvavum", "white Athenae")),
    ],
)
def test_standing_orders_discard_at_the_hand_limit(plan, gone):
    game = position(hand=SEVEN)

    game.play("p1", f"always discard {plan}", "done", dice=[*DRAW, *CALM])

    assert game.state.discards == gone


def test_the_usual_plan_sees_a_battle_and_a_vestal_draw_through():
    queen = position(REGINA, legions={"Roma": 2}, cubes={"Roma": "green green green blue"})
    vestal = position(VESTALIS)

    queen.play("p1", "plan usual", "battle", dice=[6, 2])
    vestal.play("p1", "plan usual", "done", dice=["revolt", *DRAW, *CALM])

    assert (queen.cubes("Roma"), queen.legions("Roma"), queen.waiting) == (
        ["blue", "green"],
        3,
        {"p1": "actions"},
    )
    assert (vestal.state.on_top, vestal.waiting) == ("revolt", {"p2": "actions"})


def test_check_puts_standing_orders_into_words():
    lines = [
        "always refuse to give white, blue Roma",
        "always play corrupt Abundans before invasions when decline 3",
    ]

    assert position().effects("p2", *lines, "always remove Huns, Vandals") == [
        "Refuse giving a card (white, blue Roma).",
        "Play Abundans Cautela Non Nocet (corrupt) before invasions, the first time that you can. "
        "Only when decline is 3 or more.",
        "After a battle, remove first: Huns, Vandals.",
    ]


def test_an_event_that_names_a_later_moment_is_no_answer_but_no_mistake_either():
    game = position(hand=[box.AUDENTES])

    assert "nothing here answers" in str(game.refusal("p1", "play Audentes after the draw"))
    assert not game.check("p1", "play Audentes after the draw", "march to Genua").errors


def test_an_order_for_another_decision_is_refused_by_the_rules():
    game = position()

    assert not BOOK.game.allows(game.view("p1"), Pass()) and game.legal("p2") == []


def test_at_the_keyboard_a_solo_game_is_played_line_by_line(pbem):
    played = pbem(
        "ann",
        "play",
        "fall-of-rome",
        "--option",
        "players=1",
        "--option",
        "roles=chosen",
        input="role Mercator\nrole Consul\nquit\n",
    )

    assert "the Mercator cannot be taken" in played.stdout and "Role: Consul" in played.stdout


def test_a_line_that_was_skipped_does_not_come_to_life_later():
    game = position(hand=[box.VENI], legions={"Roma": 1}, cubes={"Patrae": HUNS})
    game.play("p1", "march to Genua with legions", "try battle")

    game.play("p1", "play Veni to Patrae with legions")

    assert (game.news("battle"), game.waiting) == ([], {"p1": "actions"})
