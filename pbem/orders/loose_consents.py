"""A draw, a take-back or days away in a player's own words, in English or Polish.

Only a whole sentence from the lists below is obeyed. One that merely comes near is refused, with the line to
type, because a draw cannot be undone.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from pbem.engine.errors import BadOrder, UnreadableOrder
from pbem.engine.text import either, text
from pbem.language.words import folded
from pbem.orders import consents
from pbem.orders.consents import DATE, Consent
from pbem.orders.lines import Line
from pbem.orders.parts import Part
from pbem.orders.passages import UNFINISHED

# The patterns see a sentence with no case, accents, apostrophes or commas.
_PLEASANTRY = (
    r"(?:ok|okay|yes|yep|sure|fine|alright|all right|very well|well|so|agreed|please|sorry|oops|thanks"
    r"|thank you|thanks for the game|good game|gg|well played|no problem|of course|fair enough|go ahead"
    r"|tak|dobrze|dobra|zgoda|jasne|oczywiscie|prosze|przepraszam|dzieki|dziekuje|(?:dzieki|dziekuje) za gre"
    r"|dobra gra|nie ma sprawy|hi|hello|czesc|hej|cheers|regards|best regards|pozdrawiam)"
)
_ADDRESSING = r"hi|hello|czesc|hej|thank|dziek|cheers|regards|best regards|pozdrawiam|good game|well played"
_NO = r"(?:no |nie )?(?:thanks |sorry |dzieki )?"
_I = r"(?:i |ill |i will |i hereby |id like to |i would like to |i want to |i gladly |i happily )?"
_WILL_NOT = r"(?:i )?(?:wont|will not|dont|do not|cant|cannot) "
_DRAW = r"(?:(?:a |the |your |my )?draw(?: offer)?|(?:the |your |my )?offer of a draw)"
_BACK = r"(?:a |the |your |my )?(?:take ?back(?: request)?|request for a take ?back)"
_TO = r"(?: (?:to save|to|do zapisu|do) (?P<to>[0-9]{1,9}))?"
_MY_MOVE = r"(?:my |that |the )(?:last )?(?:move|turn|orders)"
_TAKE_IT_BACK = rf"(?:take back {_MY_MOVE}|take {_MY_MOVE} back|undo {_MY_MOVE})"
_REMIS = r"(?:remis|(?:twoja |moja )?(?:propozycje|oferte) remisu)"
_COFNIECIE = r"cofniecie(?: (?:mojego |twojego )?(?:ostatniego )?ruchu)?"

#: Most sentences have none of these, and are spared the patterns below.
_ANY_SUBJECT = "draw|remis|back|undo|cofn|away|holiday|vacation|wyj[ae]|urlop|mnie|nieobecn"

_SENTENCES = {
    "offer draw": (
        rf"{_I}(?:offer|propose|suggest)(?: you)? (?:a )?draw",
        r"(?:im|i am) offering(?: you)? a draw",
        r"lets (?:call it|agree to|agree on) a draw",
        r"(?:proponuje|oferuje)(?: ci| wam)? remis",
    ),
    "accept draw": (
        rf"{_I}(?:accept|agree to) {_DRAW}",
        r"draw (?:offer )?(?:accepted|agreed)",
        rf"(?:przyjmuje|akceptuje) {_REMIS}",
        r"(?:zgadzam sie|zgoda) na remis|remis przyjety",
    ),
    "decline draw": (
        rf"{_NO}{_I}(?:decline|refuse|reject) {_DRAW}",
        rf"{_NO}{_WILL_NOT}(?:accept|agree to) {_DRAW}",
        r"draw (?:offer )?(?:declined|refused|rejected)",
        rf"{_NO}odrzucam {_REMIS}",
        rf"{_NO}nie (?:zgadzam sie na remis|(?:przyjmuje|akceptuje|chce) remisu)",
    ),
    "withdraw draw": (
        rf"{_I}(?:withdraw|cancel|retract) (?:my |the )?(?:draw offer|offer of a draw)",
        r"wycofuje (?:moja )?(?:propozycje|oferte) remisu",
    ),
    "ask take-back": (
        rf"(?:{_I}(?:ask for|ask|request)|id like|i would like) {_BACK}{_TO}",
        r"take ?back please",
        rf"(?:id like to|i would like to|i want to|let me) {_TAKE_IT_BACK}",
        rf"prosze o {_COFNIECIE}{_TO}",
        r"(?:chce|chcialbym|chcialabym) cofnac (?:moj |swoj )?(?:ostatni )?ruch",
    ),
    "grant take-back": (
        rf"{_I}(?:grant|allow|accept|agree to)(?: you)? {_BACK}",
        r"take ?back (?:granted|accepted)",
        rf"(?:zgadzam sie|zgoda|pozwalam) na {_COFNIECIE}",
    ),
    "decline take-back": (
        rf"{_NO}{_I}(?:decline|refuse|reject|deny) {_BACK}",
        rf"{_NO}{_WILL_NOT}(?:grant|allow|accept|agree to) {_BACK}",
        r"no take ?backs?|take ?back (?:declined|refused|denied)",
        rf"{_NO}(?:nie (?:zgadzam sie|pozwalam) na|odrzucam(?: prosbe o)?) {_COFNIECIE}",
    ),
    "withdraw take-back": (
        rf"{_I}(?:withdraw|cancel|retract) {_BACK}",
        rf"wycofuje (?:moja )?prosbe o {_COFNIECIE}",
    ),
}
_NUMBERS = {
    word: number
    for number, words in enumerate(
        (
            "a one jeden", "two dwa", "three trzy", "four cztery", "five piec", "six szesc", "seven siedem",
            "eight osiem", "nine dziewiec", "ten dziesiec",
        ),
        start=1,
    )
    for word in words.split()
}  # fmt: skip
_COUNT = rf"(?P<count>[0-9]{{1,4}}|{'|'.join(_NUMBERS)})"
_LENGTH = rf"(?:{_COUNT} ?)?(?P<unit>days?|weeks?|dni|dzien|tydzien|tygodni\w?)"
_GONE = (
    r"(?:away|on (?:holiday|vacation)|holiday|vacation|wyjezdzam|wyjazd|urlop|nie (?:bedzie mnie|ma mnie)"
    r"|nieobecn\w+|na urlopie)"
)
_AWAY = (
    rf"(?:(?:im|i am|ill be|i will be)(?: going)? |(?:bede|jestem|biore) )?{_GONE} "
    rf"(?:(?:for |na |przez )?(?:the next )?{_LENGTH}"
    rf"|(?:(?:from|od) (?P<first>{DATE}) )?(?:until|till|to|do) (?P<last>{DATE}))"
)

#: What comes near to each subject. To draw is also to take a card, so the noun alone is not enough.
_NEAR = {
    "draw": (
        r"\b(?:offer|propos|suggest|accept|agree|declin|refus|reject|call it|how about|settle|fancy)\w* "
        r"(?:to |on |for |of )?(?:you )?(?:a|the|your|my|this|that) draw\b(?! (?:pile|deck|step|card|of))",
        r"\b(?:offer|accept)\w* draw\b|\bdraw (?:offer|accepted|agreed)",
        r"^(?:a )?draw\?|^(?:\w+ )?remis\W*$",
        r"\b(?:propo|ofer|przyj|akcept|zgadz|zgod|odrzuc|chce)\w* (?:\w+ ){0,3}remisu?\b",
    ),
    "take-back": (
        r"\btakebacks?\b|^take back\W*$",
        r"\b(?:a|the|your|my|no|ask|grant) take backs?\b(?! (?:the|a|my)\b)",
        rf"\b(?:{_TAKE_IT_BACK})",
        r"\bcofn\w+ (?:\w+ ){0,2}ruch|\b(?:prosze o|zgadzam sie na|zgoda na) cofniecie\W*$",
    ),
    "away": (
        r"^away (?:for|until|till|from|next|on|[0-9])|^away$",
        r"\b(?:im|i am|ill be|i will be)(?: going)? (?:away|on holiday|on vacation) "
        r"(?:for|until|till|from|next|this)\b",
        r"\b(?:wyjezdzam (?:na|do|od) (?:[0-9]|kilka|pare|weekend|urlop)|nie bedzie mnie)",
        r"\burlop (?:na|do|od|[0-9])",
    ),
}
_LINES = {
    "draw": ("offer draw", "accept draw", "decline draw"),
    "take-back": ("ask take-back", "grant take-back", "decline take-back"),
    "away": ("away 5 days", "away until 2027-07-24"),
}
#: Remarks that may take a consent back; that may also put a condition on it; and that leave any doubt at all.
_JOKE = (
    r"\b(?:kidding|jok(?:e|ing)|never mind|you wish|in your dreams|zart\w*)\b|^(?:not|no|nope|nah|nie)\W*$"
)
_HEDGE = (
    rf"{_JOKE}|\b(?:unless|provided|on condition|only if|as if|chyba ze|pod warunkiem|o ile)\b"
    r"|^(?:if|but|not yet|jesli|jezeli|ale)\b"
)
_DOUBT = rf"{_HEDGE}|\?|\b(?:not|dont|wont|never|but|if|nie|nigdy|ale|jesli)\b"
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\.\.)\s+")
#: A mail program wraps its lines at about this length or later.
_WRAPPED_FROM = 60
_NAME = r"[^\W\d_]+"


def _plain(sentence: str) -> str:
    words = re.sub(r"['’`]", "", folded(sentence))
    return " ".join(re.sub(r"[,:]|(?<![0-9])[-–—]|[-–—](?![0-9])", " ", words).split()).rstrip(".!; ")


def _whole(pattern: str, words: str) -> re.Match[str] | None:
    return re.fullmatch(rf"(?:{_PLEASANTRY} ){{0,3}}(?:{pattern})(?: {_PLEASANTRY}| then){{0,2}}", words)


def exact_line(sentence: str) -> str:
    """Return the line that a whole sentence stands for; empty if it is not sure to stand for any."""
    with suppress(BadOrder):
        if consent := consents.read(sentence):
            return consent.line
    words = _plain(sentence)
    if not re.search(_ANY_SUBJECT, words):
        return ""
    for line, patterns in _SENTENCES.items():
        for whole in filter(None, (_whole(pattern, words) for pattern in patterns)):
            return f"{line} to {to}" if (to := whole.groupdict().get("to")) else line
    if not (found := _whole(_AWAY, words)):
        return ""
    if found["last"]:
        return (
            f"away {found['first']} to {found['last']}" if found["first"] else f"away until {found['last']}"
        )
    is_weeks = found["unit"].startswith(("w", "t"))
    if not found["count"] and found["unit"] not in ("tydzien", "dzien"):
        return ""
    count = _NUMBERS.get(found["count"] or "a") or int(found["count"])
    return consents.Away(count * 7 if is_weeks else count).line


def _subject_near(sentence: str) -> str:
    words = _plain(sentence)
    if not re.search(_ANY_SUBJECT, words):
        return ""
    return next((subject for subject, near in _NEAR.items() if re.search("|".join(near), words)), "")


def may_hold_one(lines: Sequence[Line]) -> bool:
    """Say quickly whether a file is worth reading for consents."""
    return any(re.search(_ANY_SUBJECT, line.text.lower()) for line in lines)


def gives_one(typed: str) -> bool:
    """Say whether a line has a sentence that stands for a consent."""
    return any(map(exact_line, _SENTENCE_END.split(typed)))


def speaks_of_one(typed: str) -> bool:
    """Say whether a line has a consent in it, or something that comes near."""
    return any(exact_line(one) or _subject_near(one) for one in _SENTENCE_END.split(typed))


def _is_pleasantry(sentence: str) -> bool:
    found = re.fullmatch(rf"{_PLEASANTRY}(?: {_PLEASANTRY}){{0,4}}(?P<name> {_NAME})?", _plain(sentence))
    # "Thanks, Ann" is one, and "Yes, retreat" is not.
    return bool(found and (not found["name"] or re.match(_ADDRESSING, found[0])))


def _binding(exact: str) -> Consent | None:
    with suppress(BadOrder):
        if isinstance(consent := consents.read(exact), Consent) and consent.binds:
            return consent
    return None


def _unsure(consent: Consent) -> BadOrder:
    return UnreadableOrder(
        text("with the words around it, pbem cannot be sure that you mean this"),
        hint=text(
            "if you do, send just '{order}', on a line of its own, and start any remark with 'say'",
            order=consent.line,
        ),
    )


def _near_miss(sentence: str, subject: str) -> BadOrder:
    why = text("a question is never obeyed") if "?" in sentence else text("pbem cannot be sure what you mean")
    hint = text(
        "write {orders} on a line of its own; if it is only talk, start it with 'say'",
        orders=either([text("'{order}'", order=line) for line in _LINES[subject]]),
    )
    return UnreadableOrder(why, hint=hint)


def taken_out(lines: Sequence[Line], is_exact: Callable[[Line], bool]) -> tuple[list[Line], list[Part]]:
    """Part a file into the lines that are left for the game to read, and what it says of consents."""
    left, parts = list[Line](), list[Part]()
    broken = _broken_sentences(lines, is_exact)
    for line in lines:
        if is_exact(line):
            if (consent := _binding(line.text)) and line in broken:
                parts.append(Part(line, error=_unsure(consent)))
            else:
                left.append(line)
        elif speaks_of_one(line.text):
            sentences = [replace(line, text=one, uncut="") for one in _SENTENCE_END.split(line.text)]
            read = [_part(sentence, line in broken) for sentence in sentences]
            parts += filter(None, read)
            rest = " ".join(one.text for one, part in zip(sentences, read, strict=True) if part is None)
            left += [replace(line, text=rest, uncut="")] if rest else []
        else:
            left.append(line)
    if parts and all(_is_pleasantry(line.text) or _is_signature(line, lines) for line in left):
        return [], sorted([*parts, *map(Part, left)], key=lambda part: part.line.number)
    return left, parts


def _part(sentence: Line, is_broken: bool) -> Part | None:
    if exact := exact_line(sentence.text):
        if is_broken and (consent := _binding(exact)):
            return Part(sentence, error=_unsure(consent))
        return Part(sentence, (exact,), is_loose=True)
    if subject := _subject_near(sentence.text):
        try:
            consents.read(sentence.text)
        except BadOrder as error:
            return Part(sentence, error=error)
        return Part(sentence, error=_near_miss(sentence.text, subject))
    # A bare yes beside a consent is not the answer to a question of the game's.
    return Part(sentence) if _is_pleasantry(sentence.text) else None


def _is_signature(line: Line, lines: Sequence[Line]) -> bool:
    is_set_apart = len(lines) > 1 and line is lines[-1] and line.number > lines[-2].number + 1
    return is_set_apart and line.text.istitle() and bool(re.fullmatch(rf"{_NAME}(?: {_NAME})?", line.text))


def _broken_sentences(lines: Sequence[Line], is_exact: Callable[[Line], bool]) -> set[Line]:
    """Find the lines that may be only a piece of a sentence, as a mail program's wrapping leaves them."""
    broken = set()
    for above, below in pairwise(lines):
        if below.number != above.number + 1 or above.text[-1] in ".!?" or _is_pleasantry(above.text):
            continue
        is_prose = not is_exact(above) or above.text.lower().startswith("say")
        is_open = UNFINISHED.search(above.text) or len(above.text) >= _WRAPPED_FROM
        if is_prose and (is_open or (not is_exact(above) and below.text[0].islower())):
            broken.add(below)
        if not is_exact(below) and below.text[0].islower() and not _is_pleasantry(below.text):
            broken.add(above)
    return broken


def with_doubtful_refused(parts: Sequence[Part], closing: Sequence[str] = ()) -> list[Part]:
    """Refuse a consent that the words beside it may take back, or put a condition on.

    `closing` is what a mail has below its orders. That may be a footer which its sender cannot take off,
    so little in it can stop an exact line.
    """

    def judged(part: Part) -> Part:
        if not (consent := next(filter(None, map(_binding, part.lines)), None)):
            return part
        beside = [
            other.line.text
            for other in parts
            if (other.is_loose or not other.lines) and not exact_line(other.line.text)
        ]
        if part.is_loose:
            is_doubtful = _has(_DOUBT if consent.verb == "accept" else _HEDGE, [*beside, *closing])
        else:
            is_doubtful = _has(_HEDGE, beside) or _has(_JOKE, closing)
        return Part(part.line, error=_unsure(consent)) if is_doubtful else part

    return list(map(judged, parts))


def _has(pattern: str, remarks: Sequence[str]) -> bool:
    sentences = (one for remark in remarks for one in _SENTENCE_END.split(remark))
    return any(re.search(pattern, _plain(one)) and not _is_pleasantry(one) for one in sentences)
