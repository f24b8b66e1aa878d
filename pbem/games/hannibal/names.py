"""What things are called in reports. Places and generals keep the names that orders use."""

from collections import Counter
from collections.abc import Iterable

from pbem.api import Text, counted, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.state import Troops

_BATTLE_CARDS = {
    box.FRONTAL: text("Frontal Assault"),
    box.LEFT: text("Left Flank"),
    box.RIGHT: text("Right Flank"),
    box.PROBE: text("Probe"),
    box.ENVELOPMENT: text("Double Envelopment"),
    box.RESERVE: text("Reserve"),
    box.CAVALRY: text("Maharbal's Cavalry"),
}


def side_name(side: str) -> Text:
    return text("Carthage") if side == box.CARTHAGE else text("Rome")


def tactic_name(card: str) -> Text:
    return _BATTLE_CARDS[card]


def battle_cards(cards: Iterable[str]) -> list[Text]:
    held = Counter(cards)
    return [
        text("{n} × {card}", n=held[card], card=name) for card, name in _BATTLE_CARDS.items() if held[card]
    ]


def cus_name(troops: Troops) -> Text:
    cus, elephants = (
        counted("{n} CU", "{n} CUs", troops.cus),
        counted("{n} elephant", "{n} elephants", troops.elephants),
    )
    return text("{cus} ({elephants})", cus=cus, elephants=elephants) if troops.elephants else cus


def troops_name(troops: Troops) -> list[Text | str]:
    return [
        *troops.generals,
        *[cus_name(troops)] * (troops.cus > 0),
        *[text("the siege train")] * troops.train,
    ]
