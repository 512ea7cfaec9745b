"""The proof that a packaged game is whole, and the driver that plays it."""
