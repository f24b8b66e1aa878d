"""What sides and blocks are called in reports and refusals."""

from pathlib import Path

from pbem.api import Text, read_guide, read_wording, text
from pbem.games.julius_caesar.components import CAESAR, LABELS
from pbem.games.julius_caesar.view import Control

WORDING, GUIDE = read_wording(Path(__file__).parent), read_guide(Path(__file__).parent)


def side_name(seat: str) -> Text:
    return text("Caesar") if seat == CAESAR else text("Pompey")


def block_name(block: str, owner: str | None = None) -> str:
    """Return a block's name as its owner types it. A defector with a namesake there takes its colour."""
    label = LABELS[block]
    namesake = label.name != label.id and owner not in (None, label.side)
    return f"{label.colour} {label.name}" if namesake else label.name


def block_names(blocks: list[str], owner: str | None = None) -> list[str]:
    return [block_name(block, owner) for block in blocks]


def control_name(control: Control) -> Text:
    return WORDING["control"][control.value]
