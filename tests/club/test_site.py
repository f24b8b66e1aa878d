"""`status` on a club, its site, and standings that anybody can work out again."""

import json
import re
import shutil
import sys
from datetime import timedelta
from html.parser import HTMLParser

import pytest

from pbem.club.summaries import GameSummary
from pbem.mail.codes import PATTERN
from pbem.referee.opening import open_game
from tests.club.people import NAMES
from tests.conftest import snapshot


@pytest.fixture
def busy(five, organiser):
    """A tournament in its second round, a revealed game of Julius Caesar, and a running one."""
    organiser("tournament new club spring --places 4 --game", "caesar, sides chosen, missed wait")
    five.run()
    five.all_say(NAMES[:4], "enter spring")
    five.play("Ed", "Ann", "julius-caesar as caesar, missed wait")
    five.play("Ed", "Bob", "julius-caesar as caesar, missed wait")
    five.resigns("Ann", "ed-ann-1")
    for pairing in five.tournament().pairings:
        five.resigns(max(pairing.players), pairing.game)
    five.run()
    five.days_pass(4)
    return five


def times(folder):
    return {
        path.relative_to(folder).as_posix(): path.stat().st_mtime_ns
        for path in folder.rglob("*")
        if path.is_file()
    }


class Links(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found, self.tags = [], set()
        self.feed(page.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.found += [
            value for name, value in attrs if name in ("href", "src") and not value.startswith("#")
        ]


def test_status_lists_every_game_with_its_players_score_and_deadline(busy, organiser):
    games = {game["name"]: game for game in json.loads(organiser("status club --json").stdout)["games"]}

    alone = json.loads(organiser("status club/ed-bob-2 --json").stdout)
    assert sorted(games) == busy.games() and alone.items() <= games["ed-bob-2"].items()
    assert games["ed-bob-2"]["players"] == {"caesar": "Ed", "pompey": "Bob"}
    assert games["ed-bob-2"]["score"] == "Caesar has 1 VP and Pompey 7"
    assert games["ed-ann-1"]["result"]["winners"] == ["caesar"]
    assert "Ed (caesar), Bob (pompey)\n  Waiting for Ed, Bob until 20" in organiser("status club").stdout


def test_status_names_a_damaged_game_and_lists_the_others(busy, organiser):
    (busy.root / "ed-bob-2" / "saves" / "0001.yaml").write_text("format: 1")

    ran = organiser("status club", ok=False)

    assert "0001.yaml" in ran.stderr and "ed-ann-1" in ran.stdout


def test_the_site_has_every_page_and_no_link_that_leads_nowhere(busy, organiser):
    organiser("site club --out site")

    site = busy.path / "site"
    assert {
        *("index.html", "standings.html", "standings.bgg", "standings.bbcode", "standings.md"),
        *("tournaments/spring.html", "games/ed-bob-2/report.html", "games/ed-bob-2/saves/0000.yaml"),
        "games/ed-ann-1/chronicle.html",
    } <= set(times(site))
    assert not (site / "games/ed-bob-2/chronicle.html").exists()
    for page in site.rglob("*.html"):
        assert all((page.parent / link).exists() for link in Links(page).found), page
    organiser("audit site/games/ed-ann-1")


def test_the_site_holds_no_address_code_or_hand(busy, organiser):
    organiser("site club --out site")

    published = b"".join(snapshot(busy.path / "site").values()).decode()
    assert not re.search(r"@\w+\.test", published) and not PATTERN.search(published)
    assert "Your hand" not in (busy.path / "site/games/ed-bob-2/report.html").read_text("utf-8")
    assert {path.name for path in (busy.path / "site/games/ed-bob-2").iterdir()} == {
        "index.html",
        "report.html",
        "saves",
    }


def test_only_what_has_changed_is_read_and_written_again(busy, organiser, monkeypatch):
    organiser("site club --out site")
    before = times(busy.path / "site")
    organiser("site club --out site")
    assert times(busy.path / "site") == before

    busy.resigns("Bob", "ed-bob-2")
    busy.run()
    read, reading = [], GameSummary.of
    monkeypatch.setattr(GameSummary, "of", lambda path: read.append(path.name) or reading(path))
    organiser("site club --out site")

    changed = {name for name, time in times(busy.path / "site").items() if before.get(name) != time}
    assert set(read) <= {"ed-bob-2"}
    assert {name for name in changed if "/" in name} == {
        f"games/ed-bob-2/{name}" for name in ("index.html", "report.html", "saves/0001.yaml")
    }


def test_a_site_that_is_kept_up_equals_one_that_is_written_afresh(busy, organiser):
    busy.set_up(site="../kept").run()
    busy.resigns("Bob", "ed-bob-2")
    busy.says("Ann", "drop out of spring")
    shutil.rmtree(busy.root / "ed-ann-1")
    busy.days_pass(4)

    organiser("site club --out fresh")

    kept, fresh = (
        {p.relative_to(busy.path / name): d for p, d in snapshot(busy.path / name).items()}
        for name in ("kept", "fresh")
    )
    assert kept == fresh


def test_the_mailbox_publishes_after_each_change_and_again_after_a_failure(five):
    log, fault = five.path / "log", five.path / "fault"
    script = f"import os\nassert not os.path.exists({str(fault)!r}), 'no route'\n"
    script += f"print(os.listdir('.').count('index.html'), file=open({str(log)!r}, 'a'))"
    (five.path / "publish.py").write_text(script)
    five.set_up(site="site", publish=f'"{sys.executable}" "{five.path / "publish.py"}"')
    five.run(), five.run()
    assert log.read_text().split() == ["1"]

    fault.touch()
    five.reply(five.from_club("Ann")[-1], "challenge bot to caesar")
    (problem,) = five.run(troubled=True).problems
    fault.unlink()
    five.run(timedelta(hours=1)), five.run()

    assert "no route" in str(problem) and log.read_text().split() == ["1", "1"]


def test_users_text_stays_text_on_the_site_and_in_its_posts(house, organiser):
    name, player = "<i>x#?[b]", "<i>[url=x]_@all"
    house.set_up()
    open_game(
        house.referee, "caesar", house.root / name, {"caesar": "bot", "pompey": player.replace("@", "")}, {}
    )
    organiser("club setup club --name", player)

    organiser("site club --out site")

    for page in (house.path / "site").rglob("*.html"):
        links = Links(page)
        assert "i" not in links.tags and all((page.parent / link).exists() for link in links.found)
    for markup in ("md", "bbcode", "bgg"):
        post = (house.path / "site" / f"standings.{markup}").read_text("utf-8")
        assert "[url" not in post and "@all" not in post


@pytest.mark.parametrize("out", ["club", ".", "club/ed-bob-2/site", "mine"])
def test_a_site_is_not_written_among_secrets_or_over_anothers(five, organiser, out):
    five.says("Ed", "post caesar")
    five.play("Ed", "Bob")
    (five.path / "mine").mkdir()
    (five.path / "mine/index.html").write_text("mine")

    assert "hint: name a" in organiser(f"site club --out {out}", ok=False).stderr
    assert not list(five.path.rglob("style.css"))


def test_anybody_gets_the_same_standings_from_the_site(busy, organiser, pbem):
    organiser("site club --out site")

    theirs = json.loads(pbem("stranger", "standings", "site", "--json").stdout)

    assert theirs == json.loads((busy.path / "site/standings.json").read_text())
    assert theirs == json.loads(organiser("standings club --json").stdout)
    assert [(row["player"], row["won"]) for row in theirs["ratings"]["julius-caesar"]] == [
        ("Ed", 1),
        ("Ann", 0),
    ]
    assert [row["points"] for row in theirs["tournaments"]["spring"]] == [1, 1, 0, 0]


def _edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("forge", "why"),
    [
        (lambda site: _edit(site / "tournaments/spring.yaml", "Ann", "Eve"), "has been edited"),
        (
            lambda site: _edit(
                site / "games/ed-ann-1/saves/0001.yaml", "winners: [caesar]", "winners: [pompey]"
            ),
            "edited",
        ),
        (lambda site: shutil.copytree(site / "games/ed-ann-1", site / "games/again"), "there twice"),
        (lambda site: shutil.rmtree(next(site.glob("games/spring-r1-*"))), "is missing"),
    ],
)
def test_a_doctored_site_gives_no_standings(busy, organiser, pbem, forge, why):
    organiser("site club --out site")
    forge(busy.path / "site")

    ran = pbem("stranger", "standings", "site")

    assert ran.exit_code == 1 and why in ran.stderr
