"""The questions: they wait, forgive, and change nothing."""

import pygame
import pytest

from tests.support.sight import Sight
from tests.support.tour import PAIR, SOLO, match_of, play_to, shown, sit
from war.engine.cards import read_pile
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.scenes.result import Result

SMALL = (480, 300)
FIRST = PRESETS["first"].rules


def answers(driver, seat):
    return {control.label: key for key, control in driver.scene.controls.items() if f"answer-{seat}" in key}


def test_who_won_waits_forgives_and_changes_nothing(launch):
    sit(driver := launch(dt=0.1, size=SMALL), FIRST, SOLO, "5H 2S", "3S 2H")
    play_to(driver, "ask")
    sight = Sight(driver)
    assert not sight.glows and sight.face_of("fox")[1] == sight.face_of("bear")[1]  # nothing gives it away
    for wrong in "card-1", "same", "flip":
        driver.click(wrong)
        driver.wait(10)
        assert shown(driver).beat.asks
    (hand,) = Sight(driver).drawings("brand/pointer")
    assert hand.rect.colliderect(driver.scene.controls["card-0"].rect)
    driver.click("card-0")
    driver.wait(5)
    assert (match_of(driver).game.flips, [seat.share for seat in shown(driver).seats]) == (1, [11, 9])
    play_to(driver, "ask")
    driver.click("same")
    play_to(driver, "war")
    play_to(driver, "ask")
    driver.click("auto")
    driver.until(lambda: isinstance(driver.scene, Result))


def test_each_person_answers_their_own_sum_before_the_totals_appear(launch):
    sit(driver := launch(dt=0.1, size=SMALL), PRESETS["multiply"].rules, PAIR, "7H 8S", "3S 4H", ask=True)
    play_to(driver, "ask")
    for seat, right in enumerate(("56", "12")):
        assert {"7 × 8 = ?", "3 × 4 = ?"} <= set(Sight(driver).words)
        assert len(answers(driver, seat)) == 3
        driver.click(answers(driver, seat)[right])
    play_to(driver, "decide")
    assert {"7 × 8 = 56", "3 × 4 = 12"} <= set(Sight(driver).words)


@pytest.mark.parametrize(
    ("preset", "right", "on_the_three", "on_the_five"),
    [
        ("add", "8", "1 2 3", "4 5 6 7 8"),
        ("subtract", "2", "", "– – – 1 2"),
        ("multiply", "15", "5 10 15", ""),
    ],
)
def test_after_a_miss_the_pips_are_counted_to_the_right_answer(
    launch, preset, right, on_the_three, on_the_five
):
    sit(driver := launch(dt=0.1, size=SMALL), PRESETS[preset].rules, SOLO, "3H 5S", "9S 4H", ask=True)
    play_to(driver, "ask")
    driver.click(next(key for label, key in answers(driver, 0).items() if label != right))
    driver.wait(4)
    sight = Sight(driver)
    written = [" ".join(sight.words_in(sight.faces[card])) for card in read_pile("3H 5S")]
    assert written == [on_the_three, on_the_five]


def test_the_ladder_marks_each_card_on_its_own_rung_with_the_highest_on_top(launch):
    sit(driver := launch(size=SMALL), Rules(highest="king"), SOLO, "4S", "QH", ladder=True)
    play_to(driver, "show")
    sight, layout = Sight(driver), driver.scene.renderer.layout
    rungs = {seen.what: seen.rect.centery for seen in sight.lettering if layout.ladder.contains(seen.rect)}
    assert " ".join(sorted(rungs, key=rungs.get)) == "K Q J 10 9 8 7 6 5 4 3 2 A"
    marks = {seen.what: seen.rect.centery for seen in sight.portraits if seen.rect.colliderect(layout.ladder)}
    assert marks == pytest.approx({"fox": rungs["4"], "bear": rungs["Q"]}, abs=3)
    assert sight.words_in(layout.band) == ["Q", ">", "4"]


def test_the_keyboard_goes_to_the_question_and_back(launch):
    sit(driver := launch(size=SMALL), FIRST, SOLO, "5H", "3S")
    play_to(driver, "ask")
    driver.press(pygame.K_RETURN)
    assert (shown(driver).beat.name, driver.scene.focus) == ("praise", "flip")


def test_even_the_first_question_is_there_again_after_quitting(launch):
    sit(driver := launch(dt=0.1, size=SMALL), FIRST, SOLO, "5H 4S", "3S 2H")
    play_to(driver, "ask")
    asked = shown(driver)
    driver = launch(dt=0.1, size=SMALL)
    assert driver.scene.controls["play"].label == "Continue"
    driver.click("play")
    assert (shown(driver).cards, shown(driver).seats, shown(driver).actions) == (
        asked.cards,
        asked.seats,
        asked.actions,
    )


def test_turning_the_question_off_lets_the_game_go_on(launch):
    sit(driver := launch(dt=0.1, size=SMALL), Rules(), SOLO, "5H", "3S", ask=True)
    play_to(driver, "ask")
    driver.click("pause")
    driver.app.context.change(ask=False)
    driver.click("resume")
    driver.wait(0.3)
    assert shown(driver).winner == 0


def test_a_hand_shows_how_to_answer_and_visits_both_cards_alike(launch):
    sit(driver := launch(dt=0.125, size=SMALL), FIRST, SOLO, "5H", "3S")
    play_to(driver, "ask")
    assert not Sight(driver).drawings("brand/pointer")
    driver.wait(3)
    visits = [0, 0]
    for _ in range(20):
        driver.frame()
        (hand,) = Sight(driver).drawings("brand/pointer")
        for seat in 0, 1:
            visits[seat] += driver.scene.controls[f"card-{seat}"].rect.collidepoint(
                hand.rect.x + 16, hand.rect.y
            )
    assert min(visits) >= 6 and abs(visits[0] - visits[1]) <= 2
