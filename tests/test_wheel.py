"""What the built wheel holds beside the code."""

from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tests.conftest import ROOT


def test_the_wheel_holds_every_phrasebook(tmp_path):
    games = [title.parent.name for title in ROOT.glob("pbem/games/*/title.py")]
    wanted = {f"pbem/games/{game}/orders/phrasebook.yaml" for game in games}

    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])

    with ZipFile(wheel) as archive:
        assert games and {"pbem/language/prose/phrasebook.yaml", *wanted} <= set(archive.namelist())
