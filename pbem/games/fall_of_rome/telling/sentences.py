"""Each thing that can happen, as one sentence. `check` uses the same ones for what will happen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import convert

from pbem.api import Text, counted, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.names import (
    WORDING,
    card_name,
    card_names,
    cube_names,
    effect,
    holder_name,
    joined,
    legions,
    tribe_name,
)
from pbem.games.fall_of_rome.state import State

Args = dict[str, Any]
#: A second sentence for some kinds of event, and the argument that calls for it.
_SEQUELS = {
    **dict.fromkeys(("sail", "travel", "fortify", "recruit", "enlist"), ("card", text("Discard {card}."))),
    "first": ("reconstructed", text("Some of the days from Roma that decided this are reconstructed.")),
    "battle": ("chosen", text("The dice are chosen.")),
    "arrange": ("removed", text("Out of the game: {removed}.")),
    "sack": ("fort", text("Its fort is lost.")),
}


def told(state: State, kind: str, args: Args) -> Text:
    named = _named(state, kind, args)
    sentence = (_special(kind, args) or WORDING["events"][kind]).filled(named)
    if kind in _SEQUELS and args[_SEQUELS[kind][0]]:
        return joined(sentence, _SEQUELS[kind][1].filled(named))
    return joined(sentence, text("It costs 2 legions.")) if kind == "fortify" else sentence


def _special(kind: str, args: Args) -> Text | None:
    """Return the sentence for an event whose wording turns on its arguments."""
    match kind:
        case "deal" if args["to"] == box.TREASURY:
            return text("In the treasury: {cards}.")
        case "first" if not args["city"]:
            return text("Goes first.")
        case "done":
            return counted("Give up {n} action.", "Give up {n} actions.", args["actions"])
        case "consent":
            return text("Agree.") if args["given"] else text("Refuse.")
        case "event":
            return event_played(
                act.Play(args["event"], args["corrupt"]), convert(args["targets"], list[act.Target])
            )
        case "foresee" if "cards" not in args:
            return counted("Look at {n} barbarian card.", "Look at {n} barbarian cards.", args["count"])
        case "arrange" if "cards" not in args:
            return text("Put them back in secret order.")
        case "invasion" if args["city"] == box.CITY[args["card"]]:
            return text("The {tribe} invade {city}.")
        case "revolt":
            return text(
                "REVOLT: the {tribe} rise in {goal}. "
                "Invasion rate {invasion}, recruitment rate {recruitment}.",
                invasion=box.COMPONENTS.invasion_rate[args["number"]],
                recruitment=box.COMPONENTS.recruitment_rate[args["number"]],
            )
        case "intensify":
            return text("The barbarian discards are shuffled onto their deck: {n} in all.", n=args["cards"])
        case "decline":
            return text("Decline: {n} of {last}.", n=args["to"], last=box.LAST_DECLINE)
    return None


def _named(state: State, kind: str, args: Args) -> Args:
    """Return an event's arguments as its sentence names them."""
    if kind in ("event", "intensify", "decline"):
        return {}
    named, tribe = dict(args), args.get("tribe") or box.COLOUR.get(args.get("card", ""))
    if tribe:
        named |= {"tribe": tribe_name(tribe), "goal": box.CITY.get(args.get("card", ""))}
    if kind in ("opening", "cube"):
        return named | {
            "tribe_cubes": cube_names([tribe or ""] * args["cubes" if kind == "opening" else "now"])
        }
    if kind in ("march", "sail", "travel"):
        named["way"] = _way(args["city"], args["legions"], args["cubes"])
    if kind == "fortify":
        named["fort"] = _target_name(act.Site(args["city"], args["origin"]))
    namers: dict[str, Callable[[Any], Any]] = {
        "card": card_name,
        "removed": card_name,
        "cards": card_names,
        "cubes": cube_names,
        "legions": legions,
        "giver": partial(holder_name, state),
        "to": partial(holder_name, state),
        "seats": lambda seats: [holder_name(state, seat) for seat in seats],
    }
    return named | {name: namer(args[name]) for name, namer in namers.items() if name in args}


def _way(city: str, count: int, cubes: list[str]) -> Text | str:
    escort = [legions(count), *cube_names(cubes)] if count else cube_names(cubes)
    return text("{city} with {escort}", city=city, escort=escort) if escort else city


def event_played(play: act.Play, targets: list[act.Target]) -> Text:
    name = text("{event} (corrupt)", event=play.event) if play.corrupt else play.event
    played = text("Play {event}: {effect}.", event=name, effect=effect(play.event, play.corrupt))
    aims = [_target_name(target, targets.count(target)) for target in dict.fromkeys(targets)]
    return joined(played, text("Chosen: {targets}.", targets=aims)) if aims else played


def _target_name(target: act.Target, count: int = 1) -> Text | str:
    match target:
        case act.Cube(city, tribe):
            return text("{what} in {city}", what=cube_names([tribe] * count), city=city)
        case act.Send(role, city, escort):
            return text("{role} to {way}", role=role, way=_way(city, escort, []))
        case act.Garrison(city, number):
            return text("{what} in {city}", what=legions(number), city=city)
        case act.Site(city, ""):
            return text("a fort in {city}", city=city)
        case act.Site(city, origin):
            return text("a fort in {city}, moved from {origin}", city=city, origin=origin)
        case _:
            return card_name(target.card)
