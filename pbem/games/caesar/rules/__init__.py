"""What the decisions share, and what happens with none. Numbers cite the steps of a turn."""
