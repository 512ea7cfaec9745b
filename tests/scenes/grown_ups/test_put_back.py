"""Whatever a child deletes, clears, changes or replaces, a grown-up can put back, or erase for good."""

from dataclasses import replace

import pytest

from tests.support.playing import MUM, SAM, SOLO, clicks, match_of, play_by_hand, sit, start_afresh
from tests.support.sight import Sight
from tests.support.storage import QUICKLY, contents, kill, play_a_flip, position
from war.engine.rules import Rules
from war.storage.family.character import COMPUTER
from war.storage.family.profile import Profile, Standing
from war.storage.family.progress import Progress

LEARNT = Progress("add", 40, 10, 8, (True,) * 8 + (False,) * 2, ((6, 7), (6, 7)))
SAMS = Profile(SAM, 5, 3, 8, (Standing("mum", 3, 2),), 2, ("wizard",), ("wizard",), (LEARNT,))
MUMS = Profile(MUM, 5, 2, 0, (Standing("sam", 2, 3),))
NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")


@pytest.fixture
def driver(launch):
    driver = launch(**QUICKLY)
    start_afresh(driver, SAMS, MUMS)
    return driver


def roster(driver):
    return driver.app.context.store.roster


def hold_on_sams_page(driver, page, button):
    clicks(driver, f"grown-ups players player-sam {page}")
    driver.hold(button)
    driver.app.context.scenes.go()


def play_some(driver, flips):
    for _ in range(flips):
        play_a_flip(driver)
    left = position(match_of(driver).game)
    clicks(driver, "pause home")
    return left


def numbers_to_read(driver):
    (line,) = (words for words in Sight(driver).words if words.split(", ")[0] in NUMBERS)
    return [NUMBERS.index(word) + 2 for word in line.split(", ")]


def test_there_is_no_door_until_there_is_something_behind_it(driver):
    driver.click("grown-ups")
    assert "put-back" not in driver.scene.controls


@pytest.mark.parametrize(
    ("page", "button"), [("looks", "delete"), ("scores", "clear"), ("progress", "clear")]
)
def test_what_was_deleted_or_cleared_is_put_back_whole_after_a_restart(driver, launch, page, button):
    hold_on_sams_page(driver, page, button)
    assert SAMS not in roster(driver).players
    clicks(driver := launch(**QUICKLY), "grown-ups put-back put-back-0")
    assert set(roster(launch(**QUICKLY)).players) == {SAMS, MUMS}


def test_clearing_twice_loses_nothing_and_nor_does_putting_back(driver):
    for _ in range(2):
        hold_on_sams_page(driver, "scores", "clear")
        sit(driver, Rules(flips=1), SOLO, "AS", "2S")
        play_by_hand(driver)
        driver.click("home")
    clicks(driver, "grown-ups put-back put-back-0")
    sam = roster(driver)["sam"]
    assert (sam.games, sam.wins, sam.biggest_war) == (7, 5, 8)
    assert set(sam.standings) == {Standing("mum", 3, 2), Standing(COMPUTER, 2, 0)}


def test_a_deleted_players_game_cannot_be_continued_until_they_are_back(driver, launch):
    clicks(driver, "length-end play")
    left = play_some(driver, 2)
    hold_on_sams_page(driver, "looks", "delete")
    driver = launch(**QUICKLY)
    assert driver.scene.controls["play"].label == "Play" and "continue" not in driver.scene.controls
    clicks(driver, "grown-ups put-back put-back-0")
    clicks(driver := launch(**QUICKLY), "player-sam play")
    assert position(match_of(driver).game) == left


def test_the_way_a_child_looked_outlasts_any_amount_of_mischief(driver, launch):
    for animal in "owl", "cat", "frog", "lion", "panda", "rabbit", "bear":
        clicks(driver, f"dress-0 looks {animal} pink name rub-out letter-x done done")
    clicks(driver := launch(**QUICKLY), "grown-ups put-back")
    looks = [removal.profile.who for removal in roster(driver).removed]
    assert len(looks) == 5
    driver.click(f"put-back-{looks.index(SAM)}")
    assert roster(driver)["sam"] == SAMS


def test_a_replaced_game_outlasts_any_number_of_new_ones_and_changes_places_with_the_last(driver, launch):
    driver.click("play")
    left = play_some(driver, 4)
    for _ in range(6):
        driver.click("new")
        play_some(driver, 1)
    clicks(driver := launch(**QUICKLY), "grown-ups put-back put-back-4")
    clicks(driver := launch(**QUICKLY), "play")
    assert position(match_of(driver).game) == left
    assert len(driver.app.context.store.shelf.replaced) == 5


def test_erasing_takes_reading(driver):
    hold_on_sams_page(driver, "looks", "delete")
    clicks(driver, "grown-ups put-back erase-0")
    for number in reversed(numbers_to_read(driver)):
        driver.click(f"digit-{number}")
    assert "sam" in roster(driver).known and "put-back-0" in driver.scene.controls


def test_an_erased_player_is_in_no_file_and_does_not_come_back(driver, launch, folder):
    for way in "player-sam family player-mum play", "player-sam play", "new":
        clicks(driver, way)
        play_some(driver, 1)
    clicks(driver, "dress-0 looks owl done")
    hold_on_sams_page(driver, "looks", "delete")
    clicks(driver := launch(**QUICKLY), "grown-ups put-back erase-0")
    for number in numbers_to_read(driver):
        driver.click(f"digit-{number}")
    kill(driver)
    assert [name for name, data in contents(folder).items() if b"Sam" in data] == []
    (folder / "scores.json").write_bytes(b"")
    assert roster(launch(**QUICKLY)).players == (replace(MUMS, standings=()),)
