"""A card part of the way through turning over, made of level strips that are each scaled.

It turns head over heels, as a hand would turn it. Rows of pixels are also quicker to scale than columns.
"""

from itertools import pairwise
from math import cos, pi, sin

import pygame
from pygame import Surface

MOST_STRIPS = 24
STEP = 1  # pixels from the end of one strip to the end of the next, which motion hides
THINNEST_STRIP = 5  # pixels
EYE_DISTANCE = 3.2  # in card heights


def turned(image: Surface, zoom: float, turn: float) -> Surface:
    """`turn` runs from 0, face down, to 1, face up. `image` is the side that shows."""
    if turn in (0, 1):
        return pygame.transform.scale_by(image, zoom)
    angle = turn * pi if turn < 0.5 else (turn - 1) * pi
    width = image.width * zoom
    height = image.height * zoom
    taper = width / 2 * abs(sin(angle)) / EYE_DISTANCE  # at each side, from the near edge to the far one
    strips = max(1, int(min(MOST_STRIPS, taper / STEP, height * cos(angle) / THINNEST_STRIP, image.height)))
    down = [strip / strips - 0.5 for strip in range(strips + 1)]
    nearness = [1 / (1 - y * sin(angle) / EYE_DISTANCE) for y in down]
    edges = [round(y * cos(angle) * near * height) for y, near in zip(down, nearness, strict=True)]
    half_width = int(width * max(nearness) / 2) + 1
    half_height = max(-edges[0], edges[-1], 1)
    picture = Surface((2 * half_width, 2 * half_height), pygame.SRCALPHA)
    for strip, (top, bottom) in enumerate(pairwise(edges)):
        cut_from = image.height * strip // strips
        cut_to = image.height * (strip + 1) // strips
        half = max(1, int(width * (nearness[strip] + nearness[strip + 1]) / 4))
        source = image.subsurface(0, cut_from, image.width, cut_to - cut_from)
        target = picture.subsurface(half_width - half, half_height + top, 2 * half, bottom - top)
        pygame.transform.scale(source, target.size, target)
    return picture
