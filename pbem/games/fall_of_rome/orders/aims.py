"""Reading numbers of pieces, and the targets of an event."""

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.lexicon import CITY_NAMES, IN, LEGION_WORDS, ROLE_NAMES, TO
from pbem.games.fall_of_rome.orders.order import NONE, Aim, Amount
from pbem.language.words import Words, for_example

WITH = ("with", "z", "ze")
_MOST_CUBES = 15
EXAMPLES = {
    box.DO_UT_DES: "play Do Ut Des on white Narbo, green Patrae",
    box.FESTINA: "play Festina Lente on Consul to Roma with 2 legions",
    box.HIC: "play Hic Manebimus on 2 legions in Roma",
    box.HOMO: "play Homo Faber on white Narbo",
    box.MORS: "play Mors Tua on 1 Hun in Patrae",
    box.MORTUI: "play Mortui on 2 Huns in Patrae",
    box.SI_VIS: "play Si Vis Pacem on a fort in Narbo",
    box.VAE: "play Vae Victis on 2 Huns in Patrae",
    box.VENI: "play Veni Vidi Vici to Patrae with legions",
    "": "target 2 Huns in Patrae",
}


def take_amount(words: Words) -> Amount:
    if words.take("all"):
        return Amount()
    if words.take("up to", "at most"):
        return Amount(words.number("march to Roma with up to 2 legions"), up_to=True)
    return Amount(lexicon.take_number(words))


def cube_count(amount: Amount) -> int:
    """A bare tribe could be one cube or all of them."""
    if amount.up_to or not 0 < (count := amount.number or 0) <= _MOST_CUBES:
        raise UnreadableOrder(text("barbarians are counted exactly, from 1 up"), hint=for_example("2 Huns"))
    return count


def legions_after(words: Words, amount: Amount, example: str) -> Amount:
    """With a number, the word may be left out."""
    if not words.take(*LEGION_WORDS) and amount.number is None and words:
        raise words.puzzled(LEGION_WORDS[:1], example)
    return amount


def read(words: Words, event: str) -> tuple[Aim, ...]:
    """Knowing the event, fewer words will do."""
    if event not in EXAMPLES:
        words.end(f"play {event}")
    found: list[Aim] = []
    while words:
        words.take("for")
        found += _aims(words, event, found)
    return tuple(found)


def _aims(words: Words, event: str, before: list[Aim]) -> list[Aim]:
    example = EXAMPLES[event]
    if event in (box.DO_UT_DES, box.HOMO) or words.take("card"):
        return [Aim("Card", cards=lexicon.read_cards(words))]
    if words.take("a fort", "fort") or (event == box.SI_VIS and not before):
        words.take(*IN)
        city = CITY_NAMES.read(words)
        return [Aim("Site", city, CITY_NAMES.read(words) if words.take("from") else "")]
    if (
        event in (box.FESTINA, box.VENI, box.SI_VIS)
        or words.sees(*TO, "p")
        or lexicon.sees(ROLE_NAMES, words)
    ):
        return [_send(words, before, example)]
    amount = take_amount(words)
    if words.take(*LEGION_WORDS) or event == box.HIC:
        words.take(*IN)
        return [Aim("Garrison", CITY_NAMES.read(words), amount=amount)]
    tribe = lexicon.read_tribe(words)
    words.expect(*IN, "from", example=example)
    return [Aim("Cube", CITY_NAMES.read(words), tribe)] * cube_count(amount)


def _send(words: Words, before: list[Aim], example: str) -> Aim:
    is_unnamed = words.sees(*TO) or lexicon.sees(CITY_NAMES, words) or words.take("me")
    who = "" if is_unnamed else lexicon.read_player(words)
    is_named = words.take(*TO) or not before or lexicon.sees(CITY_NAMES, words)
    city = CITY_NAMES.read(words) if is_named else before[0].city
    return Aim(
        "Send", city, who, legions_after(words, take_amount(words), example) if words.take(*WITH) else NONE
    )
