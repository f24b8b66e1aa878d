"""One event in words. The side that it is about is named before it."""

from typing import Any

from pbem.api import Text, counted, text
from pbem.games.hannibal.cardtexts import card_effect, card_name
from pbem.games.hannibal.names import battle_cards, side_name, tactic_name, troops_name
from pbem.games.hannibal.rules.battles import NEW_COMMAND

#: Sentences that need nothing but the event's own arguments.
_PLAIN = {
    "reshuffle": text("The discards are shuffled back into the deck."),
    "recruits": text("receives in {space}: {troops}"),
    "posted": text("places in {space}: {troops}"),
    "election": text("elects as consuls {generals}"),
    "placed": text("places PCs in {spaces}"),
    "turned": text("turns the PCs in {spaces}"),
    "removed": text("gives up {spaces}"),
    "isolated": text("loses to isolation {spaces}"),
    "command": text("gives {general} the command"),
    "activate": text("activates in {space}: {troops}"),
    "pick_up": text("picks up in {space}: {troops}"),
    "drop": text("leaves in {space}: {troops}"),
    "sortie": text("comes out of {space}: {troops}"),
    "shelter": text("goes inside {space}: {troops}"),
    "avoiding": text("will try to avoid battle: {troops}"),
    "intercepting": text("will try to intercept at {space}: {troops}"),
    "stand": text("stands and fights"),
    "cut_short": text("your march is cut short: {why}"),
    "loss": text("loses {troops}"),
    "killed": text("{general} is dead."),
    "captured": text("takes {space}"),
    "siege_lifted": text("loses its siege points at {space}"),
    "relieved": text("Siege points at {space} fall to {total}."),
    "dismissed": text("replaces the proconsul {old} with {general}"),
    "truce_ends": text("The Truce ends."),
    "battle": text("attacks"),
    "charging": text("declares an elephant charge"),
    "takes_over": text("takes over the attack"),
    "defeat": text("loses the battle"),
    "withdrawal": text("withdraws"),
    "casualties": text("rolls for casualties; rounds: {rounds}; CUs lost by each side: {n}"),
    "swept": text("sweeps along from {space}: {troops}"),
    "retreat": text("retreats by {route}: {troops}"),
    "count": text("Provinces: Carthage {carthage}, Rome {rome}"),
}
_MOVES = {
    "sea": text("lands in {space}"),
    "avoid": text("slips away to {space}"),
    "intercept": text("comes up from {origin}"),
    "back": text("backs up to {space}"),
    "withdraw": text("falls back to {space}: {troops}"),
}
_TESTS = {
    "avoid": text("to avoid battle"),
    "intercept": text("to intercept"),
    "pursue": text("to go on"),
    "withdraw": text("to withdraw"),
    "block": text("to stop the withdrawal"),
    "regain": text("to counterattack"),
    "seize": text("to counterattack"),
    "loyalty": text("to keep his mercenaries"),
}
_CAUSES = {
    "pass": text("the pass"),
    "alps": text("the Alps"),
    "storm": text("storms"),
    "ambush": text("hostile tribes"),
    "tribes": text("hostile tribes"),
    "winter": text("winter"),
    "epidemic": text("epidemic"),
    "pestilence": text("pestilence"),
    "desertion": text("desertion"),
    "caught": text("caught alone"),
    "overrun": text("overrun"),
    "sunk": text("sunk"),
    "fallen": text("fallen with the city"),
    "routed": text("routed"),
    "trapped": text("cut off in retreat"),
    "strayed": text("driven over the border"),
    "battle": text("for the battle"),
    "hannibal": text("for Hannibal's death"),
    "provinces": text("for having fewer provinces"),
}
_VOYAGES = {"arrives": text("it arrives"), "returns": text("it is turned back"), "sunk": text("it sinks")}
_REASONS = {
    "general": text("general"),
    "cus": text("CUs"),
    "allies": text("allies"),
    "tribe": text("tribe"),
    "militia": text("militia"),
    "interception": text("interception"),
    "cornered": text("failing to avoid"),
    "elephants": text("elephants"),
}
_DICE = {"red": text("red die"), "white": text("white die"), "small": text("small"), "large": text("large")}


def _filled(sentence: Text, args: dict[str, Any]) -> Text:
    return Text(sentence.message, {**args, "troops": troops_name(args["troops"]) if "troops" in args else []})


def _modified(what: Text, args: dict[str, Any]) -> list[Text | str]:
    return [what, *[f"{args['modifier']:+}"] * bool(args["modifier"])]


def told(kind: str, args: dict[str, Any]) -> Text | None:
    """Return the sentence for an event; None for one that is only a heading."""
    if kind in _PLAIN:
        return _filled(_PLAIN[kind], args)
    return _of_cards(kind, args) or _of_marches(kind, args) or _of_battles(kind, args)


def _of_cards(kind: str, args: dict[str, Any]) -> Text | None:
    match kind:
        case "deal" if "cards" in args:
            return text("is dealt {cards}", cards=list(map(card_name, args["cards"])))
        case "deal":
            return counted("is dealt {n} card", "is dealt {n} cards", args["n"])
        case "proconsul":
            return (
                _filled(text("keeps {general} as proconsul"), args)
                if args["general"]
                else text("names no proconsul")
            )
        case "first":
            return text("chooses who plays first: {side}", side=side_name(args["first"]))
        case "card" if args["use"] == "event":
            return text("plays the event. {effect}", effect=card_effect(args["card"]))
        case "card":
            return text("discards it") if args["use"] == "discard" else text("plays it for operations")
        case "counter":
            return text(
                "counters with {card}. {effect}",
                card=card_name(args["card"]),
                effect=card_effect(args["card"]),
            )
        case "forfeit":
            return text("must discard {card}", card=card_name(args["card"]))
        case "stolen":
            card = card_name(args["card"]) if "card" in args else text("a card")
            return text("takes from the enemy's hand: {card}", card=card)
        case "ousted":
            return (
                _filled(text("removes the enemy's PCs in {spaces}"), args)
                if args["spaces"]
                else text("finds no PC to remove")
            )
        case "demand":
            cause = _CAUSES[args["cause"]]
            return counted(
                "must give up {n} PC {cause}", "must give up {n} PCs {cause}", args["n"], cause=cause
            )
    return None


def _of_marches(kind: str, args: dict[str, Any]) -> Text | None:
    match kind:
        case "move":
            return _filled(_MOVES.get(args["way"], text("marches to {spaces}")), args)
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
            return _filled(sentence, args | {"test": _TESTS[args["test"]]})
        case "attrition":
            cause = _modified(_CAUSES[args["cause"]], args)
            return text(
                "rolls for attrition in {space} ({cause}); CUs lost: {n}",
                space=args["space"],
                cause=cause,
                n=args["n"],
            )
        case "destroyed":
            return _filled(
                text("loses in {space} ({cause}): {troops}"), args | {"cause": _CAUSES[args["cause"]]}
            )
        case "voyage":
            more = {"modifier": f"{args['modifier']:+}", "result": _VOYAGES[args["result"]]}
            return _filled(text("sends a fleet to {space} ({modifier}), and {result}"), args | more)
        case "siege":
            more = {"colour": _modified(_DICE[args["colour"]], args)}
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
                for key, name in _REASONS.items()
                if key in args["reasons"]
            ]
            drawn = counted(
                "draws {n} BC ({reasons})", "draws {n} BCs ({reasons})", args["n"], reasons=reasons
            )
            return (
                text("{drawn}: {cards}", drawn=drawn, cards=battle_cards(args["cards"]))
                if args.get("cards")
                else drawn
            )
        case "exposed":
            return text("lays face up: {cards}", cards=battle_cards(args["cards"]) or text("nothing"))
        case "deserter":
            return text("takes from the enemy's hand: {card}", card=tactic_name(args["tactic"]))
        case "lead" | "match":
            card = tactic_name(args["card"])
            if kind == "match":
                return text("matches with {card}", card=card)
            if args["card"] != args["tactic"]:
                card = text("{card} as {tactic}", card=card, tactic=tactic_name(args["tactic"]))
            return text("attacks with {card}", card=card)
        case "rout":
            return text(
                "rolls for retreat losses ({size}); CUs lost: {n}",
                size=_modified(_DICE[args["size"]], args),
                n=args["n"],
            )
    return None
