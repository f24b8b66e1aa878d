"""What a report says of the referee's part: rulings, the deadline, and seats that have no key."""

from collections.abc import Mapping
from typing import Any

from pbem.engine.text import Text, counted, text
from pbem.games.dossier import RULING, SIDES, Dossier
from pbem.reports import agreements
from pbem.reports.sides import settled


def referee_notices(dossier: Dossier, players: Mapping[str, str]) -> list[Text]:
    notices = []
    for news in dossier.news:
        if news.kind == SIDES:
            notices.append(settled(news.args, dossier.book.game))
        elif news.kind == RULING:
            notices.append(ruling(news.args))
            if orders := news.args.get("orders"):
                notices.append(text("These orders were given for you: {orders}.", orders="; ".join(orders)))
    notices += agreements.notices(dossier, players)
    if dossier.deadline:
        notices.append(deadline(dossier.deadline, dossier.missed))
    if keyless := [players[seat] for seat in dossier.keyless]:
        notices.append(
            text("Playing by plain reply, with orders that the referee seals: {players}.", players=keyless)
        )
    return notices


def deadline(when: str, missed: str) -> Text:
    if missed == "bot":
        return text("Deadline: {when}. The bot moves for whoever misses it.", when=when)
    if missed == "forfeit":
        return text("Deadline: {when}. Whoever misses it forfeits the game.", when=when)
    return text("Deadline: {when}.", when=when)


def pace(allow: str, zone: str, missed: str) -> Text:
    """Tell a player who is joining how long each deadline is, and what follows if they miss one."""
    n = int(allow[:-1])
    policies = {
        "wait": text("If you miss one, the game waits."),
        "bot": text("If you miss one, the bot moves for you."),
        "forfeit": text("If you miss one, you forfeit the game."),
    }
    return text(
        "Each deadline allows {time} ({zone}). {policy}",
        time=counted("{n} day", "{n} days", n) if "d" in allow else counted("{n} hour", "{n} hours", n),
        zone=zone,
        policy=policies[missed],
    )


def allowance(days: int) -> Text:
    return text(
        "Days that each player may be away in the whole game: {n}. Write it like 'away 3 days'.", n=days
    )


def ruling(args: Mapping[str, Any]) -> Text:
    what = _ruled(args)
    if args.get("agreed"):
        return text("Agreed by {players}: {what}.", players=args["who"], what=what)
    if args.get("missed"):
        return text("Ruling, for a missed deadline: {what}.", what=what)
    if args.get("reason"):
        return text("Ruling: {what}. The reason given: {reason}", what=what, reason=args["reason"])
    return text("Ruling: {what}.", what=what)


def _ruled(args: Mapping[str, Any]) -> Text:
    who = args["who"]
    match args["kind"]:
        case "take-back":
            return text("the game goes back to save {n}, with fresh dice", n=args["to"])
        case "replace" if args["key"]:
            return text(
                "the seat of {players} passes to {name}, with the key {key}",
                players=who,
                name=args["successor"],
                key=args["key"],
            )
        case "replace":
            return text("the seat of {players} passes to {name}", players=who, name=args["successor"])
        case "move" if args.get("dictated"):
            return text("the referee gives the orders of {players}", players=who)
        case "move":
            return text("the bot moves for {players}", players=who)
        case "concede":
            return text("the game is conceded for {players}", players=who)
        case "holiday":
            return text("no time is counted on {days}", days=args["days"])
    return text("the game ends in a draw")
