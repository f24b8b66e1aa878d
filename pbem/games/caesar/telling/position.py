"""Where things stand, as tables."""

from collections.abc import Iterator

from pbem.api import Item, Row, Table, Text, counted, row, tables, text
from pbem.games.caesar.components import BORDERS, CAESAR, COMPONENTS, POMPEY, PROVINCES, TOKENS
from pbem.games.caesar.names import bonus_name, place_name, side_name, symbol_name, token_name
from pbem.games.caesar.rules.solo import tiles_left
from pbem.games.caesar.state import Laid, Solo
from pbem.games.caesar.telling.story import tile_order
from pbem.games.caesar.view import View

_LEVELS = {"easy": text("easy"), "medium": text("medium"), "hard": text("hard")}


def position(view: View) -> list[Table]:
    begun = [name for name in view.open if view.is_begun(name)]
    return tables(
        ("score", text("The race"), [_race(view, side) for side in view.camps]),
        ("hand", text("Your hand"), _hand(view)),
        ("forces", text("Provinces in play"), [_open(view, name) for name in begun]),
        ("forces", text("Untouched provinces"), _untouched(view)),
        ("closed", text("Closed provinces"), [_closed(view, name) for name in view.closed]),
        ("borders", text("Tokens on the board"), _on_the_board(view)),
        ("solo", side_name(view, POMPEY), list(_solo(view.solo)) if view.solo else []),
        ("unseen", text("Still to come"), _unseen(view)),
    )


def _race(view: View, side: str) -> Row:
    camp = view.camps[side]
    cells = [
        counted("{n} marker to place", "{n} markers to place", camp.pool),
        text("Senate: {n}", n=len(camp.senate)),
        text("{n} in hand", n=camp.in_hand),
        text("{n} in the bag", n=camp.in_bag),
    ]
    if view.is_brutus(side) and camp.hand:
        cells.append(text("his row, from the left: {tokens}", tokens=list(map(token_name, camp.hand))))
    if view.turn.side == side and view.turn.bonuses:
        cells.append(text("to use now: {bonuses}", bonuses=list(map(bonus_name, view.turn.bonuses))))
    return row(side_name(view, side), *cells)


def _hand(view: View) -> Iterator[Row]:
    for token in view.camp.hand if view.seat else ():
        room = sum(TOKENS[token].fits(border) for name, border in BORDERS.items() if name not in view.borders)
        fits = counted("fits {n} empty space", "fits {n} empty spaces", room)
        yield row(token_name(token), fits, subject=f"card:{token}")


def _open(view: View, province: str) -> Row:
    cells = [Item(bonus_name(view.open[province])), Item(_influence(view, province))]
    for name in view.gaps(province):
        border = BORDERS[name]
        gap = text(
            "{symbol} to {other}",
            symbol=symbol_name(border.symbol),
            other=place_name(border.across(province)),
        )
        cells.append(Item(gap, f"place:{name}"))
    return row(place_name(province), *cells, subject=f"place:{province}")


def _influence(view: View, province: str) -> Text:
    red, blue = view.influence(CAESAR, province), view.influence(POMPEY, province)
    if red == blue:
        return text("level at {n}", n=red)
    leader = side_name(view, CAESAR if red > blue else POMPEY)
    return text("{side} leads {more}:{less}", side=leader, more=max(red, blue), less=min(red, blue))


def _untouched(view: View) -> Iterator[Row]:
    names = [name for name in view.open if not view.is_begun(name)]
    for bonus in sorted({view.open[name] for name in names}):
        provinces = [Item(place_name(name), f"place:{name}") for name in names if view.open[name] == bonus]
        yield row(bonus_name(bonus), *provinces)


def _closed(view: View, province: str) -> Row:
    outcome = view.closed[province]
    cells = [side_name(view, outcome.winner) if outcome.winner else text("tied")]
    if outcome.turned:
        lost = outcome.turned == PROVINCES[province].markers
        cells.append(text("control lost to Might") if lost else text("one marker turned by Might"))
    return row(place_name(province), *cells, subject=f"place:{province}")


def _on_the_board(view: View) -> Iterator[Row]:
    for side in view.camps:
        own = [_laid(view, name, laid) for name, laid in sorted(view.borders.items()) if laid.side == side]
        if own:
            yield row(side_name(view, side), *own)


def _laid(view: View, border: str, laid: Laid) -> Item:
    told = text(
        "{border} {first}/{second}", border=place_name(border), first=laid.values[0], second=laid.values[1]
    )
    if laid.face == "turned":
        told = text("{laid} (turned by Might)", laid=told)
    elif laid.face == "down":
        token = token_name(laid.token) if laid.token else text("a token")
        told = text("{laid} ({token} face down)", laid=told, token=token)
    if laid.marker:
        told = text("{laid} (marker: {side})", laid=told, side=side_name(view, laid.marker))
    return Item(told, f"place:{border}")


def _solo(solo: Solo) -> Iterator[Row]:
    yield row(text("Level"), _LEVELS[solo.level], text("extra hard") if solo.extra_hard else None)
    yield row(text("Tiles to come"), *tiles_left(solo))
    for letter, orders in solo.faces.items():
        source = text("(from the components file)") if letter in solo.corrected else text("(reconstructed)")
        yield row(text("Tile {letter}", letter=letter), *map(tile_order, orders), source)


def _unseen(view: View) -> Iterator[Row]:
    """List the tokens still to come. A player could count them all out at the table."""
    for side, camp in view.camps.items():
        name = side_name(view, side)
        all_in_bag = len(camp.unseen) == camp.in_bag
        label = text("{side}, bag", side=name) if all_in_bag else text("{side}, not yet seen", side=name)
        # Everybody saw these taken, though Poison or a face-down placement may have moved them since.
        taken = (
            [] if all_in_bag else [token.name for token in COMPONENTS.centurions if token.name in camp.unseen]
        )
        for heading, tokens in (
            (label, [token for token in camp.unseen if token not in taken]),
            (text("{side}, centurions taken", side=name), taken),
            (text("{side}, centurions", side=name), camp.centurions),
        ):
            if tokens:
                yield row(heading, *map(token_name, tokens))
    if view.spare:
        yield row(text("Spare bonuses"), *map(bonus_name, view.spare))
