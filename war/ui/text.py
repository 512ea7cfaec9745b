"""Lettering. Text wraps, then shrinks, until it fits its place: no language is ever clipped."""

from functools import cache, lru_cache
from math import cos, sin, tau

import fontpkg_nunito
import pygame
import pygame.freetype
from pygame import Surface

from war.ui.image_cache import Size
from war.ui.theme import INK

BOLD, BLACK = 6, 8  # Nunito's named weights
LINE = 1.2  # the height of a line, in font sizes
_BASELINE = 0.95  # puts the middle of a capital in the middle of its line
_MEASURED_AT = 200


@cache
def _font(weight: int) -> pygame.freetype.Font:
    pygame.freetype.init()
    path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    font = pygame.freetype.Font(path, _MEASURED_AT, font_index=weight << 16)
    font.origin = True
    return font


def can_draw(character: str) -> bool:
    return character.isprintable() and _font(BOLD).get_metrics(character)[0] is not None


@lru_cache(4096)
def width_of(text: str, weight: int = BOLD) -> float:
    """In font sizes."""
    return sum(_advance(letter, weight) for letter in text)


@cache
def _advance(letter: str, weight: int) -> float:
    (glyph,) = _font(weight).get_metrics(letter)
    return glyph[4] / _MEASURED_AT if glyph else 0


@lru_cache(1024)
def fit(text: str, width: float, height: float, size: float, weight: int) -> tuple[tuple[str, ...], float]:
    """The lines, and the largest size up to `size` at which they fit."""
    while True:
        lines = _wrap(text, width / size, weight)
        widest = max(width_of(line, weight) for line in lines)
        if size < 4 or (widest * size <= width and len(lines) * size * LINE <= height + 0.01):
            return lines, size
        size *= 0.96


def _wrap(text: str, width: float, weight: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def lettering(size: Size, text: str, colour: str, weight: int) -> Surface:
    """One line, as wide as it needs. `size` is the font's, in quarter pixels."""
    # FreeType spaces letters by whole pixels, which looks ragged when small: so set it large and reduce it.
    times = max(1, min(4, 280 // size[1]))
    font, pixels = _font(weight), max(1.0, size[1] / 4) * times
    bounds = font.get_rect(text, size=pixels)
    width, height = bounds.w // times + 1, round(pixels / times * (LINE + 0.3))  # with room for accents
    image = Surface((width * times, height * times), pygame.SRCALPHA)
    font.render_to(image, (-bounds.x, round(pixels * (_BASELINE + 0.15))), text, colour, size=pixels)
    if times > 1:
        image = pygame.transform.smoothscale(image, (width, height))
        tint = Surface(image.size, pygame.SRCALPHA)  # reducing mixed the colour with the black around it
        tint.fill((*pygame.Color(colour)[:3], 0))
        image.blit(tint, special_flags=pygame.BLEND_RGBA_MAX)
    return image


def headline(size: Size, text: str, colour: str) -> Surface:
    """Fat letters with an ink outline and a drop, like the title's."""
    ink, edge = lettering(size, text, INK, BLACK), max(1, size[1] // 44)
    image = Surface((ink.width + edge * 2, ink.height + edge * 2), pygame.SRCALPHA)
    for turn in range(14):
        x, y = edge + edge * cos(turn * tau / 14), edge + edge * sin(turn * tau / 14)
        image.blit(ink, (round(x), round(y * 1.3)))
    image.blit(lettering(size, text, colour, BLACK), (edge, edge))
    return image
