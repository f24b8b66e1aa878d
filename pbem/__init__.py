"""A play-by-email referee for board games."""

__version__ = "0.2.0"
