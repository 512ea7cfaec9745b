"""Luck that is the same on every platform: Python promises that only of `Random(seed).random()`."""

from collections.abc import Callable
from random import Random, randint

Dice = Callable[[], float]

LAST_FRESH_DEAL = 999_999  # short enough to read out and type in again


def shuffled(cards: list[int], dice: Dice) -> list[int]:
    """Fisher-Yates, on a copy."""
    if len(cards) == 2:  # the very same throw and result, spelt out for nearly every pot there is
        first, second = cards
        return [second, first] if dice() < 0.5 else [first, second]
    cards = cards.copy()
    last = len(cards) - 1
    while last > 0:
        other = int(dice() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
        last -= 1
    return cards


def own_dice(deal: int, seat: int, moment: int) -> Dice:
    """A computer player's luck at one moment. It is no part of the shuffle, and has no state to store."""
    return Random(f"{deal} {seat} {moment}").random


def fresh_deal() -> int:
    """The one throw that is not fixed in advance."""
    return randint(1, LAST_FRESH_DEAL)
