"""Images are painted at the size shown, kept while they are in use, and never hold up a frame."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cached_property

import pygame
from pygame import Surface

Size = tuple[int, int]
Painter = Callable[..., Surface]  # takes a size in pixels, then what to paint
ImageKey = tuple[Painter, Size, tuple[Hashable, ...]]

BLANK = Surface((0, 0))
LEAST_CAPACITY = 12_000_000  # bytes
BYTES_A_SCREEN_PIXEL = 8  # enough for the table, and every pose of its animals
BYTES_AN_ENTRY = 500  # beside its pixels
# Seconds that a frame waits for Python's lock while the painter has it; usually 0.005. Windows counts whole
# milliseconds, so with less a waiting thread would spin.
LOCK_WAIT = 0.001
QUICK_PIXELS = 44 * 44  # an image this small is not worth sending away


class ImageCache:
    def __init__(self) -> None:
        self.patient = False  # wait for every image: for screenshots and tests
        self.misses = 0  # how often this frame has gone without an image
        self.unfinished = False  # the last frame did
        self._images: OrderedDict[ImageKey, Surface] = OrderedDict()
        self._last_size: dict[Hashable, Size] = {}
        self._bytes = 0
        self._used: set[ImageKey] = set()  # in this frame
        self._missed: dict[ImageKey, None] = {}  # in this frame, in the order asked for
        # SVG is slow to draw, but SDL does it without Python's lock, so another core can.
        self._orders: dict[ImageKey, Future[Surface]] = {}
        sys.setswitchinterval(LOCK_WAIT)

    @cached_property
    def _background(self) -> Executor:
        return ThreadPoolExecutor(1, "painter")

    def get(self, painter: Painter, size: Size, *what: Hashable) -> Surface:
        """The image, painted now if need be."""
        key = (painter, size, what)
        if not self._has(key):
            self._keep(key, painter(size, *what))
        return self._use(key)

    def get_if_ready(self, painter: Painter, size: Size, *what: Hashable) -> Surface | None:
        """The image, or None while another thread paints it. So `what` must not be a shared surface."""
        key = (painter, size, what)
        if self._has(key):
            return self._use(key)
        if self.patient or size[0] * size[1] <= QUICK_PIXELS:
            return self.get(painter, size, *what)
        self._missed[key] = None
        self.misses += 1
        return None

    def take(self, painter: Painter, size: Size, *what: Hashable) -> Surface | None:
        """Like `get_if_ready`, but the caller keeps it: for a large image that is not wanted again soon."""
        if image := self.get_if_ready(painter, size, *what):
            self._forget((painter, size, what))
        return image

    def get_soon(self, painter: Painter, size: Size, *what: Hashable) -> Surface:
        """The image. Until it is ready, another size of it stands in, or nothing does."""
        if image := self.get_if_ready(painter, size, *what):
            return image
        if other_size := self._last_size.get((painter, what)):
            return pygame.transform.smoothscale(self._use((painter, other_size, what)), size)
        return BLANK

    def end_frame(self, screen_pixels: int, shown: set[Surface]) -> None:
        """Send off the frame's orders only now, so that they are painted while the game sleeps."""
        for key in self._orders.keys() - self._missed.keys():  # the window has been resized again, perhaps
            self._orders.pop(key).cancel()
        for key in self._missed:
            if key not in self._orders:
                painter, size, what = key
                self._orders[key] = self._background.submit(painter, size, *what)
        self._make_room(max(LEAST_CAPACITY, BYTES_A_SCREEN_PIXEL * screen_pixels), shown)
        self.unfinished = self.misses > 0
        self.misses = 0
        self._used.clear()
        self._missed.clear()

    def _make_room(self, capacity: int, shown: set[Surface]) -> None:
        """What this frame used or shows must stay, or a crowded table could never be finished."""
        while self._bytes > capacity and (oldest := next(iter(self._images))) not in self._used:
            if self._images[oldest] in shown:
                self._use(oldest)
            else:
                self._forget(oldest)

    def _has(self, key: ImageKey) -> bool:
        """Either already, or now that the other thread has finished it."""
        if key in self._images:
            return True
        if key in self._orders and self._orders[key].done():
            self._keep(key, self._orders.pop(key).result())
            return True
        return False

    def _use(self, key: ImageKey) -> Surface:
        self._used.add(key)
        self._images.move_to_end(key)
        return self._images[key]

    def _keep(self, key: ImageKey, image: Surface) -> None:
        painter, size, what = key
        self._images[key] = image
        self._last_size[painter, what] = size
        self._bytes += _weight(image)

    def _forget(self, key: ImageKey) -> None:
        painter, size, what = key
        self._bytes -= _weight(self._images.pop(key))
        if self._last_size.get((painter, what)) == size:
            del self._last_size[painter, what]


def _weight(image: Surface) -> int:
    return image.get_pitch() * image.get_height() + BYTES_AN_ENTRY
