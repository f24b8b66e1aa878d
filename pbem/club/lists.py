"""The answers to a member's questions: their games, the open seats, the standings and the commands."""

from pbem import games
from pbem.club import challenges, entries, letters, standings, watching
from pbem.club.club import Club
from pbem.club.commands import FORMS
from pbem.club.register import Member
from pbem.club.summaries import GameSummary
from pbem.engine.text import Text, text
from pbem.mail.letters import Paragraph

Told = list[Paragraph | list[Text]]
_FINISHED_LISTED = 5


def games_of(club: Club, member: Member) -> Told:
    """List a member's games: those that wait for them first, and of these the most urgent."""
    # A mail earlier in this pass may have moved one.
    club.summaries.catch_up(game.name for game in club.summaries.of_player(member.name) if not game.result)
    theirs = club.summaries.of_player(member.name)
    running = sorted((game for game in theirs if game.result is None), key=_urgency)
    open_ = club.register.challenges()
    asking = [one for one in open_ if member.address.lower() in one.asked]
    watched = filter(None, map(club.summaries.get, club.register.watched_by(member.name)))
    sections = [
        (text("Your move:"), [watching.line_of(game) for game in running if member.name in game.awaited]),
        (
            text("Challenges for you to accept or decline:"),
            [challenges.summary(one, member) for one in asking],
        ),
        (
            text("Waiting for others:"),
            [watching.line_of(game) for game in running if member.name not in game.awaited],
        ),
        (
            text("Not yet begun:"),
            [challenges.summary(one, member) for one in open_ if member.name in one.seated],
        ),
        (text("You watch:"), list(map(watching.line_of, watched))),
        (
            text("Lately finished:"),
            [watching.line_of(game) for game in theirs if game.result][:_FINISHED_LISTED],
        ),
    ]
    told: Told = [[heading, *map(_item, lines)] for heading, lines in sections if lines]
    return told or [
        text("You have no games. 'seats' lists the open seats, and 'help' shows how to challenge.")
    ]


def _urgency(game: GameSummary) -> float:
    return game.deadline.timestamp() if game.deadline else float("inf")


def _item(line: Text) -> Text:
    return Text("- {line}", {"line": line})


def open_seats(club: Club, member: Member) -> Told:
    told: Told = [
        [
            challenges.summary(one, member),
            *one.proposal.described(one.seated[0]),
            text("To take a seat, reply 'take {number}'.", number=one.number),
        ]
        for one in club.register.challenges()
        if one.open_seats
    ]
    return told or [text("No seat is open. To offer one, reply 'post julius-caesar', or another game.")]


def tournaments(club: Club) -> Told:
    told: Told = [
        [standings.about(one)] if one.ended else entries.described(one) for one in club.register.tournaments()
    ]
    return told or [text("The club has no tournament.")]


def standings_named(club: Club, name: str) -> Told:
    """Show a tournament's standings or a title's ratings; with no name, all but ended tournaments."""
    tables = [
        table for table in standings.ratings(club.summaries.finished()) if name.lower() in ("", table.name)
    ]
    if name and not tables and name.lower() not in games.names():
        chosen = [club.tournament(name)]
    else:
        chosen = [one for one in club.register.tournaments() if not (name or one.ended)]
    tables = [*(standings.standings_of(one, club.summaries.get) for one in chosen), *tables]
    told: Told = [[table.about, *table.lines] for table in tables]
    return told or [text("No rated game has ended yet.")]


def members(club: Club) -> Told:
    return [text("The members: {players}.", players=[member.name for member in club.register.members()])]


def commands(writer: letters.Writer) -> Told:
    """List the commands that the reader can use."""
    is_member = writer.club.member_at(writer.address) is not None
    verbs = [verb for verb in FORMS if verb not in ("yes", "no") and (verb != "sign up") == is_member]
    shown, told = [FORMS[verb] for verb in verbs], Told()
    if is_member:
        told.append(text("To move, talk, offer a draw or go away, reply to that game's newest report."))
    told.append(text("Reply to this mail with commands, one to a line:"))
    told += [f"{letters.lines_to_type(form.example)}\n{writer.page([form.about])}" for form in shown]
    if is_member:
        told.append(
            text(
                "After a game's name you may write: 'as SEAT', or 'sides drawn' or 'sides bid'; "
                "'deadline 3d'; 'away 14d'; 'missed wait', 'missed bot' or 'missed forfeit'; "
                "and options such as 'players=3'. The games: {games}.",
                games=games.names(),
            )
        )
    return told
