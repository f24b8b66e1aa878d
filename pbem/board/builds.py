"""The builds of the board on one host, and which of them fits a game's rules."""

from urllib.parse import urlencode

from msgspec import Struct

from pbem.saves.reading import FORMAT


class Rules(Struct, frozen=True):
    revision: int
    #: The hash of the game's components, with no corrections.
    components: str


class Build(Struct, frozen=True):
    """What `builds/NAME/build.json` holds. The build's page is `NAME.html`."""

    format: int
    name: str
    pbem: str
    games: dict[str, Rules]
    #: The hash of each file in its folder.
    files: dict[str, str] = {}


class OtherBuild(Exception):
    """The page is to go to this address, relative to its own."""

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.address = address


class Builds(Struct, frozen=True):
    """What `builds.json` holds, and which build is reading it."""

    format: int = FORMAT
    #: The one that `index.html` runs comes first.
    builds: list[Build] = []
    running: str = ""

    def check_fit(self, game: str, revision: int, components: str, fragment: dict[str, object]) -> None:
        """Raise OtherBuild if the first build with these rules is another. `components` may be cut short."""
        # A list that lacks the running build is older than it, and comes from a cache.
        if all(build.name != self.running for build in self.builds):
            return
        fitting = [b for b in self.builds if game in b.games and b.games[game].revision == revision]
        best = max(fitting, key=lambda b: b.games[game].components.startswith(components), default=None)
        if best and best.name != self.running:
            raise OtherBuild(f"{best.name}.html#{urlencode(fragment)}")
