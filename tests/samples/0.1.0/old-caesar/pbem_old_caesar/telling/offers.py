"""What is wanted, the legal choices, and a guide to the other orders."""

from collections.abc import Iterator
from itertools import groupby

from pbem.engine.telling import Offer
from pbem.engine.text import Text, text
from pbem_old_caesar.actions import Action, Decline, Place, PlaceFaceDown, Placement, Use
from pbem_old_caesar.components import BORDERS, CENTURION, MIGHT, POISON, TACTICS, WEALTH
from pbem_old_caesar.names import bonus_name, token_name
from pbem_old_caesar.orders.expansion import spell
from pbem_old_caesar.orders.explaining import explain
from pbem_old_caesar.rules import bonuses, placing, turns
from pbem_old_caesar.view import View

_EFFECTS = {
    TACTICS: text("Tactics gives you another turn after this one."),
    WEALTH: text("Wealth draws one more token, so your hand stays larger."),
    MIGHT: text("Might turns an enemy token to 0/0, or an enemy marker, which ends its control."),
    POISON: text("Poison sends a random token of the opponent's back to the bag."),
    CENTURION: text("Centurion gives you one of these in place of this turn's draw."),
}


def wanted(view: View) -> Text:
    if view.turn.bonuses:
        return text("Use or decline: {bonuses}.", bonuses=list(map(bonus_name, view.turn.bonuses)))
    return text("Place a token: this is your extra turn.") if view.turn.is_extra else text("Place a token.")


def offers(view: View) -> Iterator[Offer]:
    legal = list(turns.candidates(view))
    for bonus, actions in groupby(
        (each for each in legal if isinstance(each, Use | Decline)), lambda a: a.bonus
    ):
        yield Offer(_EFFECTS[bonus], list(map(spell, actions)))
    face_up = [each for each in legal if isinstance(each, Place)]
    closing = [each for each in legal if isinstance(each, Placement) and view.would_close(each.border)]
    for outcome, placements in _by_outcome(view, closing):
        yield Offer(outcome, list(map(spell, placements)))
    for token, others in groupby((each for each in face_up if each not in closing), lambda each: each.token):
        note = text(
            "With {token}, closing nothing. The first value faces the first province.",
            token=token_name(token),
        )
        yield Offer(note, list(map(spell, others)), routine=True)
    if face_down := [
        spell(each) for each in legal if isinstance(each, PlaceFaceDown) and each not in closing
    ]:
        yield Offer(text("Face down, as 0/0, for a spare bonus drawn at random:"), face_down, routine=True)


def _by_outcome(view: View, placements: list[Placement]) -> list[tuple[Text, list[Placement]]]:
    groups: dict[str, tuple[Text, list[Placement]]] = {}
    for placement in placements:
        _, outcome, *more = explain(view, placement)
        for sentence in more:
            outcome = text("{first} {second}", first=outcome, second=sentence)
        groups.setdefault(str(outcome), (outcome, []))[1].append(placement)
    return list(groups.values())


def guide(view: View) -> Iterator[Offer]:
    enemy = [name for name in bonuses.might_targets(view, view.side) if name in BORDERS]
    examples: list[Action] = [Use(WEALTH), Use(MIGHT, (*enemy, "Italia-Sicilia")[0]), Use(MIGHT, "Italia")]
    examples += [*(Use(CENTURION, token) for token in view.camp.centurions[:1]), Decline(TACTICS)]
    yield Offer(
        text(
            "Below a placement that closes a province, say what to do with its bonus. A second placement "
            "uses Tactics, and is your extra turn. The Senate needs no order."
        ),
        list(map(spell, examples)),
    )
    if reply := _a_reply(view):
        yield Offer(
            text(
                "Save a wait by sending your reply to the opponent's next move. The first 'if' that holds "
                "counts; if none does, you are asked."
            ),
            reply,
        )
    yield Offer(
        text("Standing orders for bonuses:"),
        ["always use wealth", "always decline poison", "always ask tactics"],
    )


def _a_reply(view: View) -> list[str]:
    """An example from the board as it is."""
    for province in sorted(view.open, key=lambda name: len(view.gaps(name))):
        gaps = view.gaps(province)
        for placement in placing.face_up(view, view.camp.hand[::-1]):
            if placement.border in gaps[1:]:
                return [f"if they take {gaps[0]}", spell(placement)]
    return []
