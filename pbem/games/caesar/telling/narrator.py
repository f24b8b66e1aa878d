"""The parts of this folder, as reports ask for them; and a guide to orders ahead."""

from typing import TYPE_CHECKING

from pbem.api import DecisionNarrator, News, Offer, Text, text
from pbem.games.caesar.components import BORDERS
from pbem.games.caesar.decisions.placement import FACE_UP
from pbem.games.caesar.names import seat_name
from pbem.games.caesar.rules.placing import face_up
from pbem.games.caesar.rules.turns import RUNNER, might_targets
from pbem.games.caesar.telling import position, story
from pbem.games.caesar.view import View

if TYPE_CHECKING:
    from pbem.engine.chart import Chart

_ON_BONUSES = text(
    "Below a placement that closes a province, say what to do with its bonus. A second placement "
    "uses Tactics, and is your extra turn. The Senate needs no order."
)
_ON_REPLIES = text(
    "Save a wait by sending your reply to the opponent's next move. The first 'if' that holds "
    "counts; if none does, you are asked."
)


class CaesarNarrator(DecisionNarrator[View]):
    runner = RUNNER
    outcome, headlines = staticmethod(story.outcome), staticmethod(story.headlines)
    story, position = staticmethod(story.story), staticmethod(position.position)

    def seat_name(self, seat: str) -> Text:
        return text("Auto-Brutus") if seat == story.BRUTUS else seat_name(seat)

    def date(self, view: View) -> Text:
        return story.heading(view, view.turn.side, view.camps[view.turn.side].rounds, view.turn.is_extra)

    def guide(self, view: View) -> list[Offer]:
        border = next((name for name in might_targets(view, view.side) if name in BORDERS), "Italia-Sicilia")
        centurion = [f"centurion {token}" for token in view.camp.centurions[:1]]
        standing = ["always use wealth", "always decline poison", "always ask tactics"]
        offers = [
            Offer(
                _ON_BONUSES, ["use wealth", f"might {border}", "might Italia", *centurion, "decline tactics"]
            ),
            Offer(_ON_REPLIES, _example_reply(view)),
            Offer(text("Standing orders for bonuses:"), standing),
        ]
        return [offer for offer in offers if offer.orders]

    def chart(self, view: View, news: list[News]) -> "Chart":
        from pbem.games.caesar.telling.chart import chart

        placed = (item.args for item in news if item.kind in ("place", "face_down"))
        return chart(view, {args["border"] for args in placed if args["side"] != view.seat})


def _example_reply(view: View) -> list[str]:
    """Write a reply that fits the board as it is."""
    for province in sorted(view.open, key=lambda name: len(view.gaps(name))):
        gaps = view.gaps(province)
        for placement in face_up(view, view.camp.hand[::-1]):
            if placement.border in gaps[1:]:
                return [f"if they take {gaps[0]}", FACE_UP.spell(view, placement)]
    return []
