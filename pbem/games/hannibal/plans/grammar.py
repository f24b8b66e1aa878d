"""Reading a standing order, such as `at Capua always intercept when ahead by 2`."""

from msgspec import Struct

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.hannibal.components import CARDS, CAVALRY, SPACES
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.conditions import Condition, read_conditions
from pbem.language.standing import Plan
from pbem.language.words import Words, for_example

ALWAYS, NEVER, ASK = MODES = ("always", "never", "ask")
OPENINGS = (*MODES, "at", "in", "for", "this")
_EXAMPLE = "always intercept when ahead by 2"


class Wish(Struct, frozen=True):
    mode: str
    #: In order of preference.
    names: tuple[str, ...] = ()


#: What is either done or not, under each of its spellings.
_DEEDS = {
    **{
        deed: deed
        for deed in ("intercept", "shelter", "pursue", "fight", "besiege", "sortie", "charge", "match")
    },
    **{deed: deed for deed in ("counterattack", "withdraw", "block", "change command", "go first")},
    "avoid battle": "avoid",
    "avoid": "avoid",
    "spend reserves": "reserves",
}
_OPPOSITES = {"back up": "fight", "yield": "match", "save reserves": "reserves", "go second": "go first"}
#: What needs a choice, and the word for leaving that to pbem.
CHOICES = {
    "lead": "longest",
    "retreat": "safest",
    "remove": "cheapest",
    "lose": "infantry",
    "reinforce": "largest",
    "post": "largest",
    "keep": "best",
    "command": "best",
}
_TAIL = ("when", "if", "at", "in", "for")


def read_plan(words: Words) -> Plan | None:
    if not words.sees(*OPENINGS):
        return None
    span = "battle" * bool(words.take("this battle", "in this battle", "for this battle"))
    area, pieces = _scope(words, "", ())
    mode = words.take(*MODES) or (
        ALWAYS if span or area or pieces else words.expect(*MODES, example=_EXAMPLE)
    )
    words.take("about")
    topic, wish, cards = _topic(words, mode)
    area, pieces = _scope(words, area, pieces)
    conditions = read_conditions(words, _EXAMPLE) if words.take("when", "if") else ()
    words.end(_EXAMPLE)
    if area and area not in SPACES:
        area, conditions = "", (Condition("in", area), *conditions)
    if topic == "play" and pieces:
        raise UnreadableOrder(
            text("an order for cards cannot be kept to one general"), hint=for_example("always play 41")
        )
    return Plan(topic, wish, area or None, pieces or cards, conditions, span)


def _scope(words: Words, area: str, pieces: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    while word := words.take("at", "in", "for", "with"):
        if word in ("at", "in"):
            area = lexicon.areas().read(words)
        else:
            pieces += (lexicon.generals().read(words),)
    return area, pieces


def _topic(words: Words, mode: str) -> tuple[str, Wish, tuple[str, ...]]:
    if mode == ASK and words.take("once a battle", "each battle"):
        return "battle", Wish(ASK), ()
    phrase = words.expect(*_DEEDS, *_OPPOSITES, *CHOICES, "play", example=_EXAMPLE)
    if phrase == "play":
        cards = (
            () if words.take("cards", "counters") else lexicon.read_cards(words, "always play Bad Weather")
        )
        if any(CARDS[card].kind != "counter" for card in cards):
            why = text("only a counter card can be left to a standing order")
            raise UnreadableOrder(why, hint=for_example("always play Bad Weather"))
        return phrase, Wish(mode), tuple(map(str, cards))
    if phrase in CHOICES:
        if mode == NEVER:
            raise UnreadableOrder(
                text("that cannot be declined"), hint=for_example(f"always {phrase} {CHOICES[phrase]}")
            )
        return phrase, Wish(mode, _preferences(words, phrase) if mode == ALWAYS else ()), ()
    topic = _DEEDS.get(phrase) or _OPPOSITES[phrase]
    if (topic, mode) == ("reserves", ASK):
        why = text("a pause for that would show what you hold")
        raise UnreadableOrder(why, hint=text("'ask match' asks you in every round"))
    flipped = {ALWAYS: NEVER, NEVER: ALWAYS}.get(mode, mode)
    return topic, Wish(flipped if phrase in _OPPOSITES else mode), ()


def _preferences(words: Words, topic: str) -> tuple[str, ...]:
    if topic == "lose":
        return (
            ("infantry",)
            if words.expect("infantry", *lexicon.ELEPHANTS, example="always lose infantry") == "infantry"
            else ("elephants",)
        )
    known = (
        lexicon.tactics()
        if topic == "lead"
        else lexicon.generals()
        if topic in ("keep", "command")
        else lexicon.targets()
    )
    names: list[str] = []
    words.take("to", "with", *("at", "in") * (topic in ("post", "reinforce")))
    while not names or (words and not words.sees(*_TAIL)):
        names.append(words.take(CHOICES[topic], *["inside"] * (topic == "retreat")) or known.read(words))
    if CAVALRY in names:
        raise UnreadableOrder(text("that is a strategy card"), hint=for_example("always play Maharbal"))
    return tuple(names)
