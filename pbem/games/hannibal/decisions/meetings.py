"""Rules 6.8, 8.3 to 8.6, 9.2 and 9.4: the lesser choices when an army comes upon the enemy."""

from collections.abc import Iterable

from pbem.api import Cited, Plans, Unanswered, YesNo, text
from pbem.games.hannibal.actions import (
    DONE,
    Besiege,
    Command,
    Do,
    Done,
    Go,
    Invoke,
    Oust,
    Retreat,
    Sail,
    Shelter,
)
from pbem.games.hannibal.components import ENEMY, SEA, SPACES
from pbem.games.hannibal.decisions import base, counters
from pbem.games.hannibal.decisions.marches import COMMAND, PURSUING
from pbem.games.hannibal.decisions.reactions import refuges
from pbem.games.hannibal.decisions.retreats import FALLING_BACK, RETREAT, SHELTER, safest_first
from pbem.games.hannibal.orders import safeguards
from pbem.games.hannibal.orders.grammar import deed, form
from pbem.games.hannibal.orders.situations import Situation
from pbem.games.hannibal.rules import battles, encounters, forces, movement, naval
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import NOBODY, Play, Position, Step, Troops
from pbem.games.hannibal.view import View


@RUNNER.decision("gates", rule="6.8")
class ManningWalls(counters.FacingMarch[Shelter | Done | Invoke]):
    """Rule 6.8. `Done` has everybody stand outside."""

    prompt = text("An enemy army has come to {space}. Say who goes inside the walls.")
    forms = (SHELTER, form("(stay outside)", DONE), base.DECLINE, counters.COUNTER)
    standing = (YesNo("shelter", text("go inside the walls when an enemy army comes")),)
    yes_and_no = Shelter(), DONE
    shows_odds = True
    counts_garrison = True

    def troops(self, position: Position, step: Step, action: Shelter) -> Troops:
        return encounters.behind_walls(position.force(step.side, step.space), action, SPACES[step.space].city)

    def arises(self, position: Position, step: Step) -> bool:
        side, space = step.side, step.space
        is_free = position.holds_city(side, space) and not position.is_besieged(side, space)
        return is_free and position.mover.party.cus > 0 and bool(position.force(side, space))

    def options(self, position: Position, step: Step) -> Iterable[Shelter | Done | Invoke]:
        return *map(Shelter, forces.DIVISIONS), DONE, *self.counter_options(position)

    def check(self, position: Position, step: Step, action: Shelter | Done | Invoke) -> None:
        if isinstance(action, Invoke):
            self.check_counter(position, action)
        elif isinstance(action, Shelter):
            self.troops(position, step, action)

    def apply(self, play: Play, step: Step, action: Shelter | Done | Invoke) -> None:
        if isinstance(action, Invoke):
            self.play_counter(play, step, action)
            return
        state, side, space = play.state, step.side, step.space
        forces.put(state, side, space, state.garrisons.pop(space, NOBODY))
        if isinstance(action, Shelter):
            encounters.shelter(play, side, space, self.troops(state, step, action))


@RUNNER.decision("refuge", rule="9.2")
class Slipping(base.BaseDecision[Retreat]):
    prompt = text("Say where your troops slip away to.")
    forms = (RETREAT,)
    standing = (FALLING_BACK,)

    def options(self, position: Position, step: Step) -> Iterable[Retreat]:
        return [Retreat((space,)) for space in refuges(position, step.side, step.troops)]

    def apply(self, play: Play, step: Step, action: Retreat) -> None:
        (space,) = action.route
        play.state.mover.quarry = space
        if space == step.space:
            encounters.shelter(play, step.side, space, step.troops)
        else:
            encounters.slip_away(play, step.side, step.space, space, step.troops, "avoid")

    def follow(self, view: View, plans: Plans) -> Cited:
        return plans.preferred(FALLING_BACK, safest_first(view, self.shown(view)))


@RUNNER.decision("commander", rule="8.3")
class ChoosingCommander(base.BaseDecision[Command]):
    """Rule 8.3: where interceptors have joined others of their rank."""

    prompt = text("Say who commands.")
    forms = (COMMAND,)
    standing = (base.general_preference("command", text("choose among equal generals")),)

    def arises(self, position: Position, step: Step) -> bool:
        stack, march = position.field(step.side, step.space), position.mover
        came_as_one = any(set(attempt.troops.generals) == set(stack.generals) for attempt in march.attempts)
        return march.intercepted and not came_as_one and bool(forces.rivals(position, stack))

    def options(self, position: Position, step: Step) -> Iterable[Command]:
        stack = position.field(step.side, step.space)
        return [Command(name) for name in (stack.commander, *forces.rivals(position, stack))]

    def apply(self, play: Play, step: Step, action: Command) -> None:
        movement.command(play, action.general)

    def follow(self, view: View, plans: Plans) -> Cited:
        return plans.preferred(self.standing[0], base.best_first(view, self.shown(view)))


@RUNNER.decision("intercepted", rule="8.4")
class Intercepted(base.DividingTroops[Do | Shelter]):
    prompt = text("You are intercepted at {space}. Fight, or back up.")
    forms = (
        deed("fight|stand", text("Stand and fight.")),
        deed("back up", text("Back up one space, and end the move.")),
        SHELTER,
    )
    standing = (YesNo("fight", text("stand and fight if intercepted"), opposites=("back up",)),)
    yes_and_no = Do("fight"), Do("back up")
    shows_odds = True

    def troops(self, position: Position, step: Step, action: Shelter) -> Troops:
        return encounters.behind_walls(position.mover.party, action, forces.room(position, step.space))

    def arises(self, position: Position, step: Step) -> bool:
        return position.mover.intercepted

    def options(self, position: Position, step: Step) -> Iterable[Do | Shelter]:
        return Do("fight"), Do("back up"), *map(Shelter, forces.DIVISIONS)

    def check(self, position: View, step: Step, action: Do | Shelter) -> None:
        march = position.mover
        if isinstance(action, Shelter):
            if march.way != SEA:
                raise refusal(text("only an army that came by sea may take shelter"), "8.6")
            troops = self.troops(position, step, action)
            naval.check_landing_inside(position, step.space, troops)
            forces.check_consuls(position, march.party - troops, troops)
            return
        super().check(position, step, action)
        if action.deed == "fight" and not march.party.cus:
            raise refusal(text("a lone general must back up"), "8.4", text("say 'back up'"))

    def apply(self, play: Play, step: Step, action: Do | Shelter) -> None:
        state, march = play.state, play.state.mover
        if action == Do("fight"):
            play.tell("stand", step.side)
            return
        # The step beneath is the contact that is now declined.
        state.steps.pop()
        if isinstance(action, Shelter):
            troops = self.troops(state, step, action)
            encounters.shelter(play, step.side, step.space, troops)
            march.party -= troops
            movement.finish(play)
        if march.party:
            play.then(Step("back_up", step.side))


@RUNNER.procedure("go_on")
def go_on(play: Play, step: Step) -> None:
    """Rule 9.4. An itinerary that leads further has already answered."""
    state = play.state
    if any(isinstance(leg, Go | Sail) for leg in state.itinerary):
        _pursue(play)
    elif movement.can_move(state.mover):
        play.then(Step("pursuit", step.side))


def _pursue(play: Play) -> bool:
    march = play.state.mover
    if not (succeeds := forces.test(play, march.general, "pursue")):
        march.weary = True
        movement.stop(play.state)
    return succeeds


@RUNNER.decision("pursuit", rule="9.4")
class Pursuing(base.YesOrNo):
    prompt = text("The enemy has slipped away. Test your general to pursue or go on, or stop.")
    forms = (
        deed("pursue", text("Test your general, to pursue or go on.")),
        form("(no pursuit)", DONE),
        base.DECLINE,
    )
    standing = (PURSUING,)
    shows_odds = True

    def apply(self, play: Play, step: Step, action: Do | Done) -> None:
        if action == DONE:
            movement.stop(play.state)
        elif _pursue(play):
            play.state.itinerary = ()

    def follow(self, view: View, plans: Plans) -> Cited:
        """Answer by the standing order. A named plan does not drop the rest of the march for a pursuit."""
        _, line = plans.wish(PURSUING)
        rest = [leg for leg in view.itinerary if leg != DONE]
        if rest and plans.is_from_plan(line):
            if all(isinstance(leg, Besiege | Oust) for leg in rest):
                return [(DONE, "")]
            if not plans.just_heard:
                why = text("your march has more orders, which a pursuit or a halt would cancel")
                raise Unanswered(safeguards.left_to_player(why))
        return super().follow(view, plans)

    def situation(self, view: View) -> Situation:
        """Return the battle that there would be if he caught up with them."""
        march, enemy = view.mover, ENEMY[view.side]
        if march.quarry == march.space:
            return super().situation(view)
        theirs = view.field(enemy, march.quarry)
        our_cards = battles.strength(view, view.side, march.quarry, march.party)
        return Situation(
            march.space, march.party, theirs, our_cards, battles.strength(view, enemy, march.quarry, theirs)
        )
