"""What a card could be spent on, as lines that are ready to use."""

from collections.abc import Iterator

from msgspec import Struct

from pbem.engine.errors import passes
from pbem.games.hannibal.actions import DONE, Activate, Besiege, Detail, Go, Leg, Sail, Sortie
from pbem.games.hannibal.components import PORTS
from pbem.games.hannibal.orders import routes
from pbem.games.hannibal.rules import campaigns, events, forces, movement, naval, sieges, strategy
from pbem.games.hannibal.rules.itineraries import Projection
from pbem.games.hannibal.state import Operation, Position, State, Step, public_parts
from pbem.games.hannibal.view import View


class Outing(Struct):
    general: str
    origin: str
    strategy: int
    #: Each line, with where it ends.
    lines: list[tuple[str, str]]


def event_lines(view: View, card: int) -> list[str]:
    happening = events.HAPPENINGS.get(card)
    if not (happening and happening.targets):
        return [f"event {card}"]
    names = events.targets(view, view.side, card)
    if happening.count > 1:
        return [f"event {card}", *(f"target {name}" for name in names)]
    return [f"event {card} {name}" for name in names]


def controls(view: View) -> list[str]:
    return [f"control {space}" for space in strategy.open_spaces(view, view.side)]


def raisings(view: View) -> list[str]:
    ops = max(view.card(card).ops for card in view.hands[view.side])
    spaces = sorted(set(view.generals(view.side).values()))
    return [
        f"raise {space}" for space in spaces if passes(strategy.check_raising, view, view.side, space, ops)
    ]


def outings(view: View) -> Iterator[Outing]:
    """For each commander, a march to every space within reach, on the card in play or the best in hand."""
    position = State(**public_parts(view))
    if view.march:
        yield Outing(view.march.general, view.march.space, 0, list(_lines(position, "move", "sail")))
        return
    if view.asked == "card":
        position.operation = Operation(
            view.side, max(view.hands[view.side], key=lambda card: view.card(card).ops)
        )
        position.steps.append(Step("operations", view.side))
    for space, stack in sorted(view.stacks(view.side), key=lambda entry: entry[0]):
        start = Activate(campaigns.unspent(position, space, stack).commander)
        if start.general and passes(movement.party_for, position, start):
            begun = Projection(position)
            begun.add(start)
            if view.asked == "card":
                # These lines are offered for every card, so they cannot count on a Forced March.
                begun.position.mover.allowance = movement.MOVEMENT_POINTS
            lines = _lines(begun.position, f"move {start.general}", f"sail {start.general}")
            yield Outing(start.general, space, movement.strategy(view, start.general, space), list(lines))


def _lines(position: Position, moving: str, sailing: str) -> Iterator[tuple[str, str]]:
    march, side = position.mover, position.acting.side
    if passes(sieges.check, position, Besiege()):
        yield march.space, f"{moving}, besiege" if moving != "move" else "besiege"
    if moving != "move" and passes(Projection(position).add, Sortie()):
        yield march.space, f"{moving}, sortie"
    reach = routes.ways(position, side, march.space, (march.allowance - march.spent) * (not march.stopped))
    for space, route in sorted(reach.items()):
        if route and (ending := _ending(position, tuple(map(Go, route)))):
            yield space, f"{moving} to {space}, {ending}"
    most = naval.BY_SEA_ON_CAMPAIGN if position.acting.is_campaign else naval.BY_SEA
    if march.party.cus > most and moving != "move":
        sailing += f" with {most} CUs"
        position = State(**public_parts(position))
        march = position.mover
        march.party = forces.detach(march.party, Detail(most), march.party)
    if passes(naval.check_departure, position):
        for port in sorted(PORTS):
            if port not in reach and (ending := _ending(position, (Sail(port),))):
                yield port, f"{sailing} to {port}, {ending}"


def _ending(position: Position, legs: tuple[Leg, ...]) -> str:
    """Empty if the march would be refused."""
    projection = Projection(position)
    if not all(passes(projection.add, leg) for leg in legs):
        return ""
    return "besiege" if passes(projection.add, Besiege()) else "done" * passes(projection.add, DONE)
