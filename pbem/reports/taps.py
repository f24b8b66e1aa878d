"""The menus of a report, as the data that its script reads."""

from gettext import NullTranslations
from typing import Any

from pbem.engine.telling import Choice
from pbem.engine.text import worded
from pbem.games.dossier import Dossier
from pbem.reports.context import sensible_plan


def taps(dossier: Dossier, language: NullTranslations) -> dict[str, Any] | None:
    if dossier.question is None:
        return None
    lists: list[list[Choice]] = []
    menus, names = [], dict[str, str]()
    for menu in dossier.title.narrator().menus(dossier.view):
        if menu.choices not in lists:
            lists.append(menu.choices)
        names |= {subject: worded(name, language) for subject, name in menu.names.items()}
        menus.append(
            {
                "list": lists.index(menu.choices),
                "budgets": {
                    key: [name.worded(language), points] for key, (name, points) in menu.budgets.items()
                },
                "needs": menu.needs,
                "opening": menu.opening,
                "closing": menu.closing,
            }
        )
    shortened = [
        [{key: value for key, value in vars(choice).items() if value} for choice in choices]
        for choices in lists
    ]
    return {"lists": shortened, "menus": menus, "names": names, "plan": sensible_plan(dossier)}
