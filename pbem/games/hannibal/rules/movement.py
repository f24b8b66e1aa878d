"""Rules 5 and 6: activating a general, and each leg of his march."""

from collections.abc import Iterable, Iterator

from pbem.engine.errors import passes
from pbem.engine.text import text
from pbem.games.hannibal.actions import (
    DONE,
    USUAL,
    Activate,
    Besiege,
    Command,
    Detail,
    Done,
    Drop,
    Go,
    Oust,
    PickUp,
    Sail,
    Sortie,
)
from pbem.games.hannibal.components import (
    ALPS,
    CARTHAGE,
    CHARM,
    COSTS,
    ENEMY,
    FORCED_MARCHES,
    GENERALS,
    HANNIBAL,
    IBERIA,
    ITALIA,
    LINKS,
    PORTS,
    PROVINCE_OF,
    REGION_OF,
    ROME,
    SEA,
    STRAIT,
)
from pbem.games.hannibal.rules import campaigns, forces, naval, sieges, weather
from pbem.games.hannibal.rules.choice import Choice, refusal
from pbem.games.hannibal.state import NOBODY, March, Play, Position, Step, Troops

MOVEMENT_POINTS, FORCED_MARCH_POINTS = 4, 6
_MESSANA = ("Messana", "Rhegium")
Move = Go | Sail | PickUp | Drop | Sortie | Oust | Besiege | Command | Done
_PARTS = (Detail(1), Detail(elephants=1), Detail(train=True))


def strategy(position: Position, general: str, space: str) -> int:
    return 2 if general == "Scipio" and REGION_OF[space] == IBERIA else position.general(general).strategy


def points(position: Position, general: str) -> int:
    operation = position.acting
    is_swift = operation.benefit in FORCED_MARCHES or (general == "Nero" and operation.is_campaign)
    return FORCED_MARCH_POINTS if is_swift else MOVEMENT_POINTS


def check_rating(position: Position, general: str, space: str, card: int, event: int) -> None:
    """Rule 4.4. Every event that activates takes just the ratings that its value would."""
    if event == CHARM and general != HANNIBAL:
        raise refusal(text("this card activates only Hannibal"), "4.4")
    if (rating := strategy(position, general, space)) > position.card(card).ops:
        why = text("{general} needs a card worth {n}", general=general, n=rating)
        raise refusal(why, "4.4", text("play a higher card, or activate another general"))


def party_for(position: Position, action: Activate) -> Troops:
    operation, general = position.acting, action.general
    space = forces.locate(position, operation.side, general)
    check_rating(position, general, space, operation.card, operation.event)
    stack = position.stack_of(general, space)
    ready = campaigns.unspent(position, space, stack)
    if general in operation.activated or general not in ready.generals:
        raise refusal(text("{general} has done all that he can on this card", general=general), "6.9")
    usual = Troops(min(ready.cus, forces.ON_THE_MARCH), ready.elephants, ready.generals, ready.train)
    if forces.is_outranked(position, general, stack):
        usual = NOBODY
    party = forces.detach(stack, action.detail, usual, general)
    forces.check_rank(position, general, party)
    return party


def activations(position: Position, side: str) -> list[Activate]:
    return [Activate(name, detail) for name in sorted(position.generals(side)) for detail in forces.DIVISIONS]


def commands(position: Position, side: str) -> list[Command]:
    return [Command(name) for _, stack in position.stacks(side) for name in forces.rivals(position, stack)]


def command(play: Play, general: str) -> None:
    forces.give_command(play.state, general)
    play.tell("command", GENERALS[general].side, general=general)


def activate(play: Play, action: Activate) -> None:
    state, general = play.state, action.general
    operation, party = state.acting, party_for(state, action)
    space = state.generals(operation.side)[general]
    # Nero may have carried him further than he could go himself.
    allowance = max(points(state, general) - operation.miles.get(general, 0), 0)
    if play.pauses_as_revision_1 and not operation.is_event:
        allowance = MOVEMENT_POINTS
    state.march = March(general, space, party, allowance)
    operation.activated += (general,)
    forces.give_command(state, general)
    play.tell("activate", operation.side, space=space, troops=party)
    play.then(Step("march", operation.side), Step("end_march"))


class Activating(Choice[Activate | Done]):
    """For an event that activates, and for each further general of a Campaign."""

    takes, rule = Activate | Done, "6.9"

    def options(self, position: Position, step: Step) -> Iterable[Activate | Done]:
        return DONE, *activations(position, step.side)

    def check(self, position: Position, step: Step, action: Activate | Done) -> None:
        if isinstance(action, Activate):
            party_for(position, action)

    def carry_out(self, play: Play, step: Step, action: Activate | Done) -> None:
        if isinstance(action, Activate):
            if step.n > 1:
                play.then(Step("activate", step.side, n=step.n - 1))
            activate(play, action)


def end_march(play: Play, step: Step) -> None:
    march = play.state.mover
    if march.weary:
        campaigns.spend(play.state, march.space, march.party)
    play.state.march, play.state.itinerary = None, ()
    for space in sorted(play.state.garrisons):
        forces.open_gates(play, space)


def finish(play: Play) -> None:
    """Rule 6.7: the activation ends, whatever MP are left."""
    steps = play.state.steps
    while steps[-1].kind != "end_march":
        steps.pop()


def stop(position: Position) -> None:
    position.mover.stopped = True
    if any(isinstance(leg, Go | Sail) for leg in position.itinerary):
        position.itinerary = ()


def is_inside(position: Position) -> bool:
    return position.is_inside(position.mover.party.commander, position.mover.space)


def bystanders(position: Position) -> Troops:
    """The friends that stand with the party."""
    march = position.mover
    return position.stack_of(march.general, march.space) - march.party


def check_on_board(position: Position, space: str) -> None:
    if space not in position.board:
        raise refusal(text("{space} is not on this tutorial's board", space=space), "6.2")


def can_move(march: March) -> bool:
    return not march.stopped and march.spent < march.allowance


def _check_points(position: Position, cost: int) -> None:
    march = position.mover
    if march.stopped:
        raise refusal(text("{general} may move no further", general=march.general), "6.4", text("say 'done'"))
    if (left := march.allowance - march.spent) < cost:
        why = text(
            "this takes {n} MP, and {general} has {left} left", n=cost, general=march.general, left=left
        )
        raise refusal(why, "6.1", text("a road takes 1 MP, a pass or a strait 2, and a voyage 3"))


def _check_journey(position: Position, space: str, cost: int, to_the_walls: bool = False) -> None:
    march, side = position.mover, position.acting.side
    enemy, party = ENEMY[side], march.party
    check_on_board(position, space)
    _check_points(position, cost)
    if side == CARTHAGE and PROVINCE_OF[space] == position.scenario.barred:
        raise refusal(text("this tutorial forbids it"), "6.2")
    if position.truce and (position.pcs.get(space) == enemy or position.field(enemy, space).cus):
        raise refusal(text("during the Truce nobody may enter {space}", space=space), "14.1")
    if not party.cus and not to_the_walls and (foes := position.field(enemy, space)):
        if foes.cus:
            raise refusal(text("enemy CUs stand there, and this general has none"), "6.6")
        if foes.generals and march.spent + cost == march.allowance:
            raise refusal(text("a lone general may not stop with an enemy general"), "6.6")
    forces.check_confinement(party, space)
    forces.check_consuls(position, party, bystanders(position), is_passing=bool(march.origin))
    campaigns.check_stamina(position, cost, points(position, march.general))


def is_open(position: Position, side: str, origin: str, space: str) -> bool:
    """Rule 6.2."""
    is_messana = LINKS[origin][space] == STRAIT and space in _MESSANA
    return not is_messana or all(position.pcs.get(city) == side for city in _MESSANA)


def check_step(position: Position, space: str) -> None:
    march, side = position.mover, position.acting.side
    if not (way := LINKS[march.space].get(space)):
        why = text("no road leads from {origin} to {space}", origin=march.space, space=space)
        raise refusal(why, "6.2", text("its neighbours are: {spaces}", spaces=sorted(LINKS[march.space])))
    if not is_open(position, side, march.space, space):
        raise refusal(text("the strait is open only to a side that holds Messana and Rhegium"), "6.2")
    if forces.is_shut_in(position, side, march.space):
        raise refusal(
            text("a garrison cannot march away past enemy CUs"), "12.7", text("say 'sortie' to fight")
        )
    if way == ALPS and march.party.train:
        raise refusal(text("the siege train cannot cross the Alps"), "12.6", text("say 'drop train' first"))
    _check_journey(position, space, COSTS[way])


def _transfer(position: Position, action: PickUp | Drop) -> Troops:
    """Rule 5.3: who joins or leaves the party."""
    march = position.mover
    if not can_move(march):
        why = text("{general} may move no further", general=march.general)
        raise refusal(why, "5.3", text("all who end in one space form one force, so leave this out"))
    if isinstance(action, Drop):
        troops = forces.detach(march.party - Troops(generals=(march.general,)), action.detail, NOBODY)
    else:
        pool, usual = bystanders(position), Troops(elephants=forces.ELEPHANTS)
        if action.detail == USUAL:
            usual += Troops(min(pool.cus, forces.ON_THE_MARCH - march.party.cus))
        troops = forces.detach(pool, action.detail, usual)
        forces.check_rank(position, march.general, march.party + troops)
    if not troops:
        raise refusal(text("there is nobody to take"), "5.3")
    return troops


def _sortie(position: Position, action: Sortie) -> Troops:
    """Rule 12.7."""
    march, side = position.mover, position.acting.side
    if not (is_inside(position) and position.field(ENEMY[side], march.space)) or march.stopped:
        raise refusal(text("a sortie is made from inside a city, against the enemy outside"), "12.7")
    if position.truce:
        raise refusal(text("there is no fighting during the Truce"), "14.1")
    troops = forces.detach(march.party, action.detail, march.party, march.general)
    if not troops.cus:
        raise refusal(text("it takes at least 1 CU"), "12.7")
    campaigns.check_stamina(position, 0, points(position, march.general))
    return troops


def is_charming(position: Position) -> bool:
    """Whether the march is Hannibal's on card 28, so that he may remove PCs and go on."""
    return position.acting.benefit == CHARM and position.mover.general == HANNIBAL


def check_ousting(position: Position) -> None:
    march = position.mover
    charms_here = is_charming(position) and REGION_OF[march.space] == ITALIA
    if not charms_here and position.stack_of(march.general, march.space).commander != "Hanno":
        raise refusal(text("only Hanno removes a PC as he moves, or Hannibal in Italia with card 28"), "6.1")
    if position.pcs.get(march.space) != ROME or not position.is_plain(march.space):
        raise refusal(text("there is no plain Roman PC in {space}", space=march.space), "6.1")


def _check_halt(position: Position) -> None:
    march = position.mover
    is_lone = not position.force(position.acting.side, march.space).cus and not is_inside(position)
    meets = is_lone and march.origin and position.field(ENEMY[position.acting.side], march.space).generals
    if meets and any(passes(check_step, position, space) for space in LINKS[march.space]):
        raise refusal(text("a lone general may not stop with an enemy general"), "6.6", text("move on"))


def shift(play: Play, space: str, cost: int, inside: bool = False) -> None:
    """Moves the party."""
    state = play.state
    march, side = state.mover, state.acting.side
    campaigns.carry(state, march.space, space, march.party, cost)
    forces.take(state, side, march.space, march.party, is_inside(state))
    forces.put(state, side, space, march.party, inside)
    forces.stamp(state, march.party)
    march.origin, march.space, march.heading = march.space, space, ""
    forces.open_gates(play, march.origin)


class Marching(Choice[Move]):
    takes, rule = Move, "6.1"

    def options(self, position: Position, step: Step) -> Iterator[Move]:
        march = position.mover
        yield from (DONE, Besiege(), Besiege(one_die=True), Oust(), Sortie())
        if not can_move(march):
            return
        yield from map(Go, LINKS[march.space])
        others = bystanders(position)
        yield from (PickUp(detail) for detail in (USUAL, *_PARTS) if others)
        yield from (PickUp(Detail(generals=(name,))) for name in others.generals)
        yield from map(Drop, _PARTS)
        yield from (Drop(Detail(generals=(name,))) for name in march.party.generals[1:])
        yield from commands(position, step.side)
        if march.allowance - march.spent >= COSTS[SEA] and passes(naval.check_departure, position):
            yield from map(Sail, PORTS)
            yield from (Sail(port, True) for port in PORTS if position.field(ENEMY[step.side], port))

    def check(self, position: Position, step: Step, action: Move) -> None:
        match action:
            case Go():
                check_step(position, action.space)
            case Sail():
                naval.check_voyage(position, action)
                _check_journey(position, action.space, COSTS[SEA], action.inside)
            case PickUp() | Drop():
                _transfer(position, action)
            case Sortie():
                _sortie(position, action)
            case Oust():
                check_ousting(position)
            case Besiege():
                sieges.check(position, action)
            case Command():
                _check_points(position, 1)
                forces.check_command(position, step.side, action.general)
                if position.generals(step.side)[action.general] == position.mover.space:
                    raise refusal(text("the marching general commands wherever he stands"), "5.3")
            case _:
                _check_halt(position)

    def carry_out(self, play: Play, step: Step, action: Move) -> None:
        state, march = play.state, play.state.mover
        play.then(step)
        match action:
            case Go() | Sail():
                _announce(play, action)
            case PickUp() | Drop():
                troops = _transfer(state, action)
                march.party = march.party + troops if isinstance(action, PickUp) else march.party - troops
                kind = "pick_up" if isinstance(action, PickUp) else "drop"
                play.tell(kind, step.side, space=march.space, troops=troops)
            case Sortie():
                march.party, march.origin, march.way = _sortie(state, action), "", ""
                march.intercepted = march.cornered = False
                forces.take(state, step.side, march.space, march.party, inside=True)
                forces.put(state, step.side, march.space, march.party)
                play.tell("sortie", step.side, space=march.space, troops=march.party)
                play.then(Step("contact", step.side, troops=march.party))
            case Oust():
                del state.pcs[march.space]
                play.tell("ousted", step.side, spaces=[march.space])
                march.spent += not march.origin
                if not is_charming(state):
                    finish(play)
            case Besiege():
                finish(play)
                play.then(Step("siege", step.side, n=int(action.one_die)))
            case Command():
                command(play, action.general)
            case _:
                finish(play)


def _announce(play: Play, action: Go | Sail) -> None:
    """Rule 14.2: names the next step, which the enemy may answer before its die is rolled."""
    march, side = play.state.mover, play.state.acting.side
    way = SEA if isinstance(action, Sail) else LINKS[march.space][action.space]
    march.heading, march.quarry = action.space, ""
    causes: tuple[str, ...] = ("storm",) if way == SEA else ()
    if not play.pauses_as_revision_1:
        weather.note_step(play.state, COSTS[way])
    elif march.spent <= weather.WEATHER_POINTS < march.spent + COSTS[way]:
        causes = (weather.WEATHER, *causes)
    lands_inside = isinstance(action, Sail) and action.inside
    play.then(
        Step("counter", ENEMY[side], action.space, names=causes, note=way),
        Step("travel", side, action.space, int(lands_inside), way),
    )
