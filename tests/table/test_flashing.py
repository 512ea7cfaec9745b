"""Nothing flashes: under 3% of the window goes between light and dark more than three times a second."""

import pygame
import pytest

from tests.support.flashing import MOST_AREA, FlashMeter
from tests.support.picking import PICK, take_a_turn
from tests.support.playing import FOUR, PAIR, SOLO, THREE_DOWN, match_of, sit
from tests.support.sampling import sampled
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes.play.result import Result
from war.scenes.screen import Screen
from war.table.keys import FLIP_KEYS

SIZE = (400, 250)
RATSCREW = Rules(game="ratscrew")
TRIPLE_WAR = "9S 2S 3S 4S KS 5S 6S 7S QS 8S 10S JS AS", "9H 2H 3H 4H KH 5H 6H 7H QH 8H 10H JH 2D"


@pytest.fixture
def driver(launch):
    driver = launch(dt=1 / 60)
    driver.app.window.minimum_size = SIZE
    driver.resize(SIZE)
    return driver


def tapping(driver, every):
    def act(frame):
        for key in FLIP_KEYS if frame % every == 0 else ():
            driver.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)

    return act


def test_the_meter_sees_a_flash(driver, monkeypatch):
    def blink(screen, canvas):
        if screen.timeline.now % 0.4 < 0.2:
            canvas.box(pygame.FRect(0, 0, 200, 125), "#FFFFFF", 0)

    monkeypatch.setattr(Screen, "draw_behind", blink)
    assert MOST_AREA < FlashMeter(driver).watch(1.5).worst < 0.08


@pytest.mark.parametrize(
    ("players", "reduced_motion"), sampled([(SOLO, False), (SOLO, True), (FOUR, False)], one_in=3)
)
def test_fast_forward(driver, players, reduced_motion):
    sit(driver, Rules(), players, deal=155, reduced_motion=reduced_motion)
    driver.click("fast")
    assert FlashMeter(driver).watch(8).worst < MOST_AREA


@pytest.mark.parametrize(
    ("rules", "players", "tops", "every", "seconds", "reduced_motion"),
    [
        pytest.param(Rules(), SOLO, (), 90, 6, False, id="tapping"),
        pytest.param(Rules(), SOLO, (), 1, 5, False, id="mashing"),
        pytest.param(Rules(), SOLO, (), 1, 4, True, id="mashing with reduced motion"),
        pytest.param(Rules(), FOUR, (), 1, 4, False, id="four seats"),
        pytest.param(THREE_DOWN, SOLO, TRIPLE_WAR, 1, 15, False, id="a triple war", marks=pytest.mark.long),
        pytest.param(PRESETS["add"].rules, SOLO, (), 1, 5, False, id="sums"),
        pytest.param(RATSCREW, ("human", "hard"), (), 1, 7, False, id="Ratscrew"),
        pytest.param(RATSCREW, PAIR, (), 1, 7, False, id="Ratscrew for two who mash"),
    ],
)
def test_play(driver, rules, players, tops, every, seconds, reduced_motion):
    sit(driver, rules, players, *tops, deal=155, reduced_motion=reduced_motion)
    assert FlashMeter(driver).watch(seconds, tapping(driver, every)).worst < MOST_AREA


@pytest.mark.parametrize("reduced_motion", sampled([False, True], one_in=2))
def test_pick_war_between_two_who_never_stop_to_think(driver, reduced_motion):
    sit(driver, PICK, PAIR, "2S 9S AS 4S", "5H 9H 3H KH", reduced_motion=reduced_motion)
    assert FlashMeter(driver).watch(11, lambda frame: take_a_turn(driver)).worst < MOST_AREA
    assert match_of(driver).game.flips >= 3


def test_the_menu_and_how_to_play(driver):
    assert FlashMeter(driver).watch(2).worst < MOST_AREA
    driver.click("help")
    for page, seconds in (1, 6), (2, 4):
        driver.scene.turn_to(page)
        driver.scene.lay_out()
        assert FlashMeter(driver).watch(seconds).worst < MOST_AREA


def test_the_result(driver):
    sit(driver, Rules(flips=1), SOLO, "AS", "2S")
    driver.press(pygame.K_SPACE)
    driver.until(lambda: isinstance(driver.scene, Result))
    assert FlashMeter(driver).watch(5).worst < MOST_AREA
