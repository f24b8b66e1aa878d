"""Rule 6: activating a general, and each leg of his march."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pbem.api import ALWAYS, Cited, Form, Offer, Plans, Text, Unanswered, YesNo, counted, passes, text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal.components import CHARM, COSTS, ENEMY, LINKS, PORTS, SEA
from pbem.games.hannibal.decisions.base import DECLINE, FINISH, DividingTroops
from pbem.games.hannibal.decisions.march_wording import march_offers, risks_of, told_march
from pbem.games.hannibal.orders.grammar import GRAMMAR, Order, form
from pbem.games.hannibal.orders.marches import LEGS, read_legs, read_march, spending
from pbem.games.hannibal.rules import (
    ambush,
    campaigns,
    counter_moments,
    forces,
    movement,
    naval,
    sieges,
    weather,
)
from pbem.games.hannibal.rules.itineraries import project, walk
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import NOBODY, Play, Position, Step, Troops
from pbem.games.hannibal.view import View

Move = (
    act.Go | act.Sail | act.PickUp | act.Drop | act.Sortie | act.Oust | act.Besiege | act.Command | act.Done
)

_PARTS = (act.Detail(1), act.Detail(elephants=1), act.Detail(train=True))


def _leg_form(pattern: str, action: type | None, **more: Any) -> Form:
    """Make the form of a leg. It gives no action itself, since the legs of a march are gathered into one."""
    return form(pattern, action, **{"read": read_legs, "actions": lambda view, order: (), **more})


def _end_of_other_march(view: View, order: Order) -> list[act.Done]:
    """Return the action that ends the march in hand, if this order is for another general."""
    return [act.DONE] if view.asked == "march" and view.mover.general != order.general else []


def _spell_itinerary(view: View, action: act.Itinerary) -> str:
    line = ""
    for before, leg in zip((None, *action.legs), action.legs, strict=False):
        if before and isinstance(leg, act.Go):
            line += f", {leg.space}" if isinstance(before, act.Go) else f" to {leg.space}"
        else:
            line += f"{', ' if before else ''}{GRAMMAR.form_for(leg).spell(view, leg)}"
    return line


def _spell_siege(order: Order) -> str:
    return " ".join(filter(None, ["besiege", order.space, "with one die" if order.one_die else ""]))


MOVE = _leg_form(
    "(move|activate) {general} {detail:escort}",
    act.Activate,
    verb="activate",
    read=read_march,
    actions=_end_of_other_march,
)
ITINERARY = _leg_form("march", act.Itinerary, read=read_march, spell=_spell_itinerary)
SORTIE = _leg_form("sortie {detail:troops}", act.Sortie)
COMMAND = form("command {general}", act.Command)
_LEG_FORMS = (
    _leg_form("move to {space}", act.Go, verb="go"),
    _leg_form("sail to {space} [inside {inside}]", act.Sail, read=read_march),
    _leg_form("(pick up) {detail:load}", act.PickUp),
    _leg_form("(drop|leave) {detail:troops}", act.Drop),
    SORTIE,
    _leg_form("oust", act.Oust),
    _leg_form("ousting", None),
    _leg_form("(besiege|siege) [with one die {one_die}]", act.Besiege, spell_order=_spell_siege),
)
BESIEGING = YesNo("besiege", text("make the siege roll when a march can go no further"))
PURSUING = YesNo("pursue", text("pursue an army that slips away"))


class TakingMarches(DividingTroops[Any]):
    """A decision that a whole march answers, as one Itinerary."""

    def takes(self, action: object) -> bool:
        return bool(action.legs) if isinstance(action, act.Itinerary) else super().takes(action)

    def troops(self, position: Position, step: Step, action: Any) -> Troops:
        return movement.party_for(position, action)

    def check(self, position: View, step: Step, action: act.Action) -> None:
        if isinstance(action, act.Itinerary):
            project(position, action.legs)
        elif isinstance(action, act.Activate):
            movement.party_for(position, action)

    def apply(self, play: Play, step: Step, action: act.Action) -> None:
        if isinstance(action, act.Itinerary):
            play.state.itinerary = action.legs[1:]
            action = action.legs[0]
        if isinstance(action, act.Activate):
            movement.activate(play, action)

    def answers(self, view: View, order: Order) -> bool:
        return order.verb in self.verbs or (order.verb in LEGS and order.verb != "sortie")

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        chosen = super().choose(view, orders, insist)
        if (
            chosen
            and self.answers(view, first := orders[chosen[0]])
            and first.verb not in ("command", "pass")
        ):
            return spending(view, orders, chosen[0])
        return chosen

    def explain(self, view: View, action: act.Action) -> list[Text]:
        if action == act.DONE and view.asked != "march":
            return [text("Give up what is left of the card.")]
        if isinstance(action, act.Itinerary | act.Leg) and not isinstance(action, act.Command):
            return list(told_march(view, action.legs if isinstance(action, act.Itinerary) else (action,)))
        return super().explain(view, action)

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        yield from march_offers(view)
        others = (
            action for action in self.shown(view) if not isinstance(action, act.Go | act.Sail | act.Activate)
        )
        yield Offer(text("Or:"), self.lines(view, others))


@RUNNER.decision("activate", rule="6.9")
class Activating(TakingMarches):
    """For an event that activates, and for each further general of a Campaign."""

    prompt = text("Activate a general, or say 'done'.")
    forms = (MOVE, FINISH, DECLINE)

    def options(self, position: Position, step: Step) -> Iterable[act.Activate | act.Done]:
        return act.DONE, *movement.activations(position, step.side)

    def apply(self, play: Play, step: Step, action: act.Action) -> None:
        if action != act.DONE and step.n > 1:
            play.then(Step("activate", step.side, n=step.n - 1))
        super().apply(play, step, action)

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [counted("{n} general may move", "{n} generals may move", step.n)]


@RUNNER.decision("march", rule="6.1")
class Marching(TakingMarches):
    forms = (*_LEG_FORMS, COMMAND, FINISH)
    standing = (BESIEGING, PURSUING)

    def waits(self, play: Play, step: Step) -> bool:
        if not play.state.itinerary:
            return super().waits(play, step)
        walk(play)
        return False

    def forced_in_revision_1(self, view: View, step: Step) -> act.Action | None:
        """Return the only action that revision 1 allowed, if there is one. It had no `oust` on `play 28`."""
        lacks_oust = view.acting.card == CHARM and not view.acting.is_event
        legal = [action for action in self.legal(view, step) if not (lacks_oust and action == act.Oust())]
        return legal[0] if len(legal) == 1 else None

    def troops(self, position: Position, step: Step, action: Any) -> Troops:
        return _sortie(position, action) if isinstance(action, act.Sortie) else _transfer(position, action)

    def options(self, position: Position, step: Step) -> Iterator[Move]:
        march = position.mover
        yield from (act.DONE, act.Besiege(), act.Besiege(one_die=True), act.Oust(), act.Sortie())
        if not movement.can_move(march):
            return
        yield from map(act.Go, LINKS[march.space])
        others = movement.bystanders(position)
        yield from (act.PickUp(detail) for detail in (act.USUAL, *_PARTS) if others)
        yield from (act.PickUp(act.Detail(generals=(name,))) for name in others.generals)
        yield from map(act.Drop, _PARTS)
        yield from (act.Drop(act.Detail(generals=(name,))) for name in march.party.generals[1:])
        yield from movement.commands(position, step.side)
        if march.allowance - march.spent >= COSTS[SEA] and passes(naval.check_departure, position):
            yield from map(act.Sail, PORTS)
            yield from (act.Sail(port, True) for port in PORTS if position.field(ENEMY[step.side], port))

    def check(self, position: View, step: Step, action: act.Action) -> None:
        match action:
            case act.Go():
                movement.check_step(position, action.space)
            case act.Sail():
                naval.check_voyage(position, action)
                movement.check_journey(position, action.space, COSTS[SEA], action.inside)
            case act.PickUp() | act.Drop() | act.Sortie():
                self.troops(position, step, action)
            case act.Oust():
                movement.check_ousting(position)
            case act.Besiege():
                sieges.check(position, action)
            case act.Command():
                movement.check_points(position, 1)
                forces.check_command(position, step.side, action.general)
                if position.generals(step.side)[action.general] == position.mover.space:
                    raise refusal(text("the marching general commands wherever he stands"), "5.3")
            case act.Itinerary():
                super().check(position, step, action)
            case _:
                _check_halt(position)

    def apply(self, play: Play, step: Step, action: act.Action) -> None:
        state, march = play.state, play.state.mover
        play.then(step)
        match action:
            case act.Go() | act.Sail():
                _announce(play, action)
            case act.PickUp() | act.Drop() if _waits_for_ambush(state, action):
                state.itinerary = (action, *state.itinerary)
                counter_moments.ask(play)
            case act.PickUp() | act.Drop():
                troops = _transfer(state, action)
                march.party = march.party + troops if isinstance(action, act.PickUp) else march.party - troops
                kind = "pick_up" if isinstance(action, act.PickUp) else "drop"
                play.tell(kind, step.side, space=march.space, troops=troops)
            case act.Sortie():
                march.party, march.origin, march.way = _sortie(state, action), "", ""
                march.intercepted = march.cornered = False
                forces.take(state, step.side, march.space, march.party, inside=True)
                forces.put(state, step.side, march.space, march.party)
                play.tell("sortie", step.side, space=march.space, troops=march.party)
                play.then(Step("contact", step.side, troops=march.party))
            case act.Oust():
                del state.pcs[march.space]
                play.tell("ousted", step.side, spaces=[march.space])
                if not march.origin:
                    march.spent += 1
                if not movement.is_charming(state):
                    movement.finish(play)
            case act.Besiege():
                movement.finish(play)
                play.then(Step("siege", step.side, n=int(action.one_die)))
            case act.Command():
                movement.command(play, action.general)
            case act.Itinerary():
                state.itinerary = action.legs
            case _:
                movement.finish(play)

    def wanted(self, view: View, step: Step) -> Text:
        return text("Go on with the march of {general}, or end it.", general=view.mover.general)

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        march = view.mover
        left = 0 if march.stopped else march.allowance - march.spent
        return [text("{general} has {n} MP left", general=march.general, n=left)]

    def outlook(self, view: View, action: act.Action) -> list[Text]:
        return list(risks_of(view, action)) if isinstance(action, act.Go | act.Sail) else []

    def is_attack(self, view: View, action: act.Action) -> bool:
        if isinstance(action, act.Go | act.Sail):
            return view.field(ENEMY[view.side], action.space).cus > 0
        return isinstance(action, act.Sortie | act.Besiege)

    def follow(self, view: View, plans: Plans) -> Cited:
        """Answer only where the enemy has upset the march: after a pursuit, or when it can go no further."""
        march = view.mover
        if not movement.can_move(march):
            wish, line = plans.wish(BESIEGING)
            return plans.first_legal(line, [act.Besiege() if wish.mode == ALWAYS else act.DONE])
        if march.quarry in ("", march.space):
            raise Unanswered
        wish, line = plans.wish(PURSUING)
        return plans.first_legal(line, [act.Go(march.quarry)] if wish.mode == ALWAYS else [])


def _transfer(position: Position, action: act.PickUp | act.Drop) -> Troops:
    """Rule 5.3: who joins or leaves the party."""
    march = position.mover
    if not movement.can_move(march):
        why = text("{general} may move no further", general=march.general)
        raise refusal(why, "5.3", text("all who end in one space form one force, so leave this out"))
    if isinstance(action, act.Drop):
        troops = forces.detach(march.party - Troops(generals=(march.general,)), action.detail, NOBODY)
    else:
        pool, usual = movement.bystanders(position), Troops(elephants=forces.ELEPHANTS)
        if action.detail == act.USUAL:
            usual += Troops(min(pool.cus, forces.ON_THE_MARCH - march.party.cus))
        troops = forces.detach(pool, action.detail, usual)
        forces.check_rank(position, march.general, march.party + troops)
    if not troops:
        raise refusal(text("there is nobody to take"), "5.3")
    return troops


def _waits_for_ambush(position: Position, action: act.PickUp | act.Drop) -> bool:
    """Say whether the enemy must be asked about Hostile Tribes before the party changes in this way."""
    if not ambush.is_due(position):
        return False
    return isinstance(action, act.PickUp) or not ambush.can_spare(position, _transfer(position, action))


def _sortie(position: Position, action: act.Sortie) -> Troops:
    """Rule 12.7."""
    march, side = position.mover, position.acting.side
    if not (movement.is_inside(position) and position.field(ENEMY[side], march.space)) or march.stopped:
        raise refusal(text("a sortie is made from inside a city, against the enemy outside"), "12.7")
    if position.truce:
        raise refusal(text("there is no fighting during the Truce"), "14.1")
    troops = forces.detach(march.party, action.detail, march.party, march.general)
    if not troops.cus:
        raise refusal(text("it takes at least 1 CU"), "12.7")
    campaigns.check_stamina(position, 0, movement.points(position, march.general))
    return troops


def _check_halt(position: Position) -> None:
    march = position.mover
    is_lone = not position.force(position.acting.side, march.space).cus and not movement.is_inside(position)
    meets = is_lone and march.origin and position.field(ENEMY[position.acting.side], march.space).generals
    if meets and any(passes(movement.check_step, position, space) for space in LINKS[march.space]):
        raise refusal(text("a lone general may not stop with an enemy general"), "6.6", text("move on"))


def _announce(play: Play, action: act.Go | act.Sail) -> None:
    """Rule 14.2: names the next step, which the enemy may answer before its die is rolled."""
    march, side = play.state.mover, play.state.acting.side
    way = SEA if isinstance(action, act.Sail) else LINKS[march.space][action.space]
    march.heading, march.quarry = action.space, ""
    causes: tuple[str, ...] = ("storm",) if way == SEA else ()
    if not play.pauses_as_revision_1:
        weather.note_step(play.state, COSTS[way])
    elif march.spent <= weather.WEATHER_POINTS < march.spent + COSTS[way]:
        causes = (weather.WEATHER, *causes)
    lands_inside = isinstance(action, act.Sail) and action.inside
    play.then(
        Step("counter", ENEMY[side], action.space, names=causes, note=way),
        Step("travel", side, action.space, int(lands_inside), way),
    )
