"""Fall of Rome's entry point."""

from pathlib import Path

from pbem.api import Title, late, text
from pbem.games.fall_of_rome.game import FallOfRome
from pbem.games.fall_of_rome.orders.plans import RomePlans
from pbem.games.fall_of_rome.orders.vocabulary import RomeOrders

TITLE = Title(
    name="fall-of-rome",
    folder=Path(__file__).parent,
    heading="Pandemic: Fall of Rome",
    makers="Matt Leacock and Paolo Mori; Z-Man Games",
    data=text(
        "The board and cards are confirmed by two sources, and most corrupt options by one. The days from "
        "Roma of 25 cities, which only pick the first player, are reconstructed; --option components=FILE "
        "replaces them."
    ),
    rules=FallOfRome,
    vocabulary=RomeOrders(),
    planner=RomePlans(),
    narrator=lambda: late(__package__, ".telling.narrator:RomeNarrator")(),
    bot=lambda: late(__package__, ".bot.player:give_orders"),
    scrambler=lambda: late(__package__, ".scrambler:SCRAMBLER"),
    phrasebook=lambda: late(__package__, ".orders.phrasebook:PHRASEBOOK"),
    cooperative=True,
)
