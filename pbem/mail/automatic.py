"""Knowing a machine's mail: a bounce, a notice of delay, an automatic reply or a list's mail."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import Message
from email.utils import parseaddr
from enum import StrEnum

from pbem.engine.text import printable
from pbem.mail.codes import Code


class Kind(StrEnum):
    """What a machine's mail is, in the words of the log."""

    BOUNCE = "a bounce"
    DELAY = "a notice of delay"
    NOTICE = "a notice of delivery or reading"
    REPLY = "an automatic reply"
    OTHER = "a list's or a machine's mail"


@dataclass(frozen=True)
class Automatic:
    kind: Kind
    #: The reply codes in a bounce, which say what came back. One is part of each of our message ids.
    codes: tuple[Code, ...] = ()
    #: What the far server said, if a bounce tells.
    reason: str = ""


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_LIST_HEADERS = ("list-id", "list-post", "list-unsubscribe", "mailing-list")
_REPLY_HEADERS = ("x-autoreply", "x-autorespond", "x-autoresponder", "x-autoreply-from", "x-vacation")
_DAEMON = re.compile(r"(?:mail(?:er)?[-_. ]?daemon|post_?master|mdaemon)(?:@|$)", re.IGNORECASE)
_MACHINE = re.compile(
    r"(?:listserv|majordomo|(?:do-?not|no)[-_.]?reply.*|owner-.*|.*-(?:request|bounces))@", re.IGNORECASE
)
# A subject counts only by its beginning. A word that a person might begin with needs its colon.
_REPLY_SUBJECT = _any_of(
    r"auto(?:matic|mated)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|vacation (?:reply|response)",
    r"odpowiedź automatyczna|automatyczna odpowiedź|autoodpowiedź|autoresponder|poza biurem:|nieobecność:",
    r"automatische antwort|abwesenheitsnotiz|abwesend:|automatisch antwoord|afwezig:",
    r"réponse automatique|absente? du bureau|risposta automatica|fuori sede:|răspuns automat",
    r"respuesta automática|fuera de la oficina|resposta automática|ausência temporária",
    r"automatiskt? svar|autosvar|automaattinen vastaus|automatická odpově[dď]|automatická odpoveď",
    r"automatikus válasz|otomatik yanıt|αυτόματη απάντηση|автоматический ответ|автоответ",
    r"автоматична відповідь|自動応答|自動返信|自动答复|自动回复|自動回覆|자동 회신",
)
_BOUNCE_SUBJECT = _any_of(
    r"undeliver|returned mail|failure notice|non[- ]?delivery|delivery status notification",
    r"(?:mail |message )?delivery (?:has )?fail|(?:mail|message) (?:not delivered|undeliverable)",
    r"niedostarczon|nie można dostarczyć|wiadomość nie (?:została|mogła być) dostarczona",
    r"unzustellbar|nicht zustellbar|onbestelbaar|non remis|non recapitabile|mancato recapito",
    r"no se puede entregar|no entregable|não é possível entregar|não entregue|olevererbart",
    r"kan ikke leveres|nedoručiteln|kézbesíthetetlen|teslim edilemez|не уда[её]тся доставить",
    r"недоставленное|ваше сообщение не доставлено|配信不能|无法送达|未送达|배달되지 않음",
)
#: All that stands before our own subject.
_READ_SUBJECT = _any_of(
    r"(?:(?:not )?read|(?:nie ?)?przeczytan[eo]|(?:nicht )?gelesen|lu|letto|le[ií]do) ?: "
)
_DELAY_SUBJECT = _any_of(
    r"delay|warning|still being retried|deferr|opóźni|verzöger|vertraagd|retard|retras|ritard|atras",
    r"задерж|遅延|延迟",
)
_DELAY_WORDS = _any_of(
    r"warning (?:message )?only|only a (?:temporary failure )?warning|not yet been delivered",
    r"will (?:keep trying|continue (?:to try|trying)|retry|be retried)|(?:do not|don't) need to resend",
)
_SUCCESS_SUBJECT = _any_of(r"\bsuccess|\(relay\)|^delivered:")
_FAILURE = re.compile(r"\b5\d\d[ -]#?5\.\d{1,3}\.\d{1,3}\b.*")
_STATUS_TYPES = ("message/delivery-status", "message/global-delivery-status")
_REACTION_TYPE = "text/vnd.google.email-reaction+json"
_FIELD = re.compile(r"^(action|status|diagnostic-code):[ \t]*(.*)", re.IGNORECASE | re.MULTILINE)
#: How much of each part is looked at, and how much of a notice comes before the mail that it returns.
_SEARCHED, _OPENING = 256 * 1024, 2000
_MAX_REASON = 200


def recognised(message: Message) -> Automatic | None:
    """Say what sort of machine's mail this is, or None if a person may have written it."""
    own = list(_own_parts(message))
    status = "\n".join(_text(part) for one in own if _is_status(one) for part in one.walk())
    fields = [(name.lower(), value.strip()) for name, value in _FIELD.findall(status)]
    actions = {value.lower().partition(" ")[0] for name, value in fields if name == "action"}
    first = next((_body(part) for part in own if part.get_content_maintype() == "text"), "")
    # What we wrote ourselves holds names and messages that players chose, so it decides nothing.
    opening = re.split(r"pbem[- ]", first[:_OPENING])[0]
    if any(part.get_content_type() == _REACTION_TYPE for part in own):
        return Automatic(Kind.NOTICE)
    kind = _by_action(actions) if actions else _by_signs(message, opening)
    if kind is not Kind.BOUNCE:
        return Automatic(kind) if kind else None
    told = dict(fields)
    reason = told.get("diagnostic-code") or told.get("status") or "".join(_FAILURE.findall(opening)[:1])
    codes = Code.all_in("\n".join(map(_text, message.walk())))
    return Automatic(kind, codes, printable(reason)[:_MAX_REASON])


def _by_action(actions: set[str]) -> Kind:
    """Go by what a standard notice says was done (RFC 3464, 2.3.3)."""
    if "failed" in actions:
        return Kind.BOUNCE
    return Kind.DELAY if "delayed" in actions else Kind.NOTICE


def _by_signs(message: Message, opening: str) -> Kind | None:
    """Go by RFC 3834's signs of a machine, and by those of the programs that ignore it."""
    subject = _header(message, "subject").partition("[pbem")[0]
    written = next((str(value) for name, value in message.raw_items() if name.lower() == "from"), "")
    sender = parseaddr(written[:_OPENING])[1]
    is_report = message.get_content_type() == "multipart/report"
    # Automatic replies have no return path either.
    no_return = _header(message, "return-path") == "<>"
    submitted = _header(message, "auto-submitted").partition(";")[0].strip().lower()
    precedence = _header(message, "precedence").lower()
    if _REPLY_SUBJECT.match(subject):
        return Kind.REPLY
    is_of_delivery = "delivery-status" in _header(message, "content-type").lower()
    if _READ_SUBJECT.fullmatch(subject) or (is_report and not is_of_delivery):
        return Kind.NOTICE
    if (
        is_report
        or _DAEMON.match(sender)
        or _BOUNCE_SUBJECT.match(subject)
        or "x-failed-recipients" in message
        or (no_return and (_FAILURE.search(opening) or written.strip().endswith("<>")))
    ):
        if _DELAY_SUBJECT.search(subject) or _DELAY_WORDS.search(" ".join(opening.split())):
            return Kind.DELAY
        return Kind.NOTICE if _SUCCESS_SUBJECT.search(subject) else Kind.BOUNCE
    if (
        no_return
        or submitted == "auto-replied"
        or precedence == "auto_reply"
        or any(name in message for name in _REPLY_HEADERS)
    ):
        return Kind.REPLY
    if (
        submitted not in ("", "no")
        or precedence in ("bulk", "junk", "list")
        or any(name in message for name in _LIST_HEADERS)
        or _MACHINE.match(sender)
    ):
        return Kind.OTHER
    return None


def _header(message: Message, name: str) -> str:
    return " ".join(str(message.get(name, "")).split())


def _is_status(part: Message) -> bool:
    return part.get_content_type() in _STATUS_TYPES


def _own_parts(message: Message) -> Iterator[Message]:
    """Yield a mail's parts, but not those of an attached mail: a person may pass on a bounce."""
    if message.get_content_maintype() == "multipart" and message.is_multipart():
        for part in message.get_payload():
            if isinstance(part, Message):
                yield from _own_parts(part)
    else:
        yield message


def _body(part: Message) -> str:
    data = part.get_payload(decode=True)
    return data[:_SEARCHED].decode(errors="replace") if isinstance(data, bytes) else ""


def _text(part: Message) -> str:
    """Return a part's headers and its own body."""
    return "".join(f"{name}: {value}\n" for name, value in part.raw_items()) + _body(part)
