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

_SENTENCES = {
    "offer draw": rf"{_I}(?:offer|propose|suggest)(?: you)? (?:a )?draw|(?:im|i am) offering(?: you)? a draw"
    r"|lets (?:call it|agree to|agree on) a draw|(?:proponuje|oferuje)(?: ci| wam)? remis",
    "accept draw": rf"{_I}(?:accept|agree to) {_DRAW}|draw (?:offer )?(?:accepted|agreed)"
    rf"|(?:przyjmuje|akceptuje) {_REMIS}|(?:zgadzam sie|zgoda) na remis|remis przyjety",
    "decline draw": rf"{_NO}(?:{_I}(?:decline|refuse|reject) {_DRAW}|{_WILL_NOT}(?:accept|agree to) {_DRAW})"
    rf"|draw (?:offer )?(?:declined|refused|rejected)|{_NO}odrzucam {_REMIS}|{_NO}nie zgadzam sie na remis"
    rf"|{_NO}nie (?:przyjmuje|akceptuje|chce) remisu",
    "withdraw draw": rf"{_I}(?:withdraw|cancel|retract) (?:my |the )?(?:draw offer|offer of a draw)"
    r"|wycofuje (?:moja )?(?:propozycje|oferte) remisu",
    "ask take-back": rf"(?:{_I}(?:ask for|ask|request)|id like|i would like) {_BACK}{_TO}|take ?back please"
    rf"|(?:id like to|i would like to|i want to|let me) {_TAKE_IT_BACK}|prosze o {_COFNIECIE}(?: do (?:zapisu )?"
    r"(?P<do>[0-9]{1,9}))?|(?:chce|chcialbym|chcialabym) cofnac (?:moj |swoj )?(?:ostatni )?ruch",
    "grant take-back": rf"{_I}(?:grant|allow|accept|agree to)(?: you)? {_BACK}|take ?back (?:granted|accepted)"
    rf"|(?:zgadzam sie|zgoda|pozwalam) na {_COFNIECIE}",
    "decline take-back": rf"{_NO}(?:{_I}(?:decline|refuse|reject|deny) {_BACK}"
    rf"|{_WILL_NOT}(?:grant|allow|accept|agree to) {_BACK})|no take ?backs?|take ?back (?:declined|refused|denied)"
    rf"|{_NO}nie (?:zgadzam sie|pozwalam) na {_COFNIECIE}|{_NO}odrzucam (?:prosbe o )?{_COFNIECIE}",
    "withdraw take-back": rf"{_I}(?:withdraw|cancel|retract) {_BACK}|wycofuje (?:moja )?prosbe o {_COFNIECIE}",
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
_LENGTH = (
    rf"(?:(?P<count>[0-9]{{1,4}}|{'|'.join(_NUMBERS)}) ?)?(?P<unit>days?|weeks?|dni|dzien|tydzien|tygodni\w?)"
)
_GONE = (
    r"(?:away|on (?:holiday|vacation)|holiday|vacation|wyjezdzam|wyjazd|urlop|nie (?:bedzie mnie|ma mnie)"
    r"|nieobecn\w+|na urlopie)"
)
_AWAY = (
    rf"(?:(?:im|i am|ill be|i will be)(?: going)? |(?:bede|jestem|biore) )?{_GONE} "
    rf"(?:(?:for |na |przez )?(?:the next )?{_LENGTH}|(?:(?:from|od) (?P<first>{DATE}) )?(?:until|till|to|do) "
    rf"(?P<last>{DATE}))"
)

#: What comes near to each subject. To draw is also to take a card, so the noun alone is not enough.
_NEAR = {
    "draw": r"\b(?:offer|propos|suggest|accept|agree|declin|refus|reject|call it|how about|settle|fancy)\w* "
    r"(?:to |on |for |of )?(?:you )?(?:a|the|your|my|this|that) draw\b(?! (?:pile|deck|step|phase|card|of))"
    r"|\b(?:offer|accept)\w* draw\b|\bdraw (?:offer|accepted|agreed)|^(?:\w+ )?(?:a )?draw\?|^(?:\w+ ){0,2}remis\W*$"
    r"|\b(?:propo|ofer|przyj|akcept|zgadz|zgod|odrzuc|chce)\w* (?:\w+ ){0,3}remisu?\b",
    "take-back": rf"\btakebacks?\b|\b(?:a|the|your|my|no|ask|grant) take backs?\b(?! (?:the|a|my)\b)|^take back\W*$"
    rf"|\btake back {_MY_MOVE}|\btake {_MY_MOVE} back|\bundo my last (?:move|turn)"
    r"|\bcofn\w+ (?:\w+ ){0,2}ruch|\b(?:prosze o|zgadzam sie na|zgoda na) cofniecie\W*$",
    "away": r"^away\b|\b(?:im|i am|ill be|i will be)(?: going)? (?:away|on holiday|on vacation) (?:for|until|till|from"
    r"|next|this)\b|\b(?:wyjezdzam (?:na|do|od)|nie bedzie mnie|urlop (?:na|do|od|[0-9]))",
}
_LINES = {
    "draw": ("offer draw", "accept draw", "decline draw"),
    "take-back": ("ask take-back", "grant take-back", "decline take-back"),
    "away": ("away 5 days", "away until 2027-07-24"),
}
#: A remark that may take a consent back, or put a condition on it.
_HEDGE = (
    r"\b(?:kidding|jok(?:e|ing)|unless|provided|on condition|only if|as if|never mind|you wish|in your dreams"
    r"|zart\w*|chyba ze|pod warunkiem|o ile)\b|^(?:not|no|nope|nah|nie)\W*$|^(?:if|but|not yet|jesli|jezeli|ale)\b"
)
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
    for line, pattern in _SENTENCES.items():
        if found := _whole(pattern, words):
            to = found.groupdict().get("to") or found.groupdict().get("do")
            return f"{line} to {to}" if to else line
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
    return next((subject for subject, pattern in _NEAR.items() if re.search(pattern, words)), "")


def speaks_of_one(typed: str) -> bool:
    """Say whether a line has a consent in it, or something that comes near."""
    return any(exact_line(one) or _subject_near(one) for one in _SENTENCE_END.split(typed))


def _is_pleasantry(sentence: str) -> bool:
    words = _plain(sentence)
    return bool(re.fullmatch(rf"{_PLEASANTRY}(?: {_PLEASANTRY})*(?: {_NAME})?", words)) and "?" not in words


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


def with_doubtful_refused(parts: Sequence[Part], remarks: Sequence[str] = ()) -> list[Part]:
    """Refuse a consent that the talk beside it may take back, or make somebody else's.

    `remarks` are further talk, which is no part of the file.
    """
    talk = [*(part.line.text for part in parts if part.is_talk), *remarks]
    sentences = [one for remark in talk for one in _SENTENCE_END.split(remark)]
    if not any(re.search(_HEDGE, _plain(one)) for one in sentences):
        return list(parts)
    binding = [next(filter(None, map(_binding, part.lines)), None) for part in parts]
    return [
        Part(part.line, error=_unsure(consent)) if consent else part
        for part, consent in zip(parts, binding, strict=True)
    ]
