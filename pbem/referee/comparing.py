"""Comparing a step that has been taken again with the record that the referee signed.

Only what is declared counts: the files, the draws, the actions, the position, and what each reader was
told of them. Stored data is read through today's types first, so the shape of a class is never at issue.
"""

from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property
from itertools import zip_longest
from typing import Any

import msgspec

from pbem import __version__, games
from pbem.engine.errors import Refusal
from pbem.engine.events import News
from pbem.engine.plain import plain
from pbem.games.dossier import RULING, SIDES
from pbem.games.recorded import declared_part, fields_of, recorded
from pbem.orders.agreements import CONSENT
from pbem.orders.policy import LAPSED, UNUSED
from pbem.orders.session import MESSAGE, RESIGNED
from pbem.orders.stored import lines_of
from pbem.referee.judging import Opened
from pbem.referee.stepping import SaveStep
from pbem.referee.stories import bounded, message_without_markers
from pbem.saves.reading import typed
from pbem.saves.record import Account, stored_record
from pbem.sealing.canonical import digest

#: A country may change its summer time between a game and its audit.
_ZONE_DRIFT = timedelta(hours=1)
#: Events of the players' and the referee's own making. Whatever the rules, these are told exactly.
_HUMAN_EVENTS = (MESSAGE, RESIGNED, RULING, SIDES, CONSENT)


class Unverifiable(Refusal):
    """This pbem cannot tell whether the step is true."""


class SignedSave:
    """One save as the referee signed it, for a replayed step to be held against."""

    def __init__(self, opened: Opened) -> None:
        self.opened, self.record, self.contents = opened, opened.record, opened.save.contents
        self.game = opened.save.book.game
        self.declared = recorded(games.find(self.contents.game).folder, self.contents.rules)

    @cached_property
    def state(self) -> Any:
        return loaded(self.record.state, self.game.state_type)

    def has_position(self, state: Any) -> bool:
        fields = self.declared.state
        return bool(state == self.state or declared_part(state, fields) == declared_part(self.state, fields))

    def compare(self, step: SaveStep) -> None:
        """Raise a Refusal that names the first difference."""
        record, replayed = self.record, step.record()
        _same("its choice of sides", self.contents.sides, step.sides)
        _same("its list of files", sorted(f.id for f in record.files), sorted(f.id for f in replayed.files))
        _same(
            "its list of files with talk", *(sorted(f.id for f in r.talk_files) for r in (record, replayed))
        )
        self._compare_events("an event in its log", self.contents.log, step.log)
        for signed, taken in zip_longest(record.actions, step.session.actions, fillvalue=("", None)):
            if signed[0] != taken[0] or not self._is_action(signed[1], taken[1]):
                _same("one of its actions", list(signed), plain(taken))
        _same("its bots' orders", record.bots, replayed.bots)
        self._compare_outcome(step)
        _same("whom it waits for", self.contents.waiting_for, step.waiting_for())
        _same(
            "what it keeps for a seat",
            *({s: _orders(a) for s, a in r.accounts.items()} for r in (record, replayed)),
        )
        for seat in self.contents.seats:
            told, whole = record.accounts[seat].story, step.whole_story(seat)
            # Version 1 of the record kept all of a story.
            self._compare_events(
                f"what it told {seat}", told, bounded(whole) if record.version > 1 else whole
            )
        self._compare_views()

    def compare_ignoring_pauses(self, step: SaveStep, given: dict[str, set[str]]) -> None:
        """Compare as `compare` does, but for what depends on where the game stopped to ask, or on wording.

        `given` has the lines of orders that each seat had in force at some time in the step.
        """
        self._compare_outcome(step)
        _same(
            "the dice and deeds in its log",
            self._dice_and_human_events(self.contents.log),
            self._dice_and_human_events(step.log),
        )
        for seat, stored in step.session.stored.items():
            kept = lines_of(self.record.accounts[seat].stored)
            if not lines_of(stored) <= kept <= given[seat]:
                _same(f"the orders that it keeps for {seat}", sorted(kept), sorted(lines_of(stored)))
        self._compare_views()

    def _compare_outcome(self, step: SaveStep) -> None:
        signed, record, replayed = self.contents, self.record, step.record()
        expected = step.contents(signed.views, signed.record)
        if not self.has_position(step.session.state):
            _same(
                "its state",
                *(declared_part(s, self.declared.state) for s in (self.state, step.session.state)),
            )
        _same("its count of draws", record.drawn, replayed.drawn)
        _same("its count of take-backs", record.take_backs, replayed.take_backs)
        if signed.position != expected.position:
            views = loaded(signed.position, self.game.view_type), step.session.view(None)
            _same("its position", *(declared_part(view, self.declared.view) for view in views))
        for part in ("turns", "result", "open_since", "handovers", "sides", "agreements"):
            _same(f"its {part}", plain(getattr(signed, part)), plain(getattr(expected, part)))
        if signed.clock and expected.clock:
            for part in ("since", "holidays"):
                _same(f"its clock's '{part}'", getattr(signed.clock, part), getattr(expected.clock, part))
            if abs(signed.clock.due - expected.clock.due) > _ZONE_DRIFT:
                _same("its deadline", signed.clock.due, expected.clock.due)
        _same("its seats", sorted(record.accounts), sorted(replayed.accounts))
        for seat, account in replayed.accounts.items():
            self._compare_used(step, seat, account)

    def _compare_used(self, step: SaveStep, seat: str, replayed: Account) -> None:
        """Compare what keeps a seat's old files from being used again."""
        signed, what = self.record.accounts[seat], f"its note of the files of {seat}"
        _same(what, sorted(signed.used), sorted(replayed.used))
        _same(what, signed.noted, replayed.noted)
        if self.record.version > 1:
            _same(what, (signed.counter, signed.latest), (replayed.counter, replayed.latest))
        else:
            counters = [file.orders.counter for file in self.record.files if file.orders.seat == seat]
            _same(
                what,
                signed.counter,
                max([step.before.record.accounts[seat].counter if step.before else 0, *counters]),
            )

    def _is_action(self, signed: Any, taken: Any) -> bool:
        shown = plain(taken)
        if signed == shown:
            return True
        try:
            return bool(msgspec.convert(signed, self.game.action_type) == taken)
        except msgspec.ValidationError:
            # Its class has another name by now. The position shows whether it did the same.
            tag = taken.__struct_config__.tag_field if isinstance(taken, msgspec.Struct) else None
            return isinstance(signed, dict) and isinstance(shown, dict) and _agree(signed, shown, but=[tag])

    def _compare_events(self, what: str, signed: list[News], replayed: list[News]) -> None:
        if signed == replayed:
            return
        known, shown = self.declared.events, {*_HUMAN_EVENTS, *(news.kind for news in signed)}
        replayed = [news for news in replayed if known is None or news.kind in known or news.kind in shown]
        missing = ("", dict[str, Any]())
        for told, happened in zip_longest(_events(signed), _events(replayed), fillvalue=missing):
            agrees = (
                told == happened if told[0] in _HUMAN_EVENTS else _agree(told[1], happened[1], but=["order"])
            )
            if told[0] != happened[0] or not agrees:
                _same(what, list(told), list(happened))

    def _dice_and_human_events(self, log: list[News]) -> list[Any]:
        gist: list[Any] = []
        for kind, args in _events(log):
            gist += (
                [args]
                if kind in _HUMAN_EVENTS
                else [args[name] for name in self.declared.dice if name in args]
            )
        return gist

    def _compare_views(self) -> None:
        """Compare each seat's view with the one that the save was signed for.

        Only its hash shows what a seat was given, so each view is made again in the shape that it had.
        """
        stored = stored_record(self.opened.save, self.opened.keys)["accounts"]
        for seat, sealed in self.contents.views.items():
            view, fields = self.game.view(self.state, seat), self.declared.view
            hashes = (
                digest("view", {"view": declared_part(view, shape), "account": stored[seat]})
                for shape in (None, fields)
            )
            if sealed.hash in hashes:
                continue
            if self.contents.pbem != __version__ and self._has_unknown_shape():
                raise Unverifiable(f"this pbem's views have other fields than the one that it gave {seat}")
            raise Refusal(f"the view that it gave {seat} is not that seat's true view")

    def _has_unknown_shape(self) -> bool:
        position, fields = self.contents.position, self.declared.view
        if fields is None:
            return bool(plain(loaded(position, self.game.view_type)) != position)
        return declared_part(loaded(position, self.game.view_type), fields) != position or not fields <= set(
            fields_of(self.game.view_type)
        )


def loaded(data: Any, kind: Any) -> Any:
    try:
        return typed(data, kind)
    except Refusal as refusal:
        raise Unverifiable(f"this pbem cannot load the position that it holds: {refusal}") from refusal


def _events(log: list[News]) -> list[tuple[str, dict[str, Any]]]:
    """Return a log as plain data, without the remarks on lapsed and unused orders."""
    told = [message_without_markers(news) for news in log if news.kind not in (LAPSED, UNUSED)]
    return [(news.kind, plain(news.args)) for news in told]


def _agree(signed: dict[str, Any], replayed: dict[str, Any], but: Iterable[str | None]) -> bool:
    """Say whether the arguments that both events have are the same. A sentence may have been reworded."""

    def is_sentence(value: Any) -> bool:
        return isinstance(value, dict) and "message" in value

    shared = signed.keys() & replayed.keys() - set(but)
    return all(signed[key] == replayed[key] or is_sentence(replayed[key]) for key in shared)


def _orders(account: Account) -> dict[str, Any]:
    stored = account.stored
    return {
        "standing": [[order.line, order.span] for order in stored.standing],
        "ahead": [[a.line, a.part, a.stage, a.turn, a.mark, a.guard, a.unless] for a in stored.ahead],
        "heard": stored.heard,
        "lapsed": stored.lapsed,
        "language": stored.language,
        "question": account.question and account.question.kind,
    }


def _same(what: str, signed: Any, replayed: Any) -> None:
    if signed == replayed:
        return
    path = []
    while isinstance(signed, dict) and isinstance(replayed, dict):
        path.append(
            key := next(k for k in {**signed, **replayed} if signed.get(k, ...) != replayed.get(k, ...))
        )
        signed, replayed = signed.get(key), replayed.get(key)
    at = f" at {'.'.join(path)}" if path else ""
    raise Refusal(
        f"{what} differs{at}: the save has {str(signed)[:200]}, the replay gives {str(replayed)[:200]}"
    )
