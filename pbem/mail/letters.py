"""The mails that a game sends to one seat. Only this module addresses them, and only to the seat."""

import html
import io
import re
import textwrap
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from urllib.parse import quote

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.events import News
from pbem.engine.text import Text, printable, text, worded
from pbem.games.catalogues import catalogue
from pbem.mail import board_links, codes, note_copies
from pbem.mail.composing import MAP, Content, Envelope, attachments_of, composed
from pbem.mail.game import MailGame
from pbem.mail.ledger import Letter, ReceiptText
from pbem.orders.session import MESSAGE
from pbem.player.bidding import AS_FLAG, AS_REPLY
from pbem.referee import passing_on, succession
from pbem.referee.talk import Talk
from pbem.reports import agreements, notices, sides
from pbem.reports.bundle import Report
from pbem.reports.rendering import WIDTH
from pbem.saves.addresses import Successor
from pbem.saves.record import dossier
from pbem.saves.sides import Bid, is_stand_in
from pbem.sealing.armour import without_markers

#: A sentence to translate and wrap, or lines that are ready.
Paragraph = Text | str
END_OF_RECEIPT = "* * *"


def wrapped(sentence: str) -> str:
    return textwrap.fill(printable(sentence), WIDTH, break_long_words=False, break_on_hyphens=False)


@dataclass
class LetterWriter:
    game: MailGame
    seat: str
    sender: str
    now: datetime
    #: The id of the mail that is being answered.
    answers: str = ""
    #: Else the seat's own.
    language: str = ""

    def __post_init__(self) -> None:
        self.template_faults: list[Refusal] = []
        self.title = games.find(self.game.terms.game)
        self.language = self.language or self.game.language(self.seat)
        self.words = catalogue(self.language, self.title.folder)
        self.plain = self.game.players[self.seat].plain

    def _subject(self, state: Text | None = None) -> str:
        """Write the subject. The state comes early, since a phone shows only the beginning."""
        terms, lead = self.game.terms, f"{self.say(state)} - " if state else ""
        return without_markers(f"[pbem {terms.id[:6]}] {lead}{terms.name}: {self.title.heading}")

    def _state(self, number: int) -> Text | None:
        """Say what the game wants of the reader of a mail about that save."""
        game, save = self.game, self.game.save
        if save is None:
            return None
        if save.contents.result:
            return text("The game is over") if number == save.number else None
        asked = number >= save.open_since and self.seat in game.folder.waiting_for(game.terms, save)
        return text("Your move") if asked else None

    def say(self, sentence: object) -> str:
        return printable(worded(sentence, self.words))

    def note(
        self,
        topic: str,
        paragraphs: Iterable[Paragraph],
        number: int | None = None,
        attachments: dict[str, str | bytes] | None = None,
    ) -> Letter:
        """Write a short letter, and keep a copy if its reader plays by plain reply.

        A reply to it counts for the save of this `number`; else for the newest.
        """
        code = self.game.code(self.seat, self.game.number if number is None else number)
        page = self._top(code) + codes.without_codes(self._page(paragraphs))
        if self.plain:
            note_copies.keep(self.game, self.seat, page)
        return self._letter(topic, code, Content(page, attachments=attachments or {}))

    def receipt(
        self,
        topic: str,
        paragraphs: list[Paragraph],
        until_the_report: Iterable[Paragraph] = (),
        number: int | None = None,
        attachments: dict[str, str | bytes] | None = None,
    ) -> Letter:
        """Write a note that a report may take in. That leaves out the last paragraphs, which it outdates."""
        letter = self.note(topic, [*paragraphs, *until_the_report], number, attachments)
        return replace(letter, receipt=ReceiptText(codes.without_codes(self._page(paragraphs)), self.answers))

    def _page(self, paragraphs: Iterable[Paragraph]) -> str:
        parts = [part.rstrip() if isinstance(part, str) else wrapped(self.say(part)) for part in paragraphs]
        return "\n\n".join(map(without_markers, filter(None, parts))) + "\n"

    def _top(self, code: codes.Code) -> str:
        return f"{code.line}\n{wrapped(self.say(self._marker))}\n\n"

    @property
    def _marker(self) -> Text:
        return text("Write above this line. The code is your seat's secret: do not forward this mail.")

    def _letter(
        self, topic: str, code: codes.Code | None, content: Content, to: str = "", report: int | None = None
    ) -> Letter:
        game, to = self.game.terms.id, to or self.game.addresses[self.seat]
        thread = f"pbem.{game[:12]}.{self.seat}"
        subject = self._subject(self._state(code.number) if code else None)
        label = str(code or "pbem")
        envelope = Envelope(self.sender, to, subject, self.now, label, topic, thread, self.answers)
        seat = self.seat if code else f"{self.seat} next"
        return Letter(game, seat, to, topic, self.now, composed(envelope, content), report)

    def invitation(self, topic: str, successor: Successor | None = None) -> Letter:
        game, terms = self.game, self.game.terms
        paragraphs: list[Paragraph] = [
            text(
                "You are invited to play {title} by mail, as {seat}, in the game '{name}'. "
                "The players: {players}.",
                title=self.title.heading,
                seat=self.seat if is_stand_in(self.seat) else self.title.narrator().seat_name(self.seat),
                name=terms.name,
                players=list(map((game.save or terms).who, game.players)),
            ),
            *self._options(),
            *self._pace(),
        ]
        rules = self.title.rules(terms.options, terms.corrections)
        paragraphs += sides.explained(terms.sides, rules) if is_stand_in(self.seat) else []
        bids = [Bid(side, 1) for side in rules.seats] if terms.asks_bid_of(self.seat) else []
        if self.plain and not successor:
            paragraphs += [
                *(
                    [
                        text("To take the seat, reply with one such line, and your own amount:"),
                        "\n".join(f"    {AS_REPLY.format(bid)}" for bid in bids),
                    ]
                    if bids
                    else [text("To take the seat, reply with the one word: join")]
                ),
                f"Po polsku? Odpowiedz: join pl{f', bid {bids[0]}' if bids else ''}",
                text(
                    "You need install nothing: you will play by replying to your reports. "
                    "They travel in clear, and the referee seals your orders for you, "
                    "so the referee and both mail providers could read "
                    "or forge them. When the game is over, all orders are made public."
                ),
            ]
            return self.note(topic, paragraphs)
        name = f"{self.seat}.pbem"
        commands = [f"pbem join {name} {AS_FLAG.format(bid)}" for bid in bids] or [f"pbem join {name}"]
        paragraphs += [
            text("Save the attachment, run one of these with your own amount, and reply with the file:")
            if bids
            else text("Save the attachment, run this, and reply with the file that it writes:"),
            "\n".join(f"    {command}" for command in commands),
            f"Po polsku? Uruchom: {commands[0]} --language pl",
            *board_links.for_invitation(game),
        ]
        attached: dict[str, str | bytes] = {
            name: succession.invitation(game.referee, terms, self.seat, successor)
        }
        if successor:
            # The seat is not theirs yet, so neither is its code.
            return self._letter(
                topic, None, Content(self._page(paragraphs), attachments=attached), successor.address
            )
        return self.note(topic, paragraphs, attachments=attached)

    def _options(self) -> list[Paragraph]:
        terms = self.game.terms
        options: list[Text | str] = [f"{key}={value}" for key, value in terms.options.items()]
        options += [text("with a components file")] if terms.corrections else []
        return [text("The options: {options}.", options=options)] if options else []

    def _pace(self) -> list[Paragraph]:
        pace = self.game.terms.pace
        if pace is None:
            return []
        allowance = [notices.allowance(pace.days_away)] if pace.away else []
        return [notices.pace(pace.allow, pace.zone, pace.missed), *allowance]

    def how(self, number: int) -> list[Text]:
        """Say what to do with a report."""
        if self.plain:
            return [
                text(
                    "To play, reply with your orders, one to a line, above the quoted text. Make the first "
                    "line 'check' to see what they would do without giving them."
                )
            ]
        return [
            text(
                "To play, save the attached save, get your form with 'pbem orders {save} > orders.txt', "
                "run 'pbem seal {save} orders.txt', and reply with the file that it writes.",
                save=f"{number:04}.yaml",
            )
        ]

    def commands(self) -> Text:
        return text(
            "Or reply with one word: 'status' for where the game stands, 'resend' for your newest report, "
            "'help', or 'resign' to give up the game."
        )

    def between_the_players(self) -> list[Paragraph]:
        """List the lines for a draw, a take-back and days away, as far as the seat can use them."""
        examples = agreements.examples(self.game.newest.dossier(self.seat))
        return [
            part for note, lines in examples for part in (note, "\n".join(f"    {line}" for line in lines))
        ]

    def talk(self, topic: str, talk: Talk) -> Letter:
        """Pass on another player's messages. A private one is encrypted if the seat's reports are."""
        game, save = self.game, self.game.newest.save
        paragraphs, private = list[Paragraph](), list[Text]()
        for say in talk.heard_by(self.seat):
            (private if say.to and not game.in_clear(self.seat) else paragraphs).append(
                passing_on.told(save, talk.seat, say)
            )
        attachments: dict[str, str | bytes] = {}
        if private:
            name = f"message-{talk.file[:8]}.pbem"
            attachments[name] = passing_on.sealed_for(self.seat, private, save, game.referee, self.words)
            paragraphs.append(
                text(
                    "{player} has sent a message to you alone. Read it with: pbem show {file}",
                    player=save.who(talk.seat),
                    file=name,
                )
            )
        paragraphs.append(
            text("To answer, reply with a line like '{order}'.", order=self._answer_to(talk))
            if self.plain
            else text("To answer, seal a line like '{order}', and send it.", order=self._answer_to(talk))
        )
        return self.note(topic, paragraphs, attachments=attachments)

    def _answer_to(self, talk: Talk) -> str:
        is_private = any(say.to for say in talk.heard_by(self.seat))
        return f"say to {talk.seat}: ..." if is_private else "say: ..."

    def report(
        self,
        topic: str,
        number: int,
        receipt: Letter | None = None,
        with_map: bool = True,
        passed_on: Sequence[News] = (),
    ) -> Letter:
        """Write the report of a save, headed by the receipt that it is sent in place of.

        `passed_on` are its messages that the seat has been mailed already.
        """
        game, opened = self.game, self.game.opened(number)
        save, code = opened.save, game.code(self.seat, number)
        known = opened.dossier(self.seat) if game.in_clear(self.seat) else dossier(save)
        marked = [
            News(MESSAGE, {**one.args, "passed_on": True}) if one in passed_on else one for one in known.news
        ]
        report = Report(replace(known, news=marked), self.language, game.folder.templates)
        playing = save.contents.result is None
        advice = [*self.how(number), self.commands()] if playing else []
        if not known.seat:
            advice.insert(
                0,
                text(
                    "This is the public report. Read your own with: pbem show {save}",
                    save=f"{number:04}.yaml",
                ),
            )
        plans = {f"plan {name}": lines for name, lines in save.book.planner.named_plans.items()}
        subject = quote(f"Re: {self._subject()}", safe="")
        png = report.png() if with_map and report.svg else b""
        board = board_links.for_report(game, self.seat, code, f"Re: {self._subject()}")
        more = {
            "board": board.address,
            "board_advice": self.say(board.advice or ""),
            "advice": list(map(self.say, advice)),
            "plans": plans if self.plain and playing else {},
            "replies": self.plain and playing,
            "marker": self.say(self._marker),
            "code": _OWN_LINE,
            "map": MAP if png else "",
            "mailto": f"mailto:{quote(self.sender, safe='@')}?subject={subject}&body=",
            "tail": quote(f"\r\n\r\n{_OWN_LINE}"),
        }
        page, markup = (
            codes.without_codes(report.mail(form, **more))
            .replace(quote(_OWN_LINE), quote(code.line))
            .replace(_OWN_LINE, code.line)
            for form in ("txt", "html")
        )
        attachments: dict[str, str | bytes] = {f"{number:04}.yaml": save.to_yaml(), **board.attachments}
        attachments |= {"orders.txt": codes.without_codes(report.form())} if known.seat and playing else {}
        self.template_faults += report.template_faults.values()
        content, writer = Content(page, markup, png, attachments), self
        if receipt and receipt.receipt:
            content = self._headed(content, code, receipt.receipt.text, attachments_of(receipt.data))
            writer = replace(self, answers=receipt.receipt.answers)
        return writer._letter(topic, code, content, report=number)

    def _headed(self, report: Content, code: codes.Code, receipt: str, files: dict[str, bytes]) -> Content:
        """Put a receipt under a report's code. It is done here so that no referee's template can drop it."""
        top = self._top(code)
        page = f"{top}{receipt}\n{END_OF_RECEIPT}\n\n{report.text.removeprefix(top)}"
        lines = html.escape(receipt.rstrip()).replace("\n", "<br>")
        block = f'<div style="white-space:pre-wrap">{lines}</div><hr>'
        found = re.search(f"{re.escape(code.line)}.*?</p>", report.html)
        if found:
            markup = report.html[: found.end()] + block + report.html[found.end() :]
        else:
            body = re.search("<body[^>]*>", report.html)
            at = body.end() if body else 0
            markup = f"{report.html[:at]}<p>{code.line}</p>{block}{report.html[at:]}"
        return Content(page, markup, report.png, {**report.attachments, **files})

    def revealed(self, topic: str) -> Letter:
        folder, packed = self.game.folder, io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in (folder.reveal_file, *map(folder.save_file, folder.numbers())):
                archive.write(path, f"game/{path.relative_to(folder.path).as_posix()}")
        told = text(
            "The game's secrets are now published. To check every order and every die, "
            "unpack the attachment and run: pbem audit game"
        )
        return self.note(topic, [told], attachments={"game.zip": packed.getvalue()})


#: Stands for the seat's code while others are taken out. No player can type a control character.
_OWN_LINE = "\x01code\x01"
