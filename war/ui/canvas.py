"""Where scenes draw, in layout units. A frame is a list of images, so only what changed is repainted."""

import pygame
from pygame import FRect, Rect, Surface

from war.ui import paint, text
from war.ui.geometry import Point
from war.ui.image_cache import BLANK, Size, gallery
from war.ui.theme import CREAM, GOLD, LONG_SIDE, SHORT_SIDE, WHITE

Stamp = tuple[Surface, int, int, int]  # an image, its corner, and its opacity

WALLPAPER_TILE = 180
MOST_PATCHES = 100


class Canvas:
    def __init__(self, pixels: Size) -> None:
        self.pixels = pixels
        short, long = sorted(max(1, side) for side in pixels)
        self.scale = min(short / SHORT_SIDE, long / LONG_SIDE)
        self.area = FRect(0, 0, max(1, pixels[0]) / self.scale, max(1, pixels[1]) / self.scale)
        self._stamps: list[Stamp] = []
        self._shown: list[Stamp] = []

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def size_of(self, rect: FRect) -> Size:
        return self.px(rect.w), self.px(rect.h)

    def put(self, image: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = centre[0] * self.scale - image.width / 2, centre[1] * self.scale - image.height / 2
        self._stamps.append((image, round(x), round(y), round(255 * opacity)))

    def wallpaper(self, name: str) -> None:
        side = max(32, self.px(WALLPAPER_TILE))
        if (tile := gallery.get_soon(paint.wallpaper, (side, side), name)) is BLANK:
            tile = gallery.get(paint.wallpaper, (side, side), name)
        width, height = self.pixels
        self._stamps += [(tile, x, y, 255) for y in range(0, height, side) for x in range(0, width, side)]

    def drawing(self, name: str, rect: FRect, dye: paint.Dye = (), mirrored: bool = False) -> Surface:
        """As large as fits in `rect`. Asking in good time means that it is painted when it is needed."""
        width = min(rect.w, rect.h * paint.aspect(name))
        size = self.px(width), self.px(width / paint.aspect(name))
        return gallery.get_soon(paint.art, size, name, dye, mirrored)

    def art(self, name: str, rect: FRect, dye: paint.Dye = (), mirrored: bool = False) -> None:
        self.put(self.drawing(name, rect, dye, mirrored), rect.center)

    def icon(self, name: str, rect: FRect, colour: str) -> None:
        self.art(f"icons/{name}", rect, ((WHITE, colour),))

    def box(
        self, rect: FRect, colour: str, radius: float = 999, rim: str = "", width: float = 0, lip: float = 0
    ) -> None:
        edges = (self.px(width) if width else 0), (self.px(lip) if lip else 0)
        radius = self.px(min(radius, rect.w / 2, rect.h / 2))
        self.put(gallery.get(paint.box, self.size_of(rect), colour, radius, rim, *edges), rect.center)

    def ring(self, rect: FRect, colour: str, radius: float, width: float) -> None:
        image = gallery.get(paint.ring, self.size_of(rect), colour, self.px(radius), self.px(width))
        self.put(image, rect.center)

    def text(
        self,
        words: str,
        rect: FRect,
        size: float,
        colour: str = CREAM,
        weight: int = text.BOLD,
        align: int = 0,
    ) -> None:
        """`align` is -1 for left, 0 for centred and 1 for right."""
        lines, size = text.fit(words, round(rect.w, 1), round(rect.h, 1), size, weight)
        for number, line in enumerate(lines):
            image = gallery.get(text.lettering, (0, self.px(size * 4)), line, colour, weight)
            x = rect.centerx + align * (rect.w - image.width / self.scale) / 2
            self.put(image, (x, rect.centery + (number - (len(lines) - 1) / 2) * size * text.LINE))

    def headline(self, words: str, rect: FRect, colour: str = GOLD, zoom: float = 1) -> None:
        size = min(rect.h / text.LINE, rect.w / (text.width_of(words, text.BLACK) + 0.2))
        image = gallery.get(text.headline, (0, self.px(size * 4)), words, colour)
        self.put(image if zoom == 1 else pygame.transform.scale_by(image, max(0, zoom)), rect.center)

    def show(self, screen: Surface) -> bool:
        """Bring the screen up to date with what was drawn since the last call. False if it already was."""
        stamps, shown = self._stamps, self._shown
        self._stamps, self._shown = [], stamps
        if stamps == shown:
            return False
        bounds = [image.get_rect(topleft=(x, y)) for image, x, y, _ in stamps]
        for patch in _patches(shown, stamps) or [screen.get_rect()]:
            screen.set_clip(patch)
            for index in patch.collidelistall(bounds):
                image, x, y, opacity = stamps[index]
                if opacity == 255:
                    screen.blit(image, (x, y))
                else:
                    image.set_alpha(opacity)
                    screen.blit(image, (x, y))
                    image.set_alpha(255)
        screen.set_clip(None)
        return True

    def forget(self) -> None:
        """The screen has lost its picture."""
        self._shown = []


def _patches(old: list[Stamp], new: list[Stamp]) -> list[Rect]:
    """Rectangles that cover every difference between two frames, or none to repaint it all."""
    changed = set(old).symmetric_difference(new)
    if not old or [s for s in old if s not in changed] != [s for s in new if s not in changed]:
        return []
    patches: list[Rect] = []
    for image, x, y, _ in changed:
        patch = image.get_rect(topleft=(x, y))
        while (touching := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touching))
        patches.append(patch)
    return patches if len(patches) <= MOST_PATCHES else []
