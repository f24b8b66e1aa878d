"""Which events the bot plays, and at what."""

from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.bot.appraisal import WON, Appraiser
from pbem.games.fall_of_rome.bot.search import NoDice
from pbem.games.fall_of_rome.decisions import battles
from pbem.games.fall_of_rome.rules import events, targets
from pbem.games.fall_of_rome.rules.endings import GameOver
from pbem.games.fall_of_rome.rules.events import playable
from pbem.games.fall_of_rome.rules.invasions import invaded_city
from pbem.games.fall_of_rome.state import PendingEvent, Playing, State
from pbem.games.fall_of_rome.view import View


def after(state: State, pending: PendingEvent) -> State | None:
    """Return the state after an event; None if it wins."""
    try:
        events.resolve(Playing(state := state.copy(), NoDice()), pending)
    except GameOver:
        return None
    return state


def _worth(state: State, pending: PendingEvent, judge: Appraiser) -> float:
    if (result := after(state, pending)) is None:
        return WON
    return judge.worth(result) + (1.5 * _fight(result) if pending.play.event == box.VENI else 0)


def _fight(state: State) -> int:
    """Return the size of the battle that the current player could have."""
    return min(battles.most_dice(state), len(state.cubes_in(state.here)))


def aimed(state: State, pending: PendingEvent, judge: Appraiser) -> tuple[float, PendingEvent]:
    """Add targets one at a time, while each is a gain, and return the event with its worth."""
    worth = -WON
    while found := act.fullest(targets.legal(state, pending)):
        pendings = [pending.aimed_at(target) for target in found]
        if not pendings[0].is_complete:
            pendings = [d.aimed_at(t) for d in pendings for t in targets.legal(state, d)]
        gain, best = max(((_worth(state, each, judge), each) for each in pendings), key=lambda pair: pair[0])
        if gain <= worth:
            break
        worth, pending = gain, best
    return worth, pending


def worth_playing(state: State, seat: str, judge: Appraiser) -> PendingEvent | None:
    """Choose an event whose outcome is known, and a gain. A full hand makes the bot less choosy."""
    now = judge.worth(state) - (len(state.hands[seat]) >= box.HAND_LIMIT - 1)
    if state.turn.refusals:
        return None
    on_turn, best = state.pawn.seat == seat, list[tuple[float, PendingEvent]]()
    for play in playable(state, seat):
        pending = PendingEvent(seat, play)
        if play.corrupt and play.event in (box.FESTINA, box.SI_VIS, box.VENI):
            continue
        if play.event in targets.AIMS:
            best.append(aimed(state, pending, judge))
        elif on_turn and (play == act.Play(box.CARPE) or (play == act.Play(box.ALEA) and _fight(state) > 1)):
            return pending
    worth, pending = max(
        best, key=lambda pair: pair[0], default=(-WON, PendingEvent(seat, act.Play(box.MELIUS)))
    )
    return pending if worth > now else None


def arrangement(view: View) -> act.Arrange:
    """Put the most harmless cards first."""

    def harm(card: str) -> int:
        city = invaded_city(view, card)
        return view.cubes_in(city).count(box.COLOUR[card]) + 3 * outlook.would_fall(
            view, city, box.COLOUR[card]
        )

    cards = tuple(sorted(events.foreseen(view), key=harm))
    return act.Arrange(cards[:-1], cards[-1]) if view.step.count else act.Arrange(cards)
