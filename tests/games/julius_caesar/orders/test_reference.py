"""docs/orders.md shows only orders that work."""

import re
from pathlib import Path

import pytest

from pbem.orders.filing import MAX_AHEAD, MAX_STANDING
from pbem.orders.lines import MAX_BYTES, MAX_LINE, MAX_ORDERS, split_lines
from pbem.orders.statements import understand
from tests.games.julius_caesar.positions import new_game
from tests.orders.scenes import assault, card_phase

PAGE = (Path(__file__).parents[4] / "docs" / "orders.md").read_text(encoding="utf-8")
SHARED = (Path(__file__).parents[4] / "docs" / "language.md").read_text(encoding="utf-8")
FILES = re.findall(r"```orders\n(.*?)```", PAGE, re.DOTALL)
FIRST_CELLS = re.findall(r"^\| (.*?) \|", PAGE, re.MULTILINE)
EXAMPLES = [example for cell in FIRST_CELLS for example in re.findall(r"`(.*?)`", cell)]
CONDITIONS = re.findall(
    r"^\| (?!Condition )(.*?) \|", PAGE.partition("### Conditions")[2].partition("### Which")[0], re.MULTILINE
)


@pytest.mark.parametrize("seat", ["caesar", "pompey"])
def test_every_example_is_understood(seat):
    book = new_game().session.book
    conditions = [f"always pass when {each}" for cell in CONDITIONS for each in cell.split(", ")]
    for line in split_lines("\n".join(EXAMPLES + FILES + conditions)):
        understand(book, seat, line.text)


def test_the_whole_files_pass_check():
    opening, at_round_2 = FILES
    consulted = assault(["plan watchful"], ["plan watchful"])
    for review in (new_game().check("caesar", "discard 2/1", opening), consulted.check("caesar", at_round_2)):
        assert review.answers
        assert not review.errors + review.warnings


def test_the_examples_on_the_shared_page_are_understood():
    page = (Path(__file__).parents[4] / "docs" / "standing-orders.md").read_text(encoding="utf-8")
    (file,) = re.findall(r"```orders\n(.*?)```", page, re.DOTALL)
    rows = "\n".join(re.findall(r"^\|.*", page, re.MULTILINE))
    lines = [example for example in re.findall(r"`(.*?)`", rows) if example.count(" ") > 1]

    assert card_phase().check("caesar", file).errors == []
    assert len(lines) > 10
    for line in split_lines("\n".join(lines)):
        understand(new_game().session.book, "caesar", line.text)


def test_every_verb_plan_and_limit_is_there():
    plans = [f"plan {name}" for name in new_game().session.book.planner.named_plans]
    verbs = [form.pattern.openings[0] for form in new_game().session.book.vocabulary.grammar.forms.values()]
    examples = EXAMPLES + re.findall(r"`(.*?)`", SHARED)
    assert all(any(example.startswith(start) for example in examples) for start in (*verbs, *plans))
    for limit in (f"{MAX_BYTES // 1024} KB", MAX_ORDERS, MAX_LINE, MAX_AHEAD, MAX_STANDING):
        assert f"| {limit} |" in SHARED
