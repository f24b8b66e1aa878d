"""What the loose phrasings for bringing in CUs and generals mean in a position."""

from pbem.games.hannibal.orders.card_phrases import targeted
from pbem.games.hannibal.orders.march_phrases import space_of_general
from pbem.games.hannibal.view import View
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, listed

meaning = Meanings()


@meaning
def drafted(context: Context, count: Values, how_often: Values, spot: Values) -> Readings:
    yield (f"{int(*(count or how_often or '1'))} at {spot[0]}",)


@meaning
def both_or(context: Context, both: Values, number: Values) -> Readings:
    yield from [number or ("2",)] if number or both else ()


@meaning
def drafted_each(context: Context, count: Values, spots: Values) -> Readings:
    yield [f"{count[0]} at {spot}" for spot in spots]


@meaning
def drafted_apart(context: Context, both: Values, count: Values, spot: Values, other: Values) -> Readings:
    """Two CUs that go to two places go one to each."""
    if both or count == ("2",):
        yield from drafted_each(context, ("1",), (*spot, *other))


@meaning
def drafted_with(context: Context, count: Values, general: Values, place: Values) -> Readings:
    if place == (space_of_general(context, *general),):
        yield from drafted(context, count, (), place)


@meaning
def reinforced(context: Context, draft: Values, reinforce: Values) -> Readings:
    """Outside the reinforcement phase, a CU comes only from a card."""
    occasions = context.occasions
    spots = [one.removeprefix("1 at ") for one in draft]
    is_spending = not occasions.isdisjoint(("operations", "target", "control", "activate", "after_play"))
    if "reinforce" in occasions or (reinforce and not is_spending):
        yield (f"reinforce {listed(draft)}",)
    elif "target" in occasions:
        yield [f"target {one.partition(' at ')[2]}" for one in draft]
    elif is_spending and not any(" at " in spot for spot in spots):
        yield (f"raise {listed(spots)}",)


@meaning
def raised(context: Context, count: Values, spot: Values) -> Readings:
    if count == ("1",):
        yield (f"raise {spot[0]}",)


@meaning
def raised_with(context: Context, count: Values, general: Values, place: Values) -> Readings:
    if place == (space_of_general(context, *general),):
        yield from raised(context, count or ("1",), place)


@meaning
def raised_by(context: Context, strategy_card: Values, draft: Values) -> Readings:
    count, _, spot = draft[0].partition(" at ")
    if count == "1" and not draft[1:]:
        yield f"play {strategy_card[0]}", f"raise {spot}"


@meaning
def one_drafted(context: Context, spot: Values, reinforce: Values) -> Readings:
    yield from reinforced(context, (f"1 at {spot[0]}",), reinforce)


@meaning
def targeted_by_troops(context: Context, draft: Values, spot: Values) -> Readings:
    """The card says how many CUs come, so only their place is a choice."""
    yield from targeted(context, spot or tuple(one.partition(" at ")[2] for one in draft))


@meaning
def posted(context: Context, general: Values, spot: Values, other: Values = ()) -> Readings:
    general += other
    is_posting = any(occasion.endswith(("post", "reinforce")) for occasion in context.occasions)
    if not is_posting and len(general) == 1 and spot == (space_of_general(context, *general),):
        yield (f"command {general[0]}",)
    else:
        yield [f"post {name} at {spot[0]}" for name in general or ("consuls",)]


@meaning
def posted_there(context: Context, general: Values) -> Readings:
    for draft in context.earlier.get("draft", ())[-1:]:
        yield from posted(context, general, (draft.partition(" at ")[2],))


@meaning
def posted_too(context: Context, general: Values) -> Readings:
    if spot := context.earlier.get("spot"):
        yield from posted(context, general, spot)


@meaning
def named_above_kept(context: Context) -> Readings:
    """`He` is the commander who has just been reinforced."""
    view: View = context.view
    spots = {draft.partition(" at ")[2] for draft in context.earlier.get("draft", ())[-1:]}
    for name, space in view.generals(view.side).items():
        if spots & {name, space}:
            yield (f"keep {name}",)
