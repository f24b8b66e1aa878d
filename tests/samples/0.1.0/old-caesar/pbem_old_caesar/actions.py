"""All that a player can do."""

from msgspec import Struct


class Place(Struct, frozen=True, tag=True):
    token: str
    border: str
    #: What faces the border's first and second province.
    values: tuple[int, int]


class PlaceFaceDown(Struct, frozen=True, tag=True):
    token: str
    border: str


class Use(Struct, frozen=True, tag=True):
    bonus: str
    #: For Might, a border or a province; for Centurion, a token.
    target: str = ""


class Decline(Struct, frozen=True, tag=True):
    bonus: str


Placement = Place | PlaceFaceDown
Action = Place | PlaceFaceDown | Use | Decline
