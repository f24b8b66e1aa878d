"""Caesar! as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from pbem.api import Dice, Event, ListedDice, Option, Refusal, SteppedGame, import_all
from pbem.games.caesar import corrections
from pbem.games.caesar.actions import Action
from pbem.games.caesar.components import CAESAR, COMPONENTS, SIDES, opponent
from pbem.games.caesar.rules import preparation
from pbem.games.caesar.rules.turns import RUNNER, begin_turn
from pbem.games.caesar.state import Play, State
from pbem.games.caesar.view import View, imagine, view_of

# Each module registers its steps as it is imported.
import_all(f"{__package__}.rules")
import_all(f"{__package__}.decisions")

_SWITCH = ("no", "yes")


class Caesar(SteppedGame[State, View, Action]):
    runner = RUNNER
    revision = 2
    close_revisions = (1,)
    offers = (
        Option("poison", _SWITCH, "adds the Poison bonus, with hands of 3"),
        Option("centurion", _SWITCH, "adds the Centurion bonus, and 3 centurions a side"),
        Option(
            "border-control",
            _SWITCH,
            "tokens may go face down on three spaces, for a spare bonus; includes poison and centurion",
            brings=("poison", "centurion"),
        ),
        Option(
            "solo",
            ("no", "easy", "medium", "hard"),
            "against Auto-Brutus, with caesar as the only seat; his Command tiles are reconstructed",
        ),
        Option(
            "extra-hard", _SWITCH, "with solo: Auto-Brutus takes every province that he closes", needs="solo"
        ),
    )
    correctable = "with solo: the faces of the Command tiles, from your own box"
    state_type = State
    view_type = View
    action_type = Action
    play_type = Play
    imagine = staticmethod(imagine)

    @property
    def seats(self) -> tuple[str, ...]:
        return SIDES if self.options["solo"] == "no" else (CAESAR,)

    def check_corrections(self, data: Mapping[str, Any]) -> dict[str, Any]:
        checked = corrections.checked(data)
        if self.options["solo"] == "no":
            why = "the Command tiles are used only in the solo game"
            raise Refusal(why, hint="add --option solo=easy|medium|hard, or leave out --option components")
        return checked

    @property
    def _tiles(self) -> dict[str, list[str]]:
        return dict(self.corrections.get(corrections.TILES, {}))

    @property
    def components(self) -> Any:
        """Return what bears on play, which leaves out the other names of provinces."""
        return asdict(COMPONENTS) | {
            "provinces": [
                (each.name, each.markers, each.bonus, each.central) for each in COMPONENTS.provinces
            ],
            "command_tiles": COMPONENTS.command_tiles | self._tiles,
        }

    def set_up(self, dice: Dice) -> tuple[State, list[Event]]:
        play = preparation.set_up(self.options, self._tiles, dice)
        begin_turn(play, play.side)
        RUNNER.run(play)
        return play.state, play.events

    def view(self, state: State, seat: str | None) -> View:
        return view_of(state, seat)

    def open_view(self, state: State) -> View:
        return view_of(state, None, all_shown=True)

    def resign(self, state: State, seat: str) -> list[Event]:
        play = Play(state, ListedDice())
        play.end(opponent(seat), "resignation")
        return play.events

    def turns(self, view: View) -> int:
        return view.turn.number
