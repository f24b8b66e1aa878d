"""Examples of the orders that are not among the choices: whole marches, orders ahead and standing orders."""

from collections.abc import Iterator

from pbem.api import Offer, text
from pbem.games.hannibal.components import ENEMY, ROADS
from pbem.games.hannibal.view import View


def guide(view: View) -> Iterator[Offer]:
    general, space = next(iter(view.generals(view.side).items()), ("Hannibal", "Saguntum"))
    near = (*ROADS[space], "Dertosa")[0]
    yield Offer(
        text("A march can name its troops and its way. End it with 'done' or 'besiege'."),
        [
            f"move {general} with 5 CUs, no subordinates to {near}, drop 1, to {space}, done",
            "sail Mago with 5 CUs to Croton, to Bruttii, done",
        ],
    )
    foe = next(iter(view.generals(ENEMY[view.side]).items()), ("Scipio", "Roma"))
    yield Offer(
        text("Save a wait by sending your next card too. It lapses if the enemy comes near."),
        [f"if {foe[0]} at {foe[1]}", "play 35", "control Dertosa, Tarraco"],
    )
    yield Offer(
        text("Standing orders start with 'always', 'never' or 'ask'. The narrowest that fits is used."),
        [
            f"for {general} always intercept when ahead by 3",
            f"at {space} never avoid",
            "ask fight when against Hannibal",
            "always play Bad Weather when in Samnium",
            "always lead probe, longest",
            "always save reserves when round at most 2",
            "this battle always withdraw when behind by 2",
        ],
    )
