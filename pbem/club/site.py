"""The club's static site. It is made from what is public, and only what has changed is written again."""

import json
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from pbem import __version__
from pbem.club import standings
from pbem.club.register import Register
from pbem.club.settings import ClubSettings, is_club
from pbem.club.standings import Standings
from pbem.club.summaries import GameSummary, Progress, Summaries
from pbem.club.tournaments import Tournament
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.mail.codes import without_codes
from pbem.referee.chronicling import chronicle_of
from pbem.referee.publishing import Layout
from pbem.reports import forum
from pbem.reports.bundle import Report
from pbem.reports.rendering import render_plain
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.reading import FORMAT
from pbem.saves.record import dossier
from pbem.sealing.canonical import digest

#: Marks a folder as a site of pbem's, and says what it was last written from.
STATE = ".pbem-site"
#: Games on one page of the whole list, and in each list of the front page.
_PAGE, _LATEST = 100, 30


class _State(Struct):
    format: int = FORMAT
    #: The release, the club's name and the like. When it changes, every page may.
    basis: str = ""
    revision: int = 0
    #: The signature of each tournament's record.
    tournaments: dict[str, str] = {}
    #: The games that could not be written, and are tried again.
    failed: list[str] = []


@dataclass
class Update:
    #: It differs whenever the site does.
    version: str = ""
    written: int = 0
    problems: list[Refusal] = field(default_factory=list)


def site_name(name: str) -> str:
    """Return a game's name as it stands in the site's paths."""
    is_plain = re.fullmatch(r"[a-z0-9][a-z0-9-]*", name)
    return name if is_plain else f"{files.slug(name)}_{digest('site name', name)[:8]}"


def update_site(
    root: Path, out: Path, summaries: Summaries, register: Register | None, progress: Progress | None = None
) -> Update:
    """Bring the site in `out` up to the summaries, which the caller has refreshed."""
    check_place(root, out)
    site, before = _Site(root, out, summaries, register), _read_state(out)
    now = _State(
        basis=digest("site", [__version__, summaries.token, site.name, site.board]),
        revision=summaries.revision,
        tournaments=register.tournament_signatures() if register else {},
    )
    if now != before:
        if not (out / STATE).exists():
            files.write(out / STATE, msgspec.json.encode(_State()))
        site.write(before if before.basis == now.basis else _State(), now, progress)
        files.write(out / STATE, msgspec.json.encode(now))
    site.update.version = digest("site", msgspec.to_builtins(now))
    return site.update


def check_place(root: Path, out: Path) -> None:
    """Refuse a place from which a host would publish secrets, or where somebody's own site would be lost."""
    place = out.resolve()
    if root.resolve().is_relative_to(place) or any(
        Folder.at(one).terms_file.exists() for one in (place, *place.parents)
    ):
        why = "a site there would be published together with the games' secrets"
        raise Refusal(why, hint=f"name a folder of its own, like {root / 'site'}", where=str(out))
    if not (out / STATE).exists() and any(
        (out / name).exists() for name in ("index.html", "games", "tournaments")
    ):
        raise Refusal(
            "there is a site here that pbem did not write", hint="name another folder", where=str(out)
        )


def _read_state(out: Path) -> _State:
    with tolerated("read what the site was written from", OSError, msgspec.DecodeError):
        if (out / STATE).exists() and (out / "index.html").exists():
            return msgspec.json.decode((out / STATE).read_bytes(), type=_State)
    return _State()


class _Site:
    def __init__(self, root: Path, out: Path, summaries: Summaries, register: Register | None) -> None:
        self.root, self.out, self.summaries, self.register = root, out, summaries, register
        self.name = ClubSettings.of(root).name if is_club(root) else root.resolve().name
        #: The board's own page, which names its build; empty if the site has no board.
        self.board = page.read_text("utf-8") if (page := out / "board" / "index.html").exists() else ""
        self.update = Update()

    def write(self, before: _State, now: _State, progress: Progress | None) -> None:
        is_whole, changed = not before.basis, dict(self.summaries.changed_since(before.revision))
        names = list(dict.fromkeys([*changed.values(), *before.failed]))
        if is_whole:
            self._put("style.css", render_plain("site/style.css"))
            # Or GitHub Pages would take the folder for Jekyll's input.
            self._put(".nojekyll", "")
            self._drop_all_but(names)
        for count, name in enumerate(names, start=1):
            try:
                self._write_game(name)
            except Refusal as refusal:
                self.update.problems.append(refusal)
                now.failed.append(name)
            if progress:
                progress(count, len(names))
        for page in {(serial - 1) // _PAGE for serial in changed}:
            listed = self.summaries.numbered(range(page * _PAGE + 1, (page + 1) * _PAGE + 1))
            self._page(f"games-{page + 1}.html", "games", games=listed, page=page + 1)
        self._write_tables(before, now, names)
        self._page(
            "index.html",
            "index",
            running=self.summaries.latest(True, _LATEST),
            finished=self.summaries.latest(False, _LATEST),
            tournaments=list(now.tournaments),
            pages=range(1, (self.summaries.last_serial - 1) // _PAGE + 2),
            per_page=_PAGE,
        )

    def _write_tables(self, before: _State, now: _State, games: list[str]) -> None:
        register, results_changed = self.register, self.summaries.results_changed_since(before.revision)
        touched = {name for name, signed in now.tournaments.items() if before.tournaments.get(name) != signed}
        touched |= (
            {game.tournament for game in filter(None, map(register.game, games))} if register else set()
        )
        for name in sorted(touched - {""}) if register else ():
            assert register
            self._write_tournament(register.tournament_document(name))
        if results_changed or not before.basis or before.tournaments != now.tournaments:
            tournaments = register.tournaments() if register else []
            tables = [standings.standings_of(one, self.summaries.get) for one in tournaments]
            ratings = standings.ratings(self.summaries.finished())
            running = [table for table, one in zip(tables, tournaments, strict=True) if not one.ended]
            self._page("standings.html", "standings", tables=[*running, *ratings])
            self._posts("standings", [*running, *ratings])
            self._put("standings.json", json.dumps(standings.as_data(tables, ratings), indent=1))

    def _write_tournament(self, document: Any) -> None:
        tournament, find = Tournament.checked(document), self.summaries.get
        table, path = standings.standings_of(tournament, find), f"tournaments/{tournament.name}"
        rounds = [
            (
                round_,
                [
                    (one, find(one.game), standings.outcome_of(tournament, one, find))
                    for one in round_.pairings
                ],
            )
            for round_ in tournament.rounds
        ]
        self._put(f"{path}.yaml", strict_yaml.dump(document))
        self._page(f"{path}.html", "tournament", tournament=tournament, table=table, rounds=rounds)
        self._posts(path, [table])

    def _write_game(self, name: str) -> None:
        game, path = self.summaries.get(name), f"games/{site_name(name)}"
        if game is None:
            self._drop(self.out / path)
            return
        folder, numbers = Folder.at(self.root / name), range(0 if game.number is None else game.number + 1)
        self._copy_saves(folder, numbers, path)
        if numbers:
            self._put(
                f"{path}/report.html", without_codes(Report(dossier(folder.read(numbers[-1])), "en").html())
            )
        else:
            (self.out / path / "report.html").unlink(missing_ok=True)
        self._page(f"{path}/index.html", "game", game=game, numbers=numbers)
        if game.revealed:
            self._put(f"{path}/reveal.yaml", folder.reveal_file.read_bytes())
            self._put(f"{path}/chronicle.html", without_codes(chronicle_of(folder, Layout())))

    def _copy_saves(self, folder: Folder, numbers: range, path: str) -> None:
        """Copy the saves after the last that the site has. That one's hash vouches for those before it."""
        copy = Folder.at(self.out / path)
        for number in (number for number in copy.numbers() if number not in numbers):
            copy.save_file(number).unlink()
        lacking = []
        for number in reversed(numbers):
            if _holds(copy.save_file(number), data := folder.save_file(number).read_bytes()):
                break
            lacking.append((number, data))
        for number, data in reversed(lacking):
            self._put(f"{path}/saves/{number:04}.yaml", data)

    def _drop_all_but(self, names: Iterable[str]) -> None:
        kept = set(map(site_name, names))
        for path in (path for path in self.out.glob("games/*") if path.name not in kept):
            self._drop(path)

    def _drop(self, path: Path) -> None:
        if path.is_dir():
            shutil.rmtree(path)

    def _page(self, path: str, template: str, **values: Any) -> None:
        shared = {
            "club": self.name,
            "top": "../" * path.count("/"),
            "board": bool(self.board),
            "path_of": _path_of,
        }
        self._put(path, render_plain(f"site/{template}.html", **shared, **values))

    def _posts(self, path: str, tables: list[Standings]) -> None:
        """Write standings for each forum. Where they need several posts, a line of dashes parts those."""
        for markup in forum.MARKUPS:
            posts = forum.split(render_plain(f"site/standings.{markup}", club=self.name, tables=tables))
            self._put(f"{path}.{markup}", f"\n{'-' * 20} next post {'-' * 20}\n\n".join(posts))

    def _put(self, path: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        if not _holds(self.out / path, data):
            files.write(self.out / path, data)
            self.update.written += 1


def _path_of(game: GameSummary) -> str:
    return f"games/{site_name(game.name)}"


def _holds(path: Path, data: bytes) -> bool:
    return path.exists() and path.read_bytes() == data
