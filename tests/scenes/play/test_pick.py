"""Pick War at the table: a card is played when it is meant, and only then."""

import pygame
import pytest

from tests.support.picking import PICK, pick_to, pick_to_the_end
from tests.support.playing import PAIR, match_of, shown, sit
from tests.support.sight import Sight
from tests.support.storage import kill, resume
from war.engine.cards import name
from war.table.pick.keys import HAND_KEYS

PILES = "9H KS 4D 7C 2H QD", "9S 3C JH 10D 5S 6C"
MINE, THEIRS = HAND_KEYS


@pytest.fixture
def driver(launch):
    driver = launch(dt=0.1, size=(400, 250))
    sit(driver, PICK, PAIR, *PILES)
    driver.wait(2)
    return driver


def played(driver, after=0.8):
    driver.wait(after)
    return " ".join(name(card) for (card,) in match_of(driver).game.history().choices)


def card(driver, place, seat=0):
    return driver.scene.controls[f"card-{seat}-{place}"].rect.center


def stroke(driver, *points, rest=0):
    driver.finger(pygame.FINGERDOWN, 1, points[0])
    driver.wait(rest)
    for point in points[1:]:
        driver.finger(pygame.FINGERMOTION, 1, point)
        driver.frame()
    driver.finger(pygame.FINGERUP, 1, points[-1])
    driver.frame()


def test_a_click_a_key_a_finger_a_drag_and_enter_each_play_the_card_that_they_mean(driver):
    driver.click("card-0-1")
    assert [name(each.card) for each in shown(driver).cards if each.verdict == "best"] == ["KS"]
    driver.wait(1)
    driver.press(THEIRS[1])
    assert played(driver, 2.5) == "KS 3C"
    stroke(driver, card(driver, 2))
    driver.wait(1)
    stroke(driver, card(driver, 2, seat=1), driver.scene.renderer.layout.middle.center)
    assert played(driver, 2.5) == "KS 3C 4D JH"
    driver.press(pygame.K_TAB)
    while driver.scene.focus != "card-1-0":
        driver.press(pygame.K_TAB)
    driver.press(pygame.K_RETURN)
    assert played(driver) == "KS 3C 4D JH 9S"
    assert driver.scene.focus == "card-1-0"


def test_a_double_click_plays_one_card_and_drumming_none(driver):
    for keys in [MINE[0]] * 8, MINE[:2], [*MINE, *MINE]:
        for key in keys:
            driver.press(key)
            driver.wait(0.2)
        assert played(driver) == ""
    for _ in range(6):
        stroke(driver, card(driver, 1))
    assert played(driver) == ""
    driver.click("card-0-2")
    driver.click("card-0-2")
    assert played(driver) == "4D"


def test_nobody_plays_out_of_turn_and_drumming_does_not_spoil_the_others_choice(driver):
    driver.press(MINE[1])
    for _ in range(15):
        driver.press(THEIRS[0])
    assert played(driver) == "KS"


def test_a_resting_hand_a_wipe_and_a_change_of_mind_play_none(driver):
    x, y = card(driver, 0)
    middle = driver.scene.renderer.layout.middle.center
    home = driver.scene.renderer.cards.lying[shown(driver).detail.hands[0][0]].pose.value
    stroke(driver, (x, y), rest=2.5)
    stroke(driver, (x, y), (x + 200, y))
    stroke(driver, (x, y), middle, (x, y))
    for finger, at in (2, (x, y)), (3, (x - 90, y)):
        driver.finger(pygame.FINGERDOWN, finger, at)
    driver.wait(0.5)
    driver.finger(pygame.FINGERUP, 2, (x, y))
    assert played(driver) == ""
    assert driver.scene.renderer.cards.lying[shown(driver).detail.hands[0][0]].pose.value == home


def test_a_pause_calls_off_a_choice_and_has_no_way_to_finish_sooner(driver):
    assert not {"flip", "auto", "fast"} & driver.scene.controls.keys()
    driver.press(MINE[0])
    driver.press(pygame.K_ESCAPE)
    assert not {"flag", "skip"} & driver.scene.controls.keys()
    driver.click("resume")
    assert played(driver) == ""


def test_the_arrow_is_at_the_hand_whose_turn_it_is(driver):
    def arrows():
        sight = Sight(driver)
        return [icon for icon in ("up", "down") if sight.drawings(f"icons/{icon}")]

    assert arrows() == ["up"]
    for key, arrow in (MINE[2], "down"), (THEIRS[2], "down"), (THEIRS[1], "up"):
        driver.press(key)
        driver.wait(2.5)
        assert arrows() == [arrow]


def test_the_computer_takes_a_moment_and_then_waits_for_ever(driver):
    sit(driver, PICK, ("human", "matcher"), *PILES)
    pick_to(driver, "lead")
    assert played(driver, 0.5) == "9H" and shown(driver).detail.thinking
    assert played(driver, 20) == "9H 9S"
    assert match_of(driver).can_wait == float("inf")


@pytest.mark.parametrize("steps", [1, 2, 3, 4])
def test_it_goes_on_after_a_kill_with_every_card_where_it_was(driver, launch, steps):
    pick_to(driver, "rest", lambda game: game.steps == steps)
    before = shown(driver)
    kill(driver)
    resume(driver := launch(dt=0.1, size=(400, 250)))
    assert (shown(driver).cards, shown(driver).seats) == (before.cards, before.seats)
    assert shown(driver).detail.hands == before.detail.hands


def test_the_loser_is_offered_one_idea_from_that_game_and_a_winner_none(driver):
    sit(driver, PICK, ("human", "hard"), "KS 8H 3D 2C.", "AH 7D 4S 6C.")
    pick_to_the_end(driver)
    driver.click("idea")
    driver.wait(2)
    sight = Sight(driver)
    assert "If your big card can be beaten, start with a small one." in sight.words
    assert len(sight.pile_tops) == 12  # both hands, twice
    driver.click("again")
    assert match_of(driver).game.rules == PICK
    sit(driver, PICK, ("human", "thrifty"), "2S AS KS.", "3H 4H 5H.")
    pick_to_the_end(driver)
    assert "idea" not in driver.scene.controls
