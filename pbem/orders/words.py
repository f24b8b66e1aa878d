"""Kept for games written for pbem 0.1.0. New code imports from `pbem.language.words`."""

from pbem.language.words import Words, arabic, for_example, words_of

__all__ = ["Words", "arabic", "for_example", "words_of"]
