"""The card game War."""

__version__ = "1.2.0"
