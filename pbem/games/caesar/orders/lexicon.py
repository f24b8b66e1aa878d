"""The names of provinces, borders, tokens and bonuses, in Latin, English and Polish."""

from collections.abc import Collection
from pathlib import Path

from pbem.api import Names, UnreadableOrder, Words, read_vocabulary, text
from pbem.games.caesar.components import BORDERS, NEIGHBOURS, PROVINCES, TOKENS
from pbem.games.caesar.names import place_name, place_names, token_names
from pbem.language.words import arabic

PROVINCE = Names(text("a province"), {name: (name, *each.also) for name, each in PROVINCES.items()})
_VOCABULARY = read_vocabulary(Path(__file__).parent.parent)
BONUSES, SYMBOLS = _VOCABULARY["bonuses"], _VOCABULARY["symbols"]
#: Words that may stand between the parts of an order, in English and in Polish.
_LINKS = ("on", "at", "in", "into", "to", "between", "facing", "with", "border", "space", "token", "na", "w")
#: Here the next condition begins, and `I` is no numeral.
_ABOUT_ONESELF = ("i lead", "i trail", "i hold", "i control")


def take_one_of(words: Words, spellings: dict[str, tuple[str, ...]]) -> str:
    return next((thing for thing, names in spellings.items() if words.take(*names)), "")


def read_bonus(words: Words, example: str = "use wealth") -> str:
    if bonus := take_one_of(words, BONUSES):
        return bonus
    raise words.puzzled(BONUSES, example)


def skip_links(words: Words) -> None:
    while words.take(*_LINKS):
        pass


def take_values(words: Words) -> list[int]:
    parts = arabic(words.left[0]).replace(":", "/").split("/") if words else [""]
    if not all(part.isdecimal() and len(part) < 4 for part in parts):
        return []
    words.skip(1)
    return list(map(int, parts))


def border_between(one: str, other: str) -> str:
    for name in (f"{one}-{other}", f"{other}-{one}"):
        if name in BORDERS:
            return name
    raise UnreadableOrder(
        text(
            "{one} and {other} have no border space between them",
            one=place_name(one),
            other=place_name(other),
        ),
        hint=text(
            "{province} borders on {others}", province=place_name(one), others=place_names(NEIGHBOURS[one])
        ),
    )


def read_place(words: Words) -> str:
    """Read a province, or the border between two."""
    skip_links(words)
    place = PROVINCE.read(words)
    skip_links(words)
    if PROVINCE.match(words.left)[0]:
        place = border_between(place, PROVINCE.read(words))
        skip_links(words)
    return place


def read_token(words: Words, among: Collection[str] = TOKENS) -> tuple[str, ...]:
    symbols, values = list[str](), list[int]()
    while True:
        skip_links(words)
        if symbol := take_one_of(words, SYMBOLS):
            symbols.append(symbol)
        elif len(values) < 2 and not words.sees(*_ABOUT_ONESELF) and (more := take_values(words)):
            values += more
        elif symbols or values:
            return tokens_like(symbols, values, among)
        else:
            raise words.puzzled(
                SYMBOLS, "centurion sword 7/0" if len(among) < len(TOKENS) else "if I hold ship 6/0"
            )


def tokens_like(symbols: list[str], values: list[int], among: Collection[str] = TOKENS) -> tuple[str, ...]:
    """List the tokens that these words may mean. The symbol or the values may be left out."""
    bearing = [name for name in among if set(symbols) <= set(TOKENS[name].symbol.split("-"))]
    found = tuple(name for name in bearing if not values or tuple(values) in TOKENS[name].facings)
    if not found:
        typed = " ".join([*symbols, "/".join(map(str, values))]).strip()
        hint = text("choose from {tokens}", tokens=token_names(bearing or list(among)))
        raise UnreadableOrder(text("'{words}' is not a token that can be used here", words=typed), hint=hint)
    return found
