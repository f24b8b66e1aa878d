"""A call as JSON in and JSON out, where a refusal is an answer too."""

from abc import ABC, abstractmethod
from pathlib import Path

import msgspec

from pbem.board import requests as ask
from pbem.board.builds import Builds, OtherBuild
from pbem.board.maps import Plain
from pbem.engine.errors import Refusal
from pbem.engine.faults import contained
from pbem.engine.text import text
from pbem.games.catalogues import catalogue
from pbem.player.library import Library
from pbem.player.memory import Fork
from pbem.reports import verdict
from pbem.saves.files import explained
from pbem.saves.home import Home


class Answerer(ABC):
    def __init__(self, home: Home) -> None:
        self.home, self.library = home, Library(home)
        #: Those on the same host. The installed board has none.
        self.builds = Builds()
        #: That of the game last opened, whose catalogue has the reasons why orders are refused.
        self._game_folder: Path | None = None

    def answer(self, encoded: bytes) -> bytes:
        """Answer one call."""
        language = ""
        with contained("a call from the board"):
            try:
                request = decoded(encoded)
                language = request.language
                return msgspec.json.encode(self._answer(request))
            except OtherBuild as other:
                return msgspec.json.encode({"elsewhere": other.address})
            except Refusal as refusal:
                return self._refused(refusal, language)
            except OSError as error:
                return self._refused(explained(error), language)
        why = text("a fault in pbem has kept it from doing that")
        return self._refused(Refusal(why, hint=text("your draft is kept")), language)

    @abstractmethod
    def _answer(self, request: ask.Request) -> Plain: ...

    def _refused(self, refusal: Refusal, language: str) -> bytes:
        code = language or self.home.language
        words = catalogue(code, self._game_folder) if self._game_folder else catalogue(code)
        fork = {"is_fork": True} if isinstance(refusal, Fork) else {}
        return msgspec.json.encode({"refusal": verdict.refusal(refusal, words).strip(), **fork})


def decoded(encoded: bytes) -> ask.Request:
    try:
        request: ask.Request = msgspec.json.decode(encoded, type=ask.Request)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise unknown_call(str(error)) from error
    return request


def unknown_call(detail: str) -> Refusal:
    return Refusal(
        text("the page has made a call that pbem does not know: {detail}", detail=detail),
        hint=text("reload it"),
    )
