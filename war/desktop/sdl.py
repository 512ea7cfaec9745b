"""SDL's settings, and three things that it can do and pygame does not offer."""

import ctypes
import os
import sys
from array import array
from collections.abc import Sequence

import pygame
from pygame import Rect

os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # sharp, not stretched, at 150%
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's suggestions
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the tap that focuses the window counts too
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # they are in `signals`
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ["SDL_VIDEO_X11_WMCLASS"] = "war"  # pygame has set it to the program's file name

_INIT_VIDEO = 0x20

# The copy that pygame has loaded. Windows knows it by name; the others find it through a module of pygame.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int


def start_video() -> None:
    """`pygame.display.init` would hold up every other thread meanwhile. It still reports any failure."""
    _sdl.SDL_InitSubSystem(_INIT_VIDEO)


def wait_for_event(seconds: float) -> bool:
    """Sleep until there is one, which stays in the queue. `pygame.event.wait` wakes every millisecond."""
    return bool(_sdl.SDL_WaitEventTimeout(None, round(seconds * 1000)))


def show_parts(window: pygame.Window, parts: Sequence[Rect]) -> None:
    """`Window.flip` copies all of the picture, however little has changed."""
    measures = array("i", [measure for part in parts for measure in part])
    _sdl.SDL_UpdateWindowSurfaceRects(_sdl.SDL_GetWindowFromID(window.id), measures.tobytes(), len(parts))
