"""Members who watch a game get each of its public reports."""

from html import escape

from pbem.club import letters
from pbem.club.club import Club
from pbem.club.register import Member
from pbem.club.summaries import GameSummary
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, text
from pbem.language.words import suggestion
from pbem.mail.codes import without_codes
from pbem.mail.composing import MAP, Content
from pbem.reports.bundle import Report
from pbem.saves.folder import Folder
from pbem.saves.record import dossier

MOST_WATCHED = 10
_LISTED = 30


def watch(club: Club, member: Member, name: str) -> list[Text]:
    running = club.summaries.latest(running=True, most=_LISTED)
    if not name:
        return [line_of(game) for game in running] or [text("No game is running.")]
    game = club.summaries.get(name) or club.summaries.get(name.lower())
    if game is None or game.result:
        hint = suggestion(name, (one.name for one in running), text("'watch' alone lists games"))
        raise Refusal(text("no running game is called '{name}'", name=name), hint=hint)
    if len({*club.register.watched_by(member.name), game.name}) > MOST_WATCHED:
        why = text("you watch {n} games, which is the limit", n=MOST_WATCHED)
        raise Refusal(why, hint=text("stop one with 'unwatch'; 'games' lists them"))
    club.register.watch(game.name, member.name, (game.number or 0) - 1)
    Folder.at(club.root / game.name).mark_changed()
    return [
        text("You will get the public reports of {name}, until you write 'unwatch {name}'.", name=game.name)
    ]


def unwatch(club: Club, member: Member, name: str) -> list[Text]:
    watched = {game.lower(): game for game in club.register.watched_by(member.name)}
    if name.lower() not in watched:
        hint = suggestion(name, watched, text("'games' lists those that you watch"))
        raise Refusal(text("you do not watch '{name}'", name=name), hint=hint)
    club.register.unwatch(watched[name.lower()], member.name)
    return [text("You no longer watch {name}.", name=name)]


def line_of(game: GameSummary) -> Text:
    return text(
        "{name} ({title}): {players}. {state}",
        name=game.name,
        title=game.heading,
        players=game.seating,
        state=game.state,
    )


def send_reports(club: Club, game: GameSummary) -> None:
    """Send each watcher the reports that they have not had. They are made from the signed saves alone."""
    if game.number is None or not (watchers := club.register.watchers(game.name)):
        return
    folder = Folder.at(club.root / game.name)
    for number in range(min(watchers.values()) + 1, game.number + 1):
        public, reports = dossier(folder.read(number)), dict[str, Report]()
        with club.register.transaction():
            for member in (club.member(name) for name, seen in watchers.items() if seen < number):
                _send(
                    club, member, game, reports.setdefault(member.language, Report(public, member.language))
                )
                club.register.watch(game.name, member.name, number)
    for name in watchers if game.result else ():
        club.register.unwatch(game.name, name)


def _send(club: Club, member: Member, game: GameSummary, report: Report) -> None:
    writer = letters.Writer(club, member.address)
    code = letters.code_of(club, club.register.lasting_topic(member.address, 0))
    advice = text("You are watching this game. To stop, reply 'unwatch {name}'.", name=game.name)
    page = f"{code.line}\n{writer.page([letters.MARKER, advice])}\n{without_codes(report.text())}"
    png = report.png() if report.svg else b""
    picture = f'<img src="{MAP}" alt="" style="width:100%;max-width:720px">' if png else ""
    content = Content(page, f'<pre style="white-space:pre-wrap">{escape(page)}</pre>{picture}', png)
    writer.post(text("{name}, save {n}", name=game.name, n=report.dossier.number), code, content)
