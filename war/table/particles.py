"""Feathers and confetti. Each is a formula of time, so there is nothing to update or to leak."""

from functools import cache
from math import cos, sin, tau
from random import Random

import pygame
from pygame import FRect, Surface

from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.geometry import Point, clamp, ease_out
from war.ui.image_cache import Size, gallery
from war.ui.theme import CREAM, GOLD, MINT, PINK, SKY

FEATHER_SECONDS = 1.3
CONFETTI_SECONDS = 4.5


@cache
def _luck(count: int) -> list[tuple[float, float, float]]:
    dice = Random(count).random
    return [(dice(), dice(), dice()) for _ in range(count)]


def feathers(canvas: Canvas, centre: Point, seconds: float, count: int) -> None:
    t = seconds / FEATHER_SECONDS
    if not 0 < t < 1:
        return
    for number, (reach, sway, spin) in enumerate(_luck(count)):
        way, far = tau * (number + sway) / count, ease_out(t * 1.4) * (0.45 + reach * 0.55)
        x = centre[0] + cos(way) * far * 300 + sin(t * 7 + sway * tau) * 10
        y = centre[1] + sin(way) * far * 170 + t * t * 50
        angle = round(spin * 8 + sin(t * 7 + sway * tau)) % 8 * 45
        canvas.put(gallery.get(_feather, (canvas.px(34),) * 2, angle), (x, y), clamp((1 - t) * 4))


def confetti(canvas: Canvas, area: FRect, seconds: float, colours: tuple[str, ...]) -> None:
    colours = (*colours, GOLD, MINT, PINK, SKY, CREAM)
    for number, (across, late, speed) in enumerate(_luck(70)):
        t = (seconds - late * 1.6) / (CONFETTI_SECONDS - 1.6) * (1 + speed * 0.6)
        if 0 < t < 1:
            at = area.x + area.w * across + sin(t * 9 + number) * 22, area.y - 10 + (area.h + 20) * t
            size, angle = (canvas.px(13), canvas.px(7)), round(t * 30 + number) % 6 * 30
            canvas.put(gallery.get(_scrap, size, colours[number % len(colours)], angle), at)


def _feather(size: Size, angle: int) -> Surface:
    return pygame.transform.rotozoom(gallery.get(paint.art, size, "brand/feather"), angle, 1)


def _scrap(size: Size, colour: str, angle: int) -> Surface:
    return pygame.transform.rotozoom(paint.box(size, colour, size[1] // 3), angle, 1)
