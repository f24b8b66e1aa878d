"""The parts of this folder, as reports ask for them; and a guide to orders ahead."""

from pathlib import Path

from pbem.api import DecisionNarrator, Offer, Text, read_guide, text
from pbem.games.caesar.components import BORDERS
from pbem.games.caesar.decisions.placement import FACE_UP
from pbem.games.caesar.names import seat_name
from pbem.games.caesar.rules.placing import face_up
from pbem.games.caesar.rules.turns import RUNNER, might_targets
from pbem.games.caesar.telling import dangers, position, story
from pbem.games.caesar.view import View


class CaesarNarrator(DecisionNarrator[View]):
    runner, chart_module = RUNNER, f"{__package__}.chart"
    score = staticmethod(story.score)
    outcome, headlines = staticmethod(story.outcome), staticmethod(story.headlines)
    story, position = staticmethod(story.story), staticmethod(position.position)

    dangers = staticmethod(dangers.dangers)

    def seat_name(self, seat: str) -> Text:
        return text("Auto-Brutus") if seat == story.BRUTUS else seat_name(seat)

    def date(self, view: View) -> Text:
        return story.heading(view, view.turn.side, view.camps[view.turn.side].rounds, view.turn.is_extra)

    def guide(self, view: View) -> list[Offer]:
        border = next((name for name in might_targets(view, view.side) if name in BORDERS), "Italia-Sicilia")
        centurion = [f"centurion {token}" for token in view.camp.centurions[:1]]
        guide = read_guide(Path(__file__).parent, border=border)
        guide["bonuses"].orders.extend([*centurion, "decline tactics"])
        guide["replies"].orders.extend(_example_reply(view))
        return [offer for offer in guide.values() if offer.orders]


def _example_reply(view: View) -> list[str]:
    """Write a reply that fits the board as it is."""
    for province in sorted(view.open, key=lambda name: len(view.gaps(name))):
        gaps = view.gaps(province)
        for placement in face_up(view, view.camp.hand[::-1]):
            if placement.border in gaps[1:]:
                return [f"if they take {gaps[0]}", FACE_UP.spell(view, placement)]
    return []
