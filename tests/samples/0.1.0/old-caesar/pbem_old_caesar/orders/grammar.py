"""From the words of a line to orders."""

from dataclasses import dataclass

from pbem.engine.errors import IllegalOrder, UnreadableOrder
from pbem.engine.text import text
from pbem_old_caesar.components import BORDERS, CENTURION, COMPONENTS, MIGHT, PROVINCES, SENATE, TOKENS
from pbem_old_caesar.orders import lexicon
from pbem_old_caesar.orders.lexicon import BONUSES, PROVINCE, SYMBOLS
from pbem.orders.words import Words, for_example

PLACE = ("place", "put", "play", "deploy", "send")
USE, DECLINE = ("use", "take"), ("decline", "skip", "discard")
VERBS = ("place", "use", "decline", *BONUSES)
_EXAMPLE = "place sword 5/1 on Italia-Sicilia"
_CENTURIONS = [token.name for token in COMPONENTS.centurions]


@dataclass(frozen=True)
class Put:
    #: All that the words may mean; the hand decides.
    tokens: tuple[str, ...]
    border: str
    #: For the border's first and second province. None is face down.
    values: tuple[int, int] | None


@dataclass(frozen=True)
class Spend:
    bonus: str
    #: Might's border or province; or the centurions that the words may mean.
    targets: tuple[str, ...] = ("",)
    declined: bool = False


@dataclass(frozen=True)
class Again:
    """Comes with every placement. For an extra turn's, it stands for `use tactics`."""


Order = Put | Spend | Again


def read_orders(words: Words) -> list[Order] | None:
    if words.take(*PLACE):
        return [_placement(words), Again()]
    verb = words.take(*USE, *DECLINE)
    orders: list[Order] = []
    while bonus := lexicon.take_one_of(words, BONUSES):
        orders += _bonus(words, bonus, verb in DECLINE)
        if not words:
            return orders
    if verb or orders:
        raise words.puzzled(BONUSES, "use wealth")
    return None


def _bonus(words: Words, bonus: str, declined: bool) -> list[Order]:
    if bonus == SENATE and declined:
        why = text("a Senate token can only help you, so it is always kept")
        raise IllegalOrder(why, rule="2E", hint=text("delete this line"))
    if bonus == SENATE:
        return []
    if declined or bonus not in (MIGHT, CENTURION):
        return [Spend(bonus, declined=declined)]
    if bonus == CENTURION:
        return [Spend(bonus, lexicon.read_token(words, _CENTURIONS))]
    if not words:
        hint = text("write 'might Italia-Sicilia' to turn a token, or 'might Italia' to turn a marker")
        raise UnreadableOrder(text("Might needs a target"), hint=hint)
    return [Spend(bonus, (lexicon.read_place(words),))]


def _placement(words: Words) -> Put:
    """Symbol, values and provinces come in any order. The first value faces the first province."""
    face_down = bool(words.remove("face down", "facedown", "zakryty"))
    words.remove("centurion")
    symbols, values, provinces = list[str](), list[int](), list[str]()
    lexicon.skip_links(words)
    while words:
        if symbol := lexicon.take_one_of(words, SYMBOLS):
            symbols.append(symbol)
        elif (len(values), len(provinces)) == (2, 1) and words.take("i"):
            continue  # With both values given, it is the Polish "and".
        elif more := lexicon.take_values(words):
            values += more
        else:
            provinces.append(_province(words, first=not (symbols or values or provinces)))
        lexicon.skip_links(words)
    if len(values) != 2:
        raise UnreadableOrder(text("a placement needs the token's two values"), hint=for_example(_EXAMPLE))
    if len(provinces) != 2:
        why = text("a placement needs the two provinces of its border")
        raise UnreadableOrder(why, hint=for_example(_EXAMPLE))
    border = BORDERS[lexicon.border_between(*provinces)]
    tokens = lexicon.tokens_like(symbols, values, list(TOKENS))
    if face_down:
        return Put(tokens, border.name, None)
    first, second = values if provinces[0] == border.between[0] else values[::-1]
    return Put(
        tuple(name for name in tokens if TOKENS[name].fits(border)) or tokens, border.name, (first, second)
    )


def _province(words: Words, first: bool) -> str:
    if first and not PROVINCE.match(words.left)[0]:
        # A strange first word is most likely meant for a symbol.
        raise words.puzzled([*SYMBOLS, *PROVINCES], _EXAMPLE)
    return PROVINCE.read(words)
