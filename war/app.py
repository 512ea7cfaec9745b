"""The only main loop."""

import gc
from pathlib import Path

import pygame

from war.desktop import sdl
from war.desktop.reader.screen_reader import ScreenReader
from war.desktop.window import GameWindow
from war.engine.setup import Setup
from war.scenes.context import AppContext
from war.scenes.home.menu import Menu
from war.storage.disk.lock import FolderLock, Knock
from war.storage.store import Store
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import ImageCache
from war.ui.input import HeldBackspace, Input, Key, asks_for_full_screen, is_press, translate
from war.ui.motion import FRAMES_A_SECOND
from war.words import _

FRAME = 1 / FRAMES_A_SECOND
LONGEST_DT = 0.25  # a closed lid or a dragged title bar is not playing time
ALERT_FOR = 1  # seconds after input, in which the window may settle or a held key repeat
ALERT_NAP = 0.05
LONGEST_NAP = 15
LISTEN_EVERY = 0.5  # seconds between looks for a second launch
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, folder: Path, setup: Setup | None = None, lock: FolderLock | None = None) -> None:
        self.context = AppContext(Store(folder, lock))
        self.reader = ScreenReader(self.context.scenes)
        self.window = GameWindow(self.context.settings, self.reader.before_showing)
        self.images = ImageCache()
        self.canvas = Canvas(self.window.get_surface().size, self.images)
        self.running = True
        self._since_input = 0.0
        self._typing = True  # SDL starts with text input on
        self._backspace = HeldBackspace()
        self._knock = Knock(folder)
        self._listened_ago = 0.0
        self._coming_forward = False
        self.context.scenes.area = self.canvas.area
        self._menu = Menu(self.context)
        self.context.scenes.push(self._menu)
        if setup:
            self._menu.start(setup)

    @property
    def minimised(self) -> bool:
        """Or hidden in any other way."""
        return self.window.out_of_sight

    @property
    def can_wait(self) -> float:
        """The seconds that may pass before the next frame, unless there is input."""
        is_alert = self._since_input < ALERT_FOR or self._coming_forward
        longest = ALERT_NAP if is_alert else LONGEST_NAP
        if self.minimised:
            return longest
        if self.images.unfinished:
            return 0
        context = self.context
        return min(longest, context.scenes.can_wait, context.host.can_wait, context.speaker.can_wait)

    def run(self) -> None:
        self._show_first_frame()
        self.finish_starting()
        self.loop()

    def loop(self) -> None:
        clock = pygame.Clock()
        while self.running:
            nap = max(0, self.can_wait)
            if nap > FRAME:
                self._sleep(nap)
            self.frame(clock.tick(FRAMES_A_SECOND) / 1000, nap)

    def finish_starting(self) -> None:
        """All that the first frame can do without."""
        self.window.set_icon(paint.art((128, 128), "brand/icon"))
        self.context.speaker.start()
        self.reader.after_starting(self.window)
        self._menu.get_ready()
        gc.freeze()  # or every full collection would stall a frame to look through all the modules
        self.context.store.writer.start()  # last: its imports would compete with the others

    def frame(self, dt: float, nap: float = 0) -> None:
        """`nap` is how much of `dt` the game may have slept on purpose."""
        scenes = self.context.scenes
        store = self.context.store
        dt = min(dt, nap + LONGEST_DT)
        if nap and dt > FRAME and pygame.event.peek() and not self.minimised:
            self._pass_time(dt - FRAME)  # what a tap starts must not jump ahead by the nap
            dt = FRAME
        had_input = self._take_input(dt)
        self._since_input = 0 if had_input else self._since_input + dt
        self._look_after_the_window(dt)
        if self.minimised:
            self.reader.update(self.canvas.scale)
            self.context.speaker.let_go()
            return
        while store.notices:
            scenes.news.append(_(store.notices.popleft()))
        scenes.show_sign("no-save" if store.cannot_write else "")
        self._pass_time(dt)
        if had_input or scenes.moving or self.images.unfinished:
            self._follow_settings()
            self._draw()
        self.reader.update(self.canvas.scale)

    def close(self) -> None:
        """Whatever is not yet stored, is now."""
        self.context.scenes.top.leave()
        self._remember_the_window()
        self.context.store.writer.close()
        self.reader.close()
        self.context.speaker.let_go()
        self.window.destroy()
        pygame.event.clear()  # its farewell is not meant for a later window

    def _show_first_frame(self) -> None:
        """The window opens on a finished picture. A rehearsal finds out which images that takes."""
        self.images.paint_ahead(lambda: self.context.scenes.draw(Canvas(self.canvas.pixels, self.images)))
        self.images.patient = True
        self.frame(0)
        self.images.patient = False

    def _sleep(self, seconds: float) -> None:
        """Input ends it at once, and a second launch or a new screen reader soon."""
        while seconds > LISTEN_EVERY:
            if sdl.wait_for_event(LISTEN_EVERY) or self.reader.is_waiting:
                return
            if self._knock.waiting:
                self._listened_ago = LISTEN_EVERY
                return
            seconds -= LISTEN_EVERY
        sdl.wait_for_event(seconds)

    def _pass_time(self, dt: float) -> None:
        scenes = self.context.scenes
        scenes.update(dt)
        self.context.speaker.update(dt, watched=scenes.top.plays_itself)

    def _take_input(self, dt: float) -> bool:
        """False if there was none."""
        repeated = self._backspace.repeat(dt)
        if repeated:
            self.context.scenes.handle(repeated)
        events = pygame.event.get()
        for event in events:
            self.window.notice(event)
            self._handle(event)
        return bool(repeated or events)

    def _handle(self, event: pygame.Event) -> None:
        scenes = self.context.scenes
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            scenes.top.hide()
        elif event.type == pygame.WINDOWFOCUSLOST:
            scenes.in_use = False
            self._backspace.let_go()
            scenes.top.leave()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            scenes.in_use = True
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.context.speaker.let_go()
        elif event.type in _REPAINT:
            self.canvas.forget()
        elif asks_for_full_screen(event):
            scenes.in_use = True
            self.context.change(fullscreen=not self.context.settings.fullscreen)
            scenes.top.lay_out()
        elif meant := self.reader.request(event) or translate(event, self.window.size, self.canvas.area.size):
            self._pass_on(meant)

    def _pass_on(self, meant: Input) -> None:
        if is_press(meant):
            self.context.scenes.in_use = True
            self.context.speaker.wake()
            self.context.host.wait_afresh()
        if isinstance(meant, Key):
            self._backspace.notice(meant)
        self.context.scenes.handle(meant)

    def _look_after_the_window(self, dt: float) -> None:
        if self.window.has_just_settled(dt):
            self._remember_the_window()
        self._listened_ago += dt
        if (self._listened_ago >= LISTEN_EVERY or self._coming_forward) and self.running:
            self._listened_ago = 0
            self._answer_a_second_launch()
        # Nobody touches anything while the table plays itself, but they are watching.
        screen_may_blank = self.minimised or not self.context.scenes.top.plays_itself
        if screen_may_blank != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(screen_may_blank)

    def _remember_the_window(self) -> None:
        self.context.change(**self.window.note_its_place())

    def _answer_a_second_launch(self) -> None:
        if not self._knock.waiting:
            self._coming_forward = False
        elif not self._coming_forward:
            self._coming_forward = True
            self.window.come_forward()
        elif self.window.focused and not self.minimised:
            self._coming_forward = False
            self._knock.remove()

    def _follow_settings(self) -> None:
        if self.context.settings.fullscreen != self.window.fullscreen:
            self._remember_the_window()
            self.window.toggle_fullscreen()
        if self.window.title != _("War"):
            self.window.title = _("War")
        # Left on, an input method would swallow the players' keys, or offer accents for a held one.
        if self._typing != self.context.scenes.top.typing:
            self._typing = not self._typing
            if self._typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def _draw(self) -> None:
        screen = self.window.get_surface()  # afresh: the one from before a resize is freed memory
        if screen.size != self.canvas.pixels:
            self.canvas = Canvas(screen.size, self.images)
            self.context.scenes.resize(self.canvas.area)
        self.context.scenes.draw(self.canvas)
        if field := self.context.scenes.top.controls.get("field"):
            self.window.place_input_method(field.rect, self.canvas.area)
        if repainted := self.canvas.show(screen):
            sdl.show_parts(self.window, repainted)
        self.images.end_frame(screen.width * screen.height, self.canvas.images_shown())
