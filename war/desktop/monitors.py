"""Where the window can go. All is in points, which on Windows at 150% are a pixel and a half each."""

from pygame import Rect

from war.desktop import sdl

Size = tuple[int, int]
Position = tuple[int, int]

USUAL_SIZE = (1280, 760)
SMALLEST_SIZE = (400, 400)
FIRST_MARGINS = (120, 110)  # left free around a first window, across and down
BARS = 70  # the height of a title bar and a task bar together
TITLE_BAR = 32
GRIP = 16  # this much of a title bar is enough to drag it by
TALLEST_NOTCH = 48  # a Mac's full screen keeps below it. Its menu bar and a title bar together are taller


def survey() -> list[Rect]:
    """Every screen that there is just now, the main one first."""
    return [screen for screen in sdl.display_bounds() if screen] or [Rect((0, 0), USUAL_SIZE)]


def fills_a_screen(size: Size) -> bool:
    width, height = size
    return any(width == screen.w and 0 <= screen.h - height <= TALLEST_NOTCH for screen in survey())


def opening_place(size: Size | None, position: Position | None, screens: list[Rect]) -> Rect:
    """As the window was left, but wholly on a screen, which may be another one today."""
    its_own_screen = _screen_under(size, position, screens)
    screen = its_own_screen or screens[0]
    if size:
        place = _sized(size, screen.inflate(0, -BARS))
    else:
        across, down = FIRST_MARGINS
        place = _sized(USUAL_SIZE, screen.inflate(-across, -down))
    if its_own_screen and position:
        place.left = min(max(position[0], screen.left), screen.right)
        place.top = min(max(position[1], screen.top), screen.bottom)
    else:
        place.center = screen.center
    if place.top < screen.top + GRIP or not screen.contains(place):
        place.clamp_ip(screen)
        place.top = max(place.top, screen.top + TITLE_BAR)
    return place


def _sized(wanted: Size, room: Rect) -> Rect:
    width = max(SMALLEST_SIZE[0], min(wanted[0], room.width))
    height = max(SMALLEST_SIZE[1], min(wanted[1], room.height))
    return Rect(0, 0, width, height)


def _screen_under(size: Size | None, position: Position | None, screens: list[Rect]) -> Rect | None:
    """The one that had the window's middle. The stored numbers may be too large for a `Rect`."""
    if size and position:
        x = position[0] + size[0] // 2
        y = position[1] + size[1] // 2
        for screen in screens:
            if screen.left <= x < screen.right and screen.top <= y < screen.bottom:
                return screen
    return None
