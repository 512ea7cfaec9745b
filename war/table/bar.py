"""The bar that shows each seat's share of the cards, with those at stake in a band between."""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import exp

import pygame
from pygame import FRect, Surface

from war.table.look import Sitter
from war.ui import paint, text
from war.ui.canvas import Canvas
from war.ui.geometry import around
from war.ui.image_cache import Size
from war.ui.theme import CREAM, DARK_GOLD, INK, PALE_GOLD, SEAT_COLOURS, WHITE

GLIDE = 9  # the rate at which the gap closes
TOKEN = 56  # the height of an animal over its count


class Bar:
    def __init__(self, counts: tuple[int, ...], size: int) -> None:
        self._size = size
        # From the top: blue, the others, red. None is the stake.
        self._order: list[int | None] = [*range(1, len(counts)), 0]
        self._order.insert((len(counts) + 1) // 2, None)
        self._counts = counts
        self._edges = self._goal()

    def _goal(self) -> list[float]:
        stake = self._size - sum(self._counts)
        parts = (stake if seat is None else self._counts[seat] for seat in self._order)
        return [cards / self._size for cards in accumulate(parts, initial=0)]

    def update(self, counts: tuple[int, ...], dt: float, calm: bool) -> bool:
        if counts == self._counts and self._edges == self._goal():
            return False
        self._counts = counts
        left = 0 if calm else exp(-GLIDE * dt)
        gaps = [(goal, (edge - goal) * left) for edge, goal in zip(self._edges, self._goal(), strict=True)]
        self._edges = [goal + gap if abs(gap) > 0.0005 else goal for goal, gap in gaps]
        return True

    def draw(self, canvas: Canvas, rect: FRect, sitters: tuple[Sitter, ...]) -> None:
        canvas.box(rect, CREAM)
        inner = rect.inflate(-6, -6)
        size = canvas.size_of(inner)
        colours = tuple(PALE_GOLD if seat is None else SEAT_COLOURS[seat].main for seat in self._order)
        canvas.put(_bands(size, colours, tuple(round(edge * size[1]) for edge in self._edges)), inner.center)
        for dot in range(-2, 3):
            canvas.box(around((rect.centerx + dot * 8.5, rect.centery), 5), INK)
        middles = {
            seat: inner.y + inner.h * (top + bottom) / 2
            for seat, (top, bottom) in zip(self._order, pairwise(self._edges), strict=True)
            if seat is not None
        }
        stake = self._order.index(None)
        top, bottom = (inner.y + inner.h * edge for edge in self._edges[stake : stake + 2])
        if bottom - top > 64:  # little cards, to say that this part is nobody's yet
            for y in top + 17, bottom - 17:
                canvas.icon("cards", around((rect.centerx, y), 24), DARK_GOLD)
        for seat, y in zip(middles, _apart(list(middles.values()), inner), strict=True):
            sitters[seat].draw(canvas, around((rect.centerx, y - 12), 32))
            count = around((rect.centerx, y + 15), 32, 22)
            canvas.box(count, SEAT_COLOURS[seat].dark)
            canvas.text(str(self._counts[seat]), count, 17, WHITE, text.BLACK)


def _apart(heights: list[float], within: FRect) -> list[float]:
    """Move tokens just enough that they neither cover each other nor leave the bar."""
    floor = within.y + TOKEN / 2 + 2
    for n, y in enumerate(heights):
        ceiling = within.bottom - 6 - TOKEN * (len(heights) - n - 0.5)
        heights[n] = min(max(y, floor), ceiling)
        floor = heights[n] + TOKEN
    return heights


@lru_cache(1)  # it changes too often for the gallery
def _bands(size: Size, colours: tuple[str, ...], edges: tuple[int, ...]) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    for colour, (top, bottom) in zip(colours, pairwise(edges), strict=True):
        image.fill(colour, (0, top, size[0], bottom - top))
    for edge in edges[1:-1]:
        image.fill(CREAM, (0, edge - size[0] // 40, size[0], max(1, size[0] // 20)))
    return paint.round_off(image, size[0] // 2)
