"""The fixed orders in which a won pot can go under a pile. They reproduce published deals."""

from collections.abc import Sequence

from war.engine.cards import Card


def fixed_order(
    player: str, pot: list[Card], winner: int, laid_by: Sequence[int], strength: Sequence[int]
) -> list[Card]:
    # Sorting is stable, so cards that the key cannot tell apart stay as they were laid.
    if player == "winner-first":
        return sorted(pot, key=lambda card: (laid_by[card] != winner, laid_by[card]))
    if player == "high-first":
        return sorted(pot, key=lambda card: (-strength[card], laid_by[card]))
    return sorted(pot, key=laid_by.__getitem__)
