"""Cards in their piles and on the move."""
