"""Warnings of a march that is legal, and is unlikely to be what its player means."""

from collections.abc import Iterator

from pbem.api import Text, passes, text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal import components as box
from pbem.games.hannibal.rules import movement, naval, sieges
from pbem.games.hannibal.rules.itineraries import Projection
from pbem.games.hannibal.state import Position


def march_warnings(view: Position, legs: tuple[act.Leg, ...]) -> Iterator[Text]:
    projection, passed = Projection(view), list[str]()
    position = projection.position
    for leg in legs:
        if isinstance(leg, act.Sail):
            yield from _hopeless_voyage(position, leg.space)
        if leg == act.DONE:
            yield from _siege_forgone(position)
        # Hanno can remove a PC only where he stops. Hannibal can on card 28 wherever he comes.
        is_last_chance = isinstance(leg, act.Done | act.Besiege) or (
            isinstance(leg, act.Go | act.Sail) and movement.is_charming(position) and position.mover.origin
        )
        if is_last_chance and position.mover.origin and passes(movement.check_ousting, position):
            passed.append(position.mover.space)
        projection.add(leg)
    if left := [space for space in dict.fromkeys(passed) if position.pcs.get(space) == box.ROME]:
        yield text(
            "this march leaves the Roman PCs in {spaces}, which {general} could remove; "
            "to remove them, write 'ousting' after the last space",
            spaces=left,
            general=position.mover.general,
        )


def _hopeless_voyage(position: Position, port: str) -> Iterator[Text]:
    faces = naval.faces(position, port)
    if set(faces) == {naval.SUNK}:
        yield text("the voyage to {space} sinks on every face of the die; choose another port", space=port)
    elif faces and naval.ARRIVES not in faces:
        yield text(
            "the voyage to {space} cannot arrive: it turns back on {back} of 6 faces, and sinks on {sunk}",
            space=port,
            back=faces.count(naval.RETURNS),
            sunk=faces.count(naval.SUNK),
        )


def _siege_forgone(position: Position) -> Iterator[Text]:
    """Warn where the card in play is made for a siege, and the march ends at the city without one."""
    space, card = position.mover.space, position.acting.benefit
    helps = (card, space) == (box.TRAITOR, "Tarentum") or (card == box.TREACHERY and box.SPACES[space].city)
    if helps and passes(sieges.check, position, act.Besiege()):
        yield text(
            "card {card} does nothing at {space} without a siege; write 'besiege' in place of 'done'",
            card=card,
            space=space,
        )
