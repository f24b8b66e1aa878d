"""Tribute: both sides bid a card in secret for each province, and the higher card takes it."""

from pathlib import Path

from pbem.api import NoPlans, Title, text
from pbem_tribute.rules import Tribute
from pbem_tribute.words import TributeNarrator, TributeOrders, give_orders

TITLE = Title(
    name="tribute",
    folder=Path(__file__).parent,
    heading="Tribute",
    makers="the authors of pbem, after Merrill Flood's Goofspiel",
    data=text("The cards are just numbers. Nothing is reconstructed."),
    rules=Tribute,
    vocabulary=TributeOrders(),
    planner=NoPlans(),
    narrator=TributeNarrator,
    bot=lambda: give_orders,
)
