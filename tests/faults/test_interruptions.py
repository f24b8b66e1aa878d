"""The game is always the old one or the new one, and the next run finishes the job."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from tests.faults import victim
from tests.faults.jobs import JOBS
from tests.sizes import THOROUGH

#: Set by the test that mounts a small disk, for the tests that it runs there.
SMALL_DISK = os.environ.get("PBEM_SMALL_DISK")
#: By default, one job of each command.
TRIED = list(JOBS) if THOROUGH or SMALL_DISK else ["resolve the last file", "rule take-back", "mail run"]

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the faults are planted in a forked process")


@pytest.fixture(params=TRIED)
def job(request, tmp_path, no_maps):
    return JOBS[request.param](tmp_path)


def check_recovery(job, when):
    assert job.history() in (job.old, job.new), when
    again = job.run()
    assert again.status == 0, (when, again.said)
    assert job.everything() == job.finished, when


def writes():
    """CI tries every one."""
    return count(1) if THOROUGH else (3**n for n in count())


def test_a_kill_at_any_write(job):
    for nth in writes():
        job.reset()
        ending = job.run(victim.from_write(nth, victim.kill, job.root))
        if ending.status == 0:
            break
        assert ending.status == -signal.SIGKILL, ending.said
        check_recovery(job, nth)
    assert nth > 6


def test_a_disk_that_is_full_from_any_write_on(job):
    for nth in writes():
        job.reset()
        ending = job.run(victim.from_write(nth, victim.no_space, job.root))
        if ending.status == 0:
            break
        assert ending.status == 1 and "No space left" in ending.said and "hint:" in ending.said, ending.said
        check_recovery(job, nth)
    assert nth > 6 and job.everything() == job.finished


@pytest.mark.skipif(not SMALL_DISK, reason="the next test runs it on a small disk")
def test_with_only_so_many_blocks_free(job, tmp_path):
    filler = tmp_path / "filler"
    for free in count(0, 2):
        job.reset()
        with filler.open("wb", buffering=0) as file:
            with suppress(OSError):
                while file.write(bytes(1 << 16)):
                    pass
            file.truncate(file.tell() - free * 4096)
        ending = job.run()
        filler.unlink()
        if ending.status == 0:
            break
        assert ending.status == 1 and "hint:" in ending.said, ending.said
        check_recovery(job, free)
    assert free and job.everything() == job.finished


@pytest.mark.skipif(not THOROUGH, reason="it is slow; CI runs it")
def test_a_real_disk_that_fills_up(tmp_path):
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=8m none "$0" && exec "$@"', tmp_path]
    if not shutil.which("unshare") or subprocess.run([*mounted, "true"], capture_output=True).returncode:
        pytest.skip("this machine lets no test mount a private disk")
    tests = [f"{__file__}::test_with_only_so_many_blocks_free", "-q", "--basetemp", tmp_path / "tests"]

    done = subprocess.run(
        [*mounted, sys.executable, "-m", "pytest", *tests, "-o", "tmp_path_retention_policy=failed"],
        env={**os.environ, "PBEM_SMALL_DISK": "1"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )

    assert f"{len(JOBS)} passed" in done.stdout, done.stdout


@pytest.mark.parametrize("job", [name for name in TRIED if not name.startswith("rule")], indirect=True)
def test_several_runs_at_once_do_the_job_once(job):
    for _ in range(3 if THOROUGH else 1):
        job.reset()
        endings = [wait() for wait in [job.start() for _ in range(3)]]

        assert job.everything() == job.finished
        assert {ending.status for ending in endings} in ({0}, {0, 1}), endings
        for ending in filter(lambda ending: ending.status, endings):
            assert "already" in ending.said or "another 'pbem mail run'" in ending.said


@pytest.mark.parametrize("job", ["resolve the last file"], indirect=True)
def test_a_ruling_and_a_resolve_at_once_are_made_one_after_the_other(job):
    for _ in range(4 if THOROUGH else 2):
        job.reset()
        ruling = ["rule", "--text-only", job.game.path, "concede", "caesar"]
        endings = [wait() for wait in (victim.start(job.home.path, ruling), job.start())]

        rulings = [ruling and ruling.kind for ruling, _, _ in job.history()]
        assert (rulings, [ending.status for ending in endings]) in (
            ([None, None, "concede"], [0, 0]),
            ([None, "concede"], [0, 1]),
        )
