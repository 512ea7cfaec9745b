"""The clock counts playing time: from the first flip, and not while anybody is kept waiting."""

import pygame
import pytest

from tests.support.playing import SOLO, match_of, play_to, sit
from tests.support.sight import Sight
from war.engine.cards import read_piles
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.play.result import Result

SMALL = (320, 200)


@pytest.mark.parametrize("game", ["war", "ratscrew"])
def test_it_does_not_start_until_somebody_flips(launch, game):
    driver = launch(Setup(Rules(game=game, minutes=1), SOLO, 1), 0.25, SMALL)
    driver.wait(70)
    assert "1:00" in Sight(driver).words
    assert not driver.app.context.store.roster.counted_games
    driver.press(pygame.K_SPACE)
    driver.wait(10)
    assert "0:50" in Sight(driver).words


def test_it_stops_when_paused_minimised_or_out_of_use_and_then_ends_the_game(launch):
    driver = launch(Setup(Rules(minutes=1), SOLO, 1), 0.25, SMALL)
    match = match_of(driver)
    driver.press(pygame.K_SPACE)
    driver.wait(10)
    left = match.seconds_left
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(20)
    driver.press(pygame.K_ESCAPE)
    assert "skip" not in driver.scene.controls
    driver.wait(100)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.press(pygame.K_ESCAPE)
    driver.wait(100)
    assert match.seconds_left == left < 52
    driver.post(pygame.WINDOWRESTORED)
    driver.app.frame(3600)  # the lid was closed
    assert match.seconds_left > left - 1
    driver.until(lambda: isinstance(driver.scene, Result), left + 2)
    assert match.game.outcome.reason == "limit"


def test_auto_flip_gains_no_flips_while_the_clock_is_stopped(launch):
    sit(driver := launch(dt=0.25, size=SMALL), Rules(minutes=1), SOLO)
    driver.click("auto")
    driver.until(lambda: match_of(driver).game.flips)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(20)
    assert match_of(driver).game.flips == 1


@pytest.mark.parametrize("closed", [False, True])
def test_it_stops_for_a_question_whether_or_not_the_game_is_closed(launch, closed):
    rules = Rules(**vars(PRESETS["first"].rules) | {"minutes": 1})
    driver = launch(Setup(rules, SOLO, piles=read_piles(["AS 5S 2S 3S", "2H 3H 4H 4D"])), 0.25, SMALL)
    play_to(driver, "ask")
    driver.click("card-1")
    play_to(driver, "ask")
    left = match_of(driver).seconds_left
    driver.wait(70)
    if closed:
        driver = launch(dt=0.25, size=SMALL)
        driver.click("play")
    match = match_of(driver)
    assert match.seconds_left == left
    driver.click("card-0")
    driver.until(lambda: isinstance(driver.scene, Result), 70)
    assert match.game.counts() == (4, 4)
