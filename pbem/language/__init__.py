"""One grammar for all games: words, names, forms of orders, conditions and standing orders."""
