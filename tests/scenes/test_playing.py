"""Whole games and single taps, through real events."""

import json

import pygame
import pytest

from tests.support.tour import FOUR, PAIR, SOLO, match_of, play_to, sit
from war.cli import main
from war.engine.cards import name
from war.engine.games import new_game
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.match.beats import TIMING
from war.match.question import EVERYONE, SAME
from war.scenes.context import FLIP_KEYS
from war.scenes.pause import Pause
from war.scenes.result import Result

TINY = (400, 400)


def ended(driver):
    return isinstance(driver.scene, Result)


def tap_to_the_end(driver):
    match = match_of(driver)

    def tap():
        if match.question:
            asked, right = next(iter(match.question.unanswered.items()))
            if asked == EVERYONE:
                driver.click("same" if right == SAME else f"card-{right}")
            else:
                driver.click(f"answer-{asked}-{match.question.choices[asked].index(right)}")
        for seat in match.people:
            if not ended(driver):
                driver.click(f"pile-{seat}")
        return ended(driver)

    driver.until(tap, 900)


def assert_as_replayed(game, capsys, *options):
    main(
        [
            "replay",
            *options,
            "--players",
            ",".join(game.setup.players),
            "--deal",
            str(game.setup.deal),
            "--json",
        ]
    )
    assert json.loads(capsys.readouterr().out) == {
        "reason": game.outcome.reason,
        "winners": [seat + 1 for seat in game.outcome.winners],
        "battles": game.battles,
        "flips": game.flips,
        "wars": game.wars,
        "counts": list(game.counts()),
        "piles": [[name(card) for card in pile] for pile in game.piles],
    }


@pytest.mark.parametrize("way", ["tapped", "auto", "fast", "skip"])
@pytest.mark.parametrize("players", [("human", "hard"), PAIR, ("human", "easy", "human"), FOUR])
def test_a_whole_game_ends_as_replay_says(launch, capsys, way, players):
    driver = launch(Setup(Rules(deck=20), players, 11), 0.25, TINY)
    game = match_of(driver).game
    if way == "tapped":
        tap_to_the_end(driver)
    elif way == "skip":
        driver.click("pause")
        driver.hold("skip")
    else:
        driver.click(way)
    driver.until(lambda: ended(driver), 900)
    assert_as_replayed(game, capsys, "--deck", "20")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_chosen_on_the_screen_ends_as_replay_says(launch, capsys, preset):
    driver = launch(dt=0.25, size=TINY)
    driver.app.context.change(ask=PRESETS[preset].rules.cards_turned == 2)
    for control in "rules", preset, "length-flag", "done", "play":
        driver.click(control)
    game = match_of(driver).game
    tap_to_the_end(driver)
    assert_as_replayed(game, capsys, "--preset", preset, "--flips", "50")


def test_the_first_card_waits_face_down_and_both_turn_together(launch):
    driver = launch(Setup(Rules(), PAIR, 1))
    play_to(driver, "rest")
    match = match_of(driver)
    for _ in range(3):
        driver.press(pygame.K_SPACE)
    driver.wait(2)
    cards = driver.scene.view.sprites.lying
    assert match.game.flips == 0
    assert [(card, sprite.pose.face) for card, sprite in cards.items()] == [(match.game.piles[0][0], 0)]
    driver.press(pygame.K_f)
    driver.until(lambda: match.beat.kind == "turn" and match.progress > 0.3)
    one, other = (sprite.pose.face for sprite in driver.scene.view.sprites.lying.values())
    assert 0 < one == other < 1
    driver.wait(3)
    assert match.game.flips == 1


def test_fingers_work_together_and_beside_one_that_rests(launch):
    driver = launch(Setup(Rules(), PAIR, 1))
    play_to(driver, "rest")
    game, (bottom, top) = (
        match_of(driver).game,
        (place.pile.center for place in driver.scene.view.layout.places),
    )
    driver.mouse(pygame.MOUSEBUTTONDOWN, bottom, touch=True)
    driver.finger(pygame.FINGERDOWN, 1, bottom)
    driver.finger(pygame.FINGERDOWN, 2, top)
    driver.frame()
    assert game.flips == 1
    driver.finger(pygame.FINGERUP, 2, top)
    driver.wait(3)
    for finger, at in (3, top), (4, bottom):  # the first finger still rests
        driver.finger(pygame.FINGERDOWN, finger, at)
        driver.finger(pygame.FINGERUP, finger, at)
    driver.frame()
    assert game.flips == 2


def test_a_finger_is_not_also_a_click(launch):
    driver = launch(Setup(Rules(), SOLO, 1))
    at = driver.scene.controls["auto"].rect.center
    for mouse, finger in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN), (pygame.MOUSEBUTTONUP, pygame.FINGERUP):
        driver.mouse(mouse, at, touch=True)
        driver.finger(finger, 1, at)
    driver.frame()
    assert match_of(driver).auto


def test_every_tap_changes_the_very_next_frame(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 1 / 60, TINY)
    for gap in 0.1, 3, 0.05, 0.3, 2, 0.7, 0.2:
        driver.wait(gap)
        before = driver.app.window.get_surface().get_buffer().raw
        driver.press(pygame.K_SPACE)
        assert driver.app.window.get_surface().get_buffer().raw != before


def test_brisk_taps_are_all_flips(launch):
    driver = launch(dt=1 / 60, size=TINY)
    sit(driver, Rules(), SOLO, "AS KS QS JS 10S 9S AH KH QH JH", "2S 3S 4S 5S 6S 7S 2H 3H 4H 5H")
    for _ in range(10):  # the first of them during the deal
        driver.click("flip")
        driver.wait(0.5)
    driver.wait(3)
    assert match_of(driver).game.flips == 10


def test_mashing_hides_nothing_and_does_not_run_on(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 1 / 60, TINY)
    match, shown = match_of(driver), {}
    while match.game.wars < 2 or match.beat.kind != "show":
        driver.press(pygame.K_SPACE)
        moment = match.beat.kind, match.game.steps
        shown[moment] = shown.get(moment, 0) + driver.dt
    flips = match.game.flips
    driver.wait(8)
    assert match.game.flips <= flips + 1
    del shown[moment]
    verdicts = {
        step: (kind, seconds) for (kind, step), seconds in shown.items() if kind in ("show", "war", "decide")
    }
    assert list(verdicts) == list(range(1, flips))
    assert all(
        seconds >= {"show": 0.23, "war": 0.7, "decide": 0.48}[kind] for kind, seconds in verdicts.values()
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(deck=20, face_down=0), Rules(face_down=3)])
def test_fast_forward_plays_500_flips_in_20_seconds_and_the_last_battle_slowly(launch, rules):
    def length(deal):
        game = new_game(Setup(rules, SOLO, deal))
        game.finish()
        return game.flips

    deal = next(deal for deal in range(100_000) if 490 <= length(deal) <= 520)
    driver = launch(Setup(rules, SOLO, deal), 1 / 30, TINY)
    match, beats, counts = match_of(driver), [], set()
    driver.click("fast")

    def watch():
        beats.append(match.beat)
        counts.add(match.beat.tally.counts)
        return ended(driver)

    driver.until(watch, 20)
    kinds = [beat.kind for beat in beats]
    assert len(counts) > 8
    assert len({id(beat) for beat in beats if beat.kind == "rush-war"}) >= match.game.wars * 0.7
    assert kinds.count("sweep") * driver.dt >= TIMING["sweep"][0]


def test_the_count_of_three_comes_before_each_auto_flip(launch):
    driver = launch(Setup(Rules(), SOLO, 1))
    driver.app.context.change(count_in=True)
    driver.click("auto")
    match, seen = match_of(driver), []
    driver.until(lambda: seen.append((match.beat.kind, match.beat.number)) or match.beat.kind == "lay")
    assert list(dict.fromkeys(seen))[-4:] == [("count", 1), ("count", 2), ("count", 3), ("lay", 0)]


def test_the_clock_stops_when_paused_or_minimised_and_then_ends_the_game(launch):
    driver = launch(Setup(Rules(minutes=1), SOLO, 1), 0.25, TINY)
    match = match_of(driver)
    driver.wait(10)
    left = match.seconds_left
    driver.press(pygame.K_ESCAPE)
    assert "skip" not in driver.scene.controls
    driver.wait(100)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.press(pygame.K_ESCAPE)
    driver.wait(100)
    assert match.seconds_left == left < 52
    driver.post(pygame.WINDOWRESTORED)
    driver.app.frame(3600)  # the lid was closed
    assert match.seconds_left > left - 1
    driver.until(lambda: ended(driver), left + 1)
    assert match.game.outcome.reason == "limit"


def test_three_more_flips_needs_a_hold_and_then_the_count_decides(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 0.1, TINY)
    play_to(driver, "sweep", 0)
    game = match_of(driver).game
    driver.click("pause")
    driver.click("flag", 0.5)
    assert isinstance(driver.scene, Pause)
    assert game.limit is None
    driver.hold("flag")
    tap_to_the_end(driver)
    assert (game.flips, game.outcome.reason) == (4, "limit")


def test_the_game_hurries_when_only_computers_are_left(launch):
    driver = launch(dt=0.1, size=TINY)
    sit(driver, Rules(flips=200), ("human", "normal", "normal"), "2S.", "AS 3S 5S 7S 9S.", "KS 4S 6S 8S 10S.")
    driver.press(pygame.K_SPACE)
    driver.until(lambda: ended(driver), 20)


@pytest.mark.parametrize("calm", [False, True])
def test_mashing_cannot_dismiss_the_result_and_a_calm_tap_plays_again(launch, calm):
    driver = launch(dt=0.1, size=TINY)
    sit(driver, Rules(), SOLO, "AS.", "2S.", reduced_motion=calm)
    for _ in range(150):
        driver.press(pygame.K_SPACE)
    assert ended(driver)
    driver.wait(1)
    driver.press(pygame.K_SPACE)
    assert match_of(driver).game.counts() == (26, 26)


def test_the_same_deal_comes_again_with_the_piles_swapped(launch):
    setup = Setup(PRESETS["quick"].rules, SOLO, 5)
    driver = launch(setup, 0.25, TINY)
    driver.click("fast")
    driver.until(lambda: ended(driver))
    driver.wait(2)
    driver.click("swap")
    assert match_of(driver).game.piles == new_game(setup).piles[::-1]


def test_who_won_waits_forgives_and_changes_nothing(launch):
    driver = launch(dt=0.1, size=TINY)
    sit(driver, PRESETS["first"].rules, SOLO, "5H 2S", "3S 2H")
    play_to(driver, "ask")
    match = match_of(driver)
    for wrong in "card-1", "same", "flip":
        driver.click(wrong)
        driver.wait(30)
        assert match.beat.kind == "ask"
    driver.click("card-0")
    driver.wait(5)
    assert (match.game.flips, match.beat.tally.counts) == (1, (11, 9))
    play_to(driver, "ask")
    driver.click("same")
    assert match.beat.kind == "war"
    play_to(driver, "ask")
    driver.click("auto")
    driver.until(lambda: ended(driver))


def test_each_person_answers_their_own_sum_before_the_totals_appear(launch):
    driver = launch(dt=0.1, size=TINY)
    sit(driver, PRESETS["multiply"].rules, PAIR, "7H 8S", "3S 4H", ask=True)
    play_to(driver, "ask")
    match = match_of(driver)
    for seat, right in enumerate((56, 12)):
        assert not match.beat.spread.judged
        labels = {
            control.label: key for key, control in driver.scene.controls.items() if f"answer-{seat}" in key
        }
        assert len(labels) == 3
        driver.click(labels[str(right)])
    assert match.beat.spread.judged


def test_each_seat_has_its_own_key(launch):
    driver = launch(Setup(Rules(), ("human",) * 4, 1), size=TINY)
    driver.wait(2)
    for key in FLIP_KEYS:
        assert match_of(driver).game.flips == 0
        driver.press(key)
    assert match_of(driver).game.flips == 1


def test_reduced_motion_moves_no_card(launch):
    driver = launch(size=TINY)
    sit(driver, Rules(face_down=3), SOLO, "9S 2S 3S 4S AS", "9H 2H 3H 4H KH", reduced_motion=True)
    match, sprites = match_of(driver), driver.scene.view.sprites
    for _ in range(200):
        driver.press(pygame.K_SPACE)
        assert not sprites.moving
    assert match.game.battles


def test_the_voice_says_the_cards_and_the_war(launch, monkeypatch):
    driver, said = launch(size=TINY), []
    monkeypatch.setattr(driver.app.context.speaker, "say", lambda *words: said.extend(words))
    sit(driver, Rules(jokers="two"), SOLO, "QS 2S AS", "QH 3S JK", voice=True)
    play_to(driver, "loot")
    sit(driver, PRESETS["subtract"].rules, SOLO, "AS 9S", "4H 2H", voice=True)
    play_to(driver, "decide")
    assert " ".join(said) == "queen queen war ace joker nine minus one four minus two"


def test_a_fast_forward_started_by_accident_is_stopped_by_the_next_tap(launch):
    driver = launch(Setup(PRESETS["quick"].rules, SOLO, 9), 1 / 60, TINY)
    play_to(driver, "rest")
    driver.click("fast")
    driver.wait(0.8)
    driver.click("pile-0")
    driver.wait(10)
    assert match_of(driver).game.flips <= 5


def test_an_unanswered_question_is_asked_again_after_quitting(launch):
    driver = launch(dt=0.1, size=TINY)
    sit(driver, PRESETS["first"].rules, SOLO, "5H 4S", "3S 2H")
    play_to(driver, "ask")
    driver.click("card-0")
    play_to(driver, "ask")
    asked = match_of(driver).beat
    driver = launch(dt=0.1, size=TINY)
    driver.click("play")
    play_to(driver, "ask")
    assert match_of(driver).beat == asked
