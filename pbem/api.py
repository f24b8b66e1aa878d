"""What a game in another package imports. docs/adding-a-game.md explains it."""

from pbem.engine.dice import Dice
from pbem.engine.errors import BadComponent, IllegalOrder, UnreadableOrder
from pbem.engine.events import Event, News
from pbem.engine.game import Decision, Game, Option, Result
from pbem.engine.telling import Chapter, Item, Narrator, Offer, Passage, Table
from pbem.engine.text import Text, counted, text
from pbem.games.scrambler import Scrambler
from pbem.games.title import Title
from pbem.language.names import Names
from pbem.language.words import Words
from pbem.orders.simple import NoPlans, SimpleVocabulary

__all__ = [
    "BadComponent",
    "Chapter",
    "Decision",
    "Dice",
    "Event",
    "Game",
    "IllegalOrder",
    "Item",
    "Names",
    "Narrator",
    "News",
    "NoPlans",
    "Offer",
    "Option",
    "Passage",
    "Result",
    "Scrambler",
    "SimpleVocabulary",
    "Table",
    "Text",
    "Title",
    "UnreadableOrder",
    "Words",
    "counted",
    "text",
]
