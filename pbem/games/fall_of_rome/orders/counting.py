"""Conditions that count: pieces in a city, on the board or in the supply; cards; a battle's toll."""

from collections.abc import Sequence

from msgspec import Struct

from pbem.api import AmbiguousOrder, Condition, Text, Words, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.components import FORTS, LEGIONS
from pbem.games.fall_of_rome.names import PEOPLES, WORDING, cards_and_colours, tribe_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.grammar import spell_card
from pbem.games.fall_of_rome.state import Fought
from pbem.games.fall_of_rome.view import View

KINDS = ("count", "hand", "battle")
_BARBARIANS, _CARDS, _EVENTS, _REVOLTS = "barbarians", "cards", "events", "revolts"
_SUPPLY, _BOARD, _DECK = "supply", "board", "deck"
_PLACES = {
    _SUPPLY: ("left in supply", "in supply", "w rezerwie"),
    _BOARD: ("left on board", "on board", "na planszy"),
}
_NOUNS = {
    LEGIONS: lexicon.LEGION_WORDS,
    FORTS: ("forts", "fort"),
    _REVOLTS: ("revolts", "revolt"),
    _BARBARIANS: lexicon.CUBE_WORDS,
}
_CARD_WORDS, _IN_HAND = ("cards", "card"), ("in my hand", "in hand")
_EXAMPLE = "battle if 2 barbarians"


class Counted(Struct, frozen=True):
    """A counting condition's `other`. Its `piece` says what is counted, and its `place` where or whose."""

    #: Otherwise it is at least `n`.
    at_most: bool
    #: In a hand: the cards that count, unless all do.
    cards: lexicon.Cards = ()


def read_bound(words: Words) -> tuple[bool, int | None]:
    """Read whether a number is the most or the least that is meant, and the number if there is one."""
    if words.take("no"):
        return True, 0
    if sign := words.take("at most", "fewer than", "less than", "more than"):
        number = lexicon.take_number(words)
        if number is None or (number == 0 and sign.startswith(("fewer", "less"))):
            raise words.puzzled((), "battle if at most 2 barbarians")
        return sign != "more than", number + {"at most": 0, "more than": 1}.get(sign, -1)
    number = lexicon.take_number(words)
    return number is not None and bool(words.take("or fewer", "or less")), number


def _made(
    kind: str, place: str, piece: str, bound: tuple[bool, int | None], cards: lexicon.Cards = ()
) -> Condition:
    """Make the condition. No number means at least one, and 0 means none."""
    at_most, number = bound
    return Condition(
        kind, place, piece, 1 if number is None else number, Counted(at_most or number == 0, cards)
    )


def read(words: Words) -> Condition:
    """Read a number of pieces and where they are; or of revolts; or of cards in the deck or in one's hand."""
    start, bound = words.left, read_bound(words)
    if words.take(*(f"{cards} {left}in deck" for cards in _CARD_WORDS for left in ("", "left "))):
        return _made("count", _DECK, _CARDS, bound)
    piece = next((piece for piece, nouns in _NOUNS.items() if words.take(*nouns)), "")
    if not piece and lexicon.sees(lexicon.TRIBE_NAMES, words):
        piece = lexicon.read_tribe(words)
    if words.sees(*_CARD_WORDS, *_IN_HAND):
        words.left = start
        return read_hand(words, "")
    if not piece:
        raise words.puzzled(lexicon.CUBE_WORDS, _EXAMPLE)
    place = next(
        (place for place, phrases in _PLACES.items() if piece != _REVOLTS and words.take(*phrases)), ""
    )
    if not place and piece != _REVOLTS and words.take(*lexicon.IN):
        place = lexicon.CITY_NAMES.read(words)
    return _made("count", place, piece, bound)


def read_hand(words: Words, holder: str) -> Condition:
    """Read the cards that a seat, a role or the treasury holds. A blank holder is the order's author."""
    bound = read_bound(words)
    if words.take("events", "event"):
        piece, cards = _EVENTS, lexicon.Cards()
    else:
        piece, cards = _CARDS, () if words.take(*_CARD_WORDS) else lexicon.read_cards(words)
    # `and` is no word, so `white and Narbo in danger` would be read as the card white Narbo.
    if cards and words.sees("in danger"):
        hint = text("put the condition on the hand last")
        raise AmbiguousOrder(text("it is not clear where one condition ends and the next begins"), hint=hint)
    words.take(*_IN_HAND)
    return _made("hand", holder, piece, bound, cards)


def read_battle(words: Words) -> Condition:
    """Read the barbarians that a battle removed, or the legions that it lost."""
    is_loss = words.take("battle removed", "battle lost") == "battle lost"
    piece, bound = LEGIONS if is_loss else _BARBARIANS, read_bound(words)
    # A bare `battle lost` is not taken for one legion lost.
    if not words.take(*_NOUNS[piece]) and (
        is_loss
        or bound[1] is None
        or lexicon.sees(lexicon.TRIBE_NAMES, words)
        or words.sees(*lexicon.LEGION_WORDS)
    ):
        raise words.puzzled(
            _NOUNS[piece][:1],
            "recruit if the battle lost 2 legions"
            if is_loss
            else "battle if the battle removed 2 barbarians",
        )
    return _made("battle", "", piece, bound)


def holds(condition: Condition, view: View, situation: None) -> bool:
    count = _count(condition, view)
    return count <= condition.n if condition.other.at_most else count >= condition.n


def _count(condition: Condition, view: View) -> int:
    place, piece = condition.place, condition.piece
    if condition.kind == "hand":
        pawn = view.pawn_of(place) if place else None
        hand = view.hands.get(pawn.seat if pawn else place or view.me, ())
        return sum(
            card in (box.EVENTS if piece == _EVENTS else condition.other.cards or hand) for card in hand
        )
    if condition.kind == "battle":
        toll = view.turn.last_battle or Fought(0, 0)
        return toll.legions if piece == LEGIONS else toll.barbarians
    if piece in (_CARDS, _REVOLTS):
        return view.deck_size if piece == _CARDS else view.revolts
    if place == _SUPPLY:
        return min(view.supply[tribe] for tribe in box.TRIBES) if piece == _BARBARIANS else view.supply[piece]
    return sum(
        _in_city(view, city, piece) for city in (box.CITIES if place == _BOARD else [place or view.here])
    )


def _in_city(view: View, city: str, piece: str) -> int:
    if piece in (LEGIONS, FORTS):
        return view.legions_in(city) if piece == LEGIONS else view.forts.count(city)
    return sum(piece in (_BARBARIANS, tribe) for tribe in view.cubes_in(city))


def spell(condition: Condition) -> str:
    place, piece, cards = condition.place, condition.piece, condition.other.cards
    number = f"at most {condition.n}" if condition.other.at_most else str(condition.n)
    counted = f"{number if condition.n else 'no'} {spell_card(cards) if cards else PEOPLES.get(piece, piece)}"
    if condition.kind == "hand":
        return f"{place} holds {counted}" if place else f"I hold {counted}"
    if condition.kind == "battle":
        return f"battle {'lost' if piece == LEGIONS else 'removed'} {counted}"
    return f"{counted} {'on' if place == _BOARD else 'in'} {place}" if place else counted


def describe(condition: Condition) -> Text:
    names = {"where": _where(condition), "what": _what(condition), "n": condition.n}
    if not condition.n:
        return text("{where} has {what}: none", **names)
    if condition.other.at_most:
        return text("{where} has {what}: {n} or fewer", **names)
    return text("{where} has {what}: {n} or more", **names)


def _where(condition: Condition) -> Text | str:
    if condition.kind == "hand":
        return condition.place or text("your hand")
    if condition.kind == "battle":
        return text("this turn's last battle")
    if (condition.place, condition.piece) == (_SUPPLY, _BARBARIANS):
        return text("the emptiest supply of a tribe")
    if condition.piece == _REVOLTS:
        return text("the game so far")
    return WORDING["counted in"].get(condition.place or "city") or condition.place


def _what(condition: Condition) -> Text | Sequence[Text | str]:
    if condition.kind == "battle":
        return text("legions lost") if condition.piece == LEGIONS else text("barbarians removed")
    if cards := condition.other.cards:
        return text("cards ({cards})", cards=cards_and_colours(cards))
    return WORDING["counted"].get(condition.piece) or tribe_name(condition.piece)
