"""A short slice of `benchmarks.fuzz`."""

import pytest

from tests.faults import fuzzing
from tests.sizes import THOROUGH

#: Few damaged inputs are accepted, so the short run may need more cases to meet one.
CASES, MOST = (300, 300) if THOROUGH else (15, 50)


@pytest.mark.parametrize("target", fuzzing.targets())
def test_damaged_input_is_taken_or_cleanly_refused(target, tmp_path, no_maps):
    case = fuzzing.prepared(target, tmp_path)

    outcomes = set(map(case, range(CASES)))
    for number in range(CASES, MOST):
        if len(outcomes) < 2:
            outcomes.add(case(number))

    assert outcomes == {fuzzing.ACCEPTED, fuzzing.REFUSED}
