"""Brings the message catalogues up to date with the source: `python -m scripts.catalogues`.

Each game has a catalogue of its own; the rest of pbem shares one. Translate what is new in the
`.po` files, and run this again to compile them.
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from pbem.board import phrases
from pbem.board.game_file import GameFile
from pbem.engine.text import Text
from pbem.games.data import read_data, read_guide, read_wording
from pbem.games.maps import Drawing
from pbem.orders.statements import LANGUAGES

ROOT = Path(__file__).parent.parent
_FORMS = {"text": 1, "counted": 2, "SealError": 1}


def _games() -> list[Path]:
    return sorted(title.parent for title in (ROOT / "pbem" / "games").glob("*/title.py"))


def _sources(home: Path) -> list[Path]:
    if home in _games():
        templates = (ROOT / "templates" / home.name.replace("_", "-")).glob("*")
        return sorted([*home.rglob("*.py"), *templates])
    code = [path for path in home.rglob("*.py") if not any(map(path.is_relative_to, _games()))]
    return sorted([*code, *(path for path in (ROOT / "templates").iterdir() if path.is_file())])


def _in_code(path: Path) -> Iterator[str | tuple[str, ...]]:
    """From the syntax tree: Babel's own reader warns of every f-string among the arguments."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = call.args[: _FORMS.get(getattr(call.func, "id", ""), 0)]
        if forms and all(isinstance(form, ast.Constant) for form in forms):
            yield forms[0].value if len(forms) == 1 else tuple(form.value for form in forms)


def _in_template(path: Path) -> Iterator[str]:
    found = extract.extract("jinja2.ext:babel_extract", BytesIO(path.read_bytes()), {"_": None})
    return (message for _, message, _, _ in found)


def _in_data(game: Path) -> Iterator[Text]:
    for path in sorted(game.rglob("wording.yaml")):
        for table in read_wording(path.parent).values():
            yield from table.values()
    for path in sorted(game.rglob("guide.yaml")):
        yield from (offer.note for offer in read_guide(path.parent).values())
    for path in sorted(game.rglob("conditions.yaml")):
        entries = read_data(path, dict[str, dict[str, str]]).values()
        yield from (Text(entry["says"]) for entry in entries if "says" in entry)
    for path in sorted(game.rglob("map.yaml")):
        yield from read_data(path, Drawing).sentences()


def catalogues() -> Iterator[tuple[Path, Catalog]]:
    """Each `.po` file, and what it should hold: today's messages, with the translations it has."""
    for home in (ROOT / "pbem", *_games()):
        messages: dict[str | tuple[str, ...], None] = {}
        for path in _sources(home):
            messages |= dict.fromkeys(_in_code(path) if path.suffix == ".py" else _in_template(path))
        if home in _games():
            sentences = _in_data(home)
            messages |= dict.fromkeys((s.message, s.plural) if s.plural else s.message for s in sentences)
            messages |= dict.fromkeys(GameFile.of(home).buttons.values())
        else:
            messages |= dict.fromkeys(phrases.sentences())
        for code in sorted(LANGUAGES.keys() - {"en"}):
            path = home / "locale" / code / "LC_MESSAGES" / "pbem.po"
            old = (
                pofile.read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog(code, project="pbem")
            )
            catalog = Catalog(
                code, project="pbem", header_comment="", fuzzy=False, creation_date=old.creation_date
            )
            catalog.revision_date, catalog.last_translator, catalog.language_team = (
                old.creation_date,
                "",
                code,
            )
            catalog.version = catalog.msgid_bugs_address = ""
            for message in messages:
                known = old.get(message if isinstance(message, str) else message[0])
                catalog.add(message, known.string if known else None)
            yield path, catalog


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(file := BytesIO(), catalog)
    return file.getvalue()


def untranslated(catalog: Catalog) -> list[object]:
    return [m.id for m in catalog if m.id and not (all(m.string or [""]) if m.pluralizable else m.string)]


if __name__ == "__main__":
    for po, current in catalogues():
        po.parent.mkdir(parents=True, exist_ok=True)
        with po.open("wb") as target:
            pofile.write_po(target, current, width=0, no_location=True)
        po.with_suffix(".mo").write_bytes(compiled(current))
        print(f"{po.relative_to(ROOT)}: {len(current)} messages, {len(untranslated(current))} to translate")
