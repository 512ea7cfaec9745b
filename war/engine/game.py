"""What every game has: piles, counts, limits and an outcome."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import add
from random import Random
from typing import Literal, NamedTuple

from war.engine.cards import ALL_CARDS, Card
from war.engine.setup import Setup

Reason = Literal["stand-off", "all-cards", "piles-empty", "first-out", "limit", "endless"]

HEAD_START_CARDS = 3  # of the four of the highest rank

# A loop begins early but can be millions of battles long, so later positions are only sampled.
_ALL_KEPT = 50_000
_THEN_ONE_IN = 1000
_BETWEEN_PILES = b"\xff"  # no card


class Outcome(NamedTuple):
    reason: Reason
    winners: tuple[int, ...]  # seats from 0; several in a draw, none in an endless game


@dataclass(frozen=True)
class History:
    """With its setup, enough to bring a game back exactly, however the computer thinks by then."""

    steps: int
    limit: int | None
    choices: tuple[tuple[int, ...], ...]


class ImpossibleHistoryError(ValueError):
    """No game with this setup could have gone that way."""


def likeness_table(stand_in: Callable[[Card], int]) -> bytes:
    """A table for `bytes.translate`, under which cards with the same `stand_in` count as the same."""
    return bytes.maketrans(bytes(ALL_CARDS), bytes(map(stand_in, ALL_CARDS)))


class Game(ABC):
    __slots__ = (
        "_choices", "_dice", "_positions", "aside", "battles", "flips", "head_start_cards", "limit",
        "outcome", "piles", "rules", "seats", "setup", "size", "steps", "wars",
    )  # fmt: skip

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.seats = range(len(setup.players))
        self._dice = Random(setup.deal).random
        self.piles = [deque(pile) for pile in self._first_piles()]
        self.aside: list[list[Card]] = [[] for _ in self.seats]
        self.size = sum(map(len, self.piles))
        self.head_start_cards: tuple[Card, ...] = ()  # dealt to `setup.head_start_holder`, top first
        if setup.head_start_holder is not None:
            self.head_start_cards = self.rules.top_cards(self.piles[setup.head_start_holder])
        self.steps = 0
        self.flips = 0
        self.battles = 0
        self.wars = 0
        self.limit = self.rules.flips
        self.outcome: Outcome | None = None
        self._choices: list[tuple[int, ...]] = []
        self._positions: set[bytes] = set()

    @abstractmethod
    def _deal(self) -> list[list[Card]]:
        """Shuffle, and make each seat's pile, top card first."""

    @abstractmethod
    def step(self) -> None:
        """Take the next step of an unfinished game, with nobody at the table to wait for."""

    @abstractmethod
    def retrace(self, history: History) -> Iterator[None]:
        """Play a new game the way it went before, pausing after each step."""

    @property
    @abstractmethod
    def at_stake(self) -> list[Card]:
        """The cards on the table that nobody has won yet."""

    def finish(self) -> Outcome:
        step = self.step
        while self.outcome is None:
            step()
        return self.outcome

    def counts(self) -> tuple[int, ...]:
        return tuple(map(add, map(len, self.piles), map(len, self.aside), strict=True))

    def history(self) -> History:
        return History(self.steps, self.limit, tuple(self._choices))

    def stop_at(self, flips: int) -> None:
        """Let the count decide after this many flips in all. A battle is always finished first."""
        if self.outcome is not None:
            return
        if self.limit is None or flips < self.limit:
            self.limit = flips
        if not self.at_stake and self.flips >= self.limit:
            self._end("limit")

    def _first_piles(self) -> list[list[Card]]:
        setup = self.setup
        piles = [list(pile) for pile in setup.piles] if setup.piles else self._deal_with_head_start()
        return [piles[(seat - setup.swaps) % len(piles)] for seat in self.seats]

    def _deal_with_head_start(self) -> list[list[Card]]:
        # Dealing afresh until the head start falls right makes every such deal equally likely.
        # That takes about 4 deals for two seats, and up to 32 for four.
        seat = self.setup.head_start
        while True:
            piles = self._deal()
            if seat is None or len(self.rules.top_cards(piles[seat])) == HEAD_START_CARDS:
                return piles

    def _end(self, reason: Reason) -> None:
        if reason == "endless":
            self.outcome = Outcome(reason, winners=())
            return
        counts = self.counts()
        leaders = tuple(seat for seat in self.seats if counts[seat] == max(counts))
        self.outcome = Outcome(reason, winners=leaders)

    def _end_if_seen(self, likeness: bytes, leader: int = 0) -> None:
        """In a game without luck, a position that comes back will come back for ever.

        `likeness` comes from `likeness_table`.
        """
        if self.limit is not None or self.rules.minutes is not None:
            return
        piles = _BETWEEN_PILES.join(map(bytes, self.piles))
        position = bytes([leader]) + piles.translate(likeness)
        if position in self._positions:
            self._end("endless")
        if len(self._positions) < _ALL_KEPT or self.battles % _THEN_ONE_IN == 0:
            self._positions.add(position)

    def _steps_of(self, history: History) -> Iterator[None]:
        if history.limit is not None:
            self.stop_at(history.limit)
        for _ in range(history.steps):
            if self.outcome:
                raise ImpossibleHistoryError("it goes on after the end")
            yield
        if self.history() != history:
            raise ImpossibleHistoryError("its choices do not fit its steps")
