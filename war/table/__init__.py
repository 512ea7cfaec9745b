"""The picture of the table: one renderer that animates what a match describes."""
