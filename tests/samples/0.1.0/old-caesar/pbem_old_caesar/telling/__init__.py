"""What reports say and draw."""
