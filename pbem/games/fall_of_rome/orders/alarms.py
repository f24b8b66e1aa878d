"""When a player who has not asked for it is stopped for an event: to win, or to avert a loss."""

from pbem.api import Text, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import moments, perils, rescues
from pbem.games.fall_of_rome.decisions.event_cards import offerings, spell_event
from pbem.games.fall_of_rome.rules import drawing, events
from pbem.games.fall_of_rome.view import View

#: They cannot help the current player to win in this turn.
_NO_HELP_TO_ACTIONS = (box.ABUNDANS, box.AUDENTES, box.MELIUS)
#: What the Vestalis could hope to buy when barbarian cards are about to come.
_WORTH_BUYING = (box.ABUNDANS, box.MELIUS, box.MORS, box.MORTUI, box.HIC, box.FESTINA, box.SI_VIS)


def alarm(view: View) -> Text | None:
    """Say why the seat must not be passed over in the window that is open, if it must not."""
    if pending := rescues.winning_event(view, view.me):
        line = spell_event(pending.play, pending.targets)
        return text("the game can be won now, starting with '{order}'", order=line)
    if view.deck_size < drawing.USUAL and view.turn.moment in moments.ACTION_STEP:
        return _last_turn(view)
    next_up, further_off = _perils(view)
    saving = [
        play.event
        for play in events.playable(view, view.me)
        if rescues.averts(view, view.me, play, next_up + (further_off if _is_last_chance(view, play) else []))
    ]
    if saving:
        return text(
            "the game could be lost before you are asked again, and you could prevent it with {events}",
            events=list(dict.fromkeys(saving)),
        )
    # What she buys is left to chance, so the Vestalis is asked only once a turn, and if one card could lose.
    is_near = view.turn.moment == moments.BEFORE_INVASIONS and any(not peril.cards[1:] for peril in next_up)
    if is_near and offerings(view, view.me) and {*_WORTH_BUYING} & {*view.unseen_events}:
        return text("the game could be lost before you are asked again, and you could buy an event")
    return None


def _last_turn(view: View) -> Text | None:
    """Ask the partners before the actions of the last turn, and after them whoever could add to them."""
    held = {play.event for play in events.playable(view, view.me)}
    if view.turn.moment == moments.BEFORE_DRAW:
        can_help = bool(held & {*rescues.SECOND_CHANCES} or offerings(view, view.me))
    else:
        is_start = view.turn.moment == moments.BEFORE_ACTIONS and not view.on_turn
        can_help = is_start and bool(held - {*_NO_HELP_TO_ACTIONS})
    return (
        text("this turn's draw loses the game, and an event could still help to win it") if can_help else None
    )


def _is_last_chance(view: View, play: act.Play) -> bool:
    if play.event == box.VAE:
        return view.turn.moment == moments.AFTER_BATTLE
    return play.event in rescues.SECOND_CHANCES and view.turn.moment == moments.BEFORE_DRAW


def _perils(view: View) -> tuple[list[perils.Peril], list[perils.Peril]]:
    """Return the perils that come before the next window; and later ones, if an event's time ends now."""
    moment, next_up = view.turn.moment, list[perils.Peril]()
    if moment in (moments.BEFORE_DRAW, moments.BETWEEN_REVOLTS):
        next_up = perils.of_revolt(view)
    elif moment == moments.BEFORE_INVASIONS:
        next_up = perils.of_invasions(view)
    elif moment == moments.BETWEEN_INVASIONS:
        next_up = [peril for peril in perils.of_invasions(view) if _has_come_nearer(view, peril)]
    if not any(_is_last_chance(view, play) for play in events.playable(view, view.me)):
        return next_up, []
    return next_up, perils.of_invasions(view) + (
        perils.of_revolt(view) if moment == moments.AFTER_BATTLE else []
    )


def _has_come_nearer(view: View, peril: perils.Peril) -> bool:
    """Say whether the last invasion bore on a peril. The seat has been asked about the others already."""
    tribe, city = view.turn.last_invasion
    if not city or view.fresh_troubles or tribe in (box.COLOUR[card] for card in peril.cards):
        return True
    return not {city, *box.NEIGHBOURS[city]}.isdisjoint(peril.cities)
