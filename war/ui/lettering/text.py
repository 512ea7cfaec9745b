"""Lettering. Text wraps, then shrinks, until it fits its place: no language is ever clipped."""

import re
from functools import cache, lru_cache
from math import cos, sin, tau

import fontpkg_nunito
import pygame
import pygame.freetype
from pygame import Rect, Surface

from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.lettering import shaping
from war.ui.lettering.runs import JOINERS, Run, runs_of
from war.ui.lettering.system_fonts import USING_FREETYPE, font_with
from war.ui.theme import INK

BOLD, BLACK = 6, 8  # Nunito's named weights
LINE = 1.2  # the height of a line, in font sizes
_BASELINE = 0.95  # puts the middle of a capital in the middle of its line
_ACCENTS = 0.15  # room above and below a line
_MEASURED_AT = 200  # pixels
_SMOOTH_FROM = 70  # pixels
# Added all round the strokes of a bold system font, in font sizes. Only large kana can be as fat as BLACK.
_BOLDER = {BOLD: 0.0, BLACK: 0.008}
_FAT = 0.022
_OVERHANG = 0.3  # how far ink may reach past either end of a line
OUTLINE = 0.09  # of a headline, in font sizes
_OUTLINE_STAMPS = 14
_THICKEST_STAMPED = 12  # pixels
# Before a space, after a Japanese comma or full stop, or before a Japanese quotation.
_BREAKS = re.compile("(?= )|(?<=[、。])(?=[^ 」）])|(?<=[^ ])(?=「)")
_KANA = re.compile("[ぁ-ー]")
# Phrases need wider gaps than words do, and a full-width mark would float far from its word.
_BESIDE_KANA = str.maketrans({" ": " \N{HAIR SPACE}", "\xa0": " \N{HAIR SPACE}", "！": "!", "？": "?"})
_DROP = 1.3  # how much thicker the outline is below


@cache
def _font(weight: int) -> pygame.freetype.Font:
    pygame.freetype.init()
    path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    font = pygame.freetype.Font(path, _MEASURED_AT, font_index=weight << 16)
    font.origin = True
    return font


def can_draw(character: str) -> bool:
    """In the game's own font, or else in one of the system's."""
    if character in JOINERS:
        return True
    return character.isprintable() and (_own_font_has(character) or font_with(character) is not None)


def drawable(text: str) -> str:
    return "".join(filter(can_draw, text))


def _own_font_has(character: str) -> bool:
    return _advance(character, BLACK) is not None


def as_set(line: str) -> str:
    """With the spaces and marks that it is drawn with."""
    return line.translate(_BESIDE_KANA) if _KANA.search(line) else line


def _runs(line: str) -> list[Run]:
    if all(map(_own_font_has, line)):
        return [Run(line)]
    return runs_of(as_set(line), _own_font_has)


@lru_cache(4096)
def width_of(text: str, weight: int = BOLD) -> float:
    """In font sizes."""
    return sum(_width_of_run(run, weight) for run in _runs(text))


@lru_cache(4096)
def _width_of_run(run: Run, weight: int) -> float:
    if run.font:
        return shaping.width_of(run)
    return sum(_advance(letter, weight) or 0 for letter in run.text)


@cache
def _advance(letter: str, weight: int) -> float | None:
    """None for a letter that the game's font lacks."""
    with USING_FREETYPE:
        (glyph,) = _font(weight).get_metrics(letter)
    return glyph[4] / _MEASURED_AT if glyph else None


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
    for word in _BREAKS.split(text):
        if lines and width_of(lines[-1] + word, weight) <= width:
            lines[-1] += word
        else:
            lines.append(word.removeprefix(" "))
    return tuple(lines)


def font_size(pixels: float) -> Size:
    """A size for the painters below. It is that of a square letter, in quarter pixels."""
    side = max(1, round(pixels * 4))
    return side, side


def lettering(size: Size, text: str, colour: str, weight: int, fat: bool = False) -> Surface:
    """One line, as wide as it needs."""
    pixels = max(1.0, size[1] / 4)
    # FreeType spaces letters by whole pixels, which looks ragged when small: so set it large and reduce it.
    enlarged = max(1, min(4, int(_SMOOTH_FROM // pixels)))
    height = round(pixels * (LINE + 2 * _ACCENTS))
    line, ink = _set_line(text, colour, weight, fat, pixels * enlarged, height * enlarged)
    width = ink.w // enlarged + 1
    image = line.subsurface(line.get_rect().clip(ink.x, 0, width * enlarged, line.height))
    if enlarged == 1:
        return image
    image = pygame.transform.smoothscale(image, (width, height))
    # Reducing mixed the colour with the black around it.
    image.blit(paint.clear(image.size, colour), special_flags=pygame.BLEND_RGBA_MAX)
    return image


def _set_line(
    text: str, colour: str, weight: int, fat: bool, pixels: float, height: int
) -> tuple[Surface, Rect]:
    """An image with room to spare at both ends, and where the ink is."""
    margin = round(pixels * _OVERHANG)
    widest = pixels * width_of(text, weight) + len(text)  # each letter may be rounded up
    image = Surface((round(widest) + 2 * margin, height), pygame.SRCALPHA)
    x = margin
    baseline = round(pixels * (_BASELINE + _ACCENTS))
    inks = []
    for run in _runs(text):
        if run.font:
            bolder = _FAT if fat and _KANA.match(run.text) else _BOLDER[weight]
            inks.append(shaping.draw(image, (x, baseline), run, colour, pixels, bolder))
        else:
            with USING_FREETYPE:
                font = _font(weight)
                font.render_to(image, (x, baseline), run.text, colour, size=pixels)
                inks.append(font.get_rect(run.text, size=pixels).move(x, 0))
        x += round(pixels * _width_of_run(run, weight))
    return image, inks[0].unionall(inks)


def headline(size: Size, text: str, colour: str) -> Surface:
    """Fat letters with an ink outline and a drop, like the title's."""
    letters = lettering(size, text, colour, BLACK, fat=True)
    edge = max(1, int(size[1] / 4 * OUTLINE))
    image = _outline(letters, edge)
    image.blit(letters, (edge, edge))
    ink = image.get_bounding_rect()
    spare = min(ink.top, image.height - ink.bottom)  # as much above as below, so that it keeps its middle
    return image.subsurface(image.get_rect().inflate(0, -2 * spare)).copy()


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
