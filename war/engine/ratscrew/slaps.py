"""The patterns that may be slapped in Ratscrew."""

from collections.abc import Sequence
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
    ranks = [rank_of(card) for card in cards]
    values = [value_of(card) for card in cards]
    if pattern == "marriage":
        return set(ranks) == {QUEEN, KING}
    if pattern == "ten":
        return sum(values) == 10
    if pattern == "run":  # the ace ends a run at either end, but a run does not go round the corner
        return _in_a_row(ranks) or _in_a_row(values)
    return len(cards) == 2 and ranks[0] == ranks[1]


def _in_a_row(numbers: list[int]) -> bool:
    from_the_first = [number - numbers[0] for number in numbers]
    return from_the_first in ([0, 1, 2, 3], [0, -1, -2, -3])
