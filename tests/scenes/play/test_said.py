"""What the table says, in words and in sounds, at its key moments."""

import pygame
import pytest

from tests.support.playing import PAIR, SOLO, match_of, play_to, shown, sit
from tests.support.sight import Sight
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes.play.table import Table

TINY = (400, 400)


def seconds_said_while_mashing(driver, line):
    seconds = 0
    for _ in range(400):
        if isinstance(driver.scene, Table):
            now = shown(driver)
            said = [now.notice, now.detail.moment_words, *(seat.status for seat in now.seats)]
            if line in said or (now.journey and now.journey.words == line):
                seconds += driver.dt
            driver.press(pygame.K_SPACE)
    return seconds


@pytest.mark.parametrize(
    ("rules", "piles", "line"),
    [
        (Rules(flips=2), ("AS KS", "2S 3S"), "Last flip!"),
        (PRESETS["quick"].rules, ("AS KS.", "2S 3S."), "Last flip!"),
        (Rules(), ("2S 3S.", "AS KS QS."), "Last card!"),
        (Rules(), ("9S.", "9H 2H KH."), "No cards left: the 9 stays in"),
        (Rules(short="lose"), ("9S 2S.", "9H 3H 4H."), "Only Bear has cards left to fight with"),
        (Rules(flips=1), ("9S 2S AS", "9H 3H 4H"), "Finish this one!"),
        (Rules(underdog=True, flips=1), ("2S", "AS"), "The underdog wins!"),
    ],
)
def test_a_child_who_mashes_still_sees_why(launch, rules, piles, line):
    sit(driver := launch(size=TINY), rules, SOLO, *piles)
    assert seconds_said_while_mashing(driver, line) >= 0.5


def test_no_card_is_said_to_stay_in_when_the_rule_is_that_it_loses(launch):
    sit(driver := launch(size=TINY), Rules(short="lose"), SOLO, "9S 2S.", "9H 3H 4H.")
    assert seconds_said_while_mashing(driver, "No cards left: the 9 stays in") == 0


@pytest.fixture
def listening(launch, monkeypatch):
    driver, heard = launch(size=TINY), []
    monkeypatch.setattr(driver.app.context.speaker, "play", heard.append)
    return driver, heard


def test_a_flip_and_a_war_are_heard_in_order(listening):
    driver, heard = listening
    sit(driver, Rules(), SOLO, "8S 9S 2S KS", "3H 9H 4H 5H")
    play_to(driver, "loot")
    flip = ["slide", "flip"]
    war = ["notice", "throw", "bump", "down", "drum", "right", "loot"]
    assert heard == ["deal", *flip, "win", "sweep", *flip, *war]


@pytest.mark.parametrize(
    ("rules", "piles", "sound"),
    [
        (Rules(), ("AS", "5H"), "ace"),
        (Rules(), ("5S", "AH"), "ace"),
        (Rules(), ("6S", "5H"), "close"),
        (Rules(jokers="two"), ("JK", "AH"), "joker"),
        (Rules(underdog=True), ("2S", "AH"), "underdog"),
        (Rules(highest="king"), ("9S", "AH"), "win"),
        (Rules(), ("2S.", "9H", "5H"), "cheer"),
    ],
)
def test_a_special_battle_has_its_own_sound(listening, rules, piles, sound):
    driver, heard = listening
    sit(driver, rules, ("human", *["normal"] * (len(piles) - 1)), *piles)
    driver.press(pygame.K_SPACE)
    driver.until(lambda: shown(driver).winner is not None)
    assert heard[-1] == sound


def test_a_right_answer_is_praised_before_the_verdict_and_once_for_a_double_tap(listening):
    driver, heard = listening
    sit(driver, PRESETS["first"].rules, SOLO, "5H", "3S")
    play_to(driver, "ask")
    heard.clear()
    driver.click("card-1")
    driver.wait(0.4)
    for finger in 1, 2:
        for kind in pygame.FINGERDOWN, pygame.FINGERUP:
            driver.finger(kind, finger, driver.scene.controls["card-0"].rect.center)
    driver.wait(0.3)
    assert (heard, shown(driver).winner) == (["miss", "right"], None)
    assert Sight(driver).drawings("icons/check")
    driver.until(lambda: match_of(driver).resting)
    assert heard == ["miss", "right", "win"]


@pytest.mark.parametrize(
    ("piles", "line"), [(("9S 2S KS", "9H 3H 4H"), "Fox"), (("9S 2S 4S", "9H 3H KH"), "Bear")]
)
def test_whoever_wins_a_war_is_named(launch, piles, line):
    sit(driver := launch(size=TINY), Rules(), SOLO, *piles)
    play_to(driver, "loot")
    assert f"{line} wins 6 cards!" in Sight(driver).words


@pytest.mark.parametrize("rival", ["3H", "2H"])
def test_the_path_does_not_give_away_whether_the_last_flip_ties(launch, rival):
    sit(driver := launch(size=TINY), Rules(flips=1), SOLO, "3S", rival)
    play_to(driver, "turn")
    assert shown(driver).journey.words == "Flips left: 0"


def test_nothing_is_written_over_a_question_or_a_count(launch):
    sit(driver := launch(size=TINY), Rules(flips=1), SOLO, "5S", "3H", ask=True)
    play_to(driver, "ask")
    assert Sight(driver).words_in(driver.scene.renderer.layout.band) == ["Who won?", "Same!"]
    sit(driver, Rules(), SOLO, "9S 2S KS", "9H 3H 4H", count_in=True)
    play_to(driver, "loot")
    driver.click("auto")
    play_to(driver, "count", 0.5, lambda match: match.beat.middle.count_in == 2)
    assert Sight(driver).words_in(driver.scene.renderer.layout.band) == ["2"]


def test_ratscrew_is_heard_as_it_happens(listening):
    driver, heard = listening
    sit(driver, Rules(game="ratscrew"), PAIR, "7S 2S", "9H 7H 9D")
    play_to(driver, "rest")
    heard.clear()
    for key in pygame.K_SPACE, pygame.K_f, pygame.K_g, pygame.K_SPACE, pygame.K_f, pygame.K_n:
        driver.press(key)
        driver.wait(1)
    driver.wait(1)
    assert heard == ["flip", "flip", "miss", "flip", "flip", "slap", "sweep"]
