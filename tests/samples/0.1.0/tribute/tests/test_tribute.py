import pytest

from pbem import games
from pbem.testing import GameSuite, every_option


@pytest.mark.parametrize("options", every_option("tribute"), ids=str)
class TestTribute(GameSuite):
    @pytest.fixture
    def title(self):
        return games.find("tribute")
