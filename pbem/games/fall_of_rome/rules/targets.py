"""Event Cards: what each may be aimed at. Targets are added one at a time."""

from collections.abc import Iterator

from pbem.api import IllegalOrder, Text, passes, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Card, Cube, Garrison, Send, Site, Target
from pbem.games.fall_of_rome.names import card_name, tribe_name
from pbem.games.fall_of_rome.rules import checks
from pbem.games.fall_of_rome.state import PendingEvent, State

#: The kind of target, and the most of them in the standard and the corrupt option.
AIMS: dict[str, tuple[type[Target], int, int]] = {
    box.DO_UT_DES: (Card, 2, 2),
    box.FESTINA: (Send, 1, len(box.ROLES)),
    box.HIC: (Garrison, 3, box.COMPONENTS.forts),
    box.HOMO: (Card, 1, 1),
    box.MORS: (Cube, 1, 3),
    box.MORTUI: (Cube, 2, 4),
    box.SI_VIS: (Site, 1, 2),
    box.VAE: (Cube, 0, 0),
    box.VENI: (Send, 1, 1),
}
#: Legions to a city under Hic Manebimus Optime.
GARRISONS = {False: 2, True: 3}


def most(state: State, pending: PendingEvent) -> int:
    _, standard, corrupt = AIMS[pending.play.event]
    return (
        state.turn.slain if pending.play.event == box.VAE else corrupt if pending.play.corrupt else standard
    )


def next_kind(pending: PendingEvent) -> type[Target]:
    return Send if pending.play.event == box.SI_VIS and pending.targets else AIMS[pending.play.event][0]


def _refusal(pending: PendingEvent, why: Text) -> IllegalOrder:
    return IllegalOrder(
        why, rule=pending.play.event, hint=text("your report says what each of your events does")
    )


def check(state: State, pending: PendingEvent, target: Target) -> None:
    if len(pending.targets) >= most(state, pending):
        raise _refusal(pending, text("targets of this option: at most {n}", n=most(state, pending)))
    if not isinstance(target, next_kind(pending)):
        raise _refusal(pending, text("this event takes no target of that kind here"))
    match target:
        case Cube():
            _check_cube(state, pending, target)
        case Send():
            _check_send(state, pending, target)
        case Garrison():
            _check_garrison(state, pending, target)
        case Site():
            checks.check_site(state, target.city, target.origin, box.SI_VIS)
        case _ if pending.play.event == box.HOMO:
            _check_recovery(state, pending, target.card)
        case _:
            _check_trade(state, pending, target.card)
    if state.turn.refused:
        _check_way_on(state, pending.aimed_at(target))


def _check_way_on(state: State, pending: PendingEvent) -> None:
    """Refuse a target that leads only to what has just been refused, since an event cannot be withdrawn."""
    checks.check_not_refused(state, pending)
    if not (pending.is_complete or any(legal(state, pending))):
        raise _refusal(pending, text("that has just been refused"))


def _check_cube(state: State, pending: PendingEvent, cube: Cube) -> None:
    event, earlier = pending.play.event, [each for each in pending.targets if isinstance(each, Cube)]
    if earlier.count(cube) >= (present := state.cubes_in(cube.city).count(cube.tribe)):
        why = text(
            "{city} has only {n} of the {tribe}", city=cube.city, n=present, tribe=tribe_name(cube.tribe)
        )
        raise _refusal(pending, why)
    if event == box.MORTUI and any(each.tribe != cube.tribe for each in earlier):
        raise _refusal(pending, text("the barbarians must all be of one tribe"))
    is_standard_vae = event == box.VAE and not pending.play.corrupt
    if (event == box.MORS or is_standard_vae) and any(each.city != cube.city for each in earlier):
        raise _refusal(pending, text("the barbarians must all be in one city"))
    if is_standard_vae and cube.city == state.turn.field:
        raise _refusal(pending, text("it must be another city than that of the battle"))


def _check_send(state: State, pending: PendingEvent, send: Send) -> None:
    event, pawn = pending.play.event, state.pawn_of(send.role)
    sent = [each for each in pending.targets if isinstance(each, Send)]
    if not pawn or (event == box.VENI and pawn != state.pawn) or any(each.role == send.role for each in sent):
        raise _refusal(pending, text("the {role} cannot be moved by it", role=send.role))
    if any(each.city != send.city for each in pending.targets if isinstance(each, Send | Site)):
        raise _refusal(pending, text("all must go to one city"))
    if pawn.city == send.city and (event != box.VENI or send.legions):
        raise _refusal(pending, text("the {role} is in {city} already", role=send.role, city=send.city))
    checks.check_escort(state, pawn.city, send.city, send.legions, event)
    if send.legions > (left := legions_left(state, pending, pawn.city)):
        raise _refusal(pending, text("legions that can go from {city}: at most {n}", city=pawn.city, n=left))


def legions_left(state: State, pending: PendingEvent, city: str) -> int:
    roles = [pawn.role for pawn in state.pawns if pawn.city == city]
    gone = sum(each.legions for each in pending.targets if isinstance(each, Send) and each.role in roles)
    return state.legions_in(city) - gone


def promised(pending: PendingEvent) -> int:
    return sum(each.legions for each in pending.targets if isinstance(each, Garrison))


def _check_garrison(state: State, pending: PendingEvent, garrison: Garrison) -> None:
    checks.check_fort(state, garrison.city, box.HIC)
    if any(each.city == garrison.city for each in pending.targets if isinstance(each, Garrison)):
        raise _refusal(pending, text("{city} is named twice", city=garrison.city))
    checks.check_levy(
        state, garrison.city, garrison.legions, GARRISONS[pending.play.corrupt], box.HIC, promised(pending)
    )


def _check_recovery(state: State, pending: PendingEvent, card: str) -> None:
    if card not in box.CITY or card not in state.discards:
        raise _refusal(pending, text("{card} is not a city card among the discards", card=card_name(card)))
    if not pending.play.corrupt and box.CITY[card] != state.here:
        raise _refusal(
            pending, text("it must be a card of {city}, where the current player is", city=state.here)
        )


def _check_trade(state: State, pending: PendingEvent, card: str) -> None:
    cities = {pawn.seat: pawn.city for pawn in state.pawns}
    if card not in box.CITY or not (holder := state.holder(card)):
        raise _refusal(pending, text("{card} is not a city card in anybody's hand", card=card_name(card)))
    named = [state.holder(each.card) for each in pending.targets if isinstance(each, Card)]
    others = [seat for seat in named or cities if seat != holder and state.cards_of(seat)]
    if not any(pending.play.corrupt or cities[seat] == cities[holder] for seat in others):
        raise _refusal(
            pending, text("two players must each give a city card, in one city unless it is corrupt")
        )


def candidates(state: State, pending: PendingEvent) -> Iterator[Target]:
    kind = next_kind(pending)
    if kind is Cube:
        yield from (Cube(city, tribe) for city in box.CITIES for tribe in dict.fromkeys(state.cubes_in(city)))
    elif kind is Garrison:
        counts = range(GARRISONS[pending.play.corrupt], 0, -1)
        yield from (Garrison(city, count) for city in state.forts for count in counts)
    elif kind is Site:
        yield from (Site(city, origin) for city in box.CITIES for origin in checks.origins(state))
    elif kind is Send:
        cities = [each.city for each in pending.targets[:1] if isinstance(each, Send | Site)] or list(
            box.CITIES
        )
        for pawn in (state.pawn,) if pending.play.event == box.VENI else state.pawns:
            for city in cities:
                counts = range(checks.most_escort(state, pawn.city, city), -1, -1)
                yield from (Send(pawn.role, city, count) for count in counts)
    else:
        piles = (
            [state.discards]
            if pending.play.event == box.HOMO
            else [state.hands[seat] for seat in state.seats]
        )
        yield from (Card(card) for pile in piles for card in pile if card in box.CITY)


def legal(state: State, pending: PendingEvent) -> Iterator[Target]:
    more = candidates(state, pending) if len(pending.targets) < most(state, pending) else ()
    return (target for target in more if passes(check, state, pending, target))
