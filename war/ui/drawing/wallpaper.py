"""The table's cloth: tiles of a pattern, which is darker on the mats.

Only their corners are painted twice. Mats laid over the tiles would be a tenth of the work of a busy frame.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from war.ui.drawing import paint
from war.ui.drawing.stamps import OPAQUE, Stamp
from war.ui.theme import MAT


def tiled(window: Rect, tile: Surface, mats: Sequence[Rect], radius: int) -> list[Stamp]:
    dark_tile = _darkened(tile) if mats else tile
    dark = [part for mat in mats for part in _without_corners(mat, radius)]
    stamps: list[Stamp] = []
    for cell in _cells(window, tile.width, dark):
        source = dark_tile if cell.collidelist(dark) >= 0 else tile
        image = source.subsurface((cell.x % tile.width, cell.y % tile.height), cell.size)
        stamps.append(_stamp(image, cell))
    disc = paint.box((2 * radius, 2 * radius), MAT, radius)
    for mat in mats:
        stamps += [_stamp(disc.subsurface(quarter), corner) for corner, quarter in paint.corners(mat, radius)]
    return stamps


def _darkened(tile: Surface) -> Surface:
    image = tile.copy()
    image.blit(paint.box(tile.size, MAT, 0))
    return image


def _stamp(image: Surface, place: Rect) -> Stamp:
    return image, (place.x, place.y, place.w, place.h), 0, OPAQUE


def _without_corners(mat: Rect, radius: int) -> list[Rect]:
    top = Rect(mat.x + radius, mat.y, mat.w - 2 * radius, radius)
    return [top, mat.inflate(0, -2 * radius), top.move(0, mat.h - radius)]


def _cells(window: Rect, side: int, dark: list[Rect]) -> Iterator[Rect]:
    """Each lies within one tile, and is either all dark or all light."""
    for top, bottom in _spans(window.h, side, (edge for part in dark for edge in (part.top, part.bottom))):
        in_row = (part for part in dark if part.top <= top < part.bottom)
        edges = (edge for part in in_row for edge in (part.left, part.right))
        for left, right in _spans(window.w, side, edges):
            yield Rect(left, top, right - left, bottom - top)


def _spans(length: int, side: int, edges: Iterable[int]) -> Iterator[tuple[int, int]]:
    """A length, cut at the end of each tile and at these edges."""
    cuts = {*range(0, length, side), length, *(edge for edge in edges if 0 < edge < length)}
    return pairwise(sorted(cuts))
