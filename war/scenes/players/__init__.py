"""Who plays, and each player's own pages."""
