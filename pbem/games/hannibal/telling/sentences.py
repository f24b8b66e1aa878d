"""Events in words: what the sentences of wording.yaml name, and what picks among them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pbem.api import Args, Sentences, Text, read_wording, text
from pbem.games.hannibal import names
from pbem.games.hannibal.components import COMPONENTS, ENEMY, SPACES
from pbem.games.hannibal.names import WORDING
from pbem.games.hannibal.rules.battles import NEW_COMMAND

STORY = read_wording(Path(__file__).parent)


def _modified(what: Text, args: Args) -> list[Text | str]:
    return [what, f"{args['modifier']:+}"] if args["modifier"] else [what]


def _reasons(args: Args) -> list[Text]:
    reasons, counts = WORDING["reasons for battle cards"], args["reasons"]
    return [text("{what} {n}", what=name, n=counts[key]) for key, name in reasons.items() if key in counts]


def _card_led(args: Args) -> Text:
    card, tactic = names.tactic_name(args["card"]), names.tactic_name(args["tactic"])
    return card if card == tactic else text("{card} as {tactic}", card=card, tactic=tactic)


_NAMERS: dict[str, Callable[[Args], Any]] = {
    "side": lambda args: names.side_name(args["side"]),
    "enemy": lambda args: names.side_name(ENEMY[args["side"]]),
    "first": lambda args: names.side_name(args["first"]),
    "years": lambda args: COMPONENTS.turns[args["turn"] - 1][0],
    "troops": lambda args: names.troops_name(args["troops"]) if "troops" in args else [],
    "card": lambda args: names.card_name(args["card"]) if "card" in args else text("a card"),
    "cards": lambda args: list(map(names.card_name, args["cards"])),
    "effect": lambda args: names.card_effect(args["card"]),
    "test": lambda args: WORDING["tests"][args["test"]],
    "cause": lambda args: WORDING["causes"][args["cause"]],
    "hazard": lambda args: _modified(WORDING["causes"][args["cause"]], args),
    "modifier": lambda args: f"{args['modifier']:+}",
    "result": lambda args: WORDING["voyages"][args["result"]],
    "colour": lambda args: _modified(WORDING["dice"][args["colour"]], args),
    "size": lambda args: _modified(WORDING["dice"][args["size"]], args),
    "reasons": _reasons,
    "drawn": lambda args: EVENTS.tell("battle_hand", args | {"cards": ()}),
    "battle_cards": lambda args: names.battle_cards(args["cards"]) or text("nothing"),
    "battle_card": _card_led,
    "answer": lambda args: names.tactic_name(args["card"]),
    "tactic": lambda args: names.tactic_name(args["tactic"]),
}
_TESTS: dict[str, Callable[[Args], bool]] = {
    "passed": lambda args: args["die"] <= args["needs"],
    "the command changes": lambda args: args["die"] >= NEW_COMMAND,
    "a tribe": lambda args: not SPACES[args["space"]].city,
    "a general is lost": lambda args: bool(args["troops"].generals),
}
EVENTS: Sentences = Sentences(STORY["events"], _NAMERS, _TESTS)
HEADINGS = Sentences(STORY["headings"], _NAMERS)
HEADLINES = Sentences(STORY["headlines"], _NAMERS, _TESTS)
