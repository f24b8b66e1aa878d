"""An order as it was typed, the terms that its forms are made of, and which blocks it means."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Form, Grammar, IllegalOrder, Term, Text, Words, ambiguous, text
from pbem.games.julius_caesar.actions import Action
from pbem.games.julius_caesar.names import block_name, block_names
from pbem.games.julius_caesar.orders import lexicon
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.view import View

T = TypeVar("T", bound=Struct)
ALL = "all"


class Order(Struct, frozen=True):
    """Its form, which has the same verb, says which of the other fields it uses."""

    verb: str
    #: A block, a kind of block, or ALL.
    block: str = ""
    place: str = ""
    origin: str = ""
    via: tuple[str, ...] = ()
    by_sea: bool = False
    card: str = ""
    colour: str = ""
    #: The second block of a swap.
    other: str = ""
    #: For a retreat, the blocks that the same line sends that way before this one.
    behind: tuple[str, ...] = ()
    #: Whose order it is, since the two sides call some blocks by different names.
    seat: str = ""
    #: The blocks and kinds that ALL leaves out.
    but: tuple[str, ...] = ()


def matching(selector: str, blocks: Iterable[str]) -> list[str]:
    """List those of these blocks that a name, a kind or ALL stands for."""
    return [block for block in blocks if selector in (ALL, *lexicon.selectors_of(block))]


def all_but(selectors: Iterable[str], blocks: Iterable[str]) -> list[str]:
    """List those of these blocks that none of the names or kinds stands for."""
    return [block for block in blocks if not any(matching(selector, [block]) for selector in selectors)]


def blocks_meant(view: View, selector: str, among: Sequence[str]) -> list[str]:
    """List the blocks that a selector means. A kind will do if only one of its blocks is `among` these."""
    if selector not in (ALL, *lexicon.KINDS):
        return [selector]
    blocks = matching(selector, among)
    name = lexicon.selector_name(selector, view.side)
    if not blocks:
        why = text("'{words}' fits no block that could do this", words=name)
        raise IllegalOrder(why, hint=text("your report lists your blocks"))
    if len(blocks) > 1 and selector != ALL:
        raise ambiguous(name, block_names(blocks, view.side))
    return blocks


def check_origin(view: View, blocks: Iterable[str], order: Order) -> None:
    """Refuse an order for blocks that do not stand where it says."""
    for block in blocks:
        place = own_block(view, block).place
        if order.origin not in ("", place):
            why = text("{block} is in {place}", block=block_name(block, view.side), place=place)
            raise IllegalOrder(why, hint=text("name the right place after 'from', or none"))


def _block_meant(view: View, selector: str) -> str:
    return blocks_meant(view, selector, RUNNER.decisions[view.decision].able_blocks(view))[0]


GRAMMAR = Grammar(
    Order,
    {
        "block": Term("block", lexicon.read_block, settle=_block_meant, touches="piece"),
        "other": Term("other", lexicon.read_block, settle=_block_meant, touches="piece"),
        "place": Term(
            "place", lexicon.read_place, sees=lambda words: not words.sees("from"), touches="place"
        ),
        "origin": Term("origin", lexicon.read_place, touches="place"),
        "via": Term("via", lexicon.read_places, spell=", ".join),
        "by_sea": Term.flag("by_sea"),
        "card": Term("card", lexicon.read_card, touches="card"),
        "colour": Term("colour", Words.take),
    },
)
form = GRAMMAR.form


def blocks_form(verbs: str, action: type, says: Text) -> Form:
    """Make the form of an order that names only blocks. `verbs` are parted by `|`."""
    verb = verbs.partition("|")[0]
    example = f"{verb} Legio 13"

    def read(words: Words, phrase: str) -> list[Order]:
        words.take("with", "on")
        return [Order(verb, block) for block in lexicon.read_some_blocks(words, example)]

    return form(f"({verbs}) {{block}}", action, example=example, says=says, read=read)


def with_names(item: T, seat: str) -> T:
    """Return an action or an order with its blocks called as this seat calls them."""
    fields = [field for field in ("block", "other") if hasattr(item, field)]
    return replace(item, **{field: lexicon.selector_name(getattr(item, field), seat) for field in fields})


def spell(view: View, action: Action) -> str:
    """Write the line that gives exactly this action."""
    return GRAMMAR.form_for(action).spell(view, with_names(action, view.side))
