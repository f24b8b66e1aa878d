"""The game that a challenge, an open seat or a tournament proposes, and how a member writes it."""

import re
from typing import Any

from msgspec import Struct

from pbem import games
from pbem.club.settings import ClubSettings
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, counted, text
from pbem.language.words import folded, for_example, suggestion
from pbem.referee.assigning_sides import check_method
from pbem.reports import notices
from pbem.saves.pace import Pace
from pbem.saves.sides import Sides
from pbem.saves.terms import Player

EXAMPLE = "julius-caesar as pompey, deadline 5d"
_SPAN = r"(\d+) ?(d|h|days?|hours?|dni|dzien|godz\w*)"
#: Each term of a proposal, in English and in Polish without its accents.
_TERMS = {
    "option": r"([\w-]+) ?= ?([^\s,;]+)",
    "players": r"(\d) (?:players?|graczy|osoby|osob)",
    "seat": r"(?:as|jako) (\w+)",
    "sides": r"(?:sides?|strony) (chosen|drawn|bid|wybrane|losowane|licytowane)|(drawn|random|bid for) sides",
    "away": rf"(?:away|urlop) {_SPAN}|{_SPAN} (?:away|urlopu)",
    "missed": r"(?:missed|spoznienie) (wait|bot|forfeit)",
    "zone": r"(?:zone|strefa) ([\w/+-]+)",
    "deadline": rf"(?:(?:deadline|pace|termin|tempo)(?: of)? )?{_SPAN}(?: (?:a|per|na) (?:move|turn|ruch))?",
}
_BETWEEN_TERMS = re.compile(r"(?:[\s,;:!]|(?:with|and|at|an?|options?|for|z|i|dla)\b)*")
_SIDES: dict[str, Sides] = {
    **dict.fromkeys(("chosen", "wybrane"), "chosen"),
    **dict.fromkeys(("drawn", "random", "losowane"), "drawn"),
    **dict.fromkeys(("bid", "bid for", "licytowane"), "bid"),
}


class Proposal(Struct, frozen=True):
    game: str
    #: Only those that were named.
    options: dict[str, str]
    pace: Pace
    sides: Sides
    #: Where sides are chosen, the proposer's. Empty for the first.
    seat: str = ""

    @property
    def heading(self) -> str:
        return games.find(self.game).heading

    @property
    def seats(self) -> list[str]:
        """List the seats in the order in which they are filled, the proposer's first."""
        seats = games.find(self.game).rules(self.options).seats
        return sorted(seats, key=lambda seat: seat != self.seat)

    def check_sides(self, has_bot: bool = False) -> None:
        rules = games.find(self.game).rules(self.options)
        try:
            check_method(self.sides, self.heading, rules, [Player("bot", bot=True)] if has_bot else [])
        except Refusal as refusal:
            why = text("sides cannot be bid for in this game, with a handicap, or with the bot")
            raise Refusal(why, hint=text("leave out '{words}'", words="sides bid")) from refusal

    def described(self, proposer: str = "") -> list[Text]:
        """Say all that a player agrees to, but for the title."""
        options, pace = [f"{key}={value}" for key, value in self.options.items()], self.pace
        told = [text("The options: {options}.", options=options)] if options else []
        if self.sides == "chosen" and proposer:
            told.append(text("{player} plays {seat}.", player=proposer, seat=self.seats[0]))
        elif self.sides == "chosen":
            told.append(text("Each player takes the sides in turn."))
        elif self.sides == "drawn":
            told.append(text("The sides are drawn by lot."))
        else:
            told.append(text("The sides are bid for."))
        return [*told, notices.pace(pace.allow, pace.zone, pace.missed), notices.allowance(pace.days_away)]


def read_proposal(typed: str, settings: ClubSettings, players: int | None = None) -> Proposal:
    """Read a game and its terms. `players` is how many a challenge names, where a game lets that vary."""
    game, rest = _read_game(typed)
    title, (terms, options) = games.find(game), _read_terms(rest)
    if players and any(option.name == "players" for option in title.rules.offers):
        options.setdefault("players", str(players))
    seats = title.rules(options).seats
    seat, sides = terms.get("seat", ""), _SIDES.get(terms.get("sides", ""))
    if seat and seat not in seats:
        why = text("{title} has no seat '{seat}'", title=title.heading, seat=seat)
        raise Refusal(why, hint=text("choose from {choices}", choices=list(seats)))
    if seat and sides not in (None, "chosen"):
        why = text("you cannot choose a side when the sides are drawn or bid for")
        raise Refusal(why, hint=text("leave out '{words}'", words=f"as {seat}"))
    sides = sides or ("chosen" if seat or title.cooperative else "drawn")
    proposal = Proposal(game, options, _pace(terms, settings), sides, seat)
    proposal.check_sides()
    return proposal


def _read_game(typed: str) -> tuple[str, str]:
    """Split off the title that a text begins with, by its name or as its box spells it."""
    line = re.sub(r"^(?:a game of|play|an?) ", "", typed.strip(), flags=re.IGNORECASE)
    spellings = [(spelt, name) for name in games.names() for spelt in (name, games.find(name).heading)]
    for spelling, name in sorted(spellings, key=lambda pair: -len(pair[0])):
        pattern = r"\W+".join(re.findall(r"\w+", spelling))
        if found := re.match(rf"{pattern}\b", line, re.IGNORECASE):
            return name, line[found.end() :]
    first = next(iter(line.split()), "").strip(",")
    listed = text("the games are: {games}", games=", ".join(games.names()))
    raise Refusal(
        text("no game called '{name}' is installed", name=first),
        hint=suggestion(first.lower(), games.names(), listed),
    )


def begins_with_a_term(line: str) -> bool:
    rest = _BETWEEN_TERMS.sub("", folded(line), count=1)
    return _first_term(rest)[1] is not None


def _first_term(rest: str) -> tuple[str, re.Match[str] | None]:
    matches = ((name, re.match(rf"(?:{pattern})(?![\w=])", rest)) for name, pattern in _TERMS.items())
    return next(((name, found) for name, found in matches if found), ("", None))


def _read_terms(typed: str) -> tuple[dict[str, str], dict[str, str]]:
    terms, options, rest = dict[str, str](), dict[str, str](), folded(typed)
    while rest := _BETWEEN_TERMS.sub("", rest, count=1):
        name, found = _first_term(rest)
        if found is None:
            raise Refusal(text("'{words}' makes no sense here", words=rest), hint=for_example(EXAMPLE))
        values, rest = [value for value in found.groups() if value], rest[found.end() :]
        into, key = (options, values.pop(0)) if name == "option" else (terms, name)
        into = options if name == "players" else into
        if key in into:
            raise Refusal(text("'{words}' is given twice", words=key), hint=for_example(EXAMPLE))
        into[key] = values[0] + ("" if len(values) == 1 else "d" if values[1][0] == "d" else "h")
    if zone := re.search(re.escape(terms.get("zone", "\0")), typed, re.IGNORECASE):
        terms["zone"] = zone[0]
    return terms, options


def _pace(terms: dict[str, Any], settings: ClubSettings) -> Pace:
    chosen = {name: terms[name] for name in ("deadline", "missed", "away", "zone") if name in terms}
    try:
        return settings.pace(**chosen)
    except Refusal as refusal:
        why = text("this pace cannot be used: {terms}", terms=[" ".join(pair) for pair in chosen.items()])
        raise Refusal(why, hint=for_example("deadline 3d, away 14d, zone Europe/Warsaw")) from refusal


def days(span: str) -> Text:
    n = int(span[:-1])
    return counted("{n} day", "{n} days", n) if span.endswith("d") else counted("{n} hour", "{n} hours", n)
