"""The parts of this folder, as reports ask for them."""

from pbem.api import DecisionNarrator, Offer, Text, text
from pbem.games.julius_caesar.components import opponent
from pbem.games.julius_caesar.names import GUIDE, side_name
from pbem.games.julius_caesar.rules.prospects import points_at_year_end, result_at_year_end
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import WINTER
from pbem.games.julius_caesar.steps import Battle
from pbem.games.julius_caesar.telling import phrases, position, story
from pbem.games.julius_caesar.telling.story import outcome
from pbem.games.julius_caesar.view import View


class JuliusCaesarNarrator(DecisionNarrator[View]):
    runner, chart_module = RUNNER, f"{__package__}.chart"
    seat_name = staticmethod(side_name)
    score = staticmethod(story.score)
    story, headlines = staticmethod(story.story), staticmethod(story.headlines)
    position = staticmethod(position.position)

    def date(self, view: View) -> Text:
        return phrases.date(view.year, view.turn)

    def outcome(self, view: View) -> Text | None:
        return outcome(view.result.winners, view.result.by, view.points) if view.result else None

    def dangers(self, view: View) -> list[Text]:
        """Say if the enemy, or for the public either side, would win at the year's end as things stand."""
        result = result_at_year_end(view) if view.year and view.turn != WINTER else None
        if not (result and result.winners) or view.seat in result.winners:
            return []
        (side,), points = result.winners, points_at_year_end(view)
        said = text(
            "Danger: as things stand, {side} wins at the end of this year, with {ours} VP to {theirs}."
        )
        return [
            said.filled({"side": side_name(side), "ours": points[side], "theirs": points[opponent(side)]})
        ]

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
