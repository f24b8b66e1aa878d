"""What the loose phrasings of phrasebook.yaml mean in a position."""

from itertools import combinations, groupby, product
from pathlib import Path

from pbem.games.julius_caesar.components import CARDS, CITIES, LABELS, SEAS
from pbem.games.julius_caesar.names import block_name, block_names
from pbem.games.julius_caesar.orders.grammar import ALL
from pbem.games.julius_caesar.orders.lexicon import VOCABULARY
from pbem.games.julius_caesar.steps import Command
from pbem.games.julius_caesar.view import View
from pbem.games.phrasebooks import Context, Meanings, NameTables, Readings, Values, listed, read_phrasebook

meaning = Meanings()

#: No more blocks than this share a road, so a larger number before a kind is never a count.
_LARGEST_COUNT = 6
_AFTER_A_BATTLE_TURN = frozenset(("after_fire", "after_pass", "after_retreat"))


def _names(view: View) -> NameTables:
    own = {*view.blocks, *view.pool}
    proper = {
        name: (label.name, *VOCABULARY["blocks"].get(label.name, ()))
        for name, label in LABELS.items()
        if " " not in label.name
    }
    places = {name: (name, *city.also) for name, city in CITIES.items()} | {
        name: (name, *sea.also) for name, sea in SEAS.items()
    }
    ours = {
        name: spellings for name, spellings in proper.items() if name in own or LABELS[name].side == view.side
    }
    return {
        "place": places | {"Carthago Nova": (*places["Carthago Nova"], "Carthago")},
        "piece": ours,
        "foe": {
            name: spellings
            for name, spellings in proper.items()
            if name not in ours and LABELS[name].is_leader
        },
        "side": {view.side: proper[view.side.title()]},
        "god": {card.name: (card.name, *card.also) for card in CARDS.values() if card.is_event},
    }


def _view(context: Context) -> View:
    """Return the position that an order speaks of. Orders for a battle speak of it as it now stands."""
    view: View = (
        context.asked_view
        if context.asked_view.battle and "command" not in context.occasions
        else context.view
    )
    return view


def _spelled(context: Context, blocks: Values) -> str:
    return ALL if ALL in blocks else listed(block_names(list(blocks), context.seat))


def _is_navis(block: str) -> bool:
    return block in LABELS and LABELS[block].is_navis


def _place_of(view: View, block: str) -> str:
    if block == ALL and view.battle:
        return view.battle.place
    return view.blocks[block].place if block in view.blocks else ""


@meaning
def this_turn(context: Context, number: Values, ordinal: Values) -> Readings:
    if int(*number, *ordinal) == max(_view(context).turn, 1):
        yield ()


@meaning
def this_round(context: Context, number: Values, ordinal: Values) -> Readings:
    if (battle := _view(context).battle) and int(*number, *ordinal) == battle.round:
        yield ()


@meaning
def this_year(context: Context, number: Values, ordinal: Values) -> Readings:
    if int(*number, *ordinal) == _view(context).year:
        yield ()


@meaning
def numbered(
    context: Context,
    colour: Values,
    kind: Values,
    initial: Values,
    numeral: Values,
    nth: Values,
    number: Values,
    roman: Values,
) -> Readings:
    """Yield the blocks of these numbers. A defector may be meant where its namesake is not on the map."""
    view = _view(context)
    (block_type,) = kind or initial or ("legion",)

    def called(wanted: str) -> list[str]:
        alike = [one for one in LABELS.values() if one.type == block_type and one.name.split()[-1] == wanted]
        own = [one.id for one in alike if (one.colour in colour if colour else one.side == context.seat)]
        defectors = [one.id for one in alike if one.id in view.blocks and not colour]
        return own if set(own) & set(view.blocks) else own + defectors

    yield from product(*map(called, (*numeral, *nth, *number, *roman)))


@meaning
def numbered_before(context: Context, numeral: Values, kind: Values) -> Readings:
    """Read `13 legion`. In `2 legions` the number is a count, which `described` reads."""
    if numeral[1:] or int(numeral[0]) > _LARGEST_COUNT:
        yield from numbered(context, (), kind, (), numeral, (), (), ())


@meaning
def described(
    context: Context,
    all: Values,
    everything: Values,
    both: Values,
    rest: Values,
    quantity: Values,
    where: Values,
    kind: Values,
    army: Values,
    article: Values = (),
) -> Readings:
    """Yield each set of blocks in one place that fits. With no number, a kind is one block or all."""
    view = _view(context)
    if (
        view.battle
        and (everything or (all and not (kind or quantity)))
        and where in ((), (view.battle.place,))
    ):
        yield (ALL,)
        return
    fitting = [name for name in view.blocks if not kind or LABELS[name].type in kind]
    named_above = (*context.earlier.get("stayers", ()), *(context.earlier.get("blocks", ()) if rest else ()))
    for place in where or dict.fromkeys(view.blocks[name].place for name in fitting):
        here = [name for name in fitting if view.blocks[name].place == place and name not in named_above]
        here = [name for name in here if not view.blocks[name].moved] or here
        if count := 2 if both else 1 if article else int(*quantity or "0"):
            yield from combinations(here, count) if len(here) == count or not (all or both) else ()
        elif here:
            yield here
            if here[1:] and not (all or everything or army or rest):
                yield from ((name,) for name in here)


@meaning
def described_by_count(context: Context, number: Values) -> Readings:
    yield from described(context, ("all",), (), (), (), number or ("2",), (), (), ())


@meaning
def of_kind(context: Context, kind: Values, named: Values) -> Readings:
    """A name in brackets says which block of a kind is meant: `the archers (Auxilia 4)`."""
    if all(name in LABELS and LABELS[name].type in kind for name in named):
        yield named


@meaning
def described_one(context: Context, where: Values) -> Readings:
    yield from ((name,) for name in _view(context).own_at(*where))


@meaning
def named_above(context: Context, it: Values) -> Readings:
    if (blocks := context.earlier.get("blocks", ())) and bool(it) == (len(blocks) == 1):
        yield blocks


@meaning
def in_pool(context: Context, kind: Values) -> Readings:
    yield from ((name,) for name in _view(context).pool if LABELS[name].type in kind)


@meaning
def party(context: Context, group: Values, more: Values, where: Values, but: Values) -> Readings:
    if group == (ALL,) and but:
        group = tuple(_view(context).own_at(_place_of(_view(context), ALL)))
    blocks = [name for name in (*group, *more) if name not in but]
    is_there = all(_place_of(_view(context), name) == place for name in blocks for place in where)
    if blocks and is_there and set(but) <= set(group) and (ALL not in blocks or len(blocks) == 1):
        yield blocks


@meaning
def party_listed(context: Context, whole: Values, group: Values, where: Values) -> Readings:
    """A description may be followed by the names that it stands for: `the Genua group (Antony, 8, 12)`."""
    if set(whole) == set(group) or whole == (ALL,):
        yield from party(context, group, (), where, ())


@meaning
def command_card(context: Context, pair: Values, one: Values, other: Values) -> Readings:
    for card in CARDS.values():
        if (
            not card.is_event
            and one in ((), (str(card.moves),))
            and other in ((), (str(card.levies),))
            and pair in ((), (card.name,))
        ):
            yield (card.name,)


@meaning
def in_play(context: Context, god: Values, pair: Values) -> Readings:
    view = _view(context)
    if "command" in context.occasions and (*god, *pair)[0] in (
        view.step(Command).card,
        view.played[-1][view.side],
    ):
        yield ()


@meaning
def same_card(context: Context, hand_card: Values) -> Readings:
    if len(set(hand_card)) == 1:
        yield hand_card[:1]


@meaning
def event_on(context: Context, god: Values, victim: Values) -> Readings:
    if god[0] in ("Jupiter", "Vulcan"):
        is_in_hand = not {"jupiter", "vulcan"} & context.occasions and god[0] in _view(context).hand
        yield *([f"play {god[0]}"] if is_in_hand else []), f"{god[0].lower()} at {victim[0]}"


def _going(
    context: Context, verb: str, blocks: Values, origin: Values, stops: Values, ending: str = ""
) -> list[str]:
    """Write a line for the blocks of each place. A route may start with the place where they stand."""
    lines = []
    if len(set(blocks)) < len(blocks):
        return []
    for place, group in groupby(blocks, lambda name: _place_of(_view(context), name)):
        route = stops[1:] if stops[1:] and stops[0] == place else stops
        if origin not in ((), (place,)):
            return []
        via = f" via {listed(route[:-1])}" if route[:-1] else ""
        lines.append(f"{verb} {_spelled(context, tuple(group))} to {route[-1]}{via}{ending}")
    return lines


def _route(way: Values, goal: Values) -> Values:
    return (*goal[:-1], *way, goal[-1])


@meaning
def moved(
    context: Context,
    blocks: Values,
    escort: Values,
    origin: Values,
    way: Values,
    goal: Values,
    main: Values,
    anyway: Values,
    retreat: Values = (),
) -> Readings:
    route = _route(way, goal)
    if retreat and _view(context).battle:
        return
    is_mixed = len({_place_of(_view(context), name) for name in blocks + escort}) > 1
    if (is_mixed and (main or route[1:])) or (
        main and "main_attack" in context.occasions and "command" not in context.occasions
    ):
        return
    if lines := _going(context, "move", blocks + escort, origin, route, " anyway" if anyway else ""):
        if set(way) & set(SEAS) and not any(map(_is_navis, blocks)):
            lines = _going(context, "sail", blocks + escort, origin, route, " anyway" if anyway else "")
        last_step = (_place_of(_view(context), blocks[0]), *route)[-2]
        yield *lines, *([f"main attack on {route[-1]} from {last_step}"] if main else [])


@meaning
def moved_too(context: Context, blocks: Values, origin: Values, way: Values) -> Readings:
    if "after_move" in context.occasions and (goal := context.earlier.get("goal")):
        yield from moved(context, blocks, (), origin, way, goal[-1:], (), ())


@meaning
def attacked_from(context: Context, place_group: Values, goal: Values, way: Values, all: Values) -> Readings:
    if all and (blocks := tuple(_view(context).own_at(*place_group))):
        yield from moved(context, blocks, (), (), way, goal, (), ())


@meaning
def shipped(
    context: Context,
    blocks: Values,
    escort: Values,
    origin: Values,
    way: Values,
    goal: Values,
    anyway: Values,
) -> Readings:
    """A Navis sails by an ordinary move; any other block by an amphibious one (rule 6.3)."""
    is_fleet = all(_is_navis(name) for name in blocks + escort)
    if not is_fleet and goal[-1] in SEAS:
        # The seas follow the port, as in "to Aenos (Egypticum, Aegaeum)".
        way, goal = (
            tuple(place for place in goal if place in SEAS),
            tuple(place for place in goal if place not in SEAS) or goal,
        )
    verb = "move" if is_fleet else "sail"
    if lines := _going(
        context, verb, blocks + escort, origin, _route(way, goal), " anyway" if anyway else ""
    ):
        yield lines


@meaning
def joined(context: Context, blocks: Values, origin: Values) -> Readings:
    for place in context.earlier.get("goal", ())[-1:] or _view(context).contests:
        if lines := _going(context, "move", blocks, origin, (place,)):
            yield lines


@meaning
def counted_steps(context: Context, number: Values) -> Readings:
    yield number or ("1",)


@meaning
def all_levies(context: Context, both: Values, number: Values) -> Readings:
    if both or number:
        yield number or ("2",)
    elif "command" in context.occasions:
        yield (str(_view(context).step(Command).levies),)


@meaning
def levied(
    context: Context, blocks: Values, city: Values, steps: Values, number: Values, size: Values, each: Values
) -> Readings:
    """Yield the levies. Steps after several blocks may be meant for each, for the last, or for all."""
    view = _view(context)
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
            where = city or (context.earlier.get("city", ()) if is_free else ())
            line = f"levy {block_name(name, context.seat)}" + (f" in {where[0]}" if where else "")
            lines.append(f"{line} {for_each} times" if for_each > 1 else line)
        yield lines


@meaning
def levied_too(
    context: Context, blocks: Values, city: Values, steps: Values, size: Values, each: Values
) -> Readings:
    """Below a levy, a block and a city are a levy too; but a move, if the block stands elsewhere."""
    if not city or all(_place_of(_view(context), name) in ("", *city) for name in blocks):
        yield from levied(context, blocks, city, steps, (), size, each)


@meaning
def levied_likewise(context: Context, blocks: Values, city: Values) -> Readings:
    """A block that is levied `too` gets one step. After a levy of more, it may be meant to get as many."""
    if context.earlier.get("steps", ("1",)) == ("1",) and not context.earlier.get("size"):
        yield from levied_too(context, blocks, city, (), (), ())


@meaning
def levied_by(context: Context, blocks: Values, city: Values, number: Values) -> Readings:
    yield from levied(context, blocks, city, number, (), (), ())


@meaning
def levied_above(context: Context, steps: Values) -> Readings:
    if len(blocks := context.earlier.get("blocks", ())) == 1:
        yield from levied(context, blocks, (), steps, (), (), ())


@meaning
def staying(context: Context, stayers: Values, town: Values) -> Readings:
    """Blocks that no line names stay, so it takes a line only to end a regroup. None may have moved."""
    places = [(_place_of(_view(context), name), _place_of(context.asked_view, name)) for name in stayers]
    if all(town == (now,) if town else before in (now, "") for now, before in places):
        is_last = "regroup" in context.occasions or ("command" in context.occasions and not stayers)
        yield ["done"] if is_last else []


@meaning
def main_attack(context: Context, target: Values, town: Values) -> Readings:
    yield (f"main attack on {target[0]} from {town[0]}" if target else f"main attack from {town[0]}",)


def _battle_line(
    context: Context, verb: str, blocks: Values, scope: str, when: Values, rest: str = ""
) -> str:
    view = _view(context)
    if view.battle and not scope and when == (f"round {view.battle.round}",):
        scope, when = "this round", ()
    if scope == "this round" and blocks not in ((), (ALL,)):
        scope = ""
    who = _spelled(context, blocks) if blocks not in ((), (ALL,)) else "" if scope or when else ALL
    condition = f"when {' and '.join(when)}" if when else ""
    scope = scope or ("" if not when else "this battle" if view.battle else "always")
    return " ".join(filter(None, (scope, verb, who, rest, condition)))


def _scope(context: Context, in_battle: Values, always: Values, this_battle: Values) -> str:
    is_here = in_battle == (_place_of(_view(context), ALL),)
    if in_battle and (always or not is_here):
        return f"at {in_battle[0]}"
    return "always" if always else "this battle" if this_battle else ""


def _in_the_battle(context: Context, blocks: Values) -> bool:
    battle = _view(context).battle
    return not battle or all(_place_of(_view(context), name) == battle.place for name in blocks)


@meaning
def fired(
    context: Context,
    fight: Values,
    blocks: Values,
    in_battle: Values,
    when: Values,
    always: Values,
    this_battle: Values,
) -> Readings:
    scope = _scope(context, in_battle, always, this_battle)
    if not (blocks or scope or when or fight) and context.occasions & _AFTER_A_BATTLE_TURN:
        # A verb alone says again what the line above has said.
        yield from [()] if "after_fire" in context.occasions else ()
        return
    if scope or _in_the_battle(context, blocks):
        yield (
            _battle_line(context, "fire", blocks, scope, when)
            if blocks or scope or when or not fight
            else "fight",
        )


@meaning
def passed(
    context: Context, blocks: Values, in_battle: Values, when: Values, always: Values, this_battle: Values
) -> Readings:
    scope = _scope(context, in_battle, always, this_battle)
    if not (blocks or scope or when) and context.occasions & _AFTER_A_BATTLE_TURN:
        yield from [()] if "after_pass" in context.occasions else ()
    elif scope or (_view(context).battle and _in_the_battle(context, blocks)):
        yield (_battle_line(context, "pass", blocks, scope, when),)


@meaning
def fired_or_passed_too(context: Context, blocks: Values) -> Readings:
    if _view(context).battle and _in_the_battle(context, blocks):
        yield (
            _battle_line(context, "fire" if "after_fire" in context.occasions else "pass", blocks, "", ()),
        )


@meaning
def retreated(
    context: Context,
    blocks: Values,
    escort: Values,
    origin: Values,
    town: Values,
    anywhere: Values,
    way: Values,
    by_sea: Values,
    when: Values,
    always: Values,
    this_battle: Values,
    fight: Values,
) -> Readings:
    view = _view(context)
    blocks += escort
    scope = _scope(context, origin if always or when else (), always, this_battle)
    if not (view.battle or scope or when):
        if blocks and town and (lines := _going(context, "move", blocks, origin, (*way, town[0]))):
            yield lines
    elif view.battle and not (blocks or scope or when) and not context.occasions & _AFTER_A_BATTLE_TURN:
        # It may be the block whose turn it is, or the whole army.
        army, ready = (
            view.own_at(view.battle.place),
            [name for name in view.battle.ready if name in view.blocks],
        )
        for meant in [(name,) for name in ready] + ([(ALL,)] if army != ready or army[1:] else []):
            yield from retreated(context, meant, (), origin, town, anywhere, way, by_sea, (), (), (), fight)
    elif scope or _in_the_battle(context, blocks):
        where = f"to {listed(town)}" if town else "anywhere" if anywhere or scope or when else ""
        line = _battle_line(context, "retreat", blocks, scope, when, where + (" by sea" if by_sea else ""))
        yield (f"{line} or fight" if fight else line,)


@meaning
def never_retreating(context: Context, blocks: Values, in_battle: Values) -> Readings:
    yield (_battle_line(context, "fight", blocks, f"at {in_battle[0]}" if in_battle else "always", ()),)


@meaning
def regrouped(
    context: Context, blocks: Values, escort: Values, origin: Values, goal: Values, retreat: Values
) -> Readings:
    if retreat and context.asked_view.decision != "regroup":
        return
    if not blocks:
        yield (f"regroup all to {goal[-1]}",)
    elif lines := _going(context, "regroup", blocks + escort, origin, goal):
        yield lines


@meaning
def to_port(context: Context, blocks: Values, origin: Values, goal: Values) -> Readings:
    view = _view(context)
    if not blocks and "after_disband" in context.occasions:
        return  # The port may be meant for the Navis that was just said to be sent away.
    at_sea = [(name,) for name, block in view.blocks.items() if block.place in SEAS]
    verb = "move" if "command" in context.occasions else "port"
    for fleet in [blocks] if blocks else at_sea:
        if all(_is_navis(name) for name in fleet) and (lines := _going(context, verb, fleet, origin, goal)):
            yield lines


@meaning
def hit(context: Context, blocks: Values) -> Readings:
    if _in_the_battle(context, blocks):
        yield (f"hit {_spelled(context, blocks)}",)


@meaning
def disbanded(context: Context, blocks: Values, origin: Values) -> Readings:
    if all(origin in ((), (_place_of(_view(context), name),)) for name in blocks):
        yield (f"disband {_spelled(context, blocks)}",)


@meaning
def swapped(context: Context, blocks: Values, other: Values) -> Readings:
    if len(pair := blocks + other) == 2:
        yield (f"swap {_spelled(context, pair[:1])} with {_spelled(context, pair[1:])}",)


@meaning
def heading(context: Context, guard: Values) -> Readings:
    yield (f"if {' and '.join(guard)}",)


PHRASEBOOK = read_phrasebook(Path(__file__).parent, meaning, _names, lambda view: view.decision)
