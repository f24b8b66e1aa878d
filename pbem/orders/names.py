"""Kept for games written for pbem 0.1.0. New code imports from `pbem.language.names`."""

from pbem.language.names import Names, ambiguous

__all__ = ["Names", "ambiguous"]
