"""All else that is on the table."""
