"""What an invitation says of sides that are still to be settled, and a first report of how they were."""

from collections.abc import Mapping
from typing import Any

from pbem.engine.game import AnyGame
from pbem.engine.text import Text, text


def explained(method: str, game: AnyGame) -> list[Text]:
    """Tell somebody who is invited how the sides will be settled; nothing if they were chosen."""
    if method == "drawn":
        return [
            text(
                "The sides ({sides}) are drawn from the game's seed once everybody has joined. "
                "Your first report says which is yours.",
                sides=list(game.seats),
            )
        ]
    if method != "bid" or (offer := game.handicap_offer) is None:
        return []
    return [
        text(
            "The sides ({sides}) are bid for. Name the one that you want, and what you would give the other "
            "player for it: from 0 to {most}. Your first bid stands, and only the referee can see it until "
            "both are in.",
            sides=list(game.seats),
            most=offer.amount(offer.most),
        ),
        text(
            "If you want different sides, each gets their wish for nothing. Otherwise the higher bid takes "
            "the side, and a tie is drawn from the game's seed. The other side then gets the winning bid. "
            "{effect}",
            effect=offer.effect,
        ),
    ]


def settled(args: Mapping[str, Any], game: AnyGame) -> Text:
    """Say who has got which side, and why. `args` are those of the event that announced it."""
    players = args["players"]
    who = [text("{name} plays {seat}", name=one["name"], seat=one["seat"]) for one in players]
    if "bid" not in players[0] or (offer := game.handicap_offer) is None:
        return text("The sides were drawn from the game's seed: {who}.", who=who)
    bids = [
        text("{name} bid {n} for {side}", name=one["name"], n=one["bid"], side=one["wanted"])
        for one in players
    ]
    winner, loser = sorted(players, key=lambda one: one["wanted"] != one["seat"])
    if loser["wanted"] == loser["seat"]:
        why = text("They wanted different sides")
    elif winner["bid"] == loser["bid"]:
        why = text("The tie was drawn from the game's seed")
    else:
        why = text("The higher bid wins")
    owed = [
        text("{name} gets {amount}.", name=loser["name"], amount=offer.amount(amount))
        for amount in game.handicap_given.values()
    ]
    return text(
        "The sides were bid for: {bids}. {why}: {who}. {handicap}",
        bids=bids,
        why=why,
        who=who,
        handicap=owed or text("There is no handicap."),
    )
