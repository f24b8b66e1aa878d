"""An order as it was typed, and the terms that the forms of orders are made of."""

from msgspec import Struct

from pbem.api import Grammar, Term, ambiguous
from pbem.games.caesar.components import TOKENS
from pbem.games.caesar.names import bonus_name, place_name, token_name
from pbem.games.caesar.orders import lexicon
from pbem.games.caesar.view import View


class Order(Struct, frozen=True):
    """A placement has a `border`, and an order for a bonus has a `bonus`."""

    verb: str
    #: All that the words may mean; the hand decides.
    tokens: tuple[str, ...] = ()
    border: str = ""
    #: For the border's first and second province.
    values: tuple[int, int] = (0, 0)
    bonus: str = ""
    target: str = ""


#: The second order of every placement's line. For an extra turn's placement, it stands for `use tactics`.
EXTRA_TURN = Order("extra turn")


def _token_meant(view: View, tokens: tuple[str, ...]) -> str:
    held = [token for token in tokens if token in view.camp.hand]
    if len(held) > 1:
        raise ambiguous(_spell_values(TOKENS[held[0]].values), held)
    return held[0] if held else tokens[0]


def _spell_values(values: tuple[int, int]) -> str:
    return f"{values[0]}/{values[1]}"


def _spell_symbol(named: str | tuple[str, ...]) -> str:
    """Write a token's symbol; nothing, if an order leaves it open."""
    first, *others = [named] if isinstance(named, str) else named
    return "" if others else TOKENS[first].symbol


def _spell_token(named: str | tuple[str, ...]) -> str:
    """Write a token's name; or the values or the symbol that several have in common."""
    first, *others = (TOKENS[name] for name in ([named] if isinstance(named, str) else named))
    if not others:
        return first.name
    return _spell_values(first.values) if others[0].values == first.values else first.symbol


TERMS = {
    "token": Term("tokens", lexicon.read_token, _spell_token, settle=_token_meant, shown=token_name),
    "symbol": Term("tokens", lexicon.read_token, _spell_symbol, settle=_token_meant),
    "values": Term("values", lexicon.take_values, _spell_values),
    "border": Term("border", lexicon.read_place, shown=place_name),
    "bonus": Term("bonus", lexicon.read_bonus, shown=bonus_name),
    "target": Term("target", lexicon.read_place),
}
GRAMMAR = Grammar(Order, TERMS)
form = GRAMMAR.form
