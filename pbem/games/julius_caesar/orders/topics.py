"""What the topics of standing orders have in common. Each decision has its own."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from pbem.api import (
    ALL_BUT,
    ASK,
    Cited,
    Plan,
    Plans,
    Text,
    Topic,
    Unanswered,
    UnreadableOrder,
    Wish,
    Words,
    for_example,
    text,
)
from pbem.games.julius_caesar.actions import Action
from pbem.games.julius_caesar.components import LABELS, ROADS, adjacent
from pbem.games.julius_caesar.names import WORDING
from pbem.games.julius_caesar.orders import lexicon
from pbem.games.julius_caesar.orders.board_conditions import ON_THE_BOARD
from pbem.games.julius_caesar.orders.conditions import Situation
from pbem.games.julius_caesar.orders.grammar import all_but
from pbem.games.julius_caesar.view import View

#: In a list of blocks, all that it does not name; in a list of places, whichever is best.
OTHERS, ANYWHERE = "others", "anywhere"
EVERY_LIMIT = ("place", "pieces", "conditions", "span")
#: Words that may stand in such a list and name nothing on the board, each with what it means.
_JUDGEMENTS = WORDING["judgements"]


def shown(name: str) -> Text | str:
    """Return what a sentence calls a place, a block or a kind. Of these only `leaders` is not Latin."""
    return text("leaders") if name == "leaders" else name


class Instruction(Wish, frozen=True):
    """What a standing order says to do. Its mode is the words that it begins with, such as `retreat`."""

    #: If none of its places will do, fight or stay rather than ask.
    or_else: bool = False


class BaseTopic(Topic):
    #: Lines that a player could start from. A refusal shows the first.
    samples: ClassVar[tuple[str, ...]]
    #: A sentence for each mode. `{places}` and `{blocks}` both stand for the instruction's list.
    says: ClassVar[Mapping[str, Text]]
    #: The fields of a Plan that may narrow it.
    limits: ClassVar[tuple[str, ...]] = ()
    #: What it is called after `ask`, the word before its list, and the verb after `or`.
    asked_as: ClassVar[str] = ""
    link: ClassVar[str] = ""
    fallback: ClassVar[str] = ""

    @abstractmethod
    def read_instruction(self, words: Words, phrase: str) -> Instruction: ...

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        """Read the blocks that follow a verb such as `retreat`, where they stand, and then what to do."""
        if "pieces" in self.limits and phrase != "ask":
            if words.take(*ALL_BUT):
                but = lexicon.read_some_blocks(words, self.samples[0])
                plan = replace(plan, but_pieces=plan.but_pieces + but)
            elif not words.take("all"):
                plan = replace(plan, pieces=plan.pieces + lexicon.read_blocks(words))
            plan = read_scope_place(words, plan) if words.take("from", "at", "in") else plan
        return replace(plan, choice=self.read_instruction(words, phrase))

    def instruction(self, plans: Plans, place: str = "", block: str = "") -> tuple[Instruction, str]:
        """Return what the seat's standing orders say for a place and a block. Raises Unanswered."""
        return narrowest(plans.applying(self, Situation(place, block)))

    def check(self, plan: Plan) -> None:
        """Refuse a standing order that is narrowed in a way that this topic has no use for."""
        limits = {
            "place": plan.place or plan.but_places,
            "pieces": plan.pieces or plan.but_pieces,
            "conditions": [each for each in plan.conditions if each.kind not in ON_THE_BOARD],
            "span": plan.span,
        }
        if any(value for limit, value in limits.items() if limit not in self.limits):
            why = text("this standing order cannot be limited in that way")
            raise UnreadableOrder(why, hint=for_example(self.samples[0]))

    def spell(self, plan: Plan) -> str:
        mode, names = plan.choice.mode, plan.choice.names
        if mode == ASK:
            return f"ask {self.asked_as}"
        link = self.link if names and names[0] not in _JUDGEMENTS else ""
        if but := ", ".join(plan.choice.but):
            names = (*names[:-1], f"{ANYWHERE if names[-1] == ANYWHERE else 'all'} but {but}")
        ending = f"or {self.fallback}" if plan.choice.or_else else ""
        return " ".join(filter(None, (mode, link, ", ".join(names), ending)))

    def describe(self, plan: Plan) -> Text:
        names = [_JUDGEMENTS.get(name) or shown(name) for name in plan.choice.names]
        names += (
            [text("but never {names}", names=list(map(shown, plan.choice.but)))] if plan.choice.but else []
        )
        otherwise = self.says["or else"] if plan.choice.or_else else text("ask you")
        return self.says[plan.choice.mode].filled({"places": names, "blocks": names, "otherwise": otherwise})

    def examples(self, view: View) -> list[str]:
        return [*self.samples, f"ask {self.asked_as}"] if ASK in self.says else list(self.samples)

    def caution(self, plan: Plan) -> Text | None:
        """Say why a standing order cannot work: by default, that it names places out of reach."""
        places = [name for name in plan.choice.names if name in ROADS]
        if plan.place and (far := [place for place in places if place not in self.in_reach(plan.place)]):
            return text("{places}: out of reach of {place}, so never chosen", places=far, place=plan.place)
        return None

    def in_reach(self, place: str) -> Collection[str]:
        return adjacent(place)


def read_scope_place(words: Words, plan: Plan) -> Plan:
    """Read the one place that a standing order is for, or those that it is not for."""
    if words.take(*ALL_BUT):
        but = [lexicon.read_place(words)]
        while lexicon.place_length(words):
            but.append(lexicon.read_place(words))
        return replace(plan, but_places=(*plan.but_places, *but))
    place = lexicon.read_place(words)
    if plan.place not in (None, place):
        why = text("a standing order is for one place, or for all")
        raise UnreadableOrder(why, hint=text("write a line for each"))
    return replace(plan, place=place)


def read_destinations(words: Words, mode: str) -> Instruction:
    """Read places in order of preference. If none is named, any will do."""
    places = lexicon.read_places(words) if words.take("to") and not words.sees(ANYWHERE, *ALL_BUT) else ()
    if words.take(*ALL_BUT, "anywhere but", "anywhere except"):
        return Instruction(mode, (*places, ANYWHERE), but=lexicon.read_places(words))
    return Instruction(mode, (*places, ANYWHERE) if words.take(ANYWHERE) or not places else places)


def read_ranking(words: Words, mode: str, example: str) -> Instruction:
    """Read blocks and kinds in the order in which they are to be given up."""
    ranking = () if words.sees("others", "weakest", *ALL_BUT) else lexicon.read_some_blocks(words, example)
    if words.take(*ALL_BUT):
        return Instruction(mode, (*ranking, OTHERS), but=lexicon.read_some_blocks(words, example))
    if words.take("others", "weakest"):
        ranking = (*ranking, OTHERS, *lexicon.read_blocks(words))
    return Instruction(mode, ranking)


def least_missed(view: View, wish: Instruction, blocks: Sequence[str]) -> list[str]:
    """List the blocks that a ranking names, in its order. Among equals: no leader, weak, a poor shot."""
    ranking = wish.names

    def selector(block: str) -> str:
        # A block that is named is placed by its name, not by its kind.
        return next((name for name in lexicon.selectors_of(block) if name in ranking), OTHERS)

    def worth(block: str) -> tuple[int, bool, int, int]:
        label = LABELS[block]
        return ranking.index(selector(block)), label.is_leader, view.blocks[block].strength, label.firepower

    return sorted((block for block in all_but(wish.but, blocks) if selector(block) in ranking), key=worth)


def leaders_first(view: View, blocks: Iterable[str]) -> list[str]:
    """Sort blocks with the leaders first, as a road out may fill up; then those with the most dice."""
    return sorted(blocks, key=lambda block: (not LABELS[block].is_leader, -view.blocks[block].strength))


def narrowest(found: Iterable[tuple[Plan, str]]) -> tuple[Instruction, str]:
    """Return the first of the standing orders that apply. No wider one steps in if it cannot be followed."""
    for plan, line in found:
        if plan.choice.mode == ASK:
            raise stopped_by(line)
        return plan.choice, line
    raise Unanswered


def first_of(actions: Iterable[Action], line: str) -> Cited:
    """Answer with the first of the actions that a standing order comes to."""
    for action in actions:
        return [(action, line)]
    raise Unanswered(text("your standing order '{order}' cannot be carried out", order=line))


def stopped_by(line: str) -> Unanswered:
    return Unanswered(text("your standing order '{order}' stops the game here", order=line))
