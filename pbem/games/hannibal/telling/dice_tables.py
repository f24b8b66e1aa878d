"""The tables that dice are read on, as rows of a report. They show what a components file has replaced."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pbem.api import Row, Text, row, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.names import WORDING, tactic_name
from pbem.games.hannibal.rules import naval, retreats
from pbem.games.hannibal.view import View

#: In a table of retreat losses, this many or more is the whole force.
_ALL = 99


def naval_roll(view: View) -> Iterator[Row]:
    """Yield the results of the naval roll, and all that modifies it (rule 7.3)."""
    table = view.corrections.naval_table or box.COMPONENTS.naval
    for result, run in groupby(enumerate(table, 1), lambda entry: entry[1]):
        rolls = [roll for roll, _ in run]
        yield row(_span(rolls[0], rolls[-1], len(table)), WORDING["voyages"][result])
    yield row(text("Ports"), text("add both ends of the voyage, and +1 for each that has a Roman PC"))
    ports = sorted((box.SPACES[port].port or 0, port) for port in box.PORTS if port in view.board)
    for modifier, alike in groupby(ports, lambda entry: entry[0]):
        yield row(f"  {modifier:+}" if modifier else "  0", *(port for _, port in alike))
    helps = WORDING["help at sea"]
    yield row(text("-1 for each"), text("at most 1 CU"), text("Mago in command"), *helps.values())
    if in_force := naval.standing_help(view):
        yield row(text("In force"), *(helps[name] for name in in_force))


def _span(least: int, most: int, last: int) -> Text | str:
    if most == last:
        return text("{n} or more", n=least)
    if least == 1:
        return text("{n} or less", n=most)
    return str(least) if least == most else f"{least}-{most}"


def attrition() -> Iterator[Row]:
    """Yield a row for each size of force (rule 13.1)."""
    columns = box.COMPONENTS.attrition_columns
    for column, (least, beyond) in enumerate(zip(columns, [*columns[1:], 0], strict=True)):
        size = f"{least}+" if not beyond else str(least) if beyond == least + 1 else f"{least}-{beyond - 1}"
        losses = [losses[column] for losses in box.COMPONENTS.attrition]
        yield row(text("CUs: {size}", size=size), *map(str, losses))
    yield row(text("A pass"), text("-2, but not in the Alps"))
    yield row(text("A battle"), text("each side loses this, counting the rounds in place of the CUs"))
    yield row(text("Elephants"), text("on 6 or more, one of the CUs lost is an elephant"))


def special_dice(view: View) -> Iterator[Row]:
    """Yield the faces of the siege dice, and the losses in a retreat (rules 12.2 and 11.2)."""
    for colour, printed in box.COMPONENTS.siege_dice.items():
        faces = view.corrections.siege_dice.get(colour) or printed
        yield row(text("Siege: {die}", die=WORDING["dice"][colour]), *map(_face, faces))
    yield row(text("Which die"), text("Carthage rolls the white die against a city; every other roll is red"))
    if view.older_sieges:
        yield row(text("Older sieges"), text("Rome rolls the white die at Carthago and Syracusae"))
    for size, label in WORDING["retreating forces"].items():
        if not (given := view.corrections.retreat_dice.get(size)):
            yield row(label, *_losses(box.COMPONENTS.retreat[size]))
        for tactic, losses in (given or {}).items():
            card = None if tactic == "other" else tactic_name(tactic)
            yield row(label, card, *_losses(losses))
    if len(view.corrections.retreat_dice) < len(box.COMPONENTS.retreat):
        modifiers = [
            text("{what} {n}", what=tactic_name(tactic), n=f"{modifier:+}")
            for tactic, modifier in retreats.MODIFIERS.items()
        ]
        yield row(text("Retreat roll"), text("0 to 7, by the last card"), *modifiers)


def _face(face: str) -> Text:
    first, *others = (WORDING["siege faces"][symbol] for symbol in face.split())
    for other in others:
        first = text("{one} + {other}", one=first, other=other)
    return first


def _losses(losses: Sequence[int]) -> list[Text | str]:
    return [text("all") if lost >= _ALL else str(lost) for lost in losses]
