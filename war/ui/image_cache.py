"""Images are painted at the size shown, kept while they are in use, and never hold up a frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cached_property
from io import BytesIO
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Size = tuple[int, int]
Painter = Callable[..., Surface]  # takes a size in pixels, then what to paint

BLANK = Surface((0, 0))
LEAST_ROOM = 16_000_000  # bytes
ROOM_A_PIXEL = 9  # of the screen: enough for the table and the cards lately seen
QUICK = 70 * 70  # pixels: an SVG this small is not worth sending away


class _NotReadyError(Exception):
    pass


class ImageCache:
    def __init__(self) -> None:
        self.patient = False  # wait for every image: for the first frame, and for pictures
        self.unfinished = False  # something in this frame is only a stand-in
        self._images: OrderedDict[tuple[Painter, Size, Hashable], Surface] = OrderedDict()
        self._last_size: dict[Hashable, Size] = {}
        self._used: set[Hashable] = set()  # in this frame
        self._bytes, self._room = 0, LEAST_ROOM
        self._can_wait = True
        # SVG is slow to draw, but SDL does it without Python's lock, so another core can.
        self._orders: dict[tuple[Size, str], Future[Surface]] = {}
        self._asked: set[tuple[Size, str]] = set()  # in this frame

    @cached_property
    def _painter(self) -> "Executor":
        # Slow to import, so kept from the first frame.
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(1, "painter")

    def begin_frame(self, screen_pixels: int) -> None:
        self._room = max(LEAST_ROOM, ROOM_A_PIXEL * screen_pixels)
        self._asked.clear()
        self._used.clear()
        self.unfinished = False

    def end_frame(self) -> None:
        """Send off the frame's orders only now, so that the painter works while the game sleeps."""
        for order in self._orders.keys() - self._asked:  # the window has been resized again, perhaps
            self._orders.pop(order).cancel()
        for order in sorted(self._asked - self._orders.keys()):
            self._orders[order] = self._painter.submit(rasterise, *order)
        # What this frame used stays, room or no room, or a crowded table could never be finished.
        while self._bytes > self._room and next(iter(self._images)) not in self._used:
            self._forget_oldest()

    def get(self, painter: Painter, size: Size, *what: Hashable) -> Surface:
        key = (painter, size, what)
        self._used.add(key)
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = painter(size, *what)
        self._bytes += _weight(image)
        return image

    def get_soon(self, painter: Painter, size: Size, *what: Hashable) -> Surface:
        """For painters that draw SVG. Until that is done, an older size stands in, or nothing does."""
        self._can_wait = self.patient
        try:
            image = self.get(painter, size, *what)
        except _NotReadyError:
            self.unfinished = True
            older = self._last_size.get((painter, what))
            return pygame.transform.scale(self.get(painter, older, *what), size) if older else BLANK
        finally:
            self._can_wait = True
        self._last_size[painter, what] = size
        return image

    def svg(self, size: Size, source: str) -> Surface:
        """For painters to call, before they do anything else that is slow."""
        if self._can_wait or size[0] * size[1] <= QUICK:
            return rasterise(size, source).convert_alpha()
        order = size, source
        self._asked.add(order)
        if order not in self._orders or not self._orders[order].done():
            raise _NotReadyError
        return self._orders[order].result().convert_alpha()

    def _forget_oldest(self) -> None:
        (painter, size, what), image = self._images.popitem(last=False)
        self._bytes -= _weight(image)
        if self._last_size.get((painter, what)) == size:
            del self._last_size[painter, what]


def rasterise(size: Size, source: str) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(source.encode()), size)


def _weight(image: Surface) -> int:
    return image.get_pitch() * image.get_height() + 500


gallery = ImageCache()
