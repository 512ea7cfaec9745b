"""Setting a run in one of the system's fonts. `pygame.font` joins and reorders letters; `freetype` cannot."""

import re
from functools import lru_cache
from math import cos, sin, tau
from pathlib import Path
from threading import Lock

import pygame
from pygame import Rect, Surface

from war.ui.lettering.runs import Run

_SCALE = 0.94  # kana fill their square, and would look larger than the letters beside them
_MEASURED_AT = 200  # pixels
_STAMPS = 16
_PLAIN_TO_BOLD = 0.013  # added all round a stroke, in font sizes
_BOLD_STYLE = re.compile("bold|black|heavy|w[6-9]", re.IGNORECASE)

# HarfBuzz must be told the script. Its tag is the first four letters of the name, but for these.
_TAGS = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}

_in_use = Lock()  # a font holds its size and direction, and headlines are painted on another thread


def width_of(run: Run) -> float:
    """In font sizes."""
    with _in_use:
        return _font_for(run, _MEASURED_AT).size(run.text)[0] / _MEASURED_AT


def draw(image: Surface, start: tuple[int, int], run: Run, colour: str, pixels: float, bolder: float) -> Rect:
    """From `start` on the baseline, and `bolder` than bold. It returns where the ink is."""
    with _in_use:
        font = _font_for(run, pixels)
        if not font.size(run.text)[0]:  # pygame refuses to draw nothing
            return Rect(start, (0, 0))
        letters = font.render(run.text, True, colour)
        top = start[1] - _height_above_baseline(font, run.text)
        if not _BOLD_STYLE.search(font.style_name):
            bolder += _PLAIN_TO_BOLD
    edge = pixels * bolder
    corner = start[0] - round(edge), top - round(edge)
    for x, y in _ring(edge):
        image.blit(letters, (corner[0] + x, corner[1] + y), special_flags=pygame.BLEND_RGBA_MAX)
    ink = letters.get_bounding_rect().move(corner)
    return ink.union(ink.move(round(2 * edge), round(2 * edge)))


def _ring(radius: float) -> set[tuple[int, int]]:
    """Pixels round (radius, radius). Stamping on them is far quicker than FreeType's outline."""
    angles = (stamp * tau / _STAMPS for stamp in range(_STAMPS))
    ring = {(round(radius * (1 + cos(angle))), round(radius * (1 + sin(angle)))) for angle in angles}
    return ring | {(round(radius), round(radius))}


def _height_above_baseline(font: pygame.font.Font, text: str) -> int:
    """Of the image that `render` makes, which grows for a letter taller than its font says."""
    tops = [glyph[3] for glyph in font.metrics(text) if glyph]
    return max([font.get_ascent(), *tops])


def _font_for(run: Run, pixels: float) -> pygame.font.Font:
    font = _opened(run.font)
    font.point_size = max(1, round(pixels * _SCALE))
    font.set_script(_TAGS.get(run.script, run.script[:4].title().ljust(4)))
    font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return font


@lru_cache(8)
def _opened(path: Path | None) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path)
