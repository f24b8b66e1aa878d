"""What several decisions share, and what happens with no decision."""
