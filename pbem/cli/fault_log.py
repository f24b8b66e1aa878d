"""Where a command logs the errors that it went on after: `faults.log`, beside the user's key."""

import logging
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from pbem import __version__
from pbem.cli.console import message
from pbem.engine.faults import LOG
from pbem.saves.home import Home


class _FaultLog(logging.Handler):
    """Writes each traceback once, and warns once of each kind of fault. A setback brings no warning."""

    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter(f"%(asctime)s pbem {__version__}: %(message)s"))
        self._written: set[object] = set()
        self._warned: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        fault, path = record.getMessage(), Home.default().path / "faults.log"
        kind, _, trace = record.exc_info or (None, None, None)
        origin = (fault, kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace)))
        if origin in self._written:
            return
        self._written.add(origin)
        details = f"the details are in {path}"
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A traceback may name a card in somebody's hand, so it is not printed, and the file is private.
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "ab") as file:
                file.write(f"{self.format(record)}\n".encode(errors="replace"))
        except OSError as error:
            details = f"{path} cannot be written ({error.strerror}), but PBEM_DEBUG=1 shows the details"
        if record.levelno >= logging.ERROR and fault not in self._warned:
            self._warned.add(fault)
            message(f"warning: {fault}. Please report this fault of pbem's; {details}")


@contextmanager
def logging_faults() -> Iterator[None]:
    """Send pbem's log to `faults.log` for as long as one command runs."""
    handler, level = _FaultLog(), LOG.level
    LOG.addHandler(handler)
    LOG.setLevel(logging.INFO)
    try:
        yield
    finally:
        LOG.removeHandler(handler)
        LOG.setLevel(level)
