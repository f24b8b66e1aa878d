"""What the loose phrasings for playing, passing on and discarding cards mean in a position."""

from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Plot, Send
from pbem.games.fall_of_rome.orders.grammar import spell_cubes
from pbem.games.fall_of_rome.orders.march_phrases import ALONE, mentioned_city, spell_legions, spell_payment
from pbem.games.phrasebooks import (
    Context,
    Meanings,
    Readings,
    Values,
    line_of,
    listed,
)

meaning = Meanings()

_CARPE_DIEM = {"play": "2", "play corrupt": "4"}
_AFTER_PAYING = ("after_sail", "after_travel", "after_fortify", "after_forge", "after_enlist", "after_buy")


@meaning
def person(context: Context, role: Values, numeral: Values) -> Readings:
    yield role or (f"p{numeral[0]}",)


@meaning
def given(context: Context, city_card: Values, person: Values) -> Readings:
    yield (line_of("give", city_card, f"to {person[0]}" if person else ""),)


@meaning
def taken(context: Context, city_card: Values, person: Values) -> Readings:
    yield (line_of("take", city_card, f"from {person[0]}" if person else ""),)


@meaning
def taken_from(context: Context, city_card: Values, giver: Values) -> Readings:
    yield from taken(context, city_card, giver)


@meaning
def cubes_aimed_at(context: Context, barbarians: Values, place: Values) -> Readings:
    yield (f"{spell_cubes(barbarians)} in {place[0]}",)


@meaning
def garrison(context: Context, troops: Values, place: Values) -> Readings:
    yield (f"{spell_legions(*troops)} in {place[0]}",)


@meaning
def sent(context: Context, person: Values, place: Values, escort: Values) -> Readings:
    yield (line_of(person, "to", place, f"with {listed(escort)}" if escort not in ((), (ALONE,)) else ""),)


@meaning
def event_played(
    context: Context,
    event_name: Values,
    option: Values,
    aims: Values,
    moment: Values,
    condition: Values,
    amount: Values,
) -> Readings:
    verb = "play corrupt" if set(option) == {"corrupt"} else "play"
    # The number of actions that Carpe Diem gives tells its option.
    gain = _CARPE_DIEM[verb] if event_name == (box.CARPE,) else ""
    if len(set(option)) < 2 and amount in ((), (gain,)):
        yield (line_of(verb, event_name, f"on {listed(aims)}" if aims else "", moment, condition),)


@meaning
def targeted(context: Context, aims: Values) -> Readings:
    is_card = context.view.step.event.play.event in (box.DO_UT_DES, box.HOMO)
    yield [f"target card {aim}" if is_card else f"target {aim}" for aim in aims]


@meaning
def bought(context: Context, payment: Values, city_card: Values, moment: Values) -> Readings:
    yield (line_of("buy an event", spell_payment(payment or city_card), moment),)


@meaning
def discarded(context: Context, any_card: Values) -> Readings:
    """Just after an action whose card is not named, a discard may be meant to pay for it."""
    is_paid = any(context.earlier.get(slot) for slot in ("payment", "city_card"))
    if is_paid or "discard" in context.occasions or context.occasions.isdisjoint(_AFTER_PAYING):
        yield [f"discard {card}" for card in any_card]


@meaning
def arranged(context: Context, ranked: Values, more: Values) -> Readings:
    yield (f"arrange {listed((*ranked, *more))}",)


@meaning
def left_as_they_are(context: Context) -> Readings:
    if not context.view.step.count:
        yield (f"arrange {listed(context.view.step.cards)}",)


@meaning
def mentioned_card(context: Context) -> Readings:
    """`It` is the card that has just been discarded, or that of the one city that talk has just named."""
    if "after_discard" in context.occasions:
        yield ()
    elif set(context.earlier.get("mentioned", ())) <= set(box.CITIES):
        yield from ((f"discard {city}",) for (city,) in mentioned_city(context))


@meaning
def as_proposed(context: Context, city_card: Values, goal: Values) -> Readings:
    """To say what is proposed is to agree to it."""
    proposal = context.view.step.proposal
    if isinstance(proposal, Plot):
        is_same = not goal and all(
            set(card.split()) - {"card"} <= set(proposal.card.split()) for card in city_card
        )
    else:
        is_same = any(isinstance(one, Send) and goal == (one.city,) for one in proposal.targets)
    if is_same:
        yield ("agree",)
