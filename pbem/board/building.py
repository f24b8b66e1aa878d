"""`pbem board --build`: the board as static files, in which Pyodide runs this very package."""

import hashlib
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from packaging.version import Version

from pbem import __version__, games
from pbem.board import phrases
from pbem.board.builds import Build, Builds, Rules
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import Text, printable, text
from pbem.games.data import read_data
from pbem.orders.statements import LANGUAGES
from pbem.reports.rendering import TEMPLATES
from pbem.saves import files
from pbem.saves.reading import FORMAT
from pbem.saves.save import components_hash

_PACKAGE, _TOOLCHAIN = Path(__file__).parent.parent, Path(__file__).parent / "toolchain"
_HOSTED = TEMPLATES / "board" / "hosted"
_TOOLS = ("package.json", "package-lock.json", "requirements.txt", "build.js", "pack.py")
#: The packages that a page runs.
_IN_THE_PAGE = (
    *("board", "engine", "games", "language", "locale", "orders", "player"),
    *("referee", "reports", "saves", "sealing", "table"),
)
#: These are the same for every build, and stand beside `index.html`.
_SHARED = (
    TEMPLATES / "board" / "icon.svg",
    *(_HOSTED / name for name in ("icon-192.png", "icon-512.png", "manifest.json", "service-worker.js")),
)
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_TIMEOUT = 900


def build(directory: Path, progress: Callable[[Text], None] = lambda step: None) -> Path:
    """Write the board into a folder, beside any earlier builds there, and return its `index.html`.

    If this very build is there already, it is not made again, and neither npm nor the network is needed.
    """
    index = directory / "index.html"
    if index.exists() and not (directory / "builds").is_dir():
        why = text("it is not the board's, and would be overwritten")
        raise Refusal(why, hint=text("name a new folder, or one that holds the board"), where=str(index))
    sources = _sources()
    name = f"{__version__}-{_digest(sources)[:12]}"
    folder = directory / "builds" / name
    if not _is_whole(folder):
        made = _make(name, sources, progress)
        digests = {file: _integrity(data) for file, data in made.items()}
        described = Build(FORMAT, name, __version__, _rules(), digests)
        with files.new_folder(folder, replace=True) as unfinished:
            files.write_all(unfinished, {**made, "build.json": msgspec.json.encode(described)})
    page = (_HOSTED / "index.html").read_text("utf-8").replace("BUILD", name)
    shared = {path.name: path.read_bytes() for path in _SHARED}
    files.write_all(directory, {**shared, f"{name}.html": page})
    files.write(directory / "builds.json", msgspec.json.encode(_listed(directory, name)))
    files.write(index, page)
    return index


def _sources() -> dict[str, bytes]:
    """Read all that a build is made from, by its path in the folder where the tools work."""
    paths = {name: _TOOLCHAIN / name for name in _TOOLS}
    for path in (*_PACKAGE.glob("*.py"), *(p for name in _IN_THE_PAGE for p in (_PACKAGE / name).rglob("*"))):
        if not path.is_relative_to(_TOOLCHAIN):
            paths[f"pbem/{path.relative_to(_PACKAGE).as_posix()}"] = path
    paths |= {
        f"pbem/templates/{path.relative_to(TEMPLATES).as_posix()}": path for path in TEMPLATES.rglob("*")
    }
    return {
        name: msgspec.json.encode(read_data(path, object)) if path.suffix == ".yaml" else path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and path.suffix not in (".pyc", ".po") and not path.name.startswith(".")
    }


def _digest(sources: dict[str, bytes]) -> str:
    return hashlib.sha256(msgspec.json.encode(sources)).hexdigest()


def _integrity(data: bytes) -> str:
    """Return a file's hash as a browser's `integrity` takes it."""
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def _built_in() -> list[str]:
    return [name for name in games.names() if games.find(name).folder.is_relative_to(_PACKAGE)]


def _rules() -> dict[str, Rules]:
    played = {name: games.find(name).rules() for name in _built_in()}
    return {name: Rules(game.revision, components_hash(game)) for name, game in played.items()}


def _described(folder: Path) -> Build | None:
    with tolerated("read what a build holds", OSError, ValueError, msgspec.DecodeError):
        described = msgspec.json.decode((folder / "build.json").read_bytes(), type=Build)
        Version(described.pbem)
        return described
    return None


def _is_whole(folder: Path) -> bool:
    described = _described(folder)
    return described is not None and all(
        (folder / name).is_file() and _integrity((folder / name).read_bytes()) == digest
        for name, digest in described.files.items()
    )


def _listed(directory: Path, current: str) -> Builds:
    """List the builds that are there: this one, and then the others from the latest release down."""
    found = filter(None, map(_described, (directory / "builds").iterdir()))
    usable = [build for build in found if (directory / f"{build.name}.html").exists()]
    usable.sort(key=lambda build: (build.name == current, Version(build.pbem), build.name), reverse=True)
    return Builds(FORMAT, usable)


def _make(name: str, sources: dict[str, bytes], progress: Callable[[Text], None]) -> dict[str, bytes]:
    npm, node = _program("npm"), _program("node")
    facts = {
        "name": name,
        "titles": [{"name": game, "heading": games.find(game).heading} for game in _built_in()],
        "phrases": {code: phrases.translated(code) for code in LANGUAGES if code != "en"},
    }
    online = text("the build needs the network, and the registry that {client} is set to use")
    with TemporaryDirectory(prefix="pbem-board-") as scratch:
        work = Path(scratch)
        for file, data in {**sources, "facts.json": msgspec.json.encode(facts)}.items():
            (work / file).parent.mkdir(parents=True, exist_ok=True)
            (work / file).write_bytes(data)
        progress(text("1 of 3: npm fetches Pyodide and the JavaScript libraries."))
        install = [
            npm,
            "ci",
            "--ignore-scripts",
            "--include=dev",
            "--no-audit",
            "--no-fund",
            "--prefer-offline",
        ]
        _run("npm", install, work, online.filled({"client": "npm"}))
        progress(text("2 of 3: pip fetches the Python libraries."))
        download = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps"]
        download += [
            "--only-binary=:all:",
            "--python-version=3.14",
            *(f"--platform={one}" for one in _PLATFORMS),
        ]
        download += ["--require-hashes", "-r", "requirements.txt", "-d", "wheels"]
        _run("pip", download, work, online.filled({"client": "pip"}))
        progress(text("3 of 3: Node.js compiles and packs them, with pbem."))
        _run("node", [node, "build.js"], work, text("the build needs Node.js 20 or later"))
        return {path.name: path.read_bytes() for path in sorted((work / "out").iterdir())}


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Refusal(
        text("building the board needs {program}, which is not installed", program=name),
        hint=text("install Node.js 20 or later, with npm, and run the command again"),
    )


def _run(name: str, command: list[str], work: Path, hint: Text) -> None:
    try:
        done = subprocess.run(
            command, cwd=work, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT
        )
    except subprocess.TimeoutExpired as error:
        why = text("{program} did not finish in {n} minutes", program=name, n=_TIMEOUT // 60)
        raise Refusal(why, hint=hint) from error
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        errors = [line.strip() for line in lines if "err" in line.lower() and not line.startswith("WARNING")]
        said = printable(" / ".join(errors[:4] or lines[-4:]))[:600]
        raise Refusal(text("{program} has failed: {said}", program=name, said=said), hint=hint)
