"""Where things stand, as tables."""

from collections import Counter

from pbem.api import Item, Table, Text, counted, text
from pbem.games.julius_caesar.components import CITIES, COLOURS, LABELS, SIDES, opponent, victory_value
from pbem.games.julius_caesar.names import block_name, side_name
from pbem.games.julius_caesar.rules.blocks import waits_for_a_death
from pbem.games.julius_caesar.rules.turns import POINTS_TO_WIN
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View

Row = tuple[Item, list[Item]]


def position(view: View) -> list[Table]:
    tables = [Table("score", text("Score ({n} VP in winter wins)", n=POINTS_TO_WIN), _score(view))]
    if view.seat:
        tables.append(Table("hand", text("Your hand"), _hand(view)))
    for place in sorted(view.contests):
        tables.append(Table("battle", text("Battle at {place}", place=place), _battle(view, place)))
    for side in sorted(SIDES, key=lambda side: side != view.seat):
        title = text("Your forces") if side == view.seat else text("Forces of {side}", side=side_name(side))
        tables.append(Table("forces", title, _forces(view, side)))
    if view.seat:
        tables.append(Table("pool", text("Your Levy Pool, by where it is raised"), _pool(view)))
        tables.append(Table("memory", text("Enemy blocks as you last saw them"), _last_seen(view)))
    tables.append(Table("losses", text("Losses"), _losses(view)))
    tables.append(Table("played", text("Cards played this year"), _played(view)))
    return [table for table in tables if table.rows]


def _place(place: str) -> Item:
    value = victory_value(place)
    return Item(text("{city} ({n}VP)", city=place, n=value) if value else place, f"place:{place}")


def _score(view: View) -> list[Row]:
    rows = []
    for side in SIDES:
        cities = [c for c in view.stacks if victory_value(c) and not view.count(c, opponent(side))]
        items = [_place(city) for city in cities]
        items += [
            Item(text("{block} killed (1VP)", block=name))
            for name in view.killed
            if LABELS[name].side != side
        ]
        rows.append((Item(text("{side} {n}", side=side_name(side), n=view.points[side])), items))
    unheld = [
        city for city in CITIES if victory_value(city) and (city not in view.stacks or city in view.contests)
    ]
    return rows + ([(Item(text("Vacant or Contested")), [_place(city) for city in unheld])] if unheld else [])


def _hand(view: View) -> list[Row]:
    rows = [(Item(card, f"card:{card}"), [Item(phrases.card_effect(card))]) for card in view.hand]
    return rows + ([(Item(text("Discarded")), [Item(view.discard)])] if view.discard and rows else [])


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


def _battle(view: View, place: str) -> list[Row]:
    contest, battle = view.contests[place], view.battle
    attacker, defender = contest.attacker, opponent(contest.attacker)
    rows = [
        (Item(text("{side} attacks", side=side_name(attacker))), _known(view, place, attacker)),
        (Item(text("{side} defends", side=side_name(defender))), _known(view, place, defender)),
    ]
    for side in (side for side in SIDES if contest.entries[side]):
        origins = [
            text("{place} (main attack)", place=origin) if origin == contest.main else origin
            for origin in contest.entries[side]
        ]
        rows.append(
            (Item(text("{side} came from", side=side_name(side))), [Item(origin) for origin in origins])
        )
    if contest.surprise and not (battle and battle.place == place and battle.round > 1):
        rows.append((Item(text("Surprise")), [Item(text("the attacker goes first in round 1"))]))
    if battle and battle.place == place:
        due = [
            Item(block_name(name, face.owner))
            for name, face in view.faces.items()
            if face.place == place and name not in battle.acted
        ]
        rows.append((Item(text("Round {n}, yet to act", n=battle.round)), due))
    return rows


def _pool(view: View) -> list[Row]:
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
    wider = {
        "any": text("Any city"),
        "major_port": text("Major ports"),
        "killed": text("After a leader dies"),
    }
    ordered = sorted(homes, key=lambda home: (home in wider, home))
    return [
        (Item(wider[home]) if home in wider else Item(home, f"place:{home}"), homes[home]) for home in ordered
    ]


def _last_seen(view: View) -> list[Row]:
    sights: dict[tuple[int, int, str], list[Item]] = {}
    for name, seen in view.sightings.items():
        if name not in view.faces:
            sights.setdefault((seen.year, seen.turn, seen.place), []).append(
                Item(phrases.face(name, seen.strength, seen.owner))
            )
    return [
        (Item(text("{when}: {place}", when=phrases.date(year, turn), place=place)), items)
        for (year, turn, place), items in sorted(sights.items(), reverse=True)
    ]


def _losses(view: View) -> list[Row]:
    rows = []
    for side in SIDES:
        items = [
            Item(text("{block} (killed)", block=name)) for name in view.killed if LABELS[name].side == side
        ]
        items += [Item(block_name(name)) for name in view.eliminated if LABELS[name].side == side]
        rows += [(Item(side_name(side)), items)] if items else []
    return rows


def _played(view: View) -> list[Row]:
    return [
        (Item(side_name(side)), [Item(cards[side]) for cards in view.played]) for side in SIDES if view.played
    ]
