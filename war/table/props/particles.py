"""Feathers, sparkles and confetti. Each is a formula of time, so there is nothing to update or to leak."""

from functools import cache
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface

from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.geometry import Point, around
from war.ui.motion import arch, between, ease_out, mix
from war.ui.theme import CREAM, GOLD, MINT, PINK, SKY

FEATHER = 34
FAINT_FEATHER = 0.2
FEATHER_SECONDS = 1.3
FEATHER_REACH = (300, 170)
CONFETTI_SECONDS = 5
CONFETTI_STARTS_WITHIN = 2
SCRAPS = 80
PARTY_COLOURS = (GOLD, MINT, PINK, SKY, CREAM)


class Luck(NamedTuple):
    """What makes one particle unlike the rest, each from 0 to 1."""

    place: float
    reach: float
    phase: float


@cache
def _luck(count: int) -> list[Luck]:
    dice = Random(count).random
    return [Luck(dice(), dice(), dice()) for _ in range(count)]


def feathers(canvas: Canvas, centre: Point, seconds: float, count: int, cards: FRect) -> None:
    """They grow faint as they drift over the `cards`, which are still being read."""
    progress = seconds / FEATHER_SECONDS
    if not 0 < progress < 1:
        return
    for number, luck in enumerate(_luck(count)):
        direction = tau * (number + luck.place) / count
        flown = ease_out(progress * 1.4) * (0.45 + 0.55 * luck.reach)
        rocking = sin(progress * 7 + luck.phase * tau)
        x = centre[0] + cos(direction) * flown * FEATHER_REACH[0] + rocking * 10
        y = centre[1] + sin(direction) * flown * FEATHER_REACH[1] + 50 * progress**2
        angle = round(luck.phase * 8 + rocking) % 8 * 45
        feather = canvas.tilted("brand/feather", around(centre, FEATHER), angle)
        away = max(cards.left - x, x - cards.right, cards.top - y, y - cards.bottom)
        opacity = mix(FAINT_FEATHER, 1, between(away, 0, FEATHER))
        canvas.put(feather, (x, y), opacity * (1 - between(progress, 0.75, 1)))


def sparkles(canvas: Canvas, rect: FRect, progress: float) -> None:
    """They twinkle, one after another, round the edge of `rect`."""
    count = 12
    sparkle = canvas.drawing("brand/sparkle", around(rect.center, 44))
    for number, luck in enumerate(_luck(count)):
        own = between(progress, luck.phase * 0.5, luck.phase * 0.5 + 0.5)
        if 0 < own < 1:
            direction = tau * number / count
            spread = 0.56 + 0.2 * own
            at = (
                rect.centerx + cos(direction) * rect.w * spread,
                rect.centery + sin(direction) * rect.h * spread,
            )
            canvas.put_moving(sparkle, at, arch(own) * (0.6 + 0.4 * luck.reach))


def party_popper(canvas: Canvas, centre: Point, progress: float) -> None:
    if not 0 < progress < 1:
        return
    for number, luck in enumerate(_luck(30)):
        x = centre[0] + (luck.place - 0.5) * 380 * ease_out(progress)
        y = centre[1] - (120 + 150 * luck.reach) * ease_out(progress) + 260 * progress**2
        scrap = _scrap(canvas, PARTY_COLOURS[number % len(PARTY_COLOURS)], progress * 12 + number)
        canvas.put(scrap, (x, y), 1 - between(progress, 0.8, 1))


def confetti(canvas: Canvas, area: FRect, seconds: float, colours: tuple[str, ...]) -> None:
    colours = (*colours, *PARTY_COLOURS)
    for number, luck in enumerate(_luck(SCRAPS)):
        falling_for = seconds - luck.phase * CONFETTI_STARTS_WITHIN
        fallen = falling_for / (CONFETTI_SECONDS - CONFETTI_STARTS_WITHIN) * (1 + 0.6 * luck.reach)
        if 0 < fallen < 1:
            x = area.x + area.w * luck.place + 22 * sin(fallen * 9 + number)
            y = area.y - 10 + (area.h + 20) * fallen
            canvas.put(_scrap(canvas, colours[number % len(colours)], fallen * 30 + number), (x, y))


def _scrap(canvas: Canvas, colour: str, spin: float) -> Surface:
    size = canvas.px(14), canvas.px(8)
    return canvas.images.get(paint.pill, size, colour, size[1] / 3, round(spin) % 6 * 30)
