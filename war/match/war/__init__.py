"""A game of War being played."""
