"""`pbem key export` and `import`."""

import shutil

import pytest
from msgspec.structs import replace

from pbem.engine.errors import Refusal
from pbem.player import backup
from pbem.player.memory import Memory
from pbem.player.seat import take_seat
from pbem.saves.save import Save
from tests.conftest import ROOT, snapshot


def memory(post, who):
    return Memory(post.home(who), post.terms.id)


def move(post, source, target):
    backup.restore(post.home(target), backup.backup(post.home(source), post.home(source).identity()))


def test_a_key_moves_with_its_memory_and_back_again(pbem, post, tmp_path):
    post.by_bot("caesar")
    pbem("caesar", "key", "export", "there.txt")
    assert pbem("laptop", "key", "import", "there.txt").stdout == pbem("caesar", "keygen").stdout
    assert memory(post, "laptop").as_plain() == memory(post, "caesar").as_plain()

    pbem("laptop", "seal", "game", "-", input="resign")
    pbem("caesar", "key", "import", "-", input=pbem("laptop", "key", "export", "-").stdout)
    pbem("laptop", "key", "import", "there.txt")

    assert [file.counter for file in memory(post, "caesar").sealed()] == [2]
    assert memory(post, "laptop").as_plain() == memory(post, "caesar").as_plain()


def test_a_backup_serves_as_an_identity_file_and_the_other_way_round(pbem, post):
    post.home("copied").path.mkdir()
    pbem("caesar", "key", "export", post.home("copied").identity_file)
    pbem("bare", "key", "import", post.home("caesar").identity_file)

    assert post.home("copied").identity() == post.home("bare").identity() == post.identity("caesar")


def test_no_key_and_no_file_is_overwritten(pbem, post, tmp_path):
    pbem("caesar", "key", "export", "key.txt")
    before = snapshot(tmp_path)

    assert "never overwritten" in pbem("pompey", "key", "import", "key.txt").stderr
    assert "name a new file" in pbem("pompey", "key", "export", "key.txt").stderr
    assert "no key here" in pbem("nobody", "key", "export", "other.txt").stderr
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda page: page[:70], "damaged"),
        (lambda page: page[:-30], "copy the whole file"),
        (lambda page: page.replace('{"format":1,"pbem"', '{"format":2,"pbem"'), "format 2"),
        (lambda page: page.replace('"games":{"', '"games":{"../'), "malformed"),
    ],
)
def test_a_damaged_backup_changes_nothing(pbem, post, change, said):
    page = pbem("caesar", "key", "export", "-").stdout

    assert said in pbem("new", "key", "import", "-", input=change(page)).stderr
    assert not post.home("new").path.exists()


def test_a_memory_of_another_branch_is_refused_until_the_fork_is_accepted(post):
    fork = Save.signed(post.referee, replace(post.save.contents, turns=7))
    shutil.copytree(post.home("caesar").path, post.home("phone").path)
    post.player_seat("caesar")
    take_seat(post.home("phone"), fork)
    with pytest.raises(Refusal, match="forked"):
        move(post, "phone", "caesar")

    memory(post, "phone").accept_fork(post.save)
    memory(post, "phone").accept_fork(Save.signed(post.referee, replace(post.save.contents, turns=8)))
    take_seat(post.home("phone"), fork)
    move(post, "caesar", "phone")
    move(post, "phone", "caesar")

    assert memory(post, "caesar").seen == memory(post, "phone").seen == {0: fork.hash}


def test_the_frozen_backup_still_opens(pbem, post):
    assert pbem("new", "key", "import", ROOT / "tests/samples/format-1/backup.txt").exit_code == 0

    (game,) = Memory.games(post.home("new"))
    known = Memory(post.home("new"), game)
    assert known.joined[0].seat == "caesar" and known.seen and known.sealed()
