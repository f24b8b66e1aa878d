"""What the loose phrasings for a levy mean in a position."""

from pbem.games.julius_caesar.components import CITIES, LABELS
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.block_phrases import last_named, place_of, view_meant
from pbem.games.julius_caesar.steps import Command
from pbem.games.phrasebooks import Context, Meanings, Readings, Values

meaning = Meanings()


@meaning
def counted_steps(context: Context, number: Values) -> Readings:
    yield number or ("1",)


@meaning
def all_levies(context: Context, both: Values, number: Values) -> Readings:
    if both or number:
        yield number or ("2",)
    elif "command" in context.occasions:
        yield (str(view_meant(context).step(Command).levies),)


@meaning
def levied(
    context: Context, blocks: Values, city: Values, steps: Values, number: Values, size: Values, each: Values
) -> Readings:
    """Yield the levies. Steps after several blocks may be meant for each, for the last, or for all."""
    view = view_meant(context)
    count = int(*(steps or number or "0"))
    shares = [[count or 1] * len(blocks)]
    if blocks[1:] and count > 1 and not each:
        shares.append([*[1] * len(blocks[1:]), count])
        shares += [[count // len(blocks)] * len(blocks)] if count % len(blocks) == 0 else []
    for share in shares:
        lines = []
        for name, for_each in zip(blocks, share, strict=True):
            if (label := LABELS.get(name)) is None:
                return
            if size:
                wanted = label.full_strength if size == ("full",) else int(size[0])
                lacking = wanted - (view.blocks[name].strength if name in view.blocks else 0)
                if lacking <= 0 or lacking % label.per_step or count not in (0, lacking // label.per_step):
                    return
                for_each = lacking // label.per_step
            is_free = name in view.pool and label.levy not in CITIES
            is_at_goal = "there" in context.occasions and context.occasions & {"after_move", "after_sail"}
            above = context.earlier.get("goal" if is_at_goal else "city", ())[-1:]
            where = city or (above if is_free else ())
            line = f"levy {block_name(name, context.seat)}" + (f" in {where[0]}" if where else "")
            lines.append(f"{line} {for_each} times" if for_each > 1 else line)
        yield lines


@meaning
def levied_too(
    context: Context, blocks: Values, city: Values, steps: Values, size: Values, each: Values
) -> Readings:
    """Below a levy, a block and a city are a levy too; but a move, if the block stands elsewhere."""
    if not city or all(place_of(view_meant(context), name) in ("", *city) for name in blocks):
        yield from levied(context, blocks, city, steps, (), size, each)


@meaning
def raised(context: Context, named: Values, city: Values, steps: Values, size: Values) -> Readings:
    """A block in the Levy Pool can come to a city only by a levy."""
    if set(named) <= set(view_meant(context).pool):
        yield from levied(context, named, city, steps, (), size, ())


@meaning
def levied_likewise(context: Context, blocks: Values, city: Values) -> Readings:
    """A block that is levied `too` gets one step. After a levy of more, it may be meant to get as many."""
    if context.earlier.get("steps", ("1",)) == ("1",) and not context.earlier.get("size"):
        yield from levied_too(context, blocks, city, (), (), ())


@meaning
def levied_by(context: Context, blocks: Values, city: Values, number: Values) -> Readings:
    yield from levied(context, blocks, city, number, (), (), ())


@meaning
def one_more_step(context: Context) -> Readings:
    yield from levied_above(context, ("1",), ())


@meaning
def levied_above(context: Context, steps: Values, size: Values) -> Readings:
    if len(blocks := last_named(context)) == 1:
        yield from levied(context, blocks, (), steps, (), size, ())
