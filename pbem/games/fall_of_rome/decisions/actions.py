"""Actions: four to a turn, with events before, between and after them."""

from collections.abc import Iterable
from typing import Any

from pbem.api import IllegalOrder, Offer, Text, counted, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import CARPE
from pbem.games.fall_of_rome.decisions import armies, diplomacy, moves
from pbem.games.fall_of_rome.decisions.base import BaseDecision, DeedType
from pbem.games.fall_of_rome.decisions.battles import FIGHTING
from pbem.games.fall_of_rome.decisions.event_cards import EVENT_PLAYS, WithEvents, could_play
from pbem.games.fall_of_rome.moments import BEFORE_DRAW
from pbem.games.fall_of_rome.names import joined
from pbem.games.fall_of_rome.rules import checks, events, turns
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import Playing, Step
from pbem.games.fall_of_rome.view import View

RULE = "§ Actions"


class Ending(BaseDecision[act.Done]):
    heading = text("Give up the actions that are left:")
    pattern = "(done|end turn|end my turn|koniec)"

    def options(self, view: View, step: Step) -> list[act.Done]:
        return [act.Done()]

    def apply(self, game: Playing, step: Step, action: act.Done) -> None:
        game.state.steps.pop()
        if game.state.turn.actions:
            game.tell("done", actions=game.state.turn.actions)
        game.update_turn(actions=0, free_battle="")
        game.then(Step("open", moment=BEFORE_DRAW))

    def explain(self, view: View, action: act.Done) -> list[Text]:
        return [] if view.turn.actions else [text("That ends your actions.")]


class Waiting(BaseDecision[act.Wait]):
    heading = text("Have the others asked for their events now, which costs a wait:")
    pattern = "(wait|czekaj) [(for|na|) [{seat:player}]]"
    example = "wait for p2"

    def options(self, view: View, step: Step) -> Iterable[act.Wait]:
        return map(act.Wait, ("", *view.seats[1:]))

    def check(self, view: View, step: Step, wait: act.Wait) -> None:
        if view.turn.waited:
            why = text("you have waited already since your last action")
            raise IllegalOrder(why, hint=text("act, or say 'done'"))
        others = [seat for seat in view.seats[1:] if wait.seat in ("", seat)]
        if not any(view.turn.refused or could_play(view, seat) for seat in others):
            why = text("nobody that you would wait for can play an event now")
            raise IllegalOrder(why, rule=events.RULE, hint=text("delete this line"))

    def apply(self, game: Playing, step: Step, action: act.Wait) -> None:
        called = (action.seat,) if action.seat else tuple(game.state.seats[1:])
        game.update_turn(waited=True, refused=())
        game.tell("wait", seats=list(called))
        game.then(Step("window", called, moment=game.state.turn.moment, called=called))


#: The deeds other than battles that leave the pawn where it is.
LOCAL_DEEDS: tuple[DeedType[Any], ...] = (
    diplomacy.Plotting(), diplomacy.Forging(), diplomacy.Enlisting(),
    armies.Fortifying(), armies.Recruiting(), armies.Reinforcing(),
)  # fmt: skip
DEEDS = (FIGHTING, *LOCAL_DEEDS, moves.Marching(), moves.Sailing(), moves.Travelling())


@RUNNER.decision("actions")
class Acting(WithEvents):
    parts = (*DEEDS, Ending(), Waiting(), *EVENT_PLAYS)

    def wanted(self, view: View, step: Step) -> Text:
        left = counted(
            "The {role}, in {city}, has {n} action.",
            "The {role}, in {city}, has {n} actions.",
            view.turn.actions,
            role=view.pawn.role,
            city=view.here,
        )
        return joined(left, text("A battle now is free.")) if view.turn.free_battle else left

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        left = counted("{n} action", "{n} actions", view.turn.actions)
        return [left, text("a free battle")] if view.turn.free_battle else [left]

    def check(self, view: View, step: Step, action: act.Action) -> None:
        is_free = isinstance(action, act.Battle) and view.turn.free_battle
        if isinstance(action, act.Deed) and not (view.turn.actions or is_free):
            hint = checks.hint_if_awaited(
                view, CARPE, text("for your next turn, put 'next turn' above this line")
            )
            raise IllegalOrder(text("this turn has no action left"), rule=RULE, hint=hint)
        super().check(view, step, action)

    def forced(self, view: View, step: Step) -> act.Action | None:
        """End a turn that has no action left. A player with an event still has the window before the draw."""
        return None if turns.can_act(view) else act.Done()

    def offers(self, view: View, step: Step) -> Iterable[Offer]:
        parts = [part for part in self.parts if view.turn.actions or part is FIGHTING or part not in DEEDS]
        return (offer for part in parts for offer in part.offers(view, step))
