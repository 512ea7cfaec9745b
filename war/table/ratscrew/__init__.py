"""What only Ratscrew puts on the table."""
