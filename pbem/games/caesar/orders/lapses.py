"""Which of the opponent's moves bear on a placement that was written before them."""

from pbem.api import Text, text
from pbem.games.caesar.actions import Place, PlaceFaceDown
from pbem.games.caesar.components import AROUND, BORDERS, opponent
from pbem.games.caesar.names import place_name, place_names
from pbem.games.caesar.orders.conditions import Guard, foreseen_borders
from pbem.games.caesar.orders.grammar import Order
from pbem.games.caesar.rules.prospects import winner_after, winning_borders
from pbem.games.caesar.view import View


def known_borders(view: View, guard: Guard | None) -> int:
    """Return a bit for each border on which the enemy has played, or on which the guard expects it."""
    foreseen = foreseen_borders(guard or ())
    return sum(1 << bit for bit, name in enumerate(BORDERS) if name in foreseen or _enemy_played(view, name))


def surprises(view: View, known: int) -> list[str]:
    """List the borders on which the enemy has played, and which `known_borders` did not have."""
    return [name for bit, name in enumerate(BORDERS) if not known & (1 << bit) and _enemy_played(view, name)]


def _enemy_played(view: View, border: str) -> bool:
    laid = view.borders.get(border)
    return laid is not None and (laid.side != view.side or laid.face == "turned")


def played_beside(view: View, order: Order, borders: list[str], only_if_it_matters: bool) -> Text | None:
    """Name one of these borders that lies on a province of the order's."""
    for name in borders:
        for province, value in zip(BORDERS[order.border].between, order.values, strict=True):
            if name in AROUND[province] and (not only_if_it_matters or _matters(view, name, province, value)):
                return text("the enemy has since played on {border}, beside it", border=place_name(name))
    return None


def _matters(view: View, border: str, province: str, value: int) -> bool:
    """Say whether the enemy's play on a border changes what adding this value to a province comes to.

    It does if the province would then be closed or one space from it, or if it keeps the seat from leading.
    """
    laid = view.borders[border]
    is_nearly_closed = len(view.gaps(province)) <= 2
    has_changed_lead = laid.side == view.side or laid.values[AROUND[province][border]] > 0
    return is_nearly_closed or (has_changed_lead and view.lead(view.side, province) + value <= 0)


def throws_game_away(view: View, order: Order) -> Text | None:
    """Say if a placement would lose the game at once, or pass up one that wins it."""
    token = next((token for token in order.tokens if token in view.camp.hand), None)
    if token is None:
        return None
    is_face_down = order.verb == "face down"
    placement = (
        PlaceFaceDown(token, order.border) if is_face_down else Place(token, order.border, order.values)
    )
    winner = winner_after(view, view.side, placement)
    if winner == opponent(view.side):
        return text("it would now lose the game")
    if not winner and (borders := winning_borders(view, view.side, view.camp.hand)):
        return text("you can now win the game with a token on {borders}", borders=place_names(borders))
    return None
