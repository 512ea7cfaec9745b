"""A game for two, when more are at the table. Nobody's game or choices are lost."""

import pygame
import pytest

from tests.support.playing import MUM, SAM, clicks, match_of, start_afresh
from tests.support.storage import QUICKLY, news, play_a_flip
from war.storage.family.character import Character
from war.storage.family.chosen_players import next_setup
from war.storage.family.profile import Profile


@pytest.fixture
def driver(launch):
    driver = launch(**QUICKLY)
    start_afresh(driver, Profile(SAM), Profile(MUM), Profile(Character("bo", "owl", "green", "Bo")))
    return driver


def chosen(driver):
    return next_setup(driver.app.context.settings)


def test_three_people_are_asked_which_two_and_their_own_game_waits(driver):
    clicks(driver, "family player-mum player-bo play")
    play_a_flip(driver)
    theirs = match_of(driver).game.history()
    driver.press(pygame.K_ESCAPE)
    clicks(driver, "home games pick back")
    assert chosen(driver).rules.game == "war"
    clicks(driver, "pick group-1 done")
    assert (chosen(driver).rules.game, driver.app.context.settings.party) == ("pick", {"sam", "bo"})
    clicks(driver, "family player-mum")
    assert "Pick War is for two, so now the game is Classic." in news(driver)
    driver.click("play")
    assert match_of(driver).game.history() == theirs


def test_spare_computers_the_length_and_the_house_rules_come_back_with_war(driver, launch):
    clicks(driver, "family add-computer add-computer back grown-ups hard rules")
    while "until-first-out" not in driver.scene.controls:
        driver.click("next")
    clicks(driver, "until-first-out back back")
    before = chosen(driver)
    clicks(driver, "games pick done family")
    assert (chosen(driver).players, chosen(driver).rules.flips) == (("human", "hard"), None)
    assert "add-computer" not in driver.scene.controls
    clicks(driver := launch(**QUICKLY), "classic")
    assert chosen(driver) == before


def test_three_who_each_play_it_alone_play_war_together(driver):
    for player in "sam", "mum", "bo":
        clicks(driver, f"player-{player} games pick done")
    clicks(driver, "family player-mum")
    assert chosen(driver).rules.game == "pick"
    driver.click("player-sam")
    assert chosen(driver).rules.game == "war"
