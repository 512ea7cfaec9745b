"""How fast a computer player's hands are in Ratscrew. Times are seconds since the last card fell."""

from dataclasses import dataclass

from war.engine.chance import Dice


@dataclass(frozen=True)
class Reflexes:
    quickest: float
    slowest: float
    misses: float  # the share of patterns that it never notices
    blunders: float  # the share of other cards that it slaps
    pace: float  # how long it takes to play a card

    def slap_time(self, pattern_shows: bool, dice: Dice) -> float | None:
        """When it slaps the card just played, if it does."""
        if dice() >= (1 - self.misses if pattern_shows else self.blunders):
            return None
        # Two dice: like a person's, most reactions fall near the middle.
        reaction = self.quickest + (self.slowest - self.quickest) * (dice() + dice()) / 2
        # A blunder is a twitch, so it comes before the next card would.
        return reaction if pattern_shows else min(reaction, self.pace * 0.7)


# Easy leaves a young child a second and a half at least, and overlooks a third of the patterns.
REFLEXES = {
    "easy": Reflexes(1.6, 2.8, misses=0.35, blunders=0.04, pace=1.6),
    "normal": Reflexes(0.8, 1.5, misses=0.15, blunders=0.02, pace=1.1),
    "hard": Reflexes(0.45, 0.85, misses=0.05, blunders=0.01, pace=0.85),
}
