"""Telling from its words whether a reply to an invitation takes the seat."""

import re

from pbem.language.words import folded

#: `I'm in` and `tak` are a yes only where they end a clause: not in `I'm in Spain` or `tak zajęty`.
_YES = {
    "en": r"yes|yeah|yep|sure|gladly|ok|okay|of course|absolutely|count me in|sign me up|deal me in"
    r"|i ?a?m in(?: too| as well)?(?! +\w)"
    r"|i ?a?m game|i accept|(?:i ?(?:wi)?ll|happy to|love to|like to|let ?u?s) (?:join|play)|i join",
    "pl": r"tak(?! +\w)|jasne|pewnie|chetnie|oczywiscie|gram|gramy|zagram|wchodze|dolaczam|dolacze|przyjmuje"
    r"|zgoda",
}
_DOUBT = (
    r"no|not|dont|cant|cannot|wont|never|but|if|maybe|perhaps|might|later|next"
    r"|nie|ale|jesli|jezeli|moze|pozniej"
)


def language_of_acceptance(typed: str) -> str | None:
    """Return the language in which a reply says yes; None if it does not, or if it also asks or hesitates."""
    words = re.sub(r"['’`]", "", folded(typed))
    if "?" in words or re.search(rf"\b(?:{_DOUBT})\b", words):
        return None
    return next((language for language, yes in _YES.items() if re.search(rf"\b(?:{yes})\b", words)), None)
