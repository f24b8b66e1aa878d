"""What `pbem board --build` pins, and how it fails. `test_hosted_page.py` has the build itself."""

import json
import os
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.conftest import ROOT

TOOLCHAIN = ROOT / "pbem" / "board" / "toolchain"


def test_every_package_is_pinned_with_a_hash_and_no_registry_is_named():
    packages = json.loads((TOOLCHAIN / "package-lock.json").read_text())["packages"]
    lines = [line for line in (TOOLCHAIN / "requirements.txt").read_text().splitlines() if line[0] != "#"]

    assert all("integrity" in one and "resolved" not in one for name, one in packages.items() if name)
    assert lines and all(re.fullmatch(r"[\w-]+==[\d.]+ --hash=sha256:[0-9a-f]{64}", line) for line in lines)


def test_the_pages_libraries_are_versions_that_pbem_accepts():
    pinned = dict(re.findall(r"^([\w-]+)==(\S+)", (TOOLCHAIN / "requirements.txt").read_text(), re.MULTILINE))
    wanted = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])

    fits = [pinned[one.name] in one.specifier for one in wanted if one.name in pinned]

    assert len(fits) >= 9 and all(fits)


def test_without_npm_it_says_what_to_install(pbem, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    done = pbem("ann", "board", "--build", "site")

    assert done.exit_code == 1 and "needs npm, which is not installed" in done.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(os.name != "posix", reason="npm is stood in for by a shell script")
def test_without_the_network_it_repeats_npms_words_and_writes_nothing(pbem, tmp_path, monkeypatch):
    for name in ("npm", "node"):
        (tmp_path / name).write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))

    done = pbem("ann", "board", "--build", "site")

    assert done.exit_code == 1 and "ENOTFOUND" in done.stderr and "needs the network" in done.stderr
    assert not (tmp_path / "site").exists()


def test_another_sites_front_page_is_not_overwritten(pbem, tmp_path):
    (tmp_path / "index.html").write_text("mine")

    assert "would be overwritten" in pbem("ann", "board", "--build", ".").stderr
    assert (tmp_path / "index.html").read_text() == "mine"
