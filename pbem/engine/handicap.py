"""What a game for two can give one side to even it up. It is an option, and what players bid for sides."""

from collections.abc import Sequence

from msgspec import Struct

from pbem.engine.errors import Refusal
from pbem.engine.text import Text, either, text

#: The name of the option. Its value is like `SEAT:3`.
HANDICAP = "handicap"


class Handicap(Struct, frozen=True):
    #: An amount in words, as a `counted` sentence.
    unit: Text
    #: What the side that gets it does with it, as a whole sentence.
    effect: Text
    most: int
    #: Options that a game has when its sides are bid for, unless the referee sets them otherwise.
    with_bids: dict[str, str] = {}

    def amount(self, n: int) -> Text:
        return self.unit.filled({"n": n})

    def read(self, value: str, seats: Sequence[str]) -> dict[str, int]:
        """Return how much the option's value gives to which seat; nothing for `none` or an amount of 0."""
        if value == "none":
            return {}
        seat, _, amount = value.partition(":")
        if seat not in seats or amount not in map(str, range(self.most + 1)):
            raise Refusal(
                text("option {name} cannot be '{value}'", name=HANDICAP, value=value),
                hint=text(
                    "name the side that gets it, and an amount up to {most}, like {examples}",
                    most=self.most,
                    examples=either([f"{HANDICAP}={name}:2" for name in seats]),
                ),
            )
        return {seat: int(amount)} if int(amount) else {}


def as_option(given: dict[str, int]) -> dict[str, str]:
    """Write a handicap as an option. With none there is no option, so older releases can read the terms."""
    value = "".join(f"{seat}:{amount}" for seat, amount in given.items())
    return {HANDICAP: value} if value else {}
