"""What a finished game is remembered for, found by playing it through again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from war.engine.game import Game
from war.engine.ratscrew.game import Ratscrew
from war.engine.war.game import War

AnyGame = TypeVar("AnyGame", bound=Game)


@dataclass(frozen=True)
class Highlight:
    """A war that was won, or a slap."""

    battle: int
    seat: int
    cards: int


@dataclass(frozen=True, eq=False)
class Story:
    counts: list[tuple[int, ...]]  # at the deal, and after each battle
    highlights: list[Highlight]

    def biggest(self, seat: int) -> int:
        return max((won.cards for won in self.highlights if won.seat == seat), default=0)

    def comeback(self) -> tuple[int, int] | None:
        """The seat that drew level from furthest behind, and by how many cards it had trailed."""
        best = None
        for seat in range(len(self.counts[0])):
            deepest = 0
            for counts in self.counts:
                behind = max(counts) - counts[seat]
                if behind > deepest:
                    deepest = behind
                elif not behind and deepest > (best[1] if best else 0):
                    best = seat, deepest
        return best


def tell(game: AnyGame, highlight: Callable[[AnyGame], Highlight | None]) -> Story:
    """`highlight` is asked after each battle that took more than one step."""
    again = type(game)(game.setup)
    story, fought = Story([again.counts()], []), 0
    for _ in again.retrace(game.history()):
        if again.battles == len(story.counts):
            story.counts.append(again.counts())
            if again.steps > fought + 1 and (found := highlight(again)):
                story.highlights.append(found)
            fought = again.steps
    return story


def war_won(game: War) -> Highlight | None:
    flips = game.battle()
    cards = sum(len(hand) for flip in flips for hand in flip.down + flip.up)
    return Highlight(game.battles, flips[-1].best[0], cards) if flips[-1].best else None


def slap_won(game: Ratscrew) -> Highlight | None:
    move = game.last_move
    return Highlight(game.battles, move.seat, len(move.cards)) if move and move.pattern else None
