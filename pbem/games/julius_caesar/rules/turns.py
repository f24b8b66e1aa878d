"""Rules 1.2, 2 and 8: how a year and a game turn begin and end, and who wins."""

from pbem.api import Result
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.components import CAESAR, CARDS, CLEOPATRA, DECK, POMPEY, SIDES, opponent
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import ELIMINATED, POOL, TURNS, WINTER, YEARS, Play, State
from pbem.games.julius_caesar.view import View

HAND = 6
POINTS_TO_WIN = 10


@RUNNER.procedure(steps.NewYear.kind)
def new_year(play: Play, step: steps.Step) -> None:
    """Rules 8.6 and 2.1: stand the eliminated blocks up in the pool, and deal."""
    state, deck = play.state, list(DECK)
    for block in state.at(ELIMINATED):
        state.blocks[block].place = POOL
    state.year, state.turn, state.discards, state.played = state.year + 1, 0, {}, []
    event = play.tell("deal", year=state.year)
    for side in SIDES:
        state.hands[side] = sorted((play.dice.draw(deck) for _ in range(HAND)), key=DECK.index)
        event.confide(side, hand=list(state.hands[side]))
    state.steps.append(steps.Discarding(list(SIDES)))


@RUNNER.procedure(steps.TurnEnd.kind)
def end_turn(play: Play, step: steps.Step) -> None:
    play.tell("turn_end")
    play.state.player1 = None
    play.state.earlier_victors, play.state.victors = play.state.victors, {}
    for block in play.state.blocks.values():
        block.moved = False
    next_turn(play)


def next_turn(play: Play) -> None:
    if play.state.turn == TURNS:
        _begin_winter(play)
    else:
        play.state.turn += 1
        play.state.steps.append(steps.CardPhase(list(SIDES)))


def _begin_winter(play: Play) -> None:
    state = play.state
    state.turn = WINTER
    play.tell("winter", year=state.year)
    _cleopatra_goes_home(play)
    play.tell("points", points=state.victory_points())
    if result := victory(state.victory_points(), state.year, [s for s in SIDES if state.at("Rome", s)]):
        end_game(play, result)
    else:
        state.steps += [steps.NewYear(), steps.Disbanding(POMPEY), steps.Disbanding(CAESAR)]
        state.steps += [steps.NavisToPort(POMPEY), steps.NavisToPort(CAESAR)]


def _cleopatra_goes_home(play: Play) -> None:
    """Rule 8.1."""
    queen = play.state.blocks[CLEOPATRA]
    if queen.place == "Alexandria":
        return
    origin, queen.place = queen.place, "Alexandria"
    changes_side = bool(play.state.at("Alexandria", opponent(queen.owner)))
    if changes_side:
        queen.owner = opponent(queen.owner)
        play.state.sightings.pop(CLEOPATRA, None)
    play.state.note_arrival(queen.owner, "Alexandria")
    play.state.clock += 1
    # Her new owner sees how strong she is.
    play.tell("cleopatra", side=queen.owner, origin=origin, changes_side=changes_side).reveals = changes_side


def victory(points: dict[str, int], year: int, in_rome: list[str]) -> Result | None:
    """Rule 1.2: return how the game ends with these points at the end of this year, if it does."""
    leader = max(SIDES, key=points.__getitem__)
    if points[leader] >= POINTS_TO_WIN:
        return Result([leader], "ten_vp")
    if year < YEARS:
        return None
    if points[leader] > points[opponent(leader)]:
        return Result([leader], "more_vp")
    return Result(in_rome, "rome" if in_rome else "draw")


def end_game(play: Play, result: Result) -> None:
    play.state.result, play.state.steps = result, []
    event = play.tell("result", winners=result.winners, by=result.by, points=play.state.victory_points())
    event.reveals = True


def card_in_effect(card: str, side: str, earlier: list[dict[str, str]]) -> str:
    """Return the card that takes effect: Apollo repeats the opponent's card of the turn before."""
    return earlier[-1][opponent(side)] if card == "Apollo" and earlier else card


def levies_of(position: State | View, side: str, card: str) -> int:
    """Return the levies that a card would give a side next: its own, and for a command card any handicap."""
    return 0 if CARDS[card].is_event else CARDS[card].levies + position.extra_levies.get(side, 0)
