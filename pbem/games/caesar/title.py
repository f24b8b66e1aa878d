"""Caesar!'s entry point."""

from pathlib import Path

from pbem.api import Title, late, text
from pbem.games.caesar.game import Caesar
from pbem.games.caesar.orders.plans import CaesarPlans
from pbem.games.caesar.orders.vocabulary import CaesarOrders

TITLE = Title(
    name="caesar",
    folder=Path(__file__).parent,
    heading="Caesar! Seize Rome in 20 Minutes!",
    makers="Paolo Mori; PSC Games",
    data=text(
        "The board and tokens are confirmed by two sources. The faces of the solo game's Command tiles "
        "are reconstructed, and the printed ones may differ; --option components=FILE replaces them."
    ),
    rules=Caesar,
    vocabulary=CaesarOrders(),
    planner=CaesarPlans(),
    narrator=lambda: late(__package__, ".telling.narrator:CaesarNarrator")(),
    bot=lambda: late(__package__, ".bot:give_orders"),
    scrambler=lambda: late(__package__, ".scrambler:SCRAMBLER"),
    phrasebook=lambda: late(__package__, ".orders.phrasebook:PHRASEBOOK"),
)
