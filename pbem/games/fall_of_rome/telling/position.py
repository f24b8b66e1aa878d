"""Where things stand, as tables."""

from collections.abc import Iterable, Iterator

from pbem.api import Item, Row, Table, Text, counted, row, tables, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import names, outlook
from pbem.games.fall_of_rome.view import View


def position(view: View) -> list[Table]:
    return tables(
        ("score", text("The Empire"), _empire(view)),
        ("hand", text("Your hand"), [_card(view, card) for card in view.hand] if view.seat else []),
        ("forces", text("Players"), _players(view)),
        ("forces", text("Cities"), _cities(view)),
        ("score", text("Tribes"), [_tribe(view, tribe) for tribe in box.TRIBES]),
        ("powers", text("Roles and events"), _powers(view)),
        *_barbarian_cards(view),
        ("cards", text("Player deck"), _player_cards(view)),
        ("cards", text("Player discards"), _by_colour(view.discards) + _played(view)),
    )


def _empire(view: View) -> Iterator[Row]:
    yield row(text("Decline"), text("{n} of {last}", n=view.decline, last=box.LAST_DECLINE))
    chance = text("{n}% in the next draw", n=round(100 * outlook.revolt_chance(view)))
    yield row(text("Revolts"), text("{n} of {last}", n=view.revolts, last=view.revolt_cards), chance)
    rates = text("invasion {n}", n=view.invasion_rate), text("recruitment {n}", n=view.recruitment_rate)
    yield row(text("Rates"), *rates)
    forts = counted("{n} fort", "{n} forts", view.supply[box.FORTS])
    yield row(text("Supply"), names.legions(view.supply[box.LEGIONS]), forts)
    if view.caput_mundi:
        yield row("Caput Mundi", text("no legion in Roma"), text("a cube due there is a step of decline"))


def _held(view: View, holder: str, tribe: str) -> int:
    return sum(box.COLOUR.get(card) == tribe for card in view.hands[holder])


def _card(view: View, card: str) -> Row:
    tribe = box.COLOUR.get(card)
    if tribe is None:
        note = text("event")
    elif tribe in view.allies:
        note = text("enlists {tribe}", tribe=names.tribe_name(tribe))
    else:
        count, needed = _held(view, view.me, tribe), box.TRIBES[tribe].alliance
        note = text("{tribe}: {n} of {needed}", tribe=names.tribe_name(tribe), n=count, needed=needed)
    return row(names.card_name(card), note, subject=f"card:{card}")


def _players(view: View) -> Iterator[Row]:
    for pawn in view.pawns:
        is_role = view.is_solo and pawn.role
        # Orders name a partner by their seat.
        label = (pawn.role,) if is_role else (names.holder_name(view, pawn.seat), pawn.role and pawn.seat)
        city = Item(text("in {city}", city=pawn.city), f"place:{pawn.city}") if pawn.city else None
        yield row(
            *label, city, *_items(() if view.is_solo or pawn.seat == view.seat else view.hands[pawn.seat])
        )
    if view.is_solo and not view.seat:
        yield row(text("Hand"), *_items(view.hands[view.pawn.seat]))
    if view.is_solo:
        yield row(text("Treasury"), *_items(view.hands[box.TREASURY]) or [Item(text("empty"))])


def _items(cards: Iterable[str]) -> list[Item]:
    return [Item(names.card_name(card), f"card:{card}") for card in cards]


def _cities(view: View) -> Iterator[Row]:
    danger, risk = outlook.in_danger(view), outlook.at_risk(view)
    for city in sorted(box.CITIES, key=lambda city: (city not in danger, city not in risk, city)):
        _, cells = found = row(
            city,
            *names.cube_names(view.cubes_in(city)),
            names.legions(view.legions_in(city)) if city in view.legions else None,
            text("fort") if city in view.forts else None,
            *(pawn.role for pawn in view.pawns if pawn.city == city),
            text("IN DANGER") if city in danger else text("at risk") if city in risk else None,
            subject=f"place:{city}",
        )
        if cells:
            yield found


def _tribe(view: View, tribe: str) -> Row:
    left, needed = view.supply[tribe], box.TRIBES[tribe].alliance
    cells = [
        names.colour_name(tribe),
        text("{n} on the board", n=box.TRIBES[tribe].cubes - left),
        text("{n} in supply", n=left),
    ]
    if tribe in view.allies:
        return row(names.tribe_name(tribe), text("ALLIED"), *cells)
    best = max(view.seats, key=lambda seat: _held(view, seat, tribe))
    cells.append(text("alliance takes {n}", n=needed))
    if count := _held(view, best, tribe):
        cells.append(text("{player} holds {n}", player=names.holder_name(view, best), n=count))
    cells.append(text("{n} in the deck", n=sum(box.COLOUR[card] == tribe for card in view.city_cards)))
    return row(names.tribe_name(tribe), *cells)


def _powers(view: View) -> Iterator[Row]:
    yield from (row(pawn.role, names.WORDING["roles"][pawn.role]) for pawn in view.pawns if pawn.role)
    for event in (event for event in box.EVENTS if view.holder(event)):
        corrupt = text("corrupt: {effect}", effect=names.effect(event, corrupt=True))
        yield row(event, names.effect(event, corrupt=False), corrupt, subject=f"card:{event}")


def _by_colour(cards: tuple[str, ...]) -> list[Row]:
    cities = {
        tribe: [box.CITY[card] for card in cards if box.COLOUR.get(card) == tribe] for tribe in box.TRIBES
    }
    return [row(names.colour_name(tribe), *cities[tribe]) for tribe in box.TRIBES if cities[tribe]]


def _barbarian_cards(view: View) -> Iterator[tuple[str, Text, list[Row]]]:
    """List the barbarian cards as far as a player could have noted them at the table."""
    for at, layer in enumerate(view.layers):
        top = text("Barbarian deck: the top {n}, in any order", n=len(layer.cards))
        title = text("Barbarian deck: the next {n}, in any order", n=len(layer.cards)) if at else top
        known = (
            [row(text("As you arranged"), *map(names.card_name, layer.arranged))]
            if any(layer.arranged)
            else []
        )
        yield "barbarians", title, known + _by_colour(layer.cards)
    banished = [row(text("Out of the game"), names.card_name(view.banished))] if view.banished else []
    yield "barbarians", text("Barbarian discards"), _by_colour(view.barbarian_discards) + banished


def _player_cards(view: View) -> Iterator[Row]:
    yield row(text("Cards left"), str(view.deck_size))
    yield row(text("Events among them"), str(view.events_in_deck + (view.on_top in box.EVENTS)))
    if view.on_top:
        yield row(text("On top"), names.card_name(view.on_top))
    if view.pawn_of(box.VESTALIS):
        yield row(text("Events to buy"), str(len(view.unseen_events) - view.events_in_deck))


def _played(view: View) -> list[Row]:
    played = [card for card in view.discards if card in box.EVENTS]
    return [row(text("events"), *played)] if played else []
