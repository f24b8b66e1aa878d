"""Positions with an intended answer, for somebody to phrase: `python -m benchmarks.situations SEED DIR`.

A sheet shows each position as a report does, and the answer as plain data. It shows no order, so its
reader learns nothing of the grammar. `benchmarks.sentences` scores what they write.
"""

import argparse
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from benchmarks.table import bots_play
from pbem.engine.dice import SeededDice
from pbem.engine.loop import Question
from pbem.engine.plain import plain
from pbem.engine.text import worded
from pbem.games import find
from pbem.orders.at_random import random_answer
from pbem.orders.draft import Draft
from pbem.orders.stored import StoredOrders

GAMES: dict[str, list[dict[str, str]]] = {
    "julius-caesar": [{}, {"deployment": "free"}],
    "caesar": [{}, {"poison": "yes", "centurion": "yes", "border-control": "yes"}],
    "fall-of-rome": [{}, {"players": "3"}, {"players": "4"}],
    "hannibal": [{}],
}
POSITIONS = "positions.json.gz"
_PLAYED, _MOST_LINES = 4, 6
#: The decisions that players write most for: with standing orders, the others seldom come up.
_WEIGHTS = {"command": 3, "actions": 3, "battle_turn": 2, "regroup": 2}
_HANNIBALS_WEIGHTS = {"card": 6, "react": 2, "reinforce": 2, "counterattack": 0.5, "counter": 0.5}


class Situation(msgspec.Struct):
    """One seat's decision, with the lines that the writer is to put in their own words."""

    game: str
    options: dict[str, str]
    view: Any
    question: Question
    meant: list[str]

    def draft(self, text: str = "") -> Draft:
        book = find(self.game).rulebook(self.options)
        view = msgspec.convert(self.view, book.game.view_type)
        return Draft(
            book,
            self.question.seat,
            view,
            StoredOrders(),
            self.question,
            text,
            phrasebook=find(self.game).phrasebook,
        )

    @property
    def actions(self) -> list[Any]:
        """The actions that the lines come to, as far as no die can change them."""
        answered = self.draft("\n".join(self.meant)).review.previews[0].answered
        return [action for one in answered if one.trial for action, _ in one.trial.actions]


def read_situations(folder: Path) -> dict[str, Situation]:
    return msgspec.json.decode(gzip.decompress((folder / POSITIONS).read_bytes()), type=dict[str, Situation])


def _answered(situation: Situation, chance: Random) -> Situation:
    """Answer by the bot or, for the orders that it never gives, at random."""
    draft = situation.draft()
    if chance.random() < 0.7:
        dice = SeededDice(chance.randbytes(8))
        lines = find(situation.game).bot()(draft.book, draft.view, draft.stored, dice, "plans")
    else:
        lines = random_answer(draft.book, draft.seat, draft.view, chance)
    return replace(situation, meant=lines)


def _certain_part(situation: Situation) -> Situation | None:
    """Keep the lines that are carried out at once, so that the actions tell the writer all that is meant."""
    review = situation.draft("\n".join(situation.meant)).review
    answered = review.previews[0].answered
    played = [ahead for one in answered if one.trial for ahead in one.trial.orders]
    unplayed = {
        ahead.line
        for ahead in review.filing.ahead
        if (ahead.line, ahead.part) not in {(one.line, one.part) for one in played}
    }
    whole = {ahead.line for ahead in played} - unplayed
    kept = replace(situation, meant=[line for line in situation.meant if line in whole][:_MOST_LINES])
    if not kept.meant or kept.draft("\n".join(kept.meant)).review.errors or not kept.actions:
        return None
    # Past another player's consent, a line is played with no action that the sheet could show.
    while kept.meant[1:] and (shorter := replace(kept, meant=kept.meant[:-1])).actions == kept.actions:
        if shorter.draft("\n".join(shorter.meant)).review.errors:
            break
        kept = shorter
    return kept


def _sample(game: str, count: int, chance: Random) -> Iterator[Situation]:
    """Draw kinds of decision by the square root of how often they come, so that rare kinds are met."""
    kinds: dict[str, list[Situation]] = defaultdict(list)
    for _ in range(_PLAYED):
        for session, _ in bots_play(game, chance.choice(GAMES[game]), chance.randrange(10**6), "stepwise"):
            for question in session.questions:
                view, options = plain(session.view(question.seat)), session.book.game.options
                kinds[question.kind].append(Situation(game, options, view, question, []))
    favoured = _HANNIBALS_WEIGHTS if game == "hannibal" else _WEIGHTS
    weights = {kind: sqrt(len(found)) * favoured.get(kind, 1) for kind, found in kinds.items()}
    while count:
        left = [kind for kind in kinds if kinds[kind]]
        found = kinds[chance.choices(left, [weights[kind] for kind in left])[0]]
        if situation := _certain_part(_answered(found.pop(chance.randrange(len(found))), chance)):
            count -= 1
            yield situation


def _sheet(name: str, situation: Situation) -> str:
    narrator, view = find(situation.game).narrator(), situation.draft().view
    actions = [json.dumps(plain(action), ensure_ascii=False) for action in situation.actions]
    lines = [f"## {name}: you are {situation.question.seat}. {narrator.date(view)}"]
    for table in narrator.position(view):
        rows = (f"{label.text}: {worded([cell.text for cell in cells])}" for label, cells in table.rows)
        lines.append(f"{table.title}. {'; '.join(rows)}")
    return "\n".join([*lines, f"ASKED: {narrator.wanted(view)}", "YOU MEAN:", *actions, "", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=40, help="positions of each game")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    situations: dict[str, Situation] = {}
    for game in GAMES:
        drawn = _sample(game, args.each, Random(f"{game} {args.seed}"))
        named = {f"{game}-{number}": one for number, one in enumerate(drawn, start=1)}
        sheets = "".join(_sheet(name, one) for name, one in named.items())
        (args.folder / f"{game}.md").write_text(sheets, "utf-8")
        situations |= named
        print(f"{game}: {len(named)} positions", flush=True)
    (args.folder / POSITIONS).write_bytes(gzip.compress(msgspec.json.encode(situations), mtime=0))


if __name__ == "__main__":
    main()
