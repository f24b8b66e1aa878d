"""Rule 7: naval movement."""

from pbem.api import text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Sail
from pbem.games.hannibal.rules import forces, weather
from pbem.games.hannibal.rules.runner import refusal
from pbem.games.hannibal.state import Play, Position, Troops

SAILING_OPS, BY_SEA, BY_SEA_ON_CAMPAIGN, PIRATE_CUS = 3, 5, 10, 3
ARRIVES, RETURNS, SUNK = "arrives", "returns", "sunk"
_PIRATE_PORTS = {"Brundisium", "Croton", "Tarentum"}


def check_departure(position: Position) -> None:
    march, operation = position.mover, position.acting
    if "sailing" in position.scenario.forbidden:
        raise refusal(text("this tutorial forbids it"), "7.1")
    if position.card(operation.card).ops < SAILING_OPS:
        raise refusal(text("an army sails only on a card worth 3"), "7.1")
    if march.space not in box.PORTS:
        raise refusal(text("{space} is not a port", space=march.space), "7.1")
    if (
        operation.side == box.ROME
        and box.NAVAL_VICTORY in position.effects
        and operation.card not in box.CAMPAIGNS
    ):
        raise refusal(text("after Carthage's naval victory, Rome sails only with a Campaign card"), "7.1")
    if operation.sailor not in ("", march.general):
        raise refusal(text("only one general may sail on a Campaign"), "7.1")
    if position.is_besieged(operation.side, march.space):
        raise refusal(text("a besieged garrison cannot sail"), "7.2")
    if march.party.cus > (most := BY_SEA_ON_CAMPAIGN if operation.is_campaign else BY_SEA):
        raise refusal(text("the ships carry at most {n} CUs", n=most), "7.1", text("say 'with {n}'", n=most))
    if march.party.train:
        raise refusal(text("the siege train cannot sail"), "12.6", text("say 'drop train' first"))


def check_voyage(position: Position, action: Sail) -> None:
    check_departure(position)
    march, side, port = position.mover, position.acting.side, action.space
    if port not in box.PORTS or port == march.space:
        raise refusal(text("{space} is not another port", space=port), "7.1")
    leaves, enters = (box.REGION_OF[space] == box.AFRICA for space in (march.space, port))
    if (
        march.party.cus
        and side == box.CARTHAGE
        and box.HANNO_COUNSELS in position.effects
        and leaves
        and not enters
    ):
        raise refusal(text("by card 57, no Carthaginian CU may leave Africa until the next reshuffle"), "7.1")
    if (
        march.party.cus
        and side == box.ROME
        and box.CATO_COUNSELS in position.effects
        and enters
        and not leaves
    ):
        raise refusal(text("by card 58, no Roman CU may enter Africa until the next reshuffle"), "7.1")
    if action.inside:
        check_landing_inside(position, port, march.party)
        if not position.field(box.ENEMY[side], port):
            raise refusal(text("no enemy is at {space}", space=port), "7.2", text("leave out 'inside'"))


def check_landing_inside(position: Position, port: str, troops: Troops) -> None:
    side = position.acting.side
    if not position.holds_city(side, port) or position.is_besieged(side, port):
        raise refusal(text("troops land inside only a city of yours that is not besieged"), "7.2")
    check_room(position, port, troops)


def check_room(position: Position, city: str, troops: Troops) -> None:
    if troops.cus > (room := forces.room(position, city)):
        raise refusal(text("{space} has room for {n} more", space=city, n=room), "6.8")


def standing_help(position: Position) -> list[str]:
    """Name what now takes 1 from every naval roll."""
    helps = {
        "syracusae": position.pcs.get("Syracusae") == box.CARTHAGE,
        "macedon": box.PHILIP in position.effects,
        "victory": box.NAVAL_VICTORY in position.effects,
    }
    return [name for name, holds in helps.items() if holds]


def modifier(position: Position, origin: str, port: str, party: Troops) -> int:
    ports = sum(
        (box.SPACES[name].port or 0) + (position.pcs.get(name) == box.ROME) for name in (origin, port)
    )
    return ports - (party.cus <= 1) - (party.commander == "Mago") - len(standing_help(position))


def result(position: Position, roll: int) -> str:
    table = position.corrections.naval_table or box.COMPONENTS.naval
    return table[min(max(roll, 1), len(table)) - 1]


def must_roll(position: Position, origin: str, port: str, party: Troops) -> bool:
    pirated = (
        position.acting.benefit == box.PIRATES and party.cus <= PIRATE_CUS and _PIRATE_PORTS & {origin, port}
    )
    return position.acting.side == box.CARTHAGE and not position.truce and not pirated


def faces(position: Position, port: str) -> list[str]:
    """List what each face of the die would do to the marching party's voyage; nothing if none is rolled."""
    march = position.mover
    if not must_roll(position, march.space, port, march.party):
        return []
    total = modifier(position, march.space, port, march.party)
    return [result(position, die + total) for die in range(1, 7)]


def voyage(play: Play, port: str) -> str:
    """Rule 7.3. A party that sinks is taken off the map."""
    state, march = play.state, play.state.mover
    if not must_roll(state, march.space, port, march.party):
        return ARRIVES
    weather.close_window(state)
    die, total = play.dice.roll(), modifier(state, march.space, port, march.party)
    outcome = result(state, die + total)
    play.tell("voyage", box.CARTHAGE, space=port, die=die, modifier=total, result=outcome)
    return outcome
