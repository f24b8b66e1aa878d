"""The board for a seat with no key: it opens the link in a report, and sends orders as a plain reply."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pbem import games
from pbem.board import drafting, links, posting
from pbem.board import requests as ask
from pbem.board.answering import Answerer, unknown_call
from pbem.board.links import Link
from pbem.board.maps import Plain
from pbem.board.screen import Screen
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import Text, printable, text
from pbem.orders.lines import Line, split_lines
from pbem.orders.statements import LANGUAGES
from pbem.player.library import Unsent
from pbem.player.seat import seats_held
from pbem.saves import files
from pbem.saves.home import Home
from pbem.saves.reading import SAVE_START, pages
from pbem.saves.save import is_yaml
from pbem.saves.versions import refusing_bad_contents

_CODE_LINE = re.compile(r"## pbem-[0-9a-f-]{30,50} ##")
_FURTHEST_BACK = 12


@dataclass
class _Opened:
    link: Link
    screen: Screen
    language: str


def link_in(data: bytes) -> Link | None:
    """Find the link in a mail, in its text or in its attachment; None if this is some other file."""
    texts = list(pages(data))
    # Whatever looks like a link in a save, or beside its armour, is a player's message.
    if is_yaml(texts[0]) or "BEGIN PBEM" in texts[0]:
        return None
    outside_saves = [SAVE_START.split(page, 1)[0] for page in texts]
    found, refusals = [], []
    for words in (words for page in outside_saves for words in links.candidates(page)):
        try:
            found.append(Link.read(words))
        except Refusal as refusal:
            refusals.append(refusal)
    # In a message, another player could write a link that sends the orders to them.
    if code := _CODE_LINE.search("\n".join(outside_saves)):
        found = [link for link in found if _could_answer(link, code[0])]
    if found or any(SAVE_START.search(page) or "BEGIN PBEM" in page for page in texts):
        return max(found, key=lambda link: len(link.words), default=None)
    if refusals:
        raise refusals[0]
    if code:
        hint = text("choose the mail's attachment: the one that ends in .board, or else the save")
        raise Refusal(text("this mail's text holds no link to the board"), hint=hint)
    return None


def _could_answer(link: Link, code: str) -> bool:
    with suppress(Refusal):
        return link.report.reply.code == code
    return False


class ReplyBoard(Answerer):
    """Each link that is opened is kept, as `replies/GAME/SEAT/NUMBER`."""

    def __init__(self, home: Home) -> None:
        super().__init__(home)
        self._opened: _Opened | None = None

    def _folder(self, game: str, seat: str) -> Path:
        return self.home.path / "replies" / game / seat

    def numbers(self, game: str, seat: str) -> list[int]:
        return sorted(int(path.name) for path in self._folder(game, seat).glob("*") if path.name.isdecimal())

    def _kept(self, game: str, seat: str, number: int) -> Link:
        return Link.read((self._folder(game, seat) / str(number)).read_text("ascii"))

    def _seats(self, game: str) -> list[str]:
        return sorted(path.name for path in (self.home.path / "replies" / game).glob("*"))

    def where(self, game: str, number: int) -> Plain | None:
        """Say where the report of this save is, if its link has been opened."""
        seats = (seat for seat in self._seats(game) if number in self.numbers(game, seat))
        return next(({"game": game, "number": number, "seat": seat} for seat in seats), None)

    def holds(self, request: ask.AtSave) -> bool:
        """Say whether a call is about a link. Anybody can write one, so none hides a save of the key's."""
        numbers = self.numbers(request.game, request.seat or "")
        number = max(numbers, default=-1) if request.number is None else request.number
        return number in numbers and number > self._last_with_key(request.game, request.seat)

    def _last_with_key(self, game: str, seat: str | None) -> int:
        """Return the number of the newest save at hand, if the key here holds that seat in it; or -1."""
        save = next(self.library.saves(game), None)
        return save.number if save and seat in seats_held(self.home, save) else -1

    def take(self, link: Link) -> Plain:
        self._check_fit(link)
        report = link.report
        with tolerated("read the link that another replaces", Refusal, FileNotFoundError):
            was = self._kept(report.id, report.seat, report.number).report.reply.address
            if was != report.reply.address:
                files.write(self._replaced(link), was)
        files.write(self._folder(report.id, report.seat) / str(report.number), link.words, private=True)
        self._opened = None
        return {"open": {"game": report.id, "number": report.number, "seat": report.seat}}

    def _check_fit(self, link: Link) -> None:
        header = link.header
        self.builds.check_fit(header.game, header.rules, header.components, {links.KEY: link.words})

    def entries(self) -> list[Plain]:
        """Describe each game for the list, by its newest report."""
        listed = []
        for folder in sorted((self.home.path / "replies").glob("*/*")):
            game, seat = folder.parent.name, folder.name
            with tolerated(
                "list a game played by plain reply", Refusal, LookupError, TypeError, AttributeError
            ):
                link = self._kept(game, seat, self.numbers(game, seat)[-1])
                known, waiting = link.report.dossier, link.report.dossier["waiting_for"]
                state = "written" if self._written(link).exists() else "your move"
                listed.append(
                    {
                        "game": game,
                        "seat": seat,
                        "number": link.report.number,
                        "name": printable(known["name"]),
                        "title": games.find(link.header.game).heading,
                        "players": printable(", ".join(known["players"].values())),
                        "deadline": printable(known["deadline"]),
                        "state": state if seat in waiting else "waiting" if waiting else "over",
                    }
                )
        return listed

    def _written(self, link: Link) -> Path:
        """Return the file which notes that a reply has been written for the link's decision."""
        return self._folder(link.report.id, link.report.seat) / f"written-{link.report.open_since}"

    def _replaced(self, link: Link) -> Path:
        """Return the file with the address of another link for the same save, if that had another."""
        return self._folder(link.report.id, link.report.seat) / f"replaced-{link.report.number}"

    def _answer(self, request: ask.Request) -> Plain:
        if not isinstance(request, ask.AtSave):
            raise unknown_call(type(request).__name__)
        link = self._link(request)
        with refusing_bad_contents(link.header.pbem):
            if isinstance(request, ask.Open):
                return self._describe(link, request)
            if not self._can_order(link):
                raise drafting.closed()
            if isinstance(request, ask.Send) and request.unchecked:
                return self._reply(link, drafting.unchecked_lines(request.text))
            screen = self._open(link, request).screen
            if isinstance(request, ask.Edit):
                shown = drafting.edited(screen, request)
                if not request.partner:
                    unsent = Unsent(link.report.number, shown["text"])
                    self.library.keep_draft(link.report.id, link.report.seat, unsent)
                return shown
            if isinstance(request, ask.Try):
                return drafting.tried(screen, request)
            review = screen.draft("").review_of(split_lines(request.text, as_typed=True))
            return self._reply(link, drafting.accepted_lines(screen, review), review.filing.is_only_talk)

    def _link(self, request: ask.AtSave) -> Link:
        if self._opened and not isinstance(request, ask.Open):
            report = self._opened.link.report
            if (report.id, report.seat, report.number) == (request.game, request.seat, request.number):
                return self._opened.link
        numbers = self.numbers(request.game, request.seat or "")
        number = max(numbers, default=None) if request.number is None else request.number
        if number is None or number not in numbers:
            raise Refusal(text("that save is not at hand"), hint=text("open the link in its mail"))
        link = self._kept(request.game, request.seat or "", number)
        self._check_fit(link)
        return link

    def _open(self, link: Link, request: ask.AtSave) -> _Opened:
        language = request.language if request.language in LANGUAGES else link.dossier.stored.language
        if not (self._opened and self._opened.link is link and self._opened.language == language):
            self._opened = _Opened(link, Screen(link.dossier, language), language)
            self._game_folder = link.dossier.title.folder
        return self._opened

    def _can_order(self, link: Link) -> bool:
        report = link.report
        is_newest = report.number >= max(self.numbers(report.id, report.seat), default=0)
        return is_newest and bool(report.dossier["waiting_for"])

    def _describe(self, link: Link, request: ask.Open) -> Plain:
        report, other_rules = link.report, link.other_rules
        try:
            opened = self._open(link, request)
        except Refusal:
            if other_rules is None:
                raise
            return drafting.undrawn(request, other_rules, report.dossier["view"])
        numbers = self.numbers(report.id, report.seat)
        earlier = [number for number in reversed(numbers) if number < report.number]
        described = drafting.described(
            opened.screen,
            opened.language,
            self._view_before(link, earlier),
            self._warnings(link, earlier),
            self._can_order(link),
            other_rules,
        )
        return described | {
            "game": report.id,
            "earlier": next(iter(earlier), None),
            "later": next((number for number in numbers if number > report.number), None),
            "draft": drafting.kept(self.library, opened.screen, report.id, report.open_since),
            "is_sealed": False,
        }

    def _view_before(self, link: Link, earlier: list[int]) -> Any:
        """Return the reader's view where their story begins, if they opened that link too."""
        report = link.report
        for back, number in enumerate(earlier[:_FURTHEST_BACK], 1):
            # The story may begin at a save whose link was never opened.
            if report.left_out or number != report.number - back:
                break
            with tolerated("open an earlier link", Refusal):
                if report.seat in (other := self._kept(report.id, report.seat, number)).dossier.waiting_for:
                    return other.dossier.view
        return None

    def _warnings(self, link: Link, earlier: list[int]) -> list[Text]:
        report, warnings = link.report, []
        address, replaced = report.reply.address, self._replaced(link)
        before = [replaced.read_text("utf-8")] if replaced.exists() else []
        before += [self._kept(report.id, report.seat, number).report.reply.address for number in earlier[:1]]
        if was := next((other for other in before if other != address), None):
            warnings.append(
                text(
                    "This link sends your orders to {address}, but the last one sent them to {earlier}. "
                    "If the referee has not moved, do not use it.",
                    address=address,
                    earlier=was,
                )
            )
        if self._last_with_key(report.id, report.seat) >= max(earlier, default=0):
            warnings.append(
                text(
                    "You play this seat with your key, but this link sends your orders unsealed to "
                    "{address}. If the referee has not changed your seat to plain reply, do not use it.",
                    address=address,
                )
            )
        if report.left_out:
            warnings.append(text("The link had no room for the start of the story. Read that in the mail."))
        return warnings

    def _reply(self, link: Link, lines: list[Line], is_only_talk: bool = False) -> Plain:
        reply = link.report.reply
        if not is_only_talk:
            files.write(self._written(link), "")
        body = "".join(f"{line.text}\n" for line in lines) + f"\n{reply.code}\n"
        return {"reply": posting.ways_to_reply(reply.address, reply.subject, body)}
