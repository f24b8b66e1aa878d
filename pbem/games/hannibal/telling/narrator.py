"""The parts of this folder, as reports ask for them."""

from typing import TYPE_CHECKING

from pbem.api import Chapter, DecisionNarrator, News, Offer, Table, Text
from pbem.games.hannibal.names import side_name
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.telling import guide, position, story
from pbem.games.hannibal.view import View

if TYPE_CHECKING:
    from pbem.engine.chart import Chart


class HannibalNarrator(DecisionNarrator[View]):
    runner = RUNNER

    def seat_name(self, seat: str) -> Text:
        return side_name(seat)

    def date(self, view: View) -> Text:
        return position.date(view)

    def outcome(self, view: View) -> Text | None:
        return story.outcome(view)

    def headlines(self, view: View, news: list[News]) -> list[Text]:
        return story.headlines(view, news)

    def story(self, view: View, news: list[News]) -> list[Chapter]:
        return story.story(view, news)

    def position(self, view: View) -> list[Table]:
        return position.position(view)

    def guide(self, view: View) -> list[Offer]:
        return list(guide.guide(view))

    def chart(self, view: View, news: list[News]) -> "Chart":
        from pbem.games.hannibal.telling.chart import chart

        return chart(view, news)
