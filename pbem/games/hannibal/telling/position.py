"""Where things stand, as tables."""

from collections.abc import Iterator

from pbem.api import Item, Row, Table, Text, counted, row, tables, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal import names
from pbem.games.hannibal.rules import attrition
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.telling import dice_tables
from pbem.games.hannibal.view import View


def date(view: View) -> Text:
    if view.tutorial:
        return text("Tutorial {n}", n=view.tutorial)
    return text("Turn {n} of 9, {years} BC", n=view.turn, years=box.COMPONENTS.turns[view.turn - 1][0])


def score(view: View) -> Text:
    carthage, rome = (len(view.provinces(side)) for side in box.SIDES)
    return text("Provinces: Carthage {carthage}, Rome {rome}", carthage=carthage, rome=rome)


def position(view: View) -> list[Table]:
    provinces = [name for name in box.PROVINCES if box.MEMBERS[name][0] in view.board]
    return tables(
        ("score", text("The war"), _war(view)),
        ("battle", text("The battle"), _battle(view)),
        ("hand", text("Your hand"), [card_row(view, card) for card in view.hands.get(view.seat or "", ())]),
        ("forces", text("Carthaginian forces"), _forces(view, box.CARTHAGE)),
        ("forces", text("Roman forces"), _forces(view, box.ROME)),
        ("generals", text("Generals: strategy and battle ratings"), _generals(view)),
        ("provinces", text("Provinces"), [_province(view, name) for name in provinces]),
        ("cards", text("Strategy cards"), _cards(view)),
        ("sea", text("Carthage's naval roll"), dice_tables.naval_roll(view)),
        ("attrition", text("Attrition: losses on a roll of 1 to 7"), dice_tables.attrition()),
        ("dice", text("Siege and retreat dice, from the lowest roll"), dice_tables.special_dice(view)),
    )


def _war(view: View) -> Iterator[Row]:
    for side in box.SIDES:
        yield row(
            names.side_name(side),
            counted("{n} province", "{n} provinces", len(view.provinces(side))),
            counted("{n} plain PC", "{n} plain PCs", len(view.plain_pcs(side))),
            names.cus_name(Troops(sum(troops.cus for _, troops in view.stacks(side)))),
            counted("{n} card in hand", "{n} cards in hand", view.held(side)),
        )
    if view.tutorial:
        yield row(text("Goal"), names.WORDING["goals"][str(view.tutorial)])
    if view.effects:
        yield row(text("In force"), *map(names.card_name, view.effects))
    if (march := view.march) and not view.battle and not view.result:
        left = text("MP left: {n}", n=0 if march.stopped else march.allowance - march.spent)
        yield row(text("On the march"), march.space, *names.troops_name(march.party), left)


def _battle(view: View) -> Iterator[Row]:
    if not (battle := view.battle):
        return
    yield row(battle.space, text("rounds fought: {n}", n=battle.rounds))
    for side in (battle.attacker, box.ENEMY[battle.attacker]):
        role = text("attacking") if side == battle.attacker else text("defending")
        held = counted("{n} BC", "{n} BCs", view.battle_held(side)) if view.battle_hand_sizes else None
        yield row(names.side_name(side), role, *names.troops_name(view.field(side, battle.space)), held)
        if hand := view.battle_hands.get(side):
            yield row(text("  in hand"), *map(Item, names.battle_cards(hand), _subjects(hand)))
        if exposed := battle.exposed.get(side):
            yield row(text("  face up"), *names.battle_cards(exposed))
        if played := [names.tactic_name(card) for by, card in battle.played if by == side]:
            yield row(text("  played"), *played)


def card_row(view: View, number: int) -> Row:
    card = view.card(number)
    label = text("{card} [{ops}]", card=names.card_name(number), ops=card.ops)
    if not card.is_for(view.seat or ""):
        return row(label, text("Not your event."), subject=f"card:{number}")
    effect = names.card_effect(number)
    if card.kind == "counter":
        effect = text("Counter event. {effect}", effect=effect)
    return row(label, effect, subject=f"card:{number}")


def _forces(view: View, side: str) -> Iterator[Row]:
    for space, troops in sorted(view.stacks(side), key=lambda stack: (-stack[1].cus, stack[0])):
        cells = [
            Item(name, f"piece:{name}" if name in troops.generals else "")
            for name in names.troops_name(troops)
        ]
        if view.garrisons.get(space) is troops:
            cells.append(Item(text("inside the walls")))
        elif (siege := view.sieges.get(space)) and siege.side == side:
            cells.append(Item(names.siege_points(space, siege.points)))
        elif troops.cus and view.is_hostile(side, space):
            cells.append(Item(text("on hostile ground")))
        yield Item(space, f"place:{space}"), cells
    for label, generals in ((text("Displaced"), view.displaced), (text("Dead"), view.dead)):
        if own := [name for name in generals if box.GENERALS[name].side == side]:
            yield row(label, *own)


def _generals(view: View) -> Iterator[Row]:
    for name in (name for side in box.SIDES for name in sorted(view.generals(side))):
        general = view.general(name)
        cells: list[Text | str] = [f"{general.strategy}·{general.battle}"]
        if general.side == box.ROME:
            cells.append(text("consul") if name in view.consuls else text("proconsul"))
        if general.reconstructed and name not in view.corrections.generals:
            cells.append(text("ratings invented"))
        yield row(name, *cells, names.WORDING["abilities"].get(name), subject=f"piece:{name}")


def _province(view: View, name: str) -> Row:
    holder = next((side for side in box.SIDES if view.controls(side, name)), "")
    # Only what differs from the holder's is named; the rest is his.
    odd = [at for at in box.MEMBERS[name] if view.pcs.get(at, "") != holder or not view.is_plain(at)]
    minor = text("minor") if box.PROVINCES[name].minor else None
    owner = names.side_name(holder) if holder else text("nobody's")
    return row(name, owner, minor, *(_space(view, at) for at in odd))


def _space(view: View, space: str) -> Item:
    notes = [names.side_name(view.pcs[space])] if space in view.pcs else []
    if not notes and space not in view.tribes:
        notes.append(text("no PC"))
    if size := box.SPACES[space].city:
        notes.append(text("city for {n}", n=size))
    if space in view.tribes:
        notes.append(text("tribe"))
    return Item(text("{space} ({notes})", space=space, notes=notes), f"place:{space}")


def _cards(view: View) -> Iterator[Row]:
    if view.tutorial:
        for side in (side for side in box.SIDES if side != view.seat and view.hands[side]):
            yield row(names.side_name(side), *map(names.card_name, view.hands[side]))
    for label, cards in ((text("Discarded"), view.discards), (text("Removed"), view.removed)):
        if cards:
            yield row(label, *map(str, cards))
    if counters := [card for card in view.unseen if view.card(card).kind == "counter" and not view.tutorial]:
        yield row(text("Counter cards not seen"), *map(names.card_name, counters))


def cut_off(view: View) -> Iterator[Text]:
    if view.seat and not view.result and (spaces := attrition.isolated(view, view.seat)):
        yield text("As things stand, you would lose these PCs to isolation: {spaces}.", spaces=spaces)


def _subjects(hand: tuple[str, ...]) -> list[str]:
    return [f"card:{card}" for card in names.WORDING["battle cards"] if card in hand]
