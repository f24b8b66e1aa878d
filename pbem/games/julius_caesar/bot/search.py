"""Moves, levies and regroups: the best step by appraisal, again and again, tried on an imagined state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pbem.api import Dice, clone, imaginary_dice
from pbem.engine.game import AnyGame
from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar.actions import Path
from pbem.games.julius_caesar.bot.appraisal import Appraisal, might
from pbem.games.julius_caesar.components import CLEOPATRA, LABELS, SEAS, victory_value
from pbem.games.julius_caesar.decisions import levies, moves
from pbem.games.julius_caesar.decisions.attacks import SURPRISE_EVENTS
from pbem.games.julius_caesar.rules.roads import supply
from pbem.games.julius_caesar.state import TURNS, State
from pbem.games.julius_caesar.steps import Command, Regrouping
from pbem.games.julius_caesar.view import View

Movement = do.Move | do.Sail | do.Regroup
#: A gain below this is not worth a move.
_LEAST_GAIN = 0.15


@dataclass
class ImaginedGame:
    """An imagined game in which the bot tries its actions out."""

    game: AnyGame
    state: State
    view: View

    def after(self, actions: Sequence[do.Action]) -> "ImaginedGame | None":
        """Return the game after these actions; None if the rules refuse one of them."""
        if actions and not self.game.allows(self.view, actions[0]):
            return None
        state, view = clone(self.state), self.view
        for action in actions:
            if not self.game.allows(view, action):
                return None
            self.game.apply(state, view.side, action, imaginary_dice())
            view = self.game.view(state, view.side)
        return ImaginedGame(self.game, state, view)


class MoveSearch:
    """Chooses the actions of one command phase, or of one regroup."""

    def __init__(self, imagined: ImaginedGame, dice: Dice) -> None:
        self.start = self.imagined = imagined
        self.actions: list[do.Action] = []
        self.gain = 0.0
        step = imagined.view.steps[-1]
        self._appraisal = Appraisal(imagined.view, isinstance(step, Command) and step.card in SURPRISE_EVENTS)
        # A leaning towards some places, so that games differ.
        self._bias = dice.pick(range(1, 1000))
        self._ways = self._open_ways()
        while self._advance():
            pass
        while isinstance(step, Command) and self._levy():
            pass

    def _open_ways(self) -> dict[Path, list[Movement]]:
        """Return who might take each path, the mightiest first. `_take` checks the rules."""
        view, ways = self.start.view, dict[Path, list[Movement]]()
        step = view.steps[-1]
        if isinstance(step, Regrouping):
            for action in self.start.game.candidates(view):
                if isinstance(action, do.Regroup):
                    ways.setdefault((step.place, action.place), []).append(action)
        else:
            for move in moves.options(view, view.step(Command)):
                if all(map(view.is_open, move.path[1:-1])) and (len(move.path) < 3 or self._may_end(move)):
                    ways.setdefault(move.path, []).append(move)
        for going in ways.values():
            going.sort(key=lambda action: -self._appraisal.might[action.block])
        return {path: going for path, going in ways.items() if path[0] != path[-1]}

    def _may_end(self, move: do.Move | do.Sail) -> bool:
        view = self.start.view
        return view.is_open(move.path[-1]) or self.start.game.allows(view, move)

    def _parties(self, going: list[Movement]) -> Iterator[Sequence[Movement]]:
        """Yield the groups to try: the strongest few, or the one that will be missed least."""
        sails = [action for action in going if isinstance(action, do.Sail)]
        marches = [action for action in going if not isinstance(action, do.Sail)]
        yield from ([sail] for sail in sails)
        yield from (marches[:count] for count in range(1, len(marches) + 1))
        if len(marches) > 1:
            yield marches[-1:]

    def _advance(self) -> bool:
        view, worth = self.imagined.view, self._appraisal.worth
        step = view.steps[-1]
        paid = step.groups if isinstance(step, Command) else [view.step(Regrouping).place]
        stacks = {place: tuple(view.own_at(place)) for place in view.stacks}
        options: list[tuple[float, float, Sequence[Movement]]] = []
        for number, (path, going) in enumerate(self._ways.items()):
            origin, place = path[0], path[-1]
            if origin not in paid and not view.step(Command).moves:
                continue
            here, there = stacks.get(origin, ()), stacks.get(place, ())
            before = worth(origin, here) + worth(place, there)
            free = [each for each in going if each.block in here and not view.blocks[each.block].moved]
            for party in self._parties(free):
                blocks = tuple(action.block for action in party)
                left = tuple(block for block in here if block not in blocks)
                gain = worth(origin, left) + worth(place, there + blocks) - before - 0.02 * len(path)
                if gain > _LEAST_GAIN:
                    leaning = 1 + (self._bias * (number + 7) % 11) / 40
                    options.append((gain * leaning, gain, party))
        for _, gain, party in sorted(options, key=lambda option: -option[0]):
            if self._take(party):
                self.gain += gain
                return True
        return False

    def _take(self, party: Sequence[do.Action]) -> bool:
        actions = [*self.actions, *party]
        if isinstance(party[0], do.Sail):
            actions.sort(key=lambda action: not isinstance(action, do.Sail))
            imagined = self.start.after(actions)
        else:
            imagined = self.imagined.after(party)
        if imagined:
            self.imagined, self.actions = imagined, actions
        return imagined is not None

    def _levy(self) -> bool:
        view = self.imagined.view
        if not view.step(Command).levies:
            return False
        need = {
            city: 0.5 * self._appraisal.pull(city) + 0.2 * victory_value(city) + self._danger(city)
            for city in view.stacks
            if city not in SEAS and view.is_friendly(city)
        }
        possible = [levy for levy in levies.options(view) if levy.city in need]
        possible.sort(key=lambda levy: -self._use_of(levy) - need[levy.city])
        return any(self._take([levy]) for levy in possible if self._use_of(levy) > 0)

    def _danger(self, city: str) -> float:
        view = self.imagined.view
        garrison = sum(might(block, view.blocks[block].strength) for block in view.own_at(city))
        return 0.6 * victory_value(city) * (self._appraisal.threat(city) > garrison)

    def _use_of(self, levy: do.Levy) -> float:
        view, label = self.imagined.view, LABELS[levy.block]
        use = might(levy.block, label.per_step)
        if levy.block in view.blocks:
            # She may be the enemy's tomorrow.
            return use + 0.3 + 0.5 * label.is_leader - 0.4 * (levy.block == CLEOPATRA)
        garrison = view.count(levy.city, view.side)
        if garrison >= supply(levy.city) and view.turn >= TURNS - 1:
            return 0
        fleet = sum(LABELS[block].is_navis for block in view.blocks)
        # A second block sets the first free to march.
        return use + 0.3 * (garrison == 1) + (0.4 - 0.25 * fleet) * label.is_navis - 0.5 * label.is_leader
