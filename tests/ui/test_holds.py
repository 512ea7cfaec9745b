"""A hold counts only for one finger, alone on the glass, that came down on its button."""

import pygame
import pytest

from tests.support.playing import SOLO
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.ui.scene import HOLD_SECONDS

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
ON = "on the button"
OFF = (3, 3)


@pytest.fixture
def driver(launch):
    return launch(Setup(Rules(), SOLO, 1), 0.25, (400, 400))


def pause(driver):
    driver.click("pause")
    driver.wait(1)


def completes_a_hold(driver, *touches):
    """Each touch is its kind, its finger and its place."""
    scene = driver.scene
    button = scene.controls["skip"].rect.center
    for kind, finger, at in touches:
        driver.finger(kind, finger, button if at == ON else at)
        driver.frame()
    driver.wait(2 * HOLD_SECONDS)
    return driver.scene is not scene


@pytest.mark.parametrize(
    ("touches", "counts"),
    [
        pytest.param([(DOWN, 1, ON), (MOVE, 1, ON)], True, id="one finger"),
        pytest.param([(DOWN, 2, OFF), (UP, 2, OFF), (DOWN, 1, ON)], True, id="after another has gone"),
        pytest.param([(DOWN, 1, ON), (DOWN, 2, ON)], False, id="two on it"),
        pytest.param([(DOWN, 1, ON), (DOWN, 2, OFF)], False, id="another comes"),
        pytest.param([(DOWN, 1, ON), (DOWN, 2, OFF), (UP, 2, OFF)], False, id="another comes and goes"),
        pytest.param([(DOWN, 2, OFF), (DOWN, 1, ON)], False, id="another was there"),
        pytest.param([(DOWN, 2, OFF), (DOWN, 1, ON), (UP, 2, OFF)], False, id="the last of a hand"),
        pytest.param([(DOWN, 1, OFF), (MOVE, 1, ON)], False, id="slid on"),
        pytest.param([(DOWN, 1, ON), (MOVE, 1, OFF), (MOVE, 1, ON)], False, id="slid off and back"),
    ],
)
def test_only_a_lone_finger_completes_a_hold(driver, touches, counts):
    pause(driver)
    assert completes_a_hold(driver, *touches) == counts


def test_a_hand_that_has_lain_there_since_the_screen_before_counts_too(driver):
    driver.finger(DOWN, 2, OFF)
    pause(driver)
    assert not completes_a_hold(driver, (DOWN, 1, ON))


def test_a_finger_lifted_while_another_window_was_in_use_blocks_nothing(driver):
    driver.finger(DOWN, 2, OFF)
    pause(driver)
    driver.post(pygame.WINDOWFOCUSLOST)
    assert completes_a_hold(driver, (DOWN, 1, ON))


@pytest.mark.parametrize(
    ("keys", "counts"), [([pygame.K_SPACE], True), ([pygame.K_SPACE, pygame.K_b], False)]
)
def test_a_hand_laid_on_the_keyboard_completes_none(driver, keys, counts):
    pause(driver)
    driver.scene.focus = "skip"
    for key in keys:
        driver.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)
    assert completes_a_hold(driver) == counts
