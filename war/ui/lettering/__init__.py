"""Text, in any script."""
