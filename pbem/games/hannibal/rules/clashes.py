"""The attacks and battles of the last cards, which orders can depend on."""

from pbem.games.hannibal.components import ENEMY
from pbem.games.hannibal.rules.forces import CUS_TO_BESIEGE
from pbem.games.hannibal.state import Clash, Play, Position


def note(play: Play, winner: str = "") -> None:
    """Record an attack by the marching army where it stands, or who has won the battle there."""
    state = play.state
    if not play.pauses_as_revision_1:
        state.clashes += (Clash(state.mover.space, state.acting.side, state.plays.copy(), winner),)


def recent(position: Position, side: str) -> list[Clash]:
    """List those since the side last played a card, with that card's own."""
    is_choosing = position.operation is not None and (position.acting.side, position.acting.card) == (side, 0)
    latest = position.plays.get(side, 0) - is_choosing
    return [clash for clash in position.clashes if clash.plays.get(side, 0) >= latest]


def winner_at(position: Position, side: str, spaces: tuple[str, ...]) -> str:
    """Return who won the latest of the side's recent battles in these spaces; empty if there was none."""
    winners = [clash.winner for clash in recent(position, side) if clash.winner and clash.space in spaces]
    return winners[-1] if winners else ""


def under_attack(position: Position, side: str) -> str:
    """Return the space in which the enemy's march has come upon the side's troops, city or tribe, if any."""
    march = position.march
    if march is None or position.acting.side == side or not march.party.cus:
        return ""
    if march.heading:
        return march.heading if position.field(side, march.heading) else ""
    may_besiege = (
        position.pcs.get(march.space) == side
        and not position.is_plain(march.space)
        and position.field(ENEMY[side], march.space).cus >= CUS_TO_BESIEGE
        and any(step.kind in ("march", "siege") for step in position.steps)
    )
    return march.space if may_besiege or position.field(side, march.space) else ""


def is_attacked(position: Position, side: str) -> bool:
    """Say whether the side is under attack, or has lost to an overrun that Bad Weather could still undo."""
    checkpoint = position.march.checkpoint if position.march and position.acting.side != side else None
    is_overrun = checkpoint is not None and len(position.clashes) > checkpoint.clashes
    return is_overrun or bool(under_attack(position, side))
