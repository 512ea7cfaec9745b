"""What a finished game is remembered for, found by playing it through again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from war.engine.game import Game

FAR_BEHIND = 4  # cards: from any less, a win is no comeback


class Highlight(NamedTuple):
    """A battle worth a star on the chart."""

    battle: int
    seat: int
    cards: int


@dataclass(frozen=True, eq=False)
class Story:
    counts: list[tuple[int, ...]]  # at the deal, and after each battle
    highlights: list[Highlight]

    def biggest(self, seat: int) -> int:
        return max((won.cards for won in self.highlights if won.seat == seat), default=0)

    def came_back_from(self, winner: int) -> int | None:
        """The fewest cards that a winner held while far behind, if it ever was."""
        behind = (counts[winner] for counts in self.counts if max(counts) - counts[winner] >= FAR_BEHIND)
        return min(behind, default=None)


def tell[AnyGame: Game](game: AnyGame, highlight: Callable[[AnyGame], Highlight | None]) -> Story:
    """`highlight` is asked after each battle that took more than one step."""
    again = type(game)(game.setup)
    story = Story([again.counts()], [])
    steps_before = 0
    for _ in again.retrace(game.history()):
        if again.battles == len(story.counts):
            story.counts.append(again.counts())
            found = highlight(again) if again.steps > steps_before + 1 else None
            if found:
                story.highlights.append(found)
            steps_before = again.steps
    return story
