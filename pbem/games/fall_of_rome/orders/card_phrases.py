"""What the loose phrasings for playing, passing on and discarding cards mean in a position."""

import re

from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Card, Plot, Send
from pbem.games.fall_of_rome.orders.grammar import spell_cubes
from pbem.games.fall_of_rome.orders.march_phrases import ALONE, mentioned_city, spell_legions, spell_payment
from pbem.games.fall_of_rome.rules.events import EXTRA, SPARED, foreseen
from pbem.games.phrasebooks import (
    Context,
    Meanings,
    Readings,
    Values,
    line_of,
    listed,
)

meaning = Meanings()

_GAINS = {box.CARPE: EXTRA, box.AUDENTES: EXTRA, box.ABUNDANS: SPARED}
_A_MOVE, _A_GARRISON = re.compile("to "), re.compile(r"(\d+ )?legions? in ")
_AFTER_PAYING = ("after_sail", "after_travel", "after_fortify", "after_forge", "after_enlist", "after_buy")


@meaning
def person(context: Context, role: Values, numeral: Values) -> Readings:
    yield role or (f"p{numeral[0]}",)


@meaning
def mentioned_person(context: Context) -> Readings:
    """`Her` is the one player whom talk has just named."""
    named = context.earlier.get("mentioned", ())
    if len(named) == 1 and (named[0] in box.ROLES or named[0].isdecimal()):
        yield (f"p{named[0]}",) if named[0].isdecimal() else named


@meaning
def card_of_here(context: Context) -> Readings:
    yield (context.view.here,)


@meaning
def given(context: Context, city_card: Values, person: Values) -> Readings:
    """While an event waits for its targets, a card that changes hands may be one of them."""
    if "targets" not in context.occasions:
        yield (line_of("give", city_card, f"to {person[0]}" if person else ""),)


@meaning
def taken(context: Context, city_card: Values, person: Values) -> Readings:
    """Below an `agree`, a `take it` that names nobody is said to the player who asked."""
    if "targets" not in context.occasions and (person or "after_agree" not in context.occasions):
        yield (line_of("take", city_card, f"from {person[0]}" if person else ""),)


@meaning
def taken_from(context: Context, city_card: Values, giver: Values) -> Readings:
    yield from taken(context, city_card, giver)


@meaning
def cubes_aimed_at(context: Context, barbarians: Values, place: Values) -> Readings:
    yield (f"{spell_cubes(barbarians)} in {place[0]}",)


@meaning
def a_cube_in_each(context: Context, barbarians: Values, place: Values, other: Values) -> Readings:
    if len(barbarians) == 1:
        yield [f"{spell_cubes(barbarians)} in {city}" for city in (*place, *other)]


@meaning
def garrison(context: Context, troops: Values, place: Values) -> Readings:
    yield [f"{spell_legions(*troops)} in {city}" for city in place]


@meaning
def garrison_of(context: Context, number: Values, place: Values) -> Readings:
    yield from garrison(context, number, place)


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
    is_moving, is_placing = (any(pattern.match(aim) for aim in aims) for pattern in (_A_MOVE, _A_GARRISON))
    if (is_moving and event_name[0] not in (box.VENI, box.FESTINA)) or (
        is_placing and event_name[0] != box.HIC
    ):
        return  # That is an action which follows the event.
    if event_name[0] in (box.MORS, box.MORTUI):
        # These aim at cubes, so `green Patrae` is no card.
        aims = tuple(
            f"{spell_cubes([box.COLOUR[aim]])} in {box.CITY[aim]}" if aim in box.CARDS else aim
            for aim in aims
        )
    # A number of actions, cards or invasions must be that of the option.
    gain = _GAINS.get(event_name[0], {}).get(verb != "play")
    if len(set(option)) < 2 and amount in ((), (str(gain),)):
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
def both_discarded(context: Context, city: Values, tribe: Values) -> Readings:
    held = [card for card in context.view.hand if box.CITY.get(card) == city[0]]
    if len(held) == 2 and set(tribe) <= {box.COLOUR[card] for card in held}:
        yield [f"discard {card}" for card in held]


@meaning
def swapped(context: Context, city_card: Values, other: Values) -> Readings:
    cards = foreseen(context.view)
    if not context.view.step.count and {*city_card, *other} <= set(cards):
        partner = {city_card[0]: other[0], other[0]: city_card[0]}
        yield (f"arrange {listed([partner.get(card, card) for card in cards])}",)


@meaning
def left_as_they_are(context: Context) -> Readings:
    if not context.view.step.count:
        yield (f"arrange {listed(foreseen(context.view))}",)


@meaning
def mentioned_card(context: Context) -> Readings:
    """`It` is the card that has just been discarded, or that of the one city that talk has just named."""
    if "after_discard" in context.occasions:
        yield ()
    elif set(context.earlier.get("mentioned", ())) <= set(box.CITIES):
        yield from ((f"discard {city}",) for (city,) in mentioned_city(context))


@meaning
def as_proposed(context: Context, city_card: Values, other: Values, goal: Values) -> Readings:
    """To say what is proposed is to agree to it."""
    proposal = context.view.step.proposal
    if isinstance(proposal, Plot):
        is_same = not goal and all(
            set(card.split()) - {"card"} <= set(proposal.card.split()) for card in city_card
        )
    else:
        traded = {word for one in proposal.targets if isinstance(one, Card) for word in one.card.split()}
        is_traded = (
            bool(city_card) and {word for card in city_card + other for word in card.split()} <= traded
        )
        is_same = is_traded or any(isinstance(one, Send) and goal == (one.city,) for one in proposal.targets)
    if is_same:
        yield ("agree",)
