"""How the game may soon be lost, and which events in hand could prevent it. Reports lead with this."""

from collections.abc import Iterator

from pbem.api import Text, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import names, perils, rescues
from pbem.games.fall_of_rome.moments import ACTION_STEP
from pbem.games.fall_of_rome.perils import Peril
from pbem.games.fall_of_rome.rules import drawing, endings, events
from pbem.games.fall_of_rome.view import View

_MOST_NAMED = 4


def dangers(view: View) -> list[Text]:
    said = []
    if view.deck_size < drawing.USUAL:
        said.append(text("DANGER: the player deck has run out, so the next draw loses the game."))
        if view.turn.moment in ACTION_STEP:
            return said
    empty = [tribe for tribe in box.TRIBES if not view.supply[tribe]]
    said += [
        text(
            "DANGER: the {tribe} have no cube in supply, so placing one more loses the game.",
            tribe=names.tribe_name(tribe),
        )
        for tribe in empty
    ]
    found = perils.of_invasions(view) + perils.of_revolt(view)
    alike: dict[tuple[bool, str], list[Peril]] = {}
    for peril in found:
        if peril.by != endings.OVERRUN or peril.tribe not in empty:
            alike.setdefault(
                (peril.is_revolt, peril.tribe if peril.by == endings.OVERRUN else peril.by), []
            ).append(peril)
    return [*said, *(_told(view, group) for group in alike.values()), *_rescues(view, found)]


def _told(view: View, alike: list[Peril]) -> Text:
    first = alike[0]
    if first.by == endings.SACK_OF_ROMA:
        how = text("Roma could be sacked")
    elif first.by == endings.OVERRUN:
        how = text(
            "the {tribe} could run out of cubes ({n} in supply)",
            tribe=names.tribe_name(first.tribe),
            n=view.supply[first.tribe],
        )
    else:
        cities = list(dict.fromkeys(peril.cities[-1] for peril in alike))
        named = [*cities[:_MOST_NAMED], *(["..."] if cities[_MOST_NAMED:] else [])]
        how = text("decline could reach {last} (at {cities})", last=box.LAST_DECLINE, cities=named)
    if first.is_revolt:
        return text("DANGER: a revolt could lose the game: {how}.", how=how)
    return text("DANGER: the coming invasions could lose the game: {how}.", how=how)


def _rescues(view: View, found: list[Peril]) -> Iterator[Text]:
    for seat in view.seats if found else ():
        plays = (play for play in events.playable(view, seat) if rescues.averts(view, seat, play, found))
        if saving := list(dict.fromkeys(play.event for play in plays)):
            yield text(
                "{player} holds what could help: {events}.",
                player=names.holder_name(view, seat),
                events=saving,
            )
