"""Who plays which side, where that is drawn or bid for. The method is specified in docs/formats.md.

Such a game invites its players under stand-in names (`player-A`), and save 0 says which seat each has got.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.engine.game import AnyGame
from pbem.engine.text import text
from pbem.sealing.canonical import digest

Sides = Literal["chosen", "drawn", "bid"]


class Bid(Struct, frozen=True):
    """So much would the bidder give the other player, to play this side."""

    side: Annotated[str, Meta(max_length=31)]
    amount: Annotated[int, Meta(ge=0)]

    def __str__(self) -> str:
        return f"{self.amount} for {self.side}"


def stand_ins(count: int) -> list[str]:
    """Name the players who have no side yet. No seat has a capital, so none can be mistaken for one."""
    return [f"player-{chr(ord('A') + index)}" for index in range(count)]


def is_stand_in(name: str) -> bool:
    return name != name.lower()


def check_bid(game: AnyGame, bid: Bid) -> None:
    if not (game.handicap_offer and bid.side in game.seats and bid.amount <= game.handicap_offer.most):
        raise Refusal(text("'{bid}' is not a bid that this game allows", bid=str(bid)))


def drawn(seats: Sequence[str], seed: bytes) -> dict[str, str]:
    """Return the stand-in who gets each seat."""
    dice, left = _dice(seed), stand_ins(len(seats))
    draws = {seat: dice.draw(left) for seat in sorted(seats)}
    return {seat: draws[seat] for seat in seats}


def won(seats: Sequence[str], bids: Mapping[str, Bid], seed: bytes) -> dict[str, str]:
    """Return the stand-in who gets each seat, given the bid of each."""
    return _dice(seed).pick(allowed_by(seats, bids))


def allowed_by(seats: Sequence[str], bids: Mapping[str, Bid]) -> list[dict[str, str]]:
    """List what two bids can come to: one outcome, or for a tie both, that which favours player A first."""
    one, other = stand_ins(2)
    highest = max(bid.amount for bid in bids.values())
    outcomes = [
        {seat: winner if seat == bids[winner].side else loser for seat in seats}
        for winner, loser in ((one, other), (other, one))
        if bids[winner].amount == highest
    ]
    return outcomes if is_contested(bids) else outcomes[:1]


def is_contested(bids: Mapping[str, Bid]) -> bool:
    return len({bid.side for bid in bids.values()}) == 1


def handicap_owed(sides: Mapping[str, str], bids: Mapping[str, Bid]) -> dict[str, int]:
    """Return the seat of whoever was outbid, with the winning bid; nothing if each got their wish."""
    highest = max((bid.amount for bid in bids.values()), default=0)
    return {
        seat: highest for seat, who in sides.items() if highest and who in bids and bids[who].side != seat
    }


def _dice(seed: bytes) -> SeededDice:
    """Return dice of their own, so that the game's draws are counted as in any other game."""
    return SeededDice(bytes.fromhex(digest("sides", seed.hex())))
