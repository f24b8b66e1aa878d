"""Set-up, for the base game, each expansion and the solo game."""

from collections.abc import Mapping

from pbem.api import Dice
from pbem.games.caesar.components import CAESAR, CENTURION, COMPONENTS, POISON, POMPEY, PROVINCES, SIDES
from pbem.games.caesar.rules.bags import draw
from pbem.games.caesar.state import Camp, Play, Solo, State, Turn

HAND, HAND_WITH_POISON, ROW = 2, 3, 3


def set_up(options: Mapping[str, str], tiles: Mapping[str, list[str]], dice: Dice) -> Play:
    """Deal the bonuses and the hands. `tiles` are the faces that a components file gave."""
    left_out = [bonus for bonus in (POISON, CENTURION) if options[bonus] == "no"]
    pile = sorted(b for b, count in COMPONENTS.bonuses.items() if b not in left_out for _ in range(count))
    for province in PROVINCES.values():
        if province.bonus:
            pile.remove(province.bonus)
    dealt = {name: province.bonus or dice.draw(pile) for name, province in PROVINCES.items()}
    centurions = [] if CENTURION in left_out else sorted(token.name for token in COMPONENTS.centurions)
    bag = sorted(token.name for token in COMPONENTS.tokens)
    border_control = options["border-control"] == "yes"
    solo = None if options["solo"] == "no" else _solo(options, tiles)
    state = State(
        borders={},
        open=dealt,
        closed={},
        spare=pile if border_control else [],
        border_control=border_control,
        solo=solo,
        turn=Turn(0, POMPEY if solo else CAESAR),
        result=None,
        camps={side: Camp([], bag[:], centurions[:], COMPONENTS.markers) for side in SIDES},
    )
    play = Play(state, dice)
    play.tell("set_up")
    for side in SIDES:
        for _ in range(ROW if state.is_brutus(side) else HAND if POISON in left_out else HAND_WITH_POISON):
            draw(play, side)
    return play


def _solo(options: Mapping[str, str], tiles: Mapping[str, list[str]]) -> Solo:
    stacks = COMPONENTS.stacks_with_centurions if options[CENTURION] == "yes" else COMPONENTS.stacks
    stack = stacks[options["solo"]]
    faces = {letter: tiles.get(letter, COMPONENTS.command_tiles[letter]) for letter in stack}
    corrected = "".join(letter for letter in faces if letter in tiles)
    return Solo(options["solo"], options["extra-hard"] == "yes", faces, corrected, stack)
