"""Whether a counter card would change anything that matters, for the condition `needless`."""

from msgspec.structs import replace

from pbem.games.hannibal import components as box
from pbem.games.hannibal.rules import battles, clashes
from pbem.games.hannibal.view import View


def is_needless(view: View, card: int) -> bool:
    if card == box.BAD_WEATHER:
        # A tutorial is a race, in which every step counts.
        return not view.tutorial and not _weather_helps(view)
    if card in (box.IBERIANS_DESERT, box.NUMIDIANS_DESERT):
        return not _costs_cards(view, card)
    return False


def _weather_helps(view: View) -> bool:
    """Say whether the card would undo an attack or the loss of a PC, or keep the enemy at a distance."""
    march, checkpoint = view.mover, view.mover.checkpoint
    if clashes.is_attacked(view, view.side) or (checkpoint and checkpoint.pcs != view.pcs):
        return True
    held_at = checkpoint.space if checkpoint else march.space
    return _is_close(view, march.heading or march.space) and not _is_close(view, held_at)


def _is_close(view: View, space: str) -> bool:
    """Say whether a space is the seat's, or is at most one road from its troops."""
    near = (space, *box.ROADS[space])
    return view.pcs.get(space) == view.side or any(view.force(view.side, each) for each in near)


def _costs_cards(view: View, card: int) -> bool:
    enemy, space = box.ENEMY[view.side], view.fight.space
    played = replace(view, battle=replace(view.fight, ploys=(*view.fight.ploys, (view.side, card))))
    before, after = (
        battles.strength(each, enemy, space, view.field(enemy, space)) for each in (view, played)
    )
    return after < before
