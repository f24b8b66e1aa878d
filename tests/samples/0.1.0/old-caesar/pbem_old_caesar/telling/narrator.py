"""The parts of this folder, as reports ask for them."""

from typing import TYPE_CHECKING

from pbem.engine.events import News
from pbem.engine.telling import Chapter, Menu, Narrator, Offer, Table
from pbem.engine.text import Text, text
from pbem_old_caesar.names import seat_name
from pbem_old_caesar.telling import menus, offers, position, story
from pbem_old_caesar.view import View

if TYPE_CHECKING:
    from pbem.engine.chart import Chart


class CaesarNarrator(Narrator[View]):
    def seat_name(self, seat: str) -> Text:
        return text("Auto-Brutus") if seat == story.BRUTUS else seat_name(seat)

    def date(self, view: View) -> Text:
        side = view.turn.side
        return story.heading(view, side, view.camps[side].rounds, view.turn.is_extra)

    def outcome(self, view: View) -> Text | None:
        return story.outcome(view)

    def headlines(self, view: View, news: list[News]) -> list[Text]:
        return story.headlines(view, news)

    def story(self, view: View, news: list[News]) -> list[Chapter]:
        return story.story(view, news)

    def position(self, view: View) -> list[Table]:
        return position.position(view)

    def wanted(self, view: View) -> Text:
        return offers.wanted(view)

    def offers(self, view: View) -> list[Offer]:
        return list(offers.offers(view))

    def guide(self, view: View) -> list[Offer]:
        return list(offers.guide(view))

    def menus(self, view: View) -> list[Menu]:
        return menus.menus(view)

    def chart(self, view: View, news: list[News]) -> "Chart":
        from pbem_old_caesar.telling.chart import chart

        placed = (item.args for item in news if item.kind in ("place", "face_down"))
        return chart(view, {args["border"] for args in placed if args["side"] != view.seat})
