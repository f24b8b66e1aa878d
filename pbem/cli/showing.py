"""`pbem show`."""

import json
from pathlib import Path

import click

from pbem.cli import console
from pbem.cli.console import (
    PATH,
    message,
    next_step,
    result,
    speak_as_chosen,
    typed,
)
from pbem.cli.seating import (
    as_seat,
    language_option,
    save_argument,
    seat_option,
    warn_of_other_rules,
    warned,
)
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.orders.lines import as_text
from pbem.player.memory import Memory
from pbem.player.seat import find_seat, read_receipt
from pbem.reports.forum import ARMOUR_LIMIT
from pbem.saves import files
from pbem.saves.folder import ASK_AGAIN, parse_save, read_save
from pbem.saves.home import Home
from pbem.saves.reading import Parcel, about, parcels, read_bytes
from pbem.saves.record import dossier
from pbem.saves.save import is_yaml
from pbem.saves.versions import is_later, refusing_bad_contents


@click.command()
@save_argument
@click.option("--format", "form", type=click.Choice(["text", "html", "json"]), default="text")
@click.option("--out", type=PATH, metavar="DIR", help="Write the report's files there instead, with the map.")
@click.option(
    "--accept-fork", is_flag=True, help="Go on from this save, though it contradicts one that you have seen."
)
@seat_option
@language_option
@console.own_templates
def show(
    save: Path,
    form: str,
    out: Path | None,
    accept_fork: bool,
    seat: str | None,
    language: str | None,
    templates: Path | None,
) -> None:
    """Show your report of a save.

    If you have no seat, it shows the public one. It also opens the receipts of a blind game.

    \b
    Examples:
      pbem show 0007.yaml
      pbem show 0007.yaml --format html --out report
    """
    from pbem.reports.bundle import Report

    speak_as_chosen(language)
    data = None if save.is_dir() else read_bytes(save)
    if data and _shown_as_receipt(save, data):
        return
    opened = read_save(save) if data is None else parse_save(save, data)
    with about(str(save), ASK_AGAIN):
        if accept_fork and Memory(Home.default(), opened.terms.id).accept_fork(opened):
            message(
                text(
                    "You now go on from this save {number}. The audit will remind you of that.",
                    number=opened.number,
                )
            )
        player_seat = find_seat(Home.default(), opened, seat)
    with about(str(save), ASK_AGAIN), refusing_bad_contents(opened.contents.pbem):
        report = Report(
            warned(player_seat, language).dossier if player_seat else dossier(opened), language, templates
        )
        warn_of_other_rules(opened)
        if out:
            contents = report.files(pictures=True, save=opened.parcel.armoured_within(ARMOUR_LIMIT))
            contents |= {"report.json": _json(report.context)} if form == "json" else {}
            _write_report(out, contents, private=player_seat is not None)
        else:
            forms = {"text": report.text, "html": report.html}
            click.echo(forms[form]() if form in forms else _json(report.context), nl=False)
        for refusal in report.template_faults.values():
            raise refusal
        if report.parts.missing and is_later(opened.contents.pbem):
            raise Refusal(text("part of this save could not be shown"))
    if opened.contents.result:
        next_step(text("once the referee has revealed the game, check it with: pbem audit DIR"))
    elif player_seat and player_seat.overtaken:
        next_step(text("open the newest save to give your orders."))
    elif player_seat and player_seat.dossier.question:
        next_step(
            text(
                "get your order form: pbem orders {save}{seat} > orders.txt",
                save=typed(save),
                seat=as_seat(seat),
            )
        )
    else:
        next_step(
            text("wait for the next save.")
            if player_seat
            else text("you hold no seat here, so this is the public report; wait for the next save.")
        )


def _write_report(out: Path, contents: dict[str, str | bytes], private: bool) -> None:
    if "orders.txt" in contents and (out / "orders.txt").exists():
        del contents["orders.txt"]
        message(
            text(
                "{file} is left as it is, since it may hold your orders; 'pbem orders' prints the form.",
                file=str(out / "orders.txt"),
            )
        )
    files.write_all(out, contents, private)
    for name in contents:
        result(out / name)


def _json(context: object) -> str:
    return json.dumps(context, indent=1, ensure_ascii=False) + "\n"


def _shown_as_receipt(path: Path, data: bytes) -> bool:
    """Show a receipt, and say whether that is all.

    On a page with saves, a newer one comes before the report.
    """
    with about(str(path), ASK_AGAIN):
        found = [] if is_yaml(as_text(data)) else parcels(data)
        last_save = max((index for index, each in enumerate(found) if each.kind == "save"), default=-1)
        receipts = [each for each in found[last_save + 1 :] if each.kind == "receipt"]
        receipt = read_receipt(Home.default(), [each for each in receipts if isinstance(each, Parcel)])
        if receipts and not receipt and last_save < 0:
            damaged = [each for each in receipts if isinstance(each, Refusal)]
            raise (
                damaged[0]
                if damaged
                else Refusal(
                    text("this receipt is for another player"), hint=text("ask the referee for yours")
                )
            )
    for line in receipt.text.splitlines() if receipt else ():
        (result if last_save < 0 else message)(line)
    if receipt and last_save < 0:
        next_step(
            text("if it was refused, mend your orders and seal them again; otherwise wait for the next save.")
        )
    return receipt is not None and last_save < 0
