"""The fixed orders in which a won pot can go under a pile. They reproduce published deals."""

from collections.abc import Sequence

from war.engine.cards import Card

FIXED_ORDERS = ("winner-first", "seat-order", "high-first")


def fixed_order(
    player: str, pot: list[Card], winner: int, laid_by: Sequence[int], strength: Sequence[int]
) -> list[Card]:
    # Sorting is stable, so cards that the key cannot tell apart stay as they were laid.
    by_seat = sorted(pot, key=laid_by.__getitem__)
    if player == "winner-first":
        own = [card for card in by_seat if laid_by[card] == winner]
        others = [card for card in by_seat if laid_by[card] != winner]
        return own + others
    if player == "high-first":
        return sorted(by_seat, key=strength.__getitem__, reverse=True)
    return by_seat
