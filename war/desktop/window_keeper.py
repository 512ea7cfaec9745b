"""Keeping the window in step with the settings and the top scene."""

import pygame

from war.desktop.window import GameWindow
from war.scenes.context import AppContext
from war.words import _


class WindowKeeper:
    def __init__(self, context: AppContext, window: GameWindow) -> None:
        self._context = context
        self._window = window
        self._typing = True  # SDL starts with text input on

    def update(self, dt: float) -> None:
        """Every frame, drawn or not."""
        if self._window.has_just_settled(dt):
            if self._window.follow_the_green_button():
                self._believe_the_window()
            self.remember_its_place()
        # Nobody touches anything while the table plays itself, but they are watching.
        screen_may_blank = self._window.out_of_sight or not self._context.scenes.top.plays_itself
        if screen_may_blank != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(screen_may_blank)

    def remember_its_place(self) -> None:
        self._context.change(**self._window.note_its_place())

    def follow_the_game(self) -> None:
        """Before a frame is drawn."""
        if self._context.settings.fullscreen != self._window.fullscreen:
            self.remember_its_place()
            self._window.toggle_fullscreen()
            self._believe_the_window()
        if self._window.title != _("War"):
            self._window.title = _("War")
        self._follow_typing()

    def _believe_the_window(self) -> None:
        """The system has the last word on full screen."""
        if self._context.settings.fullscreen != self._window.fullscreen:
            self._context.change(fullscreen=self._window.fullscreen)
            self._context.scenes.top.lay_out()

    def _follow_typing(self) -> None:
        """Left on, an input method would swallow the players' keys, or offer accents for a held one."""
        if self._typing != self._context.scenes.top.typing:
            self._typing = not self._typing
            if self._typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
