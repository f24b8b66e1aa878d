"""Add to each game's `record.yaml` the fields and the kinds of event that its present revision has brought.

Run it after raising a revision. It never changes what an earlier revision declares.
"""

from pbem import games
from pbem.engine import strict_yaml
from pbem.engine.plain import clone, plain
from pbem.games.data import read_data
from pbem.games.recorded import FILE, Additions, Declaration, fields_of, recorded
from pbem.games.title import Title
from pbem.testing.random_play import dice_for, random_game
from pbem.testing.suite import every_pair

HEADING = "# What the audit compares, by the rules revision that added it. See docs/development.md.\n"
GAMES = 12


def kinds_of_event(title: Title, count: int = GAMES) -> set[str]:
    """Those that come up in so many random games for each set of options."""
    kinds = set()
    for options in every_pair(title.name):
        game = title.rules(options)
        for seed in range(count):
            kinds |= {event.kind for event in game.set_up(dice_for(seed))[1]}
            for state, seat, action, _ in random_game(game, seed):
                events = game.apply(clone(state, game.state_type), seat, action, dice_for(seed))
                kinds |= {event.kind for event in events}
    return kinds


def declare(title: Title) -> None:
    rules, path = title.rules, title.folder / FILE
    declaration, known = read_data(path, Declaration), recorded(title.folder, rules.revision)
    if all(part.revision != rules.revision for part in declaration.revisions):
        declaration.revisions.append(
            Additions(
                rules.revision,
                [name for name in fields_of(rules.state_type) if name not in (known.state or ())],
                [name for name in fields_of(rules.view_type) if name not in (known.view or ())],
                sorted(kinds_of_event(title) - (known.events or set())),
            )
        )
        path.write_text(HEADING + strict_yaml.dump(plain(declaration)), "utf-8")
        print(path)


if __name__ == "__main__":
    for name in games.names():
        if (games.find(name).folder / FILE).exists():
            declare(games.find(name))
