"""A game of Ratscrew being played."""
