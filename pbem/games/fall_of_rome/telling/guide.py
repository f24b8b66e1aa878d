"""The order form's guide to orders ahead and standing orders."""

from collections.abc import Iterator

from pbem.api import Offer, text
from pbem.games.fall_of_rome.components import AUDENTES, EVENTS, VAE
from pbem.games.fall_of_rome.view import View

#: For events that would be passed over for ever without such an order.
_ONLY_THEN = {
    AUDENTES: "always play Audentes after the draw when my turn",
    VAE: "always ask me after a battle",
}


def guide(view: View) -> Iterator[Offer]:
    yield Offer(
        text(
            "Write a whole turn, an action to a line. After a battle, a line that cannot be carried out has "
            "you asked again, unless it starts with 'try' or its condition skips it."
        ),
        ["battle", "try battle", "recruit if no legions", "march to Roma with up to 2 legions", "done"],
    )
    spare = next((card for card in view.hand if card not in EVENTS), "white Narbo")
    yield Offer(
        text("Below them, answer ahead what the turn may bring:"), ["remove Huns first", f"discard {spare}"]
    )
    yield Offer(
        text(
            "Out of turn you are asked about events only when you say so. The moments: before actions, after "
            "an action, after a battle, before the draw, between revolts, after the draw, before invasions, "
            "between invasions, after invasions."
        ),
        [
            "always ask me after the draw",
            "always ask me before invasions when Roma is in danger",
            "always play Abundans before invasions when in danger",
            "always play Carpe Diem before actions when turn of p1",
            *(line for event, line in _ONLY_THEN.items() if event in view.hand),
        ],
    )
    if not view.is_solo:
        yield Offer(
            text("Agree ahead to plots and to events that concern you:"),
            ["always agree", "always refuse to give white", "always ask to move"],
        )
        yield Offer(text("All win or lose together, so this ends the game for everybody:"), ["resign"])
