"""Gives the frozen game a name of its own, so that its saves are not read by today's Caesar!."""

from dataclasses import replace

from pbem_old_caesar.title import TITLE as FROZEN

TITLE = replace(FROZEN, name="old-caesar")
