"""Measuring flashing over real frames: the luminance of a grid of cells, and how often each swings."""

import sys
from array import array
from itertools import compress, count
from operator import ne

import pygame

GRID = (40, 25)
SWING = 0.3
MOST_CHANGES = 3  # between light and dark, in any second
MOST_AREA = 0.03  # of the window, that may change more often

_LINEAR = [v / 255 / 12.92 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]


class FlashMeter:
    def __init__(self, driver):
        self._driver = driver
        self._frame = 0
        cells = GRID[0] * GRID[1]
        self._last = [None] * cells
        self._darkest = [1.0] * cells  # since the last change
        self._lightest = [0.0] * cells
        self._direction = [0] * cells
        self._changes = [[] for _ in range(cells)]  # the frames at which each cell swung

    def watch(self, seconds, act=lambda frame: None):
        """`act` may post events before each frame."""
        for _ in range(round(seconds / self._driver.dt)):
            act(self._frame)
            self._driver.frame()
            self._measure()
        return self

    @property
    def worst(self):
        """The largest share of the window that flashed in any one second."""
        second = round(1 / self._driver.dt)
        flashing = [0] * (self._frame + 1)  # cells, by the frame at which the second ends
        for changes in self._changes:
            ends = set()
            for first, last in zip(changes, changes[MOST_CHANGES:], strict=False):
                ends.update(range(last, min(first + second, self._frame + 1)))
            for end in ends:
                flashing[end] += 1
        return max(flashing) / len(self._changes)

    def _measure(self):
        self._frame += 1
        small = pygame.transform.smoothscale(self._driver.app.window.get_surface(), GRID)
        pixels = array("I", pygame.image.tobytes(small, "RGBX"))
        changed = compress(count(), map(ne, pixels, self._last, strict=True))
        self._last = pixels
        for cell in changed:
            red, green, blue, _unused = pixels[cell].to_bytes(4, sys.byteorder)
            light = 0.2126 * _LINEAR[red] + 0.7152 * _LINEAR[green] + 0.0722 * _LINEAR[blue]
            if light < self._darkest[cell]:
                self._darkest[cell] = light
            if light > self._lightest[cell]:
                self._lightest[cell] = light
            if self._direction[cell] <= 0 and light - self._darkest[cell] >= SWING:
                self._swing(cell, 1, light)
            elif self._direction[cell] >= 0 and self._lightest[cell] - light >= SWING:
                self._swing(cell, -1, light)

    def _swing(self, cell, direction, light):
        self._direction[cell] = direction
        self._darkest[cell] = self._lightest[cell] = light
        self._changes[cell].append(self._frame)
