"""How much the tests try: a sample by default, and everything with PBEM_THOROUGH=1, which CI sets."""

import os

THOROUGH = bool(os.environ.get("PBEM_THOROUGH"))


def one_in(step, cases, start=0):
    """Every case in a thorough run; otherwise one in so many."""
    return list(cases) if THOROUGH else list(cases)[start::step]


#: Arguments for a pytest that runs the shared suite on a game from outside pbem.
SUITE_SAMPLE = [] if THOROUGH else ["-k", "not (saves_and_reports or resolve_accepts or chain_of_choices)"]
