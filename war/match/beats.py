"""A step of the engine is over at once; on the table it unfolds as a few beats."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from war.engine.game import Game
from war.match.description import BeatKind, Mood

REST = BeatKind("rest", inf, inf)
DEAL = BeatKind("deal", 1.2, 0.2, "deal")
RUSH = BeatKind("rush", 0.4, 0.4, "rush", rushing=True)

_JOYS: tuple[Mood, ...] = ("delighted", "clapping", "dancing")


class Counts(NamedTuple):
    """The numbers on show. They trail the engine's, so that they give nothing away."""

    piles: tuple[int, ...]
    aside: tuple[int, ...]
    shares: tuple[int, ...]

    @classmethod
    def of(cls, game: Game) -> Counts:
        return cls(tuple(map(len, game.piles)), tuple(map(len, game.aside)), game.counts())


@dataclass(frozen=True)
class Beat[Middle]:
    """`Middle` is the cards in the middle of the table, as each game keeps them."""

    kind: BeatKind
    battle: int
    counts: Counts
    middle: Middle
    winner: int | None = None
    sound: str = ""  # in place of its kind's


def rush_mood[Middle](beat: Beat[Middle], seat: int) -> Mood:
    return "delighted" if seat == beat.winner else "determined"


def joy(battle: int) -> Mood:
    """A winner is glad in another way than the last one was."""
    return _JOYS[battle % len(_JOYS)]
