"""`club.yaml`: what makes a folder of games a club, and what its organiser has chosen."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pbem import __version__
from pbem.engine import strict_yaml
from pbem.engine.plain import plain
from pbem.saves import files
from pbem.saves.handwritten import read_settings
from pbem.saves.pace import Missed, Pace, Span, read_span
from pbem.saves.reading import FORMAT, about, typed

FILE = "club.yaml"
#: Where a club keeps its own data.
OWN = ".club"
Limit = Annotated[int, Meta(ge=1, le=1_000_000)]


class ClubSettings(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    membership: Literal["open", "invitation"] = "open"
    #: These four are a game's pace where its challenge names no other.
    deadline: Span = "3d"
    missed: Missed = "forfeit"
    away: Span = "21d"
    zone: str = "UTC"
    #: How long a challenge, an open seat or a game's invitation waits for its answer.
    answer_within: Span = "7d"
    most_members: Limit = 500
    #: Of games that are running or offered: in the club, and for one member.
    most_games: Limit = 500
    games_each: Limit = 10
    #: The folder of the site that the mailbox keeps up to date, and the shell command that publishes it.
    site: str = ""
    publish: str = ""

    @classmethod
    def of(cls, root: Path) -> "ClubSettings":
        with about(str(root / FILE), "correct it, or write it again with 'pbem club setup'"):
            settings = typed(read_settings(root / FILE), cls)
            settings.pace()
        return settings

    @classmethod
    def changed(cls, root: Path, chosen: dict[str, str]) -> "ClubSettings":
        """Return a club's settings with some of them changed; a new club's, if it has none."""
        before = plain(cls.of(root)) if is_club(root) else {"name": root.resolve().name[:40]}
        spans = {key: read_span(chosen[key]) for key in ("deadline", "away") if key in chosen}
        with about("the club's settings", "see 'pbem club setup --help'"):
            settings = typed({**before, **chosen, **spans}, cls)
        settings.pace()
        return settings

    def write(self, root: Path) -> None:
        data: dict[str, Any] = {"format": FORMAT, "pbem": __version__, **plain(self)}
        files.write(root / FILE, strict_yaml.dump(data, inline=False))

    def pace(self, deadline: str = "", missed: Missed | None = None, away: str = "", zone: str = "") -> Pace:
        """Return the club's pace, but for what is given."""
        return Pace.chosen(
            deadline or self.deadline, zone or self.zone, missed or self.missed, away=away or self.away
        )


def is_club(root: Path) -> bool:
    return (root / FILE).is_file()
