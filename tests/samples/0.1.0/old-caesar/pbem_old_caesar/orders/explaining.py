"""What `check` says that an action will do."""

from collections.abc import Iterator

from pbem.engine.events import news_for
from pbem.engine.text import Text, text
from pbem_old_caesar.actions import Action, Decline, Place, PlaceFaceDown
from pbem_old_caesar.components import BORDERS, CENTURION, MIGHT, POISON, TACTICS, WEALTH
from pbem_old_caesar.names import bonus_name, side_name, token_name
from pbem_old_caesar.rules import control, turns
from pbem_old_caesar.rules.endings import victor
from pbem_old_caesar.rules.placing import can_place, place
from pbem_old_caesar.state import Play
from pbem_old_caesar.view import View, imagine
from pbem.orders.trial import make_believe

_PLAIN = {
    TACTICS: text("Use Tactics: take another turn."),
    WEALTH: text("Use Wealth: draw a token."),
    POISON: text("Use Poison: a random token of the opponent's goes back into the bag."),
}


def tried(view: View, action: Action) -> Play | None:
    """The real rules on an imagined state, up to the next decision. None if that takes a draw."""
    dice = make_believe()
    turns.act(play := Play(imagine(view, make_believe()), dice), action)
    return None if dice.drawn else play


def _without_the_spare(view: View, action: PlaceFaceDown) -> Play:
    place(play := Play(imagine(view, make_believe()), make_believe()), action)
    control.settle(play)
    return play


def explain(view: View, action: Action) -> Iterator[Text]:
    yield _in_words(action)
    yield from _outcome(view, action)
    yield from _still_to_decide(view, action)


def _outcome(view: View, action: Action) -> Iterator[Text]:
    play = _without_the_spare(view, action) if isinstance(action, PlaceFaceDown) else tried(view, action)
    if play is None:
        return
    for news in news_for(view.seat, play.events):
        if news.kind == "close":
            args = news.args
            yield text(
                "That closes {province}, which goes to {winner}; you take {bonus}.",
                province=args["province"],
                winner=side_name(view, args["winner"]) if args["winner"] else text("nobody"),
                bonus=bonus_name(args["bonus"]),
            )
    if winner := victor(play.state):
        yield text("That WINS the game.") if winner == view.side else text("That LOSES the game.")
    elif play.state.turn.again and not view.turn.again and not can_place(play.state, play.camp.hand):
        yield text("No token in your hand fits a space: unless you get one that does, you LOSE the game.")
    if isinstance(action, PlaceFaceDown) and view.would_close(action.border):
        yield text("If the spare bonus is Might, it comes first and may change that.")


def _still_to_decide(view: View, action: Action) -> Iterator[Text]:
    """The rehearsal of a file stops at a draw or a new turn, and so cannot tell who is asked after it."""
    if isinstance(action, PlaceFaceDown):
        yield text("You will be asked about any bonus that this brings, unless your orders cover it.")
        return
    dice = make_believe()
    turns.act(play := Play(imagine(view, make_believe()), dice), action)
    turn = play.state.turn
    if turn.bonuses and dice.drawn:
        left = [bonus_name(bonus) for bonus in turn.bonuses]
        yield text(
            "After the draw you will be asked about {bonuses}, unless your orders cover that.", bonuses=left
        )
    elif (
        turn.again
        and not (turn.bonuses or play.state.result)
        and can_place(play.state, play.camp.hand + play.camp.bag)
    ):
        yield text(
            "Your extra turn follows. You will be asked for its placement, unless your orders give one."
        )


def _in_words(action: Action) -> Text:
    if isinstance(action, Place):
        (one, other), (first, second) = BORDERS[action.border].between, action.values
        return text(
            "Place {token}, with {first} in {one} and {second} in {other}.",
            token=token_name(action.token),
            first=first,
            one=one,
            second=second,
            other=other,
        )
    if isinstance(action, PlaceFaceDown):
        return text(
            "Place {token} face down on {border}, and draw a spare bonus.",
            token=token_name(action.token),
            border=action.border,
        )
    if isinstance(action, Decline):
        return text("Decline {bonus}.", bonus=bonus_name(action.bonus))
    if action.bonus == CENTURION:
        return text("Use Centurion: take {token} instead of drawing.", token=token_name(action.target))
    if action.bonus == MIGHT and action.target in BORDERS:
        return text("Use Might: turn the token on {border}.", border=action.target)
    if action.bonus == MIGHT:
        return text("Use Might: turn a marker in {province}.", province=action.target)
    return _PLAIN[action.bonus]
