"""The house rules of one game, and what follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from war.engine.cards import ACE, ALL_CARDS, JOKER, JOKERS, SUITS, Card, make, rank_of
from war.game_list import GameName

# Each but the first has an `Operation`.
Compare = Literal["rank", "sum", "difference", "product", "digits", "fraction"]

MOST_FLIPS = 1_000_000
MOST_MINUTES = 1440
BOTTOM_RUNG = 1  # the strength of the lowest rank

_LADDERS_BY_DECK = {
    52: (*range(2, ACE), ACE),
    36: (*range(6, ACE), ACE),
    32: (*range(7, ACE), ACE),
    40: (ACE, *range(2, 11)),
    20: (ACE, *range(2, 6)),
}
_FULL_DECK_LADDERS = {
    "king": (ACE, *range(2, ACE)),
    "two": (*range(3, ACE), ACE, 2),
}


@dataclass(frozen=True)
class Rules:
    """Stored as one flat object, so it has every game's options. Another game's stay at their defaults."""

    game: GameName = "war"
    highest: Literal["ace", "king", "two"] = "ace"
    jokers: Literal["none", "two", "each"] = "none"
    face_down: Literal[0, 1, 2, 3] = 1
    won: Literal["under", "aside"] = "under"
    short: Literal["last-card", "lose"] = "last-card"
    war_joins: Literal["everyone", "tied"] = "everyone"
    deck: Literal[52, 36, 32, 40, 20] = 52
    underdog: bool = False
    compare: Compare = "rank"
    slaps: Literal["standard", "doubles", "all", "none"] = "standard"
    flips: int | None = None
    minutes: int | None = None
    until: Literal["last-left", "first-out"] = "last-left"

    @property
    def number_deck(self) -> bool:
        return self.deck in (40, 20)

    @property
    def cards_turned(self) -> int:
        """How many cards a seat turns up in a flip."""
        return 1 if self.compare == "rank" else 2

    @property
    def ranks(self) -> tuple[int, ...]:
        """The deck's ranks, weakest first, without the joker."""
        if self.compare == "digits":
            return tuple(rank for rank in _LADDERS_BY_DECK[self.deck] if rank != 10)
        if self.highest == "ace":
            return _LADDERS_BY_DECK[self.deck]
        return _FULL_DECK_LADDERS[self.highest]

    @property
    def ladder(self) -> tuple[int, ...]:
        """Every rank in play, weakest first."""
        return self.ranks if self.jokers == "none" else (*self.ranks, JOKER)

    def cards(self, seats: int) -> list[Card]:
        """Every card of a game for this many seats, in the order of a new deck."""
        suited = [make(rank, suit) for rank in sorted(self.ranks) for suit in range(len(SUITS))]
        jokers = {"none": 0, "two": 2, "each": seats}[self.jokers]
        return [*suited, *JOKERS[:jokers]]

    def top_cards(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Those of `cards` that have the deck's highest rank, which is never the joker."""
        highest = self.ranks[-1]
        return tuple(card for card in cards if rank_of(card) == highest)


@cache
def strengths(rules: Rules) -> tuple[int, ...]:
    """Each card's rung on the ladder, from 1. In a number deck that is its number."""
    rungs = {rank: rung for rung, rank in enumerate(rules.ladder, BOTTOM_RUNG)}
    return tuple(rungs.get(rank_of(card), 0) for card in ALL_CARDS)
