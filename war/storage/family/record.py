"""How a player has done against one level, at a game that takes skill."""

from dataclasses import dataclass, replace
from typing import Literal

from war.game_list import GameName

Level = Literal["easy", "normal", "hard"]

WINS_BEFORE_AN_OFFER = 3  # of the next level
MOST_CARDS = 56


@dataclass(frozen=True)
class Record:
    """Of all their games against it, or of a single one."""

    game: GameName
    level: Level
    medal: bool = False
    most_cards: int = 0
    wins_running: int = 0
    outgrown: bool = False  # the next level has been offered

    def __post_init__(self) -> None:
        if not (0 <= self.most_cards <= MOST_CARDS and 0 <= self.wins_running <= WINS_BEFORE_AN_OFFER):
            raise ValueError("a record is impossible")

    @property
    def is_ready_to_move_on(self) -> bool:
        """And has not been told so."""
        return self.wins_running == WINS_BEFORE_AN_OFFER and not self.outgrown

    def best_of(self, other: Record) -> Record:
        return replace(
            self,
            medal=self.medal or other.medal,
            most_cards=max(self.most_cards, other.most_cards),
            outgrown=self.outgrown or other.outgrown,
        )

    def after(self, latest: Record) -> Record:
        run = min(WINS_BEFORE_AN_OFFER, self.wins_running + 1) if latest.wins_running else 0
        return replace(self.best_of(latest), wins_running=run)
