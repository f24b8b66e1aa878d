"""Score sentences that were written from sheets of positions: `python -m benchmarks.sentences DIR`.

`benchmarks.situations` makes the folder. Its `sentences.txt` has one mail to a line, with `\\n` for a line
break: `hannibal-7 en: ...` for the position's answer, and `hannibal-7 pl-talk: ...` for a mail with no order.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Literal

from msgspec import Struct

from benchmarks.situations import Situation, read_situations
from pbem.engine.errors import Refusal
from pbem.orders.canonical import canonical_orders
from pbem.orders.draft import Draft

#: A mail is `lost` if nothing in it is taken for an order; its sender is told so, as of a refusal.
Outcome = Literal["understood", "refused", "lost", "misread"]

_ENTRY = re.compile(r"(?P<position>[a-z-]+-\d+) (?P<language>en|pl)(?P<talk>-talk)?: (?P<text>.*)")
#: Under these verbs, the order of the lines means something.
_IN_ORDER = (
    "battle",
    "hit",
    "march",
    "sail",
    "travel",
    "recruit",
    "lead",
    "match",
    "place",
    "move",
    "drop",
    "pick",
)
#: Hannibal's cards whose event is the same as their points.
_ACTIVATING = re.compile(r"^event(?= (?:5|18|28|50|54|6[123])$)")


class Mail(Struct):
    position: str
    language: str
    is_talk: bool
    text: str


def read_mails(folder: Path) -> Iterator[Mail]:
    for found in filter(None, map(_ENTRY.match, (folder / "sentences.txt").read_text("utf-8").splitlines())):
        yield Mail(
            found["position"], found["language"], bool(found["talk"]), found["text"].replace("\\n", "\n")
        )


def _meaning(draft: Draft, game: str) -> list[str]:
    """List what a draft comes to, without its messages and a `done` that only closes it."""
    lines = [line for line in canonical_orders(draft.review) if not line.startswith("say")]
    if game == "julius-caesar":
        # A sheet shows only the next battle, and a player may well name those after it too.
        lines = lines[:1] if all(line.startswith("battle at") for line in lines) else lines
        lines = ["done" if line == "this battle stay" else line for line in lines]
        lines = sorted(lines, key=lambda line: "" if line.startswith(("battle", "hit")) else line)
        return [line for line in lines if line != "done"] or lines[:1]
    lines = [_ACTIVATING.sub("play", line) for line in lines]
    lines = lines[:-1] if lines[1:] and lines[-1] == "done" else lines
    runs = groupby(lines, lambda line: line.split()[0])
    return [line for verb, run in runs for line in (run if verb in _IN_ORDER else sorted(run))]


def outcome(mail: Mail, situation: Situation) -> Outcome:
    draft = situation.draft(mail.text)
    try:
        meaning = _meaning(draft, situation.game)
    except Refusal:
        return "refused"
    if not meaning and not any(part.error for part in draft.review.parts):
        return "understood" if mail.is_talk else "lost"
    if draft.review.errors:
        return "refused"
    meant = _meaning(situation.draft("\n".join(situation.meant)), situation.game)
    return "understood" if meaning == meant and not mail.is_talk else "misread"


def _show(mail: Mail, situation: Situation, result: Outcome) -> None:
    print(f"{result.upper()} {mail.position}{' talk' if mail.is_talk else ''}: {mail.text!r}")
    print(f"    meant: {'; '.join(situation.meant)}")
    review = situation.draft(mail.text).review
    print(f"    read: {'; '.join(line.text for line in review.filing.lines)}")
    for fault in review.errors[:2]:
        print(f"    error: {fault.error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--game", help="score only this game")
    parser.add_argument("--show", action="store_true", help="list each mail that was not understood")
    args = parser.parse_args()
    counts: dict[tuple[str, str], Counter[Outcome]] = defaultdict(Counter)
    for folder in args.folders:
        situations = read_situations(folder)
        for mail in read_mails(folder):
            situation = situations[mail.position]
            if args.game in (None, situation.game):
                result = outcome(mail, situation)
                counts[situation.game, "talk" if mail.is_talk else mail.language][result] += 1
                if args.show and result != "understood":
                    _show(mail, situation, result)
    print("| Game | Mails | Number | Understood | Refused | Lost | Misread |\n|---|---|---|---|---|---|---|")
    for (game, kind), count in sorted(counts.items()):
        share = f"{count['understood'] / count.total():.0%}"
        cells = (game, kind, count.total(), share, count["refused"], count["lost"], count["misread"])
        print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
