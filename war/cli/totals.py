"""What many games add up to. Its size does not grow with their number, and their order does not matter."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import NamedTuple

from war.engine.cards import ACE, rank_of
from war.engine.setup import Setup
from war.engine.starting import new_game


class Distribution(Counter[int]):
    """How many games had each value."""

    def mean(self) -> float:
        return sum(value * games for value, games in self.items()) / self.total()

    def median(self) -> float:
        lower_middle = self._nth((self.total() - 1) // 2)
        upper_middle = self._nth(self.total() // 2)
        return (lower_middle + upper_middle) / 2

    def percentile(self, percent: int) -> int:
        return self._nth(self.total() * percent // 100)

    def _nth(self, place: int) -> int:
        """The value at this place, from 0, with all the games in rising order."""
        values = sorted(self)
        games_so_far = list(accumulate(self[value] for value in values))
        return values[bisect_right(games_so_far, place)]


class Record(NamedTuple):
    flips: int
    deal: int


@dataclass
class Totals:
    """An endless game counts in `games` and `endless`, and nowhere else."""

    games: int = 0
    endless: int = 0
    draws: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by seat
    battles: Distribution = field(default_factory=Distribution)
    flips: Distribution = field(default_factory=Distribution)
    wars: Distribution = field(default_factory=Distribution)
    dealt_aces: Counter[int] = field(default_factory=Counter)  # games, by the aces dealt to the first seat
    won_with_aces: Counter[int] = field(default_factory=Counter)  # those of them that it won
    records: list[Record] = field(default_factory=list)  # the shortest game, then the longest

    def add(self, other: Totals) -> None:
        self.games += other.games
        self.endless += other.endless
        self.draws += other.draws
        self.wins.update(other.wins)
        self.battles.update(other.battles)
        self.flips.update(other.flips)
        self.wars.update(other.wars)
        self.dealt_aces.update(other.dealt_aces)
        self.won_with_aces.update(other.won_with_aces)
        self._keep_records(other.records)

    def play(self, setup: Setup) -> None:
        game = new_game(setup)
        aces = [rank_of(card) for card in game.piles[0]].count(ACE)
        winners = game.finish().winners
        self.games += 1
        if not winners:
            self.endless += 1
            return
        if len(winners) == 1:
            self.wins[winners[0]] += 1
        else:
            self.draws += 1
        self.battles[game.battles] += 1
        self.flips[game.flips] += 1
        self.wars[game.wars] += 1
        self.dealt_aces[aces] += 1
        if winners == (0,):
            self.won_with_aces[aces] += 1
        self._keep_records([Record(game.flips, setup.deal)])

    def _keep_records(self, challengers: list[Record]) -> None:
        candidates = self.records + challengers
        if candidates:
            self.records = [min(candidates), max(candidates)]


def totals_of(setup: Setup, deals: range) -> Totals:
    totals = Totals()
    for deal in deals:
        totals.play(replace(setup, deal=deal))
    return totals
