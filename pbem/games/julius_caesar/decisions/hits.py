"""Rule 7.4: which of the strongest blocks takes a hit."""

from collections.abc import Iterable, Sequence

from pbem.api import Cited, Plans, Text, Words, counted, text
from pbem.games.julius_caesar.actions import Hit
from pbem.games.julius_caesar.components import LABELS
from pbem.games.julius_caesar.decisions.base import BaseDecision
from pbem.games.julius_caesar.names import WORDING, block_names
from pbem.games.julius_caesar.orders import prudence, topics
from pbem.games.julius_caesar.orders.grammar import Order, blocks_form, matching
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction
from pbem.games.julius_caesar.rules.battles import wound
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import Play, State
from pbem.games.julius_caesar.steps import Hits, Phase
from pbem.games.julius_caesar.view import View


class _HitTopic(BaseTopic):
    name, openings = "hit", ("hits", "hit")
    asked_as, link = "hits", "on"
    samples = ("always hits on Auxilia, others, leaders",)
    limits = ("place", "conditions", "span")
    says = WORDING["on hits"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        words.take("on")
        return topics.read_ranking(words, "hits", self.samples[0])


@RUNNER.decision(Hits.kind, rule="7.4")
class TakingHit(BaseDecision[Hits, Hit]):
    forms = (blocks_form("hit", Hit, text("Take a hit on {block}.")),)
    phase = Phase.BATTLE
    standing = (_HitTopic(),)

    def arises(self, state: State, step: Hits) -> bool:
        """Say whether a hit is left to take. Hits never carry over to the reserves (7.3)."""
        return step.count > 0 and bool(state.on_field(step.place, step.side))

    def able_blocks(self, view: View) -> list[str]:
        """List the seat's strongest blocks on the field."""
        field = {name: face.strength for name, face in view.faces.items() if face.owner == view.seat}
        return [name for name, strength in field.items() if strength == max(field.values())]

    def options(self, view: View, step: Hits) -> Iterable[Hit]:
        return map(Hit, self.able_blocks(view))

    def check(self, view: View, step: Hits, action: Hit) -> None:
        own_block(view, action.block)
        if action.block not in (strongest := self.able_blocks(view)):
            hint = text("choose from {blocks}", blocks=block_names(strongest, view.side))
            raise self.refusal(text("a hit falls on the strongest block in the battle"), hint)

    def apply(self, play: Play, step: Hits, action: Hit) -> None:
        step.count -= 1
        play.tell("hit", **wound(play.state, action.block))

    def is_due(self, view: View, order: Order) -> bool:
        return bool(matching(order.block, view.own_at(view.step(Hits).place)))

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick the next order. If it names another block than the only strongest, it is for a later hit."""
        chosen, strongest = super().choose(view, orders, insist), self.able_blocks(view)
        return [index for index in chosen if len(strongest) > 1 or matching(orders[index].block, strongest)]

    def follow(self, view: View, plans: Plans) -> Cited:
        wish, line = self.standing[0].instruction(plans, view.step(Hits).place)
        blocks = topics.least_missed(view, wish, self.able_blocks(view))
        if plans.is_from_plan(line):
            blocks.sort(key=lambda block: (LABELS[block].is_leader, _is_needed(view, plans, block)))
        return topics.first_of(map(Hit, blocks), line)

    def wanted(self, view: View, step: Hits) -> Text:
        wanted = counted(
            "Say who takes {n} hit at {place}.", "Say who takes {n} hits at {place}.", step.count
        )
        return wanted.filled({"place": step.place})

    def left_to_spend(self, view: View, step: Hits) -> list[Text]:
        return [counted("{n} hit", "{n} hits", step.count)]


def _is_needed(view: View, plans: Plans, block: str) -> bool:
    """Say whether a hit would eliminate a block that has orders ahead."""
    return view.blocks[block].strength == LABELS[block].per_step and bool(prudence.orders_for(plans, block))
