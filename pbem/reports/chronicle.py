"""One page that steps through a finished game, and weighs each side's dice."""

from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from typing import Any

from markupsafe import Markup

from pbem.engine.events import News
from pbem.engine.game import AnyGame
from pbem.engine.telling import Item, Passage, Table
from pbem.engine.text import text
from pbem.games.catalogues import catalogue
from pbem.games.dossier import RULING, SIDES, Dossier
from pbem.reports.context import Wording, context, messages
from pbem.reports.drawing.svg import draw_series
from pbem.reports.notices import ruling
from pbem.reports.rendering import render
from pbem.reports.sides import settled

_FACES = range(1, 7)


@dataclass(frozen=True)
class Scene:
    """One save: the open view, each seat's view, and all that led to it."""

    view: Any
    views: dict[str, Any]
    news: list[News]


def chronicle(public: Dossier, scenes: list[Scene], code: str, templates: Path | None) -> str:
    language, narrator = catalogue(code, public.title.folder), public.title.narrator()
    words = Wording(public, language)
    charts = [chart for scene in scenes if (chart := narrator.chart(scene.view, scene.news))]
    shared, maps = draw_series(charts, language) if charts else ("", [""] * len(scenes))
    stories = [narrator.story(scene.view, scene.news) for scene in scenes]
    passages = [passage for story in stories for chapter in story for passage in chapter.passages]
    steps = [
        {
            "date": words.say(narrator.date(scene.view)),
            "story": words.story(story),
            "messages": [*_rulings(scene, words, public.book.game), *messages(scene.news, public, words)],
            "map": Markup(drawn),
            "tables": words.tables([_hands(public, scene), *narrator.position(scene.view)]),
        }
        for scene, story, drawn in zip(scenes, stories, maps, strict=True)
    ]
    dice = [
        {"who": words.seat(seat), **luck([p for p in passages if p.seat == seat])} for seat in public.players
    ]
    page = {
        **context(public, language),
        "language": code,
        "steps": steps,
        "shared": Markup(shared),
        "dice": dice if any(side["rolled"] for side in dice) else [],
    }
    return render(public.title, "chronicle.html", page, language, templates)


def _rulings(scene: Scene, words: Wording, game: AnyGame) -> list[dict[str, str]]:
    told = [settled(news.args, game) for news in scene.news if news.kind == SIDES]
    told += [ruling(news.args) for news in scene.news if news.kind == RULING]
    return [{"sender": words.say(text("The referee")), "text": words.say(one)} for one in told]


def _hands(public: Dossier, scene: Scene) -> Table:
    narrator, rows = public.title.narrator(), []
    for seat, view in scene.views.items():
        hands = [table for table in narrator.position(view) if table.key == "hand"]
        cards = [label for table in hands for label, _ in table.rows if label.subject]
        rows.append(
            (
                Item(narrator.part(scene.view, seat)),
                [Item(card.text) for card in cards] or [Item(text("empty"))],
            )
        )
    return Table("hands", text("Hands"), rows)


def luck(passages: list[Passage]) -> dict[str, Any]:
    """Compare the hits rolled with those expected.

    Each die is a trial with its own chance to score, so expectations and variances add up.
    """
    rolls = [(die, passage.scoring) for passage in passages for die in passage.dice]
    chances = [len(scoring) / len(_FACES) for _, scoring in rolls]
    hits, expected = sum(die in scoring for die, scoring in rolls), sum(chances)
    spread = sqrt(sum(chance * (1 - chance) for chance in chances))
    return {
        "rolled": len(rolls),
        "hits": hits,
        "expected": f"{expected:.1f}",
        "spread": f"{spread:.1f}",
        "luck": f"{hits - expected:+.1f}",
        "faces": [sum(die == face for die, _ in rolls) for face in _FACES],
        "per_face": f"{len(rolls) / len(_FACES):.1f}",
    }
