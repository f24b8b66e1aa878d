"""`pbem choices` and `pbem check --json`."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def ask(post, pbem):
    """Runs a command with `--json` on a draft of Caesar's, and returns its exit status and its answer."""

    def run(command, draft):
        Path("draft.txt").write_text(draft, "utf-8")
        result = pbem("caesar", command, post.folder.save_file(0), "draft.txt", "--json")
        return result.exit_code, json.loads(result.stdout)

    return run


def test_choices_lead_from_no_file_to_orders_that_are_sealed(post, pbem, ask):
    answer = json.loads(pbem("caesar", "choices", post.folder.save_file(0), "--json").stdout)
    assert not answer["ready"] and ask("choices", "") == (0, answer)

    first = answer["choices"][0]
    status, answer = ask("choices", first["orders"])

    assert first["label"].startswith("discard ") and first["orders"] == first["label"] + "\n"
    assert status == 0 and answer["ready"]
    assert all(choice["orders"].startswith(first["orders"]) for choice in answer["choices"])
    assert pbem("caesar", "seal", post.folder.save_file(0), "draft.txt").exit_code == 0


def test_choices_for_a_terminal_are_lines_to_type(post, pbem, ask):
    shown = pbem("caesar", "choices", post.folder.save_file(0)).stdout

    assert all(f"  {choice['label']}" in shown for choice in ask("choices", "")[1]["choices"])


def test_a_draft_with_a_mistake_has_no_choices_and_names_the_line(ask):
    status, answer = ask("choices", "# a remark\ndance")

    assert (status, answer["ready"], answer["choices"]) == (1, False, [])
    assert [(error["line"], error["text"]) for error in answer["errors"]] == [(2, "dance")]


def test_check_gives_one_list_for_two_spellings(ask):
    card = ask("choices", "")[1]["choices"][0]["label"]

    status, answer = ask("check", f"{card}\nat Rome retreat Legio 13 to Ravenna when strength 1")

    assert status == 0 and set(answer) == {"orders", "errors", "warnings", "skipped", "talk", "corrected"}
    assert answer["orders"][0] == card and len(answer["orders"]) == 2
    assert ask("check", f"- {card.upper()}\nat Roma retreat L13 -> Rav when strength 1")[1] == answer


@pytest.mark.parametrize(
    "draft", ["", "dance", "say hello", "resign", "x" * 300_000], ids=lambda draft: draft[:9]
)
def test_check_exits_as_it_does_without_json(post, pbem, ask, draft):
    status, answer = ask("check", draft)

    assert status == pbem("caesar", "check", post.folder.save_file(0), "draft.txt").exit_code
    assert bool(answer["errors"]) == (status == 1)
