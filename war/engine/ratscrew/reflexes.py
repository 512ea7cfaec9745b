"""How fast a computer player is in Ratscrew. Times are seconds since the last card fell."""

from typing import NamedTuple

from war.engine.chance import Dice

_TWITCH = 0.7  # a blunder comes within this share of its pace, so before the next card would


class Reflexes(NamedTuple):
    quickest: float
    slowest: float
    misses: float  # the share of patterns that it never notices
    blunders: float  # the share of other cards that it slaps
    pace: float  # how long it takes to play a card

    def slap_time(self, pattern_shows: bool, dice: Dice) -> float | None:
        """When it slaps the card just played, if it does."""
        chance_of_slapping = 1 - self.misses if pattern_shows else self.blunders
        if dice() >= chance_of_slapping:
            return None
        # Two dice: like a person's, most reactions fall near the middle.
        slowness = (dice() + dice()) / 2
        reaction = self.quickest + (self.slowest - self.quickest) * slowness
        if pattern_shows:
            return reaction
        return min(reaction, self.pace * _TWITCH)


# Easy leaves a young child a second and a half at least, and overlooks a third of the patterns.
# The levels overlap, because one that is always the quicker takes nearly every slap and every game.
REFLEXES = {
    "easy": Reflexes(1.6, 2.8, misses=0.35, blunders=0.04, pace=1.6),
    "normal": Reflexes(1.0, 2.5, misses=0.35, blunders=0.03, pace=1.1),
    "hard": Reflexes(0.5, 2.1, misses=0.32, blunders=0.02, pace=0.85),
}
