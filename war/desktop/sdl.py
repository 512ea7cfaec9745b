"""Starting SDL with the game's settings, and three things that it can do and pygame does not offer."""

import ctypes
import os
import sys
from array import array
from collections.abc import Sequence

import pygame
from pygame import Rect

UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")

# The copy that pygame has loaded. Windows knows it by name; the others find it through a module of pygame.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int


def open_display() -> bool:
    """SDL falls back on a display that nobody can see. That will do only if it was asked for."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # sharp, not stretched, at 150%
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's suggestions
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the tap that focuses the window counts too
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # they are in `signals`
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "war"  # pygame has set it to the program's file name
    try:
        pygame.display.init()  # not pygame.init(), which would wait for an audio device
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in UNSEEN_DRIVERS or os.environ.get("SDL_VIDEODRIVER", "").lower() == driver


def wait_for_event(seconds: float) -> bool:
    """Sleep until there is one, which stays in the queue. `pygame.event.wait` wakes every millisecond."""
    return bool(_sdl.SDL_WaitEventTimeout(None, round(seconds * 1000)))


def show_parts(window: pygame.Window, parts: Sequence[Rect]) -> None:
    """`Window.flip` sends all of the picture, however little has changed: a third of a plain repaint."""
    measures = array("i", [measure for part in parts for measure in part])
    _sdl.SDL_UpdateWindowSurfaceRects(_sdl.SDL_GetWindowFromID(window.id), measures.tobytes(), len(parts))


def display_bounds() -> list[Rect]:
    """Where each screen lies, in points. One that has just been unplugged may be listed, with no size."""
    screens = [(ctypes.c_int * 4)() for _ in range(_sdl.SDL_GetNumVideoDisplays())]
    for number, bounds in enumerate(screens):
        _sdl.SDL_GetDisplayBounds(number, bounds)
    return [Rect(*bounds) for bounds in screens]
