"""The bot: it weighs each placement by what it does to the race for markers, one move deep."""

from math import sqrt, tanh

from pbem.api import Dice, Manner, Rulebook, StoredOrders, clone, imaginary_dice
from pbem.games.caesar import components as box
from pbem.games.caesar.actions import Action, Decline, Place, Placement
from pbem.games.caesar.decisions import bonuses
from pbem.games.caesar.decisions.placement import FACE_UP
from pbem.games.caesar.rules import placing
from pbem.games.caesar.rules.turns import RUNNER
from pbem.games.caesar.state import Laid, Play, State, Turn
from pbem.games.caesar.view import View, imagine, view_of

#: All worths are in control markers.
_WON = 100.0
_BONUSES = {
    box.TACTICS: 1.1,
    box.WEALTH: 0.6,
    box.MIGHT: 0.8,
    box.POISON: 0.7,
    box.CENTURION: 0.5,
    box.SENATE: 0.6,
}
_SPARE = 0.6
_WILD_IN_HAND = 0.15
#: How likely the opponent is to fill a province's last space before the bot's next turn.
_ENEMY_CLOSES = 0.65
#: One of these is added to each placement's worth, so that games differ.
_NOISE = (0.0, 0.02, 0.04, 0.06)
_MOST_REPLIES = 4
_STRONGEST = max(token.values[0] for token in box.TOKENS.values())


def give_orders(book: Rulebook, view: View, stored: StoredOrders, dice: Dice, manner: Manner) -> list[str]:
    """Write a turn's orders. It stops to see each draw, unless the hand that it has can win a province."""
    state, side = imagine(view, imaginary_dice()), view.side
    lines = [] if manner == "stepwise" or stored.standing else [f"plan {book.planner.sensible_plan}"]
    action: Action | None = _best(state, dice)
    while action:
        lines.append(book.vocabulary.spell(view, action))
        RUNNER.carry_out(Play(state, draws := imaginary_dice()), action)
        if draws.drawn or state.result or manner == "stepwise":
            break
        if state.turn.bonuses:
            action = _best(state, dice)
        elif state.turn.again:
            state.turn = Turn(state.turn.number + 1, side, is_extra=True)
            action = _winning(state, list(box.BORDERS))
        else:
            return [*lines, *_replies(state)] if manner == "plans" else lines
    return lines


def _best(state: State, dice: Dice) -> Action:
    if state.turn.bonuses:
        return _bonus(state)
    hand = state.camps[state.turn.side].hand
    return max(placing.placements(state, hand), key=lambda each: _gain(state, each) + dice.pick(_NOISE))


def _bonus(state: State) -> Action:
    side = state.turn.side
    # Draws go last, so that one file can hold all the rest.
    bonus = min(state.turn.bonuses, key=[box.CENTURION, box.MIGHT, box.TACTICS, box.POISON, box.WEALTH].index)
    if bonus == box.TACTICS and not placing.can_place(state, state.camps[side].hand):
        return Decline(bonus)
    uses = bonuses.uses(view_of(state, side), bonus)
    if bonus == box.CENTURION:
        return max(uses, key=lambda use: len(list(placing.face_up(state, [use.target]))))
    return max(uses, key=lambda use: _worth(_after(state, use), side)) if bonus == box.MIGHT else uses[0]


def _after(state: State, action: Action) -> State:
    RUNNER.carry_out(play := Play(clone(state), imaginary_dice()), action)
    return play.state


def _gain(state: State, placement: Placement) -> float:
    side, ends = state.turn.side, box.BORDERS[placement.border].between
    cost = _WILD_IN_HAND if box.TOKENS[placement.token].symbol == box.WILD else 0.0
    extra = 0.0 if isinstance(placement, Place) else _SPARE
    # The spare bonus is unknown, so a face-down token is tried as a plain 0/0.
    tried = placement if isinstance(placement, Place) else Place(placement.token, placement.border, (0, 0))
    if state.would_close(placement.border):
        return _worth(_after(state, tried), side) - _worth(state, side) + extra - cost
    before = sum(_prospect(state, side, name) for name in ends)
    state.borders[tried.border] = Laid(side, tried.token, tried.values, 0)
    after = sum(_prospect(state, side, name) for name in ends)
    del state.borders[tried.border]
    return after - before + extra - cost


def _worth(state: State, side: str) -> float:
    if winner := state.winner:
        return _WON if winner == side else -_WON
    own, other = state.camps[side], state.camps[box.opponent(side)]
    held = sum(_BONUSES[bonus] for bonus in state.turn.bonuses)
    senate = _BONUSES[box.SENATE] * (len(own.senate) - len(other.senate))
    return other.pool - own.pool + held + senate + sum(_prospect(state, side, name) for name in state.open)


def _prospect(state: State, side: str, province: str) -> float:
    """Estimate what an open province will be worth, with the opponent to move."""
    enemy, gaps, bonus = box.opponent(side), len(state.gaps(province)), state.open[province]
    lead = state.lead(side, province)
    mine, theirs = _stake(state, side, province), _stake(state, enemy, province)
    chance = 0.5 + 0.5 * tanh(lead / (4 * sqrt(gaps or 1)))
    prospect = (chance * mine - (1 - chance) * theirs) * 0.85**gaps
    if gaps != 1:
        return prospect
    theirs += len(state.camps[enemy].senate) + 1 if bonus == box.SENATE else 0
    theirs *= 3 if theirs >= state.camps[enemy].pool else 1
    falls = min(max((6.5 - lead) / 6, 0), 1)
    if_closed = (1 - falls) * mine - falls * theirs - _BONUSES[bonus]
    return _ENEMY_CLOSES * if_closed + (1 - _ENEMY_CLOSES) * prospect


def _stake(state: State, side: str, province: str) -> float:
    beside = sum(state.controller(other) == side for other in box.NEIGHBOURS[province])
    undecided = sum(other in state.open for other in box.NEIGHBOURS[province])
    return box.PROVINCES[province].markers + beside + 0.2 * undecided


def _winning(state: State, borders: list[str]) -> Place | None:
    """Return the best placement on these borders that wins every province it closes."""
    side = state.turn.side
    wins = [
        each
        for each in placing.face_up(state, state.camps[side].hand)
        if each.border in borders
        and (closing := state.would_close(each.border))
        and all(_after(state, each).controller(name) == side for name in closing)
    ]
    return max(wins, key=lambda each: _gain(state, each), default=None)


def _replies(state: State) -> list[str]:
    """Write replies: if the opponent takes the last space but one of a province, take the last."""
    side, replies = state.turn.side, dict[str, tuple[str, str]]()
    for province in state.open:
        gaps = state.gaps(province)
        for taken, last in (gaps, gaps[::-1]) if len(gaps) == 2 else ():
            future = clone(state)
            future.turn = Turn(state.turn.number + 2, side)
            future.borders[taken] = Laid(box.opponent(side), "", (3, 3), 0)
            # A move that closes something changes too much to be answered unseen.
            if state.would_close(taken) or not (reply := _winning(future, [last])):
                continue
            value = reply.values[box.BORDERS[last].between.index(province)]
            margin = state.lead(side, province) + value
            proviso = "" if margin > _STRONGEST else f" and I lead in {province}"
            replies.setdefault(taken, (f"if they take {taken}{proviso}", FACE_UP.spell(None, reply)))
    return [line for reply in list(replies.values())[:_MOST_REPLIES] for line in reply]
