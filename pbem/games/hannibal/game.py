"""Hannibal as the engine sees it."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any, Self

from msgspec import convert, to_builtins

from pbem.api import Decision, Dice, Event, Handicap, ListedDice, Option, Refusal, SteppedGame, counted, text
from pbem.games.hannibal.actions import Action
from pbem.games.hannibal.components import COMPONENTS, ENEMY
from pbem.games.hannibal.decisions.marches import Marching
from pbem.games.hannibal.rules import preparation
from pbem.games.hannibal.rules.runner import CARD_STEPS, RUNNER
from pbem.games.hannibal.state import Corrections, Play, State
from pbem.games.hannibal.view import View, imagine, view_of

_SCENARIOS = ("war", *(f"tutorial-{number}" for number in range(1, len(COMPONENTS.scenarios))))
#: The spellings of names do not bear on play.
_ONLY_WORDS = ("also", "polish")


class Hannibal(SteppedGame[State, View, Action]):
    runner = RUNNER
    revision = 2
    close_revisions = (1,)
    offers = (
        Option(
            "scenario",
            _SCENARIOS,
            "the Second Punic War, or a tutorial of the playbook; the first three have one seat",
        ),
        Option(
            "sieges",
            ("phalanx", "valley-games"),
            "in the Valley Games edition, Carthago and Syracusae are harder for Rome to take",
        ),
    )
    handicap_offer = Handicap(
        counted("{n} PC adjustment", "{n} PC adjustments", 0),
        text(
            "The adjustments come before the first deal: each places a PC in an empty space, "
            "or removes a plain enemy PC that no CU guards."
        ),
        most=10,
    )
    correctable = "the special dice, and the tutorials' optional cards, generals and PCs, from your own box"
    state_type = State
    view_type = View
    action_type = Action
    imagine = staticmethod(imagine)
    _pauses_as_revision_1 = False

    def __init__(
        self, options: Mapping[str, str] | None = None, corrections: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(options, corrections)
        if self.options["sieges"] != "phalanx" and self._tutorial not in (0, 6):
            raise Refusal("in this tutorial Rome can besiege neither city", hint="leave out --option sieges")
        if self.handicap_given and self._tutorial:
            raise Refusal("a tutorial takes no handicap", hint="leave out --option scenario to play the war")

    @property
    def _tutorial(self) -> int:
        return _SCENARIOS.index(self.options["scenario"])

    @property
    def seats(self) -> tuple[str, ...]:
        return COMPONENTS.scenarios[self._tutorial].seats

    def check_corrections(self, data: Mapping[str, Any]) -> dict[str, Any]:
        from pbem.games.hannibal.corrections import checked

        return checked(data, self._tutorial)

    @property
    def components(self) -> Any:
        return {**_playing_data(), "corrections": self.corrections}

    def set_up(self, dice: Dice) -> tuple[State, list[Event]]:
        older_sieges = self.options["sieges"] != "phalanx"
        play = preparation.set_up(self._tutorial, older_sieges, convert(self.corrections, Corrections), dice)
        for side, adjustments in self.handicap_given.items():
            preparation.give_handicap(play, side, adjustments)
        RUNNER.run(play)
        return play.state, play.events

    def begin_play(self, state: State, dice: Dice) -> Play:
        play = Play(state, dice)
        play.pauses_as_revision_1 = self._pauses_as_revision_1
        return play

    def pending(self, state: State) -> list[Decision]:
        return [
            Decision(one.seat, "card") if one.kind in CARD_STEPS else one for one in super().pending(state)
        ]

    def view(self, state: State, seat: str | None) -> View:
        return view_of(state, seat)

    def open_view(self, state: State) -> View:
        return view_of(state, None, all_shown=True)

    def forced(self, view: View) -> Action | None:
        if self._pauses_as_revision_1 and view.asked == "march":
            return Marching().forced_in_revision_1(view, view.step)
        return super().forced(view)

    def resign(self, state: State, seat: str) -> list[Event]:
        (play := Play(state, ListedDice())).end(ENEMY[seat], "resignation")
        return play.events

    def turns(self, view: View) -> int:
        return view.turn

    def pausing_as(self, revision: int) -> Self:
        """Return this game, asking its seats where that revision asked them.

        Revision 1 asked about Bad Weather before the step that passes 2 MP. On a card played for operations
        it ended a march at 4 MP, and did not wait for Hannibal to remove a PC.
        """
        game = copy(self)
        game._pauses_as_revision_1 = revision == 1
        return game


@cache
def _playing_data() -> dict[str, Any]:
    data: dict[str, Any] = to_builtins(COMPONENTS)
    spaces = [space for province in data["provinces"] for space in province["spaces"]]
    for entry in (*data["provinces"], *spaces, *data["generals"], *data["cards"]):
        for key in _ONLY_WORDS:
            entry.pop(key, None)
    return data
