"""Where scenes draw, in layout units. It collects a frame's images, and shows them all at once."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from war.ui.drawing import paint
from war.ui.drawing.image_cache import BLANK, ImageCache, Painter, Size
from war.ui.drawing.stamps import OPAQUE, PixelRect, Stamp, cropped, repaint
from war.ui.geometry import Point, fitted
from war.ui.lettering import text
from war.ui.theme import CREAM, GOLD, LONG_SIDE, MAT, MAT_CORNER, SHORT_SIDE, WHITE
from war.words import local_art

Group = tuple[object, list[Stamp]]  # how something looked, and its images

WALLPAPER_TILE = 180
REPEATED_ROWS = 64  # of pixels, in the middle of a tall box
LEFT, CENTRED, RIGHT = -1, 0, 1  # how text is aligned


class Canvas:
    def __init__(self, pixels: Size, images: ImageCache) -> None:
        self.pixels = pixels
        self.images = images
        width, height = (max(1, side) for side in pixels)
        short, long = sorted((width, height))
        self.scale = min(short / SHORT_SIDE, long / LONG_SIDE)
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self._stamps: list[Stamp] = []
        self._shown: list[Stamp] = []
        self._groups: dict[object, Group] = {}  # of the last frame, by their owner
        self._next_groups: dict[object, Group] = {}

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def size_of(self, rect: FRect) -> Size:
        return max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))

    def put(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        self._stamps.append((image, self._place(centre, image.size), 0, round(OPAQUE * opacity)))

    def put_stretched(self, image: Surface, rect: FRect) -> None:
        """Repeat its middle rows until it is as high as `rect`. A tall image would be slow to make."""
        x, y, width, height = self._place(rect.center, self.size_of(rect))
        end = (image.height - REPEATED_ROWS) // 2
        foot = y + height - end
        self._stamps.append((image, (x, y, width, end), 0, OPAQUE))
        for top in range(y + end, foot, REPEATED_ROWS):
            self._stamps.append((image, (x, top, width, min(REPEATED_ROWS, foot - top)), end, OPAQUE))
        self._stamps.append((image, (x, foot, width, end), image.height - end, OPAQUE))

    def put_moving(
        self, image: Surface, centre: Point, zoom: float = 1, angle: float = 0, opacity: float = 1
    ) -> None:
        """Zoom and rotate afresh in every frame. It is a little soft, which motion hides."""
        if zoom != 1 and image.width:
            image = pygame.transform.smoothscale_by(image, max(0, zoom))
        if angle and image.width:
            image = paint.rotated(image, angle)
        self.put(image, centre, opacity)

    def wallpaper(self, name: str, mats: Sequence[FRect]) -> None:
        # Odd, because SDL copies rows of even length past the processor's cache, and slows what follows.
        side = 2 * max(16, self.px(WALLPAPER_TILE / 2)) + 1
        tile = self.images.get_soon(paint.wallpaper, (side, side), name)
        if tile is BLANK:
            tile = self.images.get(paint.wallpaper, (side, side), name)
        self.group("wallpaper", (tile, mats), partial(self._draw_wallpaper, tile, mats))

    def group(self, owner: object, looks: object, draw: Callable[[], None]) -> None:
        """Draw something of many parts, or repeat the last frame's images if its `looks` are the same."""
        before = self._groups.get(owner)
        if before and before[0] == looks:
            self._stamps += before[1]
            self._next_groups[owner] = before
            return
        first = len(self._stamps)
        misses = self.images.misses
        draw()
        if self.images.misses == misses:  # or else it holds a stand-in
            self._next_groups[owner] = looks, self._stamps[first:]

    def drawing(self, name: str, rect: FRect, dye: paint.Dye = (), mirrored: bool = False) -> Surface:
        """As large as fits in `rect`. Asking in good time means that it is painted when it is needed."""
        return self.images.get_soon(paint.art, self._fitting(name, rect), local_art(name), dye, mirrored)

    def has_painted(self, name: str, rect: FRect) -> bool:
        """That drawing, at this very size. If it has not, ask in each frame until it has."""
        return bool(
            self.images.get_if_ready(paint.art, self._fitting(name, rect), local_art(name), (), False)
        )

    def tilted(
        self, name: str, rect: FRect, angle: float, dye: paint.Dye = (), mirrored: bool = False
    ) -> Surface:
        """A drawing that is as sharp as an upright one, and is kept: so it is for a few angles."""
        upright = self.drawing(name, rect, dye, mirrored)
        if not angle or not upright.width:
            return upright
        size = self._fitting(name, rect)
        sharp = self.images.get_if_ready(paint.art, size, local_art(name), dye, mirrored, angle)
        return sharp or paint.rotated(upright, angle)

    def drawing_now(self, name: str, rect: FRect, dye: paint.Dye = ()) -> Surface:
        """For a simple drawing that must not be a frame late."""
        return self.images.get(paint.art, self._fitting(name, rect), name, dye, False)

    def art(self, name: str, rect: FRect, dye: paint.Dye = (), mirrored: bool = False) -> None:
        self.put(self.drawing(name, rect, dye, mirrored), rect.center)

    def icon(self, name: str, rect: FRect, colour: str) -> None:
        self.art(f"icons/{name}", rect, ((WHITE, colour),))

    def box(
        self, rect: FRect, colour: str, radius: float = 999, rim: str = "", width: float = 0, lip: float = 0
    ) -> None:
        rim_pixels = self.px(width) if width else 0
        lip_pixels = self.px(lip) if lip else 0
        radius = self.px(min(radius, rect.w / 2, rect.h / 2))
        end = radius + rim_pixels + lip_pixels
        self._put_shape(paint.box, rect, end, colour, radius, rim, rim_pixels, lip_pixels)

    def band(self, rect: FRect, colour: str, top: float, bottom: float) -> None:
        """The part of a tall box between two heights. As they move, the rest of it needs no repainting."""
        first = len(self._stamps)
        self.group(("band", colour), rect, partial(self.box, rect, colour))
        self._stamps[first:] = cropped(self._stamps[first:], self.px(top), self.px(bottom))

    def ring(self, rect: FRect, colour: str, radius: float, width: float) -> None:
        end = self.px(radius) + self.px(width)
        self._put_shape(paint.ring, rect, end, colour, self.px(radius), self.px(width))

    def text(
        self,
        words: str,
        rect: FRect,
        size: float,
        colour: str = CREAM,
        weight: int = text.BOLD,
        align: int = CENTRED,
    ) -> None:
        lines, size = text.fit(words, round(rect.w, 1), round(rect.h, 1), size, weight)
        line_height = size * text.LINE
        first_line = rect.centery - line_height * (len(lines) - 1) / 2
        for number, line in enumerate(lines):
            image = self.images.get(text.lettering, text.font_size(size * self.scale), line, colour, weight)
            spare = rect.w - image.width / self.scale
            self.put(image, (rect.centerx + align * spare / 2, first_line + number * line_height))

    def headline(self, words: str, rect: FRect, zoom: float = 1, opacity: float = 1) -> None:
        # While it pops up it can be a frame late, which a large one is worth.
        get = self.images.get_if_ready if zoom != 1 else self.images.get
        image = get(text.headline, self._headline_size(words, rect), words, GOLD) or BLANK
        self.put_moving(image, rect.center, zoom, opacity=opacity)

    def prepare_headline(self, words: str, rect: FRect) -> None:
        """Have it painted in good time."""
        self.images.get_if_ready(text.headline, self._headline_size(words, rect), words, GOLD)

    def show(self, screen: Surface) -> list[Rect]:
        """Bring the screen up to date with what was drawn since the last call. Return the parts repainted."""
        repainted = repaint(screen, self._shown, self._stamps)
        self._shown = self._stamps
        self._stamps = []
        self._groups = self._next_groups
        self._next_groups = {}
        return repainted

    def images_shown(self) -> set[Surface]:
        return {image for image, _place, _first_row, _opacity in self._shown}

    def forget(self) -> None:
        """The screen has lost its picture."""
        self._shown = []

    def _draw_wallpaper(self, tile: Surface, mats: Sequence[FRect]) -> None:
        side = tile.width
        for y in range(0, self.pixels[1], side):
            self._stamps += [(tile, (x, y, side, side), 0, OPAQUE) for x in range(0, self.pixels[0], side)]
        for mat in mats:
            self.box(mat, MAT, MAT_CORNER)

    def _place(self, centre: Point, size: Size) -> PixelRect:
        width, height = size
        x = centre[0] * self.scale - width / 2
        y = centre[1] * self.scale - height / 2
        return round(x), round(y), width, height

    def _put_shape(self, painter: Painter, rect: FRect, end: int, *what: Hashable) -> None:
        """All its rows of pixels are alike, but for `end` of them at the top and at the bottom."""
        width, height = self.size_of(rect)
        least = 2 * end + REPEATED_ROWS
        if height > least + REPEATED_ROWS:
            self.put_stretched(self.images.get(painter, (width, least), *what), rect)
        else:
            self.put(self.images.get(painter, (width, height), *what), rect.center)

    def _headline_size(self, words: str, rect: FRect) -> Size:
        size = min(rect.h / text.LINE, rect.w / (text.width_of(words, text.BLACK) + 2 * text.OUTLINE))
        return text.font_size(size * self.scale)

    def _fitting(self, name: str, rect: FRect) -> Size:
        shape = paint.view_box(name)
        return self.size_of(fitted(rect, shape.w / shape.h))
