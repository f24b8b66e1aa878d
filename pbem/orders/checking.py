"""Checking a file of orders from one seat's view. The player and the referee run this same code."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from pbem.engine.dice import imaginary_dice
from pbem.engine.errors import BadOrder, IllegalOrder, UnfinishedOrders
from pbem.engine.faults import contained
from pbem.engine.game import Decision
from pbem.engine.loop import CONSULTATION, Answer, Ask, Question
from pbem.engine.plain import clone
from pbem.engine.text import Text, text
from pbem.orders import describing
from pbem.orders import statements as said
from pbem.orders.filing import MAX_STANDING, MAX_STORED, MAX_TALK, Fault, Filing
from pbem.orders.lines import Line
from pbem.orders.policy import OrderPolicy
from pbem.orders.preview import Preview, preview, section
from pbem.orders.repeating import written_out
from pbem.orders.stored import Ahead, StoredOrders, guard_of, order_of, statement_of, stored_size
from pbem.orders.vocabulary import Rulebook


@dataclass
class Review:
    filing: Filing
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    #: What the orders will do, under headings.
    effects: list[tuple[Text, list[Text]]] = field(default_factory=list)
    #: With these orders the game need wait no longer for this seat.
    answers: bool = False
    #: How far the orders could be played: first for now, and then for each later stage that can be foreseen.
    previews: list[Preview] = field(default_factory=list)


def answers(book: Rulebook, view: Any, stored: StoredOrders, question: Question) -> bool:
    return _still_asks(book, view, stored, question) is None


def _still_asks(book: Rulebook, view: Any, stored: StoredOrders, question: Question) -> Ask | None:
    policy = OrderPolicy(book, question.seat, clone(stored))
    reply: Answer | Ask | None = policy.review(view)
    if reply is None and question.kind != CONSULTATION:
        reply = policy.answer(view, Decision(question.seat, question.kind))
    if not isinstance(reply, Ask):
        return None
    if policy.trial and policy.trial.faults:
        ahead, error = policy.trial.faults[0]
        why = text(
            "'{order}' cannot be carried out: {why}; replace it, or say 'cancel ahead'",
            order=ahead.line,
            why=error.why,
        )
        return Ask(why)
    return reply


def review(
    book: Rulebook,
    seat: str,
    view: Any,
    stored: StoredOrders,
    question: Question | None,
    lines: list[Line],
    card_only: bool = False,
    limited: bool = True,
) -> Review:
    written = written_out(book, seat, lines, stored)
    filing = Filing(book, seat, view, written.lines, card_only, limited, written.parts)
    return _Check(filing, stored, question).review


class _Check:
    def __init__(self, filing: Filing, before: StoredOrders, question: Question | None) -> None:
        self.filing, self.book, self.seat = filing, filing.book, filing.seat
        self.review = Review(filing, list(filing.faults), list(filing.warnings))
        self._ours = {replace(ahead, guard="", part=0) for ahead in filing.ahead}
        if self.book.game.result(filing.view):
            self.review = Review(filing)
            self._refuse(IllegalOrder(text("the game is over"), hint=text("there is nothing more to send")))
            return
        stored = filing.added_to(before)
        stored.heard = question is not None and (stored.heard or filing.decides)
        self.review.answers = question is not None and answers(self.book, filing.view, stored, question)
        if self.review.answers and question and question.kind == CONSULTATION:
            self._effect(text("Now"), [text("The game goes on by your orders.")])
        with contained("trying out orders") as trying:
            self._try_orders(clone(stored))
        with contained("describing standing orders") as describing:
            self._note_the_rest(before)
        if trying.error or describing.error:
            why = text("a fault in pbem has kept it from showing all that these orders will do")
            self.review.warnings.append(Fault(None, BadOrder(why, hint=text("you can still send them"))))
        if filing.limited:
            self._check_limits(before, stored)
        self._check_whole(stored, question)
        for faults in (self.review.errors, self.review.warnings):
            faults.sort(key=lambda fault: filing.lines.index(fault.line) if fault.line else len(filing.lines))

    def _try_orders(self, stored: StoredOrders) -> None:
        """Play the orders for now, and then each later stage's wherever the game can foresee it."""
        vocabulary, view = self.book.vocabulary, self.filing.view
        now = preview(self.book, self.seat, self.book.game.imagine(view, imaginary_dice()), stored)
        self._report(text("Now"), now, sure=True, stage=None)
        for stage in sorted({ahead.stage for ahead in stored.ahead if self._line(ahead)}):
            headings = [ahead.guard for ahead in stored.ahead if ahead.stage == stage and ahead.guard]
            for heading in dict.fromkeys(headings) or [""]:
                left, earlier = section(self.book, self.seat, stored, stage, heading)
                title = vocabulary.when(stage)
                if heading:
                    title = text("{when}, {condition}", when=title, condition=heading)
                elif stage != vocabulary.now(view).stage:
                    self._caution(stage, left.ahead)
                guard = guard_of(self.book, self.seat, heading)
                if forecast := vocabulary.foresee(now.view, stage, guard, earlier):
                    later = preview(self.book, self.seat, forecast.state, left, stage)
                    self._report(title, later, forecast.sure, stage)
                self._note_impossible(now.view, stage, left.ahead, earlier)
                self._keep(title, now.view, left.ahead)

    def _caution(self, stage: int, section: list[Ahead]) -> None:
        if caution := self.book.vocabulary.caution(stage, [self._order(ahead) for ahead in section]):
            self.review.warnings.append(Fault(self._line(section[-1]), BadOrder(caution)))

    def _report(self, title: Text, played: Preview, sure: bool, stage: int | None) -> None:
        """Note the effects and the faults of a preview."""
        vocabulary = self.book.vocabulary
        played.is_supposed = not sure
        self.review.previews.append(played)
        for answered in played.answered:
            if stage is None and (why := vocabulary.warning(answered.actions)):
                self.review.warnings.append(Fault(None, BadOrder(why)))
            for why in vocabulary.warnings(answered.view, answered.actions):
                self.review.warnings.append(Fault(None, BadOrder(why)))
            self._effect(title, self._explained(answered.view, answered.actions))
        if played.failed:
            self._note_faults(played.failed.faults, sure)
        elif played.is_asked:
            if stage and (lacking := vocabulary.lacking(played.view)) and self.review.answers:
                self.review.warnings.append(Fault(None, lacking))
            if played.answered and not played.is_simultaneous:
                self._effect(title, [text("You will then be asked again; answer that too to save a wait.")])

    def _explained(self, view: Any, actions: list[Any]) -> list[Text]:
        with contained("describing orders"):
            return self.book.vocabulary.explain(view, actions)
        return [text("Carry out: {order}", order=self.book.vocabulary.spell(view, one)) for one in actions]

    def _note_faults(self, faults: list[tuple[Ahead, BadOrder]], sure: bool) -> None:
        for ahead, error in faults:
            line = self._line(ahead)
            # An unreadable line may be the very one that would have finished them.
            if line is None or (isinstance(error, UnfinishedOrders) and self.filing.faults):
                continue
            found = self.review.errors if sure else self.review.warnings
            if not sure:
                why = text("as things stand this would lapse: {why}", why=error.why)
                error = IllegalOrder(
                    why, rule=error.rule, hint=error.hint if isinstance(error.hint, Text) else None
                )
            if all(fault.line != line for fault in found):
                found.append(Fault(line, error))

    def _note_impossible(
        self, view: Any, stage: int, section: list[Ahead], earlier: list[tuple[int, Any]]
    ) -> None:
        orders = [self._order(ahead) for ahead in section]
        for index, error in self.book.vocabulary.impossible(view, stage, orders, earlier):
            line = self._line(section[index])
            has_fallback = statement_of(self.book, self.seat, section[index]).fallbacks
            if line and not has_fallback and all(fault.line != line for fault in self.review.warnings):
                why = text("whatever happens before then, this will lapse: {why}", why=error.why)
                hint = error.hint if isinstance(error.hint, Text) else None
                self.review.warnings.append(Fault(line, IllegalOrder(why, rule=error.rule, hint=hint)))

    def _keep(self, title: Text, view: Any, orders: list[Ahead]) -> None:
        """Note the orders that could not be tried out."""
        for ahead in orders:
            if statement_of(self.book, self.seat, ahead).fallbacks:
                continue
            try:
                self.book.vocabulary.doubt(view, self._order(ahead))
            except BadOrder as error:
                self._note_faults([(ahead, error)], sure=False)
        lines = dict.fromkeys(ahead.line for ahead in orders if self._line(ahead))
        self._effect(title, [text("When its time comes: {order}", order=line) for line in lines])

    def _note_the_rest(self, before: StoredOrders) -> None:
        for change in describing.standing_changes(self.filing, before):
            if isinstance(change, Fault):
                self.review.warnings.append(change)
            else:
                self._effect(text("Standing orders"), [change])
        self._effect(text("Besides"), list(describing.other_effects(self.filing, before)))

    def _check_limits(self, before: StoredOrders, stored: StoredOrders) -> None:
        if len(stored.standing) > MAX_STANDING:
            why = text("you can have at most {n} standing orders", n=MAX_STANDING)
            self._refuse(IllegalOrder(why, hint=text("drop some with 'forget'")))
        if self.filing.talk > MAX_TALK:
            why = text("your messages are longer than the limit of {size} KB", size=MAX_TALK // 1024)
            self._refuse(IllegalOrder(why, hint=text("shorten them, or send the rest with your next move")))
        # A player who inherits too much can still give orders that add nothing to it.
        if stored_size(stored) > max(MAX_STORED, stored_size(before)):
            why = text(
                "your orders ahead and standing orders would take more than the limit of {size} KB",
                size=MAX_STORED // 1024,
            )
            hint = text("give fewer, or start with 'cancel ahead' to drop the earlier ones")
            self._refuse(IllegalOrder(why, hint=hint))

    def _check_whole(self, stored: StoredOrders, question: Question | None) -> None:
        filing, hint = self.filing, text("the order form lists what is wanted of you")
        if not filing.lines:
            self._refuse(IllegalOrder(text("there are no orders here, only comments or talk"), hint=hint))
        if question is None or self.review.answers or self.review.errors or filing.has(said.RESIGN):
            return
        if filing.is_only_talk and filing.consents:
            return
        asking = _still_asks(self.book, filing.view, stored, question)
        hint = asking.why if asking and asking.why else hint
        state = self.book.game.imagine(filing.view, imaginary_dice())
        # A face-down choice may come in a card file of its own.
        meant_to = (filing.ahead or filing.has(said.CONTINUE)) and not filing.card_only
        if meant_to and len(self.book.game.pending(state)) == 1:
            unanswered = UnfinishedOrders(text("nothing here answers the decision that is open"), hint=hint)
            self._refuse(self.book.vocabulary.lacking(filing.view) or unanswered)
        else:
            why = text(
                "nothing here answers the decision that is open, so the game will go on waiting for you"
            )
            self.review.warnings.append(Fault(None, UnfinishedOrders(why, hint=hint)))

    def _refuse(self, error: BadOrder) -> None:
        self.review.errors.append(Fault(None, error))

    def _effect(self, title: Text, effects: list[Text]) -> None:
        for other, listed in self.review.effects:
            if other == title:
                listed += effects
                return
        if effects:
            self.review.effects.append((title, list(effects)))

    def _order(self, ahead: Ahead) -> Any:
        return order_of(self.book, self.seat, ahead)

    def _line(self, ahead: Ahead) -> Line | None:
        """Return an order's line in this file; None if it comes from an earlier one."""
        return self.filing.lines[ahead.position] if replace(ahead, guard="", part=0) in self._ours else None
