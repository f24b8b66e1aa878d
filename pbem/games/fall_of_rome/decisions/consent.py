"""Agreeing to a plot, or to an event that moves one's pawn or changes one's hand."""

from pbem.api import (
    ALL_BUT,
    NEVER,
    Cited,
    Plan,
    Plans,
    Text,
    Topic,
    Unanswered,
    UnreadableOrder,
    Words,
    for_example,
    text,
)
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import AUDENTES
from pbem.games.fall_of_rome.decisions.base import BaseDecision
from pbem.games.fall_of_rome.decisions.diplomacy import Plotting
from pbem.games.fall_of_rome.names import WORDING, cards_and_colours, holder_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS
from pbem.games.fall_of_rome.orders.grammar import form
from pbem.games.fall_of_rome.rules import events
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import Playing, Refused, Step
from pbem.games.fall_of_rome.view import View

GIVE, TAKE, MOVE = "give", "take", "move"
_EXAMPLE = "always agree to give white"


class _Agreeing(Topic):
    """A plan's `choice` is the answer, its `place` what is proposed, and its `pieces` the cards concerned."""

    name, openings = "consent", ("agree", "refuse", "ask to")

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        is_narrowed = phrase == "ask to" or words.take("to")
        what = words.expect(GIVE, TAKE, MOVE, example=_EXAMPLE) if is_narrowed else None
        words.take("cards", "a card")
        but = lexicon.read_card_list(words) if what in (GIVE, TAKE) and words.take(*ALL_BUT) else ()
        cards = lexicon.read_card_list(words) if words and what in (GIVE, TAKE) else ()
        words.end(_EXAMPLE)
        if plan.choice == NEVER and phrase != "agree":
            raise UnreadableOrder(text("that is not a standing order"), hint=for_example(_EXAMPLE))
        answer = "refuse" if plan.choice == NEVER else phrase.removesuffix(" to")
        return Plan(self.name, answer, what, sum(cards, ()), but_pieces=sum(but, ()))

    def spell(self, plan: Plan) -> str:
        cards = ", ".join(sorted({*plan.pieces, *plan.but_pieces}))
        what = f"to {plan.place} {'all but ' if plan.but_pieces else ''}{cards}" if plan.place else ""
        return f"always {plan.choice} {what}".strip()

    def describe(self, plan: Plan) -> Text:
        what = WORDING["requests"][plan.place or "anything"]
        if plan.pieces:
            what = text("{what} ({cards})", what=what, cards=cards_and_colours(plan.pieces))
        if plan.but_pieces:
            what = text("{what} (but not {cards})", what=what, cards=cards_and_colours(plan.but_pieces))
        return WORDING["answers"][plan.choice].filled({"what": what})

    def examples(self, view: View) -> list[str]:
        lines = [f"always {reply} to {what}" for what in (GIVE, TAKE, MOVE) for reply in WORDING["answers"]]
        return [] if view.is_solo else ["always agree", *lines]


def _request(view: View) -> tuple[str, tuple[str, ...]]:
    """Return what the seat is asked to agree to, and the cards concerned."""
    if isinstance(view.step.proposal, act.Plot):
        cards = [view.step.proposal.card]
    elif not (cards := [each.card for each in view.step.event.targets if isinstance(each, act.Card)]):
        return TAKE if view.step.event.play.event == AUDENTES else MOVE, ()
    own = tuple(card for card in cards if card in view.hand)
    return (GIVE, own) if own else (TAKE, tuple(cards))


def _kept_back(plans: Plans, what: str, cards: tuple[str, ...]) -> str:
    """Return the player's own line whose `all but` leaves out one of these cards, if there is one."""
    lines = (
        line
        for plan, line in plans.standing.on("consent")
        if (plan.choice, plan.place) == ("agree", what)
        and {*plan.but_pieces} & {*cards}
        and CONDITIONS.hold(plan.conditions, plans.view)
    )
    return next(lines, "")


@RUNNER.decision("consent")
class Consenting(BaseDecision[act.Consent]):
    forms = (
        form("(agree|zgoda)", act.Consent(True), example=_EXAMPLE),
        form("(refuse|odmawiam)", act.Consent(False), example="always refuse to give white"),
    )
    standing = (_Agreeing(),)

    def wanted(self, view: View, step: Step) -> Text:
        from pbem.games.fall_of_rome.telling.sentences import event_played, told

        if isinstance(plot := step.proposal, act.Plot):
            args = {"card": plot.card, "giver": view.holder(plot.card), "to": plot.to}
            seat, what = view.pawn.seat, told(view, "plot", args)
        else:
            seat, what = step.event.seat, event_played(step.event.play, list(step.event.targets))
        return text("Agree or refuse. {player} proposes: {what}", player=holder_name(view, seat), what=what)

    def options(self, view: View, step: Step) -> list[act.Consent]:
        return [act.Consent(True), act.Consent(False)]

    def apply(self, game: Playing, step: Step, action: act.Consent) -> None:
        game.tell("consent", seat=game.seat, given=action.given)
        if not action.given:
            turn = game.state.turn
            assert step.proposal
            game.update_turn(
                refused=(*turn.refused, step.proposal),
                refusals=turn.refusals + 1,
                all_refused=(*turn.all_refused, Refused(step.proposal, game.seat)),
            )
        elif isinstance(step.proposal, act.Plot):
            Plotting().perform(game, step.proposal)
        else:
            events.propose(game, step.event, step.seats[1:])

    def follow(self, view: View, plans: Plans) -> Cited:
        what, cards = _request(view)
        for plan, line in plans.standing.applying(
            "consent", what, cards, lambda c: CONDITIONS.hold([c], view)
        ):
            if plan.choice == "ask":
                raise Unanswered.because_of(line)
            if plan.choice == "agree" and not plan.pieces and (kept := _kept_back(plans, what, cards)):
                raise Unanswered.because_of(kept)
            if plans.is_from_plan(line):
                from pbem.games.fall_of_rome.orders import prudence

                prudence.check_agreement(view, cards if what == GIVE else (), plans.standing.ahead)
            return [(act.Consent(plan.choice == "agree"), line)]
        raise Unanswered
