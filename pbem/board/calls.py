"""The answers to the page's calls. Plain data goes in and out, and never a key."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pbem import games
from pbem.board import drafting, invitations, phrases, posting
from pbem.board import requests as ask
from pbem.board.answering import Answerer, unknown_call
from pbem.board.maps import Plain
from pbem.board.screen import Screen
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import Text, printable, text
from pbem.orders.lines import Line, as_text, split_lines
from pbem.orders.statements import LANGUAGES
from pbem.player import joining, ordering
from pbem.player.library import Unsent
from pbem.player.memory import Memory
from pbem.player.seat import PlayerSeat, find_seat, read_receipt, seats_held
from pbem.saves.addresses import checked_address, is_address
from pbem.saves.folder import ASK_AGAIN, Folder, parse_save, read_save
from pbem.saves.home import Home
from pbem.saves.reading import MAX_FILE, Parcel, about, parcels
from pbem.saves.record import dossier
from pbem.saves.save import Save, is_yaml
from pbem.saves.terms import Terms
from pbem.saves.versions import refusing_bad_contents
from pbem.sealing.identity import fingerprint

#: So many saves are read to find the one at which the player last moved.
_FURTHEST_BACK = 12
#: How a game can stand for its player, in the order of the list.
_STATES = ("your move", "sealed", "written", "waiting", "no save", "over")


@dataclass
class Opened:
    save: Save
    #: None for an onlooker.
    player: PlayerSeat | None
    screen: Screen
    language: str

    @property
    def can_order(self) -> bool:
        return bool(self.player and not self.player.overtaken and self.save.contents.waiting_for)


class Board(Answerer):
    """One player's games, for one run of the page."""

    def __init__(self, home: Home) -> None:
        super().__init__(home)
        #: Where the page opens; None for the list of games.
        self.start: Plain | None = None
        self._opened: tuple[object, Opened] | None = None

    def start_at(self, path: Path, seat: str | None = None) -> None:
        """Have the page open at a save, or a folder's newest. It is refused here as any command would."""
        save = read_save(path)
        with about(str(path), ASK_AGAIN):
            self.start = self._take_save(save, seat)
        if str(path) != "-":
            self.library.elsewhere[save.terms.id] = Folder.around(
                path if path.is_dir() else path.resolve().parent
            )

    def _answer(self, request: ask.Request) -> Plain:
        if isinstance(request, ask.Games):
            return self.games(request)
        if isinstance(request, ask.Take):
            return self.take(request)
        if not isinstance(request, ask.AtSave):
            raise unknown_call(type(request).__name__)
        if isinstance(request, ask.Open):
            return self._show(request)
        if isinstance(request, ask.Send) and request.unchecked:
            return self._send_unchecked(request)
        opened = self._open(request)
        with refusing_bad_contents(opened.save.contents.pbem):
            if not opened.can_order:
                raise drafting.closed()
            if isinstance(request, ask.Edit):
                return self.edit(opened, request)
            if isinstance(request, ask.Try):
                return drafting.tried(opened.screen, request)
            return self.send(opened, request)

    def games(self, request: ask.Games) -> Plain:
        listed = in_order([entry for terms in self.library.joined() for entry in self._entries(terms)])
        return {"games": listed, "start": self.start, "phrases": phrases.translated(request.language)}

    def _entries(self, terms: Terms) -> list[Plain]:
        entry = {"game": terms.id, "name": printable(terms.name), "title": terms.game, "seat": None}
        entry["players"] = ", ".join(printable(player.name) for player in terms.players.values())
        with tolerated("name a game that is not installed", Refusal):
            entry["title"] = games.find(terms.game).heading
        if (save := next(self.library.saves(terms.id), None)) is None:
            return [entry | {"state": "no save"}]
        memory, waiting = Memory(self.home, terms.id), save.contents.waiting_for

        def state(seat: str) -> str:
            if seat not in waiting:
                return "waiting" if waiting else "over"
            return (
                "sealed"
                if any(file.number >= save.open_since for file in memory.orders_sealed(seat))
                else "your move"
            )

        shown = entry | {"number": save.number, "deadline": save.deadline}
        return [shown | {"seat": seat, "state": state(seat)} for seat in seats_held(self.home, save)]

    def take(self, request: ask.Take) -> Plain:
        """Read a file that holds a save, an invitation or a receipt, and say where that leads."""
        name, data = Path(request.source), request.data
        with about(str(name), ASK_AGAIN):
            if len(data) > MAX_FILE:
                raise Refusal(
                    text("it is larger than the limit of {size} KB", size=MAX_FILE // 1024),
                    hint=text("check that this is the right file"),
                )
            found = [] if is_yaml(as_text(data)) else parcels(data)
            kinds = {parcel.kind for parcel in found}
            if "invitation" in kinds and "save" not in kinds:
                return self._invited(request)
            receipts = [one for one in found if isinstance(one, Parcel) and one.kind == "receipt"]
            if "save" not in kinds and (receipt := read_receipt(self.home, receipts)):
                return {"receipt": receipt.text}
            save = parse_save(name, data)
            if request.accept_fork:
                Memory(self.home, save.terms.id).accept_fork(save)
            where = self._take_save(save)
        self._note_address(save.terms.id, _referee_of(request))
        return {"open": where}

    def _take_save(self, save: Save, seat: str | None = None) -> Plain:
        held = seats_held(self.home, save)
        seat = seat or next((one for one in held if one in save.contents.waiting_for), next(iter(held), None))
        with refusing_bad_contents(save.contents.pbem):
            player = find_seat(self.home, save, seat)
            if not save.other_rules:
                _ = player.dossier if player else dossier(save)
        self.library.keep(save)
        return {"game": save.terms.id, "number": save.number, "seat": seat}

    def _invited(self, request: ask.Take) -> Plain:
        invitation = joining.invitation_in(request.data)
        terms, language = invitation.terms, request.language if request.language in LANGUAGES else "en"
        if not request.join:
            options = ", ".join(f"{name}={value}" for name, value in terms.options.items())
            facts = {"name": terms.name, "title": games.find(terms.game).heading, "seat": invitation.seat}
            facts |= {"players": ", ".join(map(terms.who, terms.players)), "options": options}
            facts |= {"referee": fingerprint(terms.referee)}
            shown = {key: printable(value) for key, value in facts.items()}
            return {"invitation": shown, **invitations.sides_offered(invitation, language)}
        with TemporaryDirectory() as folder:
            path = joining.join(self.home, invitation, Path(folder), language, request.bid)
            answer = path.read_text("utf-8")
        address = self._note_address(terms.id, _referee_of(request))
        ways = posting.ways_to_send(path.name, answer, f"{terms.name}: {invitation.seat} joins", address)
        return {"sealed": ways, "key_file": str(self.home.identity_file)}

    def _note_address(self, game: str, address: str, replacing: bool = False) -> str:
        """Remember the referee's address, and return it. That of a mail never replaces one that is known."""
        notes = self.library.notes(game)
        if address and address != notes.address and (replacing or not notes.address):
            notes.address = address
            self.library.write_notes(game, notes)
        return notes.address

    def _seated(self, request: ask.AtSave) -> tuple[Save, PlayerSeat | None]:
        save = next(
            self.library.saves(request.game, None if request.number is None else request.number + 1), None
        )
        if save is None or request.number not in (None, save.number):
            raise Refusal(text("that save is not at hand"), hint=text("drop it on the list of your games"))
        self._check_fit(save, request.seat)
        held = seats_held(self.home, save)
        return save, find_seat(
            self.home, save, request.seat if request.seat in held else next(iter(held), None)
        )

    def _check_fit(self, save: Save, seat: str | None) -> None:
        contents, where = save.contents, {"game": save.terms.id, "save": save.number, "seat": seat or ""}
        self.builds.check_fit(contents.game, contents.rules, contents.components, where)

    def _open(self, request: ask.AtSave) -> Opened:
        """Open a save, unless it is the one that the page is drafting on."""
        if self._opened and self._opened[0] == (request.game, request.number, request.seat, request.language):
            return self._opened[1]
        return self._open_afresh(*self._seated(request), request.language)

    def _open_afresh(self, save: Save, player: PlayerSeat | None, language: str) -> Opened:
        known = player.dossier if player else dossier(save)
        language = language if language in LANGUAGES else known.stored.language
        opened = Opened(save, player, Screen(known, language), language)
        self._opened = (save.terms.id, save.number, known.seat, language), opened
        self._game_folder = known.title.folder
        return opened

    def _show(self, request: ask.Open) -> Plain:
        save, player = self._seated(request)
        try:
            opened = self._open_afresh(save, player, request.language)
        except Refusal:
            if (other_rules := save.other_rules) is None:
                raise
            return drafting.undrawn(
                request, other_rules, player.packet.view if player else save.contents.position
            )
        with refusing_bad_contents(save.contents.pbem):
            return self.describe(opened)

    def warnings(self, opened: Opened) -> list[Text]:
        return opened.player.warnings() if opened.player else []

    def describe(self, opened: Opened) -> Plain:
        save, player = opened.save, opened.player
        game, seat = save.terms.id, opened.screen.dossier.seat
        neighbours = (
            self.library.saves(game, below=save.number),
            self.library.saves(game, above=save.number),
        )
        earlier, later = (next((other.number for other in saves), None) for saves in neighbours)
        described = drafting.described(
            opened.screen,
            opened.language,
            self._view_before(opened),
            self.warnings(opened) if later is None else [],
            opened.can_order,
            save.other_rules,
        )
        return described | {
            "game": game,
            "earlier": earlier,
            "later": later,
            "draft": drafting.kept(self.library, opened.screen, game, save.open_since),
            "is_sealed": bool(
                player and any(f.number >= save.open_since for f in player.memory.orders_sealed(seat))
            ),
        }

    def _view_before(self, opened: Opened) -> Any:
        """Return the reader's view at the save where their story begins, if that is at hand."""
        save, seat = opened.save, opened.screen.dossier.seat
        for back, earlier in enumerate(
            islice(self.library.saves(save.terms.id, save.number), _FURTHEST_BACK), 1
        ):
            if seat in earlier.contents.waiting_for or (seat is None and back == 1):
                with tolerated("open an earlier save", Refusal):
                    player = find_seat(self.home, earlier, seat) if seat else None
                    return (player.dossier if player else dossier(earlier)).view
        return None

    def edit(self, opened: Opened, request: ask.Edit) -> Plain:
        """Change the draft, keep it, and describe it."""
        assert opened.player
        shown = drafting.edited(opened.screen, request)
        if not request.partner:
            unsent = Unsent(opened.save.number, shown["text"])
            self.library.keep_draft(opened.save.terms.id, opened.player.seat, unsent)
        return shown

    def checked(self, opened: Opened, typed: str) -> list[Line]:
        """Check a draft as `pbem seal` does, and return its exact lines."""
        assert opened.player
        review = ordering.check(opened.player, split_lines(typed, as_typed=True))
        return drafting.accepted_lines(opened.screen, review)

    def send(self, opened: Opened, request: ask.Send) -> Plain:
        assert opened.player
        address = self._given_address(request)
        return self.seal(opened.player, self.checked(opened, request.text), address)

    def _send_unchecked(self, request: ask.Send) -> Plain:
        save, player = self._seated(request)
        if player is None or not save.contents.waiting_for:
            raise drafting.closed()
        return self.seal(player, drafting.unchecked_lines(request.text), self._given_address(request))

    def _given_address(self, request: ask.Send) -> str:
        address = request.address.strip()
        return self._note_address(request.game, address and checked_address(address), replacing=True)

    def seal(self, player: PlayerSeat, lines: list[Line], address: str) -> Plain:
        save = player.save
        path, content = ordering.seal(player, {"orders": lines}, None)[0]
        subject = f"{save.terms.name}: orders of {player.seat} for save {save.number}"
        return {"sealed": posting.ways_to_send(path.name, content, subject, address)}


def _referee_of(request: ask.Take) -> str:
    return posting.sender_of(request.data) or (request.address if is_address(request.address) else "")


def in_order(entries: list[Plain]) -> list[Plain]:
    """Sort the list of games, those that wait for the player first."""
    return sorted(entries, key=lambda entry: (_STATES.index(entry["state"]), entry["name"]))
