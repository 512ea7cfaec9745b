"""A game of Ratscrew is remembered for its slaps."""

from war.engine.ratscrew.game import Ratscrew
from war.match.story import Highlight


def slap_won(game: Ratscrew) -> Highlight | None:
    move = game.last_move
    return Highlight(game.battles, move.seat, len(move.cards)) if move and move.pattern else None
