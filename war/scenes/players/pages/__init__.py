"""The pages that each player has."""
