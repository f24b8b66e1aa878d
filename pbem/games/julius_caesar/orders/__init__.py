"""What the orders of all decisions share: names, terms, conditions, and when an order applies."""
