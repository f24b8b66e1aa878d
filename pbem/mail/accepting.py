"""Telling from its words whether a reply to an invitation takes the seat, and what it bids."""

import re

from pbem.language.words import folded

#: `I'm in` and `tak` are a yes only where they end a clause: not in `I'm in Spain` or `tak zajęty`.
_YES = {
    "en": r"yes|yeah|yep|sure|gladly|ok|okay|of course|absolutely|count me in|sign me up|deal me in"
    r"|i ?a?m in(?: too| as well)?(?! +\w)"
    r"|i ?a?m game|i accept|(?:i ?(?:wi)?ll|happy to|love to|like to|let ?u?s) (?:join|play)|i join"
    r"|bid(?= .*[0-9])",
    "pl": r"tak(?! +\w)|jasne|pewnie|chetnie|oczywiscie|gram|gramy|zagram|wchodze|dolaczam|dolacze|przyjmuje"
    r"|zgoda|licytuje(?= .*[0-9])",
}
_DOUBT = (
    r"no|not|dont|cant|cannot|wont|never|but|if|maybe|perhaps|might|later|next"
    r"|nie|ale|jesli|jezeli|moze|pozniej"
)
_BID = re.compile(r"\b(?:bid|licytuje)\b")
_POLITE = r"(?:please|thanks|thank you|pl)"


def language_of_acceptance(typed: str) -> str | None:
    """Return the language in which a reply says yes; None if it does not, or if it also asks or hesitates."""
    words = re.sub(r"['’`]", "", folded(typed))
    if "?" in words or re.search(rf"\b(?:{_DOUBT})\b", words):
        return None
    return next((language for language, yes in _YES.items() if re.search(rf"\b(?:{yes})\b", words)), None)


def bid_within(reply: str) -> str | None:
    """Return what follows `bid` in a reply, to the end of its sentence; None if no amount does.

    With several bids, or a doubt before one, the result is no bid at all: none is taken on a guess.
    """
    bids = []
    for sentence in re.split(r"[;!\n]|\.(?![0-9])", re.sub(r"['’`\"*]", "", folded(reply))):
        before, *rests = _BID.split(sentence)
        after = [rest for rest in rests if re.search("[0-9]", rest)]
        if after and re.search(rf"\b(?:{_DOUBT})\b", before):
            return ""
        bids += [re.sub(rf"(?:[ ,]+{_POLITE})+$", "", bid.strip(" :,")) for bid in after]
    return " / ".join(dict.fromkeys(bids)) if bids else None
