"""The names that orders may use, in English, Latin and Polish."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pbem.api import Names, UnreadableOrder, Words, for_example, read_vocabulary, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Detail
from pbem.language.words import arabic, words_of

VOCABULARY = read_vocabulary(Path(__file__).parent.parent)
Named = box.Space | box.Province | box.General
_OWNERS = {name: general.side for name, general in box.GENERALS.items()}
_SHORT_TITLES = {6: "Maharbal", 9: "Philip", 20: "Spy", 24: "Sofonisba", 60: "Storms"}
CUS = ("cus", "cu", "units", "unit", "infantry", "oddzialow", "oddzialy", "oddzial", "oddzialami")
ELEPHANTS = ("elephants", "elephant", "e", "slonie", "sloni", "slon", "sloniami")
_TRAIN = ("siege train", "train", "machiny obleznicze", "machiny")


def _spellings(things: Iterable[Named]) -> dict[str, tuple[str, ...]]:
    return {thing.name: (thing.name, *thing.also) for thing in things}


@cache
def spaces() -> Names:
    return Names(text("a space"), _spellings(box.SPACES.values()))


@cache
def generals() -> Names:
    return Names(text("a general"), _spellings(box.GENERALS.values()), owners=_OWNERS)


@cache
def targets() -> Names:
    """Return the names of spaces and generals. A general stands for his space."""
    things: tuple[Named, ...] = (
        *box.SPACES.values(),
        *box.GENERALS.values(),
        *(box.PROVINCES[name] for name in box.NUMIDIAS),
    )
    return Names(text("a space or a general"), _spellings(things), owners=_OWNERS)


@cache
def areas() -> Names:
    """Return the names of spaces and provinces. Where they share one, the space is meant."""
    things: tuple[Named, ...] = (
        *box.SPACES.values(),
        *(each for name, each in box.PROVINCES.items() if name not in box.SPACES),
    )
    return Names(text("a space or a province"), _spellings(things))


@cache
def tactics() -> Names:
    return Names(text("a battle card"), VOCABULARY["battle cards"])


@cache
def _titles() -> Names:
    titles = {
        str(n): {card.name, card.name.partition(" (")[0], card.polish, _SHORT_TITLES.get(n, "")} - {""}
        for n, card in box.CARDS.items()
    }
    # A typed I or V is read as a number.
    spelled = {
        n: [" ".join(map(arabic, words_of(name))) for name in sorted(names)] for n, names in titles.items()
    }
    return Names(text("a strategy card"), spelled, lambda number: box.CARDS[int(number)].name)


def read_cards(words: Words, example: str) -> tuple[int, ...]:
    """Read one card by its number, or all that bear a title."""
    words.take("card")
    if words.sees_digits():
        if (number := words.number(example)) not in box.CARDS:
            raise UnreadableOrder(text("there is no card {card}", card=number), hint=for_example(example))
        length, found = _titles().match(words.left)
        # Its title may follow, but "Numidia" in "event 3 Numidia Zachodnia" begins a target.
        if str(number) in found and length > targets().match(words.left)[0]:
            words.skip(length)
        return (number,)
    length, found = _titles().match(words.left)
    if len({box.CARDS[int(number)].name.partition(" (")[0] for number in found}) != 1:
        _titles().read(words)
    words.skip(length)
    return tuple(sorted(map(int, found)))


def read_detail(words: Words, stops: tuple[str, ...] = ()) -> Detail:
    """Read troops, such as `with 8 CUs, 2 elephants, Mago` or `alone`, up to any other word."""
    cus = elephants = train = None
    named: list[str] = []
    without: list[str] = []
    listing, alone = named, False
    while words and not words.sees(*stops):
        if side := words.take("with", "without", "all", "of which", "including"):
            listing = without if side == "without" else named
        elif words.take("alone", "sam"):
            cus, train, alone = 0, False, True
        elif words.take("no subordinates", "no generals"):
            alone = True
        elif words.take(*_TRAIN):
            train = listing is named
        elif words.take("no") or (listing is without and words.sees(*ELEPHANTS)):
            words.expect(*ELEPHANTS, example="with 5 CUs, no elephants")
            elephants = 0
        elif words.sees_digits() and listing is named:
            count = words.number("with 5 CUs")
            if words.take(*ELEPHANTS):
                elephants = count
            elif words.take(*CUS) == "infantry":
                cus, elephants = count, 0
            else:
                cus = count
        elif generals().match(words.left)[1]:
            listing.append(generals().read(words))
        else:
            break
    return Detail(cus, elephants, tuple(named) if named or alone else None, tuple(without), train)
