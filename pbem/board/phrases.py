"""The page's own sentences, which its scripts write as `say("...")`."""

import re
from functools import cache

from pbem.games.catalogues import catalogue
from pbem.reports.rendering import TEMPLATES

_SAID = re.compile(r'\bsay\(\s*"([^"\\]+)"')


@cache
def sentences() -> list[str]:
    scripts = sorted((TEMPLATES / "board").rglob("*.js"))
    return list(dict.fromkeys(one for script in scripts for one in _SAID.findall(script.read_text("utf-8"))))


def translated(code: str) -> dict[str, str]:
    language = catalogue(code)
    return {sentence: language.gettext(sentence) for sentence in sentences()}
