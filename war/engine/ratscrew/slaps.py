"""The patterns that may be slapped in Ratscrew."""

from collections.abc import Callable, Sequence
from typing import Literal

from war.engine.cards import KING, QUEEN, Card, rank_of, value_of

Pattern = Literal["double", "sandwich", "top-bottom", "marriage", "ten", "run"]

ALLOWED: dict[str, tuple[Pattern, ...]] = {
    "none": (),
    "doubles": ("double",),
    "standard": ("double", "sandwich"),
    "all": ("double", "sandwich", "top-bottom", "marriage", "ten", "run"),
}


def find_pattern(played: Sequence[Card], slaps: str) -> Pattern | None:
    if len(played) < 2:
        return None
    for pattern in ALLOWED[slaps]:
        if _shows(played, pattern):
            return pattern
    return None


def cards_in(pattern: Pattern, played: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that make the pattern, or would."""
    if pattern == "top-bottom":
        return played[0], played[-1]
    if pattern == "sandwich":
        return tuple(played[-3::2])
    if pattern == "run":
        return tuple(played[-4:])
    return tuple(played[-2:])


def _shows(played: Sequence[Card], pattern: Pattern) -> bool:
    cards = cards_in(pattern, played)
    first, last = cards[0], cards[-1]
    if pattern == "marriage":
        return {rank_of(first), rank_of(last)} == {QUEEN, KING}
    if pattern == "ten":
        return value_of(first) + value_of(last) == 10
    if pattern == "run":  # the ace ends a run at either end, but a run does not go round the corner
        return _in_a_row(cards, rank_of) or _in_a_row(cards, value_of)
    return len(cards) == 2 and rank_of(first) == rank_of(last)


def _in_a_row(cards: tuple[Card, ...], number_of: Callable[[Card], int]) -> bool:
    start = number_of(cards[0])
    from_the_start = [number_of(card) - start for card in cards]
    return from_the_start in ([0, 1, 2, 3], [0, -1, -2, -3])
