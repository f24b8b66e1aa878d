"""Kept for games written for pbem 0.1.0. New code imports from `pbem.orders.checking`."""

from pbem.orders.checking import answers

__all__ = ["answers"]
