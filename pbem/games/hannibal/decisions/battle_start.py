"""Rules 10.2, 10.4 and 12.7: the choices before the battle cards are dealt."""

from collections.abc import Iterable

from pbem.api import YesNo, text
from pbem.games.hannibal.actions import DONE, Do, Done, Sortie
from pbem.games.hannibal.components import CARTHAGE, ROME
from pbem.games.hannibal.decisions.base import DECLINE, DividingTroops, YesOrNo
from pbem.games.hannibal.decisions.marches import SORTIE
from pbem.games.hannibal.orders.grammar import deed, form
from pbem.games.hannibal.rules import battles, campaigns, forces, movement
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops


@RUNNER.decision("join", rule="12.7")
class Joining(DividingTroops[Sortie | Done]):
    """Rule 12.7: a garrison may join the attack of a relieving army."""

    prompt = text("Say whether the garrison joins the attack.")
    forms = (SORTIE, form("(no sortie)", DONE), DECLINE)
    standing = (YesNo("sortie", text("have a garrison join its relief")),)
    yes_and_no = Sortie(), DONE
    shows_odds = True
    counts_garrison = True

    def arises(self, position: Position, step: Step) -> bool:
        return not position.fight.sortie and bool(self._ready(position, step).cus)

    def _ready(self, position: Position, step: Step) -> Troops:
        return campaigns.unspent(position, step.space, position.garrison(step.side, step.space))

    def troops(self, position: Position, step: Step, action: Sortie) -> Troops:
        ready = self._ready(position, step)
        return forces.detach(ready, action.detail, ready)

    def options(self, position: Position, step: Step) -> Iterable[Sortie | Done]:
        return Sortie(), DONE

    def check(self, position: Position, step: Step, action: Sortie | Done) -> None:
        if isinstance(action, Sortie) and not self.troops(position, step, action).cus:
            raise refusal(text("it takes at least 1 CU"), self.rule)

    def apply(self, play: Play, step: Step, action: Sortie | Done) -> None:
        if isinstance(action, Sortie):
            state = play.state
            state.fight.sortie = troops = self.troops(state, step, action)
            forces.take(state, step.side, step.space, troops, inside=True)
            forces.put(state, step.side, step.space, state.forces[step.side].pop(step.space) + troops)
            play.tell("sortie", step.side, space=step.space, troops=troops)


@RUNNER.decision("swap", rule="10.2")
class ChangingCommand(YesOrNo):
    prompt = text("Say whether you roll for a change of consuls.")
    forms = (
        deed("change command", text("Roll for the other consul to take command.")),
        form("(no change)", DONE),
        DECLINE,
    )
    standing = (YesNo("change command", text("roll for a change of consuls")),)

    def arises(self, position: Position, step: Step) -> bool:
        return sum(name in position.consuls for name in position.field(ROME, step.space).generals) > 1

    def options(self, position: Position, step: Step) -> Iterable[Do | Done]:
        yield Do("change command")
        if position.fight.aggressor == ROME:
            yield DONE

    def apply(self, play: Play, step: Step, action: Do | Done) -> None:
        if action != DONE:
            die = play.dice.roll()
            play.tell("swap", CARTHAGE, die=die)
            if die >= battles.NEW_COMMAND:
                movement.command(play, play.state.field(ROME, step.space).generals[1])


@RUNNER.decision("elephants", rule="10.4")
class Charging(YesOrNo):
    prompt = text("Say whether the elephants charge.")
    forms = (deed("charge", text("Charge with the elephants.")), form("(no charge)", DONE), DECLINE)
    standing = (YesNo("charge", text("charge with elephants")),)
    shows_odds = True

    def arises(self, position: Position, step: Step) -> bool:
        return position.field(CARTHAGE, step.space).elephants > 0

    def apply(self, play: Play, step: Step, action: Do | Done) -> None:
        if action != DONE:
            play.tell("charging", CARTHAGE)
            play.then(Step("counter", ROME, step.space, names=("charge",)), Step("charge", space=step.space))


@RUNNER.procedure("charge")
def charge(play: Play, step: Step) -> None:
    state, die = play.state, play.dice.roll()
    rating = battles.charge_must_beat(state, state.field(ROME, step.space))
    if die == 1:
        state.fight.shaken[CARTHAGE] = 1
    elif die > rating:
        state.fight.shaken[ROME] = state.field(CARTHAGE, step.space).elephants
    play.tell("charge", CARTHAGE, die=die, above=rating, n=state.fight.shaken.get(ROME, 0))
