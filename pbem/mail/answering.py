"""One mail that has come: what is done about it, and what is said in return."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.engine.text import Text, printable, text
from pbem.mail import replies
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import Letter
from pbem.mail.letters import LetterWriter, Paragraph
from pbem.mail.plain_orders import PlainOrders
from pbem.mail.requests import UNSURE, Request
from pbem.orders.checking import Review
from pbem.orders.lines import LineTooLong
from pbem.orders.typed import TypedReview
from pbem.referee import ruling
from pbem.referee.inbox import Arrival
from pbem.referee.judging import AlreadyUsed, OrdersRefused, Outdated
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.referee.run import ParcelResult, Resolution
from pbem.reports import agreements, notices, verdict
from pbem.saves.reading import Parcel
from pbem.saves.receipt import Receipt
from pbem.saves.ruling import Ruling
from pbem.saves.settling import check_consents
from pbem.saves.versions import sealed_by

#: The maps are drawn for the mails, so the game's folder gets text alone.
LAYOUT = Layout(pictures=False, public_page=True)
READ_ONLY_COMMANDS = ("status", "resend", "help")
#: A mail this old is being read again from a mailbox whose ledger was lost.
_LONG_AGO = timedelta(days=14)
#: Of the lines that were not run, a receipt names so many, and so much of each.
_MOST_NAMED, _WIDEST_NAMED = 60, 200


@dataclass(frozen=True)
class Response:
    letter: Letter
    #: What happened, for the referee's log. It gives no secret away.
    summary: str
    #: The mail changed the game, so its receipt is owed whatever the limits on answers.
    owed: bool = False


@dataclass
class MessageHandler:
    game: MailGame
    mail: Incoming
    sender: str
    now: datetime
    #: The time of the pass before, by which a mail's age is judged if the clock has jumped ahead since.
    last_pass: datetime | None = None
    answers: list[Response] = field(default_factory=list)
    #: Why blocks were refused whose seat is not known.
    seatless_refusals: list[Refusal] = field(default_factory=list)
    #: The mail has proved a seat, so it is no stranger's even if it gets no answer.
    recognised: bool = False
    #: The sealed orders that were answered, by the topic of the answer.
    signed: dict[str, object] = field(default_factory=dict)

    def handle(self) -> None:
        game, mail = self.game, self.mail
        seat = None if mail.automatic else game.seat_of(mail.code)
        request = replies.request_of(game, seat, mail) if seat else Request("")
        parcels = [parcel for parcel in mail.parcels if parcel.game == game.terms.id]
        results = self._resolve(parcels).results if parcels else []
        seat = seat and self.game.seat_for(seat)
        results = list({result.parcel: result for result in results if result.parcel in parcels}.values())
        self.recognised = bool(seat or any(result.seat for result in results))
        # Old blocks are quoted below new ones, and below commands.
        fresh = [result for result in results if not isinstance(result.refusal, Outdated)]
        asks = request.command in (*READ_ONLY_COMMANDS, "resign") or (seat and self.game.players[seat].plain)
        asks = asks or request.command == UNSURE
        whose = seat or next((result.seat for result in results if result.seat), None)
        if mail.damage and results and not (fresh or asks) and whose in game.addresses:
            self._tell(str(whose), "sent a damaged file", damaged(mail.damage), *self._status())
        for result in fresh or ([] if asks or mail.damage else results[:1]):
            if (whose := result.seat or seat) in self.game.addresses:
                self.signed[self._topic] = result.submission and result.submission.orders
                self._receipt(str(whose), result)
            elif result.refusal:
                self.seatless_refusals.append(result.refusal)
        if seat in self.game.addresses and (asks or not results):
            self.serve(str(seat), request)
        if mail.automatic:
            self.answers = []
        elif mail.date and mail.date < min(self.now, self.last_pass or self.now) - _LONG_AGO:
            self.answers = [answer for answer in self.answers if answer.owed]

    def _left_out(self, request: Request, talk: Sequence[str] = ()) -> list[Text]:
        """Name all that the player may have written, and that was not run."""
        told = []
        if skipped := (*talk, *request.skipped):
            told.append(text("This was not read as orders: {lines}", lines=_named(skipped)))
        if request.misplaced:
            told.append(
                text(
                    "This was not run, because it stood in a quotation, a signature or a second set of "
                    "orders: {lines}. If you mean it, send it again at the top of a reply.",
                    lines=_named(request.misplaced),
                )
            )
        if self.mail.unopened:
            unopened = _named(self.mail.unopened)
            told.append(text("Of attachments, only a .txt file is read. Not opened: {names}", names=unopened))
        if self.mail.typed.is_cut_short:
            told.append(text("Your mail was too long to be read to its end."))
        return told

    def _resolve(self, parcels: list[Parcel]) -> Resolution:
        arrival = Arrival(Path("mail"), in_inbox=False, parcels=parcels)
        outcome = resolve(
            self.game.referee, self.game.folder.path, [], LAYOUT, posted=[arrival], now=self.now
        )
        if outcome.advanced:
            self.game = self.game.again()
        for result in outcome.results:
            result.seat = result.seat and self.game.seat_for(result.seat)
        return outcome

    def _writer(self, seat: str, language: str = "") -> LetterWriter:
        return LetterWriter(self.game, seat, self.sender, self.now, self.mail.message_id, language)

    @property
    def _topic(self) -> str:
        return f"answer {self.mail.id} {len(self.answers)}"

    def _tell(self, seat: str, summary: str, *paragraphs: Paragraph) -> None:
        self._add(seat, self._writer(seat).note(self._topic, paragraphs), summary)

    def _add(self, seat: str, letter: Letter, summary: str, owed: bool = False) -> None:
        self.answers.append(
            Response(letter, f"{(self.game.save or self.game.terms).who(seat)}: {summary}", owed)
        )

    def serve(self, seat: str, request: Request) -> None:
        game, writer, command = self.game, self._writer(seat), request.command
        if command == "resend":
            letter = writer.report(self._topic, game.number) if game.save else writer.invitation(self._topic)
            self._add(seat, letter, "asked for the newest mail again")
        elif command == "status" or (command == "join" and game.save):
            left_out = self._left_out(request) if request.misplaced else []
            self._tell(seat, "asked for the status", *self._status(), *left_out)
        elif game.save is None and command == "join" and writer.plain:
            self._join(seat, request)
        elif self.mail.damage and not (self.mail.parcels or writer.plain) and command != "help":
            self._tell(seat, "sent a damaged file", damaged(self.mail.damage))
        elif game.save is None:
            self._add(seat, writer.invitation(self._topic), "wrote before the game began")
        elif command == "help":
            self._tell(
                seat,
                "asked for help",
                *writer.how(game.number),
                writer.commands(),
                *writer.between_the_players(),
            )
        elif game.save.contents.result and not (writer.plain and command in ("orders", "resign")):
            self._tell(seat, "wrote after the end", *self._status())
        elif command == UNSURE:
            self._unsure(seat)
        elif writer.plain and command:
            self._plain(seat, request)
        elif command == "resign":
            self._resign(seat)
        else:
            lead = (
                text("No orders were found in your mail, so nothing was done.")
                if writer.plain
                else text("Your seat has a key, so only sealed orders count. Nothing was done.")
            )
            left_out = self._left_out(request) if writer.plain else []
            self._tell(seat, "sent no orders", lead, *left_out, *writer.how(game.number), writer.commands())

    def _join(self, seat: str, request: Request) -> None:
        try:
            bid = replies.bid_in(self.game, seat, request)
        except Refusal as refusal:
            told = [
                text("You have not joined yet: {why}.", why=refusal.why),
                text("Reply again, and {hint}", hint=refusal.hint),
            ]
            self._add(seat, self._writer(seat, request.language).note(self._topic, told), "bid refused")
            return
        result = self._resolve([replies.joining(self.game, seat, request.language, bid)]).results[-1]
        taken = (
            [text("You bid {n} for {side}.", n=bid.amount, side=bid.side)]
            if bid and not result.refusal
            else []
        )
        self._receipt(self.game.seat_for(seat), result, request.language, *taken)

    def _unsure(self, seat: str) -> None:
        told = text("Nothing was done. If you mean to give up the game, reply with just 'resign'.")
        self._tell(seat, "may have meant to resign", told, *self._status())

    def _status(self) -> Iterator[Paragraph]:
        game, save = self.game, self.game.save
        waiting = [(save or game.terms).who(seat) for seat in game.folder.waiting_for(game.terms, save)]
        if save is None:
            yield text("The game begins once these have joined: {players}.", players=waiting)
        elif save.contents.result:
            yield text("The game is over, at save {n}.", n=save.number)
        else:
            yield text("The game is at save {n}, and waits for {players}.", n=save.number, players=waiting)
            if save.deadline and game.terms.pace:
                yield notices.deadline(save.deadline, game.terms.pace.missed)
            players = {seat: save.who(seat) for seat in save.players}
            yield from agreements.status(save.agreements, save.away_until(self.now), players)

    def _resign(self, seat: str) -> None:
        """Give up the game for a seat. The player has not signed that, so it is recorded as a ruling."""
        game, code = self.game, self.mail.code
        if (
            code is None
            or code.number > game.number
            or game.opened(code.number).record.take_backs != game.newest.record.take_backs
        ):
            self._too_late(seat)
            return
        conceded = Ruling("concede", [seat], "asked for by mail, with the seat's code")
        since = range(code.number + 1, game.number + 1)
        # It has been made already if a kill came before the receipt.
        if all(game.opened(number).save.contents.ruling != conceded for number in since):
            ruling.rule(game.referee, game.folder.path, conceded, LAYOUT, now=self.now)
        self.game = game.again()
        letter = self._writer(seat).receipt(self._topic, [text("You have resigned.")])
        self._add(seat, letter, "resigned", owed=True)

    def _plain(self, seat: str, request: Request) -> None:
        game, mail = self.game, self.mail
        assert mail.code
        if mail.code.number > game.number:
            lost = text(
                "The referee's folder has lost save {n}, so nothing was done. Send the referee that save, "
                "which was attached to your report, and then send your orders again.",
                n=mail.code.number,
            )
            self._tell(seat, f"answered save {mail.code.number}, which is missing", lost, *self._status())
            return
        try:
            self._typed_orders(seat, request, PlainOrders.of(request))
        except Refusal as refusal:
            if refusal.where and not isinstance(refusal, LineTooLong):
                raise  # The fault is the folder's, not the mail's.
            review = refusal.review if isinstance(refusal, OrdersRefused) else None
            self._refused(seat, refusal, review, mail.code.number, *self._left_out(request))

    def _typed_orders(self, seat: str, request: Request, orders: PlainOrders) -> None:
        """Preview or seal the exact lines that a plain reply was read as."""
        game, mail, writer, read = self.game, self.mail, self._writer(seat), orders.review
        assert mail.code
        talk = self._left_out(request, read.talk)
        if orders.may_not_mean_to_resign:
            self._unsure(seat)
        elif read.errors:
            check_consents(read, game.newest.save, self.now)
            self._refused(
                seat, Refusal(read.errors[0].error.why), read, mail.code.number, *self._left_out(request)
            )
        elif orders.is_preview:
            lead = text(
                "This is only a preview: no orders were given. "
                "To give them, reply with them again, without 'check'."
            )
            review = replies.preview(game, seat, mail, replies.exact_text(read))
            letter = writer.note(
                self._topic, [lead, *self._reviewed(writer, review), *talk], mail.code.number
            )
            self._add(seat, letter, "previewed orders")
        else:
            parcel = replies.seal(game, seat, mail, replies.exact_text(read))
            self._receipt(seat, self._resolve([parcel]).results[-1], "", *talk)

    def _reviewed(self, writer: LetterWriter, review: Review) -> list[Paragraph]:
        told = verdict.in_full(review, writer.words)
        if isinstance(review, TypedReview) and not all(part.is_talk for part in review.parts):
            return [told, verdict.corrected(review, writer.words)]
        lines = "\n".join(f"    {printable(line.text)}" for line in review.filing.lines)
        return [told, text("Your orders, as they were read:"), lines] if lines else [told]

    def _receipt(self, seat: str, result: ParcelResult, language: str = "", *more: Paragraph) -> None:
        writer, refusal = self._writer(seat, language), result.refusal
        number = result.submission.orders.number if result.submission else self.game.number
        if isinstance(refusal, AlreadyUsed):
            # A kill between the save and the receipt ends here too.
            told = (
                text(
                    "These orders were accepted for save {n}, and have been used. They cannot count again.",
                    n=number,
                )
                if result.submission
                else text("You have joined.")
            )
            self._add(
                seat,
                writer.receipt(self._topic, [told], self._status(), number),
                "sent what had been used already",
            )
        elif refusal:
            # A sound file that a later one has replaced has a review too, with nothing in it to mend.
            review = refusal.review if isinstance(refusal, OrdersRefused) else None
            versions = [sealed_by(result.parcel.pbem)] if review else []
            self._refused(seat, refusal, review, number, *filter(None, versions), *more)
        elif result.review is None:
            self._add(
                seat,
                writer.receipt(self._topic, [text("You have joined."), *more], self._status()),
                "joined",
                owed=True,
            )
        else:
            details, attachments = self._details(writer, result.review, number)
            lead = text("Your orders for save {n} are accepted.", n=number)
            if result.review.filing.is_only_talk and result.submission and result.submission.orders.stamp:
                lead = text("This is passed on. Any orders that you sent before still count.")
            then = (
                [text("The game has moved on. Answer the next report, not this mail.")]
                if self.game.save and self.game.save.open_since > number
                else self._status()
            )
            letter = writer.receipt(self._topic, [lead, *details, *more], then, number, attachments)
            self._add(seat, letter, "orders accepted", owed=True)

    def _details(
        self, writer: LetterWriter, review: Review, number: int
    ) -> tuple[list[Paragraph], dict[str, str | bytes]]:
        game, seat = self.game, writer.seat
        if game.in_clear(seat):
            return self._reviewed(writer, review), {}
        receipt = Receipt(game.terms.id, seat, verdict.in_full(review, writer.words))
        sealed = receipt.sealed(game.referee, game.newest.save.contents.seats[seat].encrypt_to)
        name = f"receipt-{number:04}.pbem"
        return [text("The details are encrypted to you. Read them with: pbem show {file}", file=name)], {
            name: sealed.armoured()
        }

    def _refused(
        self, seat: str, refusal: Refusal, review: Review | None, number: int, *more: Paragraph
    ) -> None:
        writer, save = self._writer(seat), self.game.save
        stale = save is not None and (number < save.open_since or save.contents.result is not None)
        if writer.plain and stale and not isinstance(refusal, replies.Overtaken):
            self._too_late(seat)
            return
        details, attachments = (
            self._details(writer, review, number)
            if review
            else ([verdict.refusal(_bare(refusal), writer.words)], {})
        )
        paragraphs = [text("Nothing in your mail was accepted."), *details, *more]
        if review:
            paragraphs.append(text("Mend your orders, and send them all again."))
        self._add(seat, writer.note(self._topic, paragraphs, None, attachments), "orders refused")

    def _too_late(self, seat: str) -> None:
        lead = text(
            "You answered an earlier mail, and its decision has closed, so nothing was done. "
            "Reply to your newest report, or reply 'resend' to get it again."
        )
        self._tell(seat, "answered a closed decision", lead, *self._status())


def _named(lines: Sequence[str]) -> str:
    named = [textwrap.shorten(line, _WIDEST_NAMED, placeholder="...") for line in lines[:_MOST_NAMED]]
    return " / ".join([*named, "..."] if lines[_MOST_NAMED:] else named)


def _bare(refusal: Refusal) -> Refusal:
    """Return a refusal without the referee's paths."""
    return Refusal(refusal.why, hint=refusal.hint)


def damaged(refusal: Refusal) -> Text:
    return text(
        "A sealed file in your mail cannot be used: {why}. Send it again, as an attachment.", why=refusal.why
    )
