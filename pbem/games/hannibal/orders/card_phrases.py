"""What the loose phrasings for strategy cards mean in a position."""

from pbem.games.hannibal import components as box
from pbem.games.hannibal.view import View
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, listed

meaning = Meanings()

#: The cards whose event is only the activation that their points would buy (rule 4.4).
_ACTIVATING = (5, 18, 28, 50, 54, 61, 62, 63)
_MOST_POINTS = 3


def short_title(card: int) -> str:
    """Return a card's name without the remark in brackets that some have."""
    return box.CARDS[card].name.partition(" (")[0]


def _hand(context: Context) -> tuple[int, ...]:
    view: View = context.view
    return view.hands[view.side]


@meaning
def card_numbered(context: Context, numeral: Values, figure: Values, title: Values) -> Readings:
    number = int(*numeral, *figure)
    # A small number counts points or CUs, unless that card is in hand.
    is_points = number <= _MOST_POINTS and number not in _hand(context)
    if (
        number in box.CARDS
        and not is_points
        and all(short_title(int(one)) == short_title(number) for one in title)
    ):
        yield (str(number),)


@meaning
def card_titled(context: Context, title: Values, numeral: Values) -> Readings:
    """Yield the card in hand that bears a title. Of two that are alike, either will do."""
    if numeral:
        yield from card_numbered(context, numeral, (), title)
    elif held := [card for card in _hand(context) if box.CARDS[card].name == box.CARDS[int(*title)].name]:
        yield (str(held[0]),)


@meaning
def card_about(context: Context, space: Values) -> Readings:
    """Yield each card in hand whose title names a space, as in `the Capua card`."""
    names = {space[0], *box.SPACES[space[0]].also}
    yield from ((str(card),) for card in _hand(context) if names & set(box.CARDS[card].name.split()))


@meaning
def card_numbered_about(context: Context, numeral: Values, space: Values) -> Readings:
    yield from (card for card in card_about(context, space) if card == numeral)


@meaning
def campaign_titled(context: Context, title: Values) -> Readings:
    if int(*title) in box.CAMPAIGNS:
        yield from card_titled(context, title, ())


@meaning
def campaign_launched(context: Context, strategy_card: Values) -> Readings:
    if int(*strategy_card) in box.CAMPAIGNS:
        yield (f"event {strategy_card[0]}",)


@meaning
def mentioned_card_discarded(context: Context) -> Readings:
    """Before any order, `it` is the one card that talk has just named."""
    if len(mentioned := context.earlier.get("mentioned", ())) == 1 and mentioned[0].isdecimal():
        yield from ((f"discard {card}",) for card in _hand(context) if str(card) == mentioned[0])


@meaning
def last_card(context: Context) -> Readings:
    if len(hand := _hand(context)) == 1:
        yield (str(*hand),)


@meaning
def campaign_held(context: Context) -> Readings:
    for card in set(_hand(context)) & set(box.CAMPAIGNS):
        yield from card_titled(context, (str(card),), ())


@meaning
def card_played(context: Context, strategy_card: Values) -> Readings:
    """A card that is only played may be meant for its points or for its event. What follows may tell."""
    yield (f"play {strategy_card[0]}",)
    if int(*strategy_card) not in _ACTIVATING:
        yield (f"event {strategy_card[0]}",)


@meaning
def event_played(context: Context, strategy_card: Values, targets: Values) -> Readings:
    if targets and int(*strategy_card) in (*_ACTIVATING, *box.CAMPAIGNS):
        return
    # A province that is named beside its spaces only says where they lie.
    spaces = [name for name in targets if name not in box.PROVINCES or name in box.SPACES] or targets
    yield f"event {strategy_card[0]}", *(f"target {name}" for name in spaces)


@meaning
def event_played_by_title(context: Context, titled_card: Values, targets: Values) -> Readings:
    yield from event_played(context, titled_card, targets)


@meaning
def played_for_pcs(context: Context, strategy_card: Values, places: Values) -> Readings:
    yield f"play {strategy_card[0]}", f"control {listed(places)}"


@meaning
def targeted(context: Context, targets: Values) -> Readings:
    if context.occasions.isdisjoint(("activate", "march", "operations")):
        yield [f"target {name}" for name in targets]


@meaning
def the_only_counter(context: Context) -> Readings:
    yield from ((f"counter {card}",) for card in _hand(context))
