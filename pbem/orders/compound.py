"""Decisions by kind of action: one kind with one form, and a decision that several kinds answer."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from types import UnionType
from typing import Any, ClassVar, get_args

from msgspec.structs import asdict

from pbem.engine.game import Action, View
from pbem.engine.steps import Play, Step
from pbem.engine.telling import Offer
from pbem.engine.text import Text
from pbem.language.forms import Form, Grammar
from pbem.orders.decisions import DecisionType


class OneFormDecision(DecisionType[Play, View, Step, Action]):
    """A decision, or a part of one, with one form of its own.

    Its last type argument is the action that the form gives; of a union, the first.

    Where the pattern is not enough, it defines `read(words)`, `meant(view, order)`, `spell(view, action)` or
    `spell_order(order)`.
    """

    grammar: ClassVar[Grammar]
    pattern: ClassVar[str]
    example: ClassVar[str] = ""
    says: ClassVar[Text | None] = None
    #: Forms that it shares with other decisions, such as `done`.
    other_forms: ClassVar[Sequence[Form]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "pattern" not in vars(cls):
            return
        made, action = cls(), get_args(vars(cls)["__orig_bases__"][0])[-1]
        # A `spell` that all the game's decisions share is built on their forms, and so is not this form's.
        base: Any = next(each for each in cls.__mro__ if "grammar" in vars(each))
        read, meant = getattr(made, "read", None), getattr(made, "meant", None)
        form = cls.grammar.form(
            cls.pattern,
            get_args(action)[0] if isinstance(action, UnionType) else action,
            example=cls.example,
            says=cls.says,
            read=read and (lambda words, phrase: _listed(read(words))),
            actions=meant and (lambda view, order: _listed(meant(view, order))),
            spell=None if cls.spell is base.spell else made.spell,
            spell_order=getattr(made, "spell_order", None),
        )
        cls.forms = (form, *cls.other_forms)

    def written(self, action: Any, **changed: Any) -> str:
        """Spell an action by the pattern, with some of its slots changed."""
        return self.forms[0].pattern.spell(asdict(action) | changed)


def _listed(found: Any) -> list[Any]:
    return list(found) if isinstance(found, list | Iterator) else [found]


class CompoundDecision(DecisionType[Play, View, Step, Action]):
    """Leaves each action to the part that takes it. A part is not registered, and may serve several."""

    parts: ClassVar[Sequence[DecisionType[Any, Any, Any, Any]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.forms = [form for part in getattr(cls, "parts", ()) for form in part.forms]

    def part_for(self, action: Action) -> DecisionType[Any, Any, Any, Any]:
        return next(part for part in self.parts if part.takes(action))

    def options(self, view: View, step: Step) -> Iterable[Action]:
        return (action for part in self.parts for action in part.options(view, step))

    def check(self, view: View, step: Step, action: Action) -> None:
        self.part_for(action).check(view, step, action)

    def apply(self, play: Play, step: Step, action: Action) -> None:
        self.part_for(action).apply(play, step, action)

    def spell(self, view: View, action: Action) -> str:
        return self.part_for(action).spell(view, action)

    def explain(self, view: View, action: Action) -> list[Text]:
        return self.part_for(action).explain(view, action)

    def offers(self, view: View, step: Step) -> Iterable[Offer]:
        return (offer for part in self.parts for offer in part.offers(view, step))

    def outline(self, action: Action) -> Hashable:
        return self.part_for(action).outline(action)

    def variants(self, view: View, step: Step, action: Action) -> Iterable[Action]:
        return self.part_for(action).variants(view, step, action)

    def touches(self, view: View, action: Action) -> list[str]:
        return self.part_for(action).touches(view, action)

    def details(self, view: View, step: Step, action: Action) -> list[tuple[Text, Text | str | int]]:
        return self.part_for(action).details(view, step, action)

    def outlook(self, view: View, action: Action) -> list[Text]:
        return self.part_for(action).outlook(view, action)

    def is_attack(self, view: View, action: Action) -> bool:
        return self.part_for(action).is_attack(view, action)
