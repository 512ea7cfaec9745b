"""The hand that shows where to tap."""

from math import pi, sin

from pygame import FRect

from war.ui.canvas import Canvas
from war.ui.geometry import Point

POINTING_SECONDS = 2.8  # then the hand keeps still
POINTING_TAPS = 4


def pointer(canvas: Canvas, at: Point, seconds: float, reduced_motion: bool) -> None:
    """A hand that taps at a place a few times."""
    tapping = seconds < POINTING_SECONDS and not reduced_motion
    bob = 10 * sin(pi * POINTING_TAPS * seconds / POINTING_SECONDS) ** 2 if tapping else 0
    canvas.art("brand/pointer", FRect(at[0] - 16 + bob / 2, at[1] + bob, 44, 55))


def open_hand(canvas: Canvas, at: Point, opacity: float = 1) -> None:
    """A hand that shows a place without pointing at it."""
    place = FRect(at[0] - 25, at[1], 50, 55)
    canvas.put(canvas.drawing("brand/open-hand", place), place.center, opacity)
