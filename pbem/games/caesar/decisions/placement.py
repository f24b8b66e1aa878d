"""Step 1: placing a token; and Border Control's way of placing one face down."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from msgspec.structs import replace

from pbem.api import IllegalOrder, Offer, Text, UnreadableOrder, Words, for_example, imaginary_dice, text
from pbem.games.caesar.actions import Place, PlaceFaceDown, Placement
from pbem.games.caesar.components import BORDERS, PROVINCES, SENATE, TOKENS, opponent
from pbem.games.caesar.decisions.base import BaseDecision, next_placement, outcome
from pbem.games.caesar.names import (
    place_name,
    place_names,
    placement_facts,
    symbol_name,
    token_name,
    token_names,
)
from pbem.games.caesar.orders import lexicon
from pbem.games.caesar.orders.grammar import EXTRA_TURN, GRAMMAR, Order, form
from pbem.games.caesar.rules import control, placing
from pbem.games.caesar.rules.turns import RUNNER, score_when_due
from pbem.games.caesar.state import Play, Step
from pbem.games.caesar.view import View, imagine

_EXAMPLE = "place sword 5/1 on Italia-Sicilia"


def _read(words: Words, phrase: str) -> list[Order]:
    """Read a symbol, two values and two provinces, in any order. The first value faces the first province."""
    is_face_down = words.remove("face down", "facedown", "zakryty")
    words.remove("centurion")
    symbols, values, provinces = list[str](), list[int](), list[str]()
    lexicon.skip_links(words)
    while words:
        if symbol := lexicon.take_one_of(words, lexicon.SYMBOLS):
            symbols.append(symbol)
        elif (len(values), len(provinces)) == (2, 1) and words.take("i"):
            continue  # With both values given, it is the Polish "and".
        elif more := lexicon.take_values(words):
            values += more
        elif symbols or values or provinces or lexicon.PROVINCE.match(words.left)[0]:
            provinces.append(lexicon.PROVINCE.read(words))
        else:
            # A strange first word is most likely meant for a symbol.
            raise words.puzzled([*lexicon.SYMBOLS, *PROVINCES], _EXAMPLE)
        lexicon.skip_links(words)
    if len(values) != 2:
        raise UnreadableOrder(text("a placement needs the token's two values"), hint=for_example(_EXAMPLE))
    if len(provinces) != 2:
        why = text("a placement needs the two provinces of its border")
        raise UnreadableOrder(why, hint=for_example(_EXAMPLE))
    border, tokens = BORDERS[lexicon.border_between(*provinces)], lexicon.tokens_like(symbols, values)
    if is_face_down:
        return [Order("face down", tokens, border.name), EXTRA_TURN]
    first, second = values if provinces[0] == border.between[0] else values[::-1]
    fitting = tuple(name for name in tokens if TOKENS[name].fits(border))
    return [Order("place", fitting or tokens, border.name, (first, second)), EXTRA_TURN]


def _explain(view: View, action: Place) -> Text:
    said = text("Place {token}, with {first} in {one} and {second} in {other}.")
    return said.filled(placement_facts(action.token, action.border, action.values))


FACE_UP = form(
    "(place|put|play|deploy|send) {token:symbol} {values} on {border}", Place, read=_read, says=_explain
)
FACE_DOWN = form(
    "place {token} face down on {border}",
    PlaceFaceDown,
    verb="face down",
    says=text("Place {token} face down on {border}, and draw a spare bonus."),
)


@RUNNER.decision("place", rule="1")
class Placing(BaseDecision[Placement]):
    prompt = text("Place a token.")
    forms = (FACE_UP, FACE_DOWN)

    def waits(self, play: Play, step: Step) -> bool:
        """Wait for a placement. A player who has none loses."""
        if not placing.can_place(play.state, play.camp.hand):
            play.end(opponent(play.side), "no placement")
        return not play.state.result

    def options(self, view: View, step: Step) -> Iterable[Placement]:
        return placing.placements(view, view.camp.hand)

    def check(self, view: View, step: Step, action: Placement) -> None:
        if action.token not in view.camp.hand:
            why = text("{token} is not in your hand", token=token_name(action.token))
            raise self.refusal(why, text("you hold: {tokens}", tokens=token_names(view.camp.hand)))
        _check_space(view, action)

    def apply(self, play: Play, step: Step, action: Placement) -> None:
        placing.place(play, action)
        if isinstance(action, PlaceFaceDown):
            # The spare tokens lie face down, so the choice is a draw. It is used before provinces are scored.
            bonus = play.dice.draw(play.state.spare)
            play.tell("spare", bonus=bonus)
            if bonus == SENATE:
                control.join_senate(play, won=False)
            else:
                play.state.turn = replace(play.state.turn, phase="spare", bonuses=(bonus,))
        score_when_due(play)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick the first placement, and use up the orders above it, whose bonuses did not come."""
        at, extra_turn = next_placement(orders)
        return [*range(at), *extra_turn, at] if at < len(orders) else []

    def wanted(self, view: View, step: Step) -> Text:
        return text("Place a token: this is your extra turn.") if view.turn.is_extra else self.prompt

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        """Offer the placements that close a province, grouped by their outcome; then the others."""
        legal = list(self.options(view, step))
        outlooks = {one: self.outlook(view, one) for one in legal}
        closing = {one: said + self.still_asked(view, one) for one, said in outlooks.items() if said}
        others = [one for one in legal if one not in closing]
        for action, said in closing.items():
            alike = [one for one in closing if closing[one] == said]
            if action == alike[0]:
                note = reduce(
                    lambda first, second: text("{first} {second}", first=first, second=second), said
                )
                yield Offer(note, self.lines(view, alike))
        for token in dict.fromkeys(view.camp.hand):
            note = text("With {token}, closing nothing. The first value faces the first province.")
            lines = self.lines(view, (one for one in others if FACE_UP.gives(one) and one.token == token))
            yield Offer(note.filled({"token": token_name(token)}), lines, routine=True)
        lines = self.lines(view, filter(FACE_DOWN.gives, others))
        yield Offer(text("Face down, as 0/0, for a spare bonus drawn at random:"), lines, routine=True)

    def touches(self, view: View, action: Placement) -> list[str]:
        """Name the token, its space, and the province that gets the higher value, if they differ."""
        places = [action.border]
        if isinstance(action, Place) and action.values[0] != action.values[1]:
            places.append(BORDERS[action.border].between[action.values.index(max(action.values))])
        return [f"card:{action.token}", *(f"place:{place}" for place in places)]

    def outlook(self, view: View, action: Placement) -> list[Text]:
        """Say what a placement closes, leaving aside the spare bonus that it may draw."""
        if not (closed := view.would_close(action.border)):
            return []
        play = Play(imagine(view, imaginary_dice()), imaginary_dice())
        placing.place(play, action)
        control.settle(play)
        said = outcome(view, play)
        if isinstance(action, PlaceFaceDown):
            said.append(text("If the spare bonus is Might, it comes first and may change that."))
        for name, laid in view.borders.items():
            if laid.is_blank and set(closed) & set(BORDERS[name].between):
                said.append(
                    text("The opponent's token on {border} may change that.", border=place_name(name))
                )
        return said

    def still_asked(self, view: View, action: Placement) -> list[Text]:
        asked = text("You will be asked about any bonus that this brings, unless your orders cover it.")
        return [asked] if isinstance(action, PlaceFaceDown) else []

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [text("Your hand: {tokens}", tokens=token_names(view.camp.hand))]


def _check_space(view: View, action: Placement) -> None:
    border, token = BORDERS[action.border], TOKENS[action.token]
    if action.border in view.borders:
        why = text("there is a token on {border} already", border=place_name(action.border))
        raise IllegalOrder(why, rule="1", hint=text("the order form lists the empty spaces"))
    if isinstance(action, PlaceFaceDown):
        if not view.border_control:
            why = text("tokens go face down only under Border Control, which this game does not use")
            raise IllegalOrder(why, hint=text("leave out 'face down'"))
        if not border.ringed:
            why = text("under Border Control a token goes face down only on a space with a double ring")
            raise IllegalOrder(why, hint=text("those are {borders}", borders=place_names(placing.RINGED)))
    elif not token.fits(border):
        names = {
            "border": place_name(border.name),
            "symbol": symbol_name(border.symbol),
            "token": token_name(token.name),
        }
        why = text("{border} is a {symbol} space, which {token} does not fit", **names)
        hint = text("use a token with that symbol or a wild one, or choose another space")
        raise IllegalOrder(why, rule="1", hint=hint)
    elif action.values not in token.facings:
        raise IllegalOrder(text("{token} does not have those values", token=token_name(token.name)), rule="1")


def check_ahead(view: View, order: Order, before: list[Order]) -> None:
    """Refuse a placement that cannot follow these orders, whatever is drawn."""
    (action,) = GRAMMAR.forms[order.verb].actions(view, replace(order, tokens=order.tokens[:1]))
    _check_space(view, action)
    if any(old.border == order.border for old in before):
        why = text("a line above puts a token on {border} already", border=place_name(order.border))
        raise IllegalOrder(why, rule="1", hint=text("the order form lists the empty spaces"))
    left = Counter(view.camp.hand + view.camp.unseen + view.camp.centurions)
    left -= Counter(old.tokens[0] for old in before if len(old.tokens) == 1)
    if not any(left[token] for token in order.tokens):
        why = text("you will have no {token} left to place", token=token_name(action.token))
        raise IllegalOrder(why, rule="1", hint=text("use another token"))
