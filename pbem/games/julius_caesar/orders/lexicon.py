"""The names that orders may use, in English, Latin and Polish."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pbem.api import Names, UnreadableOrder, Words, for_example, read_vocabulary, text
from pbem.games.julius_caesar.components import CARDS, CITIES, LABELS, SEAS, Label
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.rules.runner import choose_from
from pbem.language.words import arabic

VOCABULARY = read_vocabulary(Path(__file__).parents[1])
#: A kind stands for every block of that type.
KINDS = VOCABULARY["kinds"]
#: Words that end a list of names.
STOPS = (
    "to", "from", "via", "in", "at", "when", "if", "or", "by",
    "anywhere", "others", "weakest", "strongest", "first", "best", "worst", "all but", "all except",
)  # fmt: skip
#: No more blocks than this share a road, so a larger number is never a count.
_LARGEST_COUNT = 6


def _spellings(label: Label, seat: str) -> Iterator[str]:
    number = label.name.partition(" ")[2]
    names = [label.name, *VOCABULARY["blocks"].get(label.name, ())]
    if number:
        names = [f"{word} {number}" for word in (*KINDS[label.type], *VOCABULARY["initials"][label.type])]
    if label.type == "legion":
        names.append(number)
    if label.name == label.id or label.side == seat:
        yield from names
    if label.name != label.id:
        yield from (f"{prefix} {name}" for prefix in (label.colour, label.id[0]) for name in names)


@cache
def _blocks(seat: str) -> Names:
    spellings = {name: tuple(_spellings(label, seat)) for name, label in LABELS.items()}
    return Names(text("a block"), {**spellings, **KINDS}, lambda name: selector_name(name, seat))


@cache
def _places() -> Names:
    spellings = {city.name: [city.name, *city.also] for city in CITIES.values()}
    spellings |= {sea.name: [sea.name, *sea.also] for sea in SEAS.values()}
    spellings["Carthago Nova"].append("Carthago")
    return Names(text("a place"), spellings)


@cache
def _cards() -> Names:
    return Names(text("a card"), {card.name: (card.name, *card.also) for card in CARDS.values()})


def selector_name(selector: str, seat: str) -> str:
    """Return what a seat calls a block or a kind of block. Any other word comes back as it is."""
    if selector in KINDS:
        return KINDS[selector][0]
    return block_name(selector, seat) if selector in LABELS else selector


def selectors_of(block: str) -> tuple[str, str]:
    """Return the block's name and its kind: an order may call it by either."""
    return block, LABELS[block].type


def sees_name(words: Words) -> bool:
    return bool(words) and not words.sees(*STOPS)


def read_place(words: Words) -> str:
    return _places().read(words)


def place_length(words: Words) -> int:
    """Return how many of the next words name a place."""
    return _places().match(words.left)[0]


def read_places(words: Words) -> tuple[str, ...]:
    """Read one or more places, which 'or' may part."""
    places = [read_place(words)]
    while True:
        if not words.sees("or fight", "or fire", "or stay"):
            words.take("or")
        if not sees_name(words):
            return tuple(places)
        places.append(read_place(words))


def read_card(words: Words) -> str:
    if words and words.left[0][0].isdecimal() and words.left[0] not in CARDS:
        raise UnreadableOrder(
            text("'{words}' is not {what}", words=words.left[0], what=text("a card")),
            hint=text("a command card is its moves and levies, such as 3/2; the form lists your hand"),
        )
    return _cards().read(words)


def read_block(words: Words) -> str:
    """Read a block or a kind of block. In 'Navis 1, 2' the 2 is a Navis too, and is made to say so."""
    names = _blocks(words.seat)
    if words.sees_number():
        _number_first(words, names)
    typed, block = words.left, names.read(words)
    if words.sees_number() and block in KINDS:
        alike = [label for label in LABELS.values() if (label.type, label.side) == (block, words.seat)]
        why = text("'{words}' is not {what}", words=" ".join(typed[:2]), what=text("a block"))
        raise UnreadableOrder(why, hint=choose_from([label.name.split()[-1] for label in alike]))
    if words.sees_number():
        words.left = (*block_name(block, words.seat).lower().split()[:-1], *words.left)
    return block


def read_blocks(words: Words) -> tuple[str, ...]:
    """Read blocks and kinds up to the next keyword. There may be none."""
    blocks = []
    while sees_name(words):
        blocks.append(read_block(words))
    return tuple(blocks)


def read_some_blocks(words: Words, example: str) -> tuple[str, ...]:
    if not sees_name(words):
        raise UnreadableOrder(text("no block is named"), hint=for_example(example))
    return read_blocks(words)


def _number_first(words: Words, names: Names) -> None:
    """Take '13th legion' as one block, and refuse a count such as '2 Auxilia'."""
    number, *rest = words.left
    length, things = names.match(tuple(rest))
    if things.isdisjoint(KINDS):
        return
    if rest[0] in ("legio", "legion"):
        words.left = (number, *rest[length:])
    elif int(arabic(number)) <= _LARGEST_COUNT:
        raise UnreadableOrder(
            text("blocks are named, not counted"), hint=text("name each one, as in 'Legio 2, Auxilia 1'")
        )
