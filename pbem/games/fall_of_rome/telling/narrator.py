"""The parts of this folder, as reports ask for them."""

from typing import TYPE_CHECKING

from pbem.api import DecisionNarrator, News, Offer, Text
from pbem.games.fall_of_rome.names import seat_name
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.telling import guide, position, story
from pbem.games.fall_of_rome.view import View

if TYPE_CHECKING:
    from pbem.engine.chart import Chart


class RomeNarrator(DecisionNarrator[View]):
    runner = RUNNER
    outcome, headlines = staticmethod(story.outcome), staticmethod(story.headlines)
    story, position = staticmethod(story.story), staticmethod(position.position)

    def seat_name(self, seat: str) -> Text:
        return seat_name(seat)

    def date(self, view: View) -> Text:
        return story.heading(view, view.turn.number)

    def guide(self, view: View) -> list[Offer]:
        return list(guide.guide(view))

    def chart(self, view: View, news: list[News]) -> "Chart":
        from pbem.games.fall_of_rome.telling.chart import chart

        return chart(view, news)
