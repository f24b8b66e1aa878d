"""Opening the club's games, and giving up those that somebody does not join."""

from datetime import datetime
from itertools import count

from pbem.club import letters
from pbem.club.club import Club
from pbem.club.proposals import Proposal
from pbem.club.register import ClubGame
from pbem.club.settings import OWN
from pbem.club.summaries import GameSummary
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.mail import replies
from pbem.mail.answering import LAYOUT
from pbem.mail.clock import counted_from
from pbem.mail.game import MailGame
from pbem.mail.ledger import Ledger
from pbem.mail.letters import LetterWriter
from pbem.referee.inbox import Arrival
from pbem.referee.opening import open_game
from pbem.referee.resolving import resolve
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.pace import length
from pbem.sealing.canonical import digest

#: Where the folders go of games that never began.
UNPLAYED = "unplayed"
_NAME_PART = 10


def named(club: Club, proposal: Proposal, players: list[str], first: str = "", last: str = "") -> ClubGame:
    """Give a game a free name and its id.

    Both follow from what is played, so that a club which is restored from a backup knows the game again.
    """
    people = [files.slug(name)[:_NAME_PART].strip("-") for name in players[:2]]
    stem = "-".join(filter(None, (first, *people, last)))
    for copy in count(1):
        name = stem if copy == 1 else f"{stem}-{copy}"
        game_id = club.referee.derive(
            "club game", name, digest("club game", plain([proposal, players]))
        ).hex()[:32]
        folder = Folder.at(club.root / name)
        is_free = not folder.path.exists() or (folder.holds_a_game and folder.terms().id == game_id)
        if is_free and club.register.game(name) is None:
            break
    return ClubGame(name, game_id, proposal, players)


def plan(club: Club, proposal: Proposal, players: list[str], last: str) -> ClubGame:
    """Have the pass open a game, once all else that the same mail does has been stored."""
    game = named(club, proposal, players, last=last)
    club.register.plan_game(game)
    return game


def open_planned(club: Club, game: ClubGame, ledger: Ledger) -> None:
    """Make a game's folder, and seat those who have no key and no bid to make. A kill may repeat any step."""
    proposal, path = game.proposal, club.root / game.name
    members = dict(zip(proposal.seats, map(club.register.named, game.players), strict=True))
    if not path.exists():
        open_game(
            club.referee,
            proposal.game,
            path,
            {seat: f'"{one.name}" <{one.address}>' if one else "bot" for seat, one in members.items()},
            proposal.options,
            game_id=game.id,
            plain=[seat for seat, one in members.items() if one and not one.has_key],
            pace=proposal.pace,
            sides=proposal.sides,
        )
    if proposal.sides != "bid":
        _seat_plain_players(club, MailGame(club.referee, path), ledger)
    club.summaries.refresh(game.name)
    club.register.set_stage(game.name, "joining", club.now + length(club.settings.answer_within))
    club.notes.append(f"{game.name}: opened for {', '.join(game.players)}")


def _seat_plain_players(club: Club, game: MailGame, ledger: Ledger) -> None:
    """Join for those who play by plain reply. They have said yes already, and a second yes costs a day."""
    members = {
        seat: club.register.named(player.name) for seat, player in game.players.items() if player.plain
    }
    languages = {seat: member.language for seat, member in members.items() if member}
    if game.save or not languages:
        return
    joins = Arrival(club.root, False, [replies.joining(game, seat, code) for seat, code in languages.items()])
    outcome = resolve(club.referee, game.folder.path, [], LAYOUT, posted=[joins], now=club.now)
    if not outcome.advanced:
        awaited = [game.players[seat].name for seat in outcome.waiting_for]
        told = text("You have your seat. The game begins once these have joined: {players}.", players=awaited)
        for seat, language in languages.items():
            # It takes the place of the invitation.
            ledger.queue(
                LetterWriter(game, seat, club.address, club.now, "", language).note("invitation", [told])
            )


def joining_ends(club: Club, game: GameSummary, ledger: Ledger) -> datetime:
    """Return when those who have not joined have had their time, which runs from their invitation."""
    sent = [ledger.sent_at(game.id, seat, "invitation") or club.now for seat in game.waiting_for]
    return counted_from(ledger, max(sent, default=club.now)) + length(club.settings.answer_within)


def give_up(club: Club, game: GameSummary) -> None:
    """Tell the players of a game that has not begun that it never will."""
    told = text(
        "The game {name} will not be played. These had not joined: {players}.",
        name=game.name,
        players=game.awaited,
    )
    letters.tell(club, game.players.values(), text("no game"), told)
    club.register.set_stage(game.name, "given up", club.now)
    club.notes.append(f"{game.name}: given up, since it had not begun")


def put_away(club: Club, game: ClubGame) -> None:
    """Move the folder of a game that is given up out of the mailbox's reach."""
    if (club.root / game.name).exists():
        files.set_aside(club.root / game.name, club.root / OWN / UNPLAYED)
    club.summaries.refresh(game.name)
    club.register.set_stage(game.name, "settled", None)
