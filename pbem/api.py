"""What a game imports, ours or another package's. docs/adding-a-game.md explains it."""

from pbem.engine.dice import Dice, ListedDice, imaginary_dice
from pbem.engine.errors import (
    AmbiguousOrder,
    BadComponent,
    BadOrder,
    IllegalOrder,
    Refusal,
    UnfinishedOrders,
    UnreadableOrder,
    passes,
)
from pbem.engine.events import Event, News, Unfolding
from pbem.engine.game import Decision, Game, Option, Result, SeatedView
from pbem.engine.handicap import Handicap
from pbem.engine.loop import Answer, Ask
from pbem.engine.paths import distances
from pbem.engine.plain import clone, plain
from pbem.engine.sentences import Args, Sentences
from pbem.engine.steps import SteppedGame, StepRunner
from pbem.engine.telling import Chapter, Item, Narrator, Offer, Passage, Row, Table, player_of, row, tables
from pbem.engine.text import Text, counted, text
from pbem.games.data import read_conditions, read_data, read_guide, read_vocabulary, read_wording
from pbem.games.scrambler import Scrambler
from pbem.games.title import Manner, Title, import_all, late
from pbem.language.conditions import Condition, ConditionForm, Conditions
from pbem.language.forms import Form, Grammar
from pbem.language.names import Names, ambiguous
from pbem.language.patterns import Pattern, Term
from pbem.language.standing import ALWAYS, ASK, NEVER, Plan, StandingOrders, Wish
from pbem.language.topics import (
    ALL_BUT,
    Preference,
    StandingGrammar,
    Topic,
    YesNo,
    describe_exceptions,
    read_exceptions,
)
from pbem.language.words import Words, for_example
from pbem.orders.compound import CompoundDecision, OneFormDecision
from pbem.orders.decisions import (
    DecisionNarrator,
    DecisionPlanner,
    DecisionType,
    DecisionVocabulary,
    topics_of,
)
from pbem.orders.plans import Cited, Plans, Unanswered
from pbem.orders.simple import NoPlans, SimpleVocabulary
from pbem.orders.stored import StoredOrders
from pbem.orders.vocabulary import Forecast, Opening, Rulebook, Timing

__all__ = [
    "ALL_BUT",
    "ALWAYS",
    "ASK",
    "NEVER",
    "AmbiguousOrder",
    "Answer",
    "Args",
    "Ask",
    "BadComponent",
    "BadOrder",
    "Chapter",
    "Cited",
    "CompoundDecision",
    "Condition",
    "ConditionForm",
    "Conditions",
    "Decision",
    "DecisionNarrator",
    "DecisionPlanner",
    "DecisionType",
    "DecisionVocabulary",
    "Dice",
    "Event",
    "Forecast",
    "Form",
    "Game",
    "Grammar",
    "Handicap",
    "IllegalOrder",
    "Item",
    "ListedDice",
    "Manner",
    "Names",
    "Narrator",
    "News",
    "NoPlans",
    "Offer",
    "OneFormDecision",
    "Opening",
    "Option",
    "Passage",
    "Pattern",
    "Plan",
    "Plans",
    "Preference",
    "Refusal",
    "Result",
    "Row",
    "Rulebook",
    "Scrambler",
    "SeatedView",
    "Sentences",
    "SimpleVocabulary",
    "StandingGrammar",
    "StandingOrders",
    "StepRunner",
    "SteppedGame",
    "StoredOrders",
    "Table",
    "Term",
    "Text",
    "Timing",
    "Title",
    "Topic",
    "Unanswered",
    "UnfinishedOrders",
    "Unfolding",
    "UnreadableOrder",
    "Wish",
    "Words",
    "YesNo",
    "ambiguous",
    "clone",
    "counted",
    "describe_exceptions",
    "distances",
    "for_example",
    "imaginary_dice",
    "import_all",
    "late",
    "passes",
    "plain",
    "player_of",
    "read_conditions",
    "read_data",
    "read_exceptions",
    "read_guide",
    "read_vocabulary",
    "read_wording",
    "row",
    "tables",
    "text",
    "topics_of",
]
