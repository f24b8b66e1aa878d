"""Ways of playing Hannibal that the bot has no `Manner` for: as an expert, and with cards sent ahead."""

from msgspec import Struct

from pbem.api import Dice, Manner, Rulebook, StoredOrders, imaginary_dice
from pbem.games.hannibal.actions import Go, Invoke, Itinerary, Operate, Sail
from pbem.games.hannibal.bot import cards
from pbem.games.hannibal.bot.player import give_orders
from pbem.games.hannibal.components import ENEMY, LINKS
from pbem.games.hannibal.decisions import counters
from pbem.games.hannibal.rules import counter_moments
from pbem.games.hannibal.view import View, imagine, view_of
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.stored import Standing

#: With these below `plan careful`, only the battle cards and the housekeeping are left to the plan.
EXPERT = ("ask intercept", "ask avoid", "ask shelter", "ask fight", "ask pursue", "ask play cards")
_STANDING_ASIDE = ("never intercept", "never avoid", "never shelter", "never play cards")


class Player(Struct, frozen=True):
    """The bot, with standing orders of its own. When it is asked, it answers as `plan careful` would."""

    own_lines: tuple[str, ...] = ()
    sends_ahead: bool = False

    def __call__(
        self, book: Rulebook, view: View, stored: StoredOrders, dice: Dice, manner: Manner
    ) -> list[str]:
        lines = give_orders(book, view, stored, dice, manner)
        if self.sends_ahead:
            lines += next_card(book, view, lines, dice)
        if stored.ahead:
            lines.insert(0, "cancel ahead")
        return lines if stored.standing else [*self.own_lines, *lines]


def next_card(book: Rulebook, view: View, answer: list[str], whim: Dice) -> list[str]:
    """List the lines for the card after this answer, if a careful player would send them.

    He sends none past a die or a deal. If the enemy's card is as good as over, he knows the position, and
    sends any. Otherwise he sends one that attacks nobody, for the case that the enemy leaves him in peace.
    """
    if not (later := _after(book, view, answer)):
        return []
    is_known = later.asked == "card" and counter_moments.is_last_question(view)
    stage = book.vocabulary.now(later).stage
    if not (state := book.vocabulary.suppose(later, stage + stage % 2, None, [])):
        return []
    at_card = view_of(state, view.seat)
    actions = cards.play_card(at_card, whim)
    if not is_known and isinstance(actions[0], Invoke | Operate) and actions[0].card in _on_offer(view):
        return []
    lines = [book.vocabulary.spell(at_card, action) for action in actions]
    if is_known:
        return lines
    legs = [leg for action in actions if isinstance(action, Itinerary) for leg in action.legs]
    attacks = any(isinstance(leg, Go | Sail) and later.field(ENEMY[view.side], leg.space) for leg in legs)
    camps = sorted(set(later.generals(view.side).values()))
    if attacks or any(later.force(ENEMY[view.side], near) for at in camps for near in (at, *LINKS[at])):
        return []
    return [" and ".join(["if not attacked", *(f"not enemy near {space}" for space in camps)]), *lines]


def _on_offer(view: View) -> list[int]:
    """List the cards that he is being asked about, which would be taken as counter cards."""
    return counters.playable(view, view.step) if view.asked == "counter" else []


def _after(book: Rulebook, view: View, answer: list[str]) -> View | None:
    """Return the view at the next card of this turn, if the enemy stands aside and no die is rolled."""
    standing = [Standing(line) for line in _STANDING_ASIDE]
    stored = {seat: StoredOrders(list(standing)) for seat in book.game.seats}
    session = Session(book, imagine(view, imaginary_dice()), stored, imaginary_dice())
    session.file(session.review(view.side, split_lines("\n".join(answer))).filing)
    session.play_on()
    later: View = session.view(view.side)
    return later if later.step.kind == "card" and not session.drawn else None
