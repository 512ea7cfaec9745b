"""accesskit's adapter for this system: UI Automation, NSAccessibility or AT-SPI."""

import sys
from collections import deque
from functools import partial
from typing import Any

import accesskit
import pygame

ASKED = pygame.event.custom_type()  # a reader wants the `node` with this id focused, or to `press` it


class Adapter:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.comings_and_goings: deque[bool] = deque()  # true when a reader has come, false when it has gone
        # On Linux these run on accesskit's thread, under a lock that `send` waits for while holding the GIL.
        # So they must be no Python code, which could lose the GIL half-way: the game would hang.
        come = partial(self.comings_and_goings.append, True)
        go = partial(self.comings_and_goings.append, False)
        self._native: Any
        if sys.platform == "win32":
            self._native = accesskit.windows.SubclassingAdapter(window.handle, come, _post)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._native = accesskit.macos.SubclassingAdapter.for_window(window.handle, come, _post)
        else:
            self._native = accesskit.unix.Adapter(come, _post, go)

    def send(self, update: accesskit.TreeUpdate) -> None:
        """Only once a reader has come, for the same lock's sake."""
        _raise(self._native.update_if_active(lambda: update))

    def follow_window(self) -> None:
        """Its focus and its place, where the system does not see to them. Only once a reader has come."""
        if sys.platform == "darwin":
            _raise(self._native.update_view_focus_state(self._window.focused))
        elif sys.platform != "win32":
            place = pygame.Rect(self._window.position, self._window.size)
            bounds = accesskit.Rect(place.left, place.top, place.right, place.bottom)
            self._native.set_root_window_bounds(bounds, bounds)
            self._native.update_window_focus_state(self._window.focused)


def _raise(events: Any) -> None:
    """Windows and macOS leave it to the caller to tell readers of a change."""
    if events is not None:
        events.raise_events()


def _post(request: accesskit.ActionRequest) -> None:
    """It may be called on any thread. An event reaches the main loop, and wakes it."""
    press = request.action == accesskit.Action.CLICK
    if press or request.action == accesskit.Action.FOCUS:
        pygame.event.post(pygame.Event(ASKED, node=request.target, press=press))
