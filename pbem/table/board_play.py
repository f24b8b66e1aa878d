"""`play --board`: the board for a game at this computer, where sending a move also resolves it."""

from pathlib import Path

from pbem.board.builds import Builds
from pbem.board.calls import Board, Opened
from pbem.board.maps import Plain
from pbem.orders.lines import Line
from pbem.player import ordering
from pbem.player.seat import PlayerSeat
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.saves.folder import Folder
from pbem.saves.home import Home


class LocalBoard(Board):
    def __init__(
        self, home: Home, path: Path, layout: Layout | None = None, builds: Builds | None = None
    ) -> None:
        super().__init__(home)
        self._layout, self.builds = layout or Layout(pictures=False), builds or Builds()
        self._folder = Folder.at(path)
        terms = self._folder.terms()
        self._game, self._humans = terms.id, terms.humans
        self.library.elsewhere[terms.id] = self._folder
        if self.builds.builds and (save := self._folder.newest()):
            self._check_fit(save, None)
        self._play_on(None)

    def _play_on(self, last: str | None) -> Plain:
        """Resolve what has been sent, and return the save and the seat that come next."""
        outcome = resolve(self.home.identity(), self._folder.path, [], self._layout)
        for refusal in outcome.refusals:
            raise refusal
        assert outcome.save is not None
        waiting = outcome.waiting_for or [last or self._humans[0]]
        self.start = {
            "game": self._game,
            "number": outcome.save.number,
            "seat": last if last in waiting else waiting[0],
        }
        return self.start

    def describe(self, opened: Opened) -> Plain:
        described = super().describe(opened)
        if opened.save.terms.id != self._game:
            return described
        # Partners with open hands need not hide the screen from each other.
        hides = len(self._humans) > 1 and not all(other["is_partner"] for other in described["others"])
        return described | {"is_local": True, "hands_over": hides, "warnings": []}

    def seal(self, player: PlayerSeat, lines: list[Line], address: str) -> Plain:
        if player.save.terms.id != self._game:
            return super().seal(player, lines, address)
        ordering.seal(player, {"orders": lines}, self._folder.inbox)
        return {"open": self._play_on(player.seat)}
