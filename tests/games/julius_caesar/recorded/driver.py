"""The engine's end of a replay: takes actions, and keeps what the record has yet to account for."""

from collections import Counter, deque

from pbem.engine.dice import ListedDice
from pbem.engine.errors import IllegalOrder
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.games.julius_caesar.state import Play
from tests.games.recorded import Mismatch

#: Events that happen by themselves. The record must have each, before anybody acts again.
UNPROMPTED = {"deal", "round", "disruption", "battle_end", "turn_end", "points", "result"}


def snapshot(state):
    blocks = {name: [block.owner, block.place, block.strength] for name, block in state.blocks.items()}
    return {"blocks": blocks, "vp": state.victory_points()}


class _Watched(Play):
    def tell(self, kind, /, **args):
        # The fifth turn runs straight on into winter, so its last position must be caught in passing.
        return super().tell(kind, **args, **(snapshot(self.state) if kind == "turn_end" else {}))


class Driver:
    def __init__(self, deployment, draws):
        self.game = JuliusCaesar({"deployment": deployment})
        self.dice = ListedDice(draws)
        self.state, events = self.game.set_up(self.dice)
        self.unrecorded = deque(event for event in events if event.kind in UNPROMPTED)
        #: How many things of each kind have been compared.
        self.counts = Counter()

    def view(self, side):
        return self.game.view(self.state, side)

    def awaits(self, side):
        """The kind of decision that the side faces, if any."""
        return next((each.kind for each in self.game.pending(self.state) if each.seat == side), None)

    def act(self, side, action):
        """Returns the events that it led to."""
        self.check_all_recorded()
        try:
            self.game.validate(self.view(side), action)
        except IllegalOrder as refusal:
            raise Mismatch(f"{action} is refused: {refusal} (rule {refusal.rule})") from refusal
        play = _Watched(self.state, self.dice)
        play.seat = side
        self.game.runner.carry_out(play, action)
        self.game.runner.run(play)
        self.unrecorded += [event for event in play.events if event.kind in UNPROMPTED]
        self.counts["actions"] += 1
        return play.events

    def happened(self, kind):
        """The arguments of the next unprompted event, which must be of this kind."""
        event = self.unrecorded.popleft() if self.unrecorded else None
        if event is None or event.kind != kind:
            raise Mismatch(f"the record has {kind}, the rules give {event.kind if event else 'a decision'}")
        return event.args

    def check_all_recorded(self):
        if self.unrecorded:
            raise Mismatch(f"the record lacks {self.unrecorded[0]}")

    def same(self, what, ours, recorded):
        self.counts[what] += 1
        if ours == recorded:
            return
        if isinstance(ours, set):
            ours, recorded = ours - recorded, recorded - ours
        raise Mismatch(f"{what}: the rules give {ours}, the record has {recorded}")
