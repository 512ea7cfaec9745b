"""A game of Pick War being played."""
