"""From one save to the next. `resolve` takes this step, and `audit` takes it again."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from msgspec.structs import replace

from pbem import __version__, games
from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.engine.events import Event, News
from pbem.engine.faults import contained
from pbem.engine.game import Result
from pbem.engine.plain import plain
from pbem.games.dossier import RULING, SIDES
from pbem.orders.agreements import Agreements
from pbem.orders.at_random import random_answer
from pbem.orders.checking import Review
from pbem.orders.lines import split_lines
from pbem.orders.session import Session, spoken
from pbem.orders.statements import CANCEL_AHEAD
from pbem.orders.stored import StoredOrders
from pbem.referee import assigning_sides
from pbem.referee.judging import Accepted, Opened, in_filing_order, rulebook_as
from pbem.referee.stories import bounded, told_to
from pbem.referee.talk import first_said
from pbem.saves.pace import Clock, present
from pbem.saves.reading import FORMAT
from pbem.saves.record import VERSION, Account, Packet, Record
from pbem.saves.ruling import Handover, Ruling
from pbem.saves.save import Contents, Save, SealedView, components_hash
from pbem.saves.submission import next_counter
from pbem.saves.terms import RefereeKeys, Seat, Terms, options_played, sides_told
from pbem.sealing.identity import Identity

#: Gives a bot's orders for the question put to its seat.
BotOrders = Callable[[Session, str], str]
_REMEMBERED_FILES = 8


class BotRefused(Refusal):
    """A bot's orders are illegal, or do not answer its question."""


@dataclass
class SaveStep:
    terms: Terms
    seats: dict[str, Seat]
    session: Session
    #: None for the step to save 0.
    before: Opened | None = None
    files: list[Accepted] = field(default_factory=list)
    bots: list[tuple[str, str]] = field(default_factory=list)
    ruling: Ruling | None = None
    handovers: list[Handover] = field(default_factory=list)
    #: The referee's orders for absent players. They are recorded as a bot's are.
    dictated: dict[str, str] = field(default_factory=dict)
    now: datetime = field(default_factory=present)
    #: The files that count only for their messages and consents.
    talk_files: list[Accepted] = field(default_factory=list)
    agreements: Agreements = field(default_factory=Agreements)
    #: False for a step that only records consents, and leaves the decision open.
    plays: bool = True
    sides: dict[str, str] = field(default_factory=dict)

    @classmethod
    def first(
        cls, terms: Terms, joined: dict[str, Seat], keys: RefereeKeys, replayed_as: int | None = None
    ) -> "SaveStep":
        seed = keys.seed(joined)
        sides = assigning_sides.assigned(terms, joined, seed)
        book = games.find(terms.game).rulebook(options_played(terms, joined, sides), terms.corrections)
        session, seats = Session.begin(rulebook_as(book, replayed_as), SeededDice(seed)), joined
        if sides:
            seats = {seat: joined[who] for seat, who in sides.items() if who in joined}
            session.events.insert(0, Event(SIDES, sides_told(terms, joined, sides)))
        session.limited = replayed_as is None
        for name, seat in seats.items():
            session.stored[name].language = seat.language
            session.stored[name].at_keyboard = terms.at_keyboard
        return cls(terms, seats, session, sides=sides)

    @classmethod
    def after(cls, before: Opened, files: list[Accepted]) -> "SaveStep":
        step = cls(before.save.terms, before.save.contents.seats, before.session(), before)
        step.handovers, step.agreements = before.save.contents.handovers, before.save.agreements
        step.sides = before.save.contents.sides
        step.take_in(files)
        return step

    def take_in(self, files: list[Accepted]) -> None:
        """File the orders that count, and tell each message that no save has told."""
        said = first_said(files)
        for file in in_filing_order(files):
            filing = file.review.filing
            if not file.is_noted:
                self.session.events += [spoken(filing.seat, say) for say in said[file.submission.id]]
            if file.for_talk_only:
                self.talk_files.append(file)
            else:
                self.files.append(file)
                self.session.file(filing, file.current, silently=True)

    def unanswered(self) -> list[str]:
        """List the players without whose files the step cannot be taken."""
        return [seat for seat in self.session.unanswered() if seat in self.seats] if self.before else []

    def take(self, bot: BotOrders, fallback: BotOrders | None = None) -> None:
        """Play on until a person must decide. If the `bot` fails, the `fallback` answers in its place."""
        session, due = self.session, self.before is not None and self.plays
        if self.ruling:
            for seat in self.ruling.seats if self._is("move") else ():
                if seat in self.dictated:
                    self._file_for(seat, self.dictated[seat])
                else:
                    self._ask_bot(seat, bot, fallback)
                told = next(event for event in session.events if event.kind == RULING)
                told.confide(seat, orders=self.bots[-1][1].splitlines())
            due = self._is("move", "concede")
        while due or (session.questions and not self.waiting_for()):
            for seat in session.unanswered():
                # Only a ruling can leave a person unanswered, and they are then asked again.
                if seat not in self.seats:
                    self._ask_bot(seat, bot, fallback)
            session.play_on()
            due = False

    def _is(self, *kinds: str) -> bool:
        return self.ruling is not None and self.ruling.kind in kinds

    def _ask_bot(self, seat: str, bot: BotOrders, fallback: BotOrders | None) -> None:
        if fallback is None:
            self._file_for(seat, bot(self.session, seat))
            return
        with contained(f"the bot's move for {seat}, so a legal move was made at random") as attempt:
            self._file_for(seat, bot(self.session, seat))
        if attempt.error:
            self._file_for(seat, fallback(self.session, seat))

    def _file_for(self, seat: str, orders: str) -> None:
        """Take in orders that no player has signed: a bot's, or the referee's."""
        review = self.session.review(seat, split_lines(orders, limited=self.session.limited))
        self.check_unsigned(review)
        if review.errors or not review.answers:
            raise BotRefused(
                f"the bot at {seat} gave illegal or incomplete orders", hint="report this fault of pbem's"
            )
        self.session.file(review.filing)
        self.bots.append((seat, orders))

    def check_unsigned(self, review: Review) -> None:
        """Refuse unsigned orders that speak for a player who has a key, or consent for anybody."""
        seat = review.filing.seat
        for line, _ in review.filing.consents:
            raise Refusal(
                f"only the player of {seat} can write '{line.text}'",
                hint="take out that line; 'pbem rule DIR' has a draw, a take-back and a holiday of its own",
            )
        if review.filing.messages and seat in self.seats and not self.seats[seat].plain:
            raise Refusal(
                f"these orders hold a message from {seat}, whose player has not signed them",
                hint="take out the 'say' lines, and give your own words with --reason",
            )

    @property
    def _still_open(self) -> Save | None:
        """Return the save before, if a ruling or a consent has left its decision open."""
        has_moved = self._is("take-back") or self.session.actions
        stands = (self.ruling or not self.plays) and not has_moved and self.session.questions
        return self.before.save if stands and self.before else None

    def _clock(self) -> Clock | None:
        if self.terms.pace is None:
            return None
        old = self.before.save.contents.clock if self.before else None
        now = self.now
        # A wait that seems to begin in the future was timed by a wrong clock, and starts afresh.
        since = min(old.since, now) if old and self._still_open and not self._is("replace") else now
        holidays = old.holidays if old else []
        if self.ruling and self._is("holiday"):
            holidays = [*holidays, self.ruling.days]
        earlier = len(self.before.save.agreements.away) if self.before else 0
        holidays = [*holidays, *(f"{one.first}..{one.last}" for one in self.agreements.away[earlier:])]
        return Clock(now, since, self.terms.pace.deadline(since, holidays), holidays)

    def _agreements(self) -> Agreements | None:
        """Return the agreements that outlast the step. No offer outlasts a ruling, but for a holiday."""
        kept = self.agreements
        if not self.session.questions or (self.ruling and not self._is("holiday")):
            kept = replace(kept, offers=[])
        if not self._still_open:
            kept = replace(kept, sent={})
        return None if kept == Agreements() else kept

    def waiting_for(self) -> list[str]:
        return [question.seat for question in self.session.questions if question.seat in self.seats]

    @property
    def log(self) -> list[News]:
        return told_to(None, self.session.events)

    def record(self) -> Record:
        session = self.session
        return Record(
            state=plain(session.state),
            drawn=session.drawn,
            take_backs=self.before.record.take_backs + self._is("take-back") if self.before else 0,
            accounts={seat: self._account(seat) for seat in session.stored},
            files=[file.submission for file in self.files],
            bots=self.bots,
            actions=[(seat, plain(action)) for seat, action in session.actions],
            version=VERSION,
            talk_files=[file.submission for file in self.talk_files],
        )

    def _account(self, seat: str) -> Account:
        old = self.before.record.accounts[seat] if self.before else Account(StoredOrders())
        files = [file for file in self.files if file.submission.orders.seat == seat]
        latest = max((file.rank for file in files), default=old.latest)
        counter = latest[2] if latest and files else old.counter
        noted = {*old.noted, *(file.rank for file in self.talk_files if file.review.filing.seat == seat)}
        if self.ruling and self._is("replace") and seat in self.ruling.seats:
            # Nothing that the former holder sealed may stand in the successor's way.
            latest, counter = (latest[0] if latest else 0, 0, 0), next_counter([counter]) - 1
            noted = set()
        # Only the last few are remembered, and talk must not push the orders out.
        files.sort(key=lambda file: not file.stands_apart)
        account = Account(
            stored=self.session.stored[seat],
            question=self.session.question(seat),
            counter=counter,
            used=[*old.used, *(file.submission.id for file in files)][-_REMEMBERED_FILES:],
            salt=secrets.token_hex(16),
            latest=latest,
            noted=sorted(rank for rank in noted if latest is None or rank > latest),
        )
        if seat in self.seats:
            account.story = bounded(self.whole_story(seat))
            account.public_events = self._unread(seat).public_events + len(self.log)
        return account

    def whole_story(self, seat: str) -> list[News]:
        """Return all that the seat has been told since it was last waited for."""
        return self._unread(seat).story + told_to(seat, self.session.events)

    def _unread(self, seat: str) -> Account:
        """Return the seat's account in the save before; or an empty one, if its story has been read."""
        old = self.before.record.accounts[seat] if self.before else Account(StoredOrders())
        # Who was waited for is public, so where the story starts tells nothing.
        read = self._is("take-back") or (old.question and not self._still_open)
        return Account(old.stored) if read else old

    def packet(self, seat: str, record: Record) -> Packet:
        return Packet(plain(self.session.view(seat)), record.accounts[seat])

    def save(self, referee: Identity) -> Save:
        record = self.record()
        views = {name: self.packet(name, record).sealed(seat.encrypt_to) for name, seat in self.seats.items()}
        return Save.signed(referee, self.contents(views, record.sealed(self.terms.encrypt_to)))

    def contents(self, views: dict[str, SealedView], record: str) -> Contents:
        game, view = self.session.book.game, self.session.view(None)
        return Contents(
            format=FORMAT,
            pbem=__version__,
            game=self.terms.game,
            rules=game.revision,
            components=components_hash(game),
            number=self.before.save.number + 1 if self.before else 0,
            previous=self.before.save.hash if self.before else self.terms.hash,
            turns=game.turns(view),
            waiting_for=self.waiting_for(),
            result=Result([], "ruling") if self._is("draw") else game.result(view),
            terms=self.terms,
            seats=self.seats,
            position=plain(view),
            log=self.log,
            views=views,
            record=record,
            clock=self._clock(),
            ruling=self.ruling,
            open_since=self._still_open.open_since if self._still_open else None,
            handovers=self.handovers,
            agreements=self._agreements(),
            sides=self.sides,
        )


def house_bot(referee: Identity, step: SaveStep) -> BotOrders:
    """Return the game's own bot.

    Its dice are fixed by the save, so running `resolve` again changes nothing.
    """
    dice = SeededDice(_bot_seed(referee, step))

    def orders(session: Session, seat: str) -> str:
        bot = games.find(step.terms.game).bot()
        return "\n".join(bot(session.book, session.view(seat), session.stored[seat], dice, "plans"))

    return orders


def random_bot(referee: Identity, step: SaveStep) -> BotOrders:
    """Return a bot that knows only the rules, and takes any legal action."""
    chance = Random(_bot_seed(referee, step))

    def orders(session: Session, seat: str) -> str:
        return "\n".join([CANCEL_AHEAD.word, *random_answer(session.book, seat, session.view(seat), chance)])

    return orders


def _bot_seed(referee: Identity, step: SaveStep) -> bytes:
    return referee.derive("bot", step.terms.id, str(step.before.save.number if step.before else -1))
