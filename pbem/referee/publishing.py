"""What follows from a save: its reports, and in a blind game the receipts."""

from pathlib import Path

from msgspec import Struct

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.faults import contained, tolerated
from pbem.engine.text import Text, text
from pbem.games.catalogues import catalogue
from pbem.orders.checking import Review
from pbem.referee.judging import Opened
from pbem.reports import forum, verdict
from pbem.saves import files
from pbem.saves.folder import Folder, read_save
from pbem.saves.receipt import Receipt
from pbem.saves.record import dossier
from pbem.saves.save import Save
from pbem.saves.submission import Submission
from pbem.sealing.identity import Identity

#: Marks reports that a fault cut short, so that the next run tries them again.
_INCOMPLETE = ".incomplete"
#: Marks reports in which only the public has HTML, so that a run with pictures writes the rest.
_FEW_PICTURES = ".few-pictures"


class Layout(Struct, frozen=True):
    #: Write the HTML reports and the maps too.
    pictures: bool = True
    #: Of the public report; each player chooses their own.
    language: str = "en"
    #: Templates that override ours; else the game's own `templates` folder, if it has one.
    templates: Path | None = None
    #: Even without `pictures`, write the public HTML report and its map as SVG.
    public_page: bool = False
    #: False where nobody could read them, as in a browser.
    reports: bool = True


def has_reports(folder: Folder, save: Save, layout: Layout) -> bool:
    """Say whether this very save's reports are there, whole, with all that the layout asks for."""
    public = folder.reports(save.number) / "public"
    if (public / _INCOMPLETE).exists() or not (
        public / ("report.html" if layout.pictures else "report.txt")
    ).exists():
        return False
    if layout.pictures and (public / _FEW_PICTURES).exists():
        return False
    with tolerated("read the save among the public reports", Refusal):
        return read_save(public / "save.txt").hash == save.hash
    return False


def publish(folder: Folder, opened: Opened, layout: Layout) -> list[Refusal]:
    """Write each reader's report of a save, and return the faults found in the referee's own templates.

    Where such a template fails for some readers, they get pbem's own. A `report.txt` that fails for
    everybody has yet to be got right, and then nothing is written.
    """
    from pbem.reports.bundle import Report

    save, reports = opened.save, {}
    templates, parts = layout.templates or folder.templates, save.parcel.armoured_within(forum.ARMOUR_LIMIT)
    readers = ["public", *(() if save.terms.blind else save.contents.seats)]
    for reader in readers:
        with contained("a reader's report"):
            known = dossier(save) if reader == "public" else opened.dossier(reader)
            reports[reader] = Report(known, None if known.seat else layout.language, templates)
    pages: dict[str, dict[str, str | bytes]] = {}
    for reader, report in reports.items():
        with contained("a reader's report"):
            pages[reader] = report.files(layout.pictures, parts)
            if reader == "public" and layout.public_page and not layout.pictures:
                pages[reader] |= {**report.web_files(), _FEW_PICTURES: ""}
    faults = [fault for report in reports.values() for fault in report.template_faults.values()]
    if reports and all("report.txt" in report.template_faults for report in reports.values()):
        return faults
    whole = len(pages) == len(readers) and not any(report.parts.missing for report in reports.values())
    pages.setdefault("public", {})["save.txt"] = save.armoured()
    if faults or not whole:
        pages["public"][_INCOMPLETE] = ""
    with files.new_folder(folder.reports(save.number), replace=True) as unfinished:
        for reader, contents in pages.items():
            files.fill(unfinished / reader, contents, private=reader != "public")
    return faults


def send_receipt(
    referee: Identity,
    folder: Folder,
    newest: Opened,
    submission: Submission,
    review: Review,
    versions: Text | None = None,
) -> Path:
    orders, save = submission.orders, newest.save
    language = catalogue(
        newest.record.accounts[orders.seat].stored.language, games.find(save.terms.game).folder
    )
    told = (
        text("Your file {counter}, for save {number}, was refused.")
        if review.errors
        else text("Your file {counter}, for save {number}, was accepted.")
    ).filled({"counter": orders.counter, "number": orders.number})
    heading = " ".join(sentence.worded(language) for sentence in (told, versions) if sentence)
    receipt = Receipt(orders.game, orders.seat, f"{heading}\n{verdict.in_full(review, language)}")
    path = folder.path / "receipts" / f"{orders.number:04}-{orders.seat}-{orders.counter}.pbem"
    files.write(path, receipt.sealed(referee, save.contents.seats[orders.seat].encrypt_to).armoured())
    return path
