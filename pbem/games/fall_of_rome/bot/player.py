"""The bot's orders, from its seat's view alone."""

from typing import Any

from msgspec.structs import replace

from pbem.api import Dice, Manner, Rulebook, StoredOrders
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import outlook, perils
from pbem.games.fall_of_rome.bot import events
from pbem.games.fall_of_rome.bot.appraisal import Appraiser, distances
from pbem.games.fall_of_rome.bot.search import best_line
from pbem.games.fall_of_rome.decisions.event_cards import offerings, spell_event
from pbem.games.fall_of_rome.decisions.set_up import Starting
from pbem.games.fall_of_rome.orders.grammar import ALL
from pbem.games.fall_of_rome.orders.vocabulary import RomeOrders
from pbem.games.fall_of_rome.rules import drawing
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import State
from pbem.games.fall_of_rome.view import View

spell = RomeOrders().spell
_FAVOURITES = (box.MERCATOR, box.CLASSIS, box.MAGISTER, box.REGINA, box.FABRUM, box.CONSUL, box.VESTALIS)
_STANDING = [
    "plan swift",
    "always play Abundans Cautela before invasions when a city is in danger",
    "always play Audentes Fortuna after the draw when my turn",
]


def give_orders(book: Rulebook, view: View, stored: StoredOrders, dice: Dice, manner: Manner) -> list[str]:
    opening = [] if stored.standing or manner == "stepwise" else _STANDING
    stale = ["cancel ahead"] if stored.ahead else []
    if view.question == "actions":
        lines = _turn(view, manner)
        return [*stale, *opening, *(lines[:1] if manner == "stepwise" else lines)]
    if view.question == "targets":
        # The bot has taken over from a player who began the event.
        begun = view.step.event
        _, whole = events.aimed(view, begun, Appraiser(view))
        return [
            *stale,
            *opening,
            *(spell(view, each) for each in whole.targets[len(begun.targets) :]),
            "finish",
        ]
    if view.question == "role":
        return [*opening, f"role {', '.join(_FAVOURITES)}"]
    spare_us = act.Play(box.ABUNDANS)
    if view.question == "window" and RUNNER.allows(view, spare_us) and perils.of_invasions(view):
        return [*stale, *opening, spell_event(spare_us)]
    if view.question in ("window", "discard") and (
        pending := events.worth_playing(view, view.me, Appraiser(view))
    ):
        return [*stale, *opening, spell_event(pending.play, pending.targets)]
    return [*stale, *opening, spell(view, _answer(view))]


def _answer(view: View) -> act.Action:
    match view.question:
        case "start":
            return min(Starting().options(view, view.step), key=lambda start: _remoteness(view, start.city))
        case "discard":
            return act.Discard(outlook.least_useful(view, view.me, view.hand))
        case "put back":
            return act.PutBack(outlook.least_useful(view, view.me, view.step.cards))
        case "casualties":
            return act.Remove(outlook.most_dangerous(view, view.step.count))
        case "arrange":
            return events.arrangement(view)
    # The rules list the fullest answer first: agree, pass, draw 3, place every legion.
    first: act.Action = RUNNER.legal(view)[0]
    return first


def _remoteness(view: View, city: str) -> float:
    return -sum(len(cubes) / (1 + distances(city)[other]) for other, cubes in sorted(view.cubes.items()))


def _turn(view: View, manner: Manner) -> list[str]:
    judge, lines = Appraiser(view), list[str]()
    state: State | None = view.copy()
    while state and (pending := events.worth_playing(state, view.me, judge)):
        lines.append(spell_event(pending.play, pending.targets))
        state = events.after(state, pending)
        if state and drawing.over_the_limit(state):
            return lines
    if state is None:
        return lines
    if not lines and (line := _before_acting(view)):
        return [line]
    line_of_play, fought, plotted = best_line(state, judge), False, False
    for deed in line_of_play.deeds:
        lines.append(_loosely(view, deed) if fought or plotted else spell(view, deed))
        # A card that is taken may force a discard.
        plotted |= isinstance(deed, act.Plot)
        fought |= isinstance(deed, act.Battle)
        if fought and manner == "consulted":
            return lines
    return lines if fought and line_of_play.state.turn.actions == 0 else [*lines, "done"]


def _before_acting(view: View) -> str:
    """Return an order that shows the bot something new, and so ends its file; or nothing."""
    if box.MELIUS in view.hand and (outlook.in_danger(view) or len(view.hand) >= box.HAND_LIMIT):
        return spell_event(act.Play(box.MELIUS))
    spare = [buy for buy in offerings(view, view.me) if outlook.usefulness(view, view.me, buy.card) < 0.2]
    return spell(view, spare[0]) if spare else ""


def _loosely(view: View, deed: act.Deed) -> str:
    """Write a deed as a `try` with all the legions that can be, since dice may have changed their number."""
    if isinstance(deed, act.Battle) and not deed.faces:
        return "try battle"
    unsettled: Any = replace(deed, legions=ALL) if hasattr(deed, "legions") else deed
    return f"try {spell(view, unsettled)}"
