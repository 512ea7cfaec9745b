"""The window opens as it was left, on a screen that exists, and tells the scenes what happens to it."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from tests.support.sight import Sight
from war.app import App
from war.desktop import monitors, sdl
from war.desktop.window import GameWindow
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.grown_ups.settings import SettingsScreen
from war.scenes.lessons.how_to_play import HowToPlay
from war.scenes.play.pause import Pause
from war.selftest.driver import Driver
from war.storage.store import Store
from war.ui import input as input_module

SETUP = Setup(Rules(), ("human", "normal"), 7)
LAPTOP = Rect(0, 0, 1366, 768)
MONITOR = Rect(-1920, -200, 1920, 1080)
MAXIMISED = (1024, 740)


def test_the_survey_gives_what_sdl_has(launch):
    assert monitors.survey() == [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]


@pytest.mark.parametrize(
    ("scale", "pixels"), [(1, (1280, 760)), (1.25, (1600, 943)), (1.5, (1740, 915)), (2, (1680, 860))]
)
def test_the_first_window_fits_a_scaled_windows_screen(scale, pixels):
    place = monitors.opening_place(None, None, [Rect(0, 0, 1920 / scale, 1080 / scale)])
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

    monkeypatch.setattr("war.desktop.window.HAS_A_GREEN_BUTTON", False)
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


def refuse(window, desktop=False):
    raise pygame.error("in mid-transition")


def test_a_refused_full_screen_leaves_a_window_and_a_setting_that_says_so(reopen, folder, monkeypatch):
    reopen().press(pygame.K_F11)
    monkeypatch.setattr(GameWindow, "set_fullscreen", refuse)
    driver = reopen()
    assert not driver.app.context.settings.fullscreen
    driver.press(pygame.K_F11)
    assert not driver.app.context.settings.fullscreen
    assert not reopen().app.window.fullscreen
    assert not Store(folder).settings.fullscreen


def test_a_refusal_to_leave_full_screen_leaves_the_key_working(reopen, monkeypatch):
    driver = reopen()
    driver.press(pygame.K_F11)
    with monkeypatch.context() as patch:
        patch.setattr(GameWindow, "set_windowed", refuse)
        driver.press(pygame.K_F11)
    assert driver.app.context.settings.fullscreen
    driver.press(pygame.K_F11)
    assert not driver.app.window.fullscreen


@pytest.fixture
def mac(reopen, monkeypatch):
    """Its full screen keeps below a notch. Call it with a driver to press the green button."""

    def resize(window, size, event):
        window.size = size
        Driver.post(event)

    def fill(window, desktop=True):
        resize(window, (LAPTOP.w, LAPTOP.h - 37), pygame.WINDOWMAXIMIZED)

    def press_green(driver):
        if driver.app.window.size[0] == LAPTOP.w:
            resize(driver.app.window, (500, 420), pygame.WINDOWRESTORED)
        else:
            fill(driver.app.window)
        driver.wait(1)

    monkeypatch.setattr("war.desktop.window.HAS_A_GREEN_BUTTON", True)
    monkeypatch.setattr(sdl, "display_bounds", lambda: [LAPTOP])
    monkeypatch.setattr(GameWindow, "set_fullscreen", fill)
    return press_green


@pytest.mark.parametrize("ways", ["green key green", "key green key", "green green key", "key key green"])
def test_a_macs_green_button_the_key_and_the_setting_keep_in_step(reopen, mac, ways):
    driver = reopen()
    put(driver, Rect(130, 120, 500, 420))
    for way, full in zip(ways.split(), (True, False, True), strict=True):
        if way == "green":
            mac(driver)
        else:
            driver.press(pygame.K_f, modifiers=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
            driver.wait(1)
        settings = driver.app.context.settings
        assert (settings.fullscreen, settings.maximised, settings.window) == (full, False, (500, 420))
        assert driver.app.window.size[0] == (LAPTOP.w if full else 500)


def test_a_macs_zoomed_window_is_not_taken_for_full_screen(reopen, mac):
    driver = reopen()
    driver.post(pygame.WINDOWMAXIMIZED)
    put(driver, Rect(0, 52, LAPTOP.w, LAPTOP.h - 52))
    assert not driver.app.context.settings.fullscreen


@pytest.mark.parametrize(("system", "key"), [("darwin", "Ctrl-Cmd-F"), ("win32", "F11")])
def test_the_words_name_the_systems_own_key(launch, monkeypatch, system, key):
    monkeypatch.setattr(input_module, "sys", SimpleNamespace(platform=system))
    driver = launch(dt=0.25)
    scenes = driver.app.context.scenes
    for screen in SettingsScreen(driver.app.context, Rules()), HowToPlay(driver.app.context, Rules()):
        scenes.go(screen)
        words = []
        while driver.scene is screen:
            words += Sight(driver).words
            driver.click("next" if "next" in screen.controls else "back")
        assert key in " ".join(words)


@pytest.mark.parametrize("then", [[LAPTOP], [LAPTOP, Rect()]], ids=["gone", "listed with no size"])
def test_full_screen_on_a_monitor_that_is_unplugged_ends_on_one_that_is_there(reopen, monkeypatch, then):
    monkeypatch.setattr(sdl, "display_bounds", lambda: [LAPTOP, MONITOR])
    driver = reopen()
    put(driver, Rect(-1500, -100, 500, 420))
    driver.press(pygame.K_F11)
    monkeypatch.setattr(sdl, "display_bounds", lambda: then)
    driver.press(pygame.K_F11)
    assert LAPTOP.contains(place_of(driver))


def test_our_icon_is_the_first_thing_that_a_window_gets(launch, monkeypatch):
    done = []
    monkeypatch.setattr(GameWindow, "set_icon", lambda window, icon: done.append(icon))
    monkeypatch.setattr(GameWindow, "show", lambda window: done.append("shown"))
    launch()
    icon, shown = done
    assert shown == "shown" and icon.get_at(icon.get_rect().center).a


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
