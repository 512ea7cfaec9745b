"""A game of Pick War is remembered for its wars."""

from war.engine.pick.game import Pick
from war.match.story import Highlight


def war_won(game: Pick) -> Highlight | None:
    winner = game.battle[-1].winner
    if winner is None or len(game.battle) == 1:
        return None
    return Highlight(game.battles, winner, len(game.pot()))
