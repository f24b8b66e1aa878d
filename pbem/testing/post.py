"""A game by post in one process: a referee and players, each with their own key, and real files."""

from collections.abc import Mapping
from pathlib import Path

from pbem.orders.lines import split_lines
from pbem.player import joining, ordering
from pbem.player.seat import PlayerSeat, take_seat
from pbem.referee.judging import Opened
from pbem.referee.opening import open_game
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.referee.run import Resolution
from pbem.saves.folder import Folder, read_save
from pbem.saves.home import Home
from pbem.saves.pace import Pace
from pbem.saves.save import Save
from pbem.saves.terms import RefereeKeys
from pbem.sealing.canonical import digest
from pbem.sealing.identity import Identity


class Post:
    """The same seed gives the same keys and the same dice."""

    def __init__(
        self,
        root: Path,
        game: str,
        options: Mapping[str, str] | None = None,
        seed: int = 0,
        players: Mapping[str, str] | None = None,
        blind: bool = False,
        name: str = "game",
        pace: Pace | None = None,
    ) -> None:
        self.root, self.folder, self._seed, self._sent = root, Folder.at(root / name), seed, 0
        self.referee = self.identity("referee")
        game_id = digest("test game", seed)[:32]
        self.terms = open_game(
            self.referee, game, self.folder.path, players or {}, options or {}, blind, game_id, pace=pace
        )
        self.keys = RefereeKeys.of(self.referee, game_id)

    @classmethod
    def resumed(cls, root: Path) -> "Post":
        """Carry on from the `game` and the `homes` that an earlier one left."""
        post = cls.__new__(cls)
        post.root, post.folder, post._seed, post._sent = root, Folder.at(root / "game"), 0, 0
        post.referee, post.terms = post.identity("referee"), post.folder.terms()
        post.keys = RefereeKeys.of(post.referee, post.terms.id)
        return post

    def home(self, who: str) -> Home:
        return Home(self.root / "homes" / who)

    def identity(self, who: str) -> Identity:
        return self.home(who).ensure_identity(Identity(bytes.fromhex(digest("test key", [self._seed, who]))))

    def join(self, seat: str, who: str | None = None) -> Path:
        self.identity(who or seat)
        invitation = joining.read_invitation(self.folder.path / "invites" / f"{seat}.pbem")
        return joining.join(self.home(who or seat), invitation, self._outbox())

    def begin(self) -> "Post":
        self.resolve(*map(self.join, self.terms.humans))
        return self

    def resolve(self, *files: Path) -> Resolution:
        return resolve(self.referee, self.folder.path, list(files), Layout(pictures=False))

    @property
    def save(self) -> Save:
        return read_save(self.folder.path)

    @property
    def opened(self) -> Opened:
        return Opened.of(self.save, self.keys)

    def player_seat(self, seat: str) -> PlayerSeat:
        return take_seat(self.home(seat), self.save, seat)

    #: Kept for tests written for pbem 0.1.0, which get a Post from the suite's `post` fixture.
    chair = player_seat

    def seal(self, seat: str, *lines: str, kind: ordering.Kind = "orders") -> Path:
        """Unchecked, so that the referee's own check can be tested."""
        return ordering.seal(self.player_seat(seat), {kind: split_lines("\n".join(lines))}, self._outbox())[
            0
        ][0]

    def by_bot(self, seat: str) -> Path:
        return self.seal(seat, *ordering.bot_orders(self.player_seat(seat), self._seed))

    def play_on(self, waits: int = 10_000) -> "Post":
        """Let the bots' advice carry the game on for so many waits, or to its end."""
        for _ in range(waits):
            if not (waiting := self.save.contents.waiting_for):
                break
            outcome = self.resolve(*map(self.by_bot, waiting))
            assert outcome.advanced and not outcome.refusals, outcome
        return self

    def _outbox(self) -> Path:
        self._sent += 1
        return self.root / "sent" / str(self._sent)
