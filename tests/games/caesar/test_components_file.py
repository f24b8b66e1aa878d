"""`--option components=FILE`, through the commands."""

import pytest

from pbem.saves.folder import read_save

TILES = "command_tiles:\n  A: [draw 2, deploy 2]\n"


@pytest.fixture
def new(pbem, tmp_path):
    def run(content, *options, game="caesar"):
        (tmp_path / "box.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        chosen = [part for option in (*options, "components=box.yaml") for part in ("--option", option)]
        return pbem("referee", "new", game, "game", *chosen)

    return run


def test_the_file_travels_in_the_save_and_is_played_shown_and_audited(new, pbem, tmp_path):
    assert new(TILES + "  B: [draw 2, deploy 2]\n", "solo=medium").exit_code == 0
    (tmp_path / "box.yaml").unlink()
    joined = pbem("ann", "join", "game/invites/caesar.pbem", "--out", "game/inbox")
    pbem("referee", "resolve", "game", "--text-only")

    report = " ".join(pbem("ann", "show", "game").stdout.split())

    assert "with a components file" in joined.stderr
    assert "These Command tiles follow the components file: A, B." in report
    assert "The faces of these Command tiles are reconstructed: C." in report
    assert len(read_save(tmp_path / "game").contents.position["borders"]) == 2
    pbem("ann", "seal", "game", "-", "--out", "game/inbox", input="resign")
    pbem("referee", "resolve", "game", "--text-only")
    pbem("referee", "reveal", "game", "--text-only")
    assert "The audit has passed." in pbem("ann", "audit", "game").stdout


@pytest.mark.parametrize(
    "content",
    [
        TILES,
        "Command Tiles:\r\n\ta:\r\n\t\t- Draw_2   # top\r\n\t\t- “deploy 2”\r\n",
        "---\ncommand_tiles:\n\u00a0\u00a0A: draw 2, deploy 2\n",
        f"```yaml\n{TILES}```\n",
        TILES.encode("utf-16"),
        TILES.encode("utf-8-sig"),
    ],
)
def test_it_is_read_however_it_was_typed_or_saved(new, tmp_path, content):
    assert new(content, "solo=easy").exit_code == 0
    assert "A: [draw 2, deploy 2]" in (tmp_path / "game" / "game.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("content", "line", "why"),
    [
        (TILES + "  B:\n    - draw 1\n    - deploy 3\n", 5, "'deploy 3' is not an order"),
        (TILES + "  F: [draw 1]\n", 3, "there is no tile 'F'"),
        (TILES + "  A: [draw 1]\n", 3, "'A' is given twice"),
        (TILES + "  a: [draw 1]\n", 3, "tile A is given twice"),
        (TILES + "  B: [draw 2, return 1]\n", 3, "this tile places no token"),
        (TILES + "  B: []\n", 3, "a list of 1 to 6 orders"),
        (TILES + "  B: [[draw 1]]\n", 3, "is not an order"),
        (TILES + "  B: [draw 1\n  C: [draw 1]\n", 3, "this is not YAML"),
        (TILES + "  B: &x [draw 1]\n", 3, "aliases and tags"),
        (TILES + "  B: " + "[" * 500, 3, "nested more than"),
        (TILES + "markers: 3\n", 3, "there is no section 'markers'"),
        (TILES + '  "\\e[2J": [draw 1]\n', 3, "there is no tile '[2J'"),
        (TILES + "---\n" + TILES, 4, "a second document"),
        ("# tiles\ncommand_tiles:\n", 2, "no tile is given"),
        ("", 1, "names no component"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(new, tmp_path, content, line, why):
    result = new(content, "solo=easy")

    assert result.exit_code == 1
    assert result.stderr.startswith(f"box.yaml:{line}: error: ")
    assert why in result.stderr and "hint: " in result.stderr
    assert not (tmp_path / "game").exists()


def test_it_is_refused_where_it_would_change_nothing(new):
    assert "only in the solo game" in new(TILES).stderr
    assert "takes no components file" in new(TILES, game="julius-caesar").stderr


def test_terms_without_a_file_have_no_field_for_one(pbem, tmp_path):
    pbem("referee", "new", "caesar", "game", "--option", "solo=easy")

    assert "corrections" not in (tmp_path / "game" / "game.yaml").read_text("utf-8")


def test_the_tiles_are_called_reconstructed_in_the_list_of_games_and_at_the_keyboard(pbem):
    listed = " ".join(pbem("ann", "games").stdout.split())
    played = pbem("ann", "play", "caesar", "--option", "solo=hard", input="resign\n").stdout

    assert "Command tiles are reconstructed" in listed and "Option components=FILE" in listed
    assert "are reconstructed: A, C." in played
    assert "Auto-Brutus wins: Caesar has resigned" in played
