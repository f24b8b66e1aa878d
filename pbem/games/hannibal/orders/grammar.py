"""An order as it was typed, and the terms that the forms of orders are made of."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from pbem.api import AmbiguousOrder, Form, Grammar, Term, Text, Words, text
from pbem.games.hannibal.actions import USUAL, Detail, Do
from pbem.games.hannibal.components import CARDS, GENERALS, SPACES
from pbem.games.hannibal.names import card_name, tactic_name
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.rules import forces
from pbem.games.hannibal.rules.runner import refusal
from pbem.games.hannibal.view import View

AT = ("at", "in", "on", "to", "with")


class Order(Struct, frozen=True):
    """Its form, which has the same verb, says which of the other fields it uses."""

    verb: str
    general: str = ""
    #: A general stands for his space.
    space: str = ""
    via: tuple[str, ...] = ()
    #: Any one of these strategy cards.
    cards: tuple[int, ...] = ()
    #: A battle card, and the type that it is played as.
    card: str = ""
    tactic: str = ""
    detail: Detail = USUAL
    inside: bool = False
    one_die: bool = False
    elephants: int = 0
    sortied: int = 0
    #: Which consul, where they may not have been drawn: `better`, `worse` or `other`.
    consul: str = ""
    #: For a step of a march, the space or the general that its line names before it.
    start: str = ""


def held(view: View, titled: tuple[int, ...]) -> int:
    """Return which of the cards that bear one title is in hand."""
    cards = [card for card in titled if card in view.hands[view.side]] or titled[:1]
    if len({(view.card(card).name, view.card(card).ops) for card in cards}) > 1:
        why = text("you hold more than one card of that name: {cards}", cards=list(cards))
        raise AmbiguousOrder(why, hint=text("give its number"))
    return cards[0]


def space_meant(view: View, name: str) -> str:
    if name in GENERALS:
        return forces.locate(view, view.side, name)
    if name not in SPACES:
        raise refusal(text("{name} is a province, and a space is wanted", name=name), "1.4")
    return name


def _target_meant(view: View, name: str) -> str:
    """Return the space of a general who is on the map, whoever's he is; else the name itself."""
    return view.generals(GENERALS[name].side).get(name, name) if name in GENERALS else name


def _spell_card(card: int | tuple[int, ...]) -> str:
    first, *others = (card,) if isinstance(card, int) else card
    return CARDS[first].name.partition(" (")[0] if others else str(first)


def spell_troops(detail: Detail, lead: str = "") -> str:
    parts, without = list[str](), list(detail.without)
    if detail.cus is not None:
        parts.append(counted_noun(detail.cus, "CU"))
    if detail.elephants is not None:
        parts.append(counted_noun(detail.elephants, "elephant"))
    if detail.generals is not None:
        parts += detail.generals or ["no subordinates"]
    if detail.train is not None:
        (parts if detail.train else without).append("train")
    lists = ((lead, parts), ("without ", without))
    return " ".join(opening + ", ".join(names) for opening, names in lists if names)


def counted_noun(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


GRAMMAR = Grammar(
    Order,
    {
        "general": Term.named("general", lexicon.generals, touches="piece"),
        "space": Term.named("space", lexicon.spaces, touches="place"),
        "place": Term.named("space", lexicon.targets, settle=space_meant, touches="place"),
        "target": Term.named("space", lexicon.targets, settle=_target_meant, touches="place"),
        "area": Term.named("space", lexicon.areas),
        "card": Term(
            "cards",
            lambda words: lexicon.read_cards(words, "play 35"),
            _spell_card,
            settle=held,
            shown=card_name,
            touches="card",
        ),
        "battle_card": Term.named("card", lexicon.tactics, shown=tactic_name, touches="card"),
        "tactic": Term.named("tactic", lexicon.tactics, shown=tactic_name),
        "troops": Term("detail", lexicon.read_detail, spell_troops),
        "load": Term("detail", lexicon.read_detail, lambda detail: spell_troops(detail) or "all"),
        "escort": Term("detail", lexicon.read_detail, lambda detail: spell_troops(detail, "with ")),
        "n": Term.number("n", "always intercept when ahead by 2"),
        **{name: Term.flag(name) for name in ("inside", "one_die", "negated")},
    },
)
form = GRAMMAR.form


def deed(spellings: str, says: Text, **more: Any) -> Form:
    """Make the form of a choice that has nothing to name. `spellings` are parted by `|`."""
    return form(f"({spellings})", Do(spellings.partition("|")[0]), says=says, **more)


def read_each(verb: str, words: Words, phrase: str = "") -> Iterator[Order]:
    """Read a list of spaces or generals, which may end with `done`."""
    words.take("pcs", "pc")
    words.take(*AT, "from")
    yield Order(verb, space=lexicon.targets().read(words))
    while words and not words.sees("done"):
        yield Order(verb, space=lexicon.targets().read(words))
    if words.take("done"):
        yield Order("done")
