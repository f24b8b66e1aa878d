"""The checks of an audit that hold under any rules: who signed each order, and who said each word."""

from contextlib import suppress

from pbem.engine.errors import BadOrder, Refusal
from pbem.engine.events import Event, News
from pbem.orders.lines import split_lines
from pbem.orders.session import MESSAGE, spoken
from pbem.orders.statements import Say, understand
from pbem.referee.judging import Opened
from pbem.referee.stories import OMITTED, message_without_markers, told_to
from pbem.saves.save import Save


def check_authorship(before: Opened | None, opened: Opened) -> None:
    """Raise a Refusal for what only the referee can have done."""
    contents, record = opened.save.contents, opened.record
    if contents.rules < (before.save.contents.rules if before else 1):
        raise Refusal(f"it goes back to rules revision {contents.rules}")
    files = [*record.files, *record.talk_files]
    for file in files:
        seat = contents.seats.get(file.orders.seat)
        if not file.is_signed or seat is None or seat.key != file.key:
            raise Refusal(f"it uses orders for {file.orders.seat} that their player did not sign")
    said = [event for file in files for event in messages_in(opened.save, file.orders.seat, file.orders.text)]
    for name, orders in record.bots:
        if name not in contents.seats or contents.seats[name].plain:
            said += messages_in(opened.save, name, orders)
    _check_said(contents.log, told_to(None, said))
    for name, account in record.accounts.items():
        old = before.record.accounts[name].story if before and name in before.record.accounts else []
        _check_said(account.story, [*map(message_without_markers, old), *told_to(name, said)])


def messages_in(save: Save, seat: str, orders: str) -> list[Event]:
    events = []
    for line in split_lines(orders, limited=False):
        with suppress(BadOrder):
            if line.text[:3].lower() == "say" and isinstance(
                say := understand(save.book, seat, line.text), Say
            ):
                events.append(spoken(seat, say))
    return events


def _check_said(told: list[News], said: list[News]) -> None:
    for news in map(message_without_markers, told):
        is_note = news.args.get("omitted") and news.args.get("message") == OMITTED
        if news.kind == MESSAGE and not is_note and news not in said:
            raise Refusal(f"it gives {news.args.get('seat')} words that their player did not sign")
