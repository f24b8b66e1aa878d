"""Fall of Rome as the engine sees it."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from pbem.api import Dice, Event, ListedDice, Option, Refusal, SteppedGame
from pbem.games.fall_of_rome import corrections
from pbem.games.fall_of_rome.actions import Action
from pbem.games.fall_of_rome.components import CITIES, COMPONENTS, HALF_DAYS
from pbem.games.fall_of_rome.rules import endings, preparation
from pbem.games.fall_of_rome.rules.runner import RUNNER, carry_out
from pbem.games.fall_of_rome.state import Playing, State
from pbem.games.fall_of_rome.view import View, imagine, view_of


class FallOfRome(SteppedGame[State, View, Action]):
    runner = RUNNER
    revision = 2
    close_revisions = (1,)
    offers = (
        Option(
            "players", ("2", "1", "3", "4", "5"), "seats p1 to p5; 1 is the solo challenge, with three roles"
        ),
        Option(
            "difficulty",
            tuple(preparation.REVOLTS),
            "5, 6 or 7 revolts; with caput-mundi 4, 5, 6 or, at legendary, 7",
        ),
        Option("caput-mundi", ("no", "yes"), "the challenge in which no legion may enter Roma"),
        Option("roles", ("drawn", "chosen"), "dealt at random, or picked in seat order"),
    )
    correctable = "the days from Roma on the city cards, from your own box"
    state_type = State
    view_type = View
    action_type = Action
    play_type = Playing
    imagine = staticmethod(imagine)

    def __init__(
        self, options: Mapping[str, str] | None = None, corrections: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, corrections)
        if self.options["difficulty"] == "legendary" and self.options["caput-mundi"] == "no":
            why = "the legendary difficulty goes only with Roma Caput Mundi"
            raise Refusal(why, hint="add --option caput-mundi=yes")

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(f"p{number + 1}" for number in range(int(self.options["players"])))

    def check_corrections(self, data: Mapping[str, Any]) -> dict[str, Any]:
        return corrections.checked(data)

    @property
    def components(self) -> Any:
        """Return what bears on play: not the other names of cities."""
        return asdict(COMPONENTS) | {
            "cities": {name: (city.port, city.lines) for name, city in CITIES.items()},
            "days": HALF_DAYS | corrections.half_days(self.corrections),
        }

    def set_up(self, dice: Dice) -> tuple[State, list[Event]]:
        game = preparation.set_up(self.seats, self.options, corrections.half_days(self.corrections), dice)
        return game.state, game.events

    def view(self, state: State, seat: str | None) -> View:
        return view_of(state, seat)

    def open_view(self, state: State) -> View:
        return view_of(state, None, all_shown=True)

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> list[Event]:
        carry_out(game := Playing(state, dice), seat, action)
        return game.events

    def resign(self, state: State, seat: str) -> list[Event]:
        """End the game for everybody. A player who only wants to leave is replaced by a ruling."""
        endings.end_game(game := Playing(state, ListedDice()), endings.RESIGNATION)
        return game.events

    def partner_view(self, view: View, seat: str) -> View | None:
        """Return a partner's view, unless they are arranging cards that only they have seen."""
        return None if view.step.kind == "arrange" else replace(view, seat=seat)

    def turns(self, view: View) -> int:
        return view.turn.number
