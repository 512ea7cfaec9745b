"""The house rules of one game, and what follows from them."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from operator import add, mul
from typing import Literal

from war.engine.cards import ACE, ALL_CARDS, JOKER, JOKERS, Card, make, rank_of
from war.words import N_

MOST_FLIPS = 1_000_000
MOST_MINUTES = 1440
SUMS: dict[str, Callable[[int, int], int]] = {
    "sum": add,
    "difference": lambda one, other: abs(one - other),
    "product": mul,
}

_LADDERS = {
    52: (*range(2, ACE), ACE),
    36: (*range(6, ACE), ACE),
    32: (*range(7, ACE), ACE),
    40: (ACE, *range(2, 11)),
    20: (ACE, *range(2, 6)),
    "king": (ACE, *range(2, ACE)),
    "two": (*range(3, ACE), ACE, 2),
}
_RATSCREW_FIELDS = ("game", "slaps", "flips", "minutes")


@dataclass(frozen=True)
class Rules:
    game: Literal["war", "ratscrew"] = "war"
    highest: Literal["ace", "king", "two"] = "ace"
    jokers: Literal["none", "two", "each"] = "none"
    face_down: Literal[0, 1, 2, 3] = 1
    won: Literal["under", "aside"] = "under"
    short: Literal["last-card", "lose"] = "last-card"
    war_joins: Literal["everyone", "tied"] = "everyone"
    deck: Literal[52, 36, 32, 40, 20] = 52
    underdog: bool = False
    compare: Literal["rank", "sum", "difference", "product"] = "rank"
    slaps: Literal["standard", "doubles", "all", "none"] = "standard"
    flips: int | None = None
    minutes: int | None = None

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
        return _LADDERS[self.deck if self.highest == "ace" else self.highest]

    @property
    def ladder(self) -> tuple[int, ...]:
        """Every rank in play, weakest first."""
        return self.ranks if self.jokers == "none" else (*self.ranks, JOKER)

    def cards(self, seats: int) -> list[Card]:
        """Every card of a game for this many seats, in the order of a new deck."""
        jokers = {"none": 0, "two": 2, "each": seats}[self.jokers]
        return [make(rank, suit) for rank in sorted(self.ranks) for suit in range(4)] + [*JOKERS[:jokers]]

    def conflict(self) -> str | None:
        """Why these rules make no sense together, if they do not."""
        changed = {field.name for field in fields(self) if getattr(self, field.name) != field.default}
        if self.flips is not None and not 1 <= self.flips <= MOST_FLIPS:
            return f"The number of flips must be from 1 to {MOST_FLIPS:,}."
        if self.minutes is not None and not 1 <= self.minutes <= MOST_MINUTES:
            return f"The number of minutes must be from 1 to {MOST_MINUTES:,}."
        if self.game == "ratscrew" and (foreign := sorted(changed.difference(_RATSCREW_FIELDS))):
            return f"--{foreign[0].replace('_', '-')} is a rule of War, not of Ratscrew."
        if self.game == "war" and "slaps" in changed:
            return "--slaps is a rule of Ratscrew: add --game ratscrew."
        if {"highest", "deck"} <= changed:
            return N_("The highest card can be changed only with the full deck.")
        if "compare" in changed and not self.number_deck:
            return N_("Sums need a number deck, of 40 or 20 cards.")
        if {"compare", "jokers"} <= changed:
            return N_("Jokers have no number, so they cannot go with sums.")
        if {"compare", "underdog"} <= changed:
            return N_("The underdog rule compares single cards, so it cannot go with sums.")
        return None


@cache
def strengths(rules: Rules) -> tuple[int, ...]:
    """Each card's rung on the ladder, from 1. In a number deck that is its number."""
    rungs = {rank: rung for rung, rank in enumerate(rules.ladder, 1)}
    return tuple(rungs.get(rank_of(card), 0) for card in ALL_CARDS)
