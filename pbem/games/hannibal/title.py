"""Hannibal's entry point."""

from pathlib import Path

from pbem.api import Title, late, text
from pbem.games.hannibal.game import Hannibal
from pbem.games.hannibal.orders.plans import HannibalPlans
from pbem.games.hannibal.orders.vocabulary import HannibalOrders

TITLE = Title(
    name="hannibal",
    folder=Path(__file__).parent,
    heading="Hannibal: Rome vs. Carthage",
    makers="Mark Simonitch; Avalon Hill, Valley Games and Phalanx",
    data=text(
        "The map, generals, 64 cards and tables are those of the Valley Games edition; the rules follow the "
        "Phalanx playbook where it speaks. The siege dice and the tutorials' PCs are reconstructed, and "
        "the older tables stand in for the Retreat and Naval dice. The tutorials' cards above 64, and the "
        "ratings of Bomilcar, Livius and Flaccus, are invented. --option components=FILE replaces these."
    ),
    rules=Hannibal,
    vocabulary=HannibalOrders(),
    planner=HannibalPlans(),
    narrator=lambda: late(__package__, ".telling.narrator:HannibalNarrator")(),
    bot=lambda: late(__package__, ".bot.player:give_orders"),
    scrambler=lambda: late(__package__, ".scrambler:SCRAMBLER"),
    phrasebook=lambda: late(__package__, ".orders.phrasebook:PHRASEBOOK"),
)
