"""The players, their progress and their choices."""
