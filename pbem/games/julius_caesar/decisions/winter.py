"""Rules 8.3 to 8.5: Navis go to port, and blocks are disbanded. Both sides are asked together."""

from collections.abc import Iterable, Iterator

from pbem.api import Cited, Offer, Plan, Plans, Text, Unanswered, UnfinishedOrders, Words, counted, text
from pbem.games.julius_caesar.actions import DONE, Action, Disband, Done, ToPort
from pbem.games.julius_caesar.components import CAESAR, CITIES, CLEOPATRA, LABELS, POMPEY, SEAS
from pbem.games.julius_caesar.decisions.base import FINISH, BaseDecision, arrival_outlook
from pbem.games.julius_caesar.names import WORDING, block_name, block_names
from pbem.games.julius_caesar.orders import prudence, topics
from pbem.games.julius_caesar.orders.grammar import Order, blocks_meant, spell
from pbem.games.julius_caesar.orders.lexicon import read_some_blocks
from pbem.games.julius_caesar.orders.routes import blocks_for_one_step, route_form
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction
from pbem.games.julius_caesar.rules.blocks import own_block, take_off_map
from pbem.games.julius_caesar.rules.roads import friendly_neighbours, supply
from pbem.games.julius_caesar.rules.runner import RUNNER, choose_from, offers_at
from pbem.games.julius_caesar.state import POOL, Play
from pbem.games.julius_caesar.steps import Disbanding, NavisToPort, Phase
from pbem.games.julius_caesar.view import View

_AT_ONCE, _AFTER_CAESAR = "ask winter", "ask winter after Caesar"


def _at_sea(view: View) -> list[str]:
    """List the seat's Navis sea by sea. They come in openly, so by name would tell which was where."""
    return [name for sea in SEAS for name in view.own_at(sea)]


def homeward(view: View) -> dict[str, list[str]]:
    """Rule 8.3: return each Navis at sea that has a Friendly port on that sea, with those ports."""
    return {
        name: ports for name in _at_sea(view) if (ports := friendly_neighbours(view, view.blocks[name].place))
    }


def navis_still_at_sea(view: View) -> UnfinishedOrders | None:
    if not (bound := homeward(view)):
        return None
    first = min(bound)
    why = text("{blocks} must go to a port", blocks=block_names(list(bound)))
    hint = text("add a line such as '{order}'", order=spell(view, ToPort(first, bound[first][0])))
    return UnfinishedOrders(why, rule="8.3", hint=hint)


def surplus(view: View) -> dict[str, int]:
    """Rule 8.4: return the cities that cannot supply all the seat's blocks, each with its excess."""
    excess = {city: view.count(city, view.side) - supply(city) for city in view.stacks if city in CITIES}
    return {city: count for city, count in excess.items() if count > 0}


def is_settled(view: View) -> bool:
    """Say whether the seat is to disband, has already given its ports, and has no surplus."""
    return view.decision == Disbanding.kind and view.step(Disbanding).has_docked and not surplus(view)


def _disbandable(view: View, city: str) -> list[str]:
    return [block for block in view.own_at(city) if block != CLEOPATRA]


def _disband(play: Play, side: str, block: str) -> None:
    play.tell("disband", side=side, place=play.state.blocks[block].place).confide(side, block=block)
    take_off_map(play.state, block, POOL)


def _port_actions(view: View, order: Order) -> list[ToPort]:
    able = [block for block, ports in homeward(view).items() if order.place in ports]
    return [ToPort(block, order.place) for block in blocks_for_one_step(view, order, able)]


PORT = route_form(
    "port", ToPort, "port Navis 1 to Massilia", actions=_port_actions, says=text("Winter {block} in {place}.")
)


class _PortTopic(BaseTopic):
    name, openings = "port", ("port",)
    asked_as, link = "ports", "to"
    samples = ("always port to Massilia, anywhere", "always port anywhere")
    limits = ("place", "pieces")
    says = WORDING["on ports"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        return topics.read_destinations(words, phrase)

    def caution(self, plan: Plan) -> Text | None:
        if plan.place not in CITIES:
            return super().caution(plan)
        return text("{place} is not a sea, so this never applies; the port goes after 'to'", place=plan.place)


class _WinterStopTopic(BaseTopic):
    name, openings, asked_as = "winter", (), "winter"
    samples = (_AFTER_CAESAR, _AT_ONCE)
    says = WORDING["on stopping in winter"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        return Instruction(_AFTER_CAESAR if words.take("after caesar") else _AT_ONCE)


@RUNNER.decision(NavisToPort.kind, rule="8.3")
class GoingToPort(BaseDecision[NavisToPort, ToPort | Done]):
    """It ends by itself, once every Navis that has a port is in one."""

    prompt = text("Bring your Navis to port, and disband what you must or wish to.")
    forms = (PORT, FINISH)
    phase = Phase.WINTER
    standing = (_PortTopic(), _WinterStopTopic())

    def options(self, view: View, step: NavisToPort) -> Iterable[ToPort | Done]:
        return *(ToPort(block, port) for block, ports in homeward(view).items() for port in ports), DONE

    def forced(self, view: View, step: NavisToPort) -> ToPort | Done | None:
        if not (bound := homeward(view)):
            return DONE
        return next((ToPort(block, ports[0]) for block, ports in bound.items() if len(ports) == 1), None)

    def check(self, view: View, step: NavisToPort, action: ToPort | Done) -> None:
        if isinstance(action, Done):
            if unfinished := navis_still_at_sea(view):
                raise unfinished
            return
        sea, name = own_block(view, action.block).place, block_name(action.block, view.side)
        if sea not in SEAS:
            raise self.refusal(text("{block} is not at sea", block=name), text("leave this line out"))
        if action.port not in (ports := friendly_neighbours(view, sea)):
            why = text("{city} is not a Friendly port on {sea}", city=action.port, sea=sea)
            raise self.refusal(
                why, choose_from(ports) if ports else text("with no such port it is disbanded")
            )

    def apply(self, play: Play, step: NavisToPort, action: ToPort | Done) -> None:
        if isinstance(action, Done):
            play.state.steps.pop()
            for stranded in [name for sea in SEAS for name in play.state.at(sea, step.side)]:
                _disband(play, step.side, stranded)
            return
        block = play.state.blocks[action.block]
        event = play.tell("to_port", side=step.side, path=[block.place, action.port])
        event.confide(step.side, block=action.block)
        block.place, step.begun = action.port, True
        for later in play.state.steps:
            if isinstance(later, Disbanding) and later.side == step.side:
                later.has_docked = True

    def answers(self, view: View, order: Order) -> bool:
        return order.verb == "port"

    def follow(self, view: View, plans: Plans) -> Cited:
        return self._port_for(view, plans, next(iter(homeward(view))))

    def _port_for(self, view: View, plans: Plans, block: str) -> Cited:
        """Bring in one Navis by standing orders. Anywhere is: where supply has room, then a major port."""

        def merit(city: str) -> tuple[int, bool]:
            return min(supply(city) - view.count(city, view.side), 1), CITIES[city].port == "major"

        wish, line = self.standing[0].instruction(plans, view.blocks[block].place, block)
        ports = sorted(
            (port for port in homeward(view)[block] if port not in wish.but), key=merit, reverse=True
        )
        if plans.is_from_plan(line):
            ports.sort(key=lambda port: not prudence.suits_orders(plans, block, port))
        wanted = [port for name in wish.names for port in ports if name in (port, topics.ANYWHERE)]
        return topics.first_of((ToPort(block, port) for port in wanted), line)

    def consult(self, view: View, plans: Plans, has_orders: bool) -> None:
        """Stop at the start of winter for whoever would have to be asked later in it."""
        step = view.step(NavisToPort)
        if step.begun:
            return
        if stop := next(plans.applying(self.standing[1]), None):
            if step.side == (POMPEY if stop[0].choice.mode == _AFTER_CAESAR else CAESAR):
                raise topics.stopped_by(stop[1])
        elif step.side == CAESAR and view.blocks and not has_orders:
            try:
                for block in (block for block, ports in homeward(view).items() if len(ports) > 1):
                    self._port_for(view, plans, block)
                RUNNER.decisions[Disbanding.kind].follow(view, plans)
            except Unanswered as unanswered:
                raise Unanswered(unanswered.why or text("winter has come")) from None

    def waiver(self, view: View, step: NavisToPort) -> Action:
        return next(self.legal(view, step))

    def explain_answer(self, view: View, actions: list[ToPort | Done]) -> list[Text]:
        if actions != [DONE]:
            return super().explain_answer(view, actions)
        stranded = block_names(_at_sea(view))
        return [text("Lose {blocks}, for want of a Friendly port.", blocks=stranded)] if stranded else []

    def offers(self, view: View, step: NavisToPort) -> Iterator[Offer]:
        for block, ports in homeward(view).items() if NavisToPort in map(type, view.own_steps) else ():
            lines = self.lines(view, (ToPort(block, port) for port in ports))
            yield Offer(text("{block} must go to one of these:", block=block_name(block)), lines)
        yield from offers_at(view, Disbanding(view.side))

    def first_choices(self, view: View, step: NavisToPort) -> list[ToPort | Done]:
        """Leave out `done`, which as an order would be for the disbanding."""
        return [action for action in self.legal(view, step) if action != DONE]

    def outlook(self, view: View, action: ToPort | Done) -> list[Text]:
        return arrival_outlook(view, action.port) if isinstance(action, ToPort) else []


class _DisbandTopic(BaseTopic):
    name, openings, asked_as = "disband", ("disband",), "disbanding"
    samples = ("always disband Auxilia, others", "always disband nothing")
    limits = ("place",)
    says = WORDING["on disbanding"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        words.take("on")
        if words.take("nothing"):
            return Instruction("disband nothing")
        return topics.read_ranking(words, phrase, self.samples[0])


@RUNNER.decision(Disbanding.kind, rule="8.5")
class DisbandingBlocks(BaseDecision[Disbanding, Disband | Done]):
    prompt = text("Disband what you must or wish to.")
    pattern, other_forms = "disband {block}", (FINISH,)
    example, says = "disband Auxilia 1", text("Disband {block}.")
    phase = Phase.WINTER
    is_batch = True
    says_done = text("Disband nothing.")
    standing = (_DisbandTopic(),)

    def read(self, words: Words) -> list[Order]:
        if words.take("nothing", "none"):
            return [Order("disband")]
        words.take("with", "on")
        return [Order("disband", block) for block in read_some_blocks(words, self.example)]

    def meant(self, view: View, order: Order) -> list[Disband]:
        return list(map(Disband, blocks_meant(view, order.block, list(view.blocks)))) if order.block else []

    def spell_order(self, order: Order) -> str:
        return f"disband {order.block or 'nothing'}"

    def options(self, view: View, step: Disbanding) -> Iterable[Disband | Done]:
        return *map(Disband, view.blocks), DONE

    def forced(self, view: View, step: Disbanding) -> Done | None:
        return None if view.blocks else DONE

    def check(self, view: View, step: Disbanding, action: Disband | Done) -> None:
        if isinstance(action, Disband):
            own_block(view, action.block)
            if action.block == CLEOPATRA:
                raise self.refusal(text("Cleopatra cannot be disbanded"), text("disband another block"))
            return
        for (city, count), why in zip(surplus(view).items(), self.left_to_spend(view, step), strict=True):
            hint = text(
                "disband {n} of {blocks}", n=count, blocks=block_names(_disbandable(view, city), view.side)
            )
            raise UnfinishedOrders(why, rule="8.4", hint=hint)

    def apply(self, play: Play, step: Disbanding, action: Disband | Done) -> None:
        if isinstance(action, Disband):
            _disband(play, step.side, action.block)
        else:
            play.state.steps.pop()

    def follow(self, view: View, plans: Plans) -> Cited:
        """Give up one block of the surplus. A standing order never gives up more."""
        city = next(iter(surplus(view)), "")
        wish, line = self.standing[0].instruction(plans, city)
        if not city:
            return [(DONE, line)]
        blocks = topics.least_missed(view, wish, _disbandable(view, city))
        if plans.is_from_plan(line):
            blocks.sort(key=lambda block: (LABELS[block].is_leader, bool(prudence.orders_for(plans, block))))
        if blocks and prudence.is_left_to_plan(plans, line) and prudence.orders_for(plans, blocks[0]):
            raise Unanswered(text("your plan would disband a block that has orders ahead"))
        return topics.first_of(map(Disband, blocks), line)

    def offers(self, view: View, step: Disbanding) -> Iterator[Offer]:
        for city, count in surplus(view).items():
            lines = self.lines(view, map(Disband, _disbandable(view, city)))
            yield Offer(text("{city} cannot supply them all; disband {n}:", city=city, n=count), lines)
        yield Offer(
            text(
                "A city supplies 3 blocks, plus its value; Navis coming in count. "
                "'disband' takes any block but Cleopatra."
            )
        )
        yield Offer(text("To disband nothing more:"), ["done"])

    def left_to_spend(self, view: View, step: Disbanding) -> list[Text]:
        return [
            counted(
                "{city} has {n} block more than it can supply",
                "{city} has {n} blocks more than it can supply",
                count,
                city=city,
            )
            for city, count in surplus(view).items()
        ]
