"""The screens of a game, from its deal to its result."""
