"""Positions, and ways to read a review, that the tests of orders share."""

from pbem.engine.dice import Dice
from pbem.engine.text import worded
from pbem.orders.policy import LAPSED
from tests.games.julius_caesar.positions import position

CAESAR = {
    "Ravenna": ["Caesar", "Legio 13:2", "Navis 2"],
    "Genua": ["Antonius", "Legio 8", "Legio 12"],
    "Massilia": ["Legio 11", "Legio 14", "Navis 1"],
}
POMPEY = {"Neapolis": ["Pompey", "Legio 1", "Navis 1"], "Tarraco": ["Legio 5", "Legio 6"]}


class Misses(Dice):
    """Every die is a six, but for those listed; a deal takes the cards from the top."""

    def __init__(self):
        self.results = []

    def pick(self, choices):
        if self.results:
            return self.results.pop(0)
        return 6 if choices == range(1, 7) else choices[0]


def scene(caesar=CAESAR, pompey=POMPEY, **options):
    game = position(caesar, pompey, **options)
    game.session.dice = Misses()
    return game


def card_phase(**options):
    hands = [["4/1", "3/2", "1/2", "Mars", "Jupiter"], ["3/1", "2/2", "1/3", "Vulcan", "Apollo"]]
    return scene(cards=None, hands=hands, **options)


def assault(caesar=(), pompey=(), *, defenders=("Pompey", "Legio 1", "Legio 3"), dice=()):
    """Caesar attacks Rome from Genua, and each side sends these lines too."""
    game = scene(
        {"Genua": ["Caesar", "Legio 8", "Legio 12", "Auxilia 1:3"], "Ravenna": ["Legio 13"]},
        {"Rome": list(defenders), "Neapolis": ["Legio 2"]},
    )
    game.play("caesar", "move all from Genua to Rome", "done", *caesar)
    game.play("pompey", "done", *pompey, dice=dice)
    return game


def winter(caesar=(), pompey=()):
    """The year ends. Each side has a Navis with a choice of ports, and Caesar a block too many in Genua."""
    game = scene(
        {
            "Genua": ["Caesar", "Legio 8", "Legio 12", "Auxilia 1"],
            "Massilia": ["Legio 11"],
            "Narbo": ["Legio 7"],
            "Hispanum": ["Navis 1"],
        },
        {"Syracuse": ["Pompey"], "Brundisium": ["Legio 3"], "Internum": ["Navis 1"]},
        turn=5,
    )
    game.play("caesar", "done", *caesar)
    game.play("pompey", "done", *pompey)
    return game


def told(faults):
    return [f"{fault.error.why} | {fault.error.hint}" for fault in faults]


def refusal(game, seat, *lines):
    (error,) = told(game.check(seat, *lines).errors)
    return error


def warning(game, seat, *lines):
    review = game.check(seat, *lines)
    assert not review.errors, told(review.errors)
    (found,) = told(review.warnings)
    return found


def effects(review):
    assert not review.errors, told(review.errors)
    return [f"{title}: {effect}" for title, listed in review.effects for effect in listed]


def why_asked(game, seat):
    return str(game.session.question(seat).why)


def lapses(game, seat):
    return [(news["order"], worded(news["why"])) for news in game.news(LAPSED, seat)]


def standing(game, seat):
    return [order.line for order in game.session.stored[seat].standing]


def round_of(game):
    return game.view(None).battle.round
