"""Packs all of the board's Python as bytecode. `build.js` runs it inside Pyodide.

The bytecode is then that of the very Python that will run it, and zlib is the same on every machine.
"""

import gzip
import io
import marshal
import re
import tarfile
import warnings
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK = Path("/work")
RUNTIME = WORK / "node_modules" / "pyodide"
LIBRARY = "lib/python3.14"
#: The larger parts of the standard library that neither pbem nor its libraries import.
_UNUSED = {
    *("_pydatetime", "_pyio", "_pyrepl", "bdb", "ctypes", "doctest", "ftplib", "imaplib", "multiprocessing"),
    *("optparse", "pdb", "pickletools", "plistlib", "pydoc", "smtplib", "statistics", "tarfile", "unittest"),
    *("argparse", "configparser", "http", "pstats", "tomllib", "trace", "wsgiref", "xml", "xmlrpc"),
}
#: What is left out of the wheels: sources of machine code, and all of `packaging` but its versions.
_UNUSED_IN_WHEELS = re.compile(r".*\.(c|pyi|pyx)|packaging/(?!(__init__|_structures|version)\.py).*")
#: The header of a .pyc that is checked against no source (PEP 552).
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _unzipped(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))


def _sources() -> Iterator[tuple[str, bytes]]:
    for name, data in _unzipped(RUNTIME / "python_stdlib.zip"):
        if name.partition("/")[0].removesuffix(".py") not in _UNUSED:
            yield name, data
    for wheel in sorted((WORK / "wheels").iterdir()):
        for name, data in _unzipped(wheel):
            is_foreign = name.endswith(".so") and "wasm32" not in wheel.name
            if ".dist-info/" in name:
                if "licen" in name.lower():
                    yield f"licences/{name}", data
            elif not (is_foreign or _UNUSED_IN_WHEELS.fullmatch(name)):
                yield f"site-packages/{name}", data
    for path in (WORK / "pbem").rglob("*"):
        if path.is_file():
            yield f"site-packages/{path.relative_to(WORK)}", path.read_bytes()


def _compiled(name: str, source: bytes) -> bytes:
    # pbem keeps its assertions, as when it is installed; and Pyodide reads its own docstrings.
    is_whole = name.startswith(("site-packages/pbem/", "pyodide/", "_pyodide/"))
    return _UNCHECKED + marshal.dumps(compile(source, name, "exec", optimize=0 if is_whole else 2))


def pack() -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, data in sorted(_sources()):
            if name.endswith(".py"):
                name, data = f"{name}c", _compiled(name, data)
            entry = tarfile.TarInfo(f"{LIBRARY}/{name}")
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    # Not every host compresses files. They are not named .gz, which some hosts would unpack.
    wasm = (RUNTIME / "pyodide.asm.wasm").read_bytes()
    for name, data in (("python.bin", packed.getvalue()), ("runtime.bin", wasm)):
        (WORK / "out" / name).write_bytes(gzip.compress(data, 9, mtime=0))


if __name__ == "__main__":
    pack()
