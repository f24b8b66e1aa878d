"""Where the command puts the faults that pbem has contained: a warning, and a traceback in a file."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pbem import __version__
from pbem.cli.console import message
from pbem.engine.faults import LOG
from pbem.saves.home import Home


class _FaultLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.setFormatter(logging.Formatter(f"%(asctime)s pbem {__version__}: %(message)s"))
        self._told: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        fault = record.getMessage()
        if fault in self._told:
            return
        self._told.add(fault)
        path, details = Home.default().path / "faults.log", "PBEM_DEBUG=1 shows the details"
        with suppress(OSError):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A traceback may name a card in somebody's hand, so it is not printed, and the file is private.
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "ab") as file:
                file.write(f"{self.format(record)}\n".encode(errors="replace"))
            details = f"the details are in {path}"
        message(f"warning: {fault}. Please report this fault of pbem's; {details}")


@contextmanager
def logging_faults() -> Iterator[None]:
    """Tell the user of each kind of fault once, for as long as one command runs."""
    LOG.addHandler(handler := _FaultLog())
    try:
        yield
    finally:
        LOG.removeHandler(handler)
