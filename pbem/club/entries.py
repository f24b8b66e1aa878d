"""Announcing a tournament, entering it and dropping out; and what its organiser may overrule."""

import re
from datetime import datetime

from pbem import games
from pbem.club import letters, standings
from pbem.club.club import Club
from pbem.club.proposals import days, read_proposal
from pbem.club.tournaments import MOST_ENTRANTS, Award, Pairing, System, Tournament
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, text
from pbem.saves.pace import read_span

_PLACES = {"swiss": 16, "round-robin": 6, "ladder": MOST_ENTRANTS["ladder"]}


def planned(
    club: Club,
    name: str,
    game: str,
    system: System,
    places: int | None = None,
    round_length: str | None = None,
    rounds: int | None = None,
    knockout: int | None = None,
) -> Tournament:
    """Check what an organiser has chosen, and fill in the rest. `game` is written as in a challenge."""
    proposal, most = read_proposal(game, club.settings), MOST_ENTRANTS[system]
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,19}", name):
        raise Refusal(f"'{name}' cannot be a tournament's name", hint="use up to 20 of a to z, 0 to 9 and -")
    if club.register.tournament(name) or name in games.names():
        raise Refusal(f"the name {name} is taken", hint="choose another")
    if len(proposal.seats) != 2 or games.find(proposal.game).cooperative:
        raise Refusal(
            "a tournament needs a game in which two play against each other", hint="choose another game"
        )
    if proposal.seat:
        raise Refusal(
            "a tournament gives out the sides itself", hint="write 'sides chosen', 'drawn' or 'bid'"
        )
    if places is not None and not 2 <= places <= most:
        raise Refusal(f"this kind of tournament has 2 to {most} places", hint="change --places")
    if system != "swiss" and (rounds or knockout):
        raise Refusal("only a Swiss tournament has --rounds and --knockout", hint="leave them out")
    length = read_span(round_length or ("7d" if system == "ladder" else "180d"))
    top = (4 if system == "swiss" else 0) if knockout is None else knockout
    return Tournament(
        name, club.referee.key, system, proposal, places or _PLACES[system], None, length, rounds or 0, top
    )


def announce(club: Club, tournament: Tournament) -> None:
    """Open a tournament for entries, and tell the members."""
    club.put_tournament(tournament)
    everybody = [member.name for member in club.register.members()]
    subject = text("a new tournament, {name}", name=tournament.name)
    letters.tell(club, everybody, subject, described(tournament))


def described(tournament: Tournament) -> list[Text]:
    """Say what an entrant agrees to, and how to enter while that can be done."""
    told = [standings.about(tournament), *tournament.proposal.described()]
    if tournament.system != "ladder":
        told.append(
            text(
                "A round closes after {time}. A game that is not over then is lost by the slower player.",
                time=days(tournament.round_length),
            )
        )
    if tournament.starts and not tournament.rounds:
        told.append(text("It starts by {date}.", date=tournament.proposal.pace.shown(tournament.starts)))
    if _has_room(tournament):
        told.append(text("To enter, reply 'enter {name}'.", name=tournament.name))
    return told


def _has_room(tournament: Tournament) -> bool:
    is_taking = tournament.system == "ladder" or not tournament.rounds
    return is_taking and not tournament.ended and len(tournament.active) < tournament.places


def enter(club: Club, tournament: Tournament, name: str) -> list[Text]:
    if name in tournament.active:
        raise Refusal(text("{player} has entered already", player=name), hint=text("nothing need be done"))
    may_return = name in tournament.dropped and not tournament.ended
    if not (may_return or _has_room(tournament)):
        why = text("{name} takes no more entries", name=tournament.name)
        raise Refusal(why, hint=text("'tournaments' lists them"))
    if may_return:
        tournament.dropped.remove(name)
    else:
        tournament.entrants.append(name)
    club.put_tournament(tournament)
    return [
        text(
            "{player} is entered in {name}. The games open by themselves.", player=name, name=tournament.name
        )
    ]


def drop_out(club: Club, tournament: Tournament, name: str) -> list[Text]:
    if name not in tournament.active or tournament.ended:
        why = text("{player} is not playing in {name}", player=name, name=tournament.name)
        raise Refusal(why, hint=text("nothing need be done"))
    if not tournament.rounds:
        tournament.entrants.remove(name)
    else:
        tournament.dropped.append(name)
    # A mail earlier in this pass may have ended their game.
    club.summaries.catch_up(one.game for one in open_pairings(club, tournament) if name in one.players)
    for pairing in open_pairings(club, tournament):
        if name in pairing.players:
            tournament.awards[pairing.game] = walkover(tournament, pairing)
    club.put_tournament(tournament)
    return [text("{player} has dropped out of {name}.", player=name, name=tournament.name)]


def walkover(tournament: Tournament, pairing: Pairing) -> Award:
    return Award("drop-out", next((name for name in pairing.players if name in tournament.active), ""))


def open_pairings(club: Club, tournament: Tournament) -> list[Pairing]:
    return [
        one for one in tournament.pairings if not standings.outcome_of(tournament, one, club.summaries.get)
    ]


def overrule(club: Club, tournament: Tournament, game: str, award: Award | None) -> None:
    """Give a game of a tournament a result; with None, let it have the one that is played."""
    pairing = next((one for one in tournament.pairings if one.game == game), None)
    if pairing is None:
        newest = ", ".join(one.game for round_ in tournament.rounds[-1:] for one in round_.pairings)
        raise Refusal(f"{tournament.name} has no game '{game}'", hint=f"its newest are: {newest or 'none'}")
    if award and award.winner not in ("", *pairing.players):
        raise Refusal(f"{award.winner} does not play in {game}", hint=f"name {' or '.join(pairing.players)}")
    if award is None and club.summaries.refresh(game) is None:
        raise Refusal(f"{game} was never played", hint="give it a winner, a draw, or a loss for both")
    tournament.awards = {name: one for name, one in {**tournament.awards, game: award}.items() if one}
    club.put_tournament(tournament)
    told = text("The organiser has overruled the result of {name}.", name=game)
    reason = [text("The reason given: {reason}", reason=award.reason)] if award and award.reason else []
    table = standings.standings_of(tournament, club.summaries.get)
    letters.tell(club, pairing.players, table.about, [told, *reason], table.lines)


def move_date(club: Club, tournament: Tournament, when: datetime) -> None:
    """Move the start, or once it has started the round's closing date."""
    if tournament.ended or (tournament.rounds and tournament.system == "ladder"):
        raise Refusal(f"{tournament.name} has no date to move", hint="'pbem standings' shows where it stands")
    if tournament.rounds:
        tournament.rounds[-1].closes = when
        told = text("The round now closes on {date}.", date=tournament.proposal.pace.shown(when))
        letters.tell(club, tournament.active, standings.about(tournament), told)
    else:
        tournament.starts = when
    club.put_tournament(tournament)
