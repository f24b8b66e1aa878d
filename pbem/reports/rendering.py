"""Jinja, sandboxed, with every value escaped for the format that it goes into."""

import re
import textwrap
from collections.abc import Callable
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError, Undefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import text
from pbem.games.title import Title

WIDTH = 72
_GLUE = "\u00a0"
#: The word joiner, which cannot be seen.
_JOINER = "\u2060"
#: What a forum would turn into a mention, a link, a tag or a smiley, unless a joiner follows. A time is safe.
_LIVE_SIGN = re.compile(r"@|(?<!\d):(?=\S)|:(?=[^\s\d])|;(?=\S)|#(?=\w)|\bwww(?=\.)|8(?=-\))", re.IGNORECASE)
#: The dot is that of a bare domain, which Discourse makes a link.
_MARKDOWN_SIGN = re.compile(r"[\\`*_{}#+!|~$^]|(?<=\S)\.(?=[^\W\d])")
_LIST_START = re.compile(r"^\s*?(\d+(?=[.)](?:\s|$))|(?=-))")
_PACKAGE = Path(__file__).parent.parent
#: A wheel carries the templates inside the package; in a checkout they stand beside it.
TEMPLATES = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"


def _markdown(value: str) -> str:
    """Escape text for Markdown. Brackets go as in BBCode, because many Markdown forums read that too."""
    value = _MARKDOWN_SIGN.sub(r"\\\g<0>", _bbcode(value))
    value = _LIST_START.sub(r"\1\\", value)
    return value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _bbcode(value: str) -> str:
    """Escape text for BBCode.

    BBCode has no escape that every forum knows, so brackets become their wide forms.
    """
    return _LIVE_SIGN.sub(f"\\g<0>{_JOINER}", value).replace("[", "［").replace("]", "］")


def _bgg(value: str) -> str:
    """Escape text for BoardGameGeek, which may drop all that follows a `<`."""
    return re.sub(r"&(?=\S)", f"&{_JOINER}", _bbcode(value)).replace("<", "＜")


_ESCAPES: dict[str, Callable[[str], str]] = {".md": _markdown, ".bbcode": _bbcode, ".bgg": _bgg}


def _wrap(value: str, first: str = "", rest: str | None = None) -> str:
    rest = " " * len(first) if rest is None else rest
    lines = textwrap.wrap(value, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return "\n".join(lines or [first.rstrip()]).replace(_GLUE, " ")


def _glue(value: str) -> str:
    """Keep a short phrase on one line."""
    return value.replace(" ", _GLUE) if len(value) <= WIDTH // 2 else value


class _Compiled(FileSystemBytecodeCache):
    """Compiling our templates takes longer than all the rest of a `resolve`. They hold no secret."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with tolerated("keep a compiled template", OSError):
            super().dump_bytecode(bucket)


def _compiled(suffix: str) -> _Compiled | None:
    """Return the cache of compiled templates.

    Jinja keeps them in a temporary folder, after checking that it is this user's alone.
    """
    with tolerated("make a folder for compiled templates", OSError, RuntimeError):
        return _Compiled(pattern=f"pbem-{__version__}{suffix}-%s.cache")
    return None


@cache
def _environment(suffix: str, folders: tuple[Path, ...], all_ours: bool) -> ImmutableSandboxedEnvironment:
    escape = _ESCAPES.get(suffix)

    def finalize(value: Any) -> Any:
        return escape(str(value)) if escape and not isinstance(value, Markup | Undefined) else value

    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        bytecode_cache=_compiled(suffix) if all_ours else None,
        undefined=StrictUndefined,
        autoescape=suffix == ".html",
        finalize=finalize if escape else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(wrap=_wrap, glue=_glue)
    return environment


def render(
    title: Title, name: str, context: dict[str, Any], language: NullTranslations, own: Path | None = None
) -> str:
    """Fill a template.

    A game's folder of templates comes before the shared ones, and the referee's `own` before ours.
    """
    own = own and own.resolve()
    ours = (title.folder / "templates", TEMPLATES / title.name, TEMPLATES)
    folders = (own / title.name, own, *ours) if own else ours

    def translate(message: str, **args: Any) -> str:
        return text(message, **args).worded(language)

    try:
        return (
            _environment(Path(name).suffix, folders, own is None)
            .get_template(name)
            .render({**context, "_": translate})
        )
    except Exception as error:
        if own is None:
            raise
        where = (
            f"{error.filename}:{error.lineno}"
            if isinstance(error, TemplateSyntaxError)
            else _where(error, own, name)
        )
        hint = "mend the template, or delete it to use pbem's own; then run the command again"
        raise Refusal(
            f"this template fails: {str(error) or type(error).__name__}", hint=hint, where=where
        ) from error


def optional_part(title: Title, name: str, context: dict[str, Any], language: NullTranslations) -> str:
    """Fill a template that only some games have; empty for the others."""
    try:
        return render(title, name, context, language).strip()
    except TemplateNotFound:
        return ""


def bare_page(name: str, lines: list[str]) -> str:
    """Lay out lines with no template, in the format of the template `name`."""
    suffix = Path(name).suffix
    if suffix == ".html":
        return '<!doctype html><meta charset="utf-8">' + "".join(
            f"<p>{Markup.escape(line)}</p>" for line in lines
        )
    escape, comment = _ESCAPES.get(suffix, str), "# " if name == "orders.txt" else ""
    return "".join(f"{comment}{escape(line)}\n\n" for line in lines)


def _where(error: Exception, own: Path, name: str) -> str:
    from traceback import extract_tb

    frames = [frame for frame in extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(own)]
    return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else str(own / name)


def render_plain(name: str, **context: Any) -> str:
    """Fill a template that belongs to no game, and is in English."""
    return _environment(Path(name).suffix, (TEMPLATES,), True).get_template(name).render(context)
