"""What a club stored with 0.2.0 keeps opening. Never make tests/samples/club afresh."""

import json
import shutil
from pathlib import Path

from pbem.club.settings import ClubSettings
from tests.mail.club import parsed, words

SAMPLE = Path(__file__).parents[1] / "samples" / "club"


def test_its_settings_are_read():
    assert ClubSettings.of(SAMPLE) == ClubSettings("Rubicon Club", deadline="5d", site="site")


def test_its_site_gives_the_standings_that_it_published(organiser):
    published = json.loads((SAMPLE / "site" / "standings.json").read_text())

    assert json.loads(organiser("standings --json", SAMPLE / "site").stdout) == published
    assert [row["player"] for row in published["tournaments"]["spring"]] == ["Ann", "Cy", "Bob"]


def test_its_backup_is_restored_and_a_challenge_from_then_is_accepted(house, organiser):
    challenge = parsed((SAMPLE / "challenge.eml").read_bytes())
    house.now = challenge["Date"].datetime
    shutil.rmtree(house.root)

    organiser("club restore", SAMPLE / "backup.zip", "club")

    assert "The game ann-bob-1 is opened" in words(house.exchange(challenge, "accept")[0])
    assert house.save_of("ann-bob-1").players["pompey"].name == "Ann"
    assert "1. Ann: 1 pts" in house.says("Bob", "standings spring")
