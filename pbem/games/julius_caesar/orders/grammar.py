"""From words to orders. Nothing here looks at the position."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.julius_caesar.components import CARDS
from pbem.games.julius_caesar.orders.lexicon import STOPS, read_blocks, read_card, read_place
from pbem.language.words import Words, for_example

ALL, BY_SEA = "all", "by sea"
_COLOURS = {"tan": "tan", "green": "green", "blue": "blue", "cleopatra": "blue", "kleopatra": "blue"}
_TIMES = {"twice": 2, "thrice": 3} | {
    f"{n} {word}": n for n in range(1, 5) for word in ("times", "steps", "step")
}


@dataclass(frozen=True)
class Order:
    verb: str
    #: A block, a kind of block, or ALL.
    block: str = ""
    place: str = ""
    origin: str = ""
    via: tuple[str, ...] = ()
    #: A card, a colour, the second block of a swap, or BY_SEA.
    what: str = ""
    #: For a retreat, the blocks that the same line sends that way before this one.
    behind: tuple[str, ...] = ()


@dataclass(frozen=True)
class Guard:
    """Each part that is given must hold."""

    first: bool | None = None
    enemy_cards: tuple[str, ...] = ()


def _some_blocks(words: Words, seat: str, example: str) -> tuple[str, ...]:
    blocks = (ALL,) if words.take("all") else read_blocks(words, seat)
    if not blocks:
        raise UnreadableOrder(text("no block is named"), hint=for_example(example))
    return blocks


def _route(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    blocks = (ALL,) if words.sees("from") else _some_blocks(words, seat, example)
    origin = read_place(words) if words.take("from", "in", "at") else ""
    if blocks == (ALL,) and not origin and verb in ("move", "sail"):
        raise UnreadableOrder(
            text("'all' needs a place to start from"), hint=for_example(f"{verb} all from Genua to Rome")
        )
    stops, via, how = [], [], ""
    while word := words.take("to", "via", "by"):
        if word == "to":
            stops.append(read_place(words))
        elif not words.take("sea"):
            via.append(read_place(words))
            while words and not words.sees(*STOPS):
                via.append(read_place(words))
        elif verb in ("move", "sail"):
            verb = "sail"
        else:
            how = BY_SEA
    if not stops and (verb != "retreat" or via or how):
        raise words.puzzled(["to"], example)
    order = Order(verb, "", "".join(stops[-1:]), origin, (*stops[:-1], *via), how)
    return [
        replace(order, block=block, behind=blocks[:at] if verb == "retreat" else ())
        for at, block in enumerate(blocks)
    ]


def _card(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    words.take("card")
    return [Order(verb, what=read_card(words))]


def _swap(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    words.remove("with", "for")
    blocks = read_blocks(words, seat)
    if len(blocks) != 2:
        raise UnreadableOrder(text("a swap names two blocks"), hint=for_example(example))
    return [Order(verb, blocks[0], what=blocks[1])]


def _levy(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    times = _TIMES.get(words.remove(*_TIMES), 1)
    words.take("on", "for", "to")
    blocks = read_blocks(words, seat)
    if not blocks:
        raise UnreadableOrder(text("no block is named"), hint=for_example(example))
    city = read_place(words) if words.take("in", "at") else ""
    return [Order(verb, block, city) for block in blocks for _ in range(times)]


def _main_attack(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    place = read_place(words) if words.take("on", "at") or not words.sees("from") else ""
    words.expect("from", example=example)
    return [Order(verb, place=place, origin=read_place(words))]


def _place(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    words.take("at", "on", "in", "to")
    return [Order(verb, place=read_place(words))]


def _battles(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    orders = _place(verb, words, seat, example)
    while words and not words.take("first"):
        orders += _place(verb, words, seat, example)
    return orders


def _jupiter(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    colour = _COLOURS.get(words.remove(*_COLOURS), "")
    orders = [replace(_place(verb, words, seat, example)[0], what=colour)]
    if words.take("to"):
        orders.append(Order("defect", place=read_place(words), origin=orders[0].place))
    return orders


def _blocks(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    if verb == "disband" and words.take("nothing", "none"):
        return [Order(verb)]
    words.take("with", "on")
    blocks = read_blocks(words, seat)
    if not blocks:
        raise UnreadableOrder(text("no block is named"), hint=for_example(example))
    return [Order(verb, block) for block in blocks]


def _done(verb: str, words: Words, seat: str, example: str) -> list[Order]:
    return [Order(verb)]


Reader = Callable[[str, Words, str, str], list[Order]]
#: For each verb, how the rest of its line is read, and an example.
VERBS: dict[str, tuple[Reader, str]] = {
    "swap": (_swap, "swap Legio 7 with Legio 13"),
    "discard": (_card, "discard 1/2"),
    "play": (_card, "play 3/2"),
    "move": (_route, "move Caesar, Legio 13 to Rome"),
    "sail": (_route, "sail Legio 1 to Utica"),
    "levy": (_levy, "levy Legio 17 in Rome"),
    "main attack": (_main_attack, "main attack on Rome from Genua"),
    "surprise": (_place, "surprise at Rome"),
    "jupiter": (_jupiter, "jupiter at Rome to Genua"),
    "defect": (_place, "defect to Genua"),
    "vulcan": (_place, "vulcan at Rome"),
    "battle": (_battles, "battle at Rome"),
    "fire": (_blocks, "fire Legio 13"),
    "pass": (_blocks, "pass Legio 13"),
    "retreat": (_route, "retreat Legio 13 to Ravenna"),
    "hit": (_blocks, "hit Legio 13"),
    "regroup": (_route, "regroup Legio 13 to Neapolis"),
    "port": (_route, "port Navis 1 to Massilia"),
    "disband": (_blocks, "disband Auxilia 1"),
    "done": (_done, "done"),
}
_SYNONYMS = {
    "march": "move", "fight": "fire", "raise": "levy", "recruit": "levy", "build": "levy",
    "jowisz": "jupiter", "wulkan": "vulcan",
}  # fmt: skip


_COMMAND_VERBS = ("move", "sail", "levy", "done")


def read_orders(words: Words, seat: str) -> list[Order] | None:
    if words.sees("attack", "reinforce", "respond"):
        raise UnreadableOrder(
            text("blocks attack or reinforce by moving"), hint=for_example(VERBS["move"][1])
        )
    typed = words.take(*VERBS, *_SYNONYMS)
    if not typed:
        return None
    verb = _SYNONYMS.get(typed, typed)
    reader, example = VERBS[verb]
    orders = reader(verb, words, seat, example)
    if words.sees("when", "if", "anywhere", "or"):
        raise UnreadableOrder(
            text("only a standing order can have a condition or a choice of places"),
            hint=text("start it with 'always', 'this battle', or 'at' and a place"),
        )
    words.end(example)
    return orders


def read_guard(words: Words) -> Guard:
    example = "if second and enemy plays 3/2, event"
    words.take("i am", "im", "i go")
    first = {"first": True, "player 1": True, "second": False, "player 2": False}
    guard = Guard(first.get(words.take(*first)))
    if words.take("enemy", "opponent"):
        words.expect("plays", "played", example=example)
        guard = replace(guard, enemy_cards=_enemy_cards(words))
    if guard == Guard():
        if words.sees(
            "odds", "round", "strength", "force", "leader", "outnumbered", "attacking", "defending"
        ):
            why = text("a condition of battle goes at the end of a standing order")
            raise UnreadableOrder(why, hint=for_example("always retreat anywhere when odds below 1:2"))
        raise words.puzzled(["first", "second", "enemy"], example)
    if words.sees(*VERBS):
        raise UnreadableOrder(
            text("an order follows its 'if' on a new line, or after a colon"),
            hint=for_example("if first: move Caesar to Rome"),
        )
    words.end(example)
    return guard


def _enemy_cards(words: Words) -> tuple[str, ...]:
    cards: list[str] = []
    while not cards or (words and not words.sees(*_COMMAND_VERBS)):
        words.take("or")
        words.take("an", "a")
        if kind := words.take("event", "command"):
            words.take("card")
            cards += [card.name for card in CARDS.values() if card.is_event == (kind == "event")]
        else:
            cards.append(read_card(words))
    return tuple(cards)
