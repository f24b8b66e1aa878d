"""Jupiter and Vulcan. The other events change the cards or the moves, and live with those."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from pbem.api import Text, Words, text
from pbem.games.julius_caesar.actions import DONE, Defect, Done, Jupiter, Vulcan
from pbem.games.julius_caesar.components import CITIES, LABELS, adjacent, opponent
from pbem.games.julius_caesar.decisions.base import COMMAND_VERBS, FINISH, BaseDecision, arrival_outlook
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.orders.lexicon import read_place
from pbem.games.julius_caesar.rules.blocks import lose_step
from pbem.games.julius_caesar.rules.roads import friendly_neighbours, not_allowed
from pbem.games.julius_caesar.rules.runner import RUNNER, choose_from
from pbem.games.julius_caesar.state import Block, Contest, Play
from pbem.games.julius_caesar.steps import Defection, ForSide, JupiterEvent, Phase, VulcanEvent
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import Control, View

E = TypeVar("E", Jupiter, Vulcan)
_COLOURS = {"tan": "tan", "green": "green", "blue": "blue", "cleopatra": "blue", "kleopatra": "blue"}


class _Striking(BaseDecision[JupiterEvent | VulcanEvent, E | Done]):
    """An event that strikes one place."""

    phase = Phase.COMMAND
    keeps_step = False
    says_done = text("Leave the event unused.")

    @abstractmethod
    def strike(self, play: Play, side: str, action: E) -> None: ...

    def apply(self, play: Play, step: ForSide, action: E | Done) -> None:
        if isinstance(action, Done):
            play.tell("no_event", side=step.side)
        else:
            self.strike(play, step.side, action)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Take every order for the card, with `done` last, so that one too many is refused."""
        meant = [index for index, order in enumerate(orders) if order.verb in COMMAND_VERBS]
        return sorted(meant, key=lambda index: orders[index].verb == "done")

    def is_attack(self, view: View, action: E | Done) -> bool:
        return action != DONE


def _colours(view: View, place: str) -> list[str]:
    return list(dict.fromkeys(backs.colour for backs in view.stacks[place]))


@RUNNER.decision(JupiterEvent.kind, rule="Jupiter")
class CallingJupiter(_Striking[Jupiter]):
    prompt = text("Name the place where Jupiter strikes.")
    heading = text("Choose one. Add 'to' and a city of yours beside it, for a defector to go to:")
    pattern, other_forms = "(jupiter|jowisz) at {place} [{colour}]", (FINISH,)
    example, says = "jupiter at Rome to Genua", text("Call on Jupiter against a block at {place}.")

    def read(self, words: Words) -> list[Order]:
        colour = _COLOURS.get(words.remove(*_COLOURS), "")
        words.take("at", "on", "in", "to")
        call = Order("jupiter", place=(place := read_place(words)), colour=colour)
        return [call, Order("defect", place=read_place(words), origin=place)] if words.take("to") else [call]

    def meant(self, view: View, order: Order) -> Jupiter:
        return Jupiter(order.place, order.colour or None)

    def options(self, view: View, step: ForSide) -> Iterator[Jupiter | Done]:
        for place in view.stacks:
            yield from (Jupiter(place, colour) for colour in (None, *_colours(view, place)))
        yield DONE

    def check(self, view: View, step: ForSide, action: Jupiter | Done) -> None:
        if isinstance(action, Done):
            return
        hint = text("name an Enemy city or sea next to a city of yours, or say 'done'")
        if view.control(action.place) is not Control.ENEMY:
            raise not_allowed(view, action.place, self.rule, hint)
        if not friendly_neighbours(view, action.place):
            raise self.refusal(text("no city of yours is next to {place}", place=action.place), hint)
        if action.colour and action.colour not in _colours(view, action.place):
            why = text("no block in {place} has that colour", place=action.place)
            raise self.refusal(why, text("leave the colour out to draw from them all"))

    def strike(self, play: Play, side: str, action: Jupiter) -> None:
        state = play.state
        # The faces are hidden, so pointing at a block is drawing one.
        block = play.dice.pick(
            [name for name in state.at(action.place) if action.colour in (None, LABELS[name].colour)]
        )
        event = play.tell("jupiter", side=side, place=action.place, block=block)
        if LABELS[block].is_leader or LABELS[block].is_navis:
            loss = lose_step(state, block)
            event.args["outcome"] = loss.get("outcome", "reduced")
            event.confide(opponent(side), strength=loss["strength"])
            state.clock += 1
        else:
            state.steps.append(Defection(side, block, action.place))

    def canonical(self, view: View, step: ForSide, action: Jupiter | Done) -> Jupiter | Done:
        """Leave out the colour where all the blocks have the same."""
        is_plain = isinstance(action, Jupiter) and len(_colours(view, action.place)) == 1
        return replace(action, colour=None) if is_plain else action


@RUNNER.decision(Defection.kind, rule="Jupiter")
class PlacingDefector(BaseDecision[Defection, Defect]):
    pattern = "defect (to|at|on|in|) {city:place}"
    example, says = "defect to Genua", text("Put the defector in {city}.")
    phase = Phase.COMMAND
    keeps_step = False

    def options(self, view: View, step: Defection) -> Iterable[Defect]:
        return map(Defect, adjacent(step.place))

    def check(self, view: View, step: Defection, action: Defect) -> None:
        if action.city not in (cities := friendly_neighbours(view, step.place)):
            why = text("the defector must go to a city of yours next to {place}", place=step.place)
            raise self.refusal(why, choose_from(cities))

    def apply(self, play: Play, step: Defection, action: Defect) -> None:
        state = play.state
        state.blocks[step.block] = Block(step.side, action.city, state.blocks[step.block].strength)
        state.sightings.pop(step.block, None)
        state.note_arrival(step.side, action.city)
        state.clock += 1
        play.tell("defect", side=step.side, block=step.block, place=action.city)

    def doubt(self, view: View, order: Order) -> None:
        if order.origin and view.decision == JupiterEvent.kind:
            self.check(view, Defection(view.side, "", order.origin), Defect(order.place))

    def wanted(self, view: View, step: Defection) -> Text:
        block = phrases.face(step.block, view.faces[step.block].strength, view.side)
        return text("{block} defects to you: say where it goes.", block=block)

    def outlook(self, view: View, action: Defect) -> list[Text]:
        return arrival_outlook(view, action.city)


@RUNNER.decision(VulcanEvent.kind, rule="Vulcan")
class CallingVulcan(_Striking[Vulcan]):
    prompt = text("Name the city that Vulcan strikes.")
    pattern, other_forms = "(vulcan|wulkan) (at|on|in|to|) {city:place}", (FINISH,)
    example, says = "vulcan at Rome", text("Call on Vulcan against {city}.")

    def options(self, view: View, step: ForSide) -> Iterable[Vulcan | Done]:
        return *map(Vulcan, view.stacks), DONE

    def check(self, view: View, step: ForSide, action: Vulcan | Done) -> None:
        hint = text("name a city that the enemy holds")
        if isinstance(action, Done):
            if any(view.control(city) is Control.ENEMY for city in CITIES):
                raise self.refusal(text("Vulcan must strike"), hint)
        elif action.city not in CITIES:
            raise self.refusal(text("Vulcan cannot strike a sea"), hint)
        elif view.control(action.city) is not Control.ENEMY:
            raise not_allowed(view, action.city, self.rule, hint)

    def strike(self, play: Play, side: str, action: Vulcan) -> None:
        state = play.state
        losses = [lose_step(state, block) for block in state.at(action.city)]
        event = play.tell(
            "vulcan", side=side, place=action.city, losses=[loss for loss in losses if "outcome" in loss]
        )
        event.confide(opponent(side), losses=losses)
        event.reveals = True
        if state.at(action.city, side):
            # Rule 7.52: Cleopatra has changed sides where she stands, and attacks whoever is left.
            state.note_arrival(side, action.city)
            if state.at(action.city, opponent(side)):
                state.contests[action.city] = Contest.begun_by(side)
        state.clock += 1
