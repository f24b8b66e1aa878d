"""What a template is given: one reader's view and events, and the same already put into words."""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any, TypeVar

from pbem.engine.events import News
from pbem.engine.faults import contained
from pbem.engine.plain import plain
from pbem.engine.telling import Chapter, Item, Offer, Table, player_of
from pbem.engine.text import Text, counted, printable, text, worded
from pbem.games.dossier import Dossier
from pbem.orders.policy import LAPSED, UNUSED
from pbem.orders.session import MESSAGE, RESIGNED
from pbem.orders.statements import SAME_ORDERS
from pbem.orders.stored import Ahead
from pbem.reports import agreements
from pbem.reports.notices import referee_notices
from pbem.sealing.armour import without_markers

Plain = dict[str, Any]
T = TypeVar("T")
INCOMPLETE = text(
    "A fault in pbem has left out part of this report. The game is not harmed, and your orders work as usual."
)
_ORDERS_WANTED = text("The game waits for your orders.")
_SAME_ORDERS = text("To send the lapsed orders again as they are, write 'same orders'.")
_MOST_LISTED = 60


def _shown(words: str) -> str:
    return without_markers(printable(words))


class Wording:
    """Turns a narrator's structures into strings, lists and maps in one language."""

    def __init__(self, dossier: Dossier, language: NullTranslations) -> None:
        self.narrator, self.language, self.seats = dossier.title.narrator(), language, list(dossier.players)
        self._dossier = dossier
        #: The reader's orders that the story cites, in the order of their footnotes.
        self.cited: list[str] = []

    def say(self, value: Any) -> str:
        return _shown(worded(self._with_names(value), self.language)) if value is not None else ""

    def _with_names(self, value: Any) -> Any:
        """Add the player's name wherever a sentence has a `player_of`."""
        if isinstance(value, list | tuple):
            return list(map(self._with_names, value))
        if not isinstance(value, Text):
            return value
        if name := self._dossier.players.get(value.args.get("player_of", "")):
            return f"{name} ({value.worded(self.language)})"
        return Text(
            value.message, {key: self._with_names(arg) for key, arg in value.args.items()}, value.plural
        )

    def seat(self, seat: str | None) -> str:
        return self.say(self.narrator.part(self._dossier.view, seat)) if seat else ""

    def player(self, seat: str) -> str:
        """Name a seat's player, with the part that they play."""
        return self.say(player_of(seat, self.narrator.part(self._dossier.view, seat)))

    def story(self, chapters: list[Chapter]) -> list[Plain]:
        for passage in (passage for chapter in chapters for passage in chapter.passages):
            if passage.order and passage.order not in self.cited:
                self.cited.append(passage.order)
        return [
            {
                "title": self.say(chapter.title),
                "depth": chapter.depth,
                "passages": [
                    {
                        "text": self.say(passage.text),
                        "who": self.say(passage.who) or self.seat(passage.seat),
                        "side": (*self.seats, passage.seat).index(passage.seat) + 1 if passage.seat else 0,
                        "dice": [{"face": die, "scores": die in passage.scoring} for die in passage.dice],
                        "footnote": self.cited.index(passage.order) + 1 if passage.order else 0,
                        "follows": passage.follows,
                        "quiet": passage.quiet,
                    }
                    for passage in chapter.passages
                ],
            }
            for chapter in chapters
        ]

    def tables(self, tables: list[Table]) -> list[Plain]:
        def item(item: Item) -> Plain:
            return {"text": self.say(item.text), "subject": item.subject}

        return [
            {
                "key": table.key,
                "title": self.say(table.title),
                "rows": [
                    {"label": item(label), "cells": list(map(item, items))} for label, items in table.rows
                ],
            }
            for table in tables
        ]

    def offers(self, offers: list[Offer]) -> list[Plain]:
        return [
            {
                "note": self.say(offer.note),
                "orders": offer.orders,
                "routine": offer.routine,
                "opens_ahead": offer.opens_ahead,
            }
            for offer in offers
        ]


class Parts:
    """Makes the parts of one report, so that a fault in one of them costs only that one."""

    def __init__(self) -> None:
        #: The names of those that could not be made.
        self.missing: list[str] = []

    def make(self, name: str, maker: Callable[[], T], otherwise: T) -> T:
        with contained(f"the {name} of a report"):
            return maker()
        self.missing.append(name)
        return otherwise


def context(dossier: Dossier, language: NullTranslations, parts: Parts | None = None) -> Plain:
    narrator, view, parts = dossier.title.narrator(), dossier.view, parts or Parts()
    words = Wording(dossier, language)
    players, make = _players(dossier, words), parts.make

    def sentence(name: str, tell: Callable[[Any], Text | None], otherwise: Text | None = None) -> str:
        return make(name, lambda: words.say(tell(view)), words.say(otherwise))

    def sentences(name: str, tell: Callable[[], list[Text]]) -> list[str]:
        return make(name, lambda: list(map(words.say, tell())), [])

    def listed(name: str, tell: Callable[[], list[Any]]) -> list[Any]:
        return make(name, tell, [])

    over = None if dossier.waiting_for else text("The game is over")
    outcome = (
        words.say(text("The game is drawn")) if dossier.drawn else sentence("outcome", narrator.outcome, over)
    )
    asked, playing = dossier.question is not None, dossier.seat is not None and not outcome
    again = listed("lapsed orders", lambda: _same_orders(dossier))
    made = {
        "view": plain(view),
        "events": [{"kind": news.kind, **plain(news.args)} for news in dossier.news],
        "title": dossier.title.heading,
        "name": _shown(dossier.name),
        "number": dossier.number,
        "date": sentence("date", narrator.date),
        "players": list(players.values()),
        "reader": players[dossier.seat] if dossier.seat else "",
        "waiting_for": [players[seat] for seat in dossier.waiting_for if seat != dossier.seat],
        "outcome": outcome,
        "data": words.say(dossier.title.data) if dossier.number == 0 else "",
        "dangers": [] if outcome else sentences("dangers", lambda: narrator.dangers(view)),
        "wanted": sentence("question", narrator.wanted, _ORDERS_WANTED) if asked else "",
        "headlines": sentences("headlines", lambda: narrator.headlines(view, dossier.news)),
        "messages": listed("messages", lambda: messages(dossier.news, dossier, words)),
        "story": listed("story", lambda: words.story(narrator.story(view, dossier.news))),
        "cited": [printable(order) for order in words.cited],
        "unused": listed("unused orders", lambda: _unused(dossier)),
        "tables": listed("position", lambda: words.tables(narrator.position(view))),
        "offers": words.offers(again) + _offers(dossier, words, parts) if asked else [],
        "answers": [consent.line for consent in agreements.answers(dossier)],
        "guide": listed("examples", lambda: words.offers(_guide(dossier))) if playing else [],
        "standing": [printable(order.line) for order in dossier.stored.standing if not order.span],
        "passing": [printable(order.line) for order in dossier.stored.standing if order.span],
        "sensible_plan": sensible_plan(dossier) if playing else [],
        "ahead": listed("orders ahead", lambda: _ahead(dossier, words)) if playing else [],
    }
    notices = sentences("notices", lambda: _notices(dossier))
    notices += [words.say(_SAME_ORDERS)] if again else []
    notices += sentences("rulings", lambda: referee_notices(dossier, players))
    if parts.missing:
        notices.append(words.say(INCOMPLETE))
    return {**made, "notices": notices}


def _unused(dossier: Dossier) -> list[str]:
    return [printable(order) for news in dossier.news if news.kind == UNUSED for order in news.args["orders"]]


def _same_orders(dossier: Dossier) -> list[Offer]:
    """Offer the orders that have lapsed again, if they are still legal."""
    if dossier.stored.lapsed_orders and dossier.draft(SAME_ORDERS.word).is_sound:
        return [Offer(text("The orders that lapsed, unchanged:"), [SAME_ORDERS.word])]
    return []


def _offers(dossier: Dossier, words: Wording, parts: Parts) -> list[Plain]:
    """Return the narrator's offers; or, if it fails, the legal actions as the rules list them."""
    book, view = dossier.book, dossier.view

    def legal() -> list[Plain]:
        lines = [book.vocabulary.spell(view, action) for action in book.game.legal_actions(view)]
        return words.offers([Offer(text("Some orders that you can give:"), lines[:_MOST_LISTED])])

    offers = parts.make("choices", lambda: words.offers(words.narrator.offers(view)), None)
    return parts.make("legal orders", legal, []) if offers is None else offers


def sensible_plan(dossier: Dossier) -> list[str]:
    """Return the lines of the plan to offer, for as long as the player has no standing orders."""
    planner = dossier.book.planner
    has_own = any(not order.span for order in dossier.stored.standing)
    return [] if has_own else list(planner.named_plans.get(planner.sensible_plan, ()))


def _notices(dossier: Dossier) -> list[Text]:
    notices = []
    for news in dossier.news:
        if news.kind == LAPSED:
            args = news.args
            notices.append(text("Your order '{order}' lapsed: {why}.", order=args["order"], why=args["why"]))
            if others := [f"'{order}'" for order in args["orders"] if order != args["order"]]:
                notices.append(text("These went with it, and were not carried out: {orders}.", orders=others))
        elif news.kind == RESIGNED:
            notices.append(text("{player} has resigned.", player=dossier.players[news.args["seat"]]))
    if dossier.question and dossier.question.why and not notices:
        notices.append(text("You are asked because {why}.", why=dossier.question.why))
    return notices


def _players(dossier: Dossier, words: Wording) -> dict[str, str]:
    return {seat: words.player(seat) for seat in dossier.players}


def messages(news: list[News], dossier: Dossier, words: Wording) -> list[Plain]:
    return [_message(item, _players(dossier, words), words) for item in news if item.kind == MESSAGE]


def _message(news: News, players: dict[str, str], words: Wording) -> Plain:
    sender, to = players[news.args["seat"]], news.args["to"]
    heading = text("{player}, to {other} alone", player=sender, other=players[to]) if to else sender
    if news.args.get("passed_on"):
        heading = text("{player} (already mailed to you)", player=heading)
    said = news.args["message"]
    if omitted := news.args.get("omitted"):
        said = counted("({n} earlier message is left out.)", "({n} earlier messages are left out.)", omitted)
    return {"sender": words.say(heading), "text": words.say(said)}


def _ahead(dossier: Dossier, words: Wording) -> list[Plain]:
    groups: dict[tuple[int, str], dict[int, Ahead]] = {}
    for ahead in dossier.stored.ahead:
        groups.setdefault((ahead.stage, ahead.guard), {})[ahead.position] = ahead
    return [
        {
            "when": words.say(dossier.book.vocabulary.when(stage)),
            "orders": [
                printable(line) for line in (guard, *(ahead.line for ahead in group.values())) if line
            ],
        }
        for (stage, guard), group in groups.items()
    ]


def _guide(dossier: Dossier) -> list[Offer]:
    plans = [f"plan {name}" for name in dossier.book.planner.named_plans]
    named = Offer(text("A named plan replaces all your standing orders in one line."), [*plans, "plan none"])
    return [
        *dossier.title.narrator().guide(dossier.view),
        *([named] if plans else []),
        Offer(text("At any time:"), ["say Good luck!", "language pl", "cancel ahead"]),
        *(Offer(note, lines) for note, lines in agreements.examples(dossier)),
    ]
