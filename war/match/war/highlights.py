"""A game of War is remembered for its wars."""

from war.engine.war.game import War
from war.match.story import Highlight


def war_won(game: War) -> Highlight | None:
    flips = game.battle()
    if not flips[-1].best:
        return None
    pot = sum(len(cards) for flip in flips for cards in flip.down + flip.up)
    return Highlight(game.battles, flips[-1].best[0], pot)
