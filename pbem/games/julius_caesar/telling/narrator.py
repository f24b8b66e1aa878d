"""The parts of this folder, as reports ask for them."""

from pbem.api import DecisionNarrator, Offer, Text, text
from pbem.games.julius_caesar.names import GUIDE, side_name
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import WINTER
from pbem.games.julius_caesar.steps import Battle
from pbem.games.julius_caesar.telling import phrases, position, story
from pbem.games.julius_caesar.telling.story import outcome
from pbem.games.julius_caesar.view import View


class JuliusCaesarNarrator(DecisionNarrator[View]):
    runner, chart_module = RUNNER, f"{__package__}.chart"
    seat_name = staticmethod(side_name)
    story, headlines = staticmethod(story.story), staticmethod(story.headlines)
    position = staticmethod(position.position)

    def date(self, view: View) -> Text:
        return phrases.date(view.year, view.turn)

    def outcome(self, view: View) -> Text | None:
        return outcome(view.result.winners, view.result.by, view.points) if view.result else None

    def wanted(self, view: View) -> Text:
        """Say what is wanted. In a battle and in winter, a seat may be asked out of its turn."""
        step = view.steps[-1]
        if view.decision or view.turn == WINTER or isinstance(step, Battle):
            wanted: Text = RUNNER.decisions[step.kind].wanted(view, step)
            return wanted
        return text("Give new orders, or say 'continue'.")

    def offers(self, view: View) -> list[Offer]:
        step = view.steps[-1]
        if view.decision or view.turn == WINTER or isinstance(step, Battle):
            return list(RUNNER.decisions[step.kind].offers(view, step))
        return []

    def guide(self, view: View) -> list[Offer]:
        asked = RUNNER.asked(view)
        offers = [*(asked[0].guide if asked else ()), *([GUIDE["battle"]] if view.battle else [])]
        return [*offers, GUIDE["standing orders"]]
