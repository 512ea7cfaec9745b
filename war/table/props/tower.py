"""A seat's cards stacked up to be seen from the side. It has only thin light edges, so it can change fast."""

from functools import partial
from math import sin

import pygame
from pygame import FRect, Surface

from war.table import card_art
from war.table.look import Look
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point, around
from war.ui.theme import PAPER, SHADOW, Colours

LAYER = 4  # the thickness of one
DEPTH = 0.34  # from its back to its front, in its width
WOBBLE = 4


def top_of_tower(rect: FRect, fullness: float) -> Point:
    """The middle of its top card. `fullness` is 1 for a tower that fills `rect`."""
    depth = rect.w * DEPTH
    return rect.centerx, rect.bottom - depth / 2 - max(0, rect.h - depth) * min(1, fullness)


def draw_tower(canvas: Canvas, rect: FRect, look: Look, seat: int, fullness: float) -> None:
    depth = rect.w * DEPTH
    x, bottom = top_of_tower(rect, 0)
    _, top = top_of_tower(rect, fullness)
    canvas.box(around((x, bottom + LAYER), rect.w + 12, depth), SHADOW, depth / 3)
    if not fullness:
        return
    stack = rect, look.colours(seat), seat, int((bottom - top) / LAYER) + 1
    canvas.group(("tower", seat), stack, partial(_draw_layers, canvas, *stack))
    size = canvas.px(rect.w), canvas.px(depth)
    canvas.put(canvas.images.get_soon(_top_card, size, look.back(seat)), (x, top))


def _draw_layers(canvas: Canvas, rect: FRect, colours: Colours, seat: int, layers: int) -> None:
    """Only the front of each, as the rest is covered."""
    radius = rect.w * DEPTH / 8
    front = FRect(0, 0, rect.w, 2 * radius + LAYER)
    for layer in range(layers):
        front.midbottom = rect.centerx + WOBBLE * sin(layer * 2.4 + seat), rect.bottom + LAYER * (0.5 - layer)
        edge = colours.dark if layer % 2 else PAPER
        canvas.box(front, colours.main, radius, edge, 1.2)


def _top_card(size: Size, back: card_art.Back) -> Surface:
    flat = card_art.upright((size[0], round(size[0] / card_art.ASPECT)), back)
    return paint.round_off(pygame.transform.smoothscale(flat, size), size[1] // 8)
