"""The bot's orders, from its seat's view alone."""

import re

from msgspec.structs import replace

from pbem.engine.dice import Dice
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.actions import Action
from pbem.games.fall_of_rome.bot import events
from pbem.games.fall_of_rome.bot.appraisal import Appraiser, distances
from pbem.games.fall_of_rome.bot.search import best_line
from pbem.games.fall_of_rome.components import (
    CLASSIS,
    CONSUL,
    FABRUM,
    HAND_LIMIT,
    MAGISTER,
    MELIUS,
    MERCATOR,
    REGINA,
    VESTALIS,
)
from pbem.games.fall_of_rome.orders.spelling import spell, spell_event
from pbem.games.fall_of_rome.rules import drawing, preparation
from pbem.games.fall_of_rome.rules.choices import legal
from pbem.games.fall_of_rome.rules.turns import draft_of
from pbem.games.fall_of_rome.state import State
from pbem.games.fall_of_rome.view import View
from pbem.games.title import Manner
from pbem.orders.stored import StoredOrders
from pbem.orders.vocabulary import Rulebook

_FAVOURITES = (MERCATOR, CLASSIS, MAGISTER, REGINA, FABRUM, CONSUL, VESTALIS)
_STANDING = [
    "plan swift",
    "always play Abundans Cautela before invasions when a city is in danger",
    "always play Audentes Fortuna after the draw when my turn",
]


def give_orders(book: Rulebook, view: View, stored: StoredOrders, dice: Dice, manner: Manner) -> list[str]:
    opening = [] if stored.standing or manner == "stepwise" else _STANDING
    stale = ["cancel ahead"] * bool(stored.ahead)
    if view.question == "actions":
        lines = _turn(view, manner)
        return [*stale, *opening, *(lines[:1] if manner == "stepwise" else lines)]
    if view.question == "targets":
        # The bot has taken over from a player who began the event.
        begun = draft_of(view)
        _, whole = events.aimed(view, begun, Appraiser(view))
        return [
            *stale,
            *opening,
            *(spell(view, each) for each in whole.targets[len(begun.targets) :]),
            "finish",
        ]
    if view.question == "role":
        return [*opening, f"role {', '.join(_FAVOURITES)}"]
    if view.question in ("window", "discard") and (
        draft := events.worth_playing(view, view.me, Appraiser(view))
    ):
        return [*stale, *opening, spell_event(draft.play, draft.targets)]
    return [*stale, *opening, spell(view, _answer(view))]


def _answer(view: View) -> Action:
    match view.question:
        case "start":
            return min(preparation.starts(view, view.me), key=lambda start: _remoteness(view, start.city))
        case "discard":
            return act.Discard(outlook.least_useful(view, view.me, view.hand))
        case "put back":
            return act.PutBack(outlook.least_useful(view, view.me, view.step.cards))
        case "casualties":
            return act.Remove(outlook.most_dangerous(view, view.step.count))
        case "arrange":
            return events.arrangement(view)
    # The rules list the fullest answer first: agree, pass, draw 3, place every legion.
    return next(legal(view))


def _remoteness(view: View, city: str) -> float:
    return -sum(len(cubes) / (1 + distances(city)[other]) for other, cubes in sorted(view.cubes.items()))


def _turn(view: View, manner: Manner) -> list[str]:
    judge, lines = Appraiser(view), list[str]()
    state: State | None = view.copy()
    while state and (draft := events.worth_playing(state, view.me, judge)):
        lines.append(spell_event(draft.play, draft.targets))
        state = events.after(state, draft)
        if state and drawing.over_the_limit(state):
            return lines
    if state is None:
        return lines
    if not lines and (line := _before_acting(view)):
        return [line]
    line_of_play, fought, plotted = best_line(state, judge), False, False
    for deed in line_of_play.deeds:
        lines.append(_loosely(state, deed) if fought or plotted else spell(state, deed))
        # A card that is taken may force a discard.
        plotted |= isinstance(deed, act.Plot)
        fought |= isinstance(deed, act.Battle)
        if fought and manner == "consulted":
            return lines
    return lines if fought and line_of_play.state.turn.actions == 0 else [*lines, "done"]


def _before_acting(view: View) -> str:
    """Orders that show the bot something new, and so end its file."""
    if MELIUS in view.hand and (outlook.in_danger(view) or len(view.hand) >= HAND_LIMIT):
        return spell_event(act.Play(MELIUS))
    spare = [
        buy for buy in drawing.offerings(view, view.me) if outlook.usefulness(view, view.me, buy.card) < 0.2
    ]
    return spell(view, spare[0]) if spare else ""


def _loosely(state: State, deed: act.Deed) -> str:
    """After dice, the number of legions is not known."""
    line = "battle" if isinstance(deed, act.Battle) and not deed.faces else spell(state, deed)
    if isinstance(deed, act.Move):
        line = spell(state, replace(deed, legions=1))
    return "try " + re.sub(r"\d legions?", "legions", line)
