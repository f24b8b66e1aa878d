"""A short slice of `benchmarks.fuzz`."""

import pytest

from tests.faults import fuzzing
from tests.sizes import THOROUGH

CASES = 300 if THOROUGH else 20


@pytest.mark.parametrize("target", fuzzing.targets())
def test_damaged_input_is_taken_or_cleanly_refused(target, tmp_path, no_maps):
    case = fuzzing.prepared(target, tmp_path)

    assert set(map(case, range(CASES))) == {fuzzing.ACCEPTED, fuzzing.REFUSED}
