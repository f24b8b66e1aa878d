"""One event in words. The side that it is about is named before it."""

from typing import Any

from pbem.api import Text, counted, text
from pbem.games.hannibal import names
from pbem.games.hannibal.rules.battles import NEW_COMMAND


def _filled(sentence: Text, args: dict[str, Any]) -> Text:
    return Text(
        sentence.message, {**args, "troops": names.troops_name(args["troops"]) if "troops" in args else []}
    )


def _modified(what: Text, args: dict[str, Any]) -> list[Text | str]:
    return [what, f"{args['modifier']:+}"] if args["modifier"] else [what]


def told(kind: str, args: dict[str, Any]) -> Text | None:
    """Return the sentence for an event; None for one that is only a heading."""
    if kind in names.WORDING["events"]:
        return _filled(names.WORDING["events"][kind], args)
    return _of_cards(kind, args) or _of_marches(kind, args) or _of_battles(kind, args)


def _of_cards(kind: str, args: dict[str, Any]) -> Text | None:
    match kind:
        case "deal" if "cards" in args:
            return text("is dealt {cards}", cards=list(map(names.card_name, args["cards"])))
        case "deal":
            return counted("is dealt {n} card", "is dealt {n} cards", args["n"])
        case "proconsul":
            return (
                _filled(text("keeps {general} as proconsul"), args)
                if args["general"]
                else text("names no proconsul")
            )
        case "first":
            return text("chooses who plays first: {side}", side=names.side_name(args["first"]))
        case "card" if args["use"] == "event":
            return text("plays the event. {effect}", effect=names.card_effect(args["card"]))
        case "card":
            return text("discards it") if args["use"] == "discard" else text("plays it for operations")
        case "counter":
            return text(
                "counters with {card}. {effect}",
                card=names.card_name(args["card"]),
                effect=names.card_effect(args["card"]),
            )
        case "forfeit":
            return text("must discard {card}", card=names.card_name(args["card"]))
        case "stolen":
            card = names.card_name(args["card"]) if "card" in args else text("a card")
            return text("takes from the enemy's hand: {card}", card=card)
        case "ousted":
            return (
                _filled(text("removes the enemy's PCs in {spaces}"), args)
                if args["spaces"]
                else text("finds no PC to remove")
            )
        case "demand":
            cause = names.WORDING["causes"][args["cause"]]
            return counted(
                "must give up {n} PC {cause}", "must give up {n} PCs {cause}", args["n"], cause=cause
            )
    return None


def _of_marches(kind: str, args: dict[str, Any]) -> Text | None:
    match kind:
        case "move":
            return _filled(names.WORDING["moves"].get(args["way"], text("marches to {spaces}")), args)
        case "weather" if "origin" in args:
            return _filled(text("{general} goes back to {space}, and his march beyond it is undone"), args)
        case "weather":
            return _filled(text("{general} gets no further than {space}"), args)
        case "test":
            passed = args["die"] <= args["needs"]
            sentence = (
                text("{general} tries {test}, needing {needs} or less, and succeeds")
                if passed
                else text("{general} tries {test}, needing {needs} or less, and fails")
            )
            return _filled(sentence, args | {"test": names.WORDING["tests"][args["test"]]})
        case "attrition":
            cause = _modified(names.WORDING["causes"][args["cause"]], args)
            return text(
                "rolls for attrition in {space} ({cause}); CUs lost: {n}",
                space=args["space"],
                cause=cause,
                n=args["n"],
            )
        case "destroyed":
            return _filled(
                text("loses in {space} ({cause}): {troops}"),
                args | {"cause": names.WORDING["causes"][args["cause"]]},
            )
        case "voyage":
            more = {"modifier": f"{args['modifier']:+}", "result": names.WORDING["voyages"][args["result"]]}
            return _filled(text("sends a fleet to {space} ({modifier}), and {result}"), args | more)
        case "siege":
            more = {"colour": _modified(names.WORDING["dice"][args["colour"]], args)}
            return _filled(text("besieges {space} ({colour}); points won: {n}, in all: {total}"), args | more)
    return None


def _of_battles(kind: str, args: dict[str, Any]) -> Text | None:
    match kind:
        case "swap":
            is_changed = args["die"] >= NEW_COMMAND
            return (
                text("finds the other consul in command")
                if is_changed
                else text("finds the same consul in command")
            )
        case "charge" if args["die"] == 1:
            return text("the elephants panic, and cost their own side a BC")
        case "charge":
            return text("the elephants charge; BCs that Rome loses: {n}", n=args["n"])
        case "battle_hand":
            reasons = [
                text("{what} {n}", what=name, n=args["reasons"][key])
                for key, name in names.WORDING["reasons for battle cards"].items()
                if key in args["reasons"]
            ]
            drawn = counted(
                "draws {n} BC ({reasons})", "draws {n} BCs ({reasons})", args["n"], reasons=reasons
            )
            return (
                text("{drawn}: {cards}", drawn=drawn, cards=names.battle_cards(args["cards"]))
                if args.get("cards")
                else drawn
            )
        case "exposed":
            return text("lays face up: {cards}", cards=names.battle_cards(args["cards"]) or text("nothing"))
        case "deserter":
            return text("takes from the enemy's hand: {card}", card=names.tactic_name(args["tactic"]))
        case "lead" | "match":
            card = names.tactic_name(args["card"])
            if kind == "match":
                return text("matches with {card}", card=card)
            if args["card"] != args["tactic"]:
                card = text("{card} as {tactic}", card=card, tactic=names.tactic_name(args["tactic"]))
            return text("attacks with {card}", card=card)
        case "rout":
            return text(
                "rolls for retreat losses ({size}); CUs lost: {n}",
                size=_modified(names.WORDING["dice"][args["size"]], args),
                n=args["n"],
            )
    return None
