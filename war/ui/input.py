"""Mouse, fingers and keys, as one kind of event each."""

import sys
from typing import Literal, NamedTuple

import pygame

from war.ui.geometry import Point

Phase = Literal["down", "move", "up"]

MOUSE = "mouse"
REPEAT_AFTER = 0.45  # seconds
REPEAT_EVERY = 0.08
_NOT_A_TOUCHSCREEN = -1  # SDL's device for a trackpad, whose fingers are not on the picture
_SHORTCUT_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_LETTERS = range(pygame.K_a, pygame.K_z + 1)
_LETTER_PLACES = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)  # where an American keyboard has them
# The top row, whatever a layout prints on it, and the keypad.
_DIGIT_PLACES = {
    getattr(pygame, f"KSCAN_{row}{digit}"): pygame.K_0 + digit for row in ("", "KP_") for digit in range(10)
}
# This type looks a key up by its place in the present layout. Filled so, it gives that place, or else 0.
_PLACE_OF = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]


class Pointer(NamedTuple):
    action: Phase
    id: object  # the mouse, or one finger
    at: Point


class Key(NamedTuple):
    down: bool
    code: int
    shift: bool = False


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has so far, in place of what it had. It comes as `Typed` once it is settled."""

    text: str


class Request(NamedTuple):
    """From a screen reader: focus this control, and perhaps press it."""

    control: str
    press: bool


Input = Pointer | Key | Typed | Composing | Request

_MOUSE: dict[int, Phase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_FINGER: dict[int, Phase] = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}


def translate(event: pygame.Event, window: Point, area: Point) -> Input | None:
    """`window` is the window's size in points, and `area` the same in layout units."""
    if event.type in _MOUSE:
        return _mouse(event, window, area)
    if event.type in _FINGER:
        return _finger(event, area)
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return _key(event)
    if event.type == pygame.TEXTINPUT:
        return Typed(event.text)
    if event.type == pygame.TEXTEDITING:
        return Composing(event.text)
    return None


def is_press(event: Input) -> bool:
    if isinstance(event, Key):
        return event.down
    if isinstance(event, Request):
        return event.press
    return isinstance(event, Pointer) and event.action == "down"


def full_screen_key() -> str:
    """As the words name it. A Mac keeps F11 for itself."""
    return "Ctrl-Cmd-F" if sys.platform == "darwin" else "F11"


def asks_for_full_screen(event: pygame.Event) -> bool:
    """F11, Alt-Enter as on Windows, or Ctrl-Cmd-F as on a Mac."""
    if event.type != pygame.KEYDOWN:
        return False
    code = _key_code(event)
    if code == pygame.K_RETURN:
        return bool(event.mod & pygame.KMOD_ALT)
    if code == pygame.K_f:
        return bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI)
    return code == pygame.K_F11


class HeldBackspace:
    """Backspace repeats while it is held. No other key does: a held flip key is one flip."""

    def __init__(self) -> None:
        self._due_in: float | None = None

    def notice(self, key: Key) -> None:
        if key.down and key.code == pygame.K_BACKSPACE:
            self._due_in = REPEAT_AFTER
        elif key.down or key.code == pygame.K_BACKSPACE:
            self.let_go()

    def let_go(self) -> None:
        self._due_in = None

    def repeat(self, dt: float) -> Key | None:
        if self._due_in is None:
            return None
        self._due_in -= dt
        if self._due_in > 0:
            return None
        self._due_in = REPEAT_EVERY
        return Key(down=True, code=pygame.K_BACKSPACE)


def _mouse(event: pygame.Event, window: Point, area: Point) -> Pointer | None:
    if event.touch:  # only the first finger also comes as a mouse, so all are taken as fingers
        return None
    if event.type != pygame.MOUSEMOTION and event.button > pygame.BUTTON_RIGHT:  # the wheel
        return None
    x = event.pos[0] / max(1, window[0]) * area[0]
    y = event.pos[1] / max(1, window[1]) * area[1]
    return Pointer(_MOUSE[event.type], MOUSE, (x, y))


def _finger(event: pygame.Event, area: Point) -> Pointer | None:
    if event.touch_id == _NOT_A_TOUCHSCREEN:
        return None
    finger = event.touch_id, event.finger_id
    return Pointer(_FINGER[event.type], finger, (event.x * area[0], event.y * area[1]))


def _key(event: pygame.Event) -> Key | None:
    down = event.type == pygame.KEYDOWN
    if down and event.mod & _SHORTCUT_KEYS:  # meant for the system. What AltGr types still comes as text
        return None
    return Key(down, _key_code(event), shift=bool(event.mod & pygame.KMOD_SHIFT))


def _key_code(event: pygame.Event) -> int:
    """A letter is the key that types it, if the layout has them all.

    Any other layout, such as Greek or Thai, is on a keyboard that has the American letters printed on it
    too, and goes wholly by those. Mixing the two ways could put two letters on one key.
    """
    code: int = event.key
    if code == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    if event.scancode in _DIGIT_PLACES:
        return _DIGIT_PLACES[event.scancode]
    if event.scancode not in _LETTER_PLACES:
        return code
    american_letter = _LETTERS[_LETTER_PLACES.index(event.scancode)]
    if not all(_PLACE_OF[letter] for letter in _LETTERS):
        return american_letter
    if code not in _LETTERS and _PLACE_OF[american_letter] == event.scancode:
        return american_letter  # the layout has been switched since the key was pressed
    return code
