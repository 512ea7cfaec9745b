"""The game's window: it opens as it was left, and keeps track of what the system does to it."""

import sys
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect, Rect

from war.desktop import monitors
from war.desktop.icon import paint_icon
from war.storage.family.settings import Settings

HAS_A_GREEN_BUTTON = sys.platform == "darwin"
SETTLING_TIME = 0.4  # seconds: a new size, and the news that it is a maximised one, come in either order
WIDEST_BORDER = 16  # points
HIGHEST_TITLE_BAR = 80

_GONE = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_BACK = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)
_RESHAPED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class GameWindow(pygame.Window):
    def __init__(self, settings: Settings, before_showing: Callable[[pygame.Window], None]) -> None:
        icon = paint_icon()
        super().__init__("War", monitors.SMALLEST_SIZE, hidden=True, resizable=True, allow_high_dpi=True)
        self.set_icon(icon)
        self.out_of_sight = False
        self.fullscreen = False
        self._maximised = settings.maximised
        self._said_to_be_maximised = settings.maximised
        self._maximised_size: monitors.Size | None = None
        self._unsettled_for: float | None = None  # seconds since it last moved, until that has been noted
        self._nudge: monitors.Position | None = None
        self._place = monitors.opening_place(settings.window, settings.window_position, monitors.survey())
        self._go_to_its_place()
        self.minimum_size = monitors.SMALLEST_SIZE
        self.get_surface()  # SDL may remake the window for it, which later on would count as being hidden
        before_showing(self)
        self.show()
        if settings.fullscreen:
            self.toggle_fullscreen()
        if settings.maximised and not self.fullscreen:
            self.maximize()

    def notice(self, event: pygame.Event) -> None:
        if event.type in _GONE:
            self.out_of_sight = True
        elif event.type in _BACK:
            self.out_of_sight = False
        if event.type == pygame.WINDOWMAXIMIZED:
            self._said_to_be_maximised = True
        elif event.type == pygame.WINDOWRESTORED:
            self._said_to_be_maximised = False
        if event.type in _RESHAPED:
            self._unsettled_for = 0

    def has_just_settled(self, dt: float) -> bool:
        if self._unsettled_for is None:
            return False
        self._unsettled_for += dt
        if self._unsettled_for < SETTLING_TIME:
            return False
        self._unsettled_for = None
        return True

    def note_its_place(self) -> dict[str, object]:
        """The settings that would open it as it is now. Any that it cannot tell just now are left out."""
        if self.fullscreen or self.out_of_sight:
            return {}
        # One that comes back from the task bar is said to be restored, even if it is still maximised.
        self._maximised = self._said_to_be_maximised or self.size == self._maximised_size
        if self._maximised:
            self._maximised_size = self.size
            self._follow_to_another_screen()
            return {"maximised": True, "window": self._place.size, "window_position": self._place.topleft}
        self._maximised_size = None
        if any(self.size == screen.size for screen in monitors.survey()):  # the system's own full screen
            return {}
        self._place = Rect(self._position_to_ask_for(), self.size)
        return {"maximised": False, "window": self._place.size, "window_position": self._place.topleft}

    def follow_the_green_button(self) -> bool:
        """Whether it had been pressed. SDL hears only of a new size, and must be told the rest."""
        if (
            not HAS_A_GREEN_BUTTON
            or self.out_of_sight
            or monitors.fills_a_screen(self.size) == self.fullscreen
        ):
            return False
        self._maximised = False  # with the menu bar hidden, that would look like another press
        self.toggle_fullscreen()
        return True

    def toggle_fullscreen(self) -> None:
        """It stays as it is if the system refuses, as a Mac does while it is changing already."""
        try:
            if self.fullscreen:
                self.set_windowed()
            else:
                self.set_fullscreen(desktop=True)
        except pygame.error:
            return
        self.fullscreen = not self.fullscreen
        if not self.fullscreen:
            self._come_back_from_full_screen()

    def place_input_method(self, field: FRect, area: FRect) -> None:
        """Its suggestions show beside the field. Both are in layout units, and the system wants points."""
        points = self.size[0] / area.w
        pygame.key.set_text_input_rect(Rect([round(measure * points) for measure in field]))

    def come_forward(self) -> None:
        if self.out_of_sight:
            self.restore()
        self.focus()
        if not self.focused:  # in case the system refuses
            with suppress(pygame.error):  # not every system can flash a window either
                self.flash(pygame.FLASH_UNTIL_FOCUSED)

    def _come_back_from_full_screen(self) -> None:
        """SDL alone would bring a maximised window back as an ordinary one, and to a screen that has gone."""
        self.restore()
        self._place = monitors.opening_place(self._place.size, self._place.topleft, monitors.survey())
        self._go_to_its_place()
        if self._maximised:
            self.maximize()

    def _go_to_its_place(self) -> None:
        self._nudge = None
        with suppress(pygame.error):  # Wayland places every window itself
            self.position = self._place.topleft
        self.size = self._place.size

    def _follow_to_another_screen(self) -> None:
        """Dragged to the top of another screen, it is maximised without ever having rested there."""
        middle = Rect(self.position, self.size).center
        for screen in monitors.survey():
            if screen.collidepoint(middle) and not screen.collidepoint(self._place.center):
                self._place.center = screen.center

    def _position_to_ask_for(self) -> monitors.Position:
        """X11 nudges a window to make room for its title bar. Uncorrected, it would creep at every start."""
        x, y = self.position
        if self._nudge is None:
            across = x - self._place.x
            down = y - self._place.y
            is_a_nudge = 0 <= across <= WIDEST_BORDER and 0 <= down <= HIGHEST_TITLE_BAR
            self._nudge = (across, down) if is_a_nudge else (0, 0)
        return x - self._nudge[0], y - self._nudge[1]
