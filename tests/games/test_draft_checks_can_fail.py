"""The shared suite's checks of a draft catch faults that are planted in Fall of Rome."""

from random import Random

import pytest

from pbem.games.fall_of_rome.decisions.aiming import Aiming
from pbem.games.fall_of_rome.decisions.moves import Marching
from pbem.games.fall_of_rome.orders.vocabulary import RomeOrders
from pbem.testing import drafts
from tests.games.fall_of_rome.positions import MAGISTER, position


def chains(draft):
    for seed in range(20):
        drafts.check_canonical_orders_mean_the_same(drafts.random_chain(draft, Random(seed)))


def reaches(draft):
    for seed in range(20):
        drafts.check_random_actions_are_reached(draft, Random(seed))


def marching():
    return position(legions={"Roma": 3}).draft("p1")


def swapping():
    game = position(hand=["Do Ut Des", "white Narbo"], others=((MAGISTER, "Roma", ["green Patrae"]),))
    game.play("p1", "play Do Ut Des")
    return game.draft("p1")


def first_target_only(self, view, step):
    return [] if step.event.targets else list(self.legal(view, step))


@pytest.mark.parametrize(
    ("check", "draft", "owner", "name", "fault", "message"),
    [
        (reaches, marching, RomeOrders, "refinements", lambda *_: [], "no choice leads to"),
        (chains, swapping, Aiming, "first_choices", first_target_only, "a dead end"),
        (
            chains,
            marching,
            Marching,
            "spell",
            lambda self, view, move: f"march to {move.city.replace('Ravenna', 'Tingi')}",
            "refused",
        ),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, check, draft, owner, name, fault, message):
    check(draft())
    monkeypatch.setattr(owner, name, fault)

    with pytest.raises(AssertionError, match=message):
        check(draft())
