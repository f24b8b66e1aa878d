"""From the words of a line to orders. Nothing here looks at the position."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.hannibal.actions import USUAL, Detail
from pbem.games.hannibal.components import CAVALRY, ENVELOPMENT, RESERVE
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.lexicon import generals, read_detail, spaces, tactics, targets
from pbem.language.words import Words, for_example


class Order(Struct, frozen=True):
    verb: str
    #: The space, general, deed or battle card that it is about, and any others that it names.
    name: str = ""
    names: tuple[str, ...] = ()
    #: Any one of these strategy cards.
    cards: tuple[int, ...] = ()
    detail: Detail = USUAL


#: Each deed, under all its spellings.
DEEDS = {
    "go first": "go first",
    "go second": "go second",
    "pursue": "pursue",
    "fight": "fight",
    "stand": "fight",
    "back up": "back up",
    "change command": "change command",
    "charge": "charge",
    "counterattack": "counterattack",
    "counter attack": "counterattack",
    "take over": "counterattack",
    "block": "block",
    "yield": "yield",
}
#: What may follow `no`, and the decision that is then declined.
_DECLINED = {
    "proconsul": "proconsul",
    "pursuit": "pursuit",
    "sortie": "join",
    "change": "swap",
    "charge": "elephants",
    "counterattack": "counterattack",
    "block": "block",
    "card": "counter",
    "reaction": "react",
}
_LEGS = (
    "to",
    "via",
    "sail",
    "drop",
    "leave",
    "pick up",
    "sortie",
    "ousting",
    "oust",
    "besiege",
    "siege",
    "done",
)
#: The siege train is no leg of a march.
_STOPS = tuple(leg for leg in _LEGS if leg != "siege")
_MOVE = "move Hannibal with 8 CUs to Dertosa, Tarraco"
_AT = ("at", "in", "on", "to", "with")
_MOST_REINFORCEMENTS = 5


def _reinforce(words: Words) -> Iterator[Order]:
    example = "reinforce 3 at Roma, 2 with Scipio"
    while True:
        count = words.number(example) if lexicon.sees_number(words) else None
        words.take(*lexicon.CUS)
        words.take(*_AT)
        name = targets().read(words)
        count = _trailing_count(words) if count is None else count
        if count is not None and not 0 < count <= _MOST_REINFORCEMENTS:
            raise UnreadableOrder(text("a side places from 1 to 5 CUs"), hint=for_example(example))
        yield from [Order("reinforce", name)] * (count or 1)
        if not words:
            return


def _trailing_count(words: Words) -> int | None:
    """As in `reinforce Roma with 3 CUs`."""
    rest = [word for word in words.left if word not in ("with", *lexicon.CUS)]
    if len(rest) != 1 or not rest[0].isdecimal():
        return None
    words.skip(len(words.left))
    return int(rest[0])


def _post(words: Words) -> Iterator[Order]:
    general = "" if words.take("consuls", "both consuls") else generals().read(words)
    words.take(*_AT)
    yield Order("post", general, (targets().read(words),))


def _card(verb: str) -> Callable[[Words], Iterator[Order]]:
    def read(words: Words) -> Iterator[Order]:
        use = "event" if verb == "play" and words.take("event") else verb
        cards = lexicon.read_cards(words, f"{verb} 35")
        if verb == "play" and words.take("as event", "for event", "event"):
            use = "event"
        words.take("for operations", "for ops", "ops")
        taking = tactics().read(words) if words.take("taking") else ""
        yield Order(use, taking, cards=cards)
        if sequel := words.take(*_AFTER_A_CARD):
            yield from _READERS[sequel](words)
        elif words and use == "event":
            yield from _targets(words)

    return read


def _each(verb: str) -> Callable[[Words], Iterator[Order]]:
    def read(words: Words) -> Iterator[Order]:
        words.take("pcs", "pc")
        words.take(*_AT, "from")
        yield Order(verb, targets().read(words))
        while words and not words.sees("done"):
            yield Order(verb, targets().read(words))
        yield from [Order("done")] * bool(words.take("done"))

    return read


_targets = _each("target")


def _general(verb: str) -> Callable[[Words], Iterator[Order]]:
    return lambda words: iter([Order(verb, generals().read(words))])


def _march(first: str) -> Callable[[Words], Iterator[Order]]:
    def read(words: Words) -> Iterator[Order]:
        if first in ("move", "sail") and not words.sees(*_LEGS):
            yield Order("activate", generals().read(words), detail=read_detail(words, _STOPS))
        if first != "move":
            yield from _leg(first, words)
        while words:
            yield from _leg(words.expect(*_LEGS, example=_MOVE), words)

    return read


def _leg(verb: str, words: Words) -> Iterator[Order]:
    if verb in ("to", "via"):
        route = _spaces(words)
        if verb == "to" and words.take("via"):
            route[-1:-1] = _spaces(words)
        yield from (Order("go", space) for space in route)
        return
    if verb == "sail":
        words.take("to")
        yield Order("sail", spaces().read(words), ("inside",) * bool(words.take("inside")))
    elif verb in ("drop", "leave", "pick up", "sortie"):
        words.take("off")
        yield Order("drop" if verb == "leave" else verb, detail=read_detail(words, _STOPS))
    elif verb in ("besiege", "siege"):
        one_die = ("one die",) * bool(words.remove("with one die", "with 1 die"))
        words.take("at")
        yield Order("besiege", spaces().read(words) if words and not words.sees("done") else "", one_die)
    else:
        yield Order(verb)
    if words and not words.sees(*_LEGS):
        yield from _leg("to", words)


def _spaces(words: Words) -> list[str]:
    route = [spaces().read(words)]
    while words and not words.sees(*_LEGS):
        route.append(spaces().read(words))
    return route


def _reaction(verb: str) -> Callable[[Words], Iterator[Order]]:
    def read(words: Words) -> Iterator[Order]:
        words.take("battle")
        words.take("with")
        yield Order(verb, generals().read(words), detail=read_detail(words, ("to", "inside")))
        if words and verb == "avoid":
            yield from _retreat(words)

    return read


def _retreat(words: Words) -> Iterator[Order]:
    if words.take("inside"):
        yield Order("retreat", "inside")
        return
    via = _spaces(words) if words.take("via") else []
    words.take("to")
    *before, last = _spaces(words)
    yield Order("retreat", last, (*via, *before, *(_spaces(words) if words.take("via") else ())))


def _withdraw(words: Words) -> Iterator[Order]:
    yield Order("do", "withdraw")
    if words:
        yield from _retreat(words)


def _lead(words: Words) -> Iterator[Order]:
    card = tactics().read(words)
    if words.take("as") or card == RESERVE:
        yield Order("lead", card, (tactics().read(words),))
    else:
        yield Order("lead", card, (ENVELOPMENT if card == CAVALRY else card,))


def _match(words: Words) -> Iterator[Order]:
    words.take("with")
    yield Order("match", tactics().read(words) if words else "")


def _lose(words: Words) -> Iterator[Order]:
    example, counts = "lose 1 elephant", {"elephants": 0, "sortied": 0}
    while True:
        count = 0 if words.take("no") else words.number(example)
        word = words.expect(*lexicon.ELEPHANTS, "sortied", example=example)
        counts["sortied" if word == "sortied" else "elephants"] = count
        if not words:
            break
    yield Order("lose", detail=Detail(counts["sortied"], counts["elephants"]))


def _no(words: Words) -> Iterator[Order]:
    yield Order("pass", _DECLINED[words.expect(*_DECLINED, example="no counterattack")])


def _plain(verb: str, name: str = "") -> Callable[[Words], Iterator[Order]]:
    return lambda words: iter([Order(verb, name)])


_READERS: dict[str, Callable[[Words], Iterator[Order]]] = {
    **{spelling: _plain("do", deed) for spelling, deed in DEEDS.items()},
    "reinforce": _reinforce,
    "post": _post,
    "keep": _general("keep"),
    "proconsul": _general("keep"),
    "command": _general("command"),
    **{verb: _card(verb) for verb in ("play", "event", "discard", "counter")},
    **{verb: _each(verb) for verb in ("control", "raise", "target", "remove")},
    **{f"place {noun}": _each("control") for noun in ("pc", "pcs", "a pc")},
    **dict.fromkeys(("move", "march", "activate"), _march("move")),
    **{verb: _march(verb) for verb in _LEGS[2:]},
    "intercept": _reaction("intercept"),
    "avoid": _reaction("avoid"),
    "shelter": lambda words: iter([Order("shelter", detail=read_detail(words))]),
    "stay outside": _plain("pass", "gates"),
    "retreat": _retreat,
    "perish": _plain("retreat"),
    "withdraw": _withdraw,
    "lead": _lead,
    "match": _match,
    "lose": _lose,
    "no": _no,
    "pass": _plain("pass"),
}
_AFTER_A_CARD = ("move", "march", "activate", "sail", "control", "raise", "target")
VERBS = tuple(dict.fromkeys(phrase.split()[0] for phrase in _READERS))


def read_orders(words: Words) -> list[Order] | None:
    if not (verb := words.take(*_READERS)):
        return None
    orders = list(_READERS[verb](words))
    words.end(verb)
    return orders
