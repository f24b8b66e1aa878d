"""The chronicle of a revealed game: every save, with nothing hidden."""

from pathlib import Path

from pbem.engine.events import News
from pbem.referee.auditing import audit
from pbem.referee.judging import Opened
from pbem.referee.publishing import Layout
from pbem.referee.stepping import SaveStep
from pbem.reports.chronicle import Scene, chronicle
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.record import dossier


def write_chronicle(folder: Folder, layout: Layout) -> Path:
    path = folder.path / "chronicle.html"
    files.write(path, chronicle_of(folder, layout))
    return path


def chronicle_of(folder: Folder, layout: Layout) -> str:
    """Audit a revealed game, and return its chronicle as a page."""
    scenes: list[Scene] = []

    def note(opened: Opened, step: SaveStep | None) -> None:
        game, state = opened.save.book.game, opened.state
        # A step that no longer replays is told from its public log.
        news = opened.save.contents.log if step is None else _unhidden(step)
        scenes.append(
            Scene(game.open_view(state), {seat: game.view(state, seat) for seat in game.seats}, news)
        )

    last = audit(folder, note).last
    return chronicle(dossier(last), scenes, layout.language, layout.templates or folder.templates)


def _unhidden(step: SaveStep) -> list[News]:
    return [
        News(
            event.kind,
            {
                **event.args,
                **{k: v for told in event.secrets.values() for k, v in told.items() if k != "order"},
            },
        )
        for event in step.session.events
    ]
