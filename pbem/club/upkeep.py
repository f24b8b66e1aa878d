"""The club's part in a pass of the mailbox."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path

from pbem.club import challenges, entries, letters, opening, rounds, watching
from pbem.club.answering import ClubMail
from pbem.club.club import DAY, Club, open_club
from pbem.club.register import ClubGame, Stage
from pbem.club.settings import FILE, OWN, is_club
from pbem.club.tournaments import Tournament
from pbem.engine.errors import Refusal
from pbem.engine.text import printable
from pbem.mail import mishaps
from pbem.mail.clock import counted_from
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import MEMBER, Letter
from pbem.mail.service import MailService, open_service
from pbem.mail.unread import Holds
from pbem.orders.lines import as_text
from pbem.saves.pace import length
from pbem.sealing.identity import Identity

_PUBLISH_SECONDS = 600
#: The ledger's mark of the site as it was last published.
_PUBLISHED = "site published"


@contextmanager
def open_mailbox(referee: Identity, root: Path) -> Iterator[MailService]:
    """Open the service of a folder of games, with its club if it is one."""
    with open_service(referee, root) as service:
        if not is_club(root):
            yield service
            return
        with open_club(referee, root) as club:
            service.club = ClubUpkeep(club, service)
            yield service


class ClubUpkeep:
    def __init__(self, club: Club, service: MailService) -> None:
        self.club, self.service, self.ledger = club, service, service.ledger

    def begin(self, now: datetime, notes: list[str]) -> None:
        self.club.now, self.club.notes = now, notes
        # A game that a kill left half opened would otherwise invite those whom the club seats itself.
        self._open_planned()

    def takes(self, mail: Incoming) -> bool:
        if ours := ClubMail.of(self.club, mail, self.ledger):
            ours.answer()
        return ours is not None

    def may_write_to(self, address: str) -> bool:
        with self.club.register.transaction():
            return bool(self.club.member_at(address)) or letters.may_write_to_outsider(self.club, address)

    def note_game(self, name: str) -> None:
        club = self.club
        game, planned = club.summaries.refresh(name), club.register.game(name)
        if game:
            watching.send_reports(club, game)
        if planned and planned.tournament and (game is None or game.result):
            club.register.wake_tournament(planned.tournament, club.now)

    def keep_up(self, holds: Holds) -> None:
        club = self.club
        self._for_games("joining", lambda game: None if holds.covers(game.name) else self._check_joined(game))
        self._for_games("given up", partial(opening.put_away, club))
        for name in club.register.tournaments_due(club.now):
            with self.service.current.contained(f"{OWN} {name}"):
                self._keep_up_tournament(name, holds)
        self._for_games("given up", partial(opening.put_away, club))
        # The club's word of a game goes before the game's own mail.
        self.queue_letters()
        self._open_planned()
        if not holds.everywhere and club.register.challenges_closed(club.now):
            with club.register.transaction():
                challenges.drop_closed(club)

    def _open_planned(self) -> None:
        self._for_games("planned", partial(opening.open_planned, self.club, ledger=self.ledger))

    def _for_games(self, stage: Stage, work: Callable[[ClubGame], None]) -> None:
        for game in self.club.register.games_due(stage, self.club.now):
            with self.service.current.contained(game.name):
                work(game)

    def _check_joined(self, planned: ClubGame) -> None:
        club = self.club
        game = club.summaries.refresh(planned.name)
        if game is None or game.number is not None:
            club.register.set_stage(planned.name, "settled", None)
        elif club.now < (ends := opening.joining_ends(club, game, self.ledger)):
            club.register.set_stage(planned.name, "joining", ends)
        elif planned.tournament and (
            unreached := [one for one in game.waiting_for if mishaps.is_uninvited(self.ledger, game.id, one)]
        ):
            club.register.set_stage(planned.name, "joining", club.now + DAY)
            why = f"it waits, since the invitation to {game.players[unreached[0]]} bounced"
            hint = "give them a new address with 'pbem club address', or use 'pbem tournament drop'"
            self.service.done.problems.append(Refusal(why, hint=hint, where=str(club.root / game.name)))
        else:
            with club.register.transaction():
                opening.give_up(club, game)
                if planned.tournament:
                    rounds.award_unjoined(club, club.tournament(planned.tournament), game)

    def _keep_up_tournament(self, name: str, holds: Holds) -> None:
        club = self.club
        with club.register.transaction():
            tournament = club.tournament(name)
            waiting = holds.folders | self.service.current.stuck | self._report_missing(tournament)
            is_held = holds.everywhere or any(pairing.game in waiting for pairing in tournament.pairings)
            wake = rounds.advance(club, tournament, not (is_held or self._may_be_misdated(tournament)))
        rounds.carry_out_awards(club, tournament)
        with club.register.transaction():
            # Unless the organiser has changed it meanwhile.
            if club.tournament(name) == tournament:
                club.register.wake_tournament(name, wake)

    def _report_missing(self, tournament: Tournament) -> set[str]:
        """Tell the organiser of each game whose folder has gone with its result, and return their names."""
        club = self.club
        missing = {
            one.game
            for one in entries.open_pairings(club, tournament)
            if club.summaries.get(one.game) is None and club.register.stage(one.game) != "planned"
        }
        why = f"this game of the tournament {tournament.name} is missing"
        hint = "put its folder back, or give it a result with 'pbem tournament overrule'"
        self.service.done.problems += [Refusal(why, hint=hint, where=str(club.root / one)) for one in missing]
        return missing

    def _may_be_misdated(self, tournament: Tournament) -> bool:
        """Say whether the clock has lately jumped past a tournament's date. It may be wrong."""
        if tournament.date is None:
            return False
        jumped = counted_from(self.ledger, tournament.date)
        return jumped > tournament.date and self.club.now < jumped + length(self.club.settings.answer_within)

    def queue_letters(self) -> None:
        """Hand the club's mail to the ledger, which takes each once however often a kill has it handed."""
        for topic, address, to_member, data in self.club.register.posted():
            self.ledger.queue(Letter("", MEMBER if to_member else "", address, topic, self.club.now, data))
            self.club.register.drop_posted(topic)

    def publish(self) -> None:
        """Bring the site up to date, and run the organiser's command unless it has published this version."""
        settings = self.club.settings
        if not settings.site:
            return
        from pbem.club.site import update_site

        out = self.club.root / Path(settings.site).expanduser()
        update = update_site(self.club.root, out, self.club.summaries, self.club.register)
        self.service.done.problems += update.problems
        if settings.publish and self.ledger.mark(_PUBLISHED) != update.version:
            _run(settings.publish, out, where=str(self.club.root / FILE))
            self.ledger.set_mark(_PUBLISHED, update.version)
            self.club.notes.append("The site is published.")


def _run(command: str, folder: Path, where: str) -> None:
    hint = f"run it by hand in {folder}; the next pass tries it again"
    try:
        ran = subprocess.run(
            command,
            shell=True,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PUBLISH_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise Refusal(
            f"the publish command took more than {_PUBLISH_SECONDS} seconds", hint=hint, where=where
        ) from error
    if ran.returncode:
        said = printable(as_text(ran.stderr).strip()[-200:]) or f"exit status {ran.returncode}"
        raise Refusal(f"the publish command failed: {said}", hint=hint, where=where)
