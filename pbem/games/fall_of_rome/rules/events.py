"""Event Cards: when each may be played, and what it does."""

from collections.abc import Iterator

from pbem.api import IllegalOrder, Text, passes, plain, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Card, Cube, Garrison, Play, Send, Site, Target
from pbem.games.fall_of_rome.moments import ACTION_STEP, AFTER_DRAW
from pbem.games.fall_of_rome.rules import checks, decks, drawing, pieces, targets
from pbem.games.fall_of_rome.rules.endings import check_victory, decline
from pbem.games.fall_of_rome.state import PendingEvent, Playing, State, Step

RULE = "§ Event Cards"
#: The actions of Carpe Diem and the cards of Audentes Fortuna Iuvat, standard and corrupt.
EXTRA = {False: 2, True: 4}
SPARED = {False: 2, True: max(box.COMPONENTS.invasion_rate)}
FORESIGHT = 6


def untimely(state: State, event: str) -> Text | None:
    """Say when the event can be played, if that is not now."""
    turn = state.turn
    if event in (box.ALEA, box.CARPE, box.VENI) and turn.moment not in ACTION_STEP:
        return text("it is played before the draw")
    if event == box.ABUNDANS and (turn.invaded or not any(step.kind == "invasions" for step in state.steps)):
        return text("it is played before the turn's first invasion")
    if event == box.AUDENTES and turn.moment != AFTER_DRAW:
        return text("it is played just after the draw: write it below your last action")
    if event == box.VAE and not turn.slain:
        return text("it is played just after a battle that removed a barbarian")
    return None


def check_play(state: State, seat: str, play: Play) -> None:
    event = play.event
    checks.check_held(state, seat, event, RULE)
    if hint := untimely(state, event):
        raise IllegalOrder(text("{event} cannot be played now", event=event), rule=event, hint=hint)
    if play.corrupt and state.decline == box.LAST_DECLINE - 1:
        why = text("one more step of decline would lose the game before the event took effect")
        raise IllegalOrder(why, rule=RULE, hint=text("play the standard option"))
    if event == box.AUDENTES and state.deck_size < EXTRA[play.corrupt]:
        raise IllegalOrder(text("the player deck has too few cards"), rule=event, hint=text("keep the card"))
    if event in targets.AIMS and not any(targets.legal(state, PendingEvent(seat, play))):
        hint = text("your report says what each of your events does")
        raise IllegalOrder(text("this option has no target now"), rule=event, hint=hint)


def playable(state: State, seat: str) -> Iterator[Play]:
    plays = (
        Play(card, corrupt) for card in state.hands[seat] if card in box.EVENTS for corrupt in (False, True)
    )
    return (play for play in plays if passes(check_play, state, seat, play))


def concerned(state: State, pending: PendingEvent) -> tuple[str, ...]:
    """List the other players whose pawn it moves or whose hand it changes."""
    roles = [each.role for each in pending.targets if isinstance(each, Send)]
    seats = {pawn.seat for pawn in state.pawns if pawn.role in roles}
    seats |= {state.holder(each.card) for each in pending.targets if isinstance(each, Card)}
    seats |= {state.pawn.seat} if pending.play.event in (box.HOMO, box.AUDENTES) else set()
    return tuple(seat for seat in state.seats if seat in seats and seat != pending.seat)


def propose(game: Playing, pending: PendingEvent, seats: tuple[str, ...]) -> None:
    """Ask these seats to agree to an event, or play it if there are none."""
    if seats:
        game.then(Step("consent", seats, proposal=pending))
    else:
        reopen_window(game, pending.seat)
        resolve(game, pending)


def reopen_window(game: Playing, player: str) -> None:
    """Give everybody the chance again after an event. `player` need not be asked a second time."""
    state, step = game.state, game.state.step
    if step.kind != "actions":
        state.steps.pop()
    if step.kind != "discard":
        played = (*step.played, player) if player else ()
        called = tuple(seat for seat in step.called if seat in step.seats and seat != player)
        game.then(Step("window", tuple(state.seats), moment=state.turn.moment, called=called, played=played))


def resolve(game: Playing, pending: PendingEvent) -> None:
    state, event, corrupt = game.state, pending.play.event, pending.play.corrupt
    pieces.discard(state, pending.seat, event)
    game.tell("event", seat=pending.seat, event=event, corrupt=corrupt, targets=plain(pending.targets))
    if corrupt:
        decline(game)
    if event == box.DO_UT_DES:
        cards = [each.card for each in pending.targets if isinstance(each, Card)]
        for card, to in zip(cards, [state.holder(card) for card in cards[::-1]], strict=True):
            pieces.hand_over(state, card, to)
    else:
        for target in pending.targets:
            _apply_to(game, event, target)
    _change_the_turn(game, pending)
    check_victory(state)


def _apply_to(game: Playing, event: str, target: Target) -> None:
    state = game.state
    match target:
        case Cube(city, tribe):
            pieces.remove_cubes(state, city, tribe)
            if event == box.MORS:
                game.tell("joined", city=city, legions=pieces.raise_legions(state, city, 1))
        case Send(role, city, legions):
            pieces.move_pawn(game, role, city, legions)
        case Garrison(city, legions):
            pieces.add_legions(state, city, legions)
        case Site(city, origin):
            pieces.build_fort(state, city, origin)
        case _:
            state.discards = pieces.without(state.discards, target.card)
            pieces.take_into_hand(state, state.pawn.seat, target.card)


def _change_the_turn(game: Playing, pending: PendingEvent) -> None:
    state, event, corrupt = game.state, pending.play.event, pending.play.corrupt
    if event == box.ABUNDANS:
        game.update_turn(spared=SPARED[corrupt])
    elif event == box.ALEA:
        game.update_turn(chosen_dice="always" if corrupt else "once")
    elif event == box.CARPE:
        game.update_turn(actions=state.turn.actions + EXTRA[corrupt], gift=pending.seat != state.pawn.seat)
    elif event == box.VENI:
        game.update_turn(free_battle="safe" if corrupt else "free")
    elif event == box.AUDENTES:
        drawing.keep(game, drawing.turn_up(game, EXTRA[corrupt]))
    elif event == box.MELIUS:
        state.seer, seen = pending.seat, decks.foresee(game, FORESIGHT)
        told = game.tell("foresee", seat=pending.seat, count=len(seen))
        told.confide(pending.seat, cards=list(seen))
        told.reveals = True
        game.then(Step("arrange", (pending.seat,), int(corrupt)))


def foreseen(state: State) -> tuple[str, ...]:
    return state.layers[0].arranged
