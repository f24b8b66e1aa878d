"""Battle, with each role's special face, and the choices that follow the dice."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from pbem.api import IllegalOrder, Offer, Text, Words, counted, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.decisions.base import BaseDecision, DeedType
from pbem.games.fall_of_rome.names import PEOPLES, cube_names, tribe_name
from pbem.games.fall_of_rome.orders import grammar, lexicon
from pbem.games.fall_of_rome.orders.lines import tried
from pbem.games.fall_of_rome.orders.topics import RepeatedOrder
from pbem.games.fall_of_rome.rules import checks, pieces
from pbem.games.fall_of_rome.rules.endings import check_victory
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import Fought, Playing, State, Step
from pbem.games.fall_of_rome.view import View

RULE = "§ Battle"
FACES = range(1, box.SPECIAL + 1)


class Toll(NamedTuple):
    barbarians: int
    legions: int
    #: The legions that the Consul then gets, or the Regina Foederata may.
    recruits: int


def most_dice(state: State) -> int:
    return min(box.MOST_DICE, state.legions_in(state.here))


def _special(state: State) -> tuple[int, int]:
    """Return the barbarians and legions that the role's face removes with the others."""
    return {
        box.MAGISTER: (2, 0),
        box.MERCATOR: (1, 1),
        box.CLASSIS: (1 if state.here in box.PORTS else 0, 0),
        box.FABRUM: (2 if state.here in state.forts else 0, 0),
        box.VESTALIS: (0, 1),
    }.get(state.pawn.role, (0, 0))


def toll(state: State, faces: tuple[int, ...]) -> Toll:
    role, specials = state.pawn.role, faces.count(box.SPECIAL)
    rolled = [_special(state) if face == box.SPECIAL else box.COMPONENTS.die[face - 1] for face in faces]
    present = len(state.cubes_in(state.here))
    slain = min(sum(barbarians for barbarians, _ in rolled), present)
    saved = 1 if role == box.MAGISTER else 0
    lost = max(sum(legions for _, legions in rolled) - saved, 0)
    won_over = min(specials, present - slain) if role == box.REGINA else 0
    recruits = specials if role == box.CONSUL else won_over
    return Toll(slain + won_over, 0 if state.turn.free_battle == "safe" else lost, recruits)


class Fighting(DeedType[act.Battle]):
    pattern = "(battle|fight|attack|bitwa|walcz)"
    example = "battle with 2 dice"

    def read(self, words: Words) -> grammar.Order:
        is_named = lexicon.sees(lexicon.CITY_NAMES, words) or words.take(*lexicon.IN)
        city = lexicon.CITY_NAMES.read(words) if is_named else ""
        words.take(*grammar.WITH)
        dice, faces = grammar.take_amount(words), list[int]()
        words.take("dice", "die", "kosci", "koscmi", "koscia", *lexicon.LEGION_WORDS)
        if words.take("showing", "choosing"):
            while not faces or words:
                faces.append(words.number("battle showing 5, 5, 6"))
            dice = grammar.Amount(len(faces)) if dice == grammar.ALL else dice
        return grammar.Order("battle", city, amount=dice, faces=tuple(sorted(faces)))

    def meant(self, view: View, order: grammar.Order) -> act.Battle:
        grammar.check_here(view, order.city)
        return act.Battle(order.amount.of(most_dice(view)), order.faces)

    def spell(self, view: View, battle: act.Battle) -> str:
        return self.spell_order(
            grammar.Order("battle", amount=grammar.Amount(battle.dice), faces=battle.faces)
        )

    def spell_order(self, order: grammar.Order) -> str:
        start = f"battle in {order.city}" if order.city else "battle"
        if order.faces:
            return f"{start} showing {', '.join(map(str, order.faces))}"
        return (
            start
            if order.amount == grammar.ALL
            else f"{start} with {grammar.spell_amount(order.amount, 'die', 'dice')}"
        )

    def options(self, state: State, step: Step) -> Iterator[act.Battle]:
        for dice in range(most_dice(state), 0, -1) if state.cubes_in(state.here) else ():
            yield act.Battle(dice)
            if state.turn.chosen_dice:
                yield from (act.Battle(dice, faces) for faces in combinations_with_replacement(FACES, dice))

    def check(self, state: State, step: Step, battle: act.Battle) -> None:
        if not state.cubes_in(state.here):
            why = text("{city} has no barbarian", city=state.here)
            raise IllegalOrder(why, rule=RULE, hint=text("start the line with 'try' to have it skipped then"))
        if not most_dice(state):
            why = text("{city} has no legion", city=state.here)
            raise IllegalOrder(why, rule=RULE, hint=text("march 'with legions' to bring some"))
        if not 0 < battle.dice <= most_dice(state):
            why = text("dice that can be rolled here: 1 to {n}", n=most_dice(state))
            raise IllegalOrder(why, rule=RULE, hint=text("one for each legion, and at most 3"))
        if battle.faces and not state.turn.chosen_dice:
            why = text("the faces cannot be chosen")
            hint = checks.hint_if_awaited(state, box.ALEA, text("play {event} first", event=box.ALEA))
            raise IllegalOrder(why, rule=box.ALEA, hint=hint)
        if battle.faces and (len(battle.faces) != battle.dice or not set(battle.faces) <= set(FACES)):
            why = text("each die needs one face, from 1 to 6")
            raise IllegalOrder(why, rule=box.ALEA, hint=text("the key in your report says what each does"))

    def carry_out(self, game: Playing, battle: act.Battle) -> None:
        state = game.state
        faces = battle.faces or tuple(game.dice.roll() for _ in range(battle.dice))
        slain, lost, recruits = toll(state, faces)
        if battle.faces and state.turn.chosen_dice == "once":
            game.update_turn(chosen_dice="")
        game.update_turn(
            slain=slain, field=state.here, last_battle=Fought(slain, min(lost, state.legions_in(state.here)))
        )
        pieces.add_legions(state, state.here, -lost)
        game.tell(
            "battle", city=state.here, faces=list(faces), chosen=bool(battle.faces), slain=slain, lost=lost
        )
        if (recruits := state.room_for(state.here, recruits)) and state.pawn.role == box.CONSUL:
            _place(game, recruits)
        elif recruits:
            game.then(Step("replacements", (state.pawn.seat,), recruits))
        if slain:
            first, *others = _removals(state, slain)
            if others:
                game.then(Step("casualties", (state.pawn.seat,), slain))
            else:
                _remove(game, first)

    def explain(self, view: View, battle: act.Battle) -> list[Text]:
        return [] if battle.faces else self.outlook(view, battle)

    def outlook(self, view: View, battle: act.Battle) -> list[Text]:
        rolls = [battle.faces] if battle.faces else product(FACES, repeat=battle.dice)
        tolls = [toll(view, faces) for faces in rolls]
        average = counted(
            "Battle in {city} with {n} die. On average, barbarians removed: {slain}; legions lost: {lost}.",
            "Battle in {city} with {n} dice. On average, barbarians removed: {slain}; legions lost: {lost}.",
            battle.dice,
            city=view.here,
            slain=f"{sum(each.barbarians for each in tolls) / len(tolls):.1f}",
            lost=f"{sum(each.legions for each in tolls) / len(tolls):.1f}",
        )
        return [average]

    def is_attack(self, view: View, battle: act.Battle) -> bool:
        return True

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        if battles := [battle for battle in self.options(view, step) if not battle.faces]:
            if view.turn.chosen_dice:
                battles.append(act.Battle(most_dice(view), (5,) * most_dice(view)))
            yield Offer(self.outlook(view, battles[0])[0], self.lines(view, battles))


FIGHTING = Fighting()


def _removals(state: State, count: int) -> list[act.Remove]:
    return list(map(act.Remove, dict.fromkeys(combinations(state.cubes_in(state.here), count))))


def _remove(game: Playing, action: act.Remove) -> None:
    pieces.remove_cubes(game.state, game.state.here, *action.cubes)
    game.tell("slain", city=game.state.here, cubes=list(action.cubes))
    check_victory(game.state)


@RUNNER.decision("casualties")
class Casualties(BaseDecision[act.Remove]):
    pattern = "(remove|usun) {cubes}"
    example = "remove 2 Huns, 1 Vandal"
    standing = (
        RepeatedOrder(
            "remove",
            lambda order: text(
                "After a battle, remove first: {tribes}.", tribes=list(map(tribe_name, order.names))
            ),
            ("remove Huns first",),
            ("most dangerous", text("After a battle, remove the most numerous barbarians first.")),
            text("Never remove these without asking you: {names}."),
        ),
    )

    def read(self, words: Words) -> grammar.Order:
        """Read cubes with their numbers, or tribes in order of preference."""
        tribes, ranked = list[str](), True
        while not tribes or (words and not words.take("first")):
            amount = grammar.take_amount(words)
            count = 1 if amount.number is None else grammar.cube_count(amount)
            tribes += [lexicon.read_tribe(words)] * count
            ranked &= amount.number is None
        return grammar.Order("remove", names=tuple(tribes), ranked=ranked)

    def meant(self, view: View, order: grammar.Order) -> act.Remove:
        """Return the cubes that are meant: too few, if a ranking leaves a choice open."""
        cubes, present = list(order.names), view.cubes_in(view.here)
        if order.ranked:
            named = [cube for tribe in dict.fromkeys(order.names) for cube in present if cube == tribe]
            others = [cube for cube in present if cube not in order.names]
            cubes = (named + others if len(set(others)) == 1 else named)[: view.step.count]
        return act.Remove(tuple(sorted(cubes)))

    def spell_order(self, order: grammar.Order) -> str:
        if order.ranked:
            return f"remove {', '.join(PEOPLES[tribe] for tribe in order.names)} first"
        return f"remove {grammar.spell_cubes(sorted(order.names))}"

    def wanted(self, view: View, step: Step) -> Text:
        return text("Choose the barbarians to remove from {city}: {n}.", city=view.here, n=step.count)

    def options(self, view: View, step: Step) -> list[act.Remove]:
        return _removals(view, step.count)

    def check(self, view: View, step: Step, action: act.Remove) -> None:
        if action not in self.options(view, step):
            why = text("barbarians to remove from {city}: exactly {n}", city=view.here, n=step.count)
            hint = text("choose from {choices}", choices=cube_names(view.cubes_in(view.here)))
            raise IllegalOrder(why, rule=RULE, hint=hint)

    def apply(self, game: Playing, step: Step, action: act.Remove) -> None:
        _remove(game, action)

    def planned(self, view: View, order: grammar.Order | None, spared: Set[str]) -> list[act.Action]:
        actions = tried(view, order) if order else [act.Remove(outlook.most_dangerous(view, view.step.count))]
        return [each for each in actions if isinstance(each, act.Remove) and spared.isdisjoint(each.cubes)]

    def prudent(
        self, view: View, order: None, spared: Set[str], ahead: Sequence[grammar.Order]
    ) -> list[act.Action]:
        from pbem.games.fall_of_rome.orders import prudence

        allowed = [each for each in self.options(view, view.step) if spared.isdisjoint(each.cubes)]
        return [prudence.removal(view, allowed, ahead)] if allowed else []


def _place(game: Playing, legions: int) -> None:
    pieces.add_legions(game.state, game.state.here, legions)
    game.tell("joined", city=game.state.here, legions=legions)


def _describe_placing(order: grammar.Order) -> Text:
    if order.amount == grammar.ALL:
        return text("As the Regina Foederata, place every legion that a battle offers.")
    return text("As the Regina Foederata, place so many legions after a battle: {n}.", n=order.amount.number)


@RUNNER.decision("replacements")
class Replacements(BaseDecision[act.Replace]):
    """The Regina Foederata's face: a legion may take the place of a barbarian."""

    pattern = "(place|umiesc) [an army|army|armii] {legions} [in {city}]"
    example = "place 1 legion"
    standing = (RepeatedOrder("place", _describe_placing, ("place legions",)),)

    def meant(self, view: View, order: grammar.Order) -> act.Replace:
        grammar.check_here(view, order.city)
        return act.Replace(order.amount.of(view.step.count))

    def wanted(self, view: View, step: Step) -> Text:
        return text("Choose how many legions to place in {city}.", city=view.here)

    def options(self, view: View, step: Step) -> Iterable[act.Replace]:
        return map(act.Replace, range(step.count, -1, -1))

    def check(self, view: View, step: Step, action: act.Replace) -> None:
        checks.check_placed(action.legions, step.count, box.REGINA)

    def apply(self, game: Playing, step: Step, action: act.Replace) -> None:
        _place(game, action.legions)

    def prudent(
        self, view: View, order: grammar.Order, spared: Set[str], ahead: Sequence[grammar.Order]
    ) -> list[act.Action]:
        from pbem.games.fall_of_rome.orders import prudence

        fullest, *others = self.options(view, view.step)
        prudence.check_no_worse(view, fullest, others, ahead)
        return [fullest]
