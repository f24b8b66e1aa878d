"""Caesar! Seize Rome in 20 Minutes!, by Paolo Mori."""
