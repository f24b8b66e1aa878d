"""Games by mail whose reports link to a board."""

import base64
import html
import re

from pbem import games
from pbem.mail.settings import Settings
from pbem.referee.opening import open_game
from pbem.sealing.canonical import digest
from tests.board.hosting import mail_in
from tests.board.pages import call
from tests.mail.club import BOB, REFEREE, body

BOARD_URL = "https://club.test/board/"


def invite_bob(club, game, url=BOARD_URL, plain=True, **terms):
    """Open a game in which Bob has the first seat and bots the others, and return his seat."""
    Settings(REFEREE, board_url=url).write(club.root)
    seat, *others = games.find(game).rules().seats
    players = {seat: f"Bob <{BOB}>"} | dict.fromkeys(others, "bot")
    game_id = digest("game", [club.seed, game])[:32]
    open_game(
        club.referee, game, club.folder.path, players, {}, game_id=game_id, plain=[seat] * plain, **terms
    )
    club.run()
    if plain:
        club.exchange(club.last(BOB), "join")
    return seat


def link_in(mail):
    """The address behind 'Open the board'."""
    return html.unescape(re.search(r'<a href="([^"]+)"[^>]*>Open the board<', body(mail, "html"))[1])


def post_to(club, address, subject, text):
    """Send a new mail from Bob, as a tapped link starts it, and return the referee's answer."""
    assert address == REFEREE
    asked = club.deliver(club.written(BOB, subject, text))["Message-ID"]
    return next(mail for mail in club.outcome() if mail["In-Reply-To"] == asked)


def post_link(club, mailto):
    return post_to(club, *mail_in(mailto))


def follow(board, link):
    return call(board, "follow", report=link.partition("#report=")[2])


def take(board, content, **more):
    data = content.encode() if isinstance(content, str) else content
    return call(board, "take", data=base64.b64encode(data).decode(), **more)
