import sys

import pytest

from tests.faults import oversized
from tests.sizes import THOROUGH

QUICK = ["deep YAML", "packed saves", "deep mail"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("name", oversized.INPUTS if THOROUGH else QUICK)
def test_it_is_refused_under_a_cap_on_memory(club, name):
    assert len(list(oversized.endings(club, name))) == 6
