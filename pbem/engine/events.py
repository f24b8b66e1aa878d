"""What happened, and who may know of it."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from pbem.engine.dice import Dice

State = TypeVar("State")


class News(Struct, frozen=True, array_like=True):
    """An event as one reader may know it."""

    kind: str
    args: dict[str, Any]


@dataclass(slots=True)
class Event:
    kind: str
    args: dict[str, Any] = field(default_factory=dict)
    #: More arguments, each set for the eyes of one seat.
    secrets: dict[str, dict[str, Any]] = field(default_factory=dict)
    #: The seats that learn of it at all; None is everybody, onlookers too.
    audience: tuple[str, ...] | None = None
    #: It shows something that was hidden, so whatever was ordered after it was ordered ahead.
    reveals: bool = False

    def confide(self, seat: str, **secrets: Any) -> None:
        self.secrets.setdefault(seat, {}).update(secrets)


class Unfolding(Generic[State]):
    """What a rule works with: a state being changed, the dice for it, and the events so far."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state, self.dice = state, dice
        #: The seat whose action has led here, if any.
        self.seat = ""
        self.events: list[Event] = []

    def record(self, kind: str, args: dict[str, Any]) -> Event:
        self.events.append(event := Event(kind, args))
        return event

    def then(self, *steps: Any) -> None:
        """Have these steps come next, in this order. The state must keep a stack of `steps`."""
        state: Any = self.state
        state.steps += reversed(steps)


def news_for(seat: str | None, events: list[Event]) -> list[News]:
    """Return events as a seat may know them, or the public for None. They leave the rules only this way."""
    return [
        News(event.kind, {**event.args, **event.secrets.get(seat or "", {})})
        for event in events
        if event.audience is None or seat in event.audience
    ]
