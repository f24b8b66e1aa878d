"""What a report says of offers, of the answers to them, and of days away; with the lines to type."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from pbem.engine.text import Text, text
from pbem.games.dossier import Dossier
from pbem.orders.agreements import CONSENT, Agreements, OpenOffer
from pbem.orders.consents import Away, Consent, Subject

_SUBJECTS: tuple[Subject, ...] = ("draw", "take-back")


def notices(dossier: Dossier, players: Mapping[str, str]) -> Iterator[Text]:
    told = [news.args for news in dossier.news if news.kind == CONSENT]
    # An offer that still stands is told below, and one that has fallen by what ended it.
    yield from (happened(args) for args in told if args["verb"] not in ("offer", "accept"))
    for offer in dossier.agreements.offers:
        yield standing(offer, players)
        if dossier.seat in offer.seats:
            line = Consent("withdraw", offer.subject).line
            yield text("To change your mind before the others answer, write '{order}'.", order=line)
        else:
            yield text(
                "To agree, write '{yes}'; to refuse, '{no}'. It need not be your move. "
                "A move without an answer refuses it too.",
                yes=Consent("accept", offer.subject).line,
                no=Consent("decline", offer.subject).line,
            )
    if dossier.only_consents:
        yield text("Nothing has been played since the save before. Orders that were sent for it still count.")


def status(agreements: Agreements, away: Mapping[str, date], players: Mapping[str, str]) -> Iterator[Text]:
    """Say which offers stand, and who is away until when."""
    yield from (standing(offer, players) for offer in agreements.offers)
    for seat, last in away.items():
        yield text("{who} is away until {last}.", who=players.get(seat, seat), last=str(last))


def standing(offer: OpenOffer, players: Mapping[str, str]) -> Text:
    first, *others = (players.get(seat, seat) for seat in offer.seats)
    made = happened({"who": first, "verb": "offer", "subject": offer.subject, "to": offer.to})
    return text("{offer} Agreed so far: {players}.", offer=made, players=others) if others else made


def happened(args: Mapping[str, Any]) -> Text:
    """Word an event of the kind CONSENT."""
    match args["verb"], args.get("subject"):
        case "away", _:
            sentence = text("{who} is away from {first} to {last}. No time is counted on those days.")
        case "offer", "draw":
            sentence = text("{who} offers a draw.")
        case "offer", _:
            sentence = text(
                "{who} asks to take the game back to save {to}. All dice and draws from there would be "
                "fresh, but nobody can forget what they have seen."
            )
        case "accept", "draw":
            sentence = text("{who} accepts the draw.")
        case "accept", _:
            sentence = text("{who} grants the take-back.")
        case "decline", "draw":
            sentence = text("{who} declines the draw.")
        case "decline", _:
            sentence = text("{who} declines the take-back.")
        case "withdraw", "draw":
            sentence = text("{who} no longer agrees to a draw.")
        case "withdraw", _:
            sentence = text("{who} no longer agrees to a take-back.")
        case _, "draw":
            sentence = text("The offer of a draw has lapsed: {who} has played on.")
        case _:
            sentence = text("The request for a take-back has lapsed: {who} has played on.")
    return sentence.filled(args)


def answers(dossier: Dossier) -> list[Consent]:
    """List the answers that the reader can give to the offers that stand."""
    asked = [offer for offer in dossier.agreements.offers if dossier.seat and dossier.seat not in offer.seats]
    return [Consent(verb, offer.subject) for offer in asked for verb in ("accept", "decline")]


def proposals(dossier: Dossier) -> list[Consent]:
    """List what the reader can propose to the others, or withdraw."""
    listed = []
    for subject in _SUBJECTS if dossier.seat and dossier.people > 1 else ():
        offer = dossier.agreements.offer(subject)
        if offer is None:
            listed.append(Consent("offer", subject))
        elif dossier.seat in offer.seats:
            listed.append(Consent("withdraw", subject))
    return listed


def days_left(dossier: Dossier) -> int:
    return dossier.days_away - len(dossier.agreements.days_away(dossier.seat)) if dossier.seat else 0


def examples(dossier: Dossier) -> Iterator[tuple[Text, list[str]]]:
    """Yield the lines that the order form shows, under their notes."""
    if lines := [consent.line for consent in (*answers(dossier), *proposals(dossier))]:
        yield text("Between the players, whoever's move it is:"), lines
    if left := days_left(dossier):
        yield text("Days away that you have left: {n}.", n=left), [Away(min(left, 3)).line]
