"""The window and the only main loop."""

import os
import sys
from contextlib import suppress
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # sharp, not stretched, at 150%
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the tap that focuses the window counts too
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "war")

import pygame

from war.engine.setup import Setup
from war.scenes.context import AppContext
from war.scenes.menu import Menu
from war.storage import files
from war.storage.store import Store
from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.image_cache import gallery
from war.ui.input import Key, translate
from war.words import _

FRAMES_A_SECOND = 60
MINIMISED_NAP = 200  # milliseconds
LONGEST_DT = 0.25  # a closed lid or a dragged title bar is not playing time
DOZE_AFTER = 3  # seconds without input or motion
DOZING_DT = 0.23
USUAL_SIZE = (1280, 760)
SMALLEST_SIZE = (400, 400)
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
_BACK = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)


class App:
    def __init__(self, folder: Path, setup: Setup | None = None) -> None:
        self.context = AppContext(Store(folder))
        self.window = pygame.Window("War", self._opening_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_SIZE
        self.canvas = Canvas(self.window.get_surface().size)
        self.running = True
        self._still_for = 0.0
        self.minimised = self._fullscreen = False
        self._typing = self._stale = True  # SDL starts with text input on
        self.context.scenes.area = self.canvas.area
        self.context.scenes.push(menu := Menu(self.context))
        if setup:
            menu.start(setup)

    def run(self) -> None:
        gallery.patient = True  # the window opens on a finished picture
        self.frame(0)
        gallery.patient = False
        self.finish_starting()
        self.loop()

    def loop(self) -> None:
        clock, dt = pygame.Clock(), 0.0
        while self.running:
            if self.minimised:
                pygame.time.wait(MINIMISED_NAP)
            dt += clock.tick(FRAMES_A_SECOND) / 1000
            # Dozing, it listens as keenly as ever, but looks at the scene only now and then.
            if self._still_for < DOZE_AFTER or dt > DOZING_DT:
                self.frame(dt)
                dt = 0
            elif pygame.event.peek():
                self.frame(1 / FRAMES_A_SECOND)  # what a tap starts must not jump ahead by the doze
                dt = 0

    def finish_starting(self) -> None:
        """All that the first frame can do without."""
        self.window.set_icon(paint.art((128, 128), "brand/icon"))
        self.context.speaker.open()
        self.context.store.writer.start()  # last: its imports would compete with the others

    def frame(self, dt: float) -> None:
        stage, notices = self.context.scenes, self.context.store.notices
        for event in pygame.event.get():
            self._handle(event)
        if self.minimised:
            return
        while notices:
            stage.news.append(_(notices.popleft()))
        self._stale |= stage.update(min(dt, LONGEST_DT))
        self.context.speaker.update()
        self._still_for = 0 if self._stale else self._still_for + dt
        if self._stale:
            self._follow_settings()
            self._draw()

    def close(self) -> None:
        """Whatever is not yet stored, is now."""
        self.context.scenes.top.leave()
        self.context.store.writer.close()
        self.window.destroy()

    def _handle(self, event: pygame.Event) -> None:
        self._stale = True
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
            self.context.scenes.top.hide()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.context.scenes.top.leave()
        elif event.type in _BACK:
            self.minimised = False
        elif event.type in _REPAINT:
            self.canvas.forget()
        elif meant := translate(event, self.window.size, self.canvas.area.size):
            if isinstance(meant, Key) and meant.down and meant.code == pygame.K_F11:
                self.context.change(fullscreen=not self.context.settings.fullscreen)
                self.context.scenes.top.lay_out()
            else:
                self.context.scenes.handle(meant)

    def _follow_settings(self) -> None:
        if self._fullscreen != self.context.settings.fullscreen:
            self._fullscreen = not self._fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        # Left on, an input method would swallow the players' keys, or offer accents for a held one.
        if self._typing != self.context.scenes.top.typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _draw(self) -> None:
        screen = self.window.get_surface()  # afresh: the one from before a resize is freed memory
        if screen.size != self.canvas.pixels:
            self.canvas = Canvas(screen.size)
            self.context.scenes.resize(self.canvas.area)
            if not self._fullscreen:
                self.context.change(window=self.window.size)
        gallery.begin_frame(screen.width * screen.height)
        self.context.scenes.draw(self.canvas)
        if self.canvas.show(screen):
            self.window.flip()
        gallery.end_frame()
        self._stale = gallery.unfinished

    def _opening_size(self) -> tuple[int, int]:
        """As it was left, but never beyond the desktop, which may be another one today."""
        wanted, desktop = self.context.settings.window or USUAL_SIZE, pygame.display.get_desktop_sizes()[0]
        margins = (0, 70) if self.context.settings.window else (120, 110)  # for the title and task bars
        width, height = (max(SMALLEST_SIZE[n], min(wanted[n], desktop[n] - margins[n])) for n in (0, 1))
        return width, height


def run(setup: Setup | None) -> int:
    if not _open_display():
        print(
            "war: there is no display to open a window on; `war replay` plays a game without one.",
            file=sys.stderr,
        )
        return 1
    folder, app = files.data_folder(), None
    try:
        app = App(folder, setup)
        with suppress(KeyboardInterrupt):
            app.run()
        app.close()
    except Exception:
        from war.crash import report_crash

        if app:  # store nothing more: the game in memory may be the very thing that is wrong
            app.context.store.writer.close()
        report_crash(folder)
        return 1
    pygame.quit()
    return 0


def _open_display() -> bool:
    """SDL falls back on a display that nobody can see. That will do only if it was asked for."""
    try:
        pygame.display.init()  # not pygame.init(), which would wait for an audio device
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in _UNSEEN_DRIVERS or os.environ.get("SDL_VIDEODRIVER", "").lower() == driver
