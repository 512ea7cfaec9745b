"""The animals are alive: at the table, on the menu and in How to play."""

from typing import get_args

import pygame
import pytest

from tests.support.playing import SOLO, match_of, play_to, sit
from tests.support.sight import Sight
from war.engine.rules import Rules
from war.match.description import Mood
from war.storage.family.character import ANIMALS
from war.table.animals.acts import ACTS
from war.ui.drawing import paint

SMALL = (480, 300)


@pytest.fixture(params=["table", "menu"])
def driver(request, launch):
    driver = launch(dt=0.1, size=SMALL)
    if request.param == "table":
        sit(driver, Rules(), SOLO)
        play_to(driver, "rest")
    driver.wait(2)
    return driver


def test_between_taps_they_breathe_and_blink_and_not_in_step(driver):
    heights, shut = set(), {"fox": [], "bear": []}
    for frame in range(45):
        driver.frame()
        sight = Sight(driver)
        heights.add(round(sight.drawings("animals/fox/head")[0].rect.centery))
        for animal, frames in shut.items():
            if sight.face_of(animal)[0] == "closed":
                frames.append(frame)
    assert len(heights) > 1
    assert all(1 <= len(frames) <= 4 for frames in shut.values())
    assert shut["fox"] != shut["bear"]


def test_left_alone_they_yawn_and_sleep_and_a_touch_wakes_them(driver, monkeypatch):
    driver.wait(22)
    assert Sight(driver).face_of("fox")[1] == "calm"
    driver.wait(4.5)
    assert Sight(driver).face_of("fox") == ("closed", "yawn")
    driver.wait(7)
    sight = Sight(driver)
    assert [sight.face_of(animal) for animal in ("fox", "bear")] == [("closed", "asleep")] * 2
    assert len(sight.drawings("brand/zzz")) == 6
    assert not driver.app.context.scenes.moving
    driver.press(pygame.K_TAB)
    assert Sight(driver).face_of("bear")[1] == "calm"


def test_a_poke_gets_a_giggle_from_that_animal_alone(driver, monkeypatch):
    monkeypatch.setattr(driver.app.context.speaker, "play", (heard := []).append)
    driver.mouse(pygame.MOUSEBUTTONDOWN, Sight(driver).drawings("animals/bear/head")[0].rect.center)
    driver.frame()
    sight = Sight(driver)
    assert (sight.face_of("bear")[0], heard) == ("giggle", ["giggle"])
    assert sight.face_of("fox")[0] != "giggle"
    driver.wait(1.2)
    assert Sight(driver).face_of("bear")[0] != "giggle"


def test_tapping_your_own_animal_flips_and_tickling_the_computers_does_not(launch):
    sit(driver := launch(size=SMALL), Rules(), SOLO)
    play_to(driver, "rest")
    for pet, flips in ("pet-1", 0), ("pet-0", 1):
        driver.click(pet)
        assert match_of(driver).game.flips == flips


def test_every_mood_is_acted_and_every_animal_has_the_face_for_it():
    assert {*get_args(Mood), *(act.then for act in ACTS.values() if act.then)} <= ACTS.keys()
    for animal in ANIMALS:
        for eyes, mouth in (act.expression for act in ACTS.values()):
            assert (
                paint.view_box(f"animals/{animal}/eyes-{eyes}").centery
                < paint.view_box(f"animals/{animal}/mouth-{mouth}").centery
            )


def test_once_the_table_is_painted_no_animal_loses_a_part(launch):
    sit(driver := launch(size=(1366, 768)), Rules(), SOLO, "9S 2S KS", "9H 3H 5H")
    images, missing = driver.app.images, []
    driver.draws_one_in = 1
    driver.wait(2.2)
    images.patient = False
    get_if_ready = images.get_if_ready

    def watch(painter, size, *what):
        image = get_if_ready(painter, size, *what)
        is_tilted = len(what) == 4  # the upright part stands in for it
        if image is None and not is_tilted and str(what[0]).startswith("animals"):
            missing.append(what[0])
        return image

    images.get_if_ready = watch
    play_to(driver, "loot", 0)
    assert missing == []
