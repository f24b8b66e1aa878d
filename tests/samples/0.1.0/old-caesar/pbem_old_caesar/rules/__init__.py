"""The rulebook, a file to a chapter. Numbers cite the steps of a turn; other sections go by name."""
