"""Taking turns at a folder."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path


def lock(folder: Path, seconds: float = -1) -> AbstractContextManager[object]:
    """Return a folder's lock. Entering it raises TimeoutError after so many seconds; by default, never."""
    # In a browser the files are one tab's own, and the tabs take turns by a lock of the browser's.
    if sys.platform == "emscripten":
        return nullcontext()
    from filelock import FileLock

    return FileLock(folder / ".lock", timeout=seconds)
