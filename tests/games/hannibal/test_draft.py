"""What a draft offers: every division of troops, every route, and the next card."""

from itertools import product

from tests.games.hannibal.scenes import THREE, TWO, C, position

ARMY = {"Saguntum": "Hannibal Mago 4 2e"}


def reached(game, *above, start):
    """The canonical line of each choice that starts so, and of each of its refinements."""
    lines = [line for line in game.choices(C, *above) if line.startswith(start)]
    lines += [other for line in lines for other in game.choices(C, *above, line, kind="refinement")]
    return {game.canonical(C, *above, line)[len(above)] for line in lines}


def test_every_division_that_can_be_typed_can_be_chosen():
    game, card = position(TWO, carthage=ARMY), f"play {TWO}"
    offered, legal = reached(game, card, start="move Hannibal"), set()

    for cus, elephants, mago in product(range(8), range(4), (", Mago", " without Mago")):
        line = f"move Hannibal with {cus} CUs, {elephants} elephants{mago}"
        if game.draft(C, card, line).is_sound:
            legal.add(game.canonical(C, card, line)[1])

    assert len(legal) > 15 and legal == offered


def test_a_route_is_chosen_a_step_at_a_time_with_troops_dropped_on_the_way():
    game, lines = position(TWO, carthage=ARMY), [f"play {TWO}", "move Hannibal"]

    for start in ("to Dertosa", "drop", "to Saguntum", "done"):
        lines.append(next(line for line in game.choices(C, *lines) if start in line))

    assert game.draft(C, *lines).is_ready
    game.play(C, *lines)
    assert game.state.field(C, "Dertosa").cus and "Hannibal" in game.at(C, "Saguntum")


def test_the_next_card_can_be_ordered_ahead_and_as_a_reply():
    game, played = position(TWO, THREE, carthage=ARMY), f"discard {TWO}"
    ahead = [choice for choice in game.draft(C, played).choices if choice.is_ahead]

    assert {f"play {THREE}", "if enemy near Saguntum"} <= {choice.label for choice in ahead}
    assert f"play {TWO}" not in game.choices(C, played)
    assert f"play {THREE}" in game.choices(C, played, "if enemy near Saguntum")
