"""A copy of this release, changed as a later one might be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def release(folder, changes):
    """Returns a function that runs the copy's command. Each change is a file, its old text and the new."""
    for part in ("pbem", "templates"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    for name, old, new in changes:
        source = (folder / name).read_text("utf-8")
        assert source.count(old) == 1, (name, old)
        (folder / name).write_text(source.replace(old, new), "utf-8")

    def run(who, *args, input=None, home=Path("homes")):
        env = {**os.environ, "PYTHONPATH": str(folder), "PBEM_HOME": str(home / who)}
        command = [sys.executable, "-m", "pbem", *map(str, args)]
        done = subprocess.run(command, env=env, input=input, capture_output=True, encoding="utf-8")
        done.exit_code = done.returncode
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
