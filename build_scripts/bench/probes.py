"""The benchmark's measurements of the game in a real window. Each runs in a process of its own."""

import os
import resource
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build_scripts.bench.long_games import HARD, leave_unfinished_games, long_setups
from tests.support import tour
from tests.support.picking import PICK, pick_to
from tests.support.playing import FOUR, SOLO, THREE_DOWN, answer, match_of, play_to, sit
from war.app import FRAME, App
from war.desktop.sdl import open_display
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.selftest.driver import Driver
from war.storage.store import Store
from war.table.animals.puppet import YAWNS_AFTER, Puppet
from war.table.keys import FLIP_KEYS
from war.ui.motion import FRAMES_A_SECOND

FULL_HD = (1920, 1080)
SOUNDS_END_WITHIN = 4  # seconds: they keep real time
LEFT_ALONE = 40 - SOUNDS_END_WITHIN


class Stopwatch(Driver):
    """Times every frame. To save time, it keeps the game's own pace only while the painter has work."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[float] = []

    def frame(self) -> None:
        started = time.perf_counter()
        super().frame()
        self.frames.append(time.perf_counter() - started)
        pace = FRAME if self.app.images.unfinished else FRAME / 3
        time.sleep(max(0.001, pace - self.frames[-1]))


@contextmanager
def window(size: tuple[int, int] = FULL_HD, folder: Path | None = None) -> Iterator[Stopwatch]:
    open_display()
    with TemporaryDirectory() as scratch:
        driver = Stopwatch(App(folder or Path(scratch)))
        driver.app.finish_starting()
        driver.resize(size)
        driver.wait(0.3)
        assert driver.app.canvas.pixels == size, "the screen is too small"
        driver.frames.clear()
        yield driver
        driver.app.close()


def _tapping(driver: Driver, seconds: float) -> None:
    for _ in range(round(seconds / FRAME)):
        scene = driver.scene
        for seat in scene.match.people if isinstance(scene, Table) and scene.match.resting else ():
            driver.post(pygame.KEYDOWN, key=FLIP_KEYS[seat], mod=0, scancode=0)
        driver.frame()


def _answering(driver: Driver, questions: int) -> None:
    for number in range(questions):
        play_to(driver, "ask")
        if number % 2:
            answer(driver, right=False)
            play_to(driver, "ask")
        answer(driver)


def _scenes(driver: Driver) -> Iterator[tuple[str, Callable[[], None]]]:
    """Each scene is set up before it is yielded, with what to time."""
    sit(driver, Rules(), SOLO, deal=101)
    yield "deal", lambda: driver.wait(1.2)
    yield "flip", lambda: _tapping(driver, 20)
    triple = "9S 2S 3S 4S KS 5S 6S 7S QS 8S 10S JS AS", "9H 2H 3H 4H KH 5H 6H 7H QH 8H 10H JH 2D"
    sit(driver, THREE_DOWN, SOLO, *triple)
    driver.wait(1.3)
    yield "triple war", lambda: _tapping(driver, 16)
    sit(driver, Rules(), FOUR, deal=102)
    driver.wait(1.3)
    yield "four seats", lambda: _tapping(driver, 20)
    sit(driver, Rules(game="ratscrew"), ("human", "hard", "hard"), deal=103)
    driver.wait(1.3)
    yield "Ratscrew", lambda: _tapping(driver, 20)
    sit(driver, PICK, ("human", "hard"), deal=105)
    driver.wait(1.3)
    yield "Pick War against Hard", lambda: pick_to(driver, "rest", lambda game: game.flips >= 8)
    sit(driver, PRESETS["add"].rules, SOLO, deal=104)
    driver.wait(1.3)
    yield "Add, with misses", lambda: _answering(driver, 4)
    for preset in "multiply", "tens", "fractions":
        sit(driver, PRESETS[preset].rules, SOLO, "9H 8S", "8D 7C")
        play_to(driver, "ask")
        answer(driver, right=False)
        yield f"help with {PRESETS[preset].title}", lambda: play_to(driver, "ask")
    sit(driver, Rules(), HARD, deal=long_deal(700))
    driver.click("fast")
    yield "fast-forward against Hard", lambda: driver.until(lambda: match_of(driver).over)
    driver.until(lambda: isinstance(driver.scene, Result))
    driver.wait(0.1)
    yield "confetti", lambda: driver.wait(4)


def frames(size: tuple[int, int]) -> dict[str, list[float]]:
    found = {}
    with window(size) as driver:
        for name, play in _scenes(driver):
            driver.frames = found[name] = []
            play()
            driver.frames = []
    return found


def longest_frames() -> dict[str, float]:
    with window() as driver:
        for chapter in tour.CHAPTERS:
            for _ in chapter(driver):
                pass
        found = {"first sight of each scene, and storing": max(driver.frames)}
        sit(driver, Rules(), FOUR)
        play_to(driver, "show")
        driver.frames.clear()
        for screen in "table", "menu":
            for step in range(20):
                driver.resize((FULL_HD[0] - 19 + step, FULL_HD[1] - 7 * (19 - step)))
                driver.frame()
            found[f"resizing the {screen}"] = max(driver.frames)
            driver.app.context.scenes.go()
            driver.frames.clear()
    return found


def taps_answered(taps: int) -> int:
    """Taps at uneven moments, whatever is going on. One counts if the next frame shows the button down."""
    answered = 0
    with window() as driver:
        sit(driver, Rules(), SOLO, deal=long_deal(700))
        for tap in range(taps):
            driver.wait(tap * 7 % 23 * FRAME)
            place = driver.scene.controls["flip"].rect
            spot = pygame.Rect([side * driver.app.canvas.scale for side in place])
            before = pygame.image.tobytes(driver.app.window.get_surface().subsurface(spot), "RGB")
            driver.mouse(pygame.MOUSEBUTTONDOWN, place.center)
            driver.frame()
            answered += before != pygame.image.tobytes(
                driver.app.window.get_surface().subsurface(spot), "RGB"
            )
            driver.mouse(pygame.MOUSEBUTTONUP, place.center)
            driver.frame()
    return answered


def wake_ups() -> int:
    """How often any thread of this process has gone to sleep so far."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw


def _beside_the_loop(app: App, watch: Callable[[], None]) -> None:
    """Run the real main loop for as long as another thread takes to `watch` it."""

    def watch_and_quit() -> None:
        watch()
        Driver.post(pygame.QUIT)

    app.running = True
    threading.Thread(target=watch_and_quit).start()
    app.loop()


def at_rest(seconds: float) -> dict[str, tuple[float, float]]:
    """The share of a core that the real main loop takes, and its wake-ups a second."""
    found = {}
    with window() as driver:

        def measure(name: str, settle: float, seconds: float = seconds) -> None:
            def watch() -> None:
                time.sleep(SOUNDS_END_WITHIN)
                woken = wake_ups()
                used = time.process_time()
                time.sleep(seconds)
                used = time.process_time() - used
                found[name] = used / seconds, (wake_ups() - woken) / seconds

            Driver(driver.app, dt=0.25).wait(settle)
            _beside_the_loop(driver.app, watch)

        measure("menu", LEFT_ALONE)
        driver.click("help")
        measure("how to play", 2 * LEFT_ALONE)
        sit(driver, Rules(), SOLO, "9S", "4H")
        play_to(driver, "show")
        measure("awake", 0, YAWNS_AFTER - SOUNDS_END_WITHIN)
        measure("table", LEFT_ALONE)
        for name, rules in ("timed game", Rules(minutes=3)), ("Ratscrew", Rules(game="ratscrew")):
            sit(driver, rules, SOLO, "9S", "4H")
            driver.press(pygame.K_SPACE)
            measure(name, LEFT_ALONE + 5)
        driver.post(pygame.WINDOWMINIMIZED)
        measure("minimised", 0)
    return found


def first_tap() -> float:
    """Seconds from a tap on a sleeping table to the end of its frame, with the sound device open again."""
    with window() as driver:
        sit(driver, Rules(), SOLO)
        Driver(driver.app, dt=0.25).wait(LEFT_ALONE)
        tapped = []

        def tap() -> None:
            time.sleep(5.3)
            if not pygame.mixer.get_init():
                tapped.append(time.perf_counter())
                driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0)

        _beside_the_loop(driver.app, tap)
        assert match_of(driver).game.flips == 1 and pygame.mixer.get_busy()
        return time.perf_counter() - tapped[0]


def long_deal(flips: int, rules: Rules = Rules()) -> int:  # noqa: B008 - rules are frozen
    return next(long_setups(flips, rules)).deal


def skip_and_continue() -> dict[str, float]:
    found = {}
    Puppet.rehearse = lambda *_: None  # the faces that it paints ahead, one a frame, are not on the screen
    with TemporaryDirectory() as scratch:
        leave_unfinished_games(Path(scratch), players=1, flips=5000)
        with window(folder=Path(scratch)) as driver:
            started = time.perf_counter()
            Store(Path(scratch))  # the share of the start-up that it costs
            driver.click("play")
            driver.until(lambda: not driver.app.images.unfinished)
            found["Continue a 5,000-flip game"] = time.perf_counter() - started
            assert match_of(driver).game.flips == 5000
            setup = match_of(driver).game.setup
            sit(driver, setup.rules, setup.players, deal=setup.deal)
            driver.click("pause")
            driver.mouse(pygame.MOUSEBUTTONDOWN, (pause := driver.scene).controls["skip"].rect.center)
            driver.until(lambda: driver.scene is not pause)
            started = time.perf_counter() - driver.frames[-1]  # the frame in which the hold is complete
            clock = pygame.Clock()
            while not isinstance(driver.scene, Result) or driver.app.images.unfinished:
                driver.app.frame(clock.tick(FRAMES_A_SECOND) / 1000)
            found["Skip that game from its start"] = time.perf_counter() - started
    return found


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(games: int, resizes: int) -> list[float]:
    """Memory after each fifth of many games back to back, then of many resizes."""
    marks = []
    with window((1366, 768)) as watch:
        driver = Driver(watch.app, 0.25)
        driver.click("play")
        for game in range(1, games + 1):
            _tapping(driver, 0.2)
            driver.click("pause")
            driver.hold("skip")
            driver.until(lambda: isinstance(driver.scene, Result))
            driver.wait(2)
            driver.click("again")
            marks += [resident_megabytes()] * (game % (games // 5) == 0)
        for resize in range(1, resizes + 1):
            driver.resize((800 + resize * 37 % 1100, 500 + resize * 53 % 580))
            _tapping(driver, 0.05)
            if resize % (resizes // 5) == 0:
                driver.resize((1366, 768))
                marks.append(resident_megabytes())
    return marks
