"""What the game remembers: the game in progress, settings and the players. No pygame."""
