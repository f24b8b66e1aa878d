"""Rule 6.4: a command phase's levies."""

from collections.abc import Iterator

from msgspec.structs import replace

from pbem.api import Form, Offer, Text, Words, ambiguous, text
from pbem.games.julius_caesar.actions import Levy
from pbem.games.julius_caesar.components import CARDS, CITIES, COLOURS, LABELS, Label
from pbem.games.julius_caesar.names import block_name, block_names
from pbem.games.julius_caesar.orders.grammar import Order, blocks_meant, form, spell
from pbem.games.julius_caesar.orders.lexicon import read_place, read_some_blocks
from pbem.games.julius_caesar.rules.blocks import own_block, waits_for_a_death
from pbem.games.julius_caesar.rules.roads import check_friendly
from pbem.games.julius_caesar.rules.runner import RUNNER, refusal
from pbem.games.julius_caesar.state import POOL, Play
from pbem.games.julius_caesar.steps import Command
from pbem.games.julius_caesar.view import Backs, View

_TIMES = {"twice": 2, "thrice": 3} | {
    f"{n} {word}": n for n in range(1, 5) for word in ("times", "steps", "step")
}


def options(view: View) -> Iterator[Levy]:
    cities = [place for place in view.stacks if view.is_friendly(place)]
    yield from (Levy(name, block.place) for name, block in view.blocks.items())
    for name in view.pool:
        home = LABELS[name].levy
        yield from (Levy(name, city) for city in ([home] if home in CITIES else cities))


def _legal(view: View) -> list[Levy]:
    return [levy for levy in options(view) if RUNNER.allows(view, levy)]


def check_levy(view: View, levy: Levy) -> None:
    command = view.step(Command)
    if CARDS[command.card].is_event:
        raise refusal(text("{card} gives no levies", card=command.card), "2.2", text("leave this line out"))
    if not command.levies:
        why = text("the levies of your {card} are all spent", card=command.card)
        raise refusal(why, "6.4", text("each new block costs a levy, and so does each step"))
    if levy.block in view.pool:
        _check_new_block(view, LABELS[levy.block], levy.city)
    else:
        _check_step(view, levy)
    if levy.city not in CITIES:
        raise refusal(text("nothing can be levied at sea"), "6.4", text("levy in a Friendly city"))
    check_friendly(view, levy.city, "6.4", text("levy in a city where only your blocks stand"))


def _check_new_block(view: View, label: Label, city: str) -> None:
    if waits_for_a_death(label, view.killed):
        why = text("{block} comes only after another of your leaders is killed", block=label.name)
        raise refusal(why, "7.51", text("levy another block"))
    if label.levy == "major_port" and not (city in CITIES and CITIES[city].port == "major"):
        ports = [name for name, port in CITIES.items() if port.port == "major"]
        why = text("a Navis is built only in a major port")
        raise refusal(why, "6.4", text("the major ports are {places}", places=ports))
    if label.levy in CITIES and city != label.levy:
        why = text("{block} is raised only in {city}", block=label.name, city=label.levy)
        raise refusal(why, "6.4", text("Auxilia and the Ballista can be raised in any Friendly city"))


def _check_step(view: View, levy: Levy) -> None:
    block, name = own_block(view, levy.block), block_name(levy.block, view.side)
    if block.place != levy.city:
        why = text("{block} is in {place}", block=name, place=block.place)
        raise refusal(why, "6.4", text("a block gains steps where it stands after its move"))
    if block.strength == LABELS[levy.block].full_strength:
        raise refusal(text("{block} is at full strength", block=name), "3.1.1", text("levy another block"))


def levy(play: Play, command: Command, action: Levy) -> None:
    block = play.state.blocks[action.block]
    new = block.place == POOL
    if new:
        block.place = action.city
        play.state.note_arrival(command.side, action.city)
    block.strength += LABELS[action.block].per_step
    command.levies -= 1
    command.levying = True
    event = play.tell("levy", side=command.side, place=action.city)
    event.confide(command.side, block=action.block, strength=block.strength, new=new)


def _read(words: Words, phrase: str) -> list[Order]:
    times = _TIMES.get(words.remove(*_TIMES), 1)
    words.take("on", "for", "to")
    blocks = read_some_blocks(words, LEVY.example)
    city = read_place(words) if words.take("in", "at") else ""
    return [Order("levy", block, city) for block in blocks for _ in range(times)]


def _levy_meant(view: View, order: Order) -> Levy:
    legal = _legal(view)
    able = [levy.block for levy in legal if order.place in ("", levy.city)]
    block = blocks_meant(view, order.block, list(dict.fromkeys(able)))[0]
    if order.place:
        return Levy(block, order.place)
    if block not in view.pool:
        return Levy(block, own_block(view, block).place)
    cities = [levy.city for levy in legal if levy.block == block]
    if len(cities) > 1:
        raise ambiguous(f"levy {block_name(block)}", [f"in {city}" for city in cities])
    home = LABELS[block].levy
    # With no city that will do, a Friendly one brings out the true reason.
    nearest = home if home in CITIES else next(filter(view.is_friendly, CITIES), next(iter(CITIES)))
    return Levy(block, cities[0] if cities else nearest)


LEVY: Form = form(
    "(levy|raise|recruit|build) {block} [in {city:place}]",
    Levy,
    example="levy Legio 17 in Rome",
    read=_read,
    actions=lambda view, order: [_levy_meant(view, order)],
)


def explain(view: View, levies: list[Levy]) -> Iterator[Text]:
    """Say what each of these levies will do, counting the steps that those before it add."""
    strengths = {name: block.strength for name, block in view.blocks.items()}
    for levy in levies:
        new, name = levy.block not in strengths, block_name(levy.block, view.side)
        strength = strengths[levy.block] = strengths.get(levy.block, 0) + LABELS[levy.block].per_step
        if new:
            yield text("Raise {block} in {city} at strength {n}.", block=name, city=levy.city, n=strength)
        else:
            yield text("Bring {block} in {city} up to strength {n}.", block=name, city=levy.city, n=strength)


def offers(view: View, in_reach: set[str]) -> Iterator[Offer]:
    """List the levies that can be made now, and those that a move to a place `in_reach` would allow."""
    legal = _legal(view)
    if weak := [f"levy {block_name(levy.block, view.side)}" for levy in legal if levy.block in view.blocks]:
        yield Offer(text("A levy adds a step to any of these:"), weak)
    cities: dict[str, list[str]] = {}
    for levy in (levy for levy in legal if levy.block in view.pool):
        cities.setdefault(levy.block, []).append(levy.city)
    for where in dict.fromkeys(map(tuple, cities.values())):
        blocks = [block for block in cities if tuple(cities[block]) == where]
        note = text("A levy raises {blocks} in {places}.", blocks=block_names(blocks), places=list(where))
        yield Offer(note, [spell(view, Levy(blocks[0], where[0]))])
    vacant = (in_reach & CITIES.keys()) - view.stacks.keys()
    entered = replace(view, stacks={city: [Backs(view.side, COLOURS[view.side], 1)] for city in vacant})
    later = [
        levy for levy in _legal(entered) if levy.block in view.pool and LABELS[levy.block].levy in vacant
    ]
    if later:
        yield Offer(text("If you move into their cities first:"), [spell(view, levy) for levy in later])
