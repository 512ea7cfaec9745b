"""The game's one door to screen readers. Whatever fails behind it, the game goes on without them."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from war.ui.input import Request
from war.ui.scene_stack import SceneStack

if TYPE_CHECKING:
    from war.desktop.reader.link import Link

# Elsewhere it can wait until the first frame has been drawn.
OPENS_BEFORE_THE_WINDOW_SHOWS = sys.platform in ("win32", "darwin")


class ScreenReader:
    def __init__(self, scenes: SceneStack) -> None:
        self._scenes = scenes
        self._link: Link | None = None

    @property
    def is_open(self) -> bool:
        return self._link is not None

    @property
    def is_waiting(self) -> bool:
        """One has come or gone since the last frame, which no event tells."""
        return self._link is not None and self._link.is_waiting

    def before_showing(self, window: pygame.Window) -> None:
        if OPENS_BEFORE_THE_WINDOW_SHOWS:
            self._open(window)

    def after_starting(self, window: pygame.Window) -> None:
        if not OPENS_BEFORE_THE_WINDOW_SHOWS:
            self._open(window)

    def request(self, event: pygame.Event) -> Request | None:
        """What this event asks of the top scene, if it comes from a reader."""
        return self._link.request(event) if self._link else None

    def update(self, scale: float) -> None:
        """`scale` is in pixels to a unit."""
        try:
            if self._link:
                self._link.update(scale)
        except BaseException as error:  # a panic in accesskit's Rust is no `Exception`
            self._give_up(error)

    def close(self) -> None:
        """Before the window is destroyed."""
        self._link = None

    def _open(self, window: pygame.Window) -> None:
        if pygame.display.get_driver() == "dummy":  # there is no real window to attach to
            return
        try:
            from war.desktop.reader.link import Link

            self._link = Link(window, self._scenes)
        except BaseException as error:
            self._give_up(error)

    def _give_up(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt | SystemExit):
            raise error
        self.close()
        with suppress(OSError):  # the terminal may be gone
            print(f"war: screen readers cannot be served: {error!r}", file=sys.stderr)
