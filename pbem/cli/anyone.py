"""Commands that need no seat and no key."""

import json
from pathlib import Path

import click

from pbem.cli.console import PATH, next_step, result, typed
from pbem.engine.plain import plain
from pbem.player.memory import Memory
from pbem.saves.folder import ASK_AGAIN, Folder, read_save
from pbem.saves.home import Home
from pbem.saves.reading import about
from pbem.saves.save import Save
from pbem.saves.terms import Seat, Terms
from pbem.sealing.identity import fingerprint

_target = click.argument("path", metavar="DIR|SAVE", type=PATH)


@click.command()
@_target
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
def status(path: Path, as_json: bool) -> None:
    """Say where a game stands, and whom it waits for.

    \b
    Example:
      pbem status rubicon --json
    """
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
        click.echo(json.dumps(facts))
    else:
        progress = f"save {save.number}, game turn {save.contents.turns}" if save else "not begun"
        result(f"{terms.name} ({terms.game}): {progress}.")
        names = ", ".join(map((save or terms).who, waiting)) or "the referee"
        if outcome:
            winners = ", ".join(map((save or terms).who, outcome.winners))
            result(
                f"The game is over: won by {winners}." if winners else "The game is over, and nobody has won."
            )
        else:
            result(f"Waiting for {names}{' to join' if waiting and not save else ''}.")
            if save and save.deadline:
                result(f"Deadline: {save.deadline}.")
    if outcome:
        next_step("the referee runs 'pbem reveal', and then anyone can run 'pbem audit'.")
    else:
        next_step(
            f"read the report: pbem show {typed(file)}" if file else "the players answer with 'pbem join'."
        )


def print_keys(terms: Terms, save: Save | None) -> None:
    result(f"Referee: {fingerprint(terms.referee)}")
    roster = save or terms
    for name, seat in save.contents.seats.items() if save else ():
        result(f"{roster.who(name)}: {_key(terms, seat)}")
    for name in (name for name, player in roster.players.items() if player.bot):
        result(f"{roster.who(name)}: a bot, whose orders the referee gives")
    if save is None:
        return
    for change in save.contents.handovers:
        result(f"Until save {change.number}, {change.seat} was held by: {_key(terms, change.former)}")
    if save.first_seats and not any(seat.share for seat in save.first_seats.values()):
        result("No player added to the seed: the referee alone chose it.")


def _key(terms: Terms, seat: Seat) -> str:
    if seat.plain:
        return "no key (plain reply: the referee seals these orders, and could forge them)"
    return fingerprint(seat.key) + (" (the referee's own key)" if seat.key == terms.referee else "")


@click.command()
@_target
def verify(path: Path) -> None:
    """Check the signatures and the chain of saves.

    \b
    Example:
      pbem verify rubicon
    """
    folder = Folder.around(path) if path.is_dir() else None
    last, count = None, 0
    for save in folder.chain() if folder else [read_save(path)]:
        with about(str(folder.save_file(save.number) if folder else path), ASK_AGAIN):
            Memory(Home.default(), save.terms.id).check_save(save)
            save.check_seats()
        last, count = save, count + 1
    if folder:
        result(f"Saves checked: {count}. Each is signed by the referee, and follows from the one before.")
        terms = folder.terms()
    else:
        assert last
        result(f"Save {last.number} is signed by the referee. Its hash is {last.hash}")
        terms = last.terms
    print_keys(terms, last)
    next_step(
        "compare these keys with the other players; after the game, 'pbem audit' checks the orders and dice."
    )
