"""What only Pick War puts on the table."""
