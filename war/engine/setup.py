"""Everything that fixes a game before its first card is turned."""

from dataclasses import dataclass

from war.engine.cards import Card
from war.engine.rules import Rules

Player = str  # "human", a level, or one of a game's own players
LEVELS: tuple[Player, ...] = ("easy", "normal", "hard")
SEATS = range(2, 5)
LAST_DEAL = 10**18


@dataclass(frozen=True)
class Setup:
    """`starting.check_setup` says whether it makes a game."""

    rules: Rules
    players: tuple[Player, ...]
    deal: int = 1
    piles: tuple[tuple[Card, ...], ...] | None = None  # given instead of dealt
    swaps: int = 0  # how many times the piles were passed on to the next seat
    head_start: int | None = None  # the seat, from 0, that is dealt it, before any swaps
    practice: bool = False  # the piles were stacked with a child's own misses, so who wins counts for nothing

    @property
    def head_start_holder(self) -> int | None:
        """The seat that has the head start once the piles have been passed on."""
        if self.head_start is None:
            return None
        return (self.head_start + self.swaps) % len(self.players)
