"""The club's own mails. Each opens with a code that proves its reader's address when they reply."""

import hmac
import secrets
from collections.abc import Iterable

from pbem.club.club import DAY, Club
from pbem.club.register import LONGEST_COUNT, Topic
from pbem.engine.text import Text, printable, text, worded
from pbem.games.catalogues import catalogue
from pbem.mail.codes import Code, without_codes
from pbem.mail.composing import Content, Envelope, composed
from pbem.mail.letters import Paragraph, wrapped
from pbem.sealing.armour import without_markers

MARKER = text("Write above this line. The code proves who you are: do not forward this mail.")
#: Mails that somebody outside the club may get without having replied: in 30 days, and all of them in a day.
OUTSIDER_LIMIT, ALL_OUTSIDERS_LIMIT = 3, 50


def club_id(club: Club) -> str:
    """Return what stands in the club's codes where a game's have its id."""
    return club.referee.derive("club id").hex()[:12]


def code_of(club: Club, topic: Topic) -> Code:
    facts = (str(topic.serial), topic.address.lower(), str(topic.challenge), str(topic.made))
    return Code(club_id(club), topic.serial, club.referee.derive("club code", *facts).hex()[:20])


def proved_by(club: Club, code: Code) -> Topic | None:
    topic = club.register.topic(code.number)
    return topic if topic and hmac.compare_digest(str(code), str(code_of(club, topic))) else None


def mailbox_of(address: str) -> str:
    """Return what is the same for the spellings of an address that commonly reach one person."""
    name, _, domain = address.casefold().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain.replace('googlemail.', 'gmail.')}"


def may_write_to_outsider(club: Club, address: str, *more_limits: tuple[str, int]) -> bool:
    """Count a mail that an outsider has not asked for, or say that it may not go. Limits are for 30 days."""
    mailbox = mailbox_of(address)
    limits = [(f"to {mailbox}", OUTSIDER_LIMIT), *more_limits]
    return (
        mailbox != mailbox_of(club.address)
        and not club.register.is_stopped(mailbox)
        and club.take_allowance(
            ("to outsiders", ALL_OUTSIDERS_LIMIT, DAY),
            *((what, most, LONGEST_COUNT) for what, most in limits),
        )
    )


def lines_to_type(*lines: str) -> str:
    return "\n".join(f"    {printable(line)}" for line in lines)


class Writer:
    """Writes to one address: in its member's language, or else in the one given."""

    def __init__(self, club: Club, address: str, language: str = "en", answers: str = "") -> None:
        member = club.register.at(address)
        self.club, self.address, self._answers = club, address, answers
        self.language = member.language if member else language
        self._to_member = member is not None and not member.has_left

    def say(self, sentence: object) -> str:
        return printable(worded(sentence, catalogue(self.language)))

    def page(self, paragraphs: Iterable[Paragraph | list[Text]]) -> str:
        """Lay out sentences, ready lines, and lists of sentences that stand one below the other."""

        def laid_out(part: Paragraph | list[Text]) -> str:
            if isinstance(part, str):
                return part.rstrip()
            return "\n".join(wrapped(self.say(one)) for one in (part if isinstance(part, list) else [part]))

        return (
            without_codes("\n\n".join(map(without_markers, filter(None, map(laid_out, paragraphs))))) + "\n"
        )

    def write(
        self,
        subject: Text,
        paragraphs: Iterable[Paragraph | list[Text]],
        challenge: int = 0,
        topic: Topic | None = None,
    ) -> None:
        code = code_of(self.club, topic or self.club.register.lasting_topic(self.address, challenge))
        self.post(subject, code, Content(f"{code.line}\n{self.page([MARKER, *paragraphs])}"))

    def post(self, subject: Text, code: Code, content: Content) -> None:
        club, unique = self.club, f"club {secrets.token_hex(8)}"
        headed = without_markers(f"[pbem] {club.settings.name}: {self.say(subject)}")
        envelope = Envelope(
            club.address, self.address, headed, club.now, str(code), unique, "", self._answers
        )
        club.register.post(unique, self.address, self._to_member, composed(envelope, content))


def tell(club: Club, names: Iterable[str], subject: Text, *paragraphs: Paragraph | list[Text]) -> None:
    """Write to those of these players who are members."""
    for member in filter(None, map(club.register.named, names)):
        if not member.has_left:
            Writer(club, member.address).write(subject, paragraphs)
