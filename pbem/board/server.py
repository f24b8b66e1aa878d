"""Serves the page, and carries its calls, on loopback. Only a request with the token is answered."""

import os
import secrets
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Lock
from typing import Any

from pbem.board.calls import Board
from pbem.engine.faults import log_setback
from pbem.engine.text import Text, text, worded
from pbem.games.catalogues import catalogue
from pbem.reports.rendering import TEMPLATES
from pbem.saves.reading import MAX_FILE

#: Tried first, so that after a restart the page finds a draft that it could not hand over.
USUAL_PORT = 48753
#: A dropped file comes in base64.
MAX_CALL = MAX_FILE * 3 // 2
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def page_files() -> dict[str, Path]:
    """Return each file of the page by its name."""
    return {
        path.name: path
        for path in (TEMPLATES / "map.css", *(TEMPLATES / "board").iterdir())
        if path.suffix in _TYPES
    }


class BoardServer(ThreadingHTTPServer):
    # On Windows that option would let a second server take the same port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, board: Board, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.board, self.token, self.lock = board, secrets.token_urlsafe(24), Lock()

    @classmethod
    def listening(cls, board: Board) -> "BoardServer":
        try:
            return cls(board, USUAL_PORT)
        except OSError as error:
            log_setback("listen on the usual port", error)
            return cls(board, 0)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/{self.token}/"

    def server_bind(self) -> None:
        """Bind without looking up the host's name, which can take seconds with no network."""
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Log a request that broke off, as when a tab is closed, in place of printing its traceback."""
        log_setback("answer the page", sys.exception() or OSError())


class _Handler(BaseHTTPRequestHandler):
    server: BoardServer
    protocol_version, timeout, disable_nagle_algorithm = "HTTP/1.1", 60, True

    def do_GET(self) -> None:
        if (name := self._admitted()) is None:
            return
        if path := page_files().get(name or "index.html"):
            self._reply(HTTPStatus.OK, path.read_bytes(), _TYPES[path.suffix])
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "The board has no such file.")

    def do_POST(self) -> None:
        if (name := self._admitted()) is None:
            return
        length = self.headers.get("Content-Length", "")
        if name != "call" or self.headers.get_content_type() != "application/json":
            self._refuse(HTTPStatus.BAD_REQUEST, "That is not a call of the board's.")
        elif not (length.isascii() and length.isdecimal() and len(length) < 12 and int(length) <= MAX_CALL):
            self._refuse(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                text("A file may have at most {size} KB.", size=MAX_FILE // 1024),
            )
        else:
            request = self.rfile.read(int(length))
            with self.server.lock:
                answer = self.server.board.answer(request)
            self._reply(HTTPStatus.OK, answer, "application/json")

    def _admitted(self) -> str | None:
        """Return the path after the token; or refuse a request that may come from another site."""
        hosts = [f"{name}:{self.server.server_address[1]}" for name in ("127.0.0.1", "localhost")]
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        token, slash, name = self.path.partition("?")[0].removeprefix("/").partition("/")
        has_token = slash and secrets.compare_digest(token.encode(), self.server.token.encode())
        if has_token and host in hosts and origin in (None, f"http://{host}"):
            return name
        self._refuse(HTTPStatus.FORBIDDEN, text("Open the whole address that 'pbem board' has printed."))
        return None

    def _refuse(self, status: HTTPStatus, why: Text | str) -> None:
        self.close_connection = True
        self._reply(status, worded(why, catalogue(self.server.board.home.language)).encode(), "text/plain")

    def _reply(self, status: HTTPStatus, body: bytes, kind: str) -> None:
        self.send_response(status)
        for name, value in {
            **_HEADERS,
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": len(body),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Print nothing, since each path holds the token."""
