"""The parts of this folder, as reports ask for them."""

from typing import TYPE_CHECKING

from pbem.api import DecisionNarrator, News, Offer, Text
from pbem.games.hannibal.names import side_name
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.telling import guide, position, story
from pbem.games.hannibal.view import View

if TYPE_CHECKING:
    from pbem.engine.chart import Chart


class HannibalNarrator(DecisionNarrator[View]):
    runner = RUNNER

    date, position = staticmethod(position.date), staticmethod(position.position)
    outcome, headlines = staticmethod(story.outcome), staticmethod(story.headlines)
    story = staticmethod(story.story)

    def seat_name(self, seat: str) -> Text:
        return side_name(seat)

    def guide(self, view: View) -> list[Offer]:
        return list(guide.guide(view))

    def chart(self, view: View, news: list[News]) -> "Chart":
        from pbem.games.hannibal.telling.chart import chart

        return chart(view, news)
