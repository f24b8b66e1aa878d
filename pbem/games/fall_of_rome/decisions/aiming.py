"""The targets of an event, named with it or after it. rules/targets.py says which are legal."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import asdict, replace

from pbem.api import Pattern, Text, UnfinishedOrders, Words, counted, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.decisions.base import BaseDecision
from pbem.games.fall_of_rome.names import VOCABULARY
from pbem.games.fall_of_rome.orders import grammar, lexicon
from pbem.games.fall_of_rome.rules import checks, events, targets
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import PendingEvent, Playing, Step
from pbem.games.fall_of_rome.view import View

EXAMPLES = {event: lines[0] for event, lines in VOCABULARY["examples"].items()}
_PATTERNS = {
    act.Cube: "{cubes} in {city}",
    act.Send: "[{role}] to {city} [with {legions}]",
    act.Garrison: "{legions} in {city}",
    act.Site: "(a fort) in {city} [from {origin}]",
    act.Card: "{card}",
}


def read_aims(words: Words, event: str) -> tuple[grammar.Aim, ...]:
    """Read the rest of a line as targets. Where the event is known, fewer words will do."""
    if event not in EXAMPLES:
        words.end(f"play {event}")
    found: list[grammar.Aim] = []
    while words:
        words.take("for")
        found += _read_aim(words, event, found)
    return tuple(found)


def _read_aim(words: Words, event: str, before: list[grammar.Aim]) -> list[grammar.Aim]:
    if event in (box.DO_UT_DES, box.HOMO) or words.take("card"):
        return [grammar.Aim(act.Card, card=lexicon.read_cards(words))]
    if words.take("a fort", "fort") or (event == box.SI_VIS and not before):
        words.take(*lexicon.IN)
        return [
            grammar.Aim(
                act.Site,
                lexicon.CITY_NAMES.read(words),
                lexicon.CITY_NAMES.read(words) if words.take("from") else "",
            )
        ]
    if (
        event in (box.FESTINA, box.VENI, box.SI_VIS)
        or words.sees(*lexicon.TO, "p")
        or lexicon.sees(lexicon.ROLE_NAMES, words)
    ):
        return [_read_send(words, before, EXAMPLES[event])]
    amount = grammar.take_amount(words)
    if words.take(*lexicon.LEGION_WORDS) or event == box.HIC:
        words.take(*lexicon.IN)
        return [grammar.Aim(act.Garrison, lexicon.CITY_NAMES.read(words), legions=amount)]
    tribe = lexicon.read_tribe(words)
    words.expect(*lexicon.IN, "from", example=EXAMPLES[event])
    return [grammar.Aim(act.Cube, lexicon.CITY_NAMES.read(words), tribe=tribe)] * grammar.cube_count(amount)


def _read_send(words: Words, before: list[grammar.Aim], example: str) -> grammar.Aim:
    is_unnamed = words.sees(*lexicon.TO) or lexicon.sees(lexicon.CITY_NAMES, words) or words.take("me")
    who = "" if is_unnamed else lexicon.read_player(words)
    is_named = words.take(*lexicon.TO) or not before or lexicon.sees(lexicon.CITY_NAMES, words)
    city = lexicon.CITY_NAMES.read(words) if is_named else before[0].city
    legions = (
        grammar.legions_after(words, grammar.take_amount(words), example)
        if words.take(*grammar.WITH)
        else grammar.NONE
    )
    return grammar.Aim(act.Send, city, role=who, legions=legions)


def spell_targets(aims: Iterable[act.Target | grammar.Aim], card_word: str = "") -> str:
    """Write targets, or what was typed for them. `card_word` goes before each card."""
    spelled = []
    for aim, same in groupby(aims):
        values, kind = asdict(aim), aim.kind if isinstance(aim, grammar.Aim) else type(aim)
        values["cubes"] = [values.get("tribe") for _ in same]
        if kind is act.Send and values["legions"] in (0, grammar.NONE):
            values["legions"] = None
        line = Pattern(_PATTERNS[kind], grammar.GRAMMAR.terms).spell(values)
        spelled.append(f"{card_word} {line}".strip() if kind is act.Card else line)
    return ", ".join(spelled)


def targets_meant(view: View, pending: PendingEvent, aims: tuple[grammar.Aim, ...]) -> list[act.Target]:
    found: list[act.Target] = []
    for aim in aims:
        so_far = pending.aimed_at(*found)
        # The next one is settled in the light of this one, which must therefore be sound.
        targets.check(view, so_far, target := _target_meant(view, so_far, aim))
        found.append(target)
    return found


def _target_meant(view: View, pending: PendingEvent, aim: grammar.Aim) -> act.Target:
    if aim.kind is act.Cube:
        return act.Cube(aim.city, aim.tribe)
    if aim.kind is act.Site:
        return act.Site(aim.city, aim.origin)
    if aim.kind is act.Garrison:
        left = view.supply[box.LEGIONS] - targets.promised(pending)
        return act.Garrison(aim.city, aim.legions.of(min(targets.GARRISONS[pending.play.corrupt], left)))
    if aim.kind is act.Card:
        legal = [each.card for each in targets.legal(view, pending) if isinstance(each, act.Card)]
        return act.Card(grammar.card_meant(aim.card, legal))
    is_current = pending.play.event == box.VENI and not aim.role
    seat = view.pawn.seat if is_current else grammar.seat_meant(view, aim.role or view.me)
    own = (
        view.pawn if seat in (view.pawn.seat, box.TREASURY) else next(p for p in view.pawns if p.seat == seat)
    )
    pawn = view.pawn_of(aim.role) or own
    most = min(checks.most_escort(view, pawn.city, aim.city), targets.legions_left(view, pending, pawn.city))
    return act.Send(pawn.role, aim.city, aim.legions.of(most if pawn.city != aim.city else 0))


def _read_target_line(words: Words, phrase: str) -> list[grammar.Order]:
    if not words:
        raise words.puzzled((), EXAMPLES[""])
    return [grammar.Order("target", aims=read_aims(words, ""))]


@RUNNER.decision("targets")
class Aiming(BaseDecision[act.Target | act.Finish]):
    forms = (
        grammar.form(
            "(target|cel)",
            act.Target,
            example=EXAMPLES[""],
            read=_read_target_line,
            actions=lambda view, order: targets_meant(view, view.step.event, order.aims),
            spell=lambda view, target: f"target {spell_targets([target], 'card')}",
            spell_order=lambda order: f"target {spell_targets(order.aims, 'card')}",
        ),
        grammar.form("(finish|gotowe)", act.Finish()),
    )

    def wanted(self, view: View, step: Step) -> Text:
        return text("Choose the targets of {event}.", event=step.event.play.event)

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [
            counted("{n} target", "{n} targets", targets.most(view, step.event) - len(step.event.targets))
        ]

    def options(self, view: View, step: Step) -> list[act.Target | act.Finish]:
        return [*targets.candidates(view, step.event), act.Finish()]

    def check(self, view: View, step: Step, action: act.Target | act.Finish) -> None:
        if not isinstance(action, act.Finish):
            targets.check(view, step.event, action)
        elif not step.event.is_complete:
            hint = text("your report says what each of your events does")
            raise UnfinishedOrders(text("the event lacks a target"), rule=step.event.play.event, hint=hint)

    def forced(self, view: View, step: Step) -> act.Finish | None:
        return None if any(targets.legal(view, step.event)) else act.Finish()

    def apply(self, game: Playing, step: Step, action: act.Target | act.Finish) -> None:
        if isinstance(action, act.Finish):
            events.propose(game, step.event, events.concerned(game.state, step.event))
        else:
            game.then(replace(step, proposal=step.event.aimed_at(action)))

    def choose(self, view: View, orders: Sequence[grammar.Order], insist: bool) -> list[int]:
        """Pick the first unbroken run of targets, up to a `finish`. A later one is for a later event."""
        found = [at for at, order in enumerate(orders) if order.verb in self.verbs]
        run = [at for count, at in enumerate(found) if at == found[0] + count]
        end = next((at for at in run if orders[at].verb != "target"), len(orders))
        return [at for at in run if at <= end]

    def closing(self, view: View, orders: Sequence[grammar.Order]) -> act.Finish | None:
        return act.Finish() if orders[-1].verb == "target" else None

    def touches(self, view: View, action: act.Target | act.Finish) -> list[str]:
        kinds = {"role": "piece", "origin": "place", "city": "place", "card": "card"}
        return [f"{kind}:{name}" for field, kind in kinds.items() if (name := getattr(action, field, ""))]
