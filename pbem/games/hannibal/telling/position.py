"""Where things stand, as tables."""

from collections.abc import Iterator

from pbem.api import Item, Table, Text, counted, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.cardtexts import card_effect, card_name
from pbem.games.hannibal.names import battle_cards, cus_name, side_name, tactic_name, troops_name
from pbem.games.hannibal.rules import attrition
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.view import View

Row = tuple[Item, list[Item]]
GOALS = {
    1: text("Rome wins if it ends with more provinces of Iberia than Carthage."),
    2: text("Carthage wins with Celtiberia, and armies in Saguntum and Cartala. It may not enter Idubeda."),
    3: text("Carthage wins with Gallia Cisalpina, and an army in Nicaea."),
    4: text("Carthage wins by bringing Hasdrubal to Lucania."),
    5: text("Carthage wins if Hannibal brings an elephant to Gallia Cisalpina. No sailing or raising."),
    6: text("After the winter, more provinces win; then more CUs; then Carthage."),
}
_ABILITIES = {
    "Hannibal": text("once a battle, a Probe serves as a Flank or an Envelopment"),
    "Hanno": text("stays in Africa; may remove the Roman PC where he stops"),
    "Mago": text("-1 on the naval roll"),
    "Gisgo": text("intercepts and avoids on 1-3"),
    "Scipio": text("strategy 2 in Iberia"),
    "Longus": text("counterattacks on 1-2 in a battle that he began"),
    "Flaminius": text("pursues, and stops a withdrawal, on 1-4"),
    "Fabius": text("stays in Italia; avoids on 1-5"),
    "Marcellus": text("+1 against a city on a Campaign"),
    "Nero": text("6 MP on a Campaign"),
    "Varro": text("intercepts on 1-4"),
    "Paulus": text("counterattacks on 1-3 in a battle that he did not begin"),
    "Africanus": text("two dice against a city on a Forced March"),
}


def date(view: View) -> Text:
    if view.tutorial:
        return text("Tutorial {n}", n=view.tutorial)
    return text("Turn {n} of 9, {years} BC", n=view.turn, years=box.COMPONENTS.turns[view.turn - 1][0])


def score(view: View) -> Text:
    carthage, rome = (len(view.provinces(side)) for side in box.SIDES)
    return text("Provinces: Carthage {carthage}, Rome {rome}", carthage=carthage, rome=rome)


def position(view: View) -> list[Table]:
    tables = [
        Table("score", text("The war"), list(_war(view))),
        Table("battle", text("The battle"), list(_battle(view))),
        Table(
            "hand", text("Your hand"), [card_row(view, card) for card in view.hands.get(view.seat or "", ())]
        ),
        Table("forces", text("Carthaginian forces"), list(_forces(view, box.CARTHAGE))),
        Table("forces", text("Roman forces"), list(_forces(view, box.ROME))),
        Table("generals", text("Generals: strategy and battle ratings"), list(_generals(view))),
        Table(
            "provinces",
            text("Provinces"),
            [_province(view, n) for n in box.PROVINCES if box.MEMBERS[n][0] in view.board],
        ),
        Table("cards", text("Strategy cards"), list(_cards(view))),
    ]
    return [table for table in tables if table.rows]


def _row(label: Text | str, *cells: Text | str, subject: str = "") -> Row:
    return Item(label, subject), list(map(Item, cells))


def _war(view: View) -> Iterator[Row]:
    for side in box.SIDES:
        yield _row(
            side_name(side),
            counted("{n} province", "{n} provinces", len(view.provinces(side))),
            counted("{n} plain PC", "{n} plain PCs", len(view.plain_pcs(side))),
            cus_name(Troops(sum(troops.cus for _, troops in view.stacks(side)))),
            counted("{n} card in hand", "{n} cards in hand", view.held(side)),
        )
    if view.tutorial:
        yield _row(text("Goal"), GOALS[view.tutorial])
    if view.effects:
        yield _row(text("In force"), *map(card_name, view.effects))
    if (march := view.march) and not view.battle and not view.result:
        left = text("MP left: {n}", n=0 if march.stopped else march.allowance - march.spent)
        yield _row(text("On the march"), march.space, *troops_name(march.party), left)


def _battle(view: View) -> Iterator[Row]:
    if not (battle := view.battle):
        return
    yield _row(battle.space, text("rounds fought: {n}", n=battle.rounds))
    for side in (battle.attacker, box.ENEMY[battle.attacker]):
        role = text("attacking") if side == battle.attacker else text("defending")
        held = [counted("{n} BC", "{n} BCs", view.battle_held(side))] * bool(view.battle_hand_sizes)
        yield _row(side_name(side), role, *troops_name(view.field(side, battle.space)), *held)
        if hand := view.battle_hands.get(side):
            yield _row(text("  in hand"), *battle_cards(hand))
        if exposed := battle.exposed.get(side):
            yield _row(text("  face up"), *battle_cards(exposed))
        if played := [tactic_name(card) for by, card in battle.played if by == side]:
            yield _row(text("  played"), *played)


def card_row(view: View, number: int) -> Row:
    card = view.card(number)
    label = text("{card} [{ops}]", card=card_name(number), ops=card.ops)
    if not card.is_for(view.seat or ""):
        return _row(label, text("Not your event."), subject=f"card:{number}")
    is_counter = card.kind == "counter"
    effect = text("Counter. {effect}", effect=card_effect(number)) if is_counter else card_effect(number)
    return _row(label, effect, subject=f"card:{number}")


def _forces(view: View, side: str) -> Iterator[Row]:
    for space, troops in sorted(view.stacks(side), key=lambda stack: (-stack[1].cus, stack[0])):
        cells = [Item(name, f"piece:{name}" * (name in troops.generals)) for name in troops_name(troops)]
        if view.garrisons.get(space) is troops:
            cells.append(Item(text("inside the walls")))
        elif (siege := view.sieges.get(space)) and siege.side == side:
            cells.append(Item(text("siege {n}/3", n=siege.points)))
        elif troops.cus and view.is_hostile(side, space):
            cells.append(Item(text("on hostile ground")))
        yield Item(space, f"place:{space}"), cells
    for label, generals in ((text("Displaced"), view.displaced), (text("Dead"), view.dead)):
        if own := [name for name in generals if box.GENERALS[name].side == side]:
            yield _row(label, *own)


def _generals(view: View) -> Iterator[Row]:
    for name in (name for side in box.SIDES for name in sorted(view.generals(side))):
        general = view.general(name)
        cells: list[Text | str] = [f"{general.strategy}·{general.battle}"]
        if general.side == box.ROME:
            cells.append(text("consul") if name in view.consuls else text("proconsul"))
        if general.reconstructed and name not in view.corrections.generals:
            cells.append(text("ratings invented"))
        yield _row(name, *cells, *[_ABILITIES[name]] if name in _ABILITIES else (), subject=f"piece:{name}")


def _province(view: View, name: str) -> Row:
    holder = next((side for side in box.SIDES if view.controls(side, name)), "")
    cells = [
        Item(side_name(holder) if holder else text("nobody's")),
        *[Item(text("minor"))] * box.PROVINCES[name].minor,
    ]
    for space in box.MEMBERS[name]:
        # Only what differs from the holder's is named; the rest is his.
        if (owner := view.pcs.get(space, "")) != holder or not view.is_plain(space):
            cells.append(Item(_space(view, space, owner), f"place:{space}"))
    return Item(name), cells


def _space(view: View, space: str, owner: str) -> Text:
    notes = [side_name(owner)] if owner else [text("empty")] * (space not in view.tribes)
    notes += [text("city for {n}", n=box.SPACES[space].city)] * (box.SPACES[space].city > 0)
    notes += [text("tribe")] * (space in view.tribes)
    return text("{space} ({notes})", space=space, notes=notes)


def _cards(view: View) -> Iterator[Row]:
    if view.tutorial:
        for side in (side for side in box.SIDES if side != view.seat and view.hands[side]):
            yield _row(side_name(side), *map(card_name, view.hands[side]))
    for label, cards in ((text("Discarded"), view.discards), (text("Removed"), view.removed)):
        if cards:
            yield _row(label, *map(str, cards))
    if counters := [card for card in view.unseen if view.card(card).kind == "counter" and not view.tutorial]:
        yield _row(text("Counters not seen"), *map(card_name, counters))


def cut_off(view: View) -> Iterator[Text]:
    if view.seat and not view.result and (spaces := attrition.isolated(view, view.seat)):
        yield text("As things stand, you would lose these PCs to isolation: {spaces}.", spaces=spaces)
