"""Where things stand, as tables."""

from collections import Counter
from collections.abc import Iterator

from pbem.api import Item, Row, Table, Text, counted, row, tables, text
from pbem.games.julius_caesar.components import CITIES, COLOURS, LABELS, SIDES, opponent, victory_value
from pbem.games.julius_caesar.names import WORDING, block_name, side_name
from pbem.games.julius_caesar.rules.blocks import waits_for_a_death
from pbem.games.julius_caesar.rules.turns import POINTS_TO_WIN
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View


def position(view: View) -> list[Table]:
    sides = sorted(SIDES, key=lambda side: side != view.seat)
    return tables(
        ("score", text("Score ({n} VP in winter wins)", n=POINTS_TO_WIN), _score(view)),
        ("hand", text("Your hand"), _hand(view)),
        *(("battle", text("Battle at {place}", place=at), _battle(view, at)) for at in sorted(view.contests)),
        *(("forces", _whose_forces(view, side), _forces(view, side)) for side in sides),
        ("pool", text("Your Levy Pool, by where it is raised"), _pool(view)),
        ("memory", text("Enemy blocks as you last saw them"), _last_seen(view)),
        ("losses", text("Losses"), _losses(view)),
        ("played", text("Cards played this year"), _played(view)),
    )


def _whose_forces(view: View, side: str) -> Text:
    return text("Your forces") if side == view.seat else text("Forces of {side}", side=side_name(side))


def _place(place: str) -> Item:
    value = victory_value(place)
    return Item(text("{city} ({n}VP)", city=place, n=value) if value else place, f"place:{place}")


def _score(view: View) -> Iterator[Row]:
    for side in SIDES:
        cities = [_place(c) for c in view.stacks if victory_value(c) and not view.count(c, opponent(side))]
        dead = [text("{block} killed (1VP)", block=name) for name in view.killed if LABELS[name].side != side]
        yield row(text("{side} {n}", side=side_name(side), n=view.points[side]), *cities, *dead)
    prizes = filter(victory_value, CITIES)
    if unheld := [_place(city) for city in prizes if city not in view.stacks or city in view.contests]:
        yield row(text("Vacant or Contested"), *unheld)
    for side, levies in view.extra_levies.items():
        extra = text("{side} adds {extra} to his first command card")
        yield row(
            text("Handicap"), extra.filled({"side": side_name(side), "extra": phrases.points(0, levies)})
        )


def _hand(view: View) -> Iterator[Row]:
    yield from (row(card, phrases.card_effect(card), subject=f"card:{card}") for card in view.hand)
    if view.discard and view.hand:
        yield row(text("Discarded"), view.discard)


def _known(view: View, place: str, side: str) -> list[Item]:
    """List a side's blocks in a place: by name where the viewer knows them, else by their backs."""
    if side == view.seat:
        items = []
        for name in view.own_at(place):
            block = view.blocks[name]
            face = phrases.face(name, block.strength, side)
            items.append(
                Item(text("{blocks} in reserve", blocks=face) if block.reserve else face, f"piece:{name}")
            )
        return items
    faces = {name: face for name, face in view.faces.items() if (face.place, face.owner) == (place, side)}
    backs = Counter[tuple[str, bool, bool]]()
    for group in (group for group in view.stacks.get(place, ()) if group.side == side):
        backs[group.colour, group.reserve, group.moved] += group.count
    for name in faces:
        backs[min(look for look in +backs if look[0] == LABELS[name].colour)] -= 1
    items = [Item(phrases.face(name, face.strength, side)) for name, face in faces.items()]
    return items + [Item(_backs(side, *look, count)) for look, count in (+backs).items()]


def _backs(side: str, colour: str, reserve: bool, moved: bool, count: int) -> Text:
    what = phrases.blocks(count)
    if colour != COLOURS[side]:
        what = text("Cleopatra") if colour == "blue" else counted("{n} defector", "{n} defectors", count)
    if reserve:
        return text("{blocks} in reserve", blocks=what)
    return text("{blocks} (moved this turn)", blocks=what) if moved else what


def _forces(view: View, side: str) -> list[Row]:
    return [(_place(place), _known(view, place, side)) for place in view.stacks if view.count(place, side)]


def _battle(view: View, place: str) -> Iterator[Row]:
    contest, battle = view.contests[place], view.battle
    attacker, defender = contest.attacker, opponent(contest.attacker)
    yield row(text("{side} attacks", side=side_name(attacker)), *_known(view, place, attacker))
    yield row(text("{side} defends", side=side_name(defender)), *_known(view, place, defender))
    for side in (side for side in SIDES if contest.entries[side]):
        origins = [
            text("{place} (main attack)", place=origin) if origin == contest.main else origin
            for origin in contest.entries[side]
        ]
        yield row(text("{side} came from", side=side_name(side)), *origins)
    if contest.surprise and not (battle and battle.place == place and battle.round > 1):
        yield row(text("Surprise"), text("the attacker goes first in round 1"))
    if battle and battle.place == place:
        waiting = [(name, face) for name, face in view.faces.items() if name not in battle.acted]
        due = [block_name(name, face.owner) for name, face in waiting if face.place == place]
        yield row(text("Round {n}, yet to act", n=battle.round), *due)


def _pool(view: View) -> Iterator[Row]:
    homes: dict[str, list[Item]] = {}
    for name in view.pool:
        label = LABELS[name]
        home = "killed" if waits_for_a_death(label, view.killed) else label.levy
        face = text(
            "{block} ({rating}, up to {full})",
            block=label.name,
            rating=phrases.rating(name),
            full=phrases.numeral(label.full_strength),
        )
        homes.setdefault(home, []).append(Item(face, f"piece:{name}"))
    wider = WORDING["homes"]
    for home in sorted(homes, key=lambda home: (home in wider, home)):
        yield row(wider.get(home) or Item(home, f"place:{home}"), *homes[home])


def _last_seen(view: View) -> Iterator[Row]:
    sights: dict[tuple[int, int, str], list[Text]] = {}
    for name, seen in view.sightings.items():
        if name not in view.faces:
            face = phrases.face(name, seen.strength, seen.owner)
            sights.setdefault((seen.year, seen.turn, seen.place), []).append(face)
    for (year, turn, place), faces in sorted(sights.items(), reverse=True):
        yield row(text("{when}: {place}", when=phrases.date(year, turn), place=place), *faces)


def _losses(view: View) -> Iterator[Row]:
    for side in SIDES:
        killed = [text("{block} (killed)", block=name) for name in view.killed if LABELS[name].side == side]
        eliminated = [block_name(name) for name in view.eliminated if LABELS[name].side == side]
        if killed or eliminated:
            yield row(side_name(side), *killed, *eliminated)


def _played(view: View) -> list[Row]:
    return [row(side_name(side), *(cards[side] for cards in view.played)) for side in SIDES if view.played]
