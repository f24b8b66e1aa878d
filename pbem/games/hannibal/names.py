"""What things are called in reports. Places and generals keep the names that orders use."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from pbem.api import Text, counted, read_wording, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.state import Troops

WORDING = read_wording(Path(__file__).parent)


def side_name(seat: str) -> Text:
    return text("Carthage") if seat == box.CARTHAGE else text("Rome")


def tactic_name(card: str) -> Text:
    return WORDING["battle cards"][card]


def battle_cards(cards: Iterable[str]) -> list[Text]:
    held = Counter(cards)
    return [
        text("{n} × {card}", n=held[card], card=name)
        for card, name in WORDING["battle cards"].items()
        if held[card]
    ]


def cus_name(troops: Troops) -> Text:
    cus, elephants = (
        counted("{n} CU", "{n} CUs", troops.cus),
        counted("{n} elephant", "{n} elephants", troops.elephants),
    )
    return text("{cus} ({elephants})", cus=cus, elephants=elephants) if troops.elephants else cus


def troops_name(troops: Troops) -> list[Text | str]:
    cus, train = [cus_name(troops)] if troops.cus else [], [text("the siege train")] if troops.train else []
    return [*troops.generals, *cus, *train]


def siege_points(space: str, points: int) -> Text:
    return text("siege {n}/3", n=points) if box.SPACES[space].city else text("subjugation {n}/3", n=points)


def card_name(card: int) -> Text:
    title = WORDING["card titles"][_first_like(card)]
    if province := box.CARDS[card].name.partition(" (")[2].rstrip(")"):
        title = text("{title} ({province})", title=title, province=province)
    if box.CARDS[card].reconstructed:
        title = text("{title} (stand-in)", title=title)
    return text("{n} {title}", n=card, title=title)


def card_effect(card: int) -> Text:
    return WORDING["card effects"][_first_like(card)]


def _first_like(card: int) -> str:
    return str(card) if str(card) in WORDING["card titles"] else _first_like(card - 1)
