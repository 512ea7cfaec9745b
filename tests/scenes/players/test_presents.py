"""Earning a present, picking it and wearing it."""

import pygame
import pytest

from tests.support.ear import Ear
from tests.support.playing import MUM, PAIR, SAM, SOLO, clicks, play_by_hand, sit, start_afresh
from tests.support.sight import Sight
from tests.support.storage import game_of, play_a_flip, resume, skip_to_the_result
from war.engine.rules import Rules
from war.presents import PRESENTS
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.scenes.players.present import PresentScreen
from war.storage.family.profile import Profile

QUICKLY = {"dt": 0.25, "size": (400, 400)}
EVERYTHING = tuple(PRESENTS)


@pytest.fixture
def driver(launch):
    driver = launch(**QUICKLY)
    start_afresh(driver, Profile(SAM), Profile(MUM))
    return driver


def sam(driver):
    return driver.app.context.store.roster["sam"]


def boxes(driver):
    return [key for key in driver.scene.controls if key.startswith("present-")]


def finish(driver, players=SOLO):
    sit(driver, Rules(flips=1), players, "2S", "AS")
    play_by_hand(driver)


def open_box(driver, box="present-0"):
    driver.click(box)
    driver.wait(1)


def on_show(driver):
    return [seen.what.removeprefix("presents/") for seen in Sight(driver).drawings("presents/")]


@pytest.mark.parametrize(("by_hand", "earned"), [(0, 0), (14, 0), (15, 1)])
def test_it_takes_15_flips_by_hand_and_a_quit_forgets_none(driver, launch, by_hand, earned):
    sit(driver, Rules(flips=50), SOLO)
    for _ in range(by_hand):
        play_a_flip(driver)
    if by_hand:
        driver = resume(launch(**QUICKLY))
    skip_to_the_result(driver)
    assert (sam(driver).games, sam(driver).presents_waiting, len(boxes(driver))) == (1, earned, earned)


@pytest.mark.parametrize(("before", "earned"), [(6, 0), (11, 0), (12, 1)])
def test_the_three_flips_that_fast_forward_hands_back_count_like_any_others(driver, before, earned):
    sit(driver, Rules(flips=20), SOLO, deal=995044)
    for _ in range(before):
        play_a_flip(driver)
    driver.click("fast")
    driver.until(lambda: "fast" not in driver.scene.controls)
    play_by_hand(driver)
    assert len(boxes(driver)) == earned


@pytest.mark.parametrize(
    ("rules", "players", "piles"),
    [
        (Rules(flips=2), SOLO, ()),
        (Rules(game="ratscrew", slaps="none", flips=6), SOLO, ()),
        (Rules(flips=8), ("human", "easy", "easy"), ("2S.", "AS", "KS")),
    ],
)
def test_all_of_a_seats_few_flips_are_enough(driver, rules, players, piles):
    sit(driver, rules, players, *piles)
    play_by_hand(driver)
    assert boxes(driver) == ["present-0"]


def test_an_empty_dressing_room_says_how_to_fill_it(driver):
    ear = Ear(driver)
    driver.click("dress-0")
    driver.wait(1)
    assert ear.heard().endswith("Play a whole game, and you get a present!")
    assert "Play a whole game to get a present!" in Sight(driver).words


def test_no_box_hides_an_animal_without_cards(launch):
    driver = launch(dt=0.25)
    start_afresh(driver, Profile(SAM), Profile(MUM))
    sit(driver, Rules(), SOLO, "2S.", "AS.")
    play_by_hand(driver)
    parts = [seen.rect for seen in Sight(driver).drawings("animals/fox/")]
    assert parts and driver.scene.controls["present-0"].rect.collidelist(parts) == -1


def test_one_of_three_is_tried_on_kept_and_worn_from_then_on(driver):
    finish(driver)
    open_box(driver)
    first, second, third = on_show(driver)
    clicks(driver, "thing-1 thing-0")
    assert sorted(on_show(driver)) == sorted([first, first, second, third]) and not sam(driver).presents
    driver.click("keep")
    assert sam(driver).presents == sam(driver).wearing == (first,) and not boxes(driver)
    assert first in on_show(driver)
    driver.click("again")
    assert first in on_show(driver)
    clicks(driver, "pause home")
    assert first in on_show(driver)
    clicks(driver, f"dress-0 wear-{first}")
    assert (sam(driver).presents, sam(driver).wearing) == ((first,), ())


def test_the_same_three_wait_after_a_quit(driver, launch):
    finish(driver)
    open_box(driver)
    offered = on_show(driver)
    driver.click("thing-0")
    driver = launch(**QUICKLY)
    clicks(driver, "dress-0")
    open_box(driver, "present")
    assert on_show(driver) == offered


def test_going_on_tapping_the_box_or_pressing_space_picks_nothing(driver):
    finish(driver)
    at = driver.scene.controls["present-0"].rect.center
    for _ in range(6):
        driver.mouse(pygame.MOUSEBUTTONDOWN, at)
        driver.mouse(pygame.MOUSEBUTTONUP, at)
        driver.press(pygame.K_SPACE)
        driver.wait(1)
    assert isinstance(driver.scene, PresentScreen) and "keep" not in driver.scene.controls


def test_going_on_tapping_the_tick_starts_no_game(driver):
    finish(driver)
    open_box(driver)
    driver.click("thing-0")
    at = driver.scene.controls["keep"].rect.center
    for _ in range(4):
        driver.mouse(pygame.MOUSEBUTTONDOWN, at)
        driver.mouse(pygame.MOUSEBUTTONUP, at)
        driver.wait(1)
    assert isinstance(driver.scene, Result)


def test_enter_opens_each_present_and_ends_up_at_play_again(driver):
    finish(driver, PAIR)
    for _ in range(7):
        assert not isinstance(driver.scene, Table)
        driver.press(pygame.K_RETURN)
        driver.wait(1)
    assert game_of(driver).steps == 0
    assert [len(avatar.wearing) for avatar in driver.scene.renderer.look.avatars] == [1, 1]


def test_every_present_is_found_in_as_many_games():
    profile = Profile(SAM, presents_earned=len(PRESENTS))
    while profile.presents_waiting:
        offer = profile.offer()
        assert len(set(offer) - set(profile.presents)) == min(3, profile.presents_waiting)
        profile = profile.picking(offer[-1])
    assert profile.has_every_present and len(profile.wearing) == len(set(PRESENTS.values()))


def test_the_last_present_is_told_and_the_game_simply_goes_on(driver):
    start_afresh(driver, Profile(SAM, presents=EVERYTHING[1:]))
    finish(driver)
    open_box(driver)
    clicks(driver, "thing-0 keep")
    assert list(driver.app.context.scenes.news) == ["You have found every present!"]
    finish(driver)
    assert not boxes(driver) and driver.scene.focus == "again"
