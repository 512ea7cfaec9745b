"""A computer's animal is a robot, wherever it is shown."""

import pygame
import pytest

from tests.support.playing import FOUR, play_to, sit
from tests.support.sight import Sight
from war.engine.rules import Rules
from war.engine.setup import LEVELS
from war.storage.family.character import ANIMALS
from war.table import card_art
from war.table.animals.figure import portrait
from war.ui.theme import RED


def test_the_computers_at_a_table_are_robots_of_their_level_and_the_people_are_not(launch):
    sit(driver := launch(size=(480, 300)), Rules(), FOUR)
    play_to(driver, "rest")
    sight = Sight(driver)
    for place, level in zip(driver.scene.renderer.layout.places, ("", "", "easy", "hard"), strict=True):
        parts = {
            seen.what.rpartition("/")[2]
            for seen in sight.drawings("animals/")
            if place.home.animal.collidepoint(seen.rect.center)
        }
        assert parts >= ({"head-robot", f"antenna-{level}", f"stars-{level}"} if level else {"head"})


@pytest.mark.parametrize("animal", ANIMALS)
def test_the_smallest_portrait_and_the_card_back_tell_the_levels_and_a_person_apart(launch, animal):
    launch()
    for picture in (
        lambda level: portrait((30, 30), animal, level=level),
        lambda level: card_art.upright((50, 70), card_art.Back("stars", RED, animal, level)),
    ):
        assert len({pygame.image.tobytes(picture(level), "RGB") for level in ("", *LEVELS)}) == 4
