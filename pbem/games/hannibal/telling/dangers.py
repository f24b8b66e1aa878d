"""The ways in which a side may soon lose the war. Reports lead with them."""

from collections.abc import Iterator

from pbem.api import Text, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.names import side_name
from pbem.games.hannibal.rules import forces, prospects, victory
from pbem.games.hannibal.state import Position
from pbem.games.hannibal.view import View


def dangers(view: View) -> list[Text]:
    if view.result or view.tutorial:
        return []
    winter = prospects.after_isolation(view)
    sides = [view.seat] if view.seat else box.SIDES
    return [danger for side in sides for danger in (*_at_once(view, side), *_at_the_count(winter, side))]


def _at_once(view: View, side: str) -> Iterator[Text]:
    name, capital = side_name(side), box.CAPITALS[side]
    if capital in view.sieges or view.field(box.ENEMY[side], capital).cus >= forces.CUS_TO_BESIEGE:
        yield text(
            "The enemy is at the gates of {space}, with {n} of 3 siege points. If it falls, {side} loses.",
            space=capital,
            n=view.sieges[capital].points if capital in view.sieges else 0,
            side=name,
        )
    if any(prospects.could_collapse(view, side, troops) for _, troops in view.stacks(side)):
        yield text(
            "One lost battle could cost {side} the war. Plain PCs left to give up: {n}.",
            side=name,
            n=len(view.plain_pcs(side)),
        )


def _at_the_count(winter: Position, side: str) -> Iterator[Text]:
    """Yield what the Victory Check would bring, once the isolated PCs have gone."""
    name, behind = side_name(side), prospects.provinces_behind(winter, side)
    if behind > (left := len(winter.plain_pcs(side))):
        yield text(
            "As things stand, {side} loses at the end of this turn. "
            "PCs to give up: {n}; it would have {left}.",
            side=name,
            n=behind,
            left=left,
        )
    elif prospects.is_last_turn(winter) and behind >= (0 if side == box.ROME else 1):
        yield text(
            "This is the last turn, and as things stand {side} loses on provinces. Carthage wins a tie.",
            side=name,
        )
    if side == box.ROME and victory.has_italia(winter):
        yield text(
            "Carthage has all of Italia but Latium. Unless it loses a province there, it wins this turn."
        )
    elif side == box.ROME and len(winter.provinces(box.CARTHAGE, box.ITALIA)) == victory.ITALIAN_ALLIES - 1:
        yield text("If Carthage ends a turn with one more province of Italia, it wins.")
