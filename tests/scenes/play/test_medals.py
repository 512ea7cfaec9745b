"""Medals are for skill: an outright win against a level, by hand and with no head start."""

import pygame
import pytest

from tests.support.playing import PAIR, SAM, clicks, match_of, play_by_hand, start, start_afresh
from tests.support.sight import Sight
from tests.support.storage import QUICKLY, skip_to_the_result
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.play.table import Table
from war.storage.family.profile import Profile

ONE_CENTRE = Rules(game="ratscrew", flips=1)
WINS, LOSES = 20, 18  # deals


@pytest.fixture
def driver(launch):
    driver = launch(**QUICKLY)
    start_afresh(driver, Profile(SAM))
    return driver


def medals(driver):
    return [(each.game, each.level) for each in driver.app.context.store.roster["sam"].records if each.medal]


def play(driver, deal, players=("human", "easy"), rules=ONE_CENTRE):
    start(driver, Setup(rules, players, deal))
    play_by_hand(driver)


def test_the_medals_are_on_show_from_the_start(driver):
    clicks(driver, "dress-0 medals")
    sight = Sight(driver)
    assert sight.words.count("Hard") == len(sight.drawings("pictures/hard")) > 0
    assert not sight.drawings("brand/medal")


def test_a_win_earns_that_levels_medal_which_is_celebrated_once_and_kept(driver, launch):
    play(driver, LOSES)
    assert not medals(driver)
    play(driver, WINS)
    assert "You won a medal!" in Sight(driver).words
    driver.click("medal")
    assert len(Sight(driver).drawings("brand/medal")) == 1
    play(driver := launch(**QUICKLY), WINS)
    assert "medal" not in driver.scene.controls
    clicks(driver, "home grown-ups players player-sam")
    driver.hold("clear")
    assert medals(driver) == [("ratscrew", "easy")]


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (Rules(game="ratscrew", flips=1, slaps="none"), ("human", "easy")),
        (Rules(flips=1), ("human", "easy")),
        (ONE_CENTRE, PAIR),
    ],
)
def test_luck_and_games_between_people_earn_none(driver, rules, players):
    play(driver, WINS, players, rules)
    assert driver.app.context.store.roster["sam"].wins == 1
    assert not medals(driver)


def test_a_game_that_played_itself_earns_none_and_says_so(driver):
    start(driver, Setup(ONE_CENTRE, ("human", "easy"), WINS))
    driver.click("auto")
    driver.until(lambda: not isinstance(driver.scene, Table))
    assert "A medal takes a whole game, played by hand." in Sight(driver).words
    start(driver, Setup(ONE_CENTRE, ("human", "easy"), WINS))
    skip_to_the_result(driver)
    assert not medals(driver)


def test_three_wins_in_a_row_bring_the_next_level_once(driver):
    offered = []
    for deal in WINS, WINS, LOSES, WINS, WINS, WINS:
        play(driver, deal)
        offered.append("next-level" in driver.scene.controls)
    assert offered == [False] * 5 + [True]
    driver.click("next-level")
    assert match_of(driver).game.setup.players == ("human", "normal")
    driver.press(pygame.K_ESCAPE)
    play(driver, WINS)
    assert "next-level" not in driver.scene.controls
