"""The commands that a club takes by mail: how each is written, and which a line gives."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from pbem.club.proposals import begins_with_a_term
from pbem.engine.text import Text, text
from pbem.language.words import folded
from pbem.mail.courtesies import Likeness, without_courtesies
from pbem.mail.incoming import Incoming
from pbem.mail.quoting import WRAPS_AT

#: Commands in one mail, and lines that are looked at for them.
MOST_COMMANDS, _MOST_LINES = 10, 100
_LONGEST = 400
_LEAD_IN = re.compile(
    r"[\W_]*(?:(?:hi|hello|cze[sś][cć]|dzie[nń] dobry)[,!.]? )?(?:please |prosz[eę] )?"
    r"(?:i(?: would like to|['’]d like to| want to| will|['’]ll)? |(?:chcia[lł]a?bym|chc[eę]) (?:si[eę] )?"
    r"|(?:(?:show|list|send)(?: me)?|what are|poka[zż]) (?:the )?)?",
    re.IGNORECASE,
)
_LEAD_OUT = re.compile(r"(?:,? (?:please|thanks|thank you|proszę|prosze))?[\s.!'\"’”*]*$", re.IGNORECASE)
_NUMBER = (
    r"(?:(?:the )?(?:challenge|seat|game|wyzwanie|miejsce) ?)?(?:(?:no\.? ?|nr |#)?(?P<number>\d{1,9}))?"
)
_KEY = r"(?P<key>,? ?(?:with (?:a |my )?key|z kluczem))?"


@dataclass(frozen=True)
class Form:
    #: Its first words in English, the usual one first; and in Polish, without accents.
    english: tuple[str, ...]
    polish: tuple[str, ...]
    #: What may follow them.
    rest: str
    example: str
    about: Text
    #: It changes nothing, so a From line is enough to have its answer sent.
    only_asks: bool = False


def _form(english: str, polish: str, rest: str, example: str, about: Text, only_asks: bool = False) -> Form:
    return Form(tuple(english.split("|")), tuple(polish.split("|")), rest, example, about, only_asks)


_FORMS = (
    _form(
        "sign up|signup|sign-up|sign me up|register|subscribe|join the club|join",
        "zapisz mnie|zapisz mnie do klubu|zapisz|zapisac|zapisac do klubu",
        rf"(?!with |z kluczem)(?:(?:as|my name is|i am|i['’]m|jako|jestem) )?(?P<name>.+?){_KEY}",
        "sign up Ann",
        text("Join the club under that name."),
    ),
    _form(
        "challenge",
        "wyzwij|wyzywam",
        r"(?P<whom>.+?) (?:to|at|do|na|w) (?P<game>.+)",
        "challenge Bob to julius-caesar as pompey, deadline 5d",
        text("Challenge members, addresses or 'bot'. All after the game may be left out."),
    ),
    _form("post", "oglos", r"(?P<game>.+)", "post hannibal, sides bid", text("Offer a seat to anybody.")),
    _form("seats|open seats", "miejsca", "", "seats", text("List the open seats."), True),
    _form(
        "accept|accepted|take",
        "przyjmij|przyjmuje|zajmij",
        rf"{_NUMBER} ?(?:(?:as|jako) (?P<name>.+?){_KEY})?",
        "accept 12",
        text("Accept a challenge, or take an open seat."),
    ),
    _form("decline|declined", "odrzuc|odrzucam", _NUMBER, "decline 12", text("Decline a challenge.")),
    _form(
        "withdraw|cancel", "wycofaj", _NUMBER, "withdraw 12", text("Withdraw your own, or give up a seat.")
    ),
    _form("games|my games", "gry|moje gry", "", "games", text("List your games, your move first."), True),
    _form(
        "watch",
        "obserwuj",
        r"(?P<game>\S*)",
        "watch ann-bob-12",
        text("Get a game's public reports. Alone, it lists games."),
    ),
    _form(
        "unwatch|stop watching", "nie obserwuj", r"(?P<game>\S+)", "unwatch ann-bob-12", text("Stop them.")
    ),
    _form("tournaments", "turnieje", "", "tournaments", text("List the tournaments."), True),
    _form("enter", "zglos mnie do|zglos", r"(?P<name>\S+)", "enter spring", text("Enter a tournament.")),
    _form(
        "drop out of|drop out from|drop out|drop",
        "rezygnuje z",
        r"(?P<name>\S+)",
        "drop out of spring",
        text("Leave a tournament, and lose the game that you have in it."),
    ),
    _form(
        "standings|ratings",
        "tabela|ranking",
        r"(?P<name>\S*)",
        "standings",
        text("Show the ratings and the tournaments; or only the one that you name."),
        True,
    ),
    _form("members", "czlonkowie", "", "members", text("List the members."), True),
    _form(
        "use",
        "uzywaj",
        r"(?:a |my )?(?:(?P<key>key|klucza)|plain(?: reply)?|odpowiedzi)",
        "use key",
        text("Play new games with pbem and a key. 'use plain' goes back to plain replies."),
    ),
    _form(
        "language",
        "jezyk",
        r"(?P<code>en|pl|english|polish|polski|angielski)",
        "language pl",
        text("Get the club's mail in Polish, or with 'en' in English."),
    ),
    _form(
        "stop|unsubscribe|leave the club",
        "wypisz mnie",
        "",
        "stop",
        text("Leave the club, and get no more mail."),
    ),
    _form("help", "pomoc", "", "help", text("Show this list."), True),
    _form("yes|confirm", "tak|potwierdzam", "", "yes", text("Confirm what a mail of the club asks.")),
    _form("no", "nie", r"(?:(?:thanks|thank you|dzi[eę]k\w+)\b.*)?", "no", text("Refuse what it asks.")),
)
FORMS = {form.english[0]: form for form in _FORMS}
#: The longest first, so that `stop watching` is not `stop`.
_OPENINGS = dict(
    sorted(
        ((words, form) for form in _FORMS for words in (*form.english, *form.polish)),
        key=lambda pair: -len(pair[0]),
    )
)


@dataclass(frozen=True)
class Command:
    line: str
    form: Form
    #: The named parts of the line. None if it only resembles the form.
    parts: dict[str, str] | None
    language: str = "en"
    #: The line with its misspelt first words put right, if that makes it a command.
    corrected: str = ""

    @property
    def verb(self) -> str:
        return self.form.english[0]

    @property
    def only_asks(self) -> bool:
        return self.form.only_asks or (self.verb == "watch" and self.parts == {"game": ""})


def read_command(line: str) -> Command | None:
    """Read a line as a command, or as a near miss of one; None if it is nothing like one."""
    line = " ".join(line[:_LONGEST].split())
    words = _LEAD_OUT.sub("", _LEAD_IN.sub("", line, count=1)).split()
    plain = [folded(word).rstrip(":,.?") for word in words]
    for opening, form in _OPENINGS.items():
        if plain[: len(opening.split())] == opening.split():
            parts = _parts(form, words[len(opening.split()) :]) if form.only_asks or "?" not in line else None
            return Command(line, form, parts, "pl" if opening in form.polish else "en")
    for start in dict.fromkeys((" ".join(plain[:2]), "".join(plain[:1]))):
        for opening in get_close_matches(start, _OPENINGS, n=1, cutoff=0.8):
            form, rest = _OPENINGS[opening], words[len(opening.split()) :]
            is_sound = _parts(form, rest) is not None
            return Command(line, form, None, corrected=" ".join([opening, *rest]) if is_sound else "")
    return None


def _parts(form: Form, words: list[str]) -> dict[str, str] | None:
    found = re.fullmatch(form.rest, " ".join(words).rstrip("? "), re.IGNORECASE)
    return found.groupdict("") if found else None


def _likeness(line: str) -> Likeness:
    command = read_command(line)
    return Likeness.NONE if command is None else Likeness.NEAR if command.parts is None else Likeness.ORDER


def commands_in(mail: Incoming) -> tuple[list[Command], list[str], list[str]]:
    """Return a mail's commands, its other lines, and its greetings and signature.

    A fresh mail's subject may be a command.
    """
    passages = [_unwrapped(lines[:_MOST_LINES]) for lines in mail.typed.passages[:_MOST_LINES]]
    kept, others = without_courtesies(passages, _likeness)
    read = [(line, read_command(line)) for line in filter(None, kept)]
    commands = [command for _, command in read if command]
    in_subject = None if "[pbem" in mail.subject else read_command(mail.subject)
    if in_subject and in_subject not in commands and all(command.parts is None for command in commands):
        commands.insert(0, in_subject)
    return commands, [line for line, command in read if not command], others


def _unwrapped(lines: list[str]) -> list[str]:
    """Put the terms of a game back on their line, where a mail program or the writer has broken it."""
    joined: list[str] = []
    for line in lines:
        above = read_command(joined[-1]) if joined and line else None
        if above and above.verb in ("challenge", "post") and _goes_on(joined[-1], line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _goes_on(above: str, line: str) -> bool:
    is_broken = above.endswith(",") or (len(above) >= WRAPS_AT and not line[0].isupper())
    return begins_with_a_term(line) or (is_broken and _likeness(line) is Likeness.NONE)
