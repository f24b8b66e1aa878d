"""Rule 5: deployment."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from pbem.api import Offer, UnreadableOrder, Words, for_example, text
from pbem.games.julius_caesar.actions import DONE, Done, Swap
from pbem.games.julius_caesar.components import CITIES, LABELS
from pbem.games.julius_caesar.decisions.base import FINISH, BaseDecision
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.grammar import Order, spell
from pbem.games.julius_caesar.orders.lexicon import read_blocks
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.runner import RUNNER, refusal
from pbem.games.julius_caesar.state import POOL, Block, Play, State
from pbem.games.julius_caesar.steps import Deployment, Phase
from pbem.games.julius_caesar.view import View


def historical_deployment() -> dict[str, Block]:
    """Rule 5.1: put each block on the map at full strength, or in the pool."""
    return {
        name: Block(label.side, label.start, 0 if label.start == POOL else label.full_strength)
        for name, label in LABELS.items()
    }


@RUNNER.decision(Deployment.kind, rule="5.3")
class Deploying(BaseDecision[Deployment, Swap | Done]):
    """Rule 5.3: any two blocks on the map may change places, so each city keeps its count."""

    prompt = text("Swap any of your starting blocks, or leave them as they are.")
    pattern, other_forms = "swap {block} with {other}", (FINISH,)
    example, says = "swap Legio 7 with Legio 13", text("Swap {block} with {other}.")
    phase = Phase.DEPLOY
    is_batch = True
    says_done = text("Keep your blocks where they are.")

    def read(self, words: Words) -> list[Order]:
        words.remove("with", "for")
        blocks = read_blocks(words)
        if len(blocks) != 2:
            raise UnreadableOrder(text("a swap names two blocks"), hint=for_example(self.example))
        return [Order("swap", blocks[0], other=blocks[1])]

    def arises(self, state: State, step: Deployment) -> bool:
        return bool(step.waiting)

    def options(self, view: View, step: Deployment) -> Iterable[Swap | Done]:
        return *(Swap(*pair) for pair in permutations(view.blocks, 2)), DONE

    def check(self, view: View, step: Deployment, action: Swap | Done) -> None:
        if isinstance(action, Swap):
            _check_swap(view, action)

    def apply(self, play: Play, step: Deployment, action: Swap | Done) -> None:
        if isinstance(action, Done):
            step.waiting.remove(play.seat)
            play.tell("deployed", side=play.seat)
            return
        one, other = play.state.blocks[action.block], play.state.blocks[action.other]
        one.place, other.place = other.place, one.place
        event = play.tell(
            "swap", side=play.seat, blocks=[action.block, action.other], places=[one.place, other.place]
        )
        event.audience = (play.seat,)

    def canonical(self, view: View, step: Deployment, action: Swap | Done) -> Swap | Done:
        return Swap(*sorted((action.block, action.other))) if isinstance(action, Swap) else action

    def offers(self, view: View, step: Deployment) -> Iterator[Offer]:
        example = [spell(view, next(self.legal(view, step)))]
        yield Offer(text("Any two blocks on the map may change places, but a Navis needs a port."), example)
        yield Offer(text("To leave them as they are:"), ["done"])


def _check_swap(view: View, swap: Swap) -> None:
    for block in (swap.block, swap.other):
        if block in view.pool:
            why = text("{block} is in your Levy Pool", block=block_name(block))
            raise refusal(why, "5.3", text("only blocks on the map can be swapped"))
    one, other = own_block(view, swap.block).place, own_block(view, swap.other).place
    if one == other:
        why = text("both blocks are in {city}", city=one)
        raise refusal(why, "5.3", text("swap blocks of different cities"))
    for block, city in ((swap.block, other), (swap.other, one)):
        if LABELS[block].is_navis and not CITIES[city].port:
            why = text("{city} is not a port", city=city)
            raise refusal(why, "4.1", text("a Navis must start in a port"))
