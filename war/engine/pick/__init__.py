"""The rules of Pick War, and its computer players."""
