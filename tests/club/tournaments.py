"""What the tests of tournaments share. Games are ended by resigning."""

from pbem.club.standings import outcome_of, standings_of

NEW = "tournament new club spring --game"
GAME = "caesar, sides chosen, missed wait"


def open_games(house):
    with house.opened() as club:
        record = club.tournament("spring")
        return [one for one in record.pairings if not outcome_of(record, one, club.summaries.get)]


def table(house):
    with house.opened() as club:
        return {row.player: row for row in standings_of(club.tournament("spring"), club.summaries.get).rows}


def points(house):
    return {name: row.points for name, row in table(house).items()}


def play_round(house, loser=max):
    """The later name in the alphabet loses."""
    for pairing in open_games(house):
        house.resigns(loser(pairing.players), pairing.game)
    house.run()
