"""The parts of this folder, as reports ask for them."""

from pathlib import Path

from pbem.api import DecisionNarrator, Offer, Text, read_guide
from pbem.games.fall_of_rome.components import AUDENTES, EVENTS, VAE
from pbem.games.fall_of_rome.names import part, seat_name
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.telling import position, story
from pbem.games.fall_of_rome.telling.dangers import dangers
from pbem.games.fall_of_rome.view import View

#: For events that would be passed over for ever without such an order.
_ONLY_THEN = {
    AUDENTES: "always play Audentes after the draw when my turn",
    VAE: "always ask me after a battle",
}


class RomeNarrator(DecisionNarrator[View]):
    runner, chart_module = RUNNER, f"{__package__}.chart"
    seat_name, dangers = staticmethod(seat_name), staticmethod(dangers)
    score = staticmethod(story.score)
    outcome, headlines = staticmethod(story.outcome), staticmethod(story.headlines)
    story, position = staticmethod(story.story), staticmethod(position.position)

    def part(self, view: View, seat: str) -> Text:
        return part(view, seat)

    def date(self, view: View) -> Text:
        return story.heading(view, view.turn.number)

    def guide(self, view: View) -> list[Offer]:
        spare = next((card for card in view.hand if card not in EVENTS), "white Narbo")
        guide = read_guide(Path(__file__).parent, spare=spare)
        guide["events"].orders.extend(line for event, line in _ONLY_THEN.items() if event in view.hand)
        if view.is_solo:
            del guide["consent"], guide["resigning"]
        return list(guide.values())
