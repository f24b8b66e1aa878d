"""Julius Caesar's entry point."""

from pathlib import Path

from pbem.api import Title, late, text
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.games.julius_caesar.orders.plans import JuliusCaesarPlans
from pbem.games.julius_caesar.orders.vocabulary import JuliusCaesarOrders

TITLE = Title(
    name="julius-caesar",
    folder=Path(__file__).parent,
    heading="Julius Caesar",
    makers="Justin Thompson and Grant Dalgliesh; Columbia Games",
    data=text(
        "The map, blocks and cards follow the Rally the Troops edition, compared with the rulebook and "
        "with pictures of the printed game. The number of copies of each command card rests on that "
        "edition alone. Nothing is reconstructed."
    ),
    rules=JuliusCaesar,
    vocabulary=JuliusCaesarOrders(),
    planner=JuliusCaesarPlans(),
    narrator=lambda: late(__package__, ".telling.narrator:JuliusCaesarNarrator")(),
    bot=lambda: late(__package__, ".bot.player:give_orders"),
    scrambler=lambda: late(__package__, ".scrambler:SCRAMBLER"),
    phrasebook=lambda: late(__package__, ".orders.phrasebook:PHRASEBOOK"),
)
