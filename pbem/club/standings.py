"""Standings and ratings, worked out from nothing but games' results and a tournament's record."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pbem import games
from pbem.club.summaries import GameSummary
from pbem.club.tournaments import Pairing, Tournament
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, counted, text

#: Finds a game by its name.
Games = Callable[[str], GameSummary | None]


@dataclass(frozen=True)
class Outcome:
    players: tuple[str, ...]
    #: With no winner and no draw, both have lost.
    winner: str
    drawn: bool

    @classmethod
    def of(cls, game: GameSummary) -> "Outcome":
        is_won = len(game.winners) == 1
        return cls(tuple(game.began.values()), game.winners[0] if is_won else "", not is_won)

    def points(self, player: str) -> float:
        return 0.5 if self.drawn else float(player == self.winner)


@dataclass
class Standing:
    player: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    points: float = 0
    #: The sum of the opponents' points; and the same, each weighted by the result against them.
    buchholz: float = 0
    sonneborn_berger: float = 0
    #: 1 for reaching the knockout, and 1 more for each of its rounds that was survived.
    knockout: int = 0
    rating: float | None = None
    dropped: bool = False

    def count(self, outcome: Outcome) -> None:
        self.won += outcome.winner == self.player
        self.drawn += outcome.drawn
        self.lost += not outcome.points(self.player)
        self.points += outcome.points(self.player)

    @property
    def line(self) -> Text:
        record = f"+{self.won} ={self.drawn} -{self.lost}"
        line = (
            text("{player}: {points} pts ({record})", points=f"{self.points:g}")
            if self.rating is None
            else text("{player}: rating {rating} ({record})", rating=f"{self.rating:.1f}")
        ).filled({"player": self.player, "record": record})
        if self.knockout > 1:
            line = counted(
                "{line}, through {n} knockout round",
                "{line}, through {n} knockout rounds",
                self.knockout - 1,
                line=line,
            )
        return text("{line}, dropped out", line=line) if self.dropped else line


@dataclass(frozen=True)
class Standings:
    """One table: of a tournament, or of all the club's games of one title."""

    name: str
    about: Text
    rows: list[Standing]

    @property
    def lines(self) -> list[Text]:
        return [text("{rank}. {line}", rank=rank, line=row.line) for rank, row in enumerate(self.rows, 1)]


def ratings(finished: Iterable[GameSummary]) -> list[Standings]:
    """Rate the players of each title, taking its games in the order in which they ended."""
    by_title = defaultdict[str, list[Outcome]](list)
    for game in sorted((game for game in finished if game.rated and game.result), key=_order_of_ending):
        by_title[game.game].append(Outcome.of(game))
    return [
        Standings(name, text("Ratings: {title}", title=games.find(name).heading), _rated(outcomes))
        for name, outcomes in sorted(by_title.items())
    ]


def _order_of_ending(game: GameSummary) -> tuple[float, str]:
    return game.moved.timestamp() if game.moved else 0, game.id


def _rated(outcomes: list[Outcome], entrants: Iterable[str] = ()) -> list[Standing]:
    """Rank by OpenSkill's cautious estimate, which starts at 0: the mean less three deviations."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    names = dict.fromkeys([*entrants, *(name for outcome in outcomes for name in outcome.players)])
    rows, skills = {name: Standing(name) for name in names}, {name: model.rating() for name in names}
    for outcome in outcomes:
        scores = [outcome.points(name) for name in outcome.players]
        after = model.rate([[skills[name]] for name in outcome.players], scores=scores)
        for name, (skill,) in zip(outcome.players, after, strict=True):
            skills[name] = skill
            rows[name].count(outcome)
    for name, row in rows.items():
        row.rating = round(skills[name].ordinal(), 1) + 0
    return sorted(rows.values(), key=lambda row: -(row.rating or 0))


def outcome_of(tournament: Tournament, pairing: Pairing, find: Games) -> Outcome | None:
    """Return a pairing's result: its award if it has one, else that of its game. None while it is open."""
    if award := tournament.awards.get(pairing.game):
        return Outcome(pairing.players, award.winner, award.drawn)
    game = find(pairing.game)
    if game is None or game.result is None:
        return None
    if (game.id, game.referee, {*game.began.values()}) != (
        pairing.id,
        tournament.referee,
        {*pairing.players},
    ):
        why = f"it is not the game that the tournament {tournament.name} paired"
        raise Refusal(why, hint="put the right game back", where=pairing.game)
    outcome = Outcome.of(game)
    # A game that both abandoned is no draw that either has earned.
    return Outcome(outcome.players, outcome.winner, outcome.drawn and not game.no_shows)


def standings_of(tournament: Tournament, find: Games) -> Standings:
    if tournament.system == "ladder":
        rows = _ladder(tournament, find)
    else:
        rows = seeded(tournament, find)
        _count_knockout(tournament, rows, find)
        rows.sort(key=lambda row: -row.knockout)
        if tournament.knockout and tournament.ended:
            # Of those who came furthest, one who then dropped out has left the knockout to the others.
            furthest = max((row.knockout for row in rows), default=0)
            gone = [
                row.player for row in rows if row.knockout == furthest and row.player in tournament.dropped
            ]
            rows.sort(key=lambda row: (-row.knockout, row.player in gone))
    for row in rows:
        row.dropped = row.player in tournament.dropped
    return Standings(tournament.name, about(tournament), rows)


def _ladder(tournament: Tournament, find: Games) -> list[Standing]:
    begun = [
        (game, one) for one in tournament.pairings if (game := find(one.game)) and game.number is not None
    ]
    begun.sort(key=lambda pair: _order_of_ending(pair[0]))
    outcomes = (outcome_of(tournament, pairing, find) for _, pairing in begun)
    return _rated(list(filter(None, outcomes)), tournament.entrants)


def seeded(tournament: Tournament, find: Games) -> list[Standing]:
    """Rank the entrants by the rounds before any knockout."""
    rows = {name: Standing(name) for name in tournament.entrants}
    rounds = [round_ for round_ in tournament.rounds if not round_.knockout]
    outcomes = [
        one for each in rounds for pair in each.pairings if (one := outcome_of(tournament, pair, find))
    ]
    for outcome in outcomes:
        for name in outcome.players:
            rows[name].count(outcome)
    for name in (name for round_ in rounds for name in round_.byes):
        rows[name].byes += 1
        # In a round robin everybody sits out once.
        rows[name].points += tournament.system == "swiss"
    for outcome in outcomes:
        for name, other in zip(outcome.players, outcome.players[::-1], strict=True):
            rows[name].buchholz += rows[other].points
            rows[name].sonneborn_berger += rows[other].points * outcome.points(name)
    return sorted(
        rows.values(), key=lambda row: (-row.points, -row.buchholz, -row.sonneborn_berger, -row.won)
    )


def survivors(tournament: Tournament, number: int, seeds: list[str], find: Games) -> list[str]:
    """List by seed who is through a knockout round so far. After a draw, the higher seed is."""
    round_ = tournament.rounds[number]
    through = list(round_.byes)
    for outcome in filter(None, (outcome_of(tournament, pairing, find) for pairing in round_.pairings)):
        through.append(min(outcome.players, key=seeds.index) if outcome.drawn else outcome.winner)
    return [name for name in seeds if name in through]


def _count_knockout(tournament: Tournament, rows: list[Standing], find: Games) -> None:
    seeds = [row.player for row in rows]
    knockout = [(number, round_) for number, round_ in enumerate(tournament.rounds) if round_.knockout]
    for stage, (number, round_) in enumerate(knockout, start=1):
        playing = [*round_.byes, *(name for pairing in round_.pairings for name in pairing.players)]
        through = survivors(tournament, number, seeds, find)
        for row in (row for row in rows if row.player in playing):
            row.knockout = stage + (row.player in through)


def about(tournament: Tournament) -> Text:
    systems = {"round-robin": text("round robin"), "swiss": text("Swiss"), "ladder": text("ladder")}
    if tournament.ended:
        state = text("finished")
    elif not tournament.rounds:
        state = text("{n} of {places} places taken", n=len(tournament.entrants), places=tournament.places)
    elif tournament.rounds[-1].knockout:
        state = text("round {n}, knockout", n=len(tournament.rounds))
    else:
        state = text("round {n}", n=len(tournament.rounds))
    return text(
        "{name}: {title}, {system}, {state}",
        name=tournament.name,
        title=tournament.proposal.heading,
        system=systems[tournament.system],
        state=state,
    )


def as_data(tournaments: Iterable[Standings], titles: Iterable[Standings]) -> dict[str, Any]:
    """Return standings as `--json` and the site give them."""
    kinds = {"tournaments": tournaments, "ratings": titles}
    return {
        kind: {table.name: list(map(vars, table.rows)) for table in tables} for kind, tables in kinds.items()
    }
