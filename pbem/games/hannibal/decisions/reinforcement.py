"""Rule 3: the Reinforcement Phase."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from pbem.api import Cited, Plans, Text, UnreadableOrder, Words, counted, for_example, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import DONE, Done, Keep, Post, Reinforce
from pbem.games.hannibal.decisions import base
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.grammar import AT, Order, form, space_meant
from pbem.games.hannibal.rules import forces
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops
from pbem.games.hannibal.view import View

ANYWHERE = "anywhere"
AFRICANUS_TURN, AFRICANUS_CUS = 6, 5
_HOMES = {box.CARTHAGE: ("Carthago", "Carthago Nova"), box.ROME: ("Roma",)}

_MOST_REINFORCEMENTS = 5
_CONSULS = {
    "better consul": "better",
    "best consul": "better",
    "worse consul": "worse",
    "other consul": "other",
    "one consul": "other",
}
_LARGEST = {"largest": text("the largest force")}


@RUNNER.procedure("reinforcement")
def begin(play: Play, step: Step) -> None:
    """Rule 3.1. A levy is named for the region that it must go to, and the narrowest come first."""
    state = play.state
    iberian = state.holds_city(box.CARTHAGE, "Carthago Nova") + state.controls(box.CARTHAGE, "Baetica")
    free = 0 if box.DIFFICULTIES in state.effects else 2
    state.effects = tuple(card for card in state.effects if card != box.DIFFICULTIES)
    returning = tuple(sorted(name for name in state.displaced if box.GENERALS[name].side == box.CARTHAGE))
    play.then(
        Step("reinforce", box.CARTHAGE, names=(box.AFRICA, *[box.IBERIA] * iberian, ANYWHERE)),
        Step("post", box.CARTHAGE, names=returning),
        Step("reinforce", box.ROME, names=(*[box.ITALIA] * 3, *[ANYWHERE] * free)),
        Step("post", box.ROME, names=(box.AFRICANUS,) if state.turn == AFRICANUS_TURN else ()),
        Step("proconsul", box.ROME),
        Step("election"),
    )


def _fitting(levies: tuple[str, ...], space: str) -> list[str]:
    return [levy for levy in levies if levy in (ANYWHERE, box.REGION_OF[space])]


def muster_points(position: Position, step: Step) -> list[str]:
    homes = [home for home in _HOMES[step.side] if position.holds_city(step.side, home)]
    return [
        space
        for space in sorted({*homes, *position.generals(step.side).values()})
        if _fitting(step.names, space) and forces.capacity(position, step.side, space)
    ]


def _after(step: Step, space: str) -> Step:
    levies = list(step.names)
    levies.remove(_fitting(step.names, space)[0])
    return replace(step, names=tuple(levies))


def _can_make_an_army(position: Position, step: Step, points: list[str], placed: str = "") -> bool:
    def most(space: str) -> int:
        new = len(_fitting(step.names, space)) + (space == placed)
        return position.force(box.ROME, space).cus + min(new, forces.capacity(position, box.ROME, space))

    return any(most(space) >= forces.CONSULAR_ARMY for space in points)


def _trailing_count(words: Words) -> int | None:
    """Read a count that follows the space, as in `reinforce Roma with 3 CUs`."""
    rest = [word for word in words.left if word not in ("with", *lexicon.CUS)]
    if len(rest) != 1 or not rest[0].isdecimal():
        return None
    words.skip(len(words.left))
    return int(rest[0])


def _largest_first(view: View, actions: Iterable[Reinforce | Post]) -> list[tuple[str, Reinforce | Post]]:
    ranked = sorted(actions, key=lambda action: -view.force(view.side, action.space).cus)
    return [(action.space, action) for action in ranked]


@RUNNER.decision("reinforce", rule="3.1")
class Reinforcing(base.BaseDecision[Reinforce]):
    heading = text("Each line places 1 CU; 'reinforce 3 at Roma' places three.")
    pattern, says = "reinforce {space:place}", text("Place 1 CU in {space}.")
    standing = (base.place_preference("reinforce", text("place reinforcements"), _LARGEST, "at", "in"),)

    def read(self, words: Words) -> Iterator[Order]:
        example = "reinforce 3 at Roma, 2 with Scipio"
        while True:
            count = words.number(example) if words.sees_digits() else None
            words.take(*lexicon.CUS)
            words.take(*AT)
            name = lexicon.targets().read(words)
            count = _trailing_count(words) if count is None else count
            if count is not None and not 0 < count <= _MOST_REINFORCEMENTS:
                raise UnreadableOrder(text("a side places from 1 to 5 CUs"), hint=for_example(example))
            yield from [Order("reinforce", space=name)] * (count or 1)
            if not words:
                return

    def arises(self, position: Position, step: Step) -> bool:
        return bool(muster_points(position, step))

    def options(self, position: Position, step: Step) -> Iterable[Reinforce]:
        return map(Reinforce, muster_points(position, step))

    def check(self, position: Position, step: Step, action: Reinforce) -> None:
        points = muster_points(position, step)
        if action.space not in points:
            why = text("none of the CUs that are left may be placed in {space}", space=action.space)
            raise refusal(why, "3.2", text("they may go to: {spaces}", spaces=points))
        if (
            step.side == box.ROME
            and all(troops.cus < forces.CONSULAR_ARMY for _, troops in position.stacks(box.ROME))
            and _can_make_an_army(position, step, points)
            and not _can_make_an_army(position, _after(step, action.space), points, action.space)
        ):
            why = text("Rome has no stack of 5 CUs, and must make one")
            raise refusal(why, "3.4", text("put the CUs together"))

    def apply(self, play: Play, step: Step, action: Reinforce) -> None:
        play.then(_after(step, action.space))
        forces.recruit(play, step.side, action.space, Troops(1))

    def wanted(self, view: View, step: Step) -> Text:
        levies = [text("anywhere") if levy == ANYWHERE else levy for levy in step.names]
        return text("Place your reinforcements, one CU for each of these: {levies}.", levies=levies)

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [counted("{n} CU to place", "{n} CUs to place", len(step.names))]

    def follow(self, view: View, plans: Plans) -> Cited:
        return plans.preferred(self.standing[0], _largest_first(view, self.shown(view)))


def postings(position: Position, general: str) -> list[str]:
    """Rules 3.3, 3.5 and 3.7."""
    side, alone = box.GENERALS[general].side, Troops(generals=(general,))
    if general == box.AFRICANUS:
        return sorted(
            space
            for space, owner in position.pcs.items()
            if owner == box.ROME
            and not position.field(box.CARTHAGE, space).cus
            and (
                box.REGION_OF[space] == box.ITALIA
                or (box.REGION_OF[space] == box.IBERIA and space in box.PORTS)
            )
        )
    sizes = {
        space: troops.cus
        for space, troops in sorted(position.stacks(side), key=lambda entry: entry[0])
        if troops.cus and not position.is_besieged(side, space) and not forces.strays(alone, space)
    }
    if side == box.CARTHAGE:
        return list(sizes)
    armies = [space for space, cus in sizes.items() if cus >= forces.CONSULAR_ARMY]
    if not armies and position.force(box.ROME, "Roma").cus >= forces.CONSULAR_ARMY:
        return ["Roma"]
    largest = [
        space for space, cus in sizes.items() if cus == max(sizes.values()) or box.GENERALS[general].confined
    ]
    return armies or largest or ["Roma"]


def _consuls_meant(view: View, which: str) -> list[str]:
    """List the consuls still to be placed that a word means. Of two equals, the first drawn is the better."""
    waiting = view.step.names if view.asked == "post" else ()
    ranked = sorted(view.consuls, key=lambda name: base.merit(view, name), reverse=True)
    match which:
        case "better":
            return [name for name in ranked[:1] if name in waiting]
        case "worse":
            return [name for name in ranked[1:] if name in waiting]
        case "other":
            return [name for name in ranked if name in waiting][:1]
    return [name for name in waiting if name in ranked]


@RUNNER.decision("post", rule="3.7")
class Posting(base.BaseDecision[Post]):
    pattern, says = "post {general} at {space:place}", text("Place {general} in {space}.")
    standing = (base.place_preference("post", text("place generals"), _LARGEST, "at", "in"),)

    def read(self, words: Words) -> Iterator[Order]:
        words.take("the")
        if words.take("consuls", "both consuls", "new consuls"):
            words.take(*AT)
            first = lexicon.targets().read(words)
            if not words:
                yield Order("post", space=first)
                return
            words.take(*AT)
            yield Order("post", space=first, consul="better")
            yield Order("post", space=lexicon.targets().read(words), consul="worse")
            return
        consul = _CONSULS.get(words.take(*_CONSULS) or "", "")
        general = "" if consul else lexicon.generals().read(words)
        words.take(*AT)
        yield Order("post", general, lexicon.targets().read(words), consul=consul)

    def meant(self, view: View, order: Order) -> list[Post]:
        generals = [order.general] if order.general else _consuls_meant(view, order.consul)
        if not generals:
            raise refusal(text("no such consul is waiting to be placed"), "3.7")
        return [Post(general, space_meant(view, order.space)) for general in generals]

    def spell_order(self, order: Order) -> str:
        consuls = f"{order.consul} consul" if order.consul else "consuls"
        return f"post {order.general or consuls} at {order.space}"

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick an order that names a general before one that ranks him, and that before one for the rest."""
        fitting = [index for index, order in enumerate(orders) if self.answers(view, order)]
        fitting.sort(key=lambda at: (not orders[at].general, orders[at].consul not in ("better", "worse")))
        return fitting[:1] or super().choose(view, orders, insist)

    def arises(self, position: Position, step: Step) -> bool:
        return any(postings(position, general) for general in step.names)

    def options(self, position: Position, step: Step) -> Iterable[Post]:
        return [Post(general, space) for general in step.names for space in postings(position, general)]

    def check(self, position: Position, step: Step, action: Post) -> None:
        general = action.general
        rule = "3.3" if step.side == box.CARTHAGE else "3.5" if general == box.AFRICANUS else "3.7"
        if general not in step.names:
            why = text("{general} is not waiting to be placed", general=general)
            raise refusal(why, rule, text("place {generals}", generals=list(step.names)))
        if action.space not in (spaces := postings(position, general)):
            why = text("{general} cannot be placed in {space}", general=general, space=action.space)
            raise refusal(why, rule, text("he may go to: {spaces}", spaces=spaces))

    def apply(self, play: Play, step: Step, action: Post) -> None:
        state, general = play.state, action.general
        troops = Troops(AFRICANUS_CUS if general == box.AFRICANUS else 0, generals=(general,))
        state.displaced = tuple(name for name in state.displaced if name != general)
        play.then(replace(step, names=tuple(name for name in step.names if name != general)))
        play.tell("posted", step.side, space=action.space, troops=troops)
        forces.arrive(play, step.side, action.space, troops)

    def answers(self, view: View, order: Order) -> bool:
        if order.verb != "post":
            return False
        return order.general in view.step.names if order.general else bool(_consuls_meant(view, order.consul))

    def wanted(self, view: View, step: Step) -> Text:
        return text("Place: {generals}.", generals=list(step.names))

    def follow(self, view: View, plans: Plans) -> Cited:
        return plans.preferred(self.standing[0], _largest_first(view, self.shown(view)))


@RUNNER.decision("proconsul", rule="3.6")
class NamingProconsul(base.BaseDecision[Keep | Done]):
    prompt = text("Name a proconsul, or none.")
    forms = (
        form("(keep|proconsul) {general}", Keep, says=text("Keep {general} as proconsul.")),
        form("(no proconsul)", DONE),
        base.DECLINE,
    )
    standing = (base.general_preference("keep", text("name the proconsul")),)

    def options(self, position: Position, step: Step) -> Iterable[Keep | Done]:
        return [*(Keep(name) for name in sorted(position.generals(box.ROME)) if name != box.AFRICANUS), DONE]

    def apply(self, play: Play, step: Step, action: Keep | Done) -> None:
        play.state.proconsul = action.general if isinstance(action, Keep) else ""
        play.tell("proconsul", box.ROME, general=play.state.proconsul)

    def follow(self, view: View, plans: Plans) -> Cited:
        keeping = [action for action in self.shown(view) if isinstance(action, Keep)]
        return plans.preferred(self.standing[0], base.best_first(view, keeping))


@RUNNER.procedure("election")
def election(play: Play, step: Step) -> None:
    """Rule 3.6."""
    state = play.state
    for general, space in sorted(state.generals(box.ROME).items()):
        if general not in (box.AFRICANUS, state.proconsul):
            forces.take(state, box.ROME, space, Troops(generals=(general,)), state.is_inside(general, space))
            forces.open_gates(play, space)
    state.displaced = tuple(name for name in state.displaced if box.GENERALS[name].side == box.CARTHAGE)
    pool = [name for name in box.CONSUL_POOL if name != state.proconsul]
    state.consuls = (play.dice.draw(pool), play.dice.draw(pool))
    play.tell("election", box.ROME, generals=list(state.consuls))
    play.then(Step("post", box.ROME, names=state.consuls))
