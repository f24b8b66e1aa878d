"""Running a tournament: starting each round, closing it, and ending."""

from collections import Counter
from datetime import datetime, timedelta
from itertools import pairwise

from msgspec.structs import replace

from pbem.club import entries, letters, opening, standings
from pbem.club.club import DAY, Club
from pbem.club.pairing import Draw, next_draw
from pbem.club.summaries import GameSummary
from pbem.club.tournaments import Award, Pairing, Round, Tournament
from pbem.engine.text import Text, text
from pbem.mail.answering import LAYOUT
from pbem.referee import ruling
from pbem.saves.folder import Folder
from pbem.saves.pace import length
from pbem.saves.ruling import Ruling

#: At the closing date, players whose times differ by less than this draw.
_SAME_TIME = timedelta(days=1)
_REASONS = {
    "organiser": "the organiser's decision",
    "not joined": "a player did not join",
    "closing date": "the round has closed",
    "drop-out": "a player has dropped out of the tournament",
}


def advance(club: Club, tournament: Tournament, dates_count: bool) -> datetime | None:
    """Do all that is due in a tournament. Return when it must next be looked at, if no game ends before."""
    _drop_no_shows(club, tournament)
    if dates_count and _has_date_come(club, tournament):
        for pairing in entries.open_pairings(club, tournament):
            tournament.awards[pairing.game] = _at_the_closing_date(club, pairing)
    while not tournament.ended and _is_round_due(club, tournament, dates_count):
        draw = next_draw(tournament, club.summaries.get)
        if draw is None:
            end(club, tournament)
        elif draw.pairs or tournament.system != "ladder":
            _begin_round(club, tournament, draw)
        else:
            break
    club.put_tournament(tournament)
    if tournament.system == "ladder" and tournament.rounds and not tournament.ended:
        return min((date for date in _ladder_dates(tournament) if date > club.now), default=None)
    # A ladder that lacks players at its date starts when they enter.
    return None if dates_count and _has_date_come(club, tournament) else tournament.date


def _has_date_come(club: Club, tournament: Tournament) -> bool:
    return tournament.date is not None and tournament.date <= club.now


def _ladder_dates(tournament: Tournament) -> tuple[datetime, datetime]:
    """Return when a ladder's next round is due: if all its games are over, and in any case.

    Without the first, two members who resign at once could open games without limit.
    """
    began = tournament.rounds[-1].began
    return began + DAY, began + length(tournament.round_length)


def _is_round_due(club: Club, tournament: Tournament, dates_count: bool) -> bool:
    if not tournament.rounds:
        return tournament.has_enough_to_start or (dates_count and _has_date_come(club, tournament))
    is_over = not entries.open_pairings(club, tournament)
    if tournament.system != "ladder":
        return is_over
    earliest, latest = _ladder_dates(tournament)
    return latest <= club.now or (is_over and earliest <= club.now)


def _drop_no_shows(club: Club, tournament: Tournament) -> None:
    """Drop those who forfeited a game by silence, so that nobody else is paired with an empty chair."""
    for pairing in (one for one in tournament.pairings if one.game not in tournament.forfeits):
        if (game := club.summaries.get(pairing.game)) and game.no_shows:
            _drop_for_silence(club, tournament, game.name, game.no_shows)


def _drop_for_silence(club: Club, tournament: Tournament, game: str, names: list[str]) -> None:
    tournament.forfeits.append(game)
    silent = [name for name in names if name in tournament.active and not tournament.ended]
    tournament.dropped += silent
    told = text(
        "You did not answer in time in {game}, so you will not be paired again. "
        "To play on, reply 'enter {name}'.",
        game=game,
        name=tournament.name,
    )
    letters.tell(club, silent, standings.about(tournament), told)


def award_unjoined(club: Club, tournament: Tournament, game: GameSummary) -> None:
    """Give a game to the player who has joined it, and drop whoever has not."""
    tournament.awards.setdefault(game.name, Award("not joined", _joined(game)))
    _drop_for_silence(club, tournament, game.name, game.awaited)
    club.put_tournament(tournament)


def _joined(game: GameSummary) -> str:
    return next((name for name in game.players.values() if name not in game.awaited), "")


def _at_the_closing_date(club: Club, pairing: Pairing) -> Award:
    game = club.summaries.get(pairing.game)
    if game is None:
        return Award("closing date", drawn=True)
    if game.number is None:
        return Award("closing date", _joined(game))
    taken = _time_taken(Folder.at(club.root / game.name), game, club.now)
    quicker, slower = sorted(game.began, key=taken.__getitem__)
    if taken[slower] - taken[quicker] < _SAME_TIME.total_seconds():
        return Award("closing date", drawn=True)
    return Award("closing date", game.began[quicker])


def _time_taken(folder: Folder, game: GameSummary, now: datetime) -> Counter[str]:
    """Count for each seat the seconds in which the game waited for it alone.

    No wait counts for more than a deadline, so days away, a bounce or a stopped mailbox cost little.
    """
    opening_saves = (save.contents for save in folder.chain() if save.open_since == save.number)
    waits = [(one.clock.made, one.waiting_for) for one in opening_saves if one.clock]
    waits[-1] = (waits[-1][0], game.waiting_for)
    pace, taken = folder.terms().pace, Counter[str]()
    assert pace
    for (since, seats), (until, _) in pairwise([*waits, (now, [])]):
        if len(seats) == 1:
            taken[seats[0]] += int(min(until - since, length(pace.allow)).total_seconds())
    return taken


def carry_out_awards(club: Club, tournament: Tournament) -> None:
    """End each game that has an award and is still open, so that its players and its saves agree."""
    for game in club.register.games_due("planned", club.now):
        if game.name in tournament.awards:
            club.register.set_stage(game.name, "given up", club.now)
    for name, award in tournament.awards.items():
        known = club.summaries.get(name)
        if (
            known
            and known.result is None
            and (fresh := club.summaries.refresh(name))
            and fresh.result is None
        ):
            _end_game(club, fresh, award)


def _end_game(club: Club, game: GameSummary, award: Award) -> None:
    if game.number is None:
        with club.register.transaction():
            if game.name not in (one.name for one in club.register.games_due("given up", club.now)):
                opening.give_up(club, game)
        return
    losers = [seat for seat, name in game.began.items() if name != award.winner] if award.winner else []
    made = Ruling("concede" if losers else "draw", losers, award.reason or _REASONS[award.by])
    ruling.rule(club.referee, club.root / game.name, made, LAYOUT, now=club.now)
    club.summaries.refresh(game.name)


def _begin_round(club: Club, tournament: Tournament, draw: Draw) -> None:
    number, proposal = len(tournament.rounds) + 1, tournament.proposal
    closes = (
        None
        if tournament.system == "ladder"
        else proposal.pace.local(club.now + length(tournament.round_length))
    )
    round_ = Round(club.now, closes, [], draw.byes, draw.knockout)
    tournament.rounds.append(round_)
    for pair in draw.pairs:
        game = opening.named(club, proposal, list(pair), first=f"{tournament.name}-r{number}")
        round_.pairings.append(Pairing(game.name, game.id, pair))
        club.register.plan_game(replace(game, tournament=tournament.name))
        if not {*pair} <= {*tournament.active}:
            tournament.awards[game.name] = entries.walkover(tournament, round_.pairings[-1])
            club.register.set_stage(game.name, "settled", None)
    table = standings.standings_of(tournament, club.summaries.get)
    paired = [name for pair in draw.pairs for name in pair]
    for name in (name for name in tournament.active if closes or name in paired):
        when = [text("The round closes on {date}.", date=proposal.pace.shown(closes))] if closes else []
        lines = table.lines if number > 1 else []
        letters.tell(club, [name], table.about, [_part_of(name, tournament, round_), *when], lines)
    club.notes.append(f"{tournament.name}: round {number} has begun")


def _part_of(name: str, tournament: Tournament, round_: Round) -> Text:
    for pairing in (one for one in round_.pairings if name in one.players):
        (other,) = {*pairing.players} - {name}
        if pairing.game in tournament.awards:
            return text("{player} has dropped out, so you win this round without a game.", player=other)
        return text(
            "You play {player}, in the game {name}. Its own mail follows.", player=other, name=pairing.game
        )
    return (
        text("You have a bye in this round.")
        if name in round_.byes
        else text("You have no game in this round.")
    )


def end(club: Club, tournament: Tournament) -> None:
    """End a tournament as it stands, and send everybody its standings. Games that are running go on."""
    tournament.ended = True
    table = standings.standings_of(tournament, club.summaries.get)
    told = (
        text("The tournament is over. {player} has won it.", player=table.rows[0].player)
        if tournament.rounds
        else text("The tournament will not be played.")
    )
    letters.tell(club, tournament.entrants, table.about, told, table.lines if tournament.rounds else [])
    club.put_tournament(tournament)
    club.notes.append(f"{tournament.name}: ended")
