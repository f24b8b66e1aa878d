"""Rules 5 and 6: activating a general, and each leg of his march."""

from pbem.api import text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Activate, Command, Go, Sail
from pbem.games.hannibal.rules import campaigns, forces
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import NOBODY, March, Play, Position, Step, Troops

MOVEMENT_POINTS, FORCED_MARCH_POINTS = 4, 6
_MESSANA = ("Messana", "Rhegium")


def strategy(position: Position, general: str, space: str) -> int:
    return (
        2
        if general == "Scipio" and box.REGION_OF[space] == box.IBERIA
        else position.general(general).strategy
    )


def points(position: Position, general: str) -> int:
    operation = position.acting
    is_swift = operation.benefit in box.FORCED_MARCHES or (general == "Nero" and operation.is_campaign)
    return FORCED_MARCH_POINTS if is_swift else MOVEMENT_POINTS


def check_rating(position: Position, general: str, space: str, card: int, event: int) -> None:
    """Rule 4.4. Every event that activates takes just the ratings that its value would."""
    if event == box.CHARM and general != box.HANNIBAL:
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
    play.tell("command", box.GENERALS[general].side, general=general)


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


@RUNNER.procedure("end_march")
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
    """Return the friends that stand with the party."""
    march = position.mover
    return position.stack_of(march.general, march.space) - march.party


def check_on_board(position: Position, space: str) -> None:
    if space not in position.board:
        raise refusal(text("{space} is not on this tutorial's board", space=space), "6.2")


def can_move(march: March) -> bool:
    return not march.stopped and march.spent < march.allowance


def check_points(position: Position, cost: int) -> None:
    march = position.mover
    if march.stopped:
        raise refusal(text("{general} may move no further", general=march.general), "6.4", text("say 'done'"))
    if (left := march.allowance - march.spent) < cost:
        why = text(
            "this takes {n} MP, and {general} has {left} left", n=cost, general=march.general, left=left
        )
        raise refusal(why, "6.1", text("a road takes 1 MP, a pass or a strait 2, and a voyage 3"))


def check_journey(position: Position, space: str, cost: int, to_the_walls: bool = False) -> None:
    march, side = position.mover, position.acting.side
    enemy, party = box.ENEMY[side], march.party
    check_on_board(position, space)
    check_points(position, cost)
    if side == box.CARTHAGE and box.PROVINCE_OF[space] == position.scenario.barred:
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
    is_messana = box.LINKS[origin][space] == box.STRAIT and space in _MESSANA
    return not is_messana or all(position.pcs.get(city) == side for city in _MESSANA)


def check_step(position: Position, space: str) -> None:
    march, side = position.mover, position.acting.side
    if not (way := box.LINKS[march.space].get(space)):
        why = text("no road leads from {origin} to {space}", origin=march.space, space=space)
        raise refusal(why, "6.2", text("its neighbours are: {spaces}", spaces=sorted(box.LINKS[march.space])))
    if not is_open(position, side, march.space, space):
        raise refusal(text("the strait is open only to a side that holds Messana and Rhegium"), "6.2")
    if forces.is_shut_in(position, side, march.space):
        raise refusal(
            text("a garrison cannot march away past enemy CUs"), "12.7", text("say 'sortie' to fight")
        )
    if way == box.ALPS and march.party.train:
        raise refusal(text("the siege train cannot cross the Alps"), "12.6", text("say 'drop train' first"))
    check_journey(position, space, box.COSTS[way])


def is_charming(position: Position) -> bool:
    """Say whether the march is Hannibal's on card 28, so that he may remove PCs and go on."""
    return position.acting.benefit == box.CHARM and position.mover.general == box.HANNIBAL


def check_ousting(position: Position) -> None:
    march = position.mover
    charms_here = is_charming(position) and box.REGION_OF[march.space] == box.ITALIA
    if not charms_here and position.stack_of(march.general, march.space).commander != "Hanno":
        raise refusal(text("only Hanno removes a PC as he moves, or Hannibal in Italia with card 28"), "6.1")
    if position.pcs.get(march.space) != box.ROME or not position.is_plain(march.space):
        raise refusal(text("there is no plain Roman PC in {space}", space=march.space), "6.1")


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
