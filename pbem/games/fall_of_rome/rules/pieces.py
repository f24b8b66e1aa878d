"""Moving pieces and cards, so that none is ever made or lost."""

from collections.abc import Iterable

from msgspec.structs import replace

from pbem.games.fall_of_rome.components import FORTS, LEGIONS
from pbem.games.fall_of_rome.state import Playing, State


def with_(pile: Iterable[str], *more: str) -> tuple[str, ...]:
    return tuple(sorted((*pile, *more)))


def without(pile: Iterable[str], *fewer: str) -> tuple[str, ...]:
    left = list(pile)
    for item in fewer:
        left.remove(item)
    return tuple(left)


def add_legions(state: State, city: str, count: int) -> None:
    """Add legions from the supply; or send them back to it, if `count` is negative."""
    state.supply[LEGIONS] -= count
    if total := state.legions.pop(city, 0) + count:
        state.legions[city] = total


def raise_legions(state: State, city: str, wanted: int) -> int:
    """Add as many legions as the supply and the law allow, and return their number."""
    add_legions(state, city, count := state.room_for(city, wanted))
    return count


def add_cubes(state: State, city: str, *tribes: str) -> None:
    for tribe in tribes:
        state.supply[tribe] -= 1
        state.cubes[city] = with_(state.cubes_in(city), tribe)


def remove_cubes(state: State, city: str, *tribes: str) -> None:
    for tribe in tribes:
        state.supply[tribe] += 1
    if left := without(state.cubes.pop(city, ()), *tribes):
        state.cubes[city] = left


def remove_fort(state: State, city: str) -> None:
    state.forts = without(state.forts, city)
    state.supply[FORTS] += 1


def build_fort(state: State, city: str, origin: str = "") -> None:
    if origin:
        remove_fort(state, origin)
    state.forts = with_(state.forts, city)
    state.supply[FORTS] -= 1


def move_pawn(game: Playing, role: str, city: str, legions: int, cubes: tuple[str, ...] = ()) -> str:
    """Returns where it stood."""
    state = game.state
    origin = next(pawn.city for pawn in state.pawns if pawn.role == role)
    state.pawns = tuple(replace(pawn, city=city) if pawn.role == role else pawn for pawn in state.pawns)
    add_legions(state, origin, -legions)
    add_legions(state, city, legions)
    remove_cubes(state, origin, *cubes)
    add_cubes(state, city, *cubes)
    if role == state.pawn.role and state.turn.free_battle:
        game.update_turn(free_battle="")
    return origin


def discard(state: State, seat: str, *cards: str) -> None:
    """Discard cards from a hand. A blank stands for one that an ability has saved."""
    spent = list(filter(None, cards))
    state.hands[seat] = without(state.hands[seat], *spent)
    state.discards = with_(state.discards, *spent)


def take_into_hand(state: State, seat: str, *cards: str) -> None:
    state.hands[seat] = with_(state.hands[seat], *cards)


def hand_over(state: State, card: str, to: str) -> None:
    holder = state.holder(card)
    state.hands[holder] = without(state.hands[holder], card)
    take_into_hand(state, to, card)
