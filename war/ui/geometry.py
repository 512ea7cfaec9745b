"""Cutting rectangles up."""

from math import inf
from typing import Literal

from pygame import FRect

Point = tuple[float, float]
Side = Literal["left", "right", "top", "bottom"]

OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def cut(rect: FRect, side: Side, size: float, gap: float = 0) -> FRect:
    """Take a strip off one side of `rect`, which keeps the rest."""
    x, y, width, height = rect
    taken = size + gap
    match side:
        case "left":
            rect.update(x + taken, y, width - taken, height)
            return FRect(x, y, size, height)
        case "right":
            rect.update(x, y, width - taken, height)
            return FRect(x + width - size, y, size, height)
        case "top":
            rect.update(x, y + taken, width, height - taken)
            return FRect(x, y, width, size)
        case "bottom":
            rect.update(x, y, width, height - taken)
            return FRect(x, y + height - size, width, size)


def columns(rect: FRect, count: int, gap: float = 8, widest: float = inf) -> list[FRect]:
    """Equal columns, centred if `widest` leaves room over."""
    gaps = gap * (count - 1)
    width = min(widest, (rect.w - gaps) / count)
    left = rect.centerx - (width * count + gaps) / 2
    return [FRect(left + (width + gap) * number, rect.y, width, rect.h) for number in range(count)]


def rows(rect: FRect, count: int, gap: float = 8, tallest: float = inf) -> list[FRect]:
    return [_transposed(row) for row in columns(_transposed(rect), count, gap, tallest)]


def grid(rect: FRect, across: int, down: int, gap: float = 8, tallest: float = inf) -> list[FRect]:
    return [cell for row in rows(rect, down, gap, tallest) for cell in columns(row, across, gap)]


def at_most(rect: FRect, width: float = inf, height: float = inf) -> FRect:
    return around(rect.center, min(rect.w, width), min(rect.h, height))


def fitted(rect: FRect, aspect: float) -> FRect:
    """The largest rectangle in the middle of `rect` that is `aspect` times as wide as it is high."""
    return at_most(rect, rect.h * aspect, rect.w / aspect)


def _transposed(rect: FRect) -> FRect:
    return FRect(rect.y, rect.x, rect.h, rect.w)
