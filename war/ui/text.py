"""Lettering. Text wraps, then shrinks, until it fits its place: no language is ever clipped."""

from functools import cache, lru_cache
from math import cos, sin, tau

import fontpkg_nunito
import pygame
import pygame.freetype
from pygame import Surface

from war.ui import paint
from war.ui.image_cache import Size
from war.ui.theme import INK

BOLD, BLACK = 6, 8  # Nunito's named weights
LINE = 1.2  # the height of a line, in font sizes
_BASELINE = 0.95  # puts the middle of a capital in the middle of its line
_ACCENTS = 0.15  # room above and below a line
_MEASURED_AT = 200  # pixels
_SMOOTH_FROM = 70  # pixels
OUTLINE = 0.09  # of a headline, in font sizes
_OUTLINE_STAMPS = 14
_THICKEST_STAMPED = 12  # pixels
_DROP = 1.3  # how much thicker the outline is below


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


def font_size(pixels: float) -> Size:
    """A size for the painters below. It is that of a square letter, in quarter pixels."""
    side = max(1, round(pixels * 4))
    return side, side


def lettering(size: Size, text: str, colour: str, weight: int) -> Surface:
    """One line, as wide as it needs."""
    pixels = max(1.0, size[1] / 4)
    # FreeType spaces letters by whole pixels, which looks ragged when small: so set it large and reduce it.
    enlarged = max(1, min(4, int(_SMOOTH_FROM // pixels)))
    font = _font(weight)
    bounds = font.get_rect(text, size=pixels * enlarged)
    width = bounds.w // enlarged + 1
    height = round(pixels * (LINE + 2 * _ACCENTS))
    image = Surface((width * enlarged, height * enlarged), pygame.SRCALPHA)
    baseline = round(pixels * enlarged * (_BASELINE + _ACCENTS))
    font.render_to(image, (-bounds.x, baseline), text, colour, size=pixels * enlarged)
    if enlarged > 1:
        image = pygame.transform.smoothscale(image, (width, height))
        # Reducing mixed the colour with the black around it.
        image.blit(paint.clear(image.size, colour), special_flags=pygame.BLEND_RGBA_MAX)
    return image


def headline(size: Size, text: str, colour: str) -> Surface:
    """Fat letters with an ink outline and a drop, like the title's."""
    letters = lettering(size, text, colour, BLACK)
    edge = max(1, int(size[1] / 4 * OUTLINE))
    image = _outline(letters, edge)
    image.blit(letters, (edge, edge))
    return image


def _outline(letters: Surface, edge: int) -> Surface:
    """Ink stamped all round them. A thick one is made small and enlarged, which is several times quicker."""
    whole = letters.width + 2 * edge, letters.height + 2 * edge
    shrink = min(1, _THICKEST_STAMPED / edge)
    ink = pygame.transform.smoothscale_by(letters, shrink)
    ink.fill("black", special_flags=pygame.BLEND_RGB_MIN)
    ink.fill(INK, special_flags=pygame.BLEND_RGB_MAX)
    image = paint.clear((round(whole[0] * shrink), round(whole[1] * shrink)), INK)
    for stamp in range(_OUTLINE_STAMPS):
        angle = stamp * tau / _OUTLINE_STAMPS
        x = edge * shrink * (1 + cos(angle))
        y = edge * shrink * (1 + sin(angle)) * _DROP
        image.blit(ink, (round(x), round(y)))
    return pygame.transform.smoothscale(image, whole)
