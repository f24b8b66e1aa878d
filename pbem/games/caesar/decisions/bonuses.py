"""Step 2E: Tactics, Wealth, Might, Poison and Centurion. The Senate needs no decision: see `control`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile

from msgspec.structs import replace

from pbem.api import (
    Cited,
    IllegalOrder,
    Offer,
    Plan,
    Plans,
    Term,
    Text,
    Topic,
    Unanswered,
    UnreadableOrder,
    Words,
    read_exceptions,
    text,
)
from pbem.games.caesar import components as box
from pbem.games.caesar.actions import Decline, Use
from pbem.games.caesar.decisions.base import BaseDecision, next_placement
from pbem.games.caesar.names import WORDING, bonus_name, place_name, place_names, token_name, token_names
from pbem.games.caesar.orders import lexicon
from pbem.games.caesar.orders.grammar import EXTRA_TURN, Order, form
from pbem.games.caesar.rules import bags
from pbem.games.caesar.rules.placing import can_place
from pbem.games.caesar.rules.prospects import is_extra_turn_safe
from pbem.games.caesar.rules.turns import RUNNER, give_up, might_targets, score_when_due
from pbem.games.caesar.state import Play, Step
from pbem.games.caesar.view import View

#: In the order in which standing orders use them: draws come first, so that the player sees them.
WITHOUT_TARGET = (box.WEALTH, box.POISON, box.TACTICS)
_NOTES = WORDING["notes"]
_SENATE_IS_KEPT = text("a Senate token can only help you, so it is always kept")
_NOTHING_FITS = text("no token in your hand fits a space, so an extra turn could lose the game")
_GOES_BELOW = text("a bonus goes below the placement that closes its province")


def _read_uses(words: Words, phrase: str) -> Iterator[Order]:
    """Read one or more bonuses, each with its target. The line's opening phrase may be the first of them."""
    bonus = lexicon.take_one_of(Words(phrase), lexicon.BONUSES) or lexicon.read_bonus(words)
    while bonus:
        if bonus == box.CENTURION:
            (token,) = lexicon.read_token(words, [token.name for token in box.COMPONENTS.centurions])
            yield Order("use", bonus=bonus, target=token)
        elif bonus == box.MIGHT and not words:
            hint = text("write 'might Italia-Sicilia' to turn a token, or 'might Italia' to turn a marker")
            raise UnreadableOrder(text("Might needs a target"), hint=hint)
        elif bonus != box.SENATE:
            yield Order("use", bonus=bonus, target=lexicon.read_place(words) if bonus == box.MIGHT else "")
        bonus = lexicon.read_bonus(words) if words else ""


def _read_declined(words: Words, phrase: str) -> Iterator[Order]:
    while (bonus := lexicon.read_bonus(words)) != box.SENATE:
        yield Order("decline", bonus=bonus)
        if not words:
            return
    raise IllegalOrder(_SENATE_IS_KEPT, rule="2E", hint=text("delete this line"))


def _spell_use(use: Use | Order) -> str:
    return f"{use.bonus} {use.target}" if use.target else f"use {use.bonus}"


def _explain_use(view: View, use: Use) -> Text:
    if use.bonus == box.CENTURION:
        return text("Use Centurion: take {token} instead of drawing.", token=token_name(use.target))
    if use.bonus == box.MIGHT and use.target in box.BORDERS:
        return text("Use Might: turn the token on {border}.", border=place_name(use.target))
    return WORDING["uses"][use.bonus].filled({"province": use.target and place_name(use.target)})


def _tactics_if_safe(view: View, order: Order) -> list[Use]:
    if not can_place(view, view.camp.hand):
        raise IllegalOrder(_NOTHING_FITS, hint=text("say 'use tactics' to risk it, or 'decline tactics'"))
    return [Use(box.TACTICS)]


USE = form(
    f"(use|take|{'|'.join(chain(*lexicon.BONUSES.values()))}) {{bonus}} [{{target}}]",
    Use,
    read=_read_uses,
    spell=lambda view, use: _spell_use(use),
    spell_order=_spell_use,
    says=_explain_use,
)
DECLINE = form("(decline|skip|discard) {bonus}", Decline, read=_read_declined, says=text("Decline {bonus}."))
#: It is never typed or spelled: a second placement brings it.
IMPLIED_TACTICS = form(
    "use tactics", verb=EXTRA_TURN.verb, actions=_tactics_if_safe, spell_order=lambda order: ""
)


_BONUS = Term(
    "bonus", lexicon.read_bonus, sees=lambda words: bool(words.sees(*chain(*lexicon.BONUSES.values())))
)


class BonusTopic(Topic):
    """`always use wealth`, `always decline poison`, `always ask tactics`. The plan's piece is the bonus."""

    name = "bonus"
    openings = ("use", "decline", "ask")

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        words.take("about")
        if but := read_exceptions(words, _BONUS):
            return Plan(self.name, phrase, but_pieces=but)
        bonus = lexicon.read_bonus(words, "always use wealth")
        if bonus == box.SENATE:
            raise UnreadableOrder(_SENATE_IS_KEPT, hint=text("delete this line"))
        if phrase == "use" and bonus not in WITHOUT_TARGET:
            why = text("{bonus} needs a choice each time", bonus=bonus_name(bonus))
            raise UnreadableOrder(why, hint=_GOES_BELOW)
        return Plan(self.name, phrase, pieces=(bonus,))

    def spell(self, plan: Plan) -> str:
        if plan.but_pieces:
            return f"always {plan.choice} all but {', '.join(sorted(set(plan.but_pieces)))}"
        return f"always {plan.choice} {plan.pieces[0]}"

    def describe(self, plan: Plan) -> Text:
        if plan.but_pieces:
            covered = WITHOUT_TARGET if plan.choice == "use" else _NOTES
            names = [bonus_name(bonus) for bonus in covered if bonus not in plan.but_pieces]
            return WORDING["standing orders"][plan.choice].filled({"bonus": names or text("no bonus")})
        if (plan.choice, plan.pieces[0]) == ("use", box.TACTICS):
            return text("Use Tactics whenever you hold a token that fits a space; else ask you.")
        return WORDING["standing orders"][plan.choice].filled({"bonus": bonus_name(plan.pieces[0])})

    def examples(self, view: View) -> list[str]:
        others = [f"always {choice} {bonus}" for choice in ("decline", "ask") for bonus in _NOTES]
        return [*(f"always use {bonus}" for bonus in WITHOUT_TARGET), *others]


BONUS_TOPIC = BonusTopic()


@RUNNER.decision("bonus", rule="2E")
class UsingBonuses(BaseDecision[Use | Decline]):
    prompt = text("Use or decline: {bonuses}.")
    forms = (USE, DECLINE, IMPLIED_TACTICS)
    standing = (BONUS_TOPIC,)

    def options(self, view: View, step: Step) -> Iterator[Use | Decline]:
        for bonus in dict.fromkeys(view.turn.bonuses):
            yield from uses(view, bonus)
            yield Decline(bonus)

    def check(self, view: View, step: Step, action: Use | Decline) -> None:
        if action.bonus not in view.turn.bonuses:
            why = text("you have no {bonus} token to use", bonus=bonus_name(action.bonus))
            raise self.refusal(
                why, text("you have: {bonuses}", bonuses=list(map(bonus_name, view.turn.bonuses)))
            )
        if isinstance(action, Use):
            check_target(view, action)

    def apply(self, play: Play, step: Step, action: Use | Decline) -> None:
        give_up(play, action.bonus)
        if isinstance(action, Decline):
            play.tell("decline", bonus=action.bonus)
        elif action.bonus == box.POISON:
            bags.poison(play)
        else:
            _use(play, action.bonus, action.target)
        score_when_due(play)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick the first order for a bonus in hand, above the next placement; or that placement's Tactics."""
        held, (placement, extra_turn) = view.turn.bonuses, next_placement(orders)
        for at, order in enumerate(orders[:placement]):
            if order.bonus in held:
                return [at]
        # Wealth may draw the very token that makes the extra turn safe.
        return extra_turn if box.TACTICS in held and box.WEALTH not in held else []

    def follow(self, view: View, plans: Plans) -> Cited:
        held, why = view.turn.bonuses, None
        for bonus in sorted(held, key=lambda bonus: (*WITHOUT_TARGET, bonus).index(bonus)):
            for plan, line in islice(plans.applying(BONUS_TOPIC, piece=bonus), 1):
                if plan.choice == "decline":
                    return [(Decline(bonus), line)]
                if plan.choice == "use" and bonus in WITHOUT_TARGET:
                    why = _risk_of_tactics(view, plans, line) if bonus == box.TACTICS else None
                    if why is None:
                        return [(Use(bonus), line)]
            if bonus == box.WEALTH and box.TACTICS in held:
                break  # Tactics waits for Wealth, and a typed second placement may be waiting with it.
        raise Unanswered(why)

    def wanted(self, view: View, step: Step) -> Text:
        return self.prompt.filled({"bonuses": list(map(bonus_name, view.turn.bonuses))})

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        for bonus in dict.fromkeys(view.turn.bonuses):
            yield Offer(_NOTES[bonus], self.lines(view, [*uses(view, bonus), Decline(bonus)]))

    def touches(self, view: View, action: Use | Decline) -> list[str]:
        kind = "card" if action.bonus == box.CENTURION else "place"
        return [f"{kind}:{action.target}"] if isinstance(action, Use) and action.target else []

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [self.wanted(view, step)]


def _risk_of_tactics(view: View, plans: Plans, line: str) -> Text | None:
    """Say why a standing order must not take the extra turn. A named plan's looks further than a player's."""
    if not can_place(view, view.camp.hand):
        return _NOTHING_FITS
    if plans.is_from_plan(line) and not plans.just_heard and not is_extra_turn_safe(view):
        return text("with the tokens that you hold, an extra turn could lose the game")
    return None


def uses(view: View, bonus: str) -> list[Use]:
    """List the ways to use a bonus, one for each target."""
    targets = {box.MIGHT: might_targets(view, view.side), box.CENTURION: view.camp.centurions}
    return [Use(bonus, target) for target in targets.get(bonus, [""])]


def check_target(view: View, use: Use) -> None:
    if use in uses(view, use.bonus):
        return
    if use.bonus == box.CENTURION:
        hint = text("you can take: {tokens}", tokens=token_names(view.camp.centurions))
        raise IllegalOrder(text("that is not one of your unused centurions"), rule="2E", hint=hint)
    why = (
        text("there is no face-up enemy token on {border}", border=place_name(use.target))
        if use.target in box.BORDERS
        else text("there is no face-up enemy marker in {province}", province=place_name(use.target))
    )
    hint = text("Might can turn: {targets}", targets=place_names(might_targets(view, view.side)))
    raise IllegalOrder(why, rule="2E", hint=hint)


def _use(play: Play, bonus: str, target: str) -> None:
    state = play.state
    play.tell(bonus, target=target)
    if bonus == box.TACTICS:
        state.turn = replace(state.turn, again=True)
    elif bonus == box.WEALTH:
        bags.draw(play, play.side)
    elif bonus == box.CENTURION:
        play.camp.centurions.remove(target)
        bags.take(play, play.side, target)
        state.turn = replace(state.turn, refill=False)
    elif target in box.BORDERS:
        state.borders[target] = replace(state.borders[target], values=(0, 0), face="turned")
    else:
        # A turned marker stays on the board, so it still counts as placed.
        old = state.closed[target]
        state.closed[target] = replace(old, markers=old.markers - 1, turned=old.turned + 1)


def expected(view: View, above: list[Order], is_now: bool) -> Counter[str]:
    """Count the bonuses that a round's latest placement may bring, given the orders for that round."""
    gains: list[str] = []
    if placements := [order for order in above if order.border]:
        filled = {order.border for order in placements}
        ends = [name for name in box.BORDERS[placements[-1].border].between if name in view.open]
        gains += [view.open[name] for name in ends if not is_now or filled.issuperset(view.gaps(name))]
        if placements[-1].verb == "face down":
            gains += set(view.spare)
    elif is_now and view.turn.bonuses:
        gains += [*view.turn.bonuses, *(view.open[name] for name in view.would_close(view.turn.border))]
        if view.turn.again:
            gains.append(box.TACTICS)
    is_declined = Order("decline", bonus=box.TACTICS) in _since_placement(above)
    return Counter(bonus for bonus in gains if not (bonus == box.TACTICS and is_declined))


def check_ahead(view: View, bonus: str, above: list[Order], is_now: bool) -> None:
    """Refuse an order for a bonus that cannot come, or that has an order already."""
    if not (count := expected(view, above, is_now)[bonus]):
        why = text("you will have no {bonus} token to use here", bonus=bonus_name(bonus))
        raise IllegalOrder(why, rule="2E", hint=_GOES_BELOW)
    if sum(order.bonus == bonus for order in _since_placement(above)) >= count:
        why = text("every {bonus} token that you can have here has an order already", bonus=bonus_name(bonus))
        raise IllegalOrder(why, rule="2E", hint=text("give one order for each token"))


def _since_placement(orders: list[Order]) -> list[Order]:
    return list(takewhile(lambda order: not order.border, reversed(orders)))
