"""`check` and `seal` on orders in a player's own words."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def cards(post):
    return list(dict.fromkeys(card for card in post.player_seat("caesar").dossier.view.hand if "/" in card))


@pytest.fixture
def run(post, pbem):
    """Runs a command of Caesar's on an order file."""

    def command(name, typed, *options):
        Path("orders.txt").write_text(typed, "utf-8")
        return pbem("caesar", name, "game", "orders.txt", *options)

    return command


def test_loose_orders_are_sealed_as_exact_lines_then_resolved_and_audited(post, pbem, run, cards):
    one, other = cards[:2]

    sealed = run("seal", f"Ouch, what a hand!\nI'll discard the {one} and play the {other}.")
    assert sealed.exit_code == 0, sealed.output
    resolved = pbem("referee", "resolve", "game", sealed.stdout.strip(), post.by_bot("pompey"), "--text-only")

    assert resolved.exit_code == 0, resolved.output
    (orders,) = [file.orders for file in post.opened.record.files if file.orders.seat == "caesar"]
    assert orders.text.strip().splitlines()[:-1] == [f"discard {one}", f"play {other}"]
    assert post.player_seat("caesar").dossier.view.discard == one
    post.resolve(post.seal("pompey", "resign"))
    assert pbem("referee", "reveal", "game", "--text-only").exit_code == 0
    assert pbem("stranger", "audit", "game").stdout.endswith("The audit has passed.\n")


def test_check_lists_the_talk_and_a_corrected_file_that_passes(run, cards):
    exact = [f"discard {cards[0]}", "at Massilia fight"]

    def checked(typed):
        result = run("check", typed, "--json")
        return result.exit_code, json.loads(result.stdout)

    status, refused = checked(f"What a hand! I'll discard the {cards[0]}.\nAt Masilya never retreat.")
    assert (status, refused["talk"]) == (1, ["What a hand!"])
    assert refused["corrected"].splitlines() == ["# What a hand!", *exact]

    status, mended = checked(refused["corrected"])
    assert (status, mended["orders"], mended["talk"], mended["corrected"]) == (0, exact, [], None)


@pytest.mark.parametrize("command", ["check", "seal"])
@pytest.mark.parametrize(("typed", "is_loose"), [("discard {0}", False), ("I'll discard the {0}.", True)])
def test_only_loose_orders_load_their_reader(post, tmp_path, cards, command, typed, is_loose):
    (tmp_path / "orders.txt").write_text(f"{typed.format(cards[0])}\nplan bold\nsay Your move, Bob?", "utf-8")

    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "pbem", command, "game", "orders.txt"],
        cwd=tmp_path,
        env={**os.environ, "PBEM_HOME": str(post.home("caesar").path)},
        capture_output=True,
        text=True,
        check=True,
    )

    loaded = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
    reader = {"pbem.language.prose", "pbem.orders.interpreting", "pbem.games.phrasebooks"}
    assert loaded & reader == (reader if is_loose else set())
