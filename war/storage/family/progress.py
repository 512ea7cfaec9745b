"""How one player is getting on at each of the learning games. It never outgrows a few lines."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated

from war.engine.learning import LEARNING_GAMES, Stage
from war.engine.options import PRESETS
from war.storage.disk.lenient import Repair

LATELY = 20  # questions
READY_AT = 18  # of those
MISSES_KEPT = 60
MOST_ASKED = 999_999
# A pattern in the misses is worth naming if there are this many, and this share of them follow it.
FEWEST_FOR_A_PATTERN = 8
FEWEST_AMONG_SMALL_NUMBERS = 24  # any two of five are in most pairs by chance
SMALL_NUMBERS = set(PRESETS["first"].rules.ranks)
SHARE_FOR_A_PATTERN = 0.9

Pair = tuple[int, int]  # of ranks, the lesser first


def _latest_answers(answers: tuple[bool, ...]) -> tuple[bool, ...]:
    return answers[-LATELY:]


def _latest_misses(pairs: tuple[Pair, ...]) -> tuple[Pair, ...]:
    return pairs[-MISSES_KEPT:]


@dataclass(frozen=True)
class Progress:
    preset: str
    deck: int  # that it was last played with
    asked: int = 0
    right: int = 0  # at the first try, as everything here is
    lately: Annotated[tuple[bool, ...], Repair(_latest_answers)] = ()  # with that deck, the latest last
    misses: Annotated[tuple[Pair, ...], Repair(_latest_misses)] = ()
    outgrown: tuple[int, ...] = ()  # the decks after which the next step has been suggested

    def __post_init__(self) -> None:
        if self.preset not in LEARNING_GAMES:
            raise ValueError("there is no such learning game")
        if not {rank for pair in self.misses for rank in pair} <= set(PRESETS[self.preset].rules.ranks):
            raise ValueError("a card was missed that is not in its deck")
        right_lately = sum(self.lately)
        wrong_lately = len(self.lately) - right_lately
        if not right_lately <= self.right <= self.asked - wrong_lately <= MOST_ASKED:
            raise ValueError("its counts do not add up")

    @property
    def share(self) -> float | None:
        return _share(self.right, self.asked)

    @property
    def share_lately(self) -> float | None:
        return _share(sum(self.lately), len(self.lately))

    @property
    def share_before(self) -> float | None:
        return _share(self.right - sum(self.lately), self.asked - len(self.lately))

    @property
    def is_ready_to_move_on(self) -> bool:
        """And has not been told so."""
        knows_it = len(self.lately) == LATELY and sum(self.lately) >= READY_AT
        return knows_it and self.deck not in self.outgrown

    def most_missed(self, count: int) -> list[Pair]:
        """Of those missed equally often, the latest comes first."""
        return [pair for pair, _times in Counter(reversed(self.misses)).most_common(count)]

    def stumbling_blocks(self) -> tuple[int, ...]:
        """The one or two ranks that are in nearly every miss, unless others are in as many."""
        ranks = sorted({rank for pair in self.misses for rank in pair})
        fewest = FEWEST_AMONG_SMALL_NUMBERS if SMALL_NUMBERS.issuperset(ranks) else FEWEST_FOR_A_PATTERN
        if len(self.misses) < fewest:
            return ()
        for count in 1, 2:
            explained = {suspects: self._misses_with(suspects) for suspects in combinations(ranks, count)}
            most = max(explained.values(), default=0)
            best = [suspects for suspects, misses in explained.items() if misses == most]
            if len(best) == 1 and most >= SHARE_FOR_A_PATTERN * len(self.misses):
                return best[0]
        return ()

    def after(self, stage: Stage, ranks: Pair, right: bool) -> Progress:
        """A change of deck starts `lately` afresh: sums to 5 say little about sums to 10."""
        if self.asked >= MOST_ASKED:
            return self
        lately = self.lately if stage.rules.deck == self.deck else ()
        misses = self.misses if right else (*self.misses, (min(ranks), max(ranks)))
        return replace(
            self,
            deck=stage.rules.deck,
            asked=self.asked + 1,
            right=self.right + 1 if right else self.right,
            lately=_latest_answers((*lately, right)),
            misses=_latest_misses(misses),
        )

    def following(self, earlier: Progress) -> Progress:
        """One record, of all the questions of both."""
        if self.asked + earlier.asked > MOST_ASKED:
            return earlier
        lately = earlier.lately if earlier.deck == self.deck else ()
        return replace(
            self,
            asked=earlier.asked + self.asked,
            right=earlier.right + self.right,
            lately=_latest_answers(lately + self.lately),
            misses=_latest_misses(earlier.misses + self.misses),
            outgrown=tuple(dict.fromkeys(earlier.outgrown + self.outgrown)),
        )

    def told_to_move_on(self) -> Progress:
        return replace(self, outgrown=(*self.outgrown, self.deck))

    def _misses_with(self, ranks: tuple[int, ...]) -> int:
        return sum(any(rank in pair for rank in ranks) for pair in self.misses)


def _share(right: int, asked: int) -> float | None:
    return right / asked if asked else None
