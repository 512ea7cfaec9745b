"""The only main loop."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pygame

from war.desktop import sdl
from war.desktop.events import EventRouter
from war.desktop.knock_listener import LISTEN_EVERY, KnockListener
from war.desktop.reader.screen_reader import ScreenReader
from war.desktop.window import GameWindow
from war.desktop.window_keeper import WindowKeeper
from war.engine.setup import Setup
from war.scenes.context import AppContext
from war.scenes.home.menu import Menu
from war.storage.disk.lock import FolderLock
from war.storage.store import Store
from war.ui.canvas import Canvas
from war.ui.drawing.image_cache import ImageCache
from war.ui.motion import FRAMES_A_SECOND
from war.words import _

FRAME = 1 / FRAMES_A_SECOND
LONGEST_DT = 0.25  # a closed lid or a dragged title bar is not playing time
ALERT_FOR = 1  # seconds after input, in which the window may settle or a held key repeat
ALERT_NAP = 0.05
LONGEST_NAP = 15
_QUIT = (pygame.QUIT, pygame.WINDOWCLOSE)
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
        self._router = EventRouter(self.context, self.window, self.reader)
        self._keeper = WindowKeeper(self.context, self.window)
        self._knocks = KnockListener(folder, self.window)
        self.context.scenes.area = self.canvas.area
        menu = Menu(self.context)
        self.context.scenes.push(menu)
        if setup:
            menu.start(setup)

    @property
    def minimised(self) -> bool:
        """Or hidden in any other way."""
        return self.window.out_of_sight

    @property
    def can_wait(self) -> float:
        """The seconds that may pass before the next frame, unless there is input."""
        is_alert = self._since_input < ALERT_FOR or self._knocks.answering
        longest = ALERT_NAP if is_alert else LONGEST_NAP
        if self.minimised:
            return longest
        if self.images.unfinished:
            return 0
        context = self.context
        return min(longest, context.scenes.can_wait, context.host.can_wait, context.speaker.can_wait)

    def run(self) -> None:
        self.frame(0)
        for chore in self._chores():
            if pygame.event.peek() or self.images.unfinished:  # neither waits for more than one chore
                self.frame(0)
            chore()
        self.loop()

    def loop(self) -> None:
        clock = pygame.Clock()
        while self.running:
            nap = max(0, self.can_wait)
            if nap > FRAME:
                self._sleep(nap)
            self.frame(clock.tick(FRAMES_A_SECOND) / 1000, nap)

    def finish_starting(self) -> None:
        """For whoever calls `frame` in place of `run`."""
        for chore in self._chores():
            chore()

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
        self._keeper.update(dt)
        if self.running:  # or else the second launch is about to be the game
            self._knocks.update(dt)
        if self.minimised:
            self.reader.update(self.canvas.scale)
            self.context.speaker.let_go()
            return
        while store.notices:
            scenes.news.append(_(store.notices.popleft()))
        scenes.show_sign("no-save" if store.cannot_write else "")
        self._pass_time(dt)
        if had_input or scenes.moving or self.images.unfinished:
            self._keeper.follow_the_game()
            self._draw()
        self.reader.update(self.canvas.scale)

    def close(self) -> None:
        """Whatever is not yet stored, is now."""
        self.context.scenes.top.leave()
        self._keeper.remember_its_place()
        self.context.store.writer.close()
        self.reader.close()
        self.context.speaker.let_go()
        self.window.destroy()
        pygame.event.clear()  # its farewell is not meant for a later window

    def _chores(self) -> Iterator[Callable[[], object]]:
        """All that the first frame can do without, in small parts."""
        yield self.context.speaker.start
        yield partial(self.reader.after_starting, self.window)
        yield partial(import_module, "msgspec")  # here, since on the writer's thread it could fail unseen
        yield self.context.store.writer.start
        for module in _modules_of_play():  # or a screen would drop a frame as it first opens
            yield partial(import_module, module)
        yield gc.freeze  # or every full collection would stall a frame to look through all the modules
        yield gc.enable

    def _sleep(self, seconds: float) -> None:
        """Input ends it at once, and a second launch or a new screen reader soon."""
        while seconds > LISTEN_EVERY:
            if sdl.wait_for_event(LISTEN_EVERY) or self.reader.is_waiting:
                return
            self._knocks.listen()
            if self._knocks.answering:
                return
            seconds -= LISTEN_EVERY
        sdl.wait_for_event(seconds)

    def _pass_time(self, dt: float) -> None:
        scenes = self.context.scenes
        scenes.update(dt)
        self.context.speaker.update(dt, watched=scenes.top.plays_itself)

    def _take_input(self, dt: float) -> bool:
        """False if there was none."""
        repeated = self._router.repeat_held_key(dt)
        events = pygame.event.get()
        for event in events:
            self.window.notice(event)
            if event.type in _QUIT:
                self.running = False
            elif event.type in _REPAINT:
                self.canvas.forget()
            else:
                self._router.route(event)
        return repeated or bool(events)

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


def _modules_of_play() -> Iterator[str]:
    """All that lies behind the menu. Each layer comes before those that import it, so none takes long."""
    for layer in "engine", "match", "ui", "table", "playthrough", "scenes":
        package = import_module(f"war.{layer}")
        yield from (module.name for module in walk_packages(package.__path__, f"{package.__name__}."))
