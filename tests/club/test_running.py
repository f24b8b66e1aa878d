"""Keeping a club alive: its settings, its service file, backups, lost files and kills."""

import os
import shlex
import shutil
import subprocess
import time
from collections import Counter
from itertools import count

import pytest

from pbem.club.database import Database
from pbem.club.settings import ClubSettings
from pbem.mail.ledger import Ledger
from pbem.saves import files
from pbem.saves.folder import read_save
from tests.club.people import NAMES, Clubhouse, address
from tests.conftest import ROOT
from tests.mail.club import words
from tests.sizes import THOROUGH


def test_setting_up_again_changes_only_what_is_named(house, organiser):
    organiser("club setup club --membership invitation --deadline", "5 days")
    organiser("club setup club --zone Europe/Warsaw")

    assert ClubSettings.of(house.root) == ClubSettings(
        "Rubicon Club", "invitation", "5d", zone="Europe/Warsaw"
    )


@pytest.mark.parametrize(
    ("line", "why"), [("zone: Mars", "no time zone"), ("game_each: 3", "game_each"), ("format: 9", "upgrade")]
)
def test_a_bad_setting_is_named(house, organiser, line, why):
    (house.root / "club.yaml").write_text(f"name: Ours\n{line}\n")

    ran = organiser("mail run club", ok=False)

    assert "club.yaml" in ran.stderr and why in ran.stderr


@pytest.mark.skipif(os.name == "nt", reason="systemd")
def test_the_service_file_runs_the_club(house, organiser):
    root = house.root.rename(house.path / "our 100% club")
    unit = organiser("club service", root).stdout
    settings = dict(line.replace("%%", "%").split("=", 1) for line in unit.splitlines() if "=" in line)
    (variable,), house.root = shlex.split(settings["Environment"]), root
    house.deliver(house.written(address("Ann"), "sign up Ann", ""))

    environment = {**os.environ, **dict([variable.split("=", 1)]), "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(shlex.split(settings["ExecStart"]), env=environment) as service:
        for _ in range(1200):
            if house.sent() or service.poll() is not None:
                break
            time.sleep(0.05)
        service.kill()

    assert "please confirm" in house.sent()[0]["Subject"]
    if shutil.which("systemd-analyze"):
        (path := house.path / "pbem-club.service").write_text(unit)
        checked = subprocess.run(["systemd-analyze", "verify", path], capture_output=True, text=True)
        assert checked.returncode == 0 and path.name not in checked.stderr, checked.stderr


def test_a_backup_brings_the_club_back_on_a_fresh_machine(five, organiser, pbem):
    game = five.play()
    five.says("Cy", "challenge Di to caesar")
    organiser("club backup club backup.zip")
    five.says("Di", "accept")
    old = five.root.rename(five.path / "old")

    assert pbem("fresh", "club", "restore", "backup.zip", "club").exit_code == 0
    for name in ("Maildir", "outbox"):
        shutil.copytree(old / name, five.root / name)
    five.referee = five.home("fresh").identity()
    five.resigns("Bob", game)
    five.run()

    assert five.save_of(game).contents.result.winners == ["caesar"]
    assert five.save_of("cy-di-2").terms.id == read_save(old / "cy-di-2").terms.id
    assert "Ann: rating" in five.says("Ed", "standings")
    assert sum("Welcome" in words(mail) for mail in five.sent()) == 5


def test_a_restore_never_replaces_a_key_or_a_folder(five, organiser, pbem):
    organiser("club backup club backup.zip")
    (five.path / "cut.zip").write_bytes((five.path / "backup.zip").read_bytes()[:-40])

    assert "another key" in pbem("ann", "club", "restore", "backup.zip", "new").stderr
    assert "already exists" in organiser("club restore backup.zip club", ok=False).stderr
    assert "damaged" in organiser("club restore cut.zip new", ok=False).stderr
    assert not (five.path / "new").exists()
    assert os.name == "nt" or (five.path / "backup.zip").stat().st_mode & 0o077 == 0


def test_a_lost_ledger_or_cache_repeats_no_command(five):
    five.says("Ann", "challenge bot to caesar")
    had = len(five.from_club("Ann"))
    for name in (".mail/ledger.sqlite", ".club/summaries.sqlite"):
        (five.root / name).unlink()

    five.run()

    assert five.games() == ["ann-bot-1"] and len(five.from_club("Ann")) == had
    assert "ann-bot-1" in five.says("Ann", "games")


def test_a_lost_cache_does_not_hold_up_a_tournament_or_empty_the_site(five, organiser):
    organiser("tournament new club spring --places 4 --game caesar")
    five.set_up(site="site").run()
    five.all_say(NAMES[:4], "enter spring")
    first, second = five.tournament().pairings
    five.resigns(first.players[0], first.game)
    five.run()
    five.days_pass(1)
    (five.root / ".club/summaries.sqlite").unlink()

    five.resigns(second.players[0], second.game)
    five.run()

    assert len(five.tournament().rounds) == 2 and len(list(five.root.glob("site/games/*"))) == 4


def test_a_damaged_register_is_named_and_loses_no_mail(five, organiser):
    path = five.root / ".club/register.sqlite"
    sound = path.read_bytes()
    five.reply(five.from_club("Ann")[-1], "post caesar")
    path.write_bytes(b"x" * 5000)

    assert "pbem club restore" in organiser("mail run club", ok=False).stderr

    path.write_bytes(sound)
    five.run()
    assert "Number 1" in five.told("Ann")


class Killed(BaseException):
    pass


def _dying(monkeypatch, at):
    """Stops the pass before its nth write, to a file or to a database."""
    steps = count()

    def watch(owner, name, is_write=lambda *args: True):
        real = getattr(owner, name)

        def step(*args, **more):
            if is_write(*args) and next(steps) == at:
                raise Killed
            return real(*args, **more)

        monkeypatch.setattr(owner, name, step)

    watch(
        Database,
        "rows",
        lambda db, statement, *values: (
            statement.split()[0] not in ("SELECT", "PRAGMA", "ROLLBACK", "RELEASE")
        ),
    )
    watch(Ledger, "_write")
    watch(files, "_created")


def test_a_kill_at_any_write_loses_nothing_and_repeats_nothing(five, organiser, tmp_path):
    organiser("tournament new club spring --places 3 --system round-robin --game", "caesar, sides chosen")
    five.run()
    five.all_say(NAMES[:3], "enter spring")
    five.says("Di", "challenge Ed to caesar as caesar")
    five.reply(five.from_club("Ed")[-1], "accept")
    five.reply(five.from_club("Bob")[-1], "drop out of spring")

    def after(kill_at):
        house = Clubhouse(tmp_path / f"killed-{kill_at}")
        shutil.copytree(five.root, house.root, dirs_exist_ok=True)
        house.now, was_killed = five.now, False
        with pytest.MonkeyPatch.context() as patch:
            _dying(patch, kill_at)
            try:
                house.run()
            except Killed:
                was_killed = True
        house.run()
        mails = Counter((mail["To"], mail["Subject"]) for mail in house.sent())
        return was_killed, (mails, house.games(), house.tournament().rounds)

    whole = after(-1)[1]
    for at in count(0, 3 if THOROUGH else 23):
        was_killed, left = after(at)
        assert left == whole, (at, left[0] - whole[0], whole[0] - left[0])
        if not was_killed:
            break
    assert at > 60 and len(whole[2]) > 1
