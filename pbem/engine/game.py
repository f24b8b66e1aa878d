"""The contract between the engine and a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import product
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from pbem.engine.dice import Dice
from pbem.engine.errors import Refusal, passes
from pbem.engine.events import Event
from pbem.engine.handicap import HANDICAP, Handicap, as_option
from pbem.engine.text import either, text

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")


class Decision(Struct, frozen=True):
    """Something that one seat must decide. Decisions pending together are simultaneous."""

    seat: str
    kind: str


class Result(Struct, frozen=True):
    #: Empty for a draw, or when the players all lose.
    winners: list[str]
    by: str


class SeatedView:
    """Mixed into a game's view, for the rules that judge only a seat's."""

    __slots__ = ()
    #: None for the public.
    seat: str | None

    @property
    def side(self) -> str:
        assert self.seat, "the public has no side"
        return self.seat


class Option(Struct, frozen=True):
    name: str
    #: The first is the default.
    values: tuple[str, ...]
    about: str
    #: Options that it includes: at any value but its default, it sets each to its last value.
    brings: tuple[str, ...] = ()
    #: An option that must be off its default for this one to be.
    needs: str = ""


class Game(ABC, Generic[State, View, Action]):
    """A pure state machine over plain data: no I/O, no clock, and chance only from the dice handed in."""

    #: Rises whenever a correction makes the same orders play differently.
    revision: ClassVar[int]
    #: Earlier revisions so close to this one that a player can check orders against their saves.
    close_revisions: ClassVar[tuple[int, ...]] = ()
    offers: ClassVar[tuple[Option, ...]] = ()
    #: In a game for two, what one side can be given by the option `handicap`, and so what can be bid.
    handicap_offer: ClassVar[Handicap | None] = None
    #: What a components file can replace, in words; empty if nothing. See `check_corrections`.
    correctable: ClassVar[str] = ""
    #: Types that msgspec can store.
    state_type: ClassVar[Any]
    view_type: ClassVar[Any]
    action_type: ClassVar[Any]

    def __init__(
        self, options: Mapping[str, str] | None = None, corrections: Mapping[str, Any] | None = None
    ) -> None:
        offers = {offer.name: offer.values for offer in self.offers}
        self.options = {name: values[0] for name, values in offers.items()}
        options = dict(options or {})
        handicap = options.pop(HANDICAP, None) if self.handicap_offer else None
        for name, value in options.items():
            if name not in offers:
                names = [*offers, HANDICAP] if self.handicap_offer else list(offers)
                raise Refusal(
                    text("this game has no option '{name}'", name=name),
                    hint=text("it has: {options}", options=", ".join(names)),
                )
            if value not in offers[name]:
                raise Refusal(
                    text("option {name} cannot be '{value}'", name=name, value=value),
                    hint=text("use {values}", values=either(offers[name])),
                )
            self.options[name] = value
        for offer in self.offers:
            if self.options[offer.name] != offer.values[0]:
                self._combine(offer, offers, options)
        #: The seat that has a handicap in its favour, with the amount; or nothing.
        self.handicap_given: dict[str, int] = {}
        if self.handicap_offer and handicap is not None:
            self.handicap_given = self.handicap_offer.read(handicap, self.seats)
            self.options |= as_option(self.handicap_given)
        self.corrections = self.check_corrections(corrections) if corrections else {}

    def check_corrections(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Return a components file as the terms will carry it, which must pass again. Raises BadComponent."""
        raise Refusal(text("this game takes no components file"), hint=text("leave out --option components"))

    def _combine(self, offer: Option, offers: dict[str, tuple[str, ...]], given: Mapping[str, str]) -> None:
        for name in offer.brings:
            self.options[name] = offers[name][-1]
            if given.get(name, self.options[name]) != self.options[name]:
                raise Refusal(
                    text("option {option} includes {name}", option=offer.name, name=name),
                    hint=text("leave out {name}={value}", name=name, value=given[name]),
                )
        if offer.needs and self.options[offer.needs] == offers[offer.needs][0]:
            hint = text(
                "add --option {name}={values}", name=offer.needs, values="|".join(offers[offer.needs][1:])
            )
            raise Refusal(
                text("option {option} goes only with {needs}", option=offer.name, needs=offer.needs),
                hint=hint,
            )

    @classmethod
    def combinations(cls) -> list[dict[str, str]]:
        """List each set of options that can be played, the defaults first. One stands for all handicaps."""
        found = []
        for values in product(*(offer.values for offer in cls.offers)):
            with suppress(Refusal):
                found.append(
                    cls({o.name: value for o, value in zip(cls.offers, values, strict=True)}).options
                )
        if cls.handicap_offer:
            found.append(found[0] | as_option({cls().seats[-1]: min(3, cls.handicap_offer.most)}))
        return found

    @property
    @abstractmethod
    def seats(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def components(self) -> Any:
        """The board, pieces and cards as plain data. Saves carry its hash."""

    @abstractmethod
    def set_up(self, dice: Dice) -> tuple[State, list[Event]]: ...

    @abstractmethod
    def pending(self, state: State) -> list[Decision]:
        """List the decisions that are open: none once the game is over."""

    @abstractmethod
    def view(self, state: State, seat: str | None) -> View:
        """Return what `seat`, or the public for None, may know, sharing nothing mutable with the state."""

    @abstractmethod
    def open_view(self, state: State) -> View:
        """Return the public's view with every piece face up, for the chronicle of a revealed game."""

    @abstractmethod
    def imagine(self, view: View, dice: Dice) -> State:
        """Return some full state that gives this view."""

    @abstractmethod
    def validate(self, view: View, action: Action) -> None:
        """Raise IllegalOrder unless the view's seat may take this action now. The only legality code."""

    @abstractmethod
    def candidates(self, view: View) -> Iterable[Action]:
        """List every legal action of the view's seat, and as many illegal ones as is convenient."""

    @abstractmethod
    def forced(self, view: View) -> Action | None:
        """Return the seat's only course, if the public can see that it has no other."""

    @abstractmethod
    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> list[Event]:
        """Carry out a validated action, and all that follows up to the next decision."""

    @abstractmethod
    def resign(self, state: State, seat: str) -> list[Event]: ...

    @abstractmethod
    def result(self, view: View) -> Result | None: ...

    @abstractmethod
    def turns(self, view: View) -> int:
        """Return the number of game turns begun."""

    def partner_view(self, view: View, seat: str) -> View | None:
        """Return another seat's view, if hands are open so that this one can try out its turn."""
        return None

    def pausing_as(self, revision: int) -> Self:
        """Return this game under today's rules, but asking its seats where an earlier revision did.

        The audit replays that revision's saves with it. Only a correction that moves a decision needs one.
        """
        return self

    def allows(self, view: View, action: Action) -> bool:
        return passes(self.validate, view, action)

    def legal_actions(self, view: View) -> list[Action]:
        return [action for action in self.candidates(view) if self.allows(view, action)]


AnyGame = Game[Any, Any, Any]
