"""Only what a child means as an answer is one, and nothing but the cards tells which is right."""

import pygame
import pytest

from tests.support.playing import PAIR, SOLO, match_of, play_to, right_answer, shown, sit
from war.engine.options import PRESETS
from war.engine.rules import Rules

FIRST = PRESETS["first"].rules
ADD = PRESETS["add"].rules
DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


@pytest.fixture
def driver(launch):
    driver = launch(dt=0.05, size=(480, 300))
    driver.app._draw = lambda: None  # nothing here is about the picture, which is most of the cost
    return driver


@pytest.fixture(params=[FIRST, ADD], ids=["who-won", "sum"])
def spot(request, driver):
    """The middle of the right answer to an open question."""
    sit(driver, request.param, SOLO, "5H 4H", "3S 2S")
    play_to(driver, "ask")
    asking = shown(driver).detail.asking
    right = right_answer(driver)
    key = f"answer-{asking.choices.index(right)}" if asking.is_sum else f"card-{right}"
    return pygame.Vector2(driver.scene.controls[key].rect.center)


def answers(driver):
    """How many have been given, as the parent's page has it."""
    driver.wait(0.1)
    return sum(step.asked for each in driver.app.context.store.roster.players for step in each.learning)


@pytest.mark.parametrize("rules", [FIRST, ADD], ids=["who-won", "sum"])
@pytest.mark.parametrize("players", [SOLO, PAIR], ids=["solo", "pair"])
def test_enter_answers_nothing_until_a_choice_has_been_gone_to(driver, rules, players):
    sit(driver, rules, players, "5H 4H 5S", "3S 2S 2H")
    for given in range(2):  # with two people, the second question is the other's
        play_to(driver, "ask")
        for _ in range(4):
            driver.press(pygame.K_RETURN)
            driver.wait(0.5)
        assert answers(driver) == given
        asking = shown(driver).detail.asking
        for _ in range(asking.choices.index(right_answer(driver)) + 1):
            driver.press(pygame.K_TAB)
        driver.press(pygame.K_RETURN)
        assert shown(driver).detail.praise.star


@pytest.mark.parametrize("apart", [0, 0.05, 0.25, 0.6])
@pytest.mark.parametrize("rests_for", [0.1, 5])
def test_the_fingers_of_a_hand_answer_nothing_as_they_land_or_lift(driver, spot, apart, rests_for):
    fingers = [(spot.x + across, spot.y) for across in (0, 20, -20)]
    for kind, pause in (DOWN, rests_for), (UP, 0):
        for finger, at in enumerate(fingers):
            driver.finger(kind, finger, at)
            driver.wait(apart)
        driver.wait(pause)
    assert answers(driver) == 0


def test_nor_do_fingers_that_land_together_far_apart(driver, spot):
    for kind in DOWN, UP:
        driver.finger(kind, 0, spot)
        driver.finger(kind, 1, (795, 495))
        driver.frame()
    assert answers(driver) == 0


def test_nor_does_a_finger_of_a_resting_hand_that_lifts_and_lands_again(driver, spot):
    driver.finger(DOWN, 0, (spot.x, 2))
    driver.finger(MOVE, 0, (spot.x + 60, spot.y))
    driver.wait(5)
    driver.finger(DOWN, 1, spot)
    driver.finger(UP, 1, spot)
    assert answers(driver) == 0


@pytest.mark.parametrize(
    ("seconds", "slides", "given"), [(0.1, 0, 1), (1.2, 20, 1), (4, 0, 0), (0.2, 150, 0)]
)
def test_one_finger_answers_unless_it_rests_or_wipes(driver, spot, seconds, slides, given):
    driver.finger(DOWN, 0, spot)
    driver.wait(seconds)
    driver.finger(MOVE, 0, (spot.x + slides, spot.y))
    driver.finger(UP, 0, (spot.x + slides, spot.y))
    assert answers(driver) == given


def test_a_child_can_answer_while_another_hand_holds_the_edge_of_the_screen(driver, spot):
    driver.finger(DOWN, 0, (795, 495))
    driver.wait(1)
    driver.finger(DOWN, 1, spot)
    driver.finger(UP, 1, spot)
    assert answers(driver) == 1


def test_a_finger_that_was_down_before_the_question_does_not_answer_it(driver):
    sit(driver, FIRST, SOLO, "5H", "3S")
    play_to(driver, "rest")
    card = driver.scene.renderer.layout.places[0].duel[0].center
    driver.finger(DOWN, 0, card)
    driver.until(lambda: match_of(driver).beat.kind.asks)
    driver.wait(0.4)
    driver.finger(UP, 0, card)
    assert answers(driver) == 0


def test_a_drumming_finger_answers_nothing(driver, spot):
    driver.finger(DOWN, 0, (795, 495))
    for _ in range(12):
        driver.finger(UP, 0, spot)
        driver.wait(0.15)
        driver.finger(DOWN, 0, spot)
        driver.wait(0.1)
    assert answers(driver) == 0


@pytest.mark.parametrize(
    ("rules", "flips", "line"),
    [
        (FIRST, [("5H", "3S"), ("3S", "5H"), ("4H", "4S")], "tap-bigger"),
        (Rules(underdog=True), [("KH", "3S"), ("2H", "AS"), ("4H", "4S")], "tap-answer"),
    ],
)
def test_the_host_says_how_to_answer_in_the_same_words_whatever_the_cards(driver, rules, flips, line):
    for tops in flips:
        sit(driver, rules, SOLO, *tops, ask=True)
        play_to(driver, "ask")
        assert (shown(driver).speech.lines[-1], *shown(driver).suggestion) == (line, line)
