"""What each of the system's events means to the scenes."""

import pygame

from war.desktop.reader.screen_reader import ScreenReader
from war.desktop.window import GameWindow
from war.scenes.context import AppContext
from war.ui.input import HeldBackspace, Input, Key, asks_for_full_screen, is_press, translate


class EventRouter:
    def __init__(self, context: AppContext, window: GameWindow, reader: ScreenReader) -> None:
        self._context = context
        self._window = window
        self._reader = reader
        self._backspace = HeldBackspace()

    def repeat_held_key(self, dt: float) -> bool:
        """Whether one was due."""
        repeated = self._backspace.repeat(dt)
        if repeated:
            self._context.scenes.handle(repeated)
        return repeated is not None

    def route(self, event: pygame.Event) -> None:
        context = self._context
        scenes = context.scenes
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            scenes.top.hide()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._backspace.let_go()
            scenes.lose_the_keyboard()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            scenes.in_use = True
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            context.speaker.let_go()
        elif asks_for_full_screen(event):
            scenes.in_use = True
            context.change(fullscreen=not context.settings.fullscreen)
            scenes.top.lay_out()
        elif meant := self._reader.request(event) or translate(event, self._window.size, scenes.area.size):
            self._pass_on(meant)

    def _pass_on(self, meant: Input) -> None:
        if is_press(meant):
            self._context.scenes.in_use = True
            self._context.speaker.wake()
            self._context.host.wait_afresh()
        if isinstance(meant, Key):
            self._backspace.notice(meant)
        self._context.scenes.handle(meant)
