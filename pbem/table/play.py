"""`play`: a game by mail with no mail. One key is the referee's and every player's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from pathlib import Path

from pbem import games
from pbem.engine.errors import Refusal, UnfinishedOrders
from pbem.engine.handicap import HANDICAP
from pbem.engine.text import Text, printable, text
from pbem.games.catalogues import catalogue
from pbem.language.words import words_of
from pbem.orders.lines import Line, split_lines
from pbem.orders.statements import CONTINUE, NEXT_TURN, RESIGN, Heading
from pbem.orders.typed import Talk, TypedReview
from pbem.player import joining, ordering
from pbem.player.seat import PlayerSeat, take_seat
from pbem.referee.opening import open_game
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.referee.run import referee_of
from pbem.reports import verdict
from pbem.reports.bundle import Report
from pbem.saves import files
from pbem.saves.corrections import chosen_rules
from pbem.saves.folder import Folder
from pbem.saves.home import Home
from pbem.saves.record import dossier

_HELP = text(
    "Type one order to a line. Besides orders: 'choices' lists them again, 'report' shows everything, "
    "'map' draws the board, 'help' gives examples, 'undo' takes back a line that is not yet carried out, "
    "and 'quit' stops."
)
#: Each with its Polish names, without their accents. `koniec` is not among them: it ends a turn.
_COMMANDS = {
    "choices": ("opcje", "wybory", "mozliwosci"),
    "report": ("raport",),
    "map": ("mapa",),
    "help": ("pomoc",),
    "undo": ("cofnij",),
    "quit": ("wyjdz", "wyjscie"),
}


def sit_down(
    home: Home,
    game: str,
    path: Path,
    seat: str | None,
    hot_seat: bool,
    options: Mapping[str, str],
    language: str,
) -> bool:
    """Open the game unless it is there, and say whether it was."""
    folder, identity = Folder.at(path), home.ensure_identity()
    resumed = folder.terms_file.exists()
    if resumed:
        _, terms = referee_of(folder, identity)
        if terms.game != game or not (path / "keyboard").exists():
            raise Refusal(
                text("this is not a game of {game} at the keyboard", game=game),
                hint=text("name another folder with --out"),
                where=str(path),
            )
        other_seats = (seat and terms.humans != [seat]) or (hot_seat and terms.humans != list(terms.players))
        saved = {HANDICAP: "none", **terms.options}
        if other_seats or any(saved.get(name, value) != value for name, value in options.items()):
            why = text("the game that is saved here has other seats or options")
            hint = text("leave them out to carry it on, or name another folder with --out")
            raise Refusal(why, hint=hint, where=str(path))
    else:
        seats = chosen_rules(games.find(game), options).seats
        you = text("You").worded(catalogue(language, games.find(game).folder))
        players = {} if hot_seat else dict.fromkeys(seats, "bot") | {seat or seats[0]: you}
        terms = open_game(identity, game, path, players, options, at_keyboard=True)
        files.write(path / "keyboard", "This game is played with 'pbem play'.\n")
    for human in () if folder.numbers() else terms.humans:
        joining.join(
            home, joining.read_invitation(path / "invites" / f"{human}.pbem"), folder.inbox, language
        )
    return resumed


def saved_language(home: Home, path: Path) -> str:
    """Return the language of the first person's seat. Before the first save, it is the one just chosen."""
    save = Folder.at(path).newest()
    return take_seat(home, save, save.terms.humans[0]).language if save else home.language


def _command(typed: str) -> str:
    """Return the English name of the keyboard's command on this line; empty if it holds none."""
    words = words_of(typed)
    return next((name for name, others in _COMMANDS.items() if " ".join(words) in (name, *others)), "")


@dataclass
class Keyboard:
    home: Home
    path: Path
    #: Gives None when there is no more input.
    read: Callable[[str], str | None]
    write: Callable[[str], None]
    clear: Callable[[], None]
    #: In place of each seat's own.
    language: str | None = None

    def play(self) -> bool:
        """Play until the game is over, or the player stops. Say whether it is over."""
        last = None
        while True:
            outcome = resolve(self.home.identity(), self.path, [], Layout(pictures=False))
            for refusal in outcome.refusals:
                raise refusal
            save, humans = outcome.save, outcome.terms.humans
            assert save is not None
            if save.contents.result:
                ending = take_seat(self.home, save).dossier if len(humans) == 1 else dossier(save)
                self.write(
                    Report(ending, self.language or saved_language(self.home, self.path)).text(short=True)
                )
                return True
            seat = last if last in outcome.waiting_for else outcome.waiting_for[0]
            player_seat = take_seat(self.home, save, seat)
            if len(humans) > 1 and seat != last and not self._hand_over(player_seat):
                return False
            self.write(Report(player_seat.dossier, self.language).text(short=True))
            if last is None:
                self._tell(player_seat, _HELP)
            if last is None and player_seat.dossier.book.planner.named_plans:
                plan = f"plan {player_seat.dossier.book.planner.sensible_plan}"
                self._tell(
                    player_seat,
                    text("To be asked less often, leave standing orders, such as '{order}'.", order=plan),
                )
            lines, last = self._take_orders(player_seat), seat
            if lines is None:
                return False
            ordering.seal(player_seat, {"orders": lines}, Folder.at(self.path).inbox)

    def _hand_over(self, player_seat: PlayerSeat) -> bool:
        self.clear()
        name = player_seat.dossier.title.narrator().part(player_seat.dossier.view, player_seat.seat)
        self._tell(player_seat, text("Hand the keyboard to {side}, who presses Enter.", side=name))
        line = self.read("")
        return line is not None and _command(line) != "quit"

    def _catalogue(self, player_seat: PlayerSeat) -> NullTranslations:
        return catalogue(self.language or player_seat.language, player_seat.dossier.title.folder)

    def _tell(self, player_seat: PlayerSeat, sentence: Text) -> None:
        from textwrap import fill

        self.write(fill(printable(sentence.worded(self._catalogue(player_seat))), 72) + "\n")

    def _take_orders(self, player_seat: PlayerSeat) -> list[Line] | None:
        draft: list[Line] = []
        while (typed := self.read(f"{player_seat.seat}> ")) is not None and (
            command := _command(typed)
        ) != "quit":
            if command == "undo":
                self._tell(
                    player_seat,
                    text("Taken back: {order}", order=draft.pop().text)
                    if draft
                    else text("Nothing to take back."),
                )
            elif not self._looked_up(player_seat, command) and (
                review := self._tried(player_seat, draft, typed)
            ):
                draft = review.lines
                if review.errors:
                    continue
                closing = player_seat.dossier.draft("\n".join(line.text for line in draft)).closing_line
                is_consent = review.filing.is_only_talk and review.filing.consents
                if review.filing.has(RESIGN) or is_consent or (review.answers and not closing):
                    return draft
                if closing:
                    self._tell(player_seat, text("Type '{order}' when you have finished.", order=closing))
        return None

    def _looked_up(self, player_seat: PlayerSeat, command: str) -> bool:
        report = Report(player_seat.dossier, self.language)
        if command == "report":
            self.write(report.text())
        elif command == "choices":
            self.write(report.choices())
        elif command == "help":
            self.write(report.choices(guide=True))
            self._tell(player_seat, _HELP)
        elif command == "map":
            folder = Folder.at(self.path).reports(player_seat.save.number) / player_seat.seat
            files.write_all(folder, report.files(pictures=True), private=True)
            self._tell(player_seat, text("Open this in a browser:"))
            self.write(printable(str(folder / "report.html")) + "\n")
        return command in ("report", "choices", "help", "map")

    def _tried(self, player_seat: PlayerSeat, draft: list[Line], typed: str) -> TypedReview | None:
        """Return the draft with this line added; None, with the reason shown, if the line will not do."""
        language, number = self._catalogue(player_seat), max((line.number for line in draft), default=0) + 1
        try:
            added = [Line(line.text, number, uncut=line.uncut) for line in split_lines(typed, as_typed=True)]
            review = ordering.check(player_seat, draft + added) if added else None
        except Refusal as refusal:
            self.write(verdict.refusal(refusal, language))
            return None
        if review is None:
            return None
        now = player_seat.dossier.book.vocabulary.now(player_seat.dossier.view).stage
        for_later = [
            said for _, said in review.filing.statements if isinstance(said, Heading) or said == NEXT_TURN
        ]
        if for_later or any(ahead.stage > now for ahead in review.filing.ahead):
            self._tell(
                player_seat, text("That order is for later. At the keyboard, give it when you are asked.")
            )
            return None
        errors = [fault for fault in review.errors if not isinstance(fault.error, UnfinishedOrders)]
        is_talk = all(part.is_talk for part in review.parts)
        if not is_talk and (errors or (review.errors and review.filing.has(CONTINUE))):
            self.write(verdict.listed(errors or review.errors, [], language))
            return None
        if not (added := [line for line in review.lines if line.number == number]):
            self.write(
                verdict.listed(
                    [], [fault for fault in review.warnings if isinstance(fault.error, Talk)], language
                )
            )
            return None
        for line in added:
            if line.typed:
                self._tell(player_seat, text("read as: {order}", order=line.text))
        for fault in review.errors:
            self._tell(player_seat, text("Noted; {why}.", why=fault.error.why))
        self.write(
            verdict.listed(
                [],
                [fault for fault in review.warnings if fault.line and fault.line.number == number],
                language,
            )
        )
        if not (review.errors or review.filing.ahead or review.answers):
            self._tell(player_seat, text("Noted."))
        return review
