"""What the loose phrasings of phrasebook.yaml mean in a position."""

from pathlib import Path

from pbem.games.julius_caesar.components import CARDS, CITIES, LABELS, SEAS
from pbem.games.julius_caesar.orders import battle_phrases, block_phrases, levy_phrases, move_phrases
from pbem.games.julius_caesar.orders.block_phrases import place_of, spelled, view_meant
from pbem.games.julius_caesar.orders.lexicon import VOCABULARY
from pbem.games.julius_caesar.steps import Command
from pbem.games.julius_caesar.view import View
from pbem.games.phrasebooks import Context, Meanings, NameTables, Readings, Values, read_phrasebook

meaning = Meanings()


def _names(view: View) -> NameTables:
    own = {*view.blocks, *view.pool}
    proper = {
        name: (label.name, *VOCABULARY["blocks"].get(label.name, ()))
        for name, label in LABELS.items()
        if " " not in label.name
    }
    places = {name: (name, *city.also) for name, city in CITIES.items()} | {
        name: (name, *sea.also) for name, sea in SEAS.items()
    }
    ours = {
        name: spellings for name, spellings in proper.items() if name in own or LABELS[name].side == view.side
    }
    return {
        "place": places | {"Carthago Nova": (*places["Carthago Nova"], "Carthago")},
        "piece": ours,
        "foe": {
            name: spellings
            for name, spellings in proper.items()
            if name not in ours and LABELS[name].is_leader
        },
        "side": {view.side: proper[view.side.title()]},
        "god": {card.name: (card.name, *card.also) for card in CARDS.values() if card.is_event},
    }


@meaning
def this_turn(context: Context, number: Values, ordinal: Values) -> Readings:
    if int(*number, *ordinal) == max(view_meant(context).turn, 1):
        yield ()


@meaning
def this_round(context: Context, number: Values, ordinal: Values) -> Readings:
    if (battle := view_meant(context).battle) and int(*number, *ordinal) == battle.round:
        yield ()


@meaning
def this_year(context: Context, number: Values, ordinal: Values) -> Readings:
    if int(*number, *ordinal) == view_meant(context).year:
        yield ()


@meaning
def command_card(context: Context, pair: Values, one: Values, other: Values) -> Readings:
    for card in CARDS.values():
        if (
            not card.is_event
            and one in ((), (str(card.moves),))
            and other in ((), (str(card.levies),))
            and pair in ((), (card.name,))
        ):
            yield (card.name,)


@meaning
def in_play(context: Context, god: Values, pair: Values) -> Readings:
    view = view_meant(context)
    if "command" in context.occasions and (*god, *pair)[0] in (
        view.step(Command).card,
        view.played[-1][view.side],
    ):
        yield ()


@meaning
def same_card(context: Context, hand_card: Values) -> Readings:
    if len(set(hand_card)) == 1:
        yield hand_card[:1]


@meaning
def mentioned_card_discarded(context: Context) -> Readings:
    """Before any order, `it` is the one card that talk has just named."""
    if len(mentioned := context.earlier.get("mentioned", ())) == 1 and mentioned[0] in context.view.hand:
        yield (f"discard {mentioned[0]}",)


@meaning
def event_on(context: Context, god: Values, victim: Values) -> Readings:
    if god[0] in ("Jupiter", "Vulcan"):
        is_in_hand = not {"jupiter", "vulcan"} & context.occasions and god[0] in view_meant(context).hand
        yield *([f"play {god[0]}"] if is_in_hand else []), f"{god[0].lower()} at {victim[0]}"


@meaning
def struck_there(context: Context) -> Readings:
    """`There` is the one city that talk has just named."""
    cities = [name for name in context.earlier.get("mentioned", ()) if name in CITIES]
    if len(cities) == 1:
        yield from ((f"{god} at {cities[0]}",) for god in ("jupiter", "vulcan") if god in context.occasions)


@meaning
def disbanded(context: Context, blocks: Values, origin: Values) -> Readings:
    if all(origin in ((), (place_of(view_meant(context), name),)) for name in blocks):
        yield (f"disband {spelled(context, blocks)}",)


@meaning
def swapped(context: Context, blocks: Values, other: Values) -> Readings:
    if len(pair := blocks + other) == 2:
        yield (f"swap {spelled(context, pair[:1])} with {spelled(context, pair[1:])}",)


@meaning
def pair_swapped(context: Context, group: Values, other: Values) -> Readings:
    yield from swapped(context, group, other)


@meaning
def heading(context: Context, guard: Values) -> Readings:
    yield (f"if {' and '.join(guard)}",)


PHRASEBOOK = read_phrasebook(
    Path(__file__).parent,
    [*meaning, *block_phrases.meaning, *move_phrases.meaning, *levy_phrases.meaning, *battle_phrases.meaning],
    _names,
    lambda view: view.decision,
)
