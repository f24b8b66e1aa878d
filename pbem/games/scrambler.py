"""A game's own statement of what is secret. The shared suite holds its views and events to it."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from pbem.engine.dice import Dice

#: Given a state, a reader (None is the public) and dice, it changes the state in place.
Scramble = Callable[[Any, str | None, Dice], None]


class Scrambler(Struct, frozen=True):
    """It must not call the game's `view` or `imagine`, or it would share their mistakes."""

    #: A function for each kind of secret, which deals afresh whatever of it the reader may not know.
    #: The result may depend only on the dice and on what the reader knows, so sort a pile before drawing.
    scrambles: tuple[Scramble, ...]
    #: For a class of action, the fields that only the acting seat may know.
    secret_fields: Mapping[type, tuple[str, ...]] = {}
    #: For a kind of event, the arguments in which the rules show everybody something of which the state
    #: keeps no public trace, such as a token that is shown and put back in its bag.
    shown: Mapping[str, tuple[str, ...]] = {}
    #: Results of draws that bring a rare secret into play. The suite's dice take them whenever they can.
    favoured: tuple[Any, ...] = ()
