"""The answers to the page's calls. Plain data goes in and out, and never a key."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from pbem import games
from pbem.board import editing, invitations, phrases, plans, posting
from pbem.board import requests as ask
from pbem.board.maps import Plain
from pbem.board.screen import Screen
from pbem.engine.errors import Refusal
from pbem.engine.faults import contained, tolerated
from pbem.engine.text import printable, text
from pbem.games.catalogues import catalogue
from pbem.orders.draft import Draft
from pbem.orders.filing import Fault
from pbem.orders.lines import as_text, split_lines
from pbem.orders.statements import LANGUAGES
from pbem.player import joining, ordering
from pbem.player.library import Library, Unsent
from pbem.player.memory import Memory
from pbem.player.seat import PlayerSeat, find_seat, read_receipt, seats_held
from pbem.reports import verdict
from pbem.saves.addresses import checked_address
from pbem.saves.files import explained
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
_STATES = ("your move", "sealed", "waiting", "no save", "over")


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


class Board:
    """One player's games, for one run of the page."""

    def __init__(self, home: Home) -> None:
        self.home, self.library = home, Library(home)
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

    def answer(self, encoded: bytes) -> bytes:
        """Answer one call. Both are JSON, and a refusal is an answer too."""
        language = ""
        with contained("a call from the board"):
            try:
                request = _request(encoded)
                language = request.language
                return msgspec.json.encode(self._answer(request))
            except Refusal as refusal:
                return self._refused(refusal, language)
            except OSError as error:
                return self._refused(explained(error), language)
        why = text("a fault in pbem has kept it from doing that")
        return self._refused(Refusal(why, hint=text("your draft is kept")), language)

    def _refused(self, refusal: Refusal, language: str) -> bytes:
        # The reason why an order is refused is in its game's catalogue.
        code, opened = language or self.home.language, self._opened
        words = catalogue(code, opened[1].screen.dossier.title.folder) if opened else catalogue(code)
        return msgspec.json.encode({"refusal": verdict.refusal(refusal, words).strip()})

    def _answer(self, request: ask.Request) -> Plain:
        if isinstance(request, ask.Games):
            return self.games(request)
        if isinstance(request, ask.Take):
            return self.take(request)
        opened = self._open(request)
        with refusing_bad_contents(opened.save.contents.pbem):
            if isinstance(request, ask.Open):
                return self.describe(opened)
            if not opened.can_order:
                raise Refusal(text("no orders can be given for this save"), hint=text("open the newest one"))
            draft = opened.screen.draft(request.text, request.partner)
            if isinstance(request, ask.Edit):
                return self.edit(opened, draft, request)
            if isinstance(request, ask.Try):
                return {"lines": [_tried(opened.screen, draft, line) for line in request.lines]}
            return self.send(opened, request)

    def games(self, request: ask.Games) -> Plain:
        listed = [entry for terms in self.library.joined() for entry in self._entries(terms)]
        listed.sort(key=lambda entry: (_STATES.index(entry["state"]), entry["name"]))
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
        name, data = Path(printable(request.name) or "the pasted text"), request.data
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
            where = self._take_save(save)
        self._note_address(save.terms.id, posting.sender_of(data))
        return {"open": where}

    def _take_save(self, save: Save, seat: str | None = None) -> Plain:
        held = seats_held(self.home, save)
        seat = seat or next((one for one in held if one in save.contents.waiting_for), next(iter(held), None))
        with refusing_bad_contents(save.contents.pbem):
            player = find_seat(self.home, save, seat)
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
        address = self._note_address(terms.id, posting.sender_of(request.data))
        ways = posting.ways_to_send(path.name, answer, f"{terms.name}: {invitation.seat} joins", address)
        return {"sealed": ways, "key_file": str(self.home.identity_file)}

    def _note_address(self, game: str, address: str, replacing: bool = False) -> str:
        """Remember the referee's address, and return it. That of a mail never replaces one that is known."""
        notes = self.library.notes(game)
        if address and address != notes.address and (replacing or not notes.address):
            notes.address = address
            self.library.write_notes(game, notes)
        return notes.address

    def _open(self, request: ask.AtSave) -> Opened:
        """Open a save, unless it is the one that the page is drafting on."""
        key = request.game, request.number, request.seat, request.language
        if self._opened and self._opened[0] == key and not isinstance(request, ask.Open):
            return self._opened[1]
        save = next(
            self.library.saves(request.game, None if request.number is None else request.number + 1), None
        )
        if save is None or request.number not in (None, save.number):
            raise Refusal(text("that save is not at hand"), hint=text("drop it on the list of your games"))
        held = seats_held(self.home, save)
        player = find_seat(self.home, save, request.seat if request.seat in held else next(iter(held), None))
        known = player.dossier if player else dossier(save)
        language = request.language if request.language in LANGUAGES else known.stored.language
        opened = Opened(save, player, Screen(known, language), language)
        self._opened = (request.game, save.number, known.seat, language), opened
        return opened

    def describe(self, opened: Opened) -> Plain:
        save, player, screen = opened.save, opened.player, opened.screen
        game, seat = save.terms.id, screen.dossier.seat
        unsent, warnings = (
            self.library.notes(game).drafts.get(seat or ""),
            player.warnings() if player else [],
        )
        can_order = opened.can_order
        try:
            save.check_same_rules()
        except Refusal as refusal:
            can_order, warnings = (
                False,
                [*warnings, text("{why}; {hint}", why=refusal.why, hint=refusal.hint)],
            )
        neighbours = (
            self.library.saves(game, below=save.number),
            self.library.saves(game, above=save.number),
        )
        earlier, later = (next((other.number for other in saves), None) for saves in neighbours)
        return {
            **screen.of_save(self._view_before(opened)),
            "position": screen.of_position(screen.dossier.view),
            "game": game,
            "seat": seat,
            "language": opened.language,
            "phrases": phrases.translated(opened.language),
            "earlier": earlier,
            "later": later,
            "warnings": []
            if later is not None
            else [printable(one.worded(screen.language)) for one in warnings],
            "can_order": can_order,
            "samples": plans.samples(screen) if can_order else None,
            "draft": unsent.text if unsent and unsent.number >= save.open_since else "",
            "is_sealed": bool(
                player and any(f.number >= save.open_since for f in player.memory.orders_sealed(seat))
            ),
            "is_local": False,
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

    def edit(self, opened: Opened, draft: Draft, request: ask.Edit) -> Plain:
        """Make the changes that are legal, keep the draft, and describe it. The first objection ends them."""
        objection: Fault | None = None
        if request.remove:
            draft = editing.without_line(draft, request.remove)
        for line in (*request.note, *request.add):
            if objection := editing.objection(draft, line, request.orders_only):
                break
            draft = editing.with_note(draft, line) if line in request.note else draft.followed_by(line)
        if not request.partner:
            self._keep_draft(opened, draft.text)
        return {
            **opened.screen.of_draft(draft, request.ahead),
            **plans.of_draft(opened.screen, draft),
            "objection": objection and opened.screen.fault(objection),
        }

    def _keep_draft(self, opened: Opened, typed: str) -> None:
        assert opened.player
        game, unsent = opened.save.terms.id, Unsent(opened.save.number, typed)
        notes = self.library.notes(game)
        if notes.drafts.get(opened.player.seat, Unsent(unsent.number, "")) != unsent:
            notes.drafts[opened.player.seat] = unsent
            self.library.write_notes(game, notes)

    def sealed(self, opened: Opened, typed: str, out: Path | None) -> tuple[Path, str]:
        """Check and seal a draft as `pbem seal` does."""
        assert opened.player
        review = ordering.check(opened.player, split_lines(typed, as_typed=True))
        for fault in review.errors:
            where = verdict.where(fault.line, opened.screen.language) if fault.line else ""
            raise Refusal(fault.error.why, hint=fault.error.hint, where=where)
        return ordering.seal(opened.player, {"orders": review.lines}, out)[0]

    def send(self, opened: Opened, request: ask.Send) -> Plain:
        save, address = opened.save, request.address.strip()
        address = self._note_address(save.terms.id, address and checked_address(address), replacing=True)
        path, content = self.sealed(opened, request.text, None)
        subject = f"{save.terms.name}: orders of {opened.screen.dossier.seat} for save {save.number}"
        return {"sealed": posting.ways_to_send(path.name, content, subject, address)}


def _request(encoded: bytes) -> ask.Request:
    try:
        request: ask.Request = msgspec.json.decode(encoded, type=ask.Request)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(
            text("the page has made a call that pbem does not know: {detail}", detail=str(error)),
            hint=text("reload it"),
        ) from error
    return request


def _tried(screen: Screen, draft: Draft, line: str) -> Plain:
    is_offered = any(choice.label == line for choice in draft.next_choices)
    objection = None if is_offered else editing.objection(draft, line)
    says = "" if objection else screen.words.say(editing.meaning(draft, line))
    return {"line": line, "says": says, "objection": objection and screen.fault(objection)}
