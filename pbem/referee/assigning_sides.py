"""Giving each player a side, in a game where that is drawn or bid for."""

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.game import AnyGame
from pbem.engine.handicap import HANDICAP
from pbem.saves import sides
from pbem.saves.sides import Sides
from pbem.saves.terms import Player, Seat, Terms, bids_of


def check_method(method: Sides, heading: str, game: AnyGame, players: list[Player]) -> None:
    """Refuse a way of settling the sides that this game, or these players, cannot use."""
    if method not in ("chosen", "drawn", "bid"):
        raise Refusal(f"sides cannot be '{method}'", hint="use chosen, drawn or bid")
    if method != "bid":
        return
    if game.handicap_offer is None or len(game.seats) != 2:
        raise Refusal(f"this game of {heading} has nothing to bid for sides with", hint="use --sides drawn")
    if game.handicap_given:
        raise Refusal("the bids set the handicap", hint=f"leave out --option {HANDICAP}, or --sides bid")
    if any(player.bot for player in players):
        raise Refusal("the bot makes no bid", hint=f"use --sides drawn, or --option {HANDICAP}=SEAT:N")
    # Some scenarios take no handicap, and the players must not learn that after bidding.
    type(game)(game.options | {HANDICAP: f"{game.seats[0]}:1"}, game.corrections)


def assigned(terms: Terms, joined: dict[str, Seat], seed: bytes) -> dict[str, str]:
    """Return the stand-in who gets each seat; nothing if the sides were chosen."""
    if terms.sides == "chosen":
        return {}
    seats = games.find(terms.game).rules(terms.options, terms.corrections).seats
    return sides.drawn(seats, seed) if terms.sides == "drawn" else sides.won(seats, bids_of(joined), seed)
