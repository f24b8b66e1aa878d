"""Change only what a reader may not know, and all that they receive must stay the same."""

from dataclasses import replace
from typing import Any

from msgspec.json import encode

from pbem.engine.dice import Dice, imaginary_dice
from pbem.engine.events import Event, news_for
from pbem.engine.game import AnyGame
from pbem.engine.loop import Question
from pbem.engine.plain import clone, plain
from pbem.orders.policy import UNUSED
from pbem.orders.stored import Standing, StoredOrders
from pbem.referee.stepping import SaveStep
from pbem.reports.bundle import Report
from pbem.saves.record import Packet, dossier
from pbem.saves.save import Save
from pbem.saves.terms import seat_key
from pbem.testing.post import Post
from pbem.testing.worlds import Pair, World


def check_pair(game: AnyGame, pair: Pair) -> None:
    """Check that in both worlds the reader sees and is told the same, and the same seats are asked."""
    reader, real, other = pair.reader, pair.real, pair.other
    where = f"({reader or 'the public'} can tell a world with {pair.change})"
    # Encoded, because even the order of a map can tell a secret.
    views = [encode(game.view(world.state, reader)).decode() for world in (real, other)]
    assert views[0] == views[1], f"a view shows a secret {where}"
    news = [[encode(item).decode() for item in news_for(reader, world.events)] for world in (real, other)]
    assert news[0] == news[1], f"an event tells a secret {where}"
    assert game.pending(real.state) == game.pending(other.state), f"who is asked turns on a secret {where}"
    for decision in game.pending(real.state):
        skipped = [game.forced(game.view(world.state, decision.seat)) is not None for world in (real, other)]
        assert skipped[0] == skipped[1], f"whether a decision is skipped turns on a secret {where}"


def check_pair_by_post(post: Post, step: SaveStep, pair: Pair) -> None:
    """Check that a step that ended in either world gives the reader the same save and reports."""

    def ending_in(world: World) -> SaveStep:
        questions = [Question(each.seat, each.kind) for each in step.session.book.game.pending(world.state)]
        session = replace(step.session, state=world.state, events=world.events, questions=questions)
        return replace(step, session=session)

    _check_same_received(post, ending_in(pair.real), ending_in(pair.other), pair.reader, pictures=False)


def check_rules_keep_secrets(game: AnyGame, state: Any, seat: str, action: Any, dice: Dice) -> None:
    """Check that in another world that fits a reader's view, the same is asked and seen."""
    for reader in (*game.seats, None):
        view = game.view(state, reader)
        world = game.imagine(view, dice)
        assert game.view(world, reader) == view
        assert game.view(world, None) == game.view(state, None)
        assert game.pending(world) == game.pending(state)
        skipped = [game.forced(game.view(each, seat)) is not None for each in (state, world)]
        assert skipped[0] == skipped[1], "whether a decision is skipped turns on a secret"
        if reader == seat:
            worlds = (clone(state, game.state_type), world)
            assert _outcome(game, worlds[0], seat, action) == _outcome(game, worlds[1], seat, action)


def _outcome(game: AnyGame, state: Any, seat: str, action: Any) -> Any:
    """Return what the seat learns from its own action, unless that rolls a die or is marked as a reveal."""
    dice = imaginary_dice()
    events = game.apply(state, seat, action, dice)
    if dice.drawn or any(event.reveals for event in events):
        return None
    return news_for(seat, events), game.view(state, seat), game.pending(state)


def check_post_keeps_secrets(
    post: Post, step: SaveStep, reader: str | None, world: Any, pictures: bool
) -> None:
    """Compare the save and every report of a step that has been taken with those of another state.

    In the other world, the other seats also have other orders.
    """
    session = step.session
    others = [seat for seat in session.stored if seat != reader]
    lines = [line for plan in session.book.planner.named_plans.values() for line in plan]
    stored = {seat: StoredOrders(list(map(Standing, dict.fromkeys(lines)))) for seat in others}
    events = [
        replace(event, secrets={seat: told for seat, told in event.secrets.items() if seat == reader})
        for event in session.events
        if event.audience is None or reader in event.audience
    ]
    events += [Event(UNUSED, {"orders": lines}, audience=(seat,)) for seat in others]
    other = replace(
        step, session=replace(session, state=world, stored=session.stored | stored, events=events)
    )
    _check_same_received(post, step, other, reader, pictures)


def _check_same_received(
    post: Post, step: SaveStep, other: SaveStep, reader: str | None, pictures: bool
) -> None:
    real, imagined = (_received(post, each.save(post.referee), reader, pictures) for each in (step, other))
    assert real.keys() == imagined.keys()
    for name in real:
        assert real[name] == imagined[name], f"{name} turns on a secret"


def _received(post: Post, save: Save, reader: str | None, pictures: bool) -> dict[str, Any]:
    masked = {**save.data, "record": "x" * len(save.contents.record)}
    masked["views"] = {seat: "x" * len(view.box) for seat, view in save.contents.views.items()}
    packet = (
        Packet.opened(save, reader, seat_key(post.identity(reader), save.terms, save.joined_as(reader)))
        if reader
        else None
    )
    known = dossier(save, reader, packet)
    return {
        "the save": Save(save.contents, masked, "").to_yaml(),
        # A player can open this with their key, whether or not a report shows all of it.
        "the reader's part of the save": plain([known.view, known.news, known.question]),
        **Report(known).files(pictures),
    }
