"""A save: one signed YAML file, the same for everybody."""

import base64
import binascii
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from pbem import __version__, games
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.events import News
from pbem.engine.game import AnyGame, Result
from pbem.engine.plain import plain
from pbem.engine.text import Text, text
from pbem.games.dossier import RULING
from pbem.orders.agreements import Agreements
from pbem.orders.lines import as_text
from pbem.orders.vocabulary import Rulebook
from pbem.saves.pace import Clock
from pbem.saves.reading import (
    MAX_FILE,
    SAVE_HEADING,
    SAVE_START,
    Parcel,
    check_format,
    from_json,
    pages,
    parcels_of,
    typed,
)
from pbem.saves.ruling import Handover, Ruling
from pbem.saves.sides import allowed_by
from pbem.saves.submission import Count
from pbem.saves.terms import (
    Hex32,
    JoinedAs,
    Name,
    Player,
    Seat,
    SeatName,
    Terms,
    bids_of,
    options_played,
    sides_told,
)
from pbem.saves.versions import UPGRADE, LaterRelease, OtherRelease, is_later, written_by
from pbem.sealing import boxes
from pbem.sealing.canonical import digest
from pbem.sealing.identity import Identity, is_signed

MAX_SAVE = 2 * 1024 * 1024
_ROSTER = ("seats", "handovers")
_FORMAT = re.compile(r"""\bformat["']?\s*:\s*\d""")
_SIGNATURE = re.compile(r"^signature: \S+", re.MULTILINE)


class SealedView(Struct, frozen=True):
    hash: Hex32
    box: str


class Contents(Struct, frozen=True, omit_defaults=True):
    format: int
    pbem: Name
    game: Name
    rules: int
    components: Hex32
    number: Count
    #: The hash of the save before; for save 0, of the terms.
    previous: Hex32
    turns: int
    waiting_for: list[SeatName]
    result: Result | None
    terms: Terms
    seats: dict[SeatName, Seat]
    position: dict[str, Any]
    #: What the public saw happen since the save before.
    log: list[News]
    views: dict[SeatName, SealedView]
    record: str
    clock: Clock | None = None
    ruling: Ruling | None = None
    #: After a ruling, or consents, that played nothing: the earlier save whose decision is still open.
    open_since: Count | None = None
    handovers: list[Handover] = []
    agreements: Agreements | None = None
    #: If they were drawn or bid for: the stand-in name of the player who got each seat.
    sides: dict[SeatName, JoinedAs] = {}


class Rulebooks:
    """The rulebook of each game that one run reads.

    A rulebook remembers the players' orders that it has parsed, so it must not serve two games, nor
    outlive the run.
    """

    def __init__(self) -> None:
        self._by_terms: dict[str, Rulebook] = {}

    def for_game(self, terms: Terms, options: dict[str, str] | None = None) -> Rulebook:
        """Return the rulebook for these terms. `options` are those played, if bids have added to theirs."""
        options = options or terms.options
        key = f"{terms.hash} {options}"
        if key not in self._by_terms:
            self._by_terms[key] = games.find(terms.game).rulebook(options, terms.corrections)
        return self._by_terms[key]


@dataclass(frozen=True)
class Save:
    """A save whose signature has been checked against the referee that it names."""

    contents: Contents
    #: As signed, with any field that a later pbem added.
    data: dict[str, Any]
    signature: str
    #: Where `book` is kept. The saves that one `Folder` reads share it, and no others do.
    books: Rulebooks = field(default_factory=Rulebooks, compare=False, repr=False)

    @classmethod
    def signed(cls, referee: Identity, contents: Contents) -> "Save":
        data = plain(contents)
        return cls(contents, data, referee.sign("save", data))

    @classmethod
    def checked(cls, document: Any) -> "Save":
        check_format(document)
        data = {key: value for key, value in document.items() if key != "signature"}
        if "signature" not in document:
            raise Refusal(text("it has no signature: it is truncated, or not a save"))
        with written_by(data.get("pbem")):
            contents: Contents = typed(data, Contents)
        signature, terms = str(document["signature"]), contents.terms
        if not is_signed(terms.referee, signature, "save", data):
            raise Refusal(
                text("the referee's signature does not match: this save has been edited or damaged")
            )
        save, seats = cls(contents, data, signature), {*contents.waiting_for, *contents.seats}
        if sorted(contents.sides.values()) != sorted(terms.players if terms.sides != "chosen" else ()):
            raise Refusal(text("its game, seats or deadline do not match its own terms"))
        humans = {seat for seat, player in save.players.items() if not player.bot}
        if (
            contents.game != terms.game
            or not seats == set(contents.views) == humans
            or set(save.first_seats) != set(terms.humans)
            or (contents.clock is None) != (terms.pace is None)
        ):
            raise Refusal(text("its game, seats or deadline do not match its own terms"))
        return save

    @classmethod
    def parse(cls, data: bytes) -> "Save":
        """Read a save from its YAML; or the newest in a mail or a page, where it may be armoured."""
        page = as_text(data)
        if not is_yaml(page):
            armoured = _newest(map(cls.checked, _armoured_within(data)))
            if save := armoured or _newest(map(cls._from_yaml, _yaml_within(data))):
                return save
            # Another YAML writer may have put the keys in its own order.
            if "BEGIN PBEM" in page or not _FORMAT.search(page):
                raise Refusal(
                    text("it holds no save"),
                    hint=text("a save is a file such as 0007.yaml, or its armoured form"),
                )
        return cls._from_yaml(page)

    @classmethod
    def _from_yaml(cls, page: str) -> "Save":
        if len(page) > MAX_SAVE:
            raise Refusal(text("it is larger than the limit of {size} KB for a save", size=MAX_SAVE // 1024))
        return cls.checked(strict_yaml.load(page))

    def to_yaml(self) -> str:
        return self._yaml

    @cached_property
    def _yaml(self) -> str:
        return SAVE_HEADING + strict_yaml.dump({**self.data, "signature": self.signature})

    def armoured(self) -> str:
        return self.parcel.armoured()

    @cached_property
    def parcel(self) -> Parcel:
        body = zlib.compress(msgspec.json.encode({**self.data, "signature": self.signature}), 9)
        return Parcel("save", self.terms.id, body)

    @cached_property
    def hash(self) -> str:
        return digest("save", self.data)

    @property
    def number(self) -> int:
        return self.contents.number

    @property
    def terms(self) -> Terms:
        return self.contents.terms

    @property
    def players(self) -> dict[str, Player]:
        """Return today's players. The terms name those who began."""
        began = {seat: self.terms.players[who] for seat, who in self.contents.sides.items()}
        return {
            **(began or self.terms.players),
            **{change.seat: change.player for change in self.contents.handovers},
        }

    def who(self, seat: str) -> str:
        return f"{self.players[seat].name} ({seat})"

    @property
    def first_seats(self) -> dict[str, Seat]:
        """Return the seats of save 0, whose shares made the seed, by the names that they joined as."""
        first = {change.seat: change.former for change in reversed(self.contents.handovers)}
        sides = self.contents.sides
        return {sides.get(seat, seat): taken for seat, taken in {**self.contents.seats, **first}.items()}

    def joined_as(self, seat: str, before: int | None = None) -> str:
        """Return the name that a seat's holder signed for; or that of its holder before that save."""
        changes = [change.number for change in self.contents.handovers if change.seat == seat]
        is_successor = any(before is None or number < before for number in changes)
        return seat if is_successor else self.contents.sides.get(seat, seat)

    def seat_for(self, joined_as: str) -> str:
        """Return the seat that a stand-in name has got. Any other name is that of a seat already."""
        return next((seat for seat, who in self.contents.sides.items() if who == joined_as), joined_as)

    @property
    def sides_told(self) -> dict[str, Any]:
        return sides_told(self.terms, self.first_seats, self.contents.sides)

    @property
    def options(self) -> dict[str, str]:
        return options_played(self.terms, self.first_seats, self.contents.sides)

    @property
    def open_since(self) -> int:
        return self.number if self.contents.open_since is None else self.contents.open_since

    @property
    def ruling_told(self) -> dict[str, Any]:
        """Return its ruling, as the log tells it."""
        return next((news.args for news in self.contents.log if news.kind == RULING), {})

    @property
    def agreements(self) -> Agreements:
        return self.contents.agreements or Agreements()

    @property
    def has_only_consents(self) -> bool:
        """Say whether it was made for an offer, an answer or days away, and has played nothing."""
        return self.contents.open_since is not None and self.contents.ruling is None

    @property
    def is_agreed_draw(self) -> bool:
        """Say whether the game has ended in a draw by the players' own consents."""
        ruling = self.contents.ruling
        return ruling is not None and ruling.kind == "draw" and bool(ruling.agreed)

    def away_until(self, now: datetime) -> dict[str, date]:
        """Return the last day away of each seat that is away at this moment, or is going to be."""
        pace, absences = self.terms.pace, sorted(self.agreements.away, key=lambda absence: absence.last)
        return {one.seat: one.last for one in absences if pace and one.last >= pace.day_of(now)}

    @property
    def deadline(self) -> str:
        """Return the deadline in words; empty if there is none."""
        pace, clock = self.terms.pace, self.contents.clock
        return pace.shown(clock.due) if pace and clock and self.contents.waiting_for else ""

    @cached_property
    def book(self) -> Rulebook:
        with written_by(self.contents.pbem):
            return self.books.for_game(self.terms, self.options)

    def check_rules_known(self) -> None:
        """Refuse a save made under later rules. A referee or an auditor can follow earlier ones."""
        if self.contents.rules > self.book.game.revision:
            why = text(
                "it was made by pbem {theirs}, under later rules than this pbem {ours}",
                theirs=self.contents.pbem,
                ours=__version__,
            )
            raise LaterRelease(why, hint=UPGRADE)

    def check_same_rules(self) -> None:
        """Refuse a save whose rules differ from this pbem's, since orders cannot be checked against it."""
        game, contents = self.book.game, self.contents
        if why := other_rules(game, contents.pbem, contents.rules, contents.components):
            behind = contents.rules > game.revision or is_later(contents.pbem)
            who = UPGRADE if behind else text("the referee must upgrade pbem, unless they have since")
            raise OtherRelease(
                why,
                hint=text("{who}; meanwhile a player can send orders with 'pbem seal --unchecked'", who=who),
            )

    @property
    def other_rules(self) -> Text | None:
        """Say how its rules differ from this pbem's, if they do."""
        contents = self.contents
        try:
            game = self.book.game
        except OtherRelease:  # An option may be one that only the other release has.
            game = games.find(contents.game).rules()
        return other_rules(game, contents.pbem, contents.rules, contents.components)

    def check_seats(self) -> None:
        for seat, taken in self.contents.seats.items():
            taken.check(self.terms, self.joined_as(seat))
            if taken.plain != self.players[seat].plain:
                raise Refusal(
                    text("the save and the terms disagree on whether {seat} plays by plain reply", seat=seat)
                )
        for change in self.contents.handovers:
            change.former.check(self.terms, self.joined_as(change.seat, before=change.number))
        sides, bids = self.contents.sides, bids_of(self.first_seats)
        if bids and (len(bids) != 2 or sides not in allowed_by(self.book.game.seats, bids)):
            raise Refusal(text("its sides are not those that the players' bids give"))

    def check_follows(self, previous: "Save | None") -> None:
        contents = self.contents
        if previous is None:
            self.check_seats()
            if contents.handovers or contents.ruling:
                raise Refusal(text("a game cannot begin with a ruling"))
        else:
            check_same_game(self.terms, previous.terms)
            if self.data["terms"] != previous.data["terms"]:
                raise Refusal(text("its terms are not those that the game began with"))
            if contents.sides != previous.contents.sides:
                raise Refusal(text("its sides are not those that the game began with"))
            self._check_same_players(previous.contents)
            if not contents.ruling and any(self.data.get(p) != previous.data.get(p) for p in _ROSTER):
                raise Refusal(text("its players' keys are not those of the save before"))
        if contents.previous != (previous.hash if previous else self.terms.hash):
            raise Refusal(text("it does not follow from the save before: the chain is broken or forked"))

    def _check_same_players(self, before: Contents) -> None:
        """Refuse any change of players, but for the one seat that a ruling replaces."""
        contents, seats, handovers = self.contents, dict(before.seats), list(before.handovers)
        ruling = contents.ruling
        if ruling and ruling.kind == "replace" and len(ruling.seats) == 1 and ruling.seats[0] in seats:
            seat = ruling.seats[0]
            handovers.append(Handover(seat, self.number, seats.pop(seat), self.players[seat]))
            seats |= {seat: contents.seats[seat]} if seat in contents.seats else {}
            self.check_seats()
        if (contents.seats, contents.handovers) != (seats, handovers):
            raise Refusal(text("its players' keys are not those of the save before"))


def other_rules(game: AnyGame, pbem: str, rules: int, components: str) -> Text | None:
    """Name both releases, unless these rules can be checked here. `components` may be cut short."""
    if rules in (game.revision, *game.close_revisions) and components_hash(game).startswith(components):
        return None
    return text(
        "this save is from pbem {theirs} (rules revision {rules}), and this is pbem {ours} "
        "(rules revision {revision}): their rules or components differ",
        theirs=pbem,
        rules=rules,
        ours=__version__,
        revision=game.revision,
    )


def is_yaml(text: str) -> bool:
    return text.lstrip().startswith((SAVE_HEADING[:13], "format:"))


def _newest(last_first: Iterator[Save]) -> Save | None:
    """Return the newest save of the game that comes last on a page."""
    newest = next(last_first, None)
    for save in last_first:
        if newest and save.terms == newest.terms and save.number >= newest.number:
            newest = save
    return newest


def _armoured_within(data: bytes) -> Iterator[Any]:
    room = MAX_FILE
    for parcel in reversed(parcels_of("save", data)):
        inflated = boxes.inflate(parcel.body, MAX_SAVE)
        if (room := room - len(inflated)) < 0:
            why = text("its saves unpack to more than {size} KB", size=MAX_FILE // 1024)
            raise Refusal(why, hint=text("give the newest page only"))
        yield from_json(inflated)


def _yaml_within(data: bytes) -> Iterator[str]:
    """Yield each save that is attached to a mail, or pasted below a greeting; the last first."""
    for page in reversed(list(pages(data))):
        start = max((found.end() for found in SAVE_START.finditer(page)), default=-1)
        if start >= 0 and (end := _SIGNATURE.search(page, start)):
            yield page[start : end.end()]


def check_same_game(terms: Terms, expected: Terms) -> None:
    if terms.referee != expected.referee:
        raise Refusal(text("it is signed by another referee"))
    if terms.id != expected.id:
        raise Refusal(text("it belongs to another game, '{name}'", name=terms.name))
    if terms != expected:
        raise Refusal(text("its terms are not those that the game began with"))


@lru_cache(maxsize=16)
def components_hash(game: AnyGame) -> str:
    return digest("components", plain(game.components))


def box_to_text(box: bytes) -> str:
    """Write encrypted data as words of base64, which YAML may fold and indent as it likes."""
    digits = base64.b64encode(box).decode()
    return " ".join(digits[start : start + 72] for start in range(0, len(digits), 72))


def box_from_text(words: str) -> bytes:
    try:
        return base64.b64decode("".join(words.split()), validate=True)
    except (binascii.Error, ValueError) as error:
        raise Refusal(text("its encrypted part is damaged")) from error
