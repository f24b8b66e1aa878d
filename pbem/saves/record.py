"""The secret parts of a save: the referee's record, and each seat's packet."""

from typing import Any

import msgspec
from msgspec import Struct, field

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.events import News
from pbem.engine.loop import Question
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.games.dossier import Dossier
from pbem.orders.stored import StoredOrders
from pbem.saves.reading import from_json, typed
from pbem.saves.save import Save, SealedView, box_from_text, box_to_text
from pbem.saves.submission import Submission
from pbem.saves.terms import RefereeKeys
from pbem.sealing import boxes
from pbem.sealing.canonical import digest

#: The room in a box: so much for each seat's orders and view, and so much for each public event.
_PACKET_SIZE = 3072
_RECORD_SIZE = 2048
_EVENT_SIZE = 20
#: Of the record. In version 1 the files of a seat ranked by their counters alone.
VERSION = 2

#: The save at which the decision that a file was written for began; the file's stamp; and its counter.
Rank = tuple[int, int, int]


class Account(Struct):
    """What the referee keeps for one seat."""

    stored: StoredOrders = field(name="brief")
    #: All that the seat has been told since it was last waited for, and how much of that was public.
    story: list[News] = []
    public_events: int = 0
    question: Question | None = None
    #: The counter of its latest file, and the ids of the last few that were used.
    counter: int = 0
    used: list[str] = []
    #: Keeps the hash of the seat's packet from being guessed.
    salt: str = ""
    #: The rank of its latest file. A file that does not rank above it has had its time.
    latest: Rank | None = None
    #: The ranks of its files above that one whose messages and consents a save has already taken.
    noted: list[Rank] = []


class Packet(Struct):
    view: dict[str, Any]
    account: Account

    @property
    def hash(self) -> str:
        return digest("view", plain(self))

    def sealed(self, recipient: str) -> SealedView:
        size = _PACKET_SIZE + _EVENT_SIZE * self.account.public_events
        return SealedView(
            self.hash, box_to_text(boxes.seal(msgspec.json.encode(self), recipient, "view", size))
        )

    @classmethod
    def opened(cls, save: Save, seat: str, key: bytes) -> "Packet":
        sealed = save.contents.views[seat]
        data = from_json(boxes.unseal(box_from_text(sealed.box), key, "view"))
        if digest("view", data) != sealed.hash:
            raise Refusal(
                text("your view is not the one that the referee signed for"),
                hint=text("tell the other players"),
            )
        return typed(data, cls)


class Record(Struct):
    state: Any
    #: How many dice and draws the game has used.
    drawn: int
    take_backs: int
    accounts: dict[str, Account]
    #: What led from the save before to this one: the players' files, the bots' orders, the actions.
    files: list[Submission]
    bots: list[tuple[str, str]]
    actions: list[tuple[str, Any]]
    version: int = 1
    #: The files of which this save took only the messages and the consents.
    talk_files: list[Submission] = []

    def sealed(self, recipient: str) -> str:
        events = max(account.public_events for account in self.accounts.values())
        size = _RECORD_SIZE + (_RECORD_SIZE + _EVENT_SIZE * events) * len(self.accounts)
        return box_to_text(boxes.seal(msgspec.json.encode(self), recipient, "record", size))

    @classmethod
    def opened(cls, save: Save, keys: RefereeKeys) -> "Record":
        return typed(stored_record(save, keys), cls)


def stored_record(save: Save, keys: RefereeKeys) -> Any:
    """Return the record as plain data, just as the pbem that made the save wrote it."""
    return from_json(boxes.unseal(box_from_text(save.contents.record), keys.key, "record"))


def dossier(save: Save, seat: str | None = None, packet: Packet | None = None) -> Dossier:
    """Gather what a reader may know: a seat from its packet, or else the public."""
    contents, terms = save.contents, save.terms
    account = packet.account if packet else Account(StoredOrders(), contents.log)
    try:
        view: Any = typed(packet.view if packet else contents.position, save.book.game.view_type)
    except Refusal as refusal:
        save.check_same_rules()
        raise Refusal(refusal.why, hint=text("ask the referee for the save again")) from refusal
    return Dossier(
        title=games.find(contents.game),
        book=save.book,
        name=terms.name,
        number=contents.number,
        players={name: player.name for name, player in save.players.items()},
        waiting_for=contents.waiting_for,
        seat=seat,
        view=view,
        news=account.story,
        question=account.question,
        stored=account.stored,
        deadline=save.deadline,
        missed=terms.pace.missed if terms.pace else "",
        keyless=tuple(name for name, taken in contents.seats.items() if taken.plain),
        drawn=contents.ruling is not None and contents.ruling.kind == "draw",
        agreements=save.agreements,
        people=len(contents.seats),
        days_away=terms.pace.days_away if terms.pace else 0,
        only_consents=save.has_only_consents,
    )
