"""The window opens as it was left, on a screen that exists, and tells the scenes what happens to it."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from war.app import App
from war.desktop import monitors
from war.desktop.window import GameWindow
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.play.pause import Pause
from war.selftest.driver import Driver

SETUP = Setup(Rules(), ("human", "normal"), 7)
LAPTOP = Rect(0, 0, 1366, 768)
MONITOR = Rect(-1920, -200, 1920, 1080)
MAXIMISED = (1024, 740)


class WindowsWindow:
    """A window as SDL gives it on one 1920 x 1080 screen, scaled."""

    size = (400, 400)

    def __init__(self, scale):
        self._scale = scale

    @property
    def position(self):
        return round(960 / self._scale) - 200, round(540 / self._scale) - 200

    @position.setter
    def position(self, wanted):
        assert wanted == (pygame.WINDOWPOS_CENTERED, pygame.WINDOWPOS_CENTERED)

    def get_surface(self):
        return SimpleNamespace(width=400 * self._scale)


@pytest.mark.parametrize(
    ("scale", "pixels"), [(1, (1280, 760)), (1.25, (1600, 943)), (1.5, (1740, 915)), (2, (1680, 860))]
)
def test_the_first_window_fits_a_scaled_windows_screen(monkeypatch, scale, pixels):
    monkeypatch.setattr(monitors, "SIZES_ARE_PIXELS", True)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    (screen,) = monitors.survey(WindowsWindow(scale))
    place = monitors.opening_place(None, None, [screen])
    assert place.size == pytest.approx((pixels[0] / scale, pixels[1] / scale), abs=1)
    assert place.top >= 32  # the title bar
    assert place.bottom <= 1080 / scale - 48  # the task bar


@pytest.mark.parametrize(
    ("left_at", "today", "opens_at"),
    [
        ((100, 90, 700, 450), [LAPTOP], (100, 90, 700, 450)),
        ((-1500, -100, 1400, 900), [LAPTOP, MONITOR], (-1500, -100, 1400, 900)),
        ((-1500, -100, 700, 450), [LAPTOP], (333, 159, 700, 450)),
        ((-1500, -100, 1400, 900), [LAPTOP], (0, 35, 1366, 698)),
        ((900, 500, 700, 450), [LAPTOP], (666, 318, 700, 450)),
        ((100, -50, 700, 450), [LAPTOP], (100, 32, 700, 450)),
        ((10**30, 5, 700, 450), [LAPTOP], (333, 159, 700, 450)),
        ((-(10**30), 5, 2 * 10**30 + 8, 450), [LAPTOP], (0, 32, 1366, 450)),
    ],
    ids=["same", "second", "unplugged", "too-large", "half-off", "title-off", "absurd", "absurdly-wide"],
)
def test_it_opens_wholly_on_a_screen_that_exists(left_at, today, opens_at):
    assert monitors.opening_place(left_at[2:], left_at[:2], today) == opens_at


@pytest.fixture
def reopen(launch, folder, monkeypatch):
    """Start the game, under a window manager that maximises and fills the screen as the real ones do."""

    def maximize(window):
        window.size = MAXIMISED
        Driver.post(pygame.WINDOWMAXIMIZED)

    monkeypatch.setattr(GameWindow, "maximize", maximize)
    monkeypatch.setattr(GameWindow, "restore", lambda window: Driver.post(pygame.WINDOWRESTORED))
    apps = []

    def start():
        while apps:
            apps.pop().close()
        pygame.event.clear()
        apps.append(App(folder))
        return Driver(apps[0], 0.25)

    yield start
    apps.pop().close()


def put(driver, place):
    driver.app.window.position = place.topleft
    driver.resize(place.size)
    driver.wait(1)


def place_of(driver):
    return Rect(driver.app.window.position, driver.app.window.size)


def test_size_and_place_come_back(reopen):
    put(reopen(), Rect(130, 120, 500, 420))
    assert place_of(reopen()) == (130, 120, 500, 420)


def test_a_window_manager_that_nudges_the_window_does_not_make_it_creep(reopen):
    put(reopen(), Rect(130, 120, 500, 420))
    driver = reopen()
    put(driver, place_of(driver).move(1, 20))
    assert place_of(reopen()) == (130, 120, 500, 420)


def test_closed_maximised_it_opens_maximised_and_knows_its_earlier_size(reopen):
    driver = reopen()
    put(driver, Rect(130, 120, 500, 420))
    driver.app.window.maximize()
    driver.wait(1)
    for event in pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED:
        driver.post(event)
        driver.wait(1)
    app = reopen().app
    assert app.window.size == MAXIMISED
    assert app.context.settings.maximised
    assert app.context.settings.window == (500, 420)


@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_lasts_and_ends_in_the_window_that_it_began_with(reopen, maximised):
    driver = reopen()
    put(driver, Rect(130, 120, 500, 420))
    if maximised:
        driver.app.window.maximize()
    before = driver.app.window.size
    driver.press(pygame.K_F11)
    driver.wait(1)
    driver = reopen()
    assert driver.app.window.size == pygame.display.get_desktop_sizes()[0]
    driver.press(pygame.K_F11)
    driver.wait(1)
    assert driver.app.window.size == before
    assert driver.app.context.settings.maximised == maximised
    assert driver.app.context.settings.window == (500, 420)


@pytest.mark.parametrize(
    ("key", "held"),
    [
        (pygame.K_RETURN, pygame.KMOD_LALT),
        (pygame.K_KP_ENTER, pygame.KMOD_RALT),
        (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
    ],
)
def test_each_systems_own_key_fills_the_screen_and_does_nothing_else(launch, key, held):
    driver = launch(size=(400, 400))
    menu = driver.scene
    driver.press(key, modifiers=held)
    assert driver.app.context.settings.fullscreen
    assert driver.scene is menu


def test_sdl_remaking_the_window_for_its_first_surface_does_not_pause_the_game(monkeypatch, launch):
    done = []

    def show(window):
        done.append("show")

    def get_surface(window):
        if done == ["show"]:  # as on X11 with OpenGL
            pygame.event.post(pygame.Event(pygame.WINDOWHIDDEN))
            pygame.event.post(pygame.Event(pygame.WINDOWSHOWN))
        done.append("surface")
        return pygame.Window.get_surface(window)

    monkeypatch.setattr(GameWindow, "show", show)
    monkeypatch.setattr(GameWindow, "get_surface", get_surface)
    driver = launch(SETUP, size=(400, 400))
    driver.frame()
    assert "flip" in driver.scene.controls


def test_hiding_the_window_pauses_the_game(launch):
    driver = launch(SETUP, size=(400, 400))
    driver.post(pygame.WINDOWHIDDEN)
    driver.post(pygame.WINDOWSHOWN)
    driver.frame()
    assert isinstance(driver.scene, Pause)


def test_the_screen_may_blank_unless_the_table_plays_itself(launch):
    driver = launch(SETUP, size=(400, 400))
    may_blank = [pygame.display.get_allow_screensaver()]
    for control in "auto", "pause":
        driver.click(control)
        may_blank.append(pygame.display.get_allow_screensaver())
    assert may_blank == [True, False, True]


@pytest.mark.parametrize(
    "come_back",
    [
        lambda driver: driver.post(pygame.WINDOWFOCUSGAINED),
        lambda driver: driver.press(pygame.K_x),
        lambda driver: driver.finger(pygame.FINGERDOWN, 1, (1, 1)),
    ],
    ids=["focus", "key", "finger"],
)
def test_the_window_is_out_of_use_until_somebody_comes_back_to_it(launch, come_back):
    driver = launch(size=(400, 400))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.mouse(pygame.MOUSEMOTION, (1, 1))
    driver.frame()
    assert not driver.app.context.scenes.in_use
    come_back(driver)
    driver.frame()
    assert driver.app.context.scenes.in_use
