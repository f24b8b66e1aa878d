"""What `check` says that some actions will do."""

from collections.abc import Iterator
from itertools import product, takewhile

from pbem.engine.dice import imaginary_dice
from pbem.engine.events import news_for
from pbem.engine.text import Text, counted, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.actions import Action
from pbem.games.fall_of_rome.names import card_name, holder_name, moment_name
from pbem.games.fall_of_rome.rules import battles, targets, turns
from pbem.games.fall_of_rome.state import ACTION_STEP, State, Table
from pbem.games.fall_of_rome.telling.phrases import told
from pbem.games.fall_of_rome.view import View, imagine


def odds(state: State, dice: int) -> Text:
    tolls = [battles.toll(state, faces) for faces in product(battles.FACES, repeat=dice)]
    return counted(
        "Battle in {city} with {n} die. On average, barbarians removed: {slain}; legions lost: {lost}.",
        "Battle in {city} with {n} dice. On average, barbarians removed: {slain}; legions lost: {lost}.",
        dice,
        city=state.here,
        slain=f"{sum(toll.barbarians for toll in tolls) / len(tolls):.1f}",
        lost=f"{sum(toll.legions for toll in tolls) / len(tolls):.1f}",
    )


def explain(view: View, actions: list[Action]) -> Iterator[Text]:
    match actions:
        case [act.Battle(dice, ())]:
            yield odds(view, dice)
            return
        case [act.Buy(card)]:
            yield text("Give {card} for an event.", card=card_name(card))
        case [act.Draw(cards)]:
            yield counted("Draw {n} card.", "Draw {n} cards.", cards)
        case [act.Done()] if not view.turn.actions:
            yield text("That ends your actions.")
        case [act.Pass()] if not (view.on_turn and view.turn.moment in ACTION_STEP):
            yield text("Play no event {moment}.", moment=moment_name(view.turn.moment))
        case [act.Play(event)] if event in targets.AIMS:
            yield text("Begin {event}; its targets come next.", event=event)
    yield from _tried(view, actions)


def _tried(view: View, actions: list[Action]) -> Iterator[Text]:
    """The real rules on an imagined state, up to the first card that they turn over."""
    table = Table(imagine(view, imaginary_dice()), imaginary_dice())
    for action in actions:
        turns.carry_out(table, view.me, action)
    while table.state.deciding and table.state.step.kind == "consent":
        seat = table.state.deciding[0]
        yield text("If {player} agrees:", player=holder_name(view, seat))
        turns.carry_out(table, seat, act.Consent(True))
    for news in news_for(view.seat, list(takewhile(lambda event: not event.reveals, table.events))):
        if news.kind == "end":
            assert table.state.result
            yield text("That WINS the game.") if table.state.result.winners else text("That LOSES the game.")
        elif news.kind != "consent" or news.args["seat"] == view.seat:
            yield told(view, news.kind, news.args)
