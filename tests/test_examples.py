import shutil

import pytest

from pbem.games import find
from pbem.games.recorded import declared_part, recorded
from pbem.games.title import Title
from pbem.referee.auditing import audit
from pbem.referee.judging import Opened, rulebook_as
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.saves.folder import Folder
from pbem.saves.home import Home
from pbem.saves.terms import RefereeKeys
from scripts.example import EXAMPLES, play
from tests.sizes import one_in

PATHS = sorted(path.parent for path in EXAMPLES.glob("*/example.yaml"))


@pytest.fixture(autouse=True)
def pauses_of_its_day(example, monkeypatch):
    """An example that was played under earlier rules has a file for each wait that those rules made."""
    revision, real = Folder.at(example / "game").read(0).contents.rules, Title.rulebook
    monkeypatch.setattr(Title, "rulebook", lambda *args: rulebook_as(real(*args), revision))


def outcome(save, referee, revision):
    """The log, the actions, and as much of the state as that rules revision had."""
    opened = Opened.of(save, RefereeKeys.of(referee, save.terms.id))
    fields = recorded(find(save.terms.game).folder, revision).state
    return save.contents.log, opened.record.actions, declared_part(opened.state, fields)


@pytest.mark.parametrize("example", one_in(2, PATHS), ids=lambda path: path.name)
def test_the_files_that_were_sent_give_each_save_again(example, tmp_path):
    played, folder = Folder.at(example / "game"), Folder.at(tmp_path / "game")
    referee = Home(example / "keys" / "referee").identity()
    folder.saves.mkdir(parents=True)
    shutil.copy(played.terms_file, folder.path)
    for save in played.chain():
        sent = sorted(example.glob(f"sent/{save.number - 1:04}-*" if save.number else "sent/join-*"))

        again = resolve(referee, folder.path, sent, Layout(pictures=False))

        assert (again.advanced, again.refusals) == (True, [])
        assert outcome(again.save, referee, save.contents.rules) == outcome(
            save, referee, save.contents.rules
        )
        # The next files name the recorded save, whose ciphertexts are its own.
        shutil.copy(played.save_file(save.number), folder.saves)


@pytest.mark.parametrize("example", one_in(2, PATHS, start=1), ids=lambda path: path.name)
def test_the_typed_orders_give_the_same_game(example, tmp_path):
    post, _ = play(example, tmp_path)

    found = audit(Folder.at(example / "game"))

    assert found.differences == []
    revision = found.last.contents.rules
    assert outcome(post.save, post.referee, revision) == outcome(found.last, post.referee, revision)
