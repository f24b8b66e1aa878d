"""A file's lines, put back together into the passages that were typed."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from pbem.orders.lines import Line

#: A mail program wraps its lines at about this length or later.
_WRAPPED_FROM = 60
#: What no sentence ends with, in English or in Polish.
UNFINISHED = re.compile(
    r"(?:[,:+&]|->|\b(?:and|then|to|from|via|with|in|at|of|the|a|my|or|not|never|will|would|could|should|might|if"
    r"|be|be \w+ing|expect|suggest|don['’]t|won['’]t|i|oraz|potem|do|z|ze|w|na|przez|nie|lub|albo|by|bym))\Z",
    re.IGNORECASE,
)
#: A `#` before a number begins no comment in a sentence: `play #43`.
_COMMENT = re.compile(r"#(?!\d).*")
_BULLET = re.compile(
    r"^(?:[-*•·◦▪‣●○■–—−\uf0b7\uf0a7]+(?!>)|\+(?!\d)|\(?\d{1,2}\)|\d{1,2}\.(?=\s+(?![Ll]egion\w*\s+\D))|\(?[a-z]\))\s*"
)
_AFTER_A_HEADING = re.compile(r"[,:]\s+(?:then\s+)?|\s+then\s+", re.IGNORECASE)
_NUMBERED = re.compile(r"\A(\d+)\.?\s+")


class Passage(Struct, frozen=True):
    """One typed line; or several, where a sentence runs on."""

    lines: tuple[Line, ...]
    #: Every one of them is an exact order.
    is_exact: bool

    @property
    def is_message(self) -> bool:
        return self.is_exact and self.lines[0].text.lower().startswith(("say", ">"))

    @property
    def text(self) -> str:
        """Return it as it was typed, without its bullets and comments."""
        typed = (next(parts) for _, parts in groupby(self.lines, _position))
        lines = (_COMMENT.sub("", _BULLET.sub("", line.uncut or line.text)).strip() for line in typed)
        # A break may stand for a comma, but not after a word that calls for another.
        return "".join(line + (" " if UNFINISHED.search(line) else "\n") for line in lines)[:-1]


def _position(line: Line) -> tuple[str, int]:
    return line.source, line.number


def passages_of(lines: Sequence[Line], is_exact: Callable[[Line], bool]) -> list[Passage]:
    passages: list[Passage] = []
    for _, grouped in groupby(_unnumbered(lines), _position):
        parts = tuple(grouped)
        if not all(map(is_exact, parts)) and (split := _heading_and_rest(parts, is_exact)):
            passages += [Passage((one,), is_exact(one)) for one in split]
            continue
        passage = Passage(parts, all(map(is_exact, parts)))
        if passages and _runs_on(passages[-1], passage):
            passage = Passage(passages.pop().lines + parts, is_exact=False)
        passages.append(passage)
    return passages


def _heading_and_rest(parts: Sequence[Line], is_exact: Callable[[Line], bool]) -> tuple[Line, Line] | None:
    """Part an exact `if` from the order after it: `if they play in Syria, place ...`."""
    typed = Passage(tuple(parts), False).text
    for stop in reversed(list(_AFTER_A_HEADING.finditer(typed))) if typed.lower().startswith("if ") else ():
        heading, rest = (
            replace(parts[0], text=half.strip(), uncut="")
            for half in (typed[: stop.start()], typed[stop.end() :])
        )
        if rest.text and is_exact(heading):
            return heading, rest
    return None


def _unnumbered(lines: Sequence[Line]) -> list[Line]:
    """Take off bare numbers that count 1, 2, 3. Any other number in front names a piece or a card."""
    numbers = {_position(line): found[1] for line in lines if (found := _NUMBERED.match(line.uncut))}
    if len(numbers) < 2 or list(numbers.values()) != [str(n + 1) for n in range(len(numbers))]:
        return list(lines)
    return [replace(line, uncut=_NUMBERED.sub("", line.uncut)) for line in lines]


def _runs_on(above: Passage, below: Passage) -> bool:
    last, first = above.lines[-1], below.lines[0]
    if (last.source, last.number + 1) != _position(first) or first.text.lower().startswith("say"):
        return False
    if above.is_exact and (below.is_exact or last.text.lower().startswith("say")):
        return False
    # A comma ends a greeting, which is no part of the order below it.
    is_greeting = last.text.endswith(",") and len(last.text) < _WRAPPED_FROM // 2
    if UNFINISHED.search(last.text) and not is_greeting:
        return not above.is_exact
    is_wrapped = len(last.text) >= _WRAPPED_FROM and last.text[-1] not in ".!?)"
    return is_wrapped and not below.is_exact and not first.uncut
