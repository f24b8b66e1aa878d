"""Working out a club's standings again from its signed files, as anybody can with a copy of its site."""

from contextlib import closing
from pathlib import Path

from pbem.club import register, standings
from pbem.club.standings import Standings
from pbem.club.summaries import GameSummary, Progress, game_folders
from pbem.club.tournaments import Tournament
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.orders.lines import as_text
from pbem.saves.folder import Folder
from pbem.saves.reading import about, read_bytes


def recompute(path: Path, progress: Progress) -> tuple[list[Standings], list[Standings], str]:
    """Return the tournaments' standings, the ratings, and the key that signed them all.

    `path` is a club's folder or its site. Every save of a finished game is checked.
    """
    is_site = (path / "games").is_dir() and not Folder.at(path / "games").holds_a_game
    root = path / "games" if is_site else path
    folders, found = game_folders(root), dict[str, GameSummary]()
    for count, folder in enumerate(folders, start=1):
        game = found[folder.name] = GameSummary.of(folder)
        for _ in Folder.at(folder).chain() if game.result else ():
            pass
        progress(count, len(folders))
    tournaments = _tournaments(path)
    referees = {game.referee for game in found.values()} | {one.referee for one in tournaments}
    if not referees:
        raise Refusal("it holds no game", hint="name a club's folder, or a copy of its site", where=str(path))
    if len(referees) > 1 or len({game.id for game in found.values()}) < len(found):
        why = "its games are not all signed by one referee, or one of them is there twice"
        raise Refusal(why, hint="take out what does not belong", where=str(path))
    for tournament in tournaments:
        _check_all_there(tournament, found, root)
    tables = [standings.standings_of(tournament, found.get) for tournament in tournaments]
    return tables, standings.ratings(found.values()), referees.pop()


def _tournaments(path: Path) -> list[Tournament]:
    if (path / register.FILE).exists():
        with closing(register.Register(path)) as own:
            return own.tournaments()
    found = []
    for file in sorted(path.glob("tournaments/*.yaml")):
        with about(str(file), "fetch it again from the club's site"):
            found.append(Tournament.checked(strict_yaml.load(as_text(read_bytes(file)))))
    return found


def _check_all_there(tournament: Tournament, found: dict[str, GameSummary], root: Path) -> None:
    """Refuse to leave out a game. One that has not begun has a folder with no save, and no round after it."""
    closed = tournament.rounds[:-1] if tournament.system != "ladder" else []
    begun = {pairing.game for round_ in closed for pairing in round_.pairings}
    for pairing in (one for one in tournament.pairings if one.game not in found):
        if pairing.game not in tournament.awards and (
            pairing.game in begun or not (root / pairing.game).is_dir()
        ):
            why = f"the game {pairing.game} of the tournament {tournament.name} is missing"
            raise Refusal(why, hint="fetch the whole site again, or put its folder back", where=str(root))
