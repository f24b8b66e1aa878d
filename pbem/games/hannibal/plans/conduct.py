"""Answering each kind of decision by standing orders. Whether the player is asked never turns on a hand."""

from collections.abc import Callable, Iterable

from pbem.engine.errors import passes
from pbem.engine.loop import Answer, Ask
from pbem.engine.text import text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal.actions import DONE, Action, Do
from pbem.games.hannibal.components import ALLY_DESERTS, CAVALRY, ENVELOPMENT, MAHARBAL, PROBE, RESERVE
from pbem.games.hannibal.orders import conditions
from pbem.games.hannibal.orders.conditions import Situation
from pbem.games.hannibal.plans import judgement, situations
from pbem.games.hannibal.plans.grammar import ALWAYS, ASK, CHOICES, Wish
from pbem.games.hannibal.rules import (
    attrition,
    battles,
    counters,
    forces,
    interception,
    movement,
    retreats,
    sequence,
)
from pbem.games.hannibal.view import View
from pbem.language.standing import StandingOrders

#: For a decision that is taken or declined: its topic, and the action that takes it and that declines it.
_EITHER: dict[str, tuple[str, Action, Action]] = {
    "claim": ("go first", Do("go first"), DONE),
    "first": ("go first", Do("go first"), Do("go second")),
    "gates": ("shelter", act.Shelter(), DONE),
    "intercepted": ("fight", Do("fight"), Do("back up")),
    "pursuit": ("pursue", Do("pursue"), DONE),
    "join": ("sortie", act.Sortie(), DONE),
    "swap": ("change command", Do("change command"), DONE),
    "elephants": ("charge", Do("charge"), DONE),
    "counterattack": ("counterattack", Do("counterattack"), DONE),
    "block": ("block", Do("block"), DONE),
}


class _Unanswered(Exception):
    def __init__(self, line: str = "") -> None:
        self.ask = Ask(text("of your order '{order}'", order=line) if line else None)


class Conduct:
    def __init__(self, view: View, standing: StandingOrders, just_heard: bool) -> None:
        self.view, self.standing, self.just_heard = view, standing, just_heard
        self.situation = situations.present(view)

    def answer(self) -> Answer | Ask:
        kind = self.view.asked
        ways: dict[str, Callable[[], list[tuple[Action, str]]]] = {
            "counter": self._counter,
            "react": self._react,
            "march": self._march,
            "attack": self._attack,
            "defend": self._defend,
            "losses": self._losses,
            "remove": self._remove,
            **dict.fromkeys(("refuge", "withdraw", "retreat"), self._retreat),
            **dict.fromkeys(("reinforce", "post"), self._muster),
            **dict.fromkeys(("proconsul", "commander"), self._appoint),
            **dict.fromkeys(_EITHER, self._either),
        }
        try:
            return Answer(ways[kind]()) if kind in ways else Ask()
        except _Unanswered as unanswered:
            return unanswered.ask

    def _find(
        self, topic: str, situation: Situation | None = None, piece: str = ""
    ) -> tuple[Wish, str] | None:
        met = situation or self.situation
        pieces = (piece or met.ours.commander,)
        for plan, line in self.standing.applying(
            topic, met.space, pieces, lambda condition: conditions.holds(condition, self.view, met)
        ):
            if plan.choice.mode != ASK:
                return plan.choice, line
            if not self.just_heard:
                raise _Unanswered(line)
        return None

    def _wish(self, topic: str, situation: Situation | None = None, piece: str = "") -> tuple[Wish, str]:
        if found := self._find(topic, situation, piece):
            return found
        raise _Unanswered

    def _allows(self, action: Action) -> bool:
        return passes(sequence.validate, self.view, action)

    def _first(self, line: str, actions: Iterable[Action]) -> list[tuple[Action, str]]:
        for action in filter(self._allows, actions):
            return [(action, line)]
        raise _Unanswered

    def _either(self) -> list[tuple[Action, str]]:
        topic, taking, declining = _EITHER[self.view.asked]
        wish, line = self._wish(topic)
        return self._first(line, [taking, declining] if wish.mode == ALWAYS else [declining, taking])

    def _counter(self) -> list[tuple[Action, str]]:
        cards = counters.playable(self.view, self.view.step)
        wishes = [(card, *self._wish("play", piece=str(card))) for card in cards]
        # Ally Deserts is kept for the round that would otherwise be lost.
        for card, wish, line in wishes:
            if wish.mode == ALWAYS and card != ALLY_DESERTS and self._allows(act.Invoke(card)):
                return [(act.Invoke(card), line)]
        return [(DONE, "")]

    def _react(self) -> list[tuple[Action, str]]:
        view, side = self.view, self.view.side
        there, chosen = view.field(side, view.mover.space), list[tuple[Action, str]]()
        for space, stack in sorted(view.stacks(side), key=lambda entry: entry[0]):
            avoids = space == view.mover.space
            attempt = (act.Avoid if avoids else act.Intercept)(stack.commander)
            if not stack.generals or not self._allows(attempt):
                continue
            if isinstance(attempt, act.Avoid):
                wish, line = self._wish("avoid", situations.meeting(view, stack))
            else:
                party = interception.interceptors(view, side, attempt).troops
                wish, line = self._wish("intercept", situations.meeting(view, party + there, 1))
            chosen += [(attempt, line)] * (wish.mode == ALWAYS)
        if not (self.standing.on("avoid") or self.standing.on("intercept")):
            raise _Unanswered
        return [*chosen, (DONE, "")]

    def _march(self) -> list[tuple[Action, str]]:
        """Only where the enemy has upset it: after a pursuit, or when it can go no further."""
        march = self.view.mover
        if movement.can_move(march):
            if not march.quarry or march.quarry == march.space:
                raise _Unanswered
            wish, line = self._wish("pursue")
            return self._first(line, [act.Go(march.quarry)] * (wish.mode == ALWAYS))
        wish, line = self._wish("besiege")
        return self._first(line, [act.Besiege()] if wish.mode == ALWAYS else [DONE])

    def _open_battle(self) -> None:
        if all(side != self.view.side for side, _ in self.view.fight.played):
            self._find("battle")

    def _last_resorts(self, cavalry: Action) -> list[tuple[Action, str]]:
        """Cards 6 and 59. An order to ask about them cannot be obeyed here without showing the hand."""
        quiet = Conduct(self.view, self.standing, just_heard=True)
        return [
            (action, found[1])
            for card, action in ((MAHARBAL, cavalry), (ALLY_DESERTS, self._desertion()))
            if (found := quiet._find("play", piece=str(card)))
            and found[0].mode == ALWAYS
            and self._allows(action)
        ][:1]

    def _desertion(self) -> act.Invoke:
        picks = counters.desertions(self.view, self.view.side)
        return next((pick for pick in picks if pick.taking in (self.view.fight.tactic, RESERVE)), picks[0])

    def _attack(self) -> list[tuple[Action, str]]:
        self._open_battle()
        if self._allows(battles.WITHDRAW) and (found := self._find("withdraw")) and found[0].mode == ALWAYS:
            return [(battles.WITHDRAW, found[1])]
        wish, line = self._wish("lead")
        if not (hand := self.view.battle_hands[self.view.side]):
            return self._last_resorts(act.Lead(CAVALRY, ENVELOPMENT)) or [(battles.YIELD, "")]
        wanted = next((name for name in wish.names if name in (*hand, CHOICES["lead"])), "")
        return [(judgement.longest(self.view, wanted * (wanted in hand)), line)]

    def _defend(self) -> list[tuple[Action, str]]:
        self._open_battle()
        wish, line = self._wish("match")
        if wish.mode != ALWAYS:
            return [(battles.YIELD, line)]
        reserves = self._find("reserves")
        cards = [self.view.fight.tactic, PROBE, *[RESERVE] * (reserves is None or reserves[0].mode == ALWAYS)]
        for action in filter(self._allows, map(act.Match, cards)):
            return [(action, reserves[1] if reserves and action == act.Match(RESERVE) else line)]
        return self._last_resorts(act.Match(CAVALRY)) or [(battles.YIELD, "")]

    def _losses(self) -> list[tuple[Action, str]]:
        wish, line = self._wish("lose")
        ways = list(sequence.legal(self.view))
        return [(ways[0] if wish.names == ("infantry",) else ways[-1], line)]

    def _place(self, name: str) -> str:
        return self.view.generals(self.view.side).get(name, name)

    def _preferred(
        self, topic: str, ranked: list[tuple[str, Action]], place: bool = True
    ) -> list[tuple[Action, str]]:
        """`ranked` has each choice with what it names, in the order that pbem would take them."""
        wish, line = self._wish(topic)
        wanted = (self._place(name) if place else name for name in wish.names)
        return self._first(
            line, (a for name in wanted for named, a in ranked if name in (named, CHOICES[topic]))
        )

    def _remove(self) -> list[tuple[Action, str]]:
        view, lasting = self.view, attrition.supplied(self.view, self.view.side)
        spaces = sorted(view.plain_pcs(view.side), key=lambda s: (s in lasting, judgement.worth(view, s), s))
        return self._preferred("remove", [(space, act.Remove(space)) for space in spaces])

    def _retreat(self) -> list[tuple[Action, str]]:
        view, space = self.view, self.view.step.space
        ways = [way for way in sequence.legal(view) if isinstance(way, act.Retreat) and way.route]
        ways.sort(key=lambda way: judgement.peril(view, way))
        ranked: list[tuple[str, Action]] = [
            ("inside" if w.route == (space,) else w.route[-1], w) for w in ways
        ]
        all_fit = view.field(view.side, space).cus <= forces.room(view, space)
        ranked.insert(0 if all_fit else len(ranked), ("inside", act.Shelter()))
        return self._preferred("retreat", [*ranked, ("", retreats.PERISH)])

    def _muster(self) -> list[tuple[Action, str]]:
        view = self.view
        ranked = [(a.space, a) for a in sequence.legal(view) if isinstance(a, act.Reinforce | act.Post)]
        ranked.sort(key=lambda entry: -view.force(view.side, entry[0]).cus)
        return self._preferred(view.asked, list(ranked))

    def _appoint(self) -> list[tuple[Action, str]]:
        view = self.view
        ranked = [(a.general, a) for a in sequence.legal(view) if isinstance(a, act.Keep | act.Command)]
        ranked.sort(key=lambda entry: judgement.merit(view, entry[0]), reverse=True)
        return self._preferred("keep" if view.asked == "proconsul" else "command", list(ranked), place=False)
