"""Kept for games written for pbem 0.1.0. New code imports from `pbem.orders.stored`."""

from pbem.orders.stored import Ahead, Standing, StoredOrders, standing_orders

__all__ = ["Ahead", "Brief", "Standing", "standing_orders"]

Brief = StoredOrders
