"""Commands that need no seat and no key."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from pbem.cli.console import (
    PATH,
    next_step,
    result,
    speak_as_chosen,
    typed,
    user_language,
)
from pbem.engine.plain import plain
from pbem.engine.text import Text, text
from pbem.player.memory import Memory
from pbem.reports import agreements
from pbem.reports.sides import settled
from pbem.saves.folder import ASK_AGAIN, Folder, holds_games, read_save
from pbem.saves.home import Home
from pbem.saves.pace import present
from pbem.saves.reading import about
from pbem.saves.save import Save
from pbem.saves.terms import Seat, Terms
from pbem.sealing.identity import fingerprint

_target = click.argument("path", metavar="DIR|SAVE", type=PATH)


@click.command()
@_target
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@user_language
def status(path: Path, as_json: bool, language: str | None) -> None:
    """Say where a game stands, and whom it waits for; or every game of a club.

    \b
    Example:
      pbem status rubicon --json
    """
    speak_as_chosen(language)
    if holds_games(path):
        from pbem.cli.publishing import status_of_all

        status_of_all(path, as_json)
        return
    if path.is_dir():
        folder = Folder.around(path)
        terms, save = folder.terms(), folder.newest()
        waiting, file = folder.waiting_for(terms, save), folder.save_file(save.number) if save else None
    else:
        save = read_save(path)
        terms, waiting, file = save.terms, save.contents.waiting_for, path
    with about(str(path)):
        Memory(Home.default(), terms.id).check_terms(terms)
    outcome = save.contents.result if save else None
    if as_json:
        facts = {
            "game": terms.game,
            "number": save.number if save else None,
            "save": str(file) if file else None,
            "turns": save.contents.turns if save else 0,
            "waiting_for": waiting,
            "over": outcome is not None,
            "result": plain(outcome),
        }
        if save and save.contents.clock and save.deadline:
            facts["deadline"] = plain(save.contents.clock.due)
        if save and save.agreements.offers:
            facts["offers"] = plain(save.agreements.offers)
        if save and not outcome and (away := save.away_until(present())):
            facts["away"] = plain(away)
        click.echo(json.dumps(facts))
    else:
        for line in _standing(terms, save, waiting):
            result(line)
    if outcome:
        next_step(text("the referee runs 'pbem reveal', and then anyone can run 'pbem audit'."))
    else:
        next_step(
            text("read the report: pbem show {save}", save=typed(file))
            if file
            else text("the players answer with 'pbem join'.")
        )


def _standing(terms: Terms, save: Save | None, waiting: list[str]) -> Iterator[Text]:
    """Say how far a game has come, and who has won it or is awaited."""
    who = (save or terms).who
    progress = (
        text("save {number}, game turn {turn}", number=save.number, turn=save.contents.turns)
        if save
        else text("not begun")
    )
    yield text("{name} ({game}): {progress}.", name=terms.name, game=terms.game, progress=progress)
    if save and (outcome := save.contents.result):
        if outcome.winners:
            yield text("The game is over: won by {players}.", players=list(map(who, outcome.winners)))
        else:
            yield text("The game is over, and nobody has won.")
        return
    if not waiting:
        yield text("Waiting for the referee.")
    elif save:
        yield text("Waiting for {players}.", players=list(map(who, waiting)))
    else:
        yield text("Waiting for {players} to join.", players=list(map(who, waiting)))
    if save and save.deadline:
        yield text("Deadline: {when}.", when=save.deadline)
    if save:
        players = {seat: who(seat) for seat in save.players}
        yield from agreements.status(save.agreements, save.away_until(present()), players)


def print_keys(terms: Terms, save: Save | None) -> None:
    result(text("Referee: {key}", key=fingerprint(terms.referee)))
    roster = save or terms
    for name, seat in save.contents.seats.items() if save else ():
        result(text("{player}: {key}", player=roster.who(name), key=_key(terms, seat)))
    for name in (name for name, player in roster.players.items() if player.bot):
        result(text("{player}: a bot, whose orders the referee gives", player=roster.who(name)))
    if save is None:
        return
    if save.contents.sides:
        result(settled(save.sides_told, save.book.game))
    for change in save.contents.handovers:
        result(
            text(
                "Until save {number}, {seat} was held by: {key}",
                number=change.number,
                seat=change.seat,
                key=_key(terms, change.former),
            )
        )
    if save.first_seats and not any(seat.share for seat in save.first_seats.values()):
        result(text("No player added to the seed: the referee alone chose it."))


def _key(terms: Terms, seat: Seat) -> Text | str:
    if seat.plain:
        return text("no key (plain reply: the referee seals these orders, and could forge them)")
    key = fingerprint(seat.key)
    return text("{key} (the referee's own key)", key=key) if seat.key == terms.referee else key


@click.command()
@_target
@user_language
def verify(path: Path, language: str | None) -> None:
    """Check the signatures and the chain of saves.

    \b
    Example:
      pbem verify rubicon
    """
    speak_as_chosen(language)
    folder = Folder.around(path) if path.is_dir() else None
    last, count = None, 0
    for save in folder.chain() if folder else [read_save(path)]:
        with about(str(folder.save_file(save.number) if folder else path), ASK_AGAIN):
            Memory(Home.default(), save.terms.id).check_save(save)
            save.check_seats()
        last, count = save, count + 1
    if folder:
        result(
            text(
                "Saves checked: {n}. Each is signed by the referee, and follows from the one before.", n=count
            )
        )
        terms = folder.terms()
    else:
        assert last
        result(
            text(
                "Save {number} is signed by the referee. Its hash is {hash}",
                number=last.number,
                hash=last.hash,
            )
        )
        terms = last.terms
    print_keys(terms, last)
    next_step(
        text(
            "compare these keys with the other players; after the game, "
            "'pbem audit' checks the orders and dice."
        )
    )
