"""One game from its deal to the scores, and what is stored of it on the way."""
