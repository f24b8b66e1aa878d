"""Which lines of a mail its sender typed, and which their mail program put there."""

import re
from dataclasses import dataclass, field
from itertools import islice

from pbem.engine.text import printable
from pbem.mail import codes
from pbem.mail.markup import CUT_SHORT
from pbem.orders.lines import MAX_LINE, MAX_ORDERS

#: Stands on a line of its own where HTML says that a quotation begins.
OPENING = ">quotation<"
#: The first words of the sentence below the code in pbem's own mails, in each language.
_OUR_FIRST_WORDS = re.compile(r"Write above|Pisz nad", re.IGNORECASE)
#: Far more than orders may have, so that what is cut short is still refused.
_WIDEST, _MOST = 2 * MAX_LINE, 10 * MAX_ORDERS
#: A mail program wraps its lines at about this length or later.
WRAPS_AT = 55
#: More lines than this below a code are a quoted mail, and not additions to a tapped link.
_MOST_BELOW_A_CODE = 15
_HEADER_LINES = 7
_SIGNATURE, _ARMOUR = re.compile(r"--\s*$"), re.compile(r"-*\s*BEGIN PBEM ")
_CODE_LINE = re.compile(rf"#*\s*{codes.PATTERN.pattern}\s*#*", re.IGNORECASE)
_STRUCK = re.compile(r"~~.+?~~|(?:.[\u0335\u0336])+")
#: What a mail program adds to a link or a picture in making plain text of it.
_LINK = re.compile(r"<mailto:[^>]*>?|\[cid:[^\]]*\]|(?<=\w)<https?:[^>]*>")
#: A line with no words, or one like "--- Original message ---".
_RULE = re.compile(r"[\W_]*|-{2,}[^-]*-{2,}")
#: "From: ...", in any language. Orders have colons too, but only after these words.
_FIELD = re.compile(r"(?!(?:say|if|else|otherwise|next|check)\b)\*?[^\W\d][^\d:：#]{0,24}[:：](?!\d)", re.I)
#: It opens with the sender, which no order with a colon in it resembles.
_FROM = re.compile(r"^\*?(?:from|od|von|de|da|van|fra|från|от)\s*[:：]|@|\bpbem\b", re.IGNORECASE)
SAY = re.compile(r"[\W\d]*say\b", re.IGNORECASE)
_DATED = re.compile(r"\b20\d\d(?!\d)|\b\d{1,2}[:.]\d\d\b|\b\d+/\d+/\d+|\S@\S")
_YEAR = re.compile(r"\b20\d\d(?!\d)|\b\d\d?[./]\d\d?[./]\d\d\b")
_WROTE = re.compile(
    r"(?:wrote|writes|pisze|napisa\S+|schrieb.*|écrit|escribió|scritto|schreef.*)\s*(?::|--+)$", re.I
)
_FOOTER = re.compile(
    r"(?:sent (?:from|with|via|using)|get (?:outlook|bluemail)|wys[łl]an[eoa] (?:z|przez|za)|pobierz|uzyskaj"
    r"|von meinem|gesendet (?:von|mit)|envoyé (?:de|depuis|à)|enviado (?:de|desde|do)|inviato da"
    r"|verzonden|verstuurd|skickat från|отправлено)\b",
    re.IGNORECASE,
)


#: In making plain text, Samsung's program loses the line break above its footer.
_GLUED_FOOTER = re.compile(r"(?<=[\w.!)])(?=Sent from my |Wysłane z (?:mojego|telefonu|urządzenia) )")


@dataclass(frozen=True)
class Doubtful:
    """A line in a quotation that has no mark of one. The sender may have typed it there."""

    above: str
    text: str
    below: str


@dataclass
class Typed:
    #: The runs of lines above, between and below the quotations.
    passages: list[list[str]] = field(default_factory=list)
    #: The lines below a `--`.
    signature: list[str] = field(default_factory=list)
    doubtful: list[Doubtful] = field(default_factory=list)
    #: The text was too long to be read to its end.
    is_cut_short: bool = False

    @classmethod
    def of(cls, body: str) -> "Typed":
        lines = _lines(body)
        typed = cls(is_cut_short=CUT_SHORT in lines or len(lines) >= _MOST or len(body) > _WIDEST * _MOST)
        run, is_signature = list[str](), False
        for at, line in enumerate(lines):
            is_marked = line.startswith(">") or _is_wrapped_quotation(lines, at)
            opens = _opens_unmarked_quotation(lines, at, run)
            if not (is_marked or opens or _is_divider(line)):
                run.append(line)
                continue
            typed._add(
                _without_attribution([*run, line] if _ends_attribution(line, run) else run), is_signature
            )
            run, is_signature = [], bool(_SIGNATURE.match(line)) or (is_signature and not is_marked)
            if opens:
                typed.doubtful += _in_context(lines, range(at + 1, len(lines)))
                break
            if is_marked:
                typed.doubtful += _in_context(lines, range(at, at + 1))
        typed._add(run, is_signature)
        return typed

    def _add(self, run: list[str], is_signature: bool) -> None:
        if is_signature:
            self.signature += run
        elif any(run):
            self.passages.append(_without_rules(run))

    @property
    def lines(self) -> list[str]:
        return [line for passage in self.passages for line in passage]


def _is_divider(line: str) -> bool:
    return bool(_SIGNATURE.match(line) or _FOOTER.match(line) or _CODE_LINE.fullmatch(line))


def _lines(body: str) -> list[str]:
    """Split a text into lines, with a reply code on a line of its own and without what is struck out."""
    lines: list[str] = []
    for raw in body[: _WIDEST * _MOST].splitlines()[:_MOST]:
        line = _LINK.sub("", _STRUCK.sub("", printable(raw[: 2 * _WIDEST]))).strip()[:_WIDEST]
        code = _CODE_LINE.search(line)
        # Some programs lose the line breaks of a tapped link.
        if code and code[0].startswith("##") and not line.startswith(">"):
            lines += filter(None, (line[: code.start()].strip(), code[0].strip(), line[code.end() :].strip()))
        else:
            lines += [line] if line.startswith(">") else _GLUED_FOOTER.split(line, maxsplit=1)
    return lines


def _filled(lines: list[str], start: int, most: int) -> list[str]:
    return list(islice(filter(None, islice(lines, start, None)), most))


def _opens_unmarked_quotation(lines: list[str], at: int, above: list[str]) -> bool:
    """Say whether a quotation with no '>' begins here. Nothing shows where such a one ends."""
    line = lines[at]
    if line == OPENING:
        return not any(one.startswith(">") for one in _filled(lines, at + 1, 4))
    if not line or line.startswith(">"):
        return False
    if _CODE_LINE.fullmatch(line):
        below = _filled(lines, at + 1, _MOST_BELOW_A_CODE + 1)
        return len(below) > _MOST_BELOW_A_CODE or any(map(_OUR_FIRST_WORDS.search, below[:1]))
    if _ends_attribution(line, above):
        return not all(one.startswith(">") for one in _filled(lines, at + 1, 1))
    return bool(codes.PATTERN.search(line) or _ARMOUR.match(line)) or _opens_header(lines[at : at + 4])


def _ends_attribution(line: str, above: list[str]) -> bool:
    """Say whether a line ends an "On Monday, X wrote:" that has a date or an address."""
    if not line.endswith((":", "：", "--")) or line.startswith(">") or SAY.match(line):
        return False
    is_dated = any(_DATED.search(one) for one in (*above[-2:], line))
    return bool(_WROTE.search(line) and is_dated) or bool("@" in line and _YEAR.search(line))


def _is_wrapped_quotation(lines: list[str], at: int) -> bool:
    """Say whether a line is the end of a long quoted one, which lost its '>' in being wrapped."""
    above, line = lines[at - 1] if at else "", lines[at]
    if not (line and above.startswith(">") and len(above) + len(line.split()[0]) >= WRAPS_AT):
        return False
    is_followed = any(one.startswith(">") for one in lines[at + 1 : at + 2])
    return is_followed or (line.endswith(".") and not above.endswith((".", "!", "?")))


def _in_context(lines: list[str], positions: range) -> list[Doubtful]:
    found = []
    for at in positions:
        is_header = at < positions.start + _HEADER_LINES and len(positions) > 1 and _FIELD.match(lines[at])
        if lines[at] and not (lines[at].startswith(">") or is_header):
            above = next((lines[up] for up in reversed(range(at)) if lines[up]), "")
            below = next((lines[down] for down in range(at + 1, len(lines)) if lines[down]), "")
            found.append(Doubtful(above, lines[at], below))
    return found


def _without_rules(lines: list[str]) -> list[str]:
    end = len(lines)
    while end and _RULE.fullmatch(lines[end - 1]) and lines[end - 1] != ":":
        end -= 1
    return lines[:end]


def _without_attribution(lines: list[str]) -> list[str]:
    lines = _without_rules(lines)
    return lines[: _attribution(lines)]


def _opens_header(lines: list[str]) -> bool:
    """Say whether these lines begin a quoted mail's header.

    Outlook quotes with no '>', under From, Sent, To and Subject.
    """
    fields = sum(_FIELD.match(line) is not None for line in lines)
    return bool(_FIELD.match(lines[0]) and _FROM.search(lines[0])) and fields >= 3


def _attribution(lines: list[str]) -> int:
    """Find where "On Monday, X wrote:" begins.

    In any language it has a date or an address; it may be wrapped.
    """
    start = len(lines)
    if not (lines and (lines[-1].endswith((":", "：")) or "@" in lines[-1])):
        return start
    for index in reversed(range(max(0, len(lines) - 3), len(lines))):
        line = lines[index]
        if not line or SAY.match(line):
            break
        if _DATED.search(line.partition("#")[0]) or _WROTE.search(line):
            start = index
    return start
