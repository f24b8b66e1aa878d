"""How near a side is to losing the war, or Hannibal. All of it is public."""

from pbem.games.hannibal import components as box
from pbem.games.hannibal.rules import attrition, forces, retreats, sieges
from pbem.games.hannibal.state import Battle, Position, State, Troops, public_parts

#: An army this small seldom outlives a defeat.
_REMNANT = 2


def is_last_turn(position: Position) -> bool:
    return not position.tutorial and position.turn == len(box.COMPONENTS.turns)


def after_isolation(position: Position, *removed: str) -> Position:
    """Rule 13.3: return the position without these PCs, and without all that would then be isolated."""
    later = State(**public_parts(position))
    for space in removed:
        del later.pcs[space]
    for side in (box.ROME, box.CARTHAGE):
        for space in attrition.isolated(later, side):
            del later.pcs[space]
    return later


def provinces_behind(position: Position, side: str) -> int:
    """Rule 2.4: return the PCs that the count would cost a side; less than 0 if it leads."""
    return len(position.provinces(box.ENEMY[side])) - len(position.provinces(side))


def could_collapse(position: Position, side: str, troops: Troops) -> bool:
    """Rules 2.3 and 11.6: say whether losing these troops in battle would cost more PCs than a side has."""
    mourning = forces.HANNIBALS_DEATH if box.HANNIBAL in troops.generals else 0
    return troops.cus // 2 + mourning > len(position.plain_pcs(side))


def could_take_capital(position: Position) -> bool:
    """Rule 12.3: say whether one siege roll by the marching army could take the enemy's capital."""
    side, party = position.acting.side, position.mover.party
    capital = box.CAPITALS[box.ENEMY[side]]
    if capital not in position.board or capital in position.acting.assailed or position.truce:
        return False
    if party.cus + position.field(side, capital).cus < forces.CUS_TO_BESIEGE:
        return False
    points = position.sieges[capital].points if capital in position.sieges else 0
    return points + sieges.most_points(position, capital) >= sieges.POINTS_TO_TAKE


def would_not_survive(position: Position, troops: Troops) -> bool:
    """Say whether Hannibal is among these troops, and a defeat at the mover's would be the end of him."""
    if box.HANNIBAL not in troops.generals:
        return False
    if troops.cus <= _REMNANT:
        return True
    space, beaten = position.mover.space, State(**public_parts(position))
    beaten.forces[box.CARTHAGE][space] = troops
    beaten.battle = position.battle or Battle(space, position.acting.side, position.acting.side)
    has_walls = position.holds_city(box.CARTHAGE, space) and not position.is_besieged(box.CARTHAGE, space)
    flights = retreats.flights(beaten, box.CARTHAGE)
    return not has_walls and not any(flight.swept or flight.lost < troops.cus for flight in flights)


def is_defeat_grave(position: Position, side: str) -> bool:
    """Say whether to lose the battle at hand could lose the side the war, or would lose it Hannibal."""
    troops = position.field(side, position.fight.space)
    return could_collapse(position, side, troops) or would_not_survive(position, troops)
