"""A card part of the way through turning over, made of level strips that are each scaled.

It turns head over heels, as a hand would turn it. Rows of pixels are also quicker to scale than columns.
"""

from itertools import pairwise
from math import cos, pi, sin

import pygame
from pygame import Surface

FINENESS = 3  # the strips are made this much too wide and then reduced, which smooths their ends
EYE_DISTANCE = 3.2  # in card heights


def turned(image: Surface, zoom: float, turn: float) -> Surface:
    """`turn` runs from 0, face down, to 1, face up. `image` is the side that shows."""
    if turn in (0, 1):
        return pygame.transform.smoothscale_by(image, zoom)
    angle = turn * pi if turn < 0.5 else (turn - 1) * pi
    tip = sin(angle) / EYE_DISTANCE / 2
    at_top, at_foot = zoom / (1 + tip), zoom / (1 - tip)  # how large it looks there
    above = max(1, round(image.height / 2 * cos(angle) * at_top))
    below = max(1, round(image.height / 2 * cos(angle) * at_foot))
    flat = pygame.transform.smoothscale(image, (image.width, above + below))
    width = int(image.width * max(at_top, at_foot)) + 2
    fine = Surface((width * FINENESS, flat.height), pygame.SRCALPHA)
    top, foot = (image.width * FINENESS / 2 * nearness for nearness in (at_top, at_foot))  # half widths
    strips = max(1, min(flat.height, round(abs(foot - top))))
    for start, end in pairwise(flat.height * strip // strips for strip in range(strips + 1)):
        half = round(top + (foot - top) * (start + end) / 2 / flat.height)
        target = fine.subsurface(fine.width // 2 - half, start, 2 * half, end - start)
        pygame.transform.scale(flat.subsurface(0, start, flat.width, end - start), target.size, target)
    middle = max(above, below)  # of the picture, where the card's axis must be
    picture = Surface((width, 2 * middle), pygame.SRCALPHA)
    target = picture.subsurface(0, middle - above, width, flat.height)
    pygame.transform.smoothscale(fine, target.size, target)
    return picture
