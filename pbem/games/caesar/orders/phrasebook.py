"""What the loose phrasings of phrasebook.yaml mean in a position."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

from pbem.games.caesar.components import (
    BORDERS,
    CENTURION,
    COMPONENTS,
    MIGHT,
    PROVINCES,
    SIDES,
    TACTICS,
    TOKENS,
    WEALTH,
)
from pbem.games.caesar.view import View
from pbem.games.phrasebooks import Context, Meanings, NameTables, Readings, Values, read_phrasebook

meaning = Meanings()

_SIDE_NAMES = dict(
    zip(SIDES, (("Caesar", "Cezar"), ("Pompey", "Pompejusz", "Brutus", "Auto-Brutus")), strict=True)
)

#: Beside a value, it stands for the one of the two Hispaniae that the border is named by.
_HISPANIA = "Hispania"
_GALLIA, _CISALPINA = "Gallia", "Gallia Cisalpina"


def _names(view: View) -> NameTables:
    return {
        "province": {name: (name, *province.also) for name, province in PROVINCES.items()},
        "side": {view.side: _SIDE_NAMES[view.side]},
        "foe": {side: names for side, names in _SIDE_NAMES.items() if side != view.side},
    }


def _provinces(mentions: Values) -> list[str]:
    return list(dict.fromkeys(name for name in mentions if name in PROVINCES))


def _tokens(among: list[str], kind: Values, values: Values) -> list[str]:
    wanted = [tuple(map(int, pair.split("/"))) for pair in values]
    return [
        name
        for name in dict.fromkeys(among)
        if set(kind) <= set(TOKENS[name].symbol.split("-")) and set(wanted) <= set(TOKENS[name].facings)
    ]


def _are_among(named: Values, worth: dict[str, int], values: tuple[int, int]) -> bool:
    return not Counter(map(worth.get, named)) - Counter[int | None](values)


def _with_names_for_hints(mentions: Values) -> Values:
    """Put a province of the border for `Spain`, `Gaul`, `former` or `latter`. If unclear, return nothing."""
    named = _provinces(mentions)
    meant = {"former": named[:1], "latter": named[1:2], _HISPANIA: [one for one in named if _HISPANIA in one]}
    if _CISALPINA in named[:2] and named[2:] == [_GALLIA]:
        meant[_GALLIA] = [_CISALPINA]
    names = [meant.get(one, [one]) for one in mentions]
    return tuple(name for (name,) in names) if all(len(one) == 1 for one in names) else ()


@meaning
def namesakes(context: Context, namesakes: Values) -> Readings:
    yield [name for name in PROVINCES if name.startswith(namesakes[0])]


@meaning
def placed(
    context: Context,
    kind: Values,
    values: Values,
    on_border: Values,
    loose_value: Values,
    closing: Values,
    face_down: Values,
    anyway: Values,
    sail: Values,
    flip: Values,
) -> Readings:
    """Yield each placement that fits. Where no value is tied to a province, the first faces the first."""
    if flip and not face_down:
        return  # To turn a token may be to hide its values, or to swap them.
    kind = (*kind, "ship") if sail and "wild" not in kind else kind
    on_border = _with_names_for_hints(on_border)
    if len(
        ends := _provinces(on_border if len(_provinces(on_border)) > 1 else closing + on_border)
    ) != 2 or not set(closing) <= set(ends):
        return
    view: View = context.view
    ties = [(name, faced) for name, faced in pairwise(on_border) if faced not in PROVINCES]
    border = "-".join(ends)
    ending = " anyway" if anyway else ""
    fits = BORDERS.get(border) or BORDERS.get("-".join(ends[::-1]))

    def lines(among: list[str]) -> list[str]:
        found = []
        for name in _tokens(among, kind, values):
            token = TOKENS[name]
            worth = {"high": max(token.values), "low": min(token.values)} | {str(n): n for n in token.values}
            for facing in token.facings:
                pair = "/".join(map(str, facing))
                is_tied = all(worth.get(faced) == facing[ends.index(end)] for end, faced in ties)
                if (
                    is_tied
                    and _are_among(loose_value, worth, token.values)
                    and (ties or values in ((), (pair,)))
                ):
                    where = "face down on" if face_down else "on"
                    found.append(
                        f"place {name if face_down else f'{token.symbol} {pair}'} {where} {border}{ending}"
                    )
        return found

    # A token that is not in hand may be drawn before an order ahead is due.
    is_named = bool(kind and (values or len(ties) > 1))
    others = [name for name in TOKENS if not fits or TOKENS[name].fits(fits)] if is_named else []
    yield from ((line,) for line in lines(view.camp.hand) or lines(others))


@meaning
def used(context: Context, the_bonus: Values, always: Values) -> Readings:
    yield [f"{'always use' if always else 'use'} {bonus}" for bonus in dict.fromkeys(the_bonus)]


@meaning
def declined(context: Context, any_bonus: Values, always: Values, never: Values) -> Readings:
    verb = "always decline" if always or never else "decline"
    yield [f"{verb} {bonus}" for bonus in dict.fromkeys(any_bonus)]


@meaning
def asked_about(context: Context, any_bonus: Values) -> Readings:
    yield [f"always ask {bonus}" for bonus in any_bonus]


@meaning
def the_only_bonus(context: Context) -> Readings:
    # After a face-down token, the position only supposes which bonus comes.
    bonuses = (
        ()
        if context.view.turn.phase == "spare" and "after_place" in context.occasions
        else context.view.turn.bonuses
    )
    yield from ((f"use {bonus}",) for bonus in bonuses if bonus not in (MIGHT, CENTURION))


@meaning
def the_only_draw(context: Context) -> Readings:
    yield from (lines for lines in the_only_bonus(context) if lines == (f"use {WEALTH}",))


@meaning
def both_bonuses(context: Context) -> Readings:
    """A bonus that needs a choice must be spelled out after `I use both`, so that takes no line itself."""
    if len(bonuses := context.view.turn.bonuses) == 2:
        yield [] if {MIGHT, CENTURION} & set(bonuses) else [f"use {bonus}" for bonus in bonuses]


@meaning
def the_only_bonus_declined(context: Context) -> Readings:
    yield from ((f"decline {bonus}",) for bonus in context.view.turn.bonuses)


@meaning
def extra_turn_under_way(context: Context, bonus: Values) -> Readings:
    if bonus == (TACTICS,) and context.view.turn.is_extra:
        yield ()


@meaning
def might_on(context: Context, target: Values) -> Readings:
    if len(places := _provinces(target)) <= 2 and _HISPANIA not in target:
        yield (f"might {'-'.join(places)}",)


@meaning
def might_in_hand(context: Context, target: Values) -> Readings:
    if MIGHT in context.view.turn.bonuses:
        yield from might_on(context, target)


@meaning
def centurion_taken(
    context: Context, kind: Values, values: Values, figure: Values, number: Values
) -> Readings:
    names = [
        token.name for token in COMPONENTS.centurions if {*map(int, figure + number)} <= set(token.values)
    ]
    yield from ((f"centurion {name}",) for name in _tokens(names, kind, values))


@meaning
def they_place(context: Context, on_border: Values) -> Readings:
    if _HISPANIA not in on_border:
        first, *second = _provinces(on_border)
        yield (f"they take {first}-{second[0]}" if second else f"they play in {first}",)


@meaning
def is_free(context: Context, on_border: Values) -> Readings:
    if len(ends := _provinces(on_border)) == 2:
        yield (f"{'-'.join(ends)} is free",)


@meaning
def heading(context: Context, guard: Values) -> Readings:
    yield (f"if {' and '.join(guard)}",)


PHRASEBOOK = read_phrasebook(
    Path(__file__).parent, meaning, _names, lambda view: view.steps[0].kind if view.on_turn else ""
)
