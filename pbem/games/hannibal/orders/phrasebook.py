"""What the loose phrasings of phrasebook.yaml mean in a position."""

from pathlib import Path

from pbem.games.hannibal import components as box
from pbem.games.hannibal.orders import battle_phrases, card_phrases, march_phrases, reinforcement_phrases
from pbem.games.hannibal.orders.march_phrases import space_of_general
from pbem.games.hannibal.view import View
from pbem.games.phrasebooks import (
    Context,
    Meanings,
    NameTables,
    Readings,
    Values,
    line_of,
    listed,
    read_phrasebook,
)

meaning = Meanings()

_SIDE_NAMES = {
    box.ROME: ("Rome", "Romans", "Roman", "Rzym", "Rzymianie", "rzymski"),
    box.CARTHAGE: ("Carthage", "Carthaginians", "Carthaginian", "Kartagina", "Kartagińczycy", "kartagiński"),
}
_NICKNAMES = {"Africanus": ("Afrykański", "Afrykańczyk", "Afrykanus"), "Gisgo": ("Gisgon",)}
_LONG_TITLES = {20: "Szpieg w Obozie Wroga"}


def _names(view: View) -> NameTables:
    def generals(side: str) -> dict[str, tuple[str, ...]]:
        return {
            name: (name, *general.also, *_NICKNAMES.get(name, ()))
            for name, general in box.GENERALS.items()
            if general.side == side
        }

    enemy = box.ENEMY[view.side]
    return {
        "space": {name: (name, *space.also) for name, space in box.SPACES.items()},
        "province": {
            name: (name, *one.also) for name, one in box.PROVINCES.items() if name not in box.SPACES
        },
        "general": generals(view.side),
        "foe": generals(enemy) | {enemy: _SIDE_NAMES[enemy]},
        "side": {view.side: _SIDE_NAMES[view.side]},
        "title": {
            str(n): {card.name, card_phrases.short_title(n), card.polish, _LONG_TITLES.get(n, "")} - {""}
            for n, card in box.CARDS.items()
        },
    }


@meaning
def this_turn(context: Context, number: Values) -> Readings:
    if int(*number) == context.view.turn:
        yield ()


@meaning
def starting(context: Context, go_second: Values, foe: Values, opponent: Values) -> Readings:
    yield ("go first" if bool(go_second) == bool(foe or opponent) else "go second",)


@meaning
def rolled(context: Context) -> Readings:
    """To roll is to try what is offered."""
    tried = {
        "block": "block",
        "pursuit": "pursue",
        "counterattack": "counterattack",
        "swap": "change command",
    }
    yield from ((line,) for kind, line in tried.items() if kind in context.occasions)


@meaning
def not_reacting(context: Context, intercept: Values, avoid: Values, counter: Values) -> Readings:
    """Below one reaction, to rule out others takes no line."""
    if intercept or avoid or counter:
        yield [] if {"after_intercept", "after_avoid"} & context.occasions else ["pass"]


@meaning
def with_general(context: Context, general: Values, place: Values) -> Readings:
    if place in ((), (space_of_general(context, *general),)):
        yield general


@meaning
def space_of(context: Context, enemy: Values, place: Values) -> Readings:
    if enemy[0] in box.GENERALS and (space := space_of_general(context, *enemy)) and place in ((), (space,)):
        yield (space,)


@meaning
def controlled(context: Context, places: Values) -> Readings:
    """Under an event, to place or turn a PC is to name a target."""
    yield (f"{'target' if 'target' in context.occasions else 'control'} {listed(places)}",)


@meaning
def adjusted_by_placing(context: Context, places: Values) -> Readings:
    """`adjust` removes a PC where there is one, so it stands for placing only in empty spaces."""
    if len(set(places)) == len(places) and all(_is_empty(context, name) for name in places):
        yield (f"adjust {listed(places)}",)


@meaning
def adjusted_by_removing(context: Context, place: Values) -> Readings:
    if len(set(place)) == len(place) and not any(_is_empty(context, name) for name in place):
        yield (f"adjust {listed(place)}",)


def _is_empty(context: Context, space: str) -> bool:
    return space not in context.view.pcs


@meaning
def standing(
    context: Context,
    always: Values,
    never: Values,
    intercept: Values,
    avoid: Values,
    pursue: Values,
    counterattack: Values,
    besiege: Values,
    shelter: Values,
    sortie: Values,
    charge: Values,
    block: Values,
    match: Values,
    hero: Values,
    place: Values,
    reaction_condition: Values,
) -> Readings:
    scope = line_of(f"for {hero[0]}" if hero else "", f"at {place[0]}" if place else "")
    deed = (*intercept, *avoid, *pursue, *counterattack, *besiege, *shelter, *sortie, *charge, *block, *match)
    yield (line_of(scope, always[:1], never, deed, reaction_condition),)


@meaning
def heading(context: Context, guard: Values) -> Readings:
    yield (f"if {' and '.join(guard)}",)


PHRASEBOOK = read_phrasebook(
    Path(__file__).parent,
    [
        *meaning,
        *card_phrases.meaning,
        *march_phrases.meaning,
        *reinforcement_phrases.meaning,
        *battle_phrases.meaning,
    ],
    _names,
    lambda view: view.asked,
)
