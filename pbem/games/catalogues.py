"""The message catalogues: a game's own, and behind it the one that all games share."""

import gettext
from functools import cache
from pathlib import Path

from pbem.engine.text import ENGLISH
from pbem.orders.statements import LANGUAGES

_PACKAGE = Path(__file__).parent.parent


@cache
def catalogue(code: str, game_folder: Path = _PACKAGE) -> gettext.NullTranslations:
    """Load a language's translations; English for a language that this pbem does not have."""
    if code == "en" or code not in LANGUAGES:
        return ENGLISH
    own, shared = (
        gettext.translation("pbem", home / "locale", [code], fallback=True)
        for home in (game_folder, _PACKAGE)
    )
    own.add_fallback(shared)
    return own
