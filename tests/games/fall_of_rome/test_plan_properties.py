"""Named plans in seeded positions, against every answer that the player could have given by hand."""

from itertools import permutations
from random import Random

import pytest

from pbem.engine.dice import ListedDice
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import perils
from pbem.games.fall_of_rome.components import CARDS, CITIES, CITY, COLOUR, MAGISTER, TRIBES
from pbem.games.fall_of_rome.rules import invasions
from pbem.games.fall_of_rome.rules.endings import GameOver
from pbem.games.fall_of_rome.state import Playing
from pbem.orders.policy import LAPSED
from tests.games.fall_of_rome.positions import CALM, DRAW, position
from tests.sizes import THOROUGH

SEEDS = range(600 if THOROUGH else 120)
PLANS = ("plan usual", "plan swift", "plan careful")


def battlefield(seed):
    """A battle with a choice of barbarians, late in the game; the lines that follow it; and its dice."""
    chance = Random(seed)
    tribes = chance.sample(sorted(TRIBES), 5)
    wanted = chance.choice(tribes[:3])
    here = " ".join(
        tribe for tribe in tribes[:3] for _ in range(1 if seed % 2 else chance.choice([1, 1, 2, 3]))
    )
    allies = tuple(sorted(chance.sample(tribes[:3], chance.choice([1, 2, 2])) + tribes[3:]))
    hand = [card for card in CARDS if COLOUR[card] == wanted][: TRIBES[wanted].alliance]
    cubes = {"Patrae": here} | chance.choice([{}, {}, {"Tyras": wanted}])
    if seed % 2:
        # No win is near, so only the line that follows tells the choices apart.
        enemy = next(tribe for tribe in tribes if tribe not in allies)
        cubes |= dict.fromkeys(["Tingi", "Corduba", "Eburacum", "Lutetia"], f"{enemy} {enemy}")
    game = position(
        city="Patrae", hand=hand, cubes=cubes, legions={"Patrae": 2}, allies=allies, lone_frank=False
    )
    sequel = f"enlist {wanted} using {hand[0]}" if wanted in allies else f"forge alliance with {wanted}"
    return (
        game,
        ["battle", *chance.choice([[], [sequel], [sequel]])],
        [chance.choice([2, 5]), chance.choice([1, 2])],
    )


def verdict(game):
    return bool(game.state.result), not game.news(LAPSED, "p1")


def test_a_plan_removes_no_worse_than_the_player_could_have():
    seen = set()
    for seed in SEEDS:
        game, lines, dice = battlefield(seed)
        game.play("p1", *lines, dice=dice)
        by_hand = []
        for removal in game.legal("p1") if game.waiting == {"p1": "casualties"} else ():
            other, *_ = battlefield(seed)
            other.play("p1", *lines, removal, dice=dice)
            by_hand.append(verdict(other))
        planned, *_ = battlefield(seed)

        planned.play("p1", PLANS[seed % 3], *lines, dice=dice)

        if by_hand and planned.waiting != {"p1": "casualties"}:
            assert verdict(planned) >= max(by_hand), seed
            seen |= {max(by_hand)} if len(set(by_hand)) > 1 else set()
    assert seen >= {(True, True), (False, True)}


def test_a_plan_discards_no_card_that_the_next_turn_needs():
    for seed in SEEDS:
        chance = Random(seed)
        cards = chance.sample(CARDS, 9)
        card = chance.choice(cards[:7])
        game = position(city=CITY[card], hand=cards[:7])

        game.play(
            "p1",
            PLANS[seed % 2],
            "done",
            "next turn",
            chance.choice(["fortify", f"fortify using {card}"]),
            dice=[*cards[7:], *CALM],
        )

        assert card in game.hand() and len(game.hand()) == 7, seed


def on_the_brink(seed, event=box.ABUNDANS):
    """A position near a loss by decline, in Roma or for want of cubes; and the cards that could come next."""
    chance = Random(seed)
    tribe = chance.choice(["blue", "blue", *TRIBES])
    own = [card for card in CARDS if COLOUR[card] == tribe]
    top = list(dict.fromkeys(chance.sample(own, 3) + chance.sample(CARDS, 5)))[:5]
    near = sorted({city for card in top for city in (CITY[card], *box.NEIGHBOURS[CITY[card]])})
    cubes, left = {}, TRIBES[tribe].cubes - chance.choice([0, 1, 2, 3, 4, 6])
    for city in dict.fromkeys(chance.sample(near, len(near)) + sorted(CITIES)):
        if count := min(left, chance.choice([1, 2, 3, 3])):
            cubes[city], left = " ".join([tribe] * count), left - count
    game = position(
        others=[(MAGISTER, "Genua", [event])],
        cubes=cubes,
        legions={city: chance.choice([1, 1, 2]) for city in chance.sample(near, 4)},
        layers=[top, [card for card in CARDS if card not in top][-1:]],
        decline=chance.choice([0, 5, 6, 7]),
        lone_frank=False,
    )
    return game, top


def loses(state, cards):
    game = Playing(state.copy(), ListedDice(list(cards)))
    try:
        for _ in cards:
            invasions.invade(game)
    except GameOver:
        return True
    return False


@pytest.mark.parametrize("revolts", [0, 2, 4])
def test_a_danger_is_seen_if_two_cards_can_lose_and_never_if_no_run_can(revolts):
    seen = set()
    for seed in SEEDS:
        game, top = on_the_brink(seed)
        game.state.revolts = revolts
        by_two, by_all = (
            any(loses(game.state, run) for run in permutations(top, count))
            for count in (2, game.state.invasion_rate)
        )
        assert by_two <= bool(perils.of_invasions(game.state)) <= by_all, seed
        seen.add((by_two, by_all))
    assert seen >= {(True, True), (False, False)}


def test_a_danger_is_seen_where_another_tribes_ambush_opens_the_way_to_a_chain_of_sacks():
    cubes = {"Sinope": "blue blue blue", "Chersonesus": "blue blue blue", "Constantinopolis": "white"}
    game = position(
        cubes=cubes | {"Tyras": "blue blue blue"},
        legions={"Tyras": 3},
        decline=5,
        layers=[["white Tyras", "blue Sinope"]],
    )

    assert [peril.cards for peril in perils.of_invasions(game.state)] == [("white Tyras", "blue Sinope")]


def test_no_game_is_lost_to_invasions_that_a_player_who_was_not_asked_could_have_stopped():
    stops = 0
    for seed in SEEDS:
        event = (box.ABUNDANS, box.MORS)[seed % 2]
        game, top = on_the_brink(seed, event)
        fatal = next((run for run in permutations(top, 2) if loses(game.state, run)), None)
        if not fatal or not could_be_saved(seed, event, fatal):
            continue
        game.play("p2", PLANS[1])
        game.session.dice.results += [*DRAW, *fatal]

        game.play("p1", "done")

        assert game.waiting == {"p2": "window"}, seed
        stops += 1
    assert stops > len(SEEDS) // 4


def could_be_saved(seed, event, fatal):
    state = on_the_brink(seed, event)[0].state
    cubes = [f"on 1 {tribe} in {city}" for city in state.cubes for tribe in set(state.cubes[city])]
    for aim in cubes if event == box.MORS else [""]:
        game, _ = on_the_brink(seed, event)
        game.play("p2", f"always play {event} {aim} before invasions")
        game.session.dice.results += [*DRAW, *fatal]
        game.play("p1", "done")
        while game.waiting == {"p2": "window"}:
            game.play("p2", "pass")
        if not game.state.result:
            return True
    return False
