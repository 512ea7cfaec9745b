"""The screens behind the parent's door."""
