"""Where things stand, as tables."""

from collections.abc import Iterable, Iterator

from pbem.api import Item, Table, Text, counted, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import (
    CITIES,
    CITY,
    COLOUR,
    EVENTS,
    FORTS,
    LAST_DECLINE,
    LEGIONS,
    TRIBES,
)
from pbem.games.fall_of_rome.names import (
    EFFECTS,
    card_name,
    colour_name,
    cube_names,
    holder_name,
    legions,
    seat_name,
    tribe_name,
)
from pbem.games.fall_of_rome.view import View

Row = tuple[Item, list[Item]]
#: Each role's abilities, and what its face of the die does.
_ROLES = {
    box.CONSUL: text("'reinforce' puts a legion here or in any fort. Face 6: a legion joins here."),
    box.MAGISTER: text("Loses one legion fewer in each battle. Face 6: 2 barbarians."),
    box.MERCATOR: text(
        "Once a turn, may plot with any card of this city's colours. Forges alliances anywhere. "
        "Face 6: a barbarian and a legion."
    ),
    box.CLASSIS: text(
        "Sails for no card. In a port, recruits 2 legions for a card of its colours. "
        "Face 6: in a port, a barbarian."
    ),
    box.FABRUM: text(
        "Fortifies for 2 legions. For any city card, may 'travel' to or from a fort. "
        "Face 6: with a fort, 2 barbarians."
    ),
    box.REGINA: text(
        "May take barbarians along as she does legions. Once a turn, enlists for no card. "
        "Face 6: a barbarian, whom a legion may replace."
    ),
    box.VESTALIS: text(
        "At any time, may 'buy' an event for a card of her city's colours. May draw 3 and put one back. "
        "Face 6: a legion is lost."
    ),
}


def position(view: View) -> list[Table]:
    tables = [
        Table("score", text("The Empire"), list(_empire(view))),
        Table("hand", text("Your hand"), [_card(view, card) for card in view.hand] if view.seat else []),
        Table("forces", text("Players"), list(_players(view))),
        Table("forces", text("Cities"), list(_cities(view))),
        Table("score", text("Tribes"), [_tribe(view, tribe) for tribe in TRIBES]),
        Table("powers", text("Roles and events"), list(_powers(view))),
        *_barbarian_cards(view),
        Table("cards", text("Player deck"), list(_player_cards(view))),
        Table("cards", text("Player discards"), _by_colour(view.discards) + _played(view)),
    ]
    return [table for table in tables if table.rows]


def _row(label: Text | str, *cells: Text | str) -> Row:
    return Item(label), list(map(Item, cells))


def _empire(view: View) -> Iterator[Row]:
    yield _row(text("Decline"), text("{n} of {last}", n=view.decline, last=LAST_DECLINE))
    yield _row(
        text("Revolts"),
        text("{n} of {last}", n=view.revolts, last=view.revolt_cards),
        text("{n}% in the next draw", n=round(100 * outlook.revolt_chance(view))),
    )
    yield _row(
        text("Rates"),
        text("invasion {n}", n=view.invasion_rate),
        text("recruitment {n}", n=view.recruitment_rate),
    )
    yield _row(
        text("Supply"), legions(view.supply[LEGIONS]), counted("{n} fort", "{n} forts", view.supply[FORTS])
    )
    if view.caput_mundi:
        yield _row("Caput Mundi", text("no legion in Roma"), text("a cube due there is a step of decline"))


def _held(view: View, holder: str, tribe: str) -> int:
    return sum(COLOUR.get(card) == tribe for card in view.hands[holder])


def _card(view: View, card: str) -> Row:
    tribe = COLOUR.get(card)
    if tribe is None:
        note = text("event")
    elif tribe in view.allies:
        note = text("enlists {tribe}", tribe=tribe_name(tribe))
    else:
        count, needed = _held(view, view.me, tribe), TRIBES[tribe].alliance
        note = text("{tribe}: {n} of {needed}", tribe=tribe_name(tribe), n=count, needed=needed)
    return Item(card_name(card), f"card:{card}"), [Item(note)]


def _players(view: View) -> Iterator[Row]:
    for pawn in view.pawns:
        label = pawn.role if view.is_solo and pawn.role else seat_name(pawn.seat)
        cells = [Item(pawn.role)] * (pawn.role not in ("", label))
        cells += [Item(text("in {city}", city=pawn.city), f"place:{pawn.city}")] * bool(pawn.city)
        cards = () if view.is_solo or pawn.seat == view.seat else view.hands[pawn.seat]
        yield Item(label), cells + _items(cards)
    if view.is_solo:
        yield from [(Item(text("Hand")), _items(view.hands[view.pawn.seat]))] * (not view.seat)
        yield Item(text("Treasury")), _items(view.hands[box.TREASURY]) or [Item(text("empty"))]


def _items(cards: Iterable[str]) -> list[Item]:
    return [Item(card_name(card), f"card:{card}") for card in cards]


def _cities(view: View) -> Iterator[Row]:
    danger, risk = outlook.in_danger(view), outlook.at_risk(view)
    for city in sorted(CITIES, key=lambda city: (city not in danger, city not in risk, city)):
        cells: list[Text | str] = [*cube_names(view.cubes_in(city))]
        cells += [legions(view.legions_in(city))] * (city in view.legions) + [text("fort")] * (
            city in view.forts
        )
        cells += [pawn.role for pawn in view.pawns if pawn.city == city]
        cells += [text("IN DANGER")] if city in danger else [text("at risk")] * (city in risk)
        if cells:
            yield Item(city, f"place:{city}"), list(map(Item, cells))


def _tribe(view: View, tribe: str) -> Row:
    left, needed = view.supply[tribe], TRIBES[tribe].alliance
    cells = [
        colour_name(tribe),
        text("{n} on the board", n=TRIBES[tribe].cubes - left),
        text("{n} in supply", n=left),
    ]
    if tribe in view.allies:
        return _row(tribe_name(tribe), text("ALLIED"), *cells)
    best = max(view.seats, key=lambda seat: _held(view, seat, tribe))
    cells.append(text("alliance takes {n}", n=needed))
    if count := _held(view, best, tribe):
        cells.append(text("{player} holds {n}", player=holder_name(view, best), n=count))
    cells.append(text("{n} in the deck", n=sum(COLOUR[card] == tribe for card in view.city_cards)))
    return _row(tribe_name(tribe), *cells)


def _powers(view: View) -> Iterator[Row]:
    yield from (_row(pawn.role, _ROLES[pawn.role]) for pawn in view.pawns if pawn.role)
    for event in (event for event in EVENTS if view.holder(event)):
        standard, corrupt = EFFECTS[event]
        yield Item(event, f"card:{event}"), [Item(standard), Item(text("corrupt: {effect}", effect=corrupt))]


def _by_colour(cards: tuple[str, ...]) -> list[Row]:
    cities = {tribe: [CITY[card] for card in cards if COLOUR.get(card) == tribe] for tribe in TRIBES}
    return [_row(colour_name(tribe), *cities[tribe]) for tribe in TRIBES if cities[tribe]]


def _barbarian_cards(view: View) -> Iterator[Table]:
    """The memory aid: nothing here that a player could not have noted at the table."""
    for at, layer in enumerate(view.layers):
        top = text("Barbarian deck: the top {n}, in any order", n=len(layer.cards))
        title = text("Barbarian deck: the next {n}, in any order", n=len(layer.cards)) if at else top
        known = (
            [_row(text("As you arranged"), *map(card_name, layer.arranged))] if any(layer.arranged) else []
        )
        yield Table("barbarians", title, known + _by_colour(layer.cards))
    banished = [_row(text("Out of the game"), card_name(view.banished))] if view.banished else []
    yield Table("barbarians", text("Barbarian discards"), _by_colour(view.barbarian_discards) + banished)


def _player_cards(view: View) -> Iterator[Row]:
    events = counted("{n} event", "{n} events", view.events_in_deck)
    yield _row(text("Left"), counted("{n} card", "{n} cards", view.deck_size), events)
    if view.on_top:
        yield _row(text("On top"), card_name(view.on_top))
    if view.pawn_of(box.VESTALIS):
        yield _row(
            box.VESTALIS, counted("{n} event", "{n} events", len(view.unseen_events) - view.events_in_deck)
        )


def _played(view: View) -> list[Row]:
    played = [card for card in view.discards if card in EVENTS]
    return [_row(text("events"), *played)] if played else []
