"""What a player has seen and sent in one game: a file of JSON lines that only grows."""

import os
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import Text, text
from pbem.saves.home import Home
from pbem.saves.reading import FORMAT
from pbem.saves.save import Save, check_same_game
from pbem.saves.submission import Submission
from pbem.saves.terms import Terms

_TELL = text("do not play on it: ask the referee, and tell the other players")
_FORK = text(
    "{tell}. If the referee has lost saves, and you all agree to go on "
    "from this one, run: pbem show SAVE --accept-fork",
    tell=_TELL,
)


#: The kind under which a file is remembered that has only messages and consents. None replaces it.
TALK = "talk"


class Fork(Refusal):
    """A save contradicts one that the player has seen."""


class _Fact(Struct, frozen=True, tag_field="fact", tag=str.lower, kw_only=True):
    format: int = FORMAT


class Joined(_Fact, frozen=True):
    terms: Terms
    seat: str


class Seen(_Fact, frozen=True):
    number: int
    hash: str


class Sealed(_Fact, frozen=True):
    seat: str
    number: int
    kind: str
    counter: int
    id: str
    stamp: int = 0


class Forked(_Fact, frozen=True):
    """The player has chosen to go on from a save that does not follow from those that they had seen."""

    number: int
    hash: str


_Known = Joined | Seen | Sealed | Forked


class Memory:
    def __init__(self, home: Home, game_id: str) -> None:
        self._path = home.path / "games" / f"{game_id}.jsonl"
        self._facts: list[_Known] = []
        decoder = msgspec.json.Decoder(_Known)
        lines = self._path.read_bytes().splitlines() if self._path.exists() else []
        for line in filter(None, lines):
            # A line may be torn by a crash, or be of a kind that a later pbem added.
            with tolerated("read a line of a player's memory", msgspec.DecodeError):
                self._learn(decoder.decode(line))

    @staticmethod
    def games(home: Home) -> list[str]:
        return sorted(path.stem for path in (home.path / "games").glob("*.jsonl"))

    def as_plain(self) -> list[Any]:
        return list(map(msgspec.to_builtins, self._facts))

    def lacking(self, lines: list[Any]) -> list[_Known]:
        """Return what another copy of this memory adds to it. A copy that contradicts it is refused."""
        theirs: list[_Known] = []
        for line in lines:
            with tolerated("read a line of a player's memory", msgspec.ValidationError):
                theirs.append(msgspec.convert(line, _Known))
        new = [fact for fact in theirs if fact not in self._facts]
        joined: list[_Known] = [fact for fact in new if isinstance(fact, Joined)]
        for fact in new:
            if isinstance(fact, Joined):
                self.check_terms(fact.terms)
        if any(fork not in theirs for fork in self.forks):
            return joined  # The copy is from before a fork, so its saves are of the branch that was left.
        if any(isinstance(fact, Forked) for fact in new):
            return theirs
        for fact in new:
            if isinstance(fact, Seen):
                self._check_hash(fact.number, fact.hash)
        return [fact for fact in new if not (isinstance(fact, Sealed) and self._has_sealed_since(fact))]

    def _has_sealed_since(self, file: Sealed) -> bool:
        return any((own.number, own.stamp) > (file.number, file.stamp) for own in self.sealed(file.seat))

    def add(self, facts: list[_Known]) -> None:
        for fact in facts:
            if fact not in self._facts:
                self._note(fact)

    def _learn(self, fact: _Known) -> None:
        if isinstance(fact, Forked):
            self._facts = [
                old
                for old in self._facts
                if not (isinstance(old, Seen) or (isinstance(old, Sealed) and old.number >= fact.number))
            ]
        self._facts.append(fact)

    def _note(self, fact: _Known) -> None:
        if fact in self._facts and not isinstance(fact, Forked):
            return
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._path.open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(fact))
            file.flush()
            os.fsync(file.fileno())
        self._learn(fact)

    @property
    def forks(self) -> list[Forked]:
        return [fact for fact in self._facts if isinstance(fact, Forked)]

    @property
    def joined(self) -> list[Joined]:
        return [fact for fact in self._facts if isinstance(fact, Joined)]

    @property
    def seen(self) -> dict[int, str]:
        return {fact.number: fact.hash for fact in self._facts if isinstance(fact, Seen)}

    def orders_sealed(self, seat: str | None) -> list[Sealed]:
        """List the files that should count, but for those that are only talk."""
        return [file for file in self.sealed(seat) if file.kind != TALK]

    def sealed(self, seat: str | None = None) -> list[Sealed]:
        """List the last file of each kind for each save: those that should count."""
        files = [fact for fact in self._facts if isinstance(fact, Sealed) and seat in (None, fact.seat)]
        return list({(file.seat, file.number, file.kind): file for file in files}.values())

    def used_though_replaced(self, used: Collection[str]) -> list[Text]:
        """Return a warning for each of these files that the player had withdrawn."""
        last = self.sealed()
        return [
            text(
                "your file {counter}, sealed for save {number}, was used although you had replaced it",
                counter=file.counter,
                number=file.number,
            )
            for file in self._facts
            if isinstance(file, Sealed) and file.id in used and file not in last and file.kind != TALK
        ]

    def pin(self, terms: Terms, seat: str) -> None:
        self.check_terms(terms)
        self._note(Joined(terms, seat))

    def check_terms(self, terms: Terms) -> None:
        for joined in self.joined:
            try:
                check_same_game(terms, joined.terms)
            except Refusal as refusal:
                raise Refusal(
                    text("{why}, so it is not from the game that you joined", why=refusal.why), hint=_TELL
                ) from refusal

    def check_save(self, save: Save) -> None:
        self.check_terms(save.terms)
        self._check_hash(save.number, save.hash)
        self._check_hash(save.number - 1, save.contents.previous)

    def check_chain(self, terms: Terms, hashes: list[str]) -> None:
        self.check_terms(terms)
        for number in self.seen:
            self._check_hash(number, hashes[number] if number < len(hashes) else "")

    def _check_hash(self, number: int, found: str) -> None:
        if self.seen.get(number, found) != found:
            raise Fork(
                text(
                    "the game has forked: you have already seen a different copy of save {number}",
                    number=number,
                ),
                hint=_FORK,
            )

    def accept_fork(self, save: Save) -> bool:
        """Forget the saves seen so far, if this one contradicts them or is older. True if it did."""
        self.check_terms(save.terms)
        seen, links = self.seen, {save.number: save.hash, save.number - 1: save.contents.previous}
        if max(seen, default=0) <= save.number and all(
            seen.get(n, link) == link for n, link in links.items()
        ):
            return False
        self._note(Forked(save.number, save.hash))
        return True

    def note_save(self, save: Save) -> None:
        if save.number:
            self._note(Seen(save.number - 1, save.contents.previous))
        self._note(Seen(save.number, save.hash))

    def note_sealed(self, submission: Submission, is_only_talk: bool = False) -> None:
        orders = submission.orders
        kind = TALK if is_only_talk else orders.kind
        self._note(Sealed(orders.seat, orders.number, kind, orders.counter, submission.id, orders.stamp))
