"""The parts of this folder, as reports ask for them."""

from pathlib import Path

from pbem.api import DecisionNarrator, Offer, read_guide
from pbem.games.hannibal.components import ENEMY, ROADS, ROME
from pbem.games.hannibal.names import side_name
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.telling import dangers, position, story
from pbem.games.hannibal.view import View


class HannibalNarrator(DecisionNarrator[View]):
    runner, chart_module = RUNNER, f"{__package__}.chart"
    seat_name = staticmethod(side_name)

    score = staticmethod(position.score)
    date, position = staticmethod(position.date), staticmethod(position.position)
    outcome, headlines = staticmethod(story.outcome), staticmethod(story.headlines)
    story, dangers = staticmethod(story.story), staticmethod(dangers.dangers)

    def guide(self, view: View) -> list[Offer]:
        general, space = next(iter(view.generals(view.side).items()), ("Hannibal", "Saguntum"))
        foe, camp = next(iter(view.generals(ENEMY[view.side]).items()), ("Scipio", "Roma"))
        near = (*ROADS[space], "Dertosa")[0]
        names = {"general": general, "space": space, "near": near, "foe": foe, "camp": camp}
        guide = dict(read_guide(Path(__file__).parent, **names))
        if view.asked not in ("reinforce", "proconsul") or view.side != ROME:
            del guide["consuls"]
        return list(guide.values())
