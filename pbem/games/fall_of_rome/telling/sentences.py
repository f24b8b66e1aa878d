"""Each thing that can happen, as one sentence. `check` uses the same ones for what will happen."""

from collections.abc import Callable
from typing import Any

from msgspec import convert

from pbem.api import Args, Sentences, Text, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import names
from pbem.games.fall_of_rome.state import State


def _tribe(args: Args) -> str:
    return str(args.get("tribe") or box.COLOUR[args["card"]])


_NAMERS: dict[str, Callable[[Args], Any]] = {
    "n": lambda args: args["actions"] if "actions" in args else args["count"],
    "card": lambda args: names.card_name(args["card"]),
    "removed": lambda args: names.card_name(args["removed"]),
    "cards": lambda args: names.card_names(args["cards"]),
    "size": lambda args: args["cards"],
    "tribe": lambda args: names.tribe_name(_tribe(args)),
    "goal": lambda args: box.CITY[args["card"]],
    "cubes": lambda args: names.cube_names(args["cubes"]),
    "first_cubes": lambda args: names.cube_names([_tribe(args)] * args["cubes"]),
    "tribe_cubes": lambda args: names.cube_names([_tribe(args)] * args["now"]),
    "legions": lambda args: names.legions(args["legions"]),
    "way": lambda args: _way(args["city"], args["legions"], args["cubes"]),
    "fort": lambda args: _target_name(act.Site(args["city"], args["origin"])),
    "invasion": lambda args: box.COMPONENTS.invasion_rate[args["number"]],
    "recruitment": lambda args: box.COMPONENTS.recruitment_rate[args["number"]],
    "decline": lambda args: args["to"],
    "last": lambda args: box.LAST_DECLINE,
}
_TESTS = {"they have arrived": lambda args: args["city"] == box.CITY[args["card"]]}
_EVENTS, _SEQUELS = (
    Sentences(names.WORDING["events"], _NAMERS, _TESTS),
    Sentences(names.WORDING["sequels"], _NAMERS),
)


def told(state: State, kind: str, args: Args) -> Text:
    if kind == "event":
        targets = convert(args["targets"], list[act.Target])
        return event_played(act.Play(args["event"], args["corrupt"]), targets)
    holders = {name: names.holder_name(state, args[name]) for name in ("giver", "to") if kind == "plot"}
    seats = [names.holder_name(state, seat) for seat in args.get("seats", ())]
    sentence, sequel = _EVENTS.tell(kind, args, seats=seats, **holders), _SEQUELS.find(kind, args)
    return names.joined(sentence, sequel) if sequel else sentence


def _way(city: str, count: int, cubes: list[str]) -> Text | str:
    escort = [names.legions(count), *names.cube_names(cubes)] if count else names.cube_names(cubes)
    return text("{city} with {escort}", city=city, escort=escort) if escort else city


def event_played(play: act.Play, targets: list[act.Target]) -> Text:
    name = text("{event} (corrupt)", event=play.event) if play.corrupt else play.event
    played = text("Play {event}: {effect}.", event=name, effect=names.effect(play.event, play.corrupt))
    aims = [_target_name(target, targets.count(target)) for target in dict.fromkeys(targets)]
    return names.joined(played, text("Chosen: {targets}.", targets=aims)) if aims else played


def _target_name(target: act.Target, count: int = 1) -> Text | str:
    match target:
        case act.Cube(city, tribe):
            return text("{what} in {city}", what=names.cube_names([tribe] * count), city=city)
        case act.Send(role, city, escort):
            return text("{role} to {way}", role=role, way=_way(city, escort, []))
        case act.Garrison(city, number):
            return text("{what} in {city}", what=names.legions(number), city=city)
        case act.Site(city, ""):
            return text("a fort in {city}", city=city)
        case act.Site(city, origin):
            return text("a fort in {city}, moved from {origin}", city=city, origin=origin)
        case _:
            return names.card_name(target.card)
