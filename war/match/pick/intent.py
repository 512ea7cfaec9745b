"""Telling a card that is chosen from one that is drummed on.

The first tap of a drumming finger is like any other. So a chosen card is raised at once, but played only
when no more taps have followed.
"""

from math import inf

QUIET = 0.36  # seconds: taps closer together than this are one run
DOUBLE_CLICK = 2  # taps on one card, which still mean it


class Intent:
    """One person's."""

    def __init__(self) -> None:
        self.place: int | None = None  # in the hand, of the card that is raised
        self._quiet_for = inf
        self._taps = 0  # in the latest run

    @property
    def is_sure(self) -> bool:
        return self.place is not None and self._quiet_for >= QUIET

    def wait(self, dt: float) -> None:
        self._quiet_for += dt

    def tap(self, place: int | None) -> None:
        """With no place, it is a tap that can choose nothing, such as one out of turn."""
        if self._quiet_for >= QUIET:
            self._taps = 0
            self.place = place
        self._taps += 1
        self._quiet_for = 0
        if place != self.place or self._taps > DOUBLE_CLICK:
            self.place = None

    def drop(self, place: int) -> None:
        """A card that is carried to the middle leaves no doubt."""
        self.place = place
        self._quiet_for = inf

    def forget(self) -> None:
        self.place = None
