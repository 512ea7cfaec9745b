"""What only War puts on the table."""
