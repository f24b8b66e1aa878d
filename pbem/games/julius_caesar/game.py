"""Julius Caesar as the engine sees it."""

from typing import Any

from pbem.api import Dice, Event, Handicap, ListedDice, Option, Result, SteppedGame, counted, text
from pbem.games.julius_caesar.actions import Action
from pbem.games.julius_caesar.components import COMPONENTS, SIDES, opponent
from pbem.games.julius_caesar.decisions.deployment import historical_deployment
from pbem.games.julius_caesar.imagine import imagine
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.rules.turns import end_game
from pbem.games.julius_caesar.state import OFF_MAP, TURNS, Play, State
from pbem.games.julius_caesar.steps import Deployment, NewYear
from pbem.games.julius_caesar.view import Face, View, view_of


class JuliusCaesar(SteppedGame[State, View, Action]):
    runner = RUNNER
    revision = 2
    close_revisions = (1,)
    offers = (
        Option("deployment", ("historical", "free"), "free lets each side swap its starting blocks (5.3)"),
        Option("tournament", ("no", "yes"), "yes makes Caesar Player 1 in the very first game turn"),
    )
    handicap_offer = Handicap(
        counted("{n} levy point", "{n} levy points", 0),
        text("The points are added to the levies of its first command card."),
        most=10,
        with_bids={"tournament": "yes"},
    )
    state_type = State
    view_type = View
    action_type = Action
    play_type = Play
    imagine = staticmethod(imagine)

    @property
    def seats(self) -> tuple[str, ...]:
        return SIDES

    @property
    def components(self) -> Any:
        """Return what bears on play: not the other names of places, nor where they are drawn."""
        return {
            "cities": [(city.name, city.vp, city.port) for city in COMPONENTS.cities],
            "seas": [(sea.name, sea.adjacent, sea.ports) for sea in COMPONENTS.seas],
            "roads": COMPONENTS.roads,
            "blocks": COMPONENTS.blocks,
            "cards": [(card.name, card.count, card.moves, card.levies) for card in COMPONENTS.cards],
        }

    def set_up(self, dice: Dice) -> tuple[State, list[Event]]:
        state = State(historical_deployment(), [NewYear()], self.options["tournament"] == "yes")
        if self.options["deployment"] == "free":
            # Caesar's swaps cannot be seen, so Pompey loses nothing by not going second.
            state.steps.append(Deployment(list(SIDES)))
        play = Play(state, dice)
        for side, levies in self.handicap_given.items():
            state.extra_levies[side] = levies
            play.tell("handicap", side=side, n=levies)
        RUNNER.run(play)
        return state, play.events

    def view(self, state: State, seat: str | None) -> View:
        return view_of(state, seat)

    def open_view(self, state: State) -> View:
        view = view_of(state, None)
        view.faces = {
            name: Face(block.owner, block.place, block.strength)
            for name, block in state.blocks.items()
            if block.place not in OFF_MAP
        }
        return view

    def resign(self, state: State, seat: str) -> list[Event]:
        play = Play(state, ListedDice())
        end_game(play, Result([opponent(seat)], "resignation"))
        return play.events

    def turns(self, view: View) -> int:
        return max(view.year - 1, 0) * TURNS + min(view.turn, TURNS)
