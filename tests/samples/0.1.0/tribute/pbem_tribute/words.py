"""The orders, the reports and the bot. All three see only a view."""

from pbem.api import (
    Chapter,
    Dice,
    Item,
    Narrator,
    News,
    Offer,
    Passage,
    SimpleVocabulary,
    Table,
    Text,
    Words,
    text,
)
from pbem_tribute.rules import SEATS, Bid, View


def _hand(view: View) -> list[int]:
    return view.hands[view.seat] if view.seat else []


class TributeOrders(SimpleVocabulary[View, Bid]):
    verbs = ("bid",)

    def read_action(self, words: Words) -> Bid | None:
        if not words.take("bid"):
            return None
        card = words.number(example="bid 3")
        words.end(example="bid 3")
        return Bid(card)

    def spell(self, view: View, action: Bid) -> str:
        return f"bid {action.card}"

    def decided(self, view: View) -> int:
        return view.round - 1 + (view.seat in view.bids)


class TributeNarrator(Narrator[View]):
    def seat_name(self, seat: str) -> Text:
        return text("Red") if seat == "red" else text("Blue")

    def date(self, view: View) -> Text:
        return text("Round {n}", n=view.round)

    def outcome(self, view: View) -> Text | None:
        if view.result is None:
            return None
        winners = [self.seat_name(seat) for seat in view.result.winners]
        return text("{side} wins", side=winners) if winners else text("It is a draw")

    def story(self, view: View, news: list[News]) -> list[Chapter]:
        chapters = []
        for told in (item.args for item in news if item.kind == "bids"):
            passages = [Passage(text("bids {card}", card=told["bids"][seat]), seat) for seat in SEATS]
            passages += [Passage(text("scores {n}", n=told["prize"]), seat) for seat in told["takers"]]
            chapters.append(Chapter(text("Round {n}", n=told["round"]), passages=passages))
        return chapters

    def position(self, view: View) -> list[Table]:
        rows = [
            (
                Item(self.seat_name(seat)),
                [
                    Item(text("score {n}", n=view.scores[seat])),
                    *(Item(text("card {n}", n=card)) for card in hand),
                ],
            )
            for seat, hand in view.hands.items()
        ]
        return [Table("score", text("Scores and cards"), rows)]

    def wanted(self, view: View) -> Text:
        return text("Bid for a province worth {n}.", n=view.prize)

    def offers(self, view: View) -> list[Offer]:
        return [Offer(text("Your cards:"), [f"bid {card}" for card in _hand(view)])]


def give_orders(book: object, view: View, brief: object, dice: Dice, manner: object) -> list[str]:
    """One of the two cards nearest to the province's worth."""
    nearest = sorted(_hand(view), key=lambda card: abs(card - view.prize - 0.4))
    return [f"bid {dice.pick(nearest[:2])}"]
