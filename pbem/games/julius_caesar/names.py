"""What sides and blocks are called in reports and refusals."""

from pbem.api import Text, text
from pbem.games.julius_caesar.components import CAESAR, LABELS
from pbem.games.julius_caesar.view import Control


def side_name(side: str) -> Text:
    return text("Caesar") if side == CAESAR else text("Pompey")


def block_name(block: str, owner: str | None = None) -> str:
    """Return a block's name as its owner types it. A defector with a namesake there takes its colour."""
    label = LABELS[block]
    namesake = label.name != label.id and owner not in (None, label.side)
    return f"{label.colour} {label.name}" if namesake else label.name


def block_names(blocks: list[str], owner: str | None = None) -> list[str]:
    return [block_name(block, owner) for block in blocks]


def control_name(control: Control) -> Text:
    return {
        Control.FRIENDLY: text("Friendly"),
        Control.ENEMY: text("held by the enemy"),
        Control.VACANT: text("Vacant"),
        Control.CONTESTED: text("Contested"),
    }[control]
