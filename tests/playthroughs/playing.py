"""Play a game through its outer contract, and write down everything that a player could notice.

A playthrough is plain data: `game`, `options`, `seed`, `player` and `waits`. Each wait has the `draws` that
led to it, the seats `asked`, what each reader is `told`, and one entry of `files` for each seat asked: its
`legal` options, the `lines` sent, their `check`, and `probes`, which are checked but never sent.
At a quiet wait, which only leads to a later one, `told` is empty.
"""

import gzip
import json
import traceback

from pbem import games
from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.reports.bundle import Report

MANNERS = ("plans", "consulted", "stepwise")
CRASH = "crash"
NOT_UNDERSTOOD = ("UnreadableOrder", "AmbiguousOrder", CRASH)
_CLASSES = (*NOT_UNDERSTOOD, "UnfinishedOrders", "IllegalOrder", "BadOrder")
_POLISH_EVERY = 5


class NotedDice(SeededDice):
    """Notes each draw as its place among the choices, such as 3/6."""

    def __init__(self, seed):
        super().__init__(str(seed).encode())
        self.noted = []

    def pick(self, choices):
        index = super().pick(range(len(choices)))
        self.noted.append(f"{index + 1}/{len(choices)}")
        return choices[index]


class Play:
    """One game in progress."""

    def __init__(self, playthrough):
        self.title = games.find(playthrough["game"])
        self.book = self.title.rulebook(playthrough["options"])
        self.seed = playthrough["seed"]
        self.dice = NotedDice(self.seed)
        self.session = Session.begin(self.book, self.dice)
        self.number = 0

    def observe(self, quiet=False):
        """Return the wait that the game has come to, with no files yet."""
        readers = () if quiet else (*self.book.game.seats, None)
        wait = {
            "draws": self.dice.noted,
            "asked": [question.seat for question in self.session.questions],
            # Only to show what a set of playthroughs covers: the names of decisions are not compared.
            "kinds": [question.kind for question in self.session.questions],
            "told": {reader or "public": self._told(reader) for reader in readers},
            "files": [],
        }
        self.dice.noted = []
        self.session.events.clear()
        return wait

    def _told(self, reader):
        language = "pl" if (self.number + 1) % _POLISH_EVERY == 0 else "en"
        report = Report(Dossier.of(self.title, self.session, reader), language)
        story = [
            " ".join([passage["text"], *(f"[{die['face']}]" for die in passage["dice"])])
            for chapter in report.context["story"]
            for passage in chapter["passages"]
        ]
        is_asked = reader and self.session.question(reader)
        return {"story": story, "report": report.text(), "form": report.form() if is_asked else ""}

    def legal(self, seat):
        view = self.session.view(seat)
        return [self.book.vocabulary.spell(view, action) for action in self.book.game.legal_actions(view)]

    def bot_lines(self, seat, manner):
        # New dice for each file, so that one changed answer does not change all the later ones.
        dice = SeededDice(f"{self.seed} {self.number} {seat}".encode())
        return self.title.bot()(self.book, self.session.view(seat), self.session.stored[seat], dice, manner)

    def send(self, seat, lines):
        """File the lines if they have no error, and return what `check` says of them."""
        review = self.session.review(seat, split_lines("\n".join(lines)))
        if not review.errors:
            self.session.file(review.filing)
        return _described(review)

    def send_if_it_answers(self, seat, lines):
        review = self.session.review(seat, split_lines("\n".join(lines)))
        if answers := review.answers and not review.errors:
            self.session.file(review.filing)
        return answers

    def go_on(self):
        self.session.play_on()
        self.number += 1


def check(session, seat, lines):
    """Return what `check` says of these lines, without sending them."""
    try:
        return _described(session.review(seat, split_lines("\n".join(lines))))
    except Refusal as refusal:
        error = _fault(None, refusal)
    except Exception:
        error = {"line": 0, "class": CRASH, "rule": "", "why": traceback.format_exc(-3), "hint": ""}
    return {"answers": False, "errors": [error], "warnings": [], "effects": []}


def has_crashed(said):
    return any(error["class"] == CRASH for error in said["errors"])


def is_understood(said):
    return all(error["class"] not in NOT_UNDERSTOOD for error in said["errors"])


def _described(review):
    return {
        "answers": review.answers,
        "errors": [_fault(fault.line, fault.error) for fault in review.errors],
        "warnings": [_fault(fault.line, fault.error) for fault in review.warnings],
        "effects": [f"{title}: {effect}" for title, effects in review.effects for effect in effects],
    }


def _fault(line, error):
    names = [kind.__name__ for kind in type(error).__mro__]
    return {
        "line": line.number if line else 0,
        "class": next((name for name in names if name in _CLASSES), "Refusal"),
        "rule": getattr(error, "rule", ""),
        "why": str(error.why),
        "hint": str(error.hint or ""),
    }


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def write(path, playthrough):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(playthrough, ensure_ascii=False).encode(), mtime=0))
