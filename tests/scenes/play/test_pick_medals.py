"""Pick War's medals and records."""

from dataclasses import replace

import pygame
import pytest

from tests.support.picking import PICK, pick_to, pick_to_the_end
from tests.support.playing import SAM, clicks, match_of, start, start_afresh
from tests.support.sight import Sight
from tests.support.storage import resume
from war.engine.setup import Setup
from war.storage.family.profile import Profile
from war.storage.family.record import Record

SMALL = replace(PICK, deck=20)
HURRIED = {"dt": 0.25, "size": (400, 250)}
WINS, DRAWS = 3, 5  # small deals, for the leftmost card against Easy


@pytest.fixture
def driver(launch):
    driver = launch(**HURRIED)
    start_afresh(driver, Profile(SAM))
    return driver


def play(driver, deal, rules=SMALL, head_start=None):
    start(driver, Setup(rules, ("human", "easy"), deal, head_start=head_start))
    game = match_of(driver).game
    pick_to_the_end(driver)
    return game


def record(driver):
    return driver.app.context.store.roster["sam"].record_at("pick", "easy")


def test_a_win_with_the_full_deck_earns_a_medal_a_record_and_a_present_even_across_a_quit(driver, launch):
    start_afresh(driver, Profile(SAM, records=(Record("pick", "easy", most_cards=20),)))
    clicks(driver, "dress-0 medals")
    assert Sight(driver).words.count("Best: –") == 2
    start(driver, Setup(PICK, ("human", "easy"), 1))
    pick_to(driver, "rest", lambda game: game.flips == 3)
    resume(driver := launch(**HURRIED))
    game = match_of(driver).game
    pick_to_the_end(driver)
    assert driver.app.context.store.roster["sam"].presents_waiting == 1
    assert f"Your best yet: {game.counts()[0]} cards" in Sight(driver).words
    driver.click("medal")
    sight = Sight(driver)
    assert len(sight.drawings("brand/medal")) == 1
    assert f"Best: {game.counts()[0]} cards" in sight.words


def test_a_draw_earns_none_a_small_deck_sets_no_record_and_a_medal_is_celebrated_once(driver):
    assert play(driver, DRAWS).outcome.winners == (0, 1)
    assert record(driver) == Record("pick", "easy")
    celebrated = [play(driver, WINS) and "medal" in driver.scene.controls for _ in range(2)]
    assert celebrated == [True, False]
    assert record(driver) == Record("pick", "easy", medal=True, wins_running=2)
    play(driver, WINS)
    driver.click("next-level")
    assert match_of(driver).game.setup.players == ("human", "normal")
    driver.press(pygame.K_ESCAPE)


def test_only_the_family_gives_a_head_start_and_the_result_says_what_it_cost(driver):
    clicks(driver, "games pick pick-20 done level-easy play")
    assert match_of(driver).game.setup.head_start is None
    assert play(driver, WINS, head_start=0).outcome.winners == (0,)
    assert "A win with a head start earns no medal." in Sight(driver).words
    assert not record(driver).medal
