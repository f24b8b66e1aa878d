"""Each decision with its options, check, effect, orders, wording and standing answer."""
