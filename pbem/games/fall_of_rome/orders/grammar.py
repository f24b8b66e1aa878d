"""From the words of a line to orders."""

from collections.abc import Callable

from msgspec.structs import replace

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.fall_of_rome.orders import aims, lexicon
from pbem.games.fall_of_rome.orders.conditions import remove_conditions
from pbem.games.fall_of_rome.orders.lexicon import (
    CITY_NAMES,
    EVENT_NAMES,
    IN,
    LEGION_WORDS,
    ROLE_NAMES,
    TO,
    TRIBE_NAMES,
    Cards,
)
from pbem.games.fall_of_rome.orders.order import CARD_VERBS, NONE, TURN_VERBS, Amount, Order
from pbem.language.words import Words, for_example

_USING, _FROM = ("using", "discarding", "discard", "paying", "za", "odrzucajac"), ("from", "z", "ze", "od")
Reader = Callable[[Words, str], list[Order]]


def read_orders(words: Words) -> list[Order] | None:
    tentative = bool(words.take("try to", "try", "sprobuj") or words.remove("if possible"))
    words.take("plot", "spisek")
    verb = next((verb for verb, (_, _, *others) in VERBS.items() if words.take(*others, verb)), "")
    if not verb and lexicon.sees(EVENT_NAMES, words):
        hint = for_example(f"play {EVENT_NAMES.read(words)}")
        raise UnreadableOrder(text("an event needs 'play' before it"), hint=hint)
    if not verb:
        return None
    reader, example = VERBS[verb][:2]
    conditions = remove_conditions(words)
    moment = lexicon.remove_moment(words) if verb in CARD_VERBS else ""
    if (tentative or conditions) and verb not in (*TURN_VERBS, *CARD_VERBS):
        raise UnreadableOrder(
            text("only an action or an event can be conditional"), hint=for_example(example)
        )
    orders = reader(words, verb)
    words.end(example)
    return [replace(order, moment=moment, conditions=conditions, tentative=tentative) for order in orders]


def _bare(words: Words, verb: str) -> list[Order]:
    return [Order(verb)]


def _role(words: Words, verb: str) -> list[Order]:
    roles = [ROLE_NAMES.read(words)]
    while words:
        words.take("or")
        roles.append(ROLE_NAMES.read(words))
    return [Order(verb, names=tuple(roles), ranked=True)]


def _start(words: Words, verb: str) -> list[Order]:
    words.take("with")
    role = ROLE_NAMES.read(words) if lexicon.sees(ROLE_NAMES, words) else ""
    words.take(*IN)
    return [Order(verb, CITY_NAMES.read(words), role)]


def _sees_payment(words: Words) -> bool:
    return bool(words.sees(*_USING) or (words.sees("with") and lexicon.names_a_city_card(words.left[1:])))


def _payment(words: Words) -> tuple[Cards, ...]:
    return (lexicon.read_cards(words),) if _sees_payment(words) and words.take(*_USING, "with") else ()


def _move(words: Words, verb: str) -> list[Order]:
    """The escort may stand before the way or after it."""
    is_early = words.sees("with") or lexicon.sees_number(words)
    escort = _escort(words, verb) if is_early else None
    origin = CITY_NAMES.read(words) if words.take("from") else ""
    cities = _way(words, verb)
    cards = _payment(words) if verb != "march" else ()
    if not escort and words.sees(*aims.WITH):
        escort = _escort(words, verb)
    elif not escort:
        words.take("alone", "without legions", "bez legionow")
    cards = cards or (_payment(words) if verb != "march" else ())
    legions, cubes = escort or (NONE, ())
    return [Order(verb, city, "" if at else origin, legions, cards, cubes) for at, city in enumerate(cities)]


def _way(words: Words, verb: str) -> list[str]:
    words.take(*TO)
    cities = [CITY_NAMES.read(words)]
    while verb == "march" and (words.take(*TO) or lexicon.sees(CITY_NAMES, words)):
        cities.append(CITY_NAMES.read(words))
    if verb == "march" and words.take("via", "przez"):
        cities[-1:-1] = _way(words, verb)
    return cities


def _escort(words: Words, verb: str) -> tuple[Amount, tuple[str, ...]]:
    words.take(*aims.WITH)
    legions, cubes = NONE, list[str]()
    while True:
        amount = NONE if words.take("no") else aims.take_amount(words)
        if verb != "travel" and lexicon.sees(TRIBE_NAMES, words):
            cubes += [lexicon.read_tribe(words)] * aims.cube_count(amount)
        else:
            legions = aims.legions_after(words, amount, VERBS[verb][1])
        if not words or words.sees(*TO, "from") or _sees_payment(words):
            return legions, tuple(sorted(cubes))


def _fortify(words: Words, verb: str) -> list[Order]:
    in_kind = words.remove(
        *(f"{how} {what}" for how in ("using", "with") for what in ("2 legions", "legions"))
    )
    words.take(*IN)
    city = CITY_NAMES.read(words) if lexicon.sees(CITY_NAMES, words) else ""
    cards = () if in_kind else _payment(words)
    origin = CITY_NAMES.read(words) if words.take(*_FROM) else ""
    return [Order(verb, city, origin, cards=cards, in_kind=bool(in_kind))]


def _here(words: Words) -> str:
    """A city may be named for clarity. The pawn must then be in it."""
    return CITY_NAMES.read(words) if words.take(*IN) else ""


def _legions(words: Words, verb: str) -> list[Order]:
    words.take("an army", "army", "armii")
    amount = NONE if words.take("no", "none") else aims.take_amount(words)
    words.take(*LEGION_WORDS)
    return [Order(verb, _here(words), amount=amount, cards=_payment(words) if verb == "recruit" else ())]


def _reinforce(words: Words, verb: str) -> list[Order]:
    words.take("1 legion", "a legion", "one legion")
    words.take(*IN)
    return [Order(verb, CITY_NAMES.read(words) if words else "")]


def _battle(words: Words, verb: str) -> list[Order]:
    city = CITY_NAMES.read(words) if lexicon.sees(CITY_NAMES, words) else _here(words)
    words.take(*aims.WITH)
    amount, faces = aims.take_amount(words), list[int]()
    words.take("dice", "die", "kosci", "koscmi", "koscia", *LEGION_WORDS)
    if words.take("showing", "choosing"):
        while not faces or words:
            faces.append(words.number("battle showing 5, 5, 6"))
        amount = Amount(len(faces)) if amount.number is None else amount
    return [Order(verb, city, amount=amount, faces=tuple(sorted(faces)))]


def _plot(words: Words, verb: str) -> list[Order]:
    is_first = words.sees("p", "player") or lexicon.sees(ROLE_NAMES, words)
    partner = lexicon.read_player(words) if is_first and not lexicon.sees(CITY_NAMES, words) else ""
    cards = lexicon.read_cards(words)
    if not partner and words.take(*(TO if verb == "give" else _FROM)):
        partner = lexicon.read_player(words)
    return [Order(verb, subject=partner, cards=(cards,))]


def _forge(words: Words, verb: str) -> list[Order]:
    words.take("an alliance", "alliance")
    words.take(*aims.WITH)
    tribe = TRIBE_NAMES.read(words)
    return [Order(verb, subject=tribe, cards=lexicon.read_card_list(words) if words.take(*_USING) else ())]


def _enlist(words: Words, verb: str) -> list[Order]:
    words.take("barbarians", "barbarzyncow")
    tribe, cards, amount = TRIBE_NAMES.read(words), _payment(words), Amount()
    if words.take("for", "as"):
        amount = aims.legions_after(words, aims.take_amount(words), VERBS[verb][1])
    return [Order(verb, subject=tribe, amount=amount, cards=cards or _payment(words))]


def _wait(words: Words, verb: str) -> list[Order]:
    words.take("for", "na")
    return [Order(verb, subject=lexicon.read_player(words) if words else "")]


def _remove(words: Words, verb: str) -> list[Order]:
    tribes, ranked = list[str](), True
    while not tribes or (words and not words.take("first")):
        amount = aims.take_amount(words)
        count = 1 if amount.number is None else aims.cube_count(amount)
        tribes += [lexicon.read_tribe(words)] * count
        ranked &= amount.number is None
    return [Order(verb, names=tuple(tribes), ranked=ranked)]


def _draw(words: Words, verb: str) -> list[Order]:
    amount = Amount(words.number(VERBS[verb][1]))
    words.take("cards", "karty")
    return [Order(verb, amount=amount)]


def _put_back(words: Words, verb: str) -> list[Order]:
    return [Order(verb, cards=lexicon.read_card_list(words))]


def _discard(words: Words, verb: str) -> list[Order]:
    return [Order(verb, cards=(cards,)) for cards in lexicon.read_card_list(words)]


def _buy(words: Words, verb: str) -> list[Order]:
    words.take("an event", "event", "zdarzenie")
    words.take(*_USING, "with", "for")
    return [Order(verb, cards=(lexicon.read_cards(words),) if words else ())]


def _play(words: Words, verb: str) -> list[Order]:
    corrupt = bool(words.remove("corruptly", "corrupt", "destabilizujaco", "destabilizujace"))
    words.remove("standard")
    event = EVENT_NAMES.read(words)
    words.take("on", "na", "to remove", "remove", "removing")
    return [Order(verb, subject=event, corrupt=corrupt, aims=aims.read(words, event))]


def _target(words: Words, verb: str) -> list[Order]:
    if not words:
        raise words.puzzled((), VERBS[verb][1])
    return [Order(verb, aims=aims.read(words, ""))]


def _arrange(words: Words, verb: str) -> list[Order]:
    without = ("without", "bez")
    cards = lexicon.read_card_list(words, *without) if words and not words.sees(*without) else ()
    return [Order(verb, cards=cards, without=lexicon.read_cards(words) if words.take(*without) else ())]


#: Each verb's reader, an example, and its other spellings.
VERBS: dict[str, tuple[Reader, str, *tuple[str, ...]]] = {
    "role": (_role, "role Consul", "postac"),
    "start": (_start, "start in Roma", "zacznij"),
    "march": (_move, "march to Ravenna with 2 legions", "move", "go", "marsz", "idz", "maszeruj"),
    "sail": (_move, "sail to Tyras with legions using white Narbo", "zegluga", "plyn"),
    "travel": (_move, "travel to Roma with legions using white Narbo", "podroz"),
    "fortify": (
        _fortify,
        "fortify using white Narbo",
        "build a fort",
        "build fort",
        "umocnienie pozycji",
        "umocnienie",
        "umocnij",
    ),
    "recruit": (_legions, "recruit 2 legions", "rekrutacja", "rekrutuj"),
    "reinforce": (_reinforce, "reinforce Roma", "wzmocnij"),
    "battle": (_battle, "battle with 2 dice", "fight", "attack", "bitwa", "walcz"),
    "give": (_plot, "give white Narbo to p2", "oddaj"),
    "take": (_plot, "take white Narbo from p2", "zabierz", "wez"),
    "forge": (
        _forge,
        "forge alliance with Huns",
        "ally",
        "alliance",
        "zawarcie przymierza",
        "zawrzyj przymierze",
        "przymierze",
    ),
    "enlist": (_enlist, "enlist Huns using green Patrae for 2 legions", "werbowanie", "werbuj"),
    "wait": (_wait, "wait for p2", "czekaj"),
    "done": (_bare, "done", "end turn", "end my turn", "koniec"),
    "pass": (_bare, "pass", "pas"),
    "agree": (_bare, "always agree to give white", "zgoda"),
    "refuse": (_bare, "always refuse to give white", "odmawiam"),
    "remove": (_remove, "remove 2 Huns, 1 Vandal", "usun"),
    "place": (_legions, "place 1 legion", "umiesc"),
    "draw": (_draw, "draw 3", "dobierz"),
    "put back": (_put_back, "put back white Narbo", "return", "odloz"),
    "discard": (_discard, "discard white Narbo", "odrzuc"),
    "buy": (_buy, "buy an event using white Narbo", "kup"),
    "play": (_play, "play corrupt Mortui on 3 Huns in Patrae", "zagraj"),
    "target": (_target, "target 2 Huns in Patrae", "cel"),
    "finish": (_bare, "finish", "gotowe"),
    "arrange": (_arrange, "arrange white Narbo, green Patrae", "uloz"),
}
