"""What a save tells each reader, kept within bounds however long a seat goes unasked."""

from collections import Counter

import msgspec

from pbem.engine.events import Event, News, news_for
from pbem.orders.filing import MAX_TALK, message_size
from pbem.orders.policy import LAPSED, UNUSED
from pbem.orders.session import MESSAGE
from pbem.sealing.armour import without_markers

#: In bytes: how much of a seat's own orders its story repeats, as lapsed, unused or at work.
MAX_REPEATED = 48 * 1024
#: And how much of each player's talk it keeps: all of one save's, and a little more.
MAX_KEPT = MAX_TALK + 4 * 1024
#: Stands for the messages that a story has dropped.
OMITTED = "[...]"


def told_to(seat: str | None, events: list[Event]) -> list[News]:
    """Return the events as a seat, or the public, may know them, with no message that looks like armour."""
    return [message_without_markers(news) for news in news_for(seat, events)]


def message_without_markers(news: News) -> News:
    if news.kind != MESSAGE:
        return news
    return News(MESSAGE, {**news.args, "message": without_markers(str(news.args.get("message")))})


def bounded(story: list[News]) -> list[News]:
    """Drop the oldest of what players typed, where there is too much of it. What happened always stays."""
    talk, omitted, repeated, kept = Counter[str](), Counter[str](), 0, []
    for news in reversed(story):
        if news.kind == MESSAGE:
            sender = news.args["seat"]
            talk[sender] += message_size(news.args["message"])
            if "omitted" in news.args or talk[sender] > MAX_KEPT:
                omitted[sender] += news.args.get("omitted", 1)
                continue
        elif news.kind in (LAPSED, UNUSED):
            repeated += len(msgspec.json.encode(news.args))
            if repeated > MAX_REPEATED:
                continue
        elif "order" in news.args:
            repeated += len(msgspec.json.encode(news.args["order"]))
            if repeated > MAX_REPEATED:
                news = News(news.kind, {key: value for key, value in news.args.items() if key != "order"})
        kept.append(news)
    notes = [
        News(MESSAGE, {"seat": sender, "to": None, "message": OMITTED, "omitted": count})
        for sender, count in sorted(omitted.items())
    ]
    return notes + kept[::-1]
