"""Easy and Hard: choosing the order of a won pot from what anyone at the table could know.

Piles advance in step, so a pot will meet the cards that lie equally deep in the rival's pile. A level
guesses those from memory and plays a few orders out against them. Hard keeps the best, Easy the worst.
"""

from itertools import chain
from typing import NamedTuple

from war.engine.cards import Card
from war.engine.chance import Dice, shuffled
from war.engine.rules import Rules
from war.engine.war.forecast import Forecast
from war.engine.war.memory import Memory

# The share of pots that a level thinks about; it shuffles the rest. This sets how often it wins, and
# the luck that is left keeps a game from going round in a circle.
CARE = {"easy": 0.7, "hard": 0.83}
GUESSES = 2
MOST_SHUFFLES = 6


class Sight(NamedTuple):
    """A battle as everyone sees it when it is won. Nothing else of the game reaches a `Thinker`."""

    laid: tuple[tuple[Card, ...], ...]  # by each seat, in order, face-down cards included
    winner: int


class Thinker:
    def __init__(self, level: str, seat: int, rules: Rules, counts: tuple[int, ...]) -> None:
        self._seat = seat
        self._rules = rules
        self._care = CARE[level]
        self._pick = max if level == "hard" else min
        self._memory = Memory(rules.cards(len(counts)), counts)
        self._gain = Forecast(rules).gain

    def watch(self, sight: Sight) -> None:
        """See a battle won, by anyone. If this seat won it, `put_under` follows."""
        for seat, cards in enumerate(sight.laid):
            self._memory.see_laid(seat, cards)
        if sight.winner != self._seat:
            self._memory.add_in_any_order(sight.winner, chain(*sight.laid))

    def choose(self, pot: list[Card], dice: Dice) -> list[Card]:
        """An order for the pot just won. It leaves the memory as it was: a stored game skips it."""
        counts = self._memory.counts()
        depth = counts[self._seat]  # the pot goes under this many cards
        counts[self._seat] = 0  # it is not its own rival
        if dice() >= self._care or not any(counts):
            return shuffled(pot, dice)
        rival = counts.index(max(counts))
        guesses = self._guesses(rival, depth, len(pot))

        def total_gain(order: list[Card]) -> int:
            return sum(self._gain(above + order, theirs) for above, theirs in guesses)

        shuffles = min(len(pot) // 2, MOST_SHUFFLES)
        orders = [shuffled(pot, dice) for _ in range(shuffles)]
        orders += [order[::-1] for order in orders]
        return self._pick(orders, key=total_gain)

    def put_under(self, order: list[Card]) -> None:
        """Remember the order in which this seat's winnings went under its pile."""
        self._memory.add_in_order(self._seat, order)

    def _guesses(self, rival: int, depth: int, pot_size: int) -> list[tuple[list[Card], list[Card]]]:
        """Each is this seat's cards just above the pot, and the rival's that will meet those and the pot."""
        # Begin one flip and its war earlier: a tie there would put the pot's first cards at stake.
        start = max(0, depth - self._rules.face_down - self._rules.cards_turned)
        start -= start % self._rules.cards_turned
        guesses = []
        for shift in range(GUESSES):
            above = self._memory.guess(self._seat, range(start, depth), shift)
            theirs = self._memory.guess(rival, range(start, depth + pot_size), shift)
            guesses.append((above, theirs))
        return guesses
