"""Rules 4.4 and 4.5: the events that are played as one's turn."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Text, passes, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Invoke
from pbem.games.hannibal.rules import attrition, cards, forces, movement, sieges
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops

Requirement = Callable[[Position, str], bool]
Targets = Callable[[Position, str], Iterable[str]]
#: Of the play, the side that has played the card, and one target.
Effect = Callable[[Play, str, str], None]


class Happening(Struct, frozen=True):
    effect: Effect
    #: None if it names none. It cannot be played with none to name.
    targets: Targets | None = None
    needs: Requirement = lambda position, side: True
    count: int = 1
    #: "Up to" that many.
    is_optional: bool = False


def convert(play: Play, side: str, space: str) -> None:
    play.tell("turned" if space in play.state.pcs else "placed", side, spaces=[space])
    play.state.pcs[space] = side


def _oust(play: Play, side: str, *spaces: str) -> None:
    for space in spaces:
        del play.state.pcs[space]
    play.tell("ousted", side, spaces=list(spaces))


def _unguarded(position: Position, side: str) -> list[str]:
    """List the enemy's plain PCs that none of his CUs guards."""
    return [
        space
        for space in position.plain_pcs(box.ENEMY[side])
        if not position.field(box.ENEMY[side], space).cus
    ]


def _rise(play: Play, side: str, province: str) -> None:
    _oust(play, side, *sorted(s for s in _unguarded(play.state, side) if box.PROVINCE_OF[s] == province))


def _revolt(province: str) -> Happening:
    return Happening(
        lambda play, side, _: _rise(play, side, province),
        needs=lambda position, side: position.controls(box.ENEMY[side], province),
    )


def _with_room(position: Position, side: str, spaces: Iterable[str]) -> list[str]:
    return [space for space in spaces if forces.capacity(position, side, space)]


def _arrival(cus: int) -> Effect:
    return lambda play, side, space: forces.recruit(play, side, space, Troops(cus))


def _recruits(is_there: Callable[[Position, str, str], bool], province: str = "") -> Happening:
    """Make the event by which two CUs join a general. The side must control `province`."""

    def targets(position: Position, side: str) -> list[str]:
        return _with_room(
            position, side, (s for s in position.generals(side).values() if is_there(position, side, s))
        )

    return Happening(
        _arrival(2), targets, lambda position, side: not province or position.controls(side, province)
    )


def _recruits_in(*provinces: str) -> Happening:
    return _recruits(lambda position, side, space: box.PROVINCE_OF[space] in provinces)


def _auxilia(province: str) -> Happening:
    return _recruits(lambda position, side, space: box.REGION_OF[space] == box.ITALIA, province)


def _ports(position: Position, side: str) -> list[str]:
    """List a side's ports that can take new CUs. On a plain PC, enemy CUs leave no room."""
    return [
        port
        for port in _with_room(position, side, box.PORTS)
        if position.pcs.get(port) == side
        and (box.SPACES[port].city or not position.field(box.ENEMY[side], port).cus)
    ]


def _elephants(play: Play, side: str, space: str) -> None:
    free = forces.ELEPHANTS - sum(troops.elephants for _, troops in play.state.stacks(side))
    forces.recruit(play, side, space, Troops(2, min(free, 2)))


def _philip(play: Play, side: str, _: str) -> None:
    state, enemy = play.state, box.ENEMY[side]
    state.effects = tuple(sorted({*state.effects} ^ {box.PHILIP}))
    if state.held(enemy):
        cards.discard(state, enemy, card := play.dice.pick(state.hands[enemy]))
        play.tell("forfeit", enemy, card=card)


def _messenger(play: Play, side: str, _: str) -> None:
    state, enemy = play.state, box.ENEMY[side]
    cards.give_up(state, enemy, card := play.dice.pick(state.hands[enemy]))
    state.hands[side] = tuple(sorted((*state.hands[side], card)))
    event = play.tell("stolen", side)
    for reader in (side, enemy):
        event.confide(reader, card=card)


def _successors(position: Position, side: str) -> list[str]:
    serving = position.generals(box.ROME)
    return [
        name
        for name in box.CONSUL_POOL
        if position.proconsul
        and name not in (*serving, *position.displaced)
        and not forces.strays(Troops(generals=(name,)), serving[position.proconsul])
    ]


def _dismiss(play: Play, side: str, successor: str) -> None:
    state, old = play.state, play.state.proconsul
    space = state.generals(box.ROME)[old]
    stacks = state.garrisons if state.is_inside(old, space) else state.forces[box.ROME]
    generals = tuple(successor if name == old else name for name in stacks[space].generals)
    stacks[space], state.proconsul = replace(stacks[space], generals=generals), successor
    play.tell("dismissed", side, old=old, general=successor)


def _sickness(cause: str, modifier: int = 0, size: int = 0) -> Effect:
    def effect(play: Play, side: str, space: str) -> None:
        attrition.roll(
            play, box.ENEMY[side], space, play.state.force(box.ENEMY[side], space), cause, modifier, size
        )

    return effect


def _armies(position: Position, side: str) -> list[str]:
    return [space for space, troops in position.stacks(side) if troops.cus and troops.generals]


def _mercenaries(play: Play, side: str, _: str) -> None:
    state = play.state
    spaces = sorted(
        s for s, t in state.forces[box.CARTHAGE].items() if t.cus and not state.holds_city(box.CARTHAGE, s)
    )
    play.then(*(Step("desertion", box.CARTHAGE, space) for space in spaces))


@RUNNER.procedure("desertion")
def desertion(play: Play, step: Step) -> None:
    troops = play.state.field(box.CARTHAGE, step.space)
    if not (troops.generals and forces.test(play, troops.commander, "loyalty")):
        attrition.roll(play, box.CARTHAGE, step.space, troops, "desertion")


def _winnable(position: Position, side: str, *provinces: str) -> list[str]:
    return [
        space
        for province in provinces
        for space in box.MEMBERS[province]
        if position.pcs.get(space) != side and not position.field(box.ENEMY[side], space).cus
    ]


def _mutines(play: Play, side: str, space: str) -> None:
    if play.state.pcs.get(space) != side:
        convert(play, side, space)
    forces.recruit(play, side, space, Troops(1))


def _defection(city: str, needs: Requirement = lambda position, side: True) -> Happening:
    return Happening(
        lambda play, side, _: sieges.capture(play, side, city),
        needs=lambda position, side: position.pcs.get(city) == box.ENEMY[side] and needs(position, side),
    )


def _italia_wavers(position: Position, side: str) -> bool:
    return len(position.provinces(box.CARTHAGE, box.ITALIA)) >= 3


def _in_force(card: int) -> Happening:
    def effect(play: Play, side: str, _: str) -> None:
        play.state.effects = tuple(sorted({*play.state.effects, card}))

    return Happening(effect)


def _siege_train(play: Play, side: str, space: str) -> None:
    state, train = play.state, Troops(train=True)
    for old in [place for place, troops in state.stacks(side) if troops.train]:
        forces.take(state, side, old, train, inside=state.garrison(side, old).train)
        forces.open_gates(play, old)
    forces.put(state, side, space, train, inside=bool(state.garrison(side, space)))
    play.tell("recruits", side, space=space, troops=train)


def _relief(points: int, is_there: Callable[[str], bool]) -> Happening:
    return Happening(
        lambda play, side, space: sieges.relieve(play, space, points),
        lambda position, side: filter(is_there, position.sieges),
    )


def _archimedes(play: Play, side: str, _: str) -> None:
    sieges.relieve(play, "Syracusae", 1)
    play.then(attrition.losses(box.ROME, "Syracusae", play.state.field(box.ROME, "Syracusae"), 1, "siege"))


def _within_reach(position: Position, side: str) -> list[str]:
    near = {space for camp in _armies(position, side) for space in (camp, *box.ROADS[camp])}
    return [space for space in _unguarded(position, side) if space in near]


_HOSTILE_TRIBES = Happening(
    _sickness("tribes", size=attrition.AMBUSH_COLUMN),
    lambda p, side: [
        s for s, t in p.stacks(box.ENEMY[side]) if t.cus and box.PROVINCE_OF[s] in attrition.WILDS
    ],
)
_DIPLOMACY = Happening(convert, _unguarded)

HAPPENINGS: dict[int, Happening] = {
    1: _revolt("Corsica and Sardinia"),
    2: _revolt("Sicilia"),
    3: Happening(_rise, lambda p, side: [name for name in box.NUMIDIAS if box.MEMBERS[name][0] in p.board]),
    4: _revolt("Celtiberia"),
    7: _HOSTILE_TRIBES,
    8: _HOSTILE_TRIBES,
    9: Happening(_philip, needs=lambda p, side: (box.PHILIP in p.effects) == (side == box.ROME)),
    10: Happening(
        _arrival(2),
        lambda p, side: [port for port in _ports(p, side) if box.REGION_OF[port] in ("Africa", box.ITALIA)],
        lambda p, side: box.PHILIP in p.effects,
    ),
    11: Happening(
        _arrival(1),
        lambda p, side: [port for port in _ports(p, side) if not p.field(box.ENEMY[side], port).cus],
        lambda p, side: p.controls(side, "Baleares"),
    ),
    12: Happening(_elephants, lambda p, side: _with_room(p, side, ["Carthago"])),
    13: _recruits_in("Lucania"),
    14: _recruits_in("Liguria", "Gallia Cisalpina", "Etruria"),
    15: _recruits(
        lambda p, side, space: box.REGION_OF[space] == box.IBERIA and p.controls(side, box.PROVINCE_OF[space])
    ),
    16: _recruits_in("Gallia Cisalpina", "Gallia Transalpina"),
    17: _relief(1, lambda space: box.SPACES[space].city > 0),
    19: Happening(_dismiss, _successors),
    21: Happening(_mercenaries),
    22: Happening(
        _mutines,
        lambda p, side: [
            s for s in box.MEMBERS["Sicilia"] if s != "Messana" and not p.field(box.ROME, s).cus
        ],
    ),
    23: Happening(convert, lambda p, side: _winnable(p, side, box.NUMIDIAS[1]), count=3, is_optional=True),
    24: Happening(convert, lambda p, side: _winnable(p, side, *box.NUMIDIAS), count=3, is_optional=True),
    25: _defection("Capua", _italia_wavers),
    26: _defection("Syracusae"),
    27: Happening(
        convert,
        lambda p, side: [space for space in _unguarded(p, side) if box.REGION_OF[space] == box.ITALIA],
        lambda p, side: box.REGION_OF.get(p.generals(side).get(box.HANNIBAL, "")) == box.ITALIA,
        count=2,
    ),
    29: _in_force(29),
    30: Happening(_siege_train, lambda p, side: p.generals(side).values()),
    35: _DIPLOMACY,
    36: _DIPLOMACY,
    43: Happening(
        _arrival(4),
        lambda p, side: ["Roma"],
        lambda p, side: _italia_wavers(p, side) and not p.field(box.CARTHAGE, "Roma").cus,
    ),
    44: _auxilia("Apulia"),
    45: _auxilia("Etruria"),
    46: _auxilia("Samnium"),
    47: _auxilia("Lucania"),
    48: _auxilia("Campania"),
    49: _relief(sieges.POINTS_TO_TAKE, lambda space: box.SPACES[space].city > 0 and space in box.PORTS),
    51: Happening(_sickness("epidemic"), lambda p, side: _armies(p, box.ENEMY[side])),
    52: Happening(
        _sickness("pestilence", 1),
        lambda p, side: [s for s in _armies(p, box.ENEMY[side]) if p.is_besieged(side, s)],
    ),
    53: _relief(sieges.POINTS_TO_TAKE, lambda space: not box.SPACES[space].city),
    55: Happening(_messenger, needs=lambda p, side: p.held(box.ENEMY[side]) > 0),
    56: Happening(
        _oust, lambda p, side: p.plain_pcs(box.ROME), lambda p, side: p.controls(side, "Sicilia"), 3
    ),
    57: _in_force(57),
    58: _in_force(58),
    64: _in_force(64),
    # The tutorials' optional cards. These effects are stand-ins.
    67: _revolt("Baetica"),
    68: _in_force(68),
    70: Happening(_archimedes, needs=lambda p, side: p.is_besieged(box.CARTHAGE, "Syracusae")),
    71: _defection("Gades", lambda p, side: not p.controls(box.CARTHAGE, "Baetica")),
    86: Happening(_oust, _within_reach),
}


def targets(position: Position, side: str, card: int, chosen: tuple[str, ...] = ()) -> list[str]:
    """Several are all in one province where the card says "up to"."""
    happening = HAPPENINGS[card]
    names = sorted(set(happening.targets(position, side))) if happening.targets else []
    if happening.is_optional and chosen:
        return [name for name in names if box.PROVINCE_OF[name] == box.PROVINCE_OF[chosen[0]]]
    return names


def _instead(card: int) -> Text:
    return text("say 'play {card}' to use it for operations", card=card)


def check_kind(position: Position, side: str, action: Invoke) -> None:
    """Refuse an event that this side can never play as its turn."""
    number, card = action.card, position.card(action.card)
    if not card.is_for(side):
        raise refusal(
            text("the event of card {card} is not your side's", card=number), "4.4", _instead(number)
        )
    if action.taking or (card.kind == "counter" and number not in HAPPENINGS):
        why = text("card {card} is played when its moment comes, and not as your turn", card=number)
        raise refusal(why, "4.6", _instead(number))


def check(position: Position, side: str, action: Invoke) -> None:
    number, card = action.card, position.card(action.card)
    check_kind(position, side, action)
    if card.kind == "activation":
        generals = position.generals(side).items()
        is_met = any(
            passes(movement.check_rating, position, *general, number, number) for general in generals
        )
    else:
        happening = HAPPENINGS[number]
        is_met = happening.needs(position, side) and bool(
            not happening.targets or targets(position, side, number)
        )
    if not is_met:
        raise refusal(text("the condition of card {card} is not met", card=number), "4.5", _instead(number))


def begin(play: Play, side: str, number: int) -> None:
    state, card = play.state, play.state.card(number)
    cards.discard(state, side, number, for_good=card.once or (number, side) == (box.PHILIP, box.ROME))
    if card.kind == "activation":
        play.then(Step("activate", side, n=box.CAMPAIGNS.get(number, 1)))
        return
    if state.truce and not card.peaceful:
        state.effects = tuple(other for other in state.effects if other != box.TRUCE)
        play.tell("truce_ends", "")
    if (happening := HAPPENINGS[number]).targets:
        play.then(Step("target", side, n=happening.count))
    else:
        happening.effect(play, side, "")
