"""An order as it was typed, and the terms that the forms of orders are made of."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from pbem.api import (
    AmbiguousOrder,
    Condition,
    Grammar,
    IllegalOrder,
    Term,
    UnreadableOrder,
    Words,
    for_example,
    text,
)
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Target
from pbem.games.fall_of_rome.names import PEOPLES, card_name, card_names
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.view import View

USING = ("using", "discarding", "discard", "paying", "za", "odrzucajac")
FROM, WITH = ("from", "z", "ze", "od"), ("with", "z", "ze")
_WITHOUT = ("without", "bez")
_MOST_CUBES = 15
#: Stands in an order for the card, where the Praefectus Fabrum pays in legions.
IN_LEGIONS = ("legions",)


class Amount(Struct, frozen=True):
    #: None is as many as can be.
    number: int | None = None
    up_to: bool = False
    #: The legions that a move leaves behind, at the least.
    but: int = 0

    @property
    def least(self) -> int:
        """The fewest that it can come to."""
        return 0 if self.up_to else self.number or 0

    def of(self, most: int) -> int:
        return most if self.number is None else min(self.number, most) if self.up_to else self.number


NONE = Amount(0)


ALL = Amount()


class Aim(Struct, frozen=True):
    """A target of an event, as it was typed. Its fields are named for those of its `kind`."""

    kind: type[Target]
    city: str = ""
    origin: str = ""
    tribe: str = ""
    #: A role or a seat; blank for one's own pawn.
    role: str = ""
    legions: Amount = NONE
    card: lexicon.Cards = ()


class Order(Struct, frozen=True):
    """What it leaves open is settled when its time comes. Its form says which of the fields it uses."""

    verb: str
    city: str = ""
    #: The city that a fort or the pawn comes from.
    origin: str = ""
    #: A tribe, an event or a player.
    subject: str = ""
    #: Of legions or dice.
    amount: Amount = ALL
    count: int = 0
    card: lexicon.Cards = ()
    cards: tuple[lexicon.Cards, ...] = ()
    #: Cubes; or tribes or roles in order of preference.
    names: tuple[str, ...] = ()
    ranked: bool = False
    faces: tuple[int, ...] = ()
    corrupt: bool = False
    aims: tuple[Aim, ...] = ()
    moment: str = ""
    conditions: tuple[Condition, ...] = ()
    #: It is skipped if it cannot be carried out.
    tentative: bool = False


def take_amount(words: Words) -> Amount:
    if words.take("all"):
        return Amount()
    if words.take("up to", "at most"):
        return Amount(words.number("march to Roma with up to 2 legions"), up_to=True)
    return Amount(lexicon.take_number(words))


def cube_count(amount: Amount) -> int:
    """Return an exact number of cubes, since a bare tribe could be one of them or all."""
    if amount.up_to or not 0 < (count := amount.number or 0) <= _MOST_CUBES:
        raise UnreadableOrder(text("barbarians are counted exactly, from 1 up"), hint=for_example("2 Huns"))
    return count


def legions_after(words: Words, amount: Amount, example: str) -> Amount:
    """Take the word `legions`, which may be left out after a number."""
    if not words.take(*lexicon.LEGION_WORDS) and amount == ALL and words:
        raise words.puzzled(lexicon.LEGION_WORDS[:1], example)
    return amount


def _read_legions(words: Words) -> Amount:
    amount = NONE if words.take("no", "none") else take_amount(words)
    words.take(*lexicon.LEGION_WORDS)
    return amount


def _read_price(words: Words) -> lexicon.Cards:
    return IN_LEGIONS if words.take("2 legions", "legions") else lexicon.read_cards(words)


def as_amount(amount: Amount | int) -> Amount:
    return Amount(amount) if isinstance(amount, int) else amount


def spell_amount(amount: Amount | int, noun: str = "legion", plural: str = "legions") -> str:
    amount = as_amount(amount)
    if amount.but:
        return f"all but {spell_amount(amount.but, noun, plural)}"
    if amount.number is None:
        return plural
    exactly = f"{amount.number} {noun if amount.number == 1 else plural}"
    return f"up to {exactly}" if amount.up_to else exactly


def spell_cubes(cubes: Iterable[str]) -> str:
    counts = Counter(PEOPLES[tribe] for tribe in cubes)
    return ", ".join(
        spell_amount(count, people.removesuffix("s"), people) for people, count in counts.items()
    )


def spell_card(card: str | lexicon.Cards) -> str:
    """Write a card; or the colour or the city that stands for several."""
    first, *others = (card,) if isinstance(card, str) else card
    if not others:
        return first
    is_colour = box.COLOUR[first] == box.COLOUR[others[0]]
    return f"{box.COLOUR[first] if is_colour else box.CITY[first]} card"


def card_meant(named: lexicon.Cards, at_hand: Iterable[str]) -> str:
    """Return the one card that is meant. If none is at hand, the rules will say so."""
    found = [card for card in dict.fromkeys(at_hand) if card in named]
    if found[1:]:
        why = text("more than one card would do: {cards}", cards=card_names(found))
        raise AmbiguousOrder(why, hint=text("name one, with its colour"))
    return (*found, *named, "")[0]


def card_paid(view: View, named: lexicon.Cards, fitting: list[str]) -> str:
    """Return the card that pays for an action: the one that is named, or else the only one that fits."""
    return card_meant(named or tuple(fitting), view.hand if named and not {*fitting} & {*named} else fitting)


def cards_for_port(view: View, city: str) -> list[str]:
    return [card for card in view.hand if box.COLOUR.get(card) in box.COLOURS[city]]


def seat_meant(view: View, player: str) -> str:
    """Return the seat that a seat's or a role's name stands for."""
    seat = pawn.seat if (pawn := view.pawn_of(player)) else player
    if seat not in view.hands:
        hint = text("choose from {choices}", choices=[pawn.role for pawn in view.pawns])
        raise IllegalOrder(text("{player} is not in this game", player=player), hint=hint)
    return seat


def check_here(view: View, city: str) -> None:
    """Refuse an order that names another city than the pawn's."""
    if city not in ("", view.here):
        why = text("you are in {city}, not in {other}", city=view.here, other=city)
        raise IllegalOrder(why, hint=text("go there first"))


GRAMMAR = Grammar(
    Order,
    {
        "city": Term("city", lexicon.CITY_NAMES.read, touches="place"),
        "here": Term.named("city", lambda: lexicon.CITY_NAMES, touches="place"),
        "origin": Term("origin", lexicon.CITY_NAMES.read, touches="place"),
        "tribe": Term("subject", lexicon.TRIBE_NAMES.read, PEOPLES.__getitem__),
        "role": Term.named("subject", lambda: lexicon.ROLE_NAMES, touches="piece"),
        "player": Term(
            "subject", lexicon.read_player, settle=lambda view, who: who and seat_meant(view, who)
        ),
        "legions": Term("amount", _read_legions, spell_amount, is_blank=lambda amount: amount is None),
        "count": Term.number("count", "draw 3"),
        "escort": Term("names", lexicon.read_tribe),
        "cubes": Term("names", lexicon.read_tribe, spell_cubes),
        "card": Term("card", lexicon.read_cards, spell_card, shown=card_name, touches="card"),
        "price": Term("card", _read_price, spell_card, touches="card"),
        "cards": Term(
            "cards",
            lambda words: lexicon.read_card_list(words, *_WITHOUT),
            lambda cards: ", ".join(map(spell_card, cards)),
            sees=lambda words: bool(words) and not words.sees(*_WITHOUT),
        ),
    },
    synonyms={
        "in": lexicon.IN,
        "from": FROM,
        "with": WITH,
        "without": _WITHOUT,
        "using": (*USING, "with"),
    },
)
form = GRAMMAR.form
