# The frozen games have tests of their own, which tests/test_third_parties.py runs.
collect_ignore = ["0.1.0"]
