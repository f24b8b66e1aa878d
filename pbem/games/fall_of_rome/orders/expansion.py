"""From an order to actions, in the position as it is."""

from collections.abc import Iterable

from pbem.engine.errors import AmbiguousOrder, IllegalOrder
from pbem.engine.text import text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.actions import Action, Target
from pbem.games.fall_of_rome.components import (
    CITY,
    CLASSIS,
    COLOUR,
    COLOURS,
    ESCORT,
    FABRUM,
    REGINA,
    TREASURY,
    TRIBES,
    VENI,
)
from pbem.games.fall_of_rome.names import card_names, colour_name
from pbem.games.fall_of_rome.orders.lexicon import Cards
from pbem.games.fall_of_rome.orders.order import Aim, Order
from pbem.games.fall_of_rome.rules import (
    armies,
    battles,
    checks,
    diplomacy,
    drawing,
    events,
    preparation,
    targets,
)
from pbem.games.fall_of_rome.rules.movement import SAIL, check_port
from pbem.games.fall_of_rome.rules.turns import draft_of
from pbem.games.fall_of_rome.state import Draft
from pbem.games.fall_of_rome.view import View
from pbem.language.names import ambiguous

_PLAIN: dict[str, Action] = {
    "done": act.Done(),
    "pass": act.Pass(),
    "finish": act.Finish(),
    "agree": act.Consent(True),
    "refuse": act.Consent(False),
}


def actions(view: View, order: Order) -> list[Action]:
    if order.verb == "play":
        play = act.Play(order.subject, order.corrupt)
        if not order.aims:
            return [play]
        events.check_play(view, view.me, play)
        return [play, *_targets(view, Draft(view.me, play), order.aims), act.Finish()]
    if order.verb == "target":
        return [*_targets(view, draft_of(view), order.aims)]
    if order.verb in ("fortify", "recruit", "battle", "place"):
        _check_here(view, order.city)
    return [_PLAIN.get(order.verb) or _deed(view, order) or _answer(view, order)]


def _check_here(view: View, city: str) -> None:
    if city not in ("", view.here):
        why = text("you are in {city}, not in {other}", city=view.here, other=city)
        raise IllegalOrder(why, hint=text("go there first"))


def _one(named: Cards, at_hand: Iterable[str]) -> str:
    """The one card that is meant. If none is at hand, the rules will say so."""
    found = [card for card in dict.fromkeys(at_hand) if card in named]
    if found[1:]:
        why = text("more than one card would do: {cards}", cards=card_names(found))
        raise AmbiguousOrder(why, hint=text("name one, with its colour"))
    return (*found, *named, "")[0]


def _paid(view: View, order: Order, fitting: list[str]) -> str:
    if not order.cards:
        return _one(tuple(fitting), fitting)
    return _one(order.cards[0], fitting if set(fitting) & set(order.cards[0]) else view.hand)


def _of_colours(view: View, city: str) -> list[str]:
    return [card for card in view.hand if COLOUR.get(card) in COLOURS[city]]


def _deed(view: View, order: Order) -> Action | None:
    role, here = view.pawn.role, view.here
    match order.verb:
        case "march" | "sail" | "travel":
            return _move(view, order)
        case "fortify":
            fitting = [card for card in view.hand if CITY.get(card) == here]
            if order.in_kind:
                checks.check_role(view, FABRUM)
                return act.Fortify("", order.subject)
            if role == FABRUM and fitting and not order.cards and view.legions_in(here) >= armies.FORT_PRICE:
                raise ambiguous("fortify", [f"fortify using {price}" for price in (*fitting, "legions")])
            return act.Fortify(_paid(view, order, fitting), order.subject)
        case "recruit":
            # A `try` may be counting on a fort that was not built, so it spends only a card that it names.
            is_levy = order.cards or (role == CLASSIS and here not in view.forts and not order.tentative)
            card = _paid(view, order, _of_colours(view, here)) if is_levy else ""
            most = view.room_for(here, armies.PORT_LEVY if card else view.recruitment_rate)
            return act.Recruit(order.amount.of(max(most, 1)), card)
        case "reinforce":
            return act.Reinforce(order.city or here)
        case "battle":
            return act.Battle(order.amount.of(battles.most_dice(view)), order.faces)
        case "give" | "take":
            return _plot(view, order)
        case "forge":
            return _forge(view, order)
        case "enlist":
            is_free = role == REGINA and not (view.turn.used or order.cards)
            card = "" if is_free else _paid(view, order, diplomacy.cards_for(view, view.me, order.subject))
            return act.Enlist(
                order.subject, order.amount.of(diplomacy.most_enlisted(view, order.subject)), card
            )
    return None


def _move(view: View, order: Order) -> Action:
    _check_here(view, order.subject)
    most = min(checks.most_escort(view, view.here, order.city), max(ESCORT - len(order.names), 0))
    legions = order.amount.of(most)
    if order.verb == "march":
        return act.March(order.city, legions, order.names)
    if order.verb == "travel":
        checks.check_role(view, FABRUM)
        return act.Travel(order.city, _paid(view, order, checks.city_cards(view, view.me)), legions)
    if view.pawn.role == CLASSIS and not order.cards:
        return act.Sail(order.city, "", legions, order.names)
    for city in (view.here, order.city):
        check_port(city, SAIL)
    if not (card := _paid(view, order, _of_colours(view, order.city))):
        colours = list(map(colour_name, COLOURS[order.city]))
        why = text("you hold no card of a colour of {city}", city=order.city)
        raise IllegalOrder(why, rule=SAIL, hint=text("{city} is {colours}", city=order.city, colours=colours))
    return act.Sail(order.city, card, legions, order.names)


def _seat(view: View, player: str) -> str:
    seat = pawn.seat if (pawn := view.pawn_of(player)) else player
    if seat not in view.hands:
        hint = text("choose from {choices}", choices=[pawn.role for pawn in view.pawns])
        raise IllegalOrder(text("{player} is not in this game", player=player), hint=hint)
    return seat


def _plot(view: View, order: Order) -> Action:
    others = [seat for seat in view.hands if seat != view.me]
    partners = [_seat(view, order.subject)] if order.subject else diplomacy.partners(view) or others
    cards = view.hand if order.verb == "give" else [card for seat in partners for card in view.hands[seat]]
    card = _one(
        order.cards[0], [c for c in cards if c in order.cards[0] and CITY.get(c) == view.here] or cards
    )
    if order.verb == "give":
        if partners[1:] and diplomacy.partners(view):
            raise ambiguous("give", [f"give {card} to {seat}" for seat in partners])
        return act.Plot(card, partners[0])
    if order.subject and card not in cards:
        why = text("{player} does not hold {card}", player=order.subject, card=card_names([card]))
        raise IllegalOrder(why, rule=diplomacy.PLOT, hint=text("your report lists every hand"))
    return act.Plot(card, view.me)


def _forge(view: View, order: Order) -> Action:
    held = diplomacy.cards_for(view, view.me, order.subject)
    if order.cards:
        return act.Forge(order.subject, tuple(sorted(_one(cards, held) for cards in order.cards)))
    if len(held) > TRIBES[order.subject].alliance and order.subject not in view.allies:
        why = text("you hold more cards than it takes: {cards}", cards=card_names(held))
        raise AmbiguousOrder(why, hint=text("name those to spend after 'using'"))
    return act.Forge(order.subject, tuple(held))


def _answer(view: View, order: Order) -> Action:
    match order.verb:
        case "role":
            free = preparation.free_roles(view)
            return act.TakeRole(next((role for role in order.names if role in free), order.names[0]))
        case "start":
            return act.Start(order.subject or preparation.unplaced(view, view.me)[0], order.city)
        case "wait":
            return act.Wait(_seat(view, order.subject) if order.subject else "")
        case "remove":
            return act.Remove(tuple(sorted(by_rank(view, order.names) if order.ranked else order.names)))
        case "place":
            return act.Replace(order.amount.of(view.step.count))
        case "draw":
            return act.Draw(order.amount.of(drawing.VESTAL))
        case "put back":
            drawn = view.step.cards
            return act.PutBack(_one(next((c for c in order.cards if {*c} & {*drawn}), order.cards[0]), drawn))
        case "discard":
            return act.Discard(_one(order.cards[0], view.hand))
        case "buy":
            return act.Buy(_paid(view, order, [buy.card for buy in drawing.offerings(view, view.me)]))
    return _arrange(view, order)


def by_rank(view: View, tribes: tuple[str, ...]) -> list[str]:
    """Too few, if the ranking leaves a choice open."""
    present = view.cubes_in(view.here)
    named = [cube for tribe in dict.fromkeys(tribes) for cube in present if cube == tribe]
    others = [cube for cube in present if cube not in tribes]
    return (named + others * (len(set(others)) == 1))[: view.step.count]


def _arrange(view: View, order: Order) -> Action:
    """Cards that are not named follow in the order in which they lay."""
    seen = events.foreseen(view)
    removed, named = _one(order.without, seen), [_one(cards, seen) for cards in order.cards]
    return act.Arrange((*named, *(card for card in seen if card not in (*named, removed))), removed)


def _targets(view: View, draft: Draft, aims: tuple[Aim, ...]) -> list[Target]:
    found: list[Target] = []
    for aim in aims:
        so_far = Draft(draft.seat, draft.play, (*draft.targets, *found))
        # The next one is settled in the light of this one, which must therefore be sound.
        targets.check(view, so_far, target := _target(view, so_far, aim))
        found.append(target)
    return found


def _target(view: View, draft: Draft, aim: Aim) -> Target:
    match aim.kind:
        case "Cube":
            return act.Cube(aim.city, aim.subject)
        case "Site":
            return act.Site(aim.city, aim.subject)
        case "Garrison":
            left = view.supply["legions"] - targets.promised(draft)
            return act.Garrison(aim.city, aim.amount.of(min(targets.GARRISONS[draft.play.corrupt], left)))
        case "Card":
            legal = [each.card for each in targets.legal(view, draft) if isinstance(each, act.Card)]
            return act.Card(_one(aim.cards, legal))
    seat = (
        view.pawn.seat
        if draft.play.event == VENI and not aim.subject
        else _seat(view, aim.subject or view.me)
    )
    own = view.pawn if seat in (view.pawn.seat, TREASURY) else next(p for p in view.pawns if p.seat == seat)
    pawn = view.pawn_of(aim.subject) or own
    most = min(checks.most_escort(view, pawn.city, aim.city), targets.legions_left(view, draft, pawn.city))
    return act.Send(pawn.role, aim.city, aim.amount.of(most if pawn.city != aim.city else 0))
