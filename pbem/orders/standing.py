"""Kept for games written for pbem 0.1.0. New code imports from `pbem.language.standing`."""

from pbem.language.standing import Plan, StandingOrders

__all__ = ["Plan", "StandingOrders"]
