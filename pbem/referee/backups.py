"""Noticing that a game's folder has lost its newest saves, as when a backup is restored."""

from pbem.engine.faults import tolerated
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.save import Save


def lost_saves(folder: Folder, newest: Save | None, superseded: bool) -> list[str]:
    """Warn of reports that are later than the `newest` save that a run found.

    Once a new save has `superseded` the lost ones, their reports are moved out of its way.
    """
    reports = folder.reports_after(newest.number if newest else -1)
    if not reports:
        return []
    lost, kept = int(reports[0].name), reports[0].parent / "lost"
    found = (
        f"warning: a later save existed: save {lost} has reports here, but was missing from {folder.saves}."
    )
    if not superseded:
        return [
            f"{found} Before you play on, put it back: "
            f"copy {reports[0] / 'public' / 'save.txt'} to {folder.save_file(lost)}"
        ]
    for path in reports:
        # What cannot be moved is replaced when its number comes round.
        with tolerated("move a lost save's reports aside", OSError):
            files.set_aside(path, kept)
    return [
        f"{found} A new save has taken its place, and its reports are now in {kept}, with the save as "
        "public/save.txt. Put that back, or tell the players: whoever opened it must open the new one "
        "with 'pbem show SAVE --accept-fork'."
    ]
