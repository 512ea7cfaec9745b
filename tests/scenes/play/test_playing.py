"""Whole games and single taps, through real events."""

import json
import threading

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO, answer, clicks, match_of, play_to, shown, sit
from war.cli import main
from war.engine.cards import name
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.description import Mode
from war.scenes.play.pause import Pause
from war.scenes.play.result import Result
from war.table.keys import FLIP_KEYS

TINY = (400, 400)


def ended(driver):
    return isinstance(driver.scene, Result)


def tap_to_the_end(driver):
    match = match_of(driver)

    def tap():
        if not ended(driver) and shown(driver).beat.asks:
            asking = shown(driver).detail.asking
            answer(driver, right=asking.is_example or bool(asking.missed))  # a miss costs nothing
        for seat in match.people:
            if not ended(driver):
                driver.click(f"duel-{seat}" if len(match.people) > 1 else "flip")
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
    clicks(driver, f"learn {preset} play" if PRESETS[preset].learning else f"games {preset} done play")
    game = match_of(driver).game
    tap_to_the_end(driver)
    assert_as_replayed(game, capsys, "--preset", preset, "--flips", "50")


def test_a_finger_is_not_also_a_click(launch):
    driver = launch(Setup(Rules(), SOLO, 1))
    at = driver.scene.controls["auto"].rect.center
    for mouse, finger in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN), (pygame.MOUSEBUTTONUP, pygame.FINGERUP):
        driver.mouse(mouse, at, touch=True)
        driver.finger(finger, 1, at)
    driver.frame()
    assert match_of(driver).mode is Mode.AUTO_FLIP


def test_every_tap_changes_the_very_next_frame(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 1 / 60, TINY)
    for gap in 0.1, 3, 0.05, 0.3, 2, 0.7, 0.2:
        driver.wait(gap)
        before = driver.app.window.get_surface().get_buffer().raw
        driver.press(pygame.K_SPACE)
        assert driver.app.window.get_surface().get_buffer().raw != before


@pytest.mark.parametrize("rules", [Rules(), Rules(deck=20, face_down=0), Rules(face_down=3)])
def test_fast_forward_plays_500_flips_in_20_seconds_and_the_last_battle_slowly(launch, rules):
    def length(deal):
        game = new_game(Setup(rules, SOLO, deal))
        game.finish()
        return game.flips

    deal = next(deal for deal in range(100_000) if 490 <= length(deal) <= 520)
    driver = launch(Setup(rules, SOLO, deal), 1 / 30, TINY)
    seen = []
    driver.click("fast")
    driver.until(lambda: ended(driver) or seen.append(shown(driver)), 20)
    rushing = [each for each in seen if each.beat.rushing]
    assert not any(each.cards for each in rushing)
    assert len({each.seats for each in rushing}) > 8
    assert any(each.seats[0].mood == "throwing" for each in rushing)
    assert sum(each.winner is not None and bool(each.cards) for each in seen) * driver.dt >= 1.5


def test_the_count_of_three_comes_before_each_auto_flip(launch):
    driver = launch(Setup(Rules(), SOLO, 1))
    driver.app.context.change(count_in=True)
    driver.click("auto")
    seen = []
    while ("lay", 0) not in seen:
        driver.frame()
        seen.append((shown(driver).beat.name, shown(driver).detail.count_in))
    assert list(dict.fromkeys(seen))[-4:] == [("count", 1), ("count", 2), ("count", 3), ("lay", 0)]


def test_three_more_flips_needs_a_hold_and_then_the_count_decides(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 0.1, TINY)
    play_to(driver, "show", 0)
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


def test_each_seat_has_its_own_key(launch):
    driver = launch(Setup(Rules(), ("human",) * 4, 1), size=TINY)
    driver.wait(2)
    for key in FLIP_KEYS:
        assert match_of(driver).game.flips == 0
        driver.press(key)
    assert match_of(driver).game.flips == 1


def test_a_fast_forward_started_by_accident_is_stopped_by_the_next_tap(launch):
    driver = launch(Setup(PRESETS["quick"].rules, SOLO, 9), 1 / 60, TINY)
    play_to(driver, "rest")
    driver.click("fast")
    driver.wait(0.8)
    driver.click("pile-0")
    driver.wait(10)
    assert match_of(driver).game.flips <= 5


def test_going_home_stops_fast_forward_and_auto_flip(launch):
    for mode in "fast", "auto":
        driver = launch(size=TINY)
        sit(driver, Rules(), SOLO, deal=155)
        driver.click(mode)
        driver.until(lambda driver=driver: match_of(driver).game.flips > 1)
        for control in "pause", "home", "play":
            driver.click(control)
        flips = match_of(driver).game.flips
        driver.wait(6)
        assert (shown(driver).mode, match_of(driver).game.flips) == (Mode.BY_HAND, flips)


def test_going_home_in_the_last_flip_loses_neither_the_pot_nor_the_result(launch):
    sit(driver := launch(size=TINY), Rules(flips=1), SOLO, "AS", "2S")
    play_to(driver, "show", 0)
    for control in "pause", "home", "play":
        driver.click(control)
    assert [seat.share for seat in shown(driver).seats] == [27, 25]
    driver.until(lambda: ended(driver))


def test_a_dozing_game_wakes_for_a_tap(launch):
    driver = launch(Setup(Rules(), SOLO, 1), 0.25, TINY)
    driver.wait(40)

    def tap_and_quit():
        driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0)
        driver.post(pygame.QUIT)

    threading.Timer(0.15, tap_and_quit).start()
    driver.app.loop()
    assert match_of(driver).game.flips == 1


def test_fast_forward_stopped_at_once_leaves_the_table_as_it_was(launch):
    sit(driver := launch(size=TINY), Rules(), SOLO, "9S", "4H")
    play_to(driver, "rest", when=lambda match: match.game.flips)
    cards = shown(driver).cards
    for _ in range(2):
        driver.click("fast")
        for _ in range(7):
            driver.frame()
            assert shown(driver).cards == cards


def test_fast_forward_in_the_last_war_does_not_show_its_tie_again(launch):
    sit(driver := launch(size=TINY), Rules(), SOLO, "9S 2S KS 5S.", "9H 3H 4H.")
    play_to(driver, "rest", when=lambda match: match.game.tied)
    driver.click("fast")
    beats = set()
    driver.until(lambda: ended(driver) or beats.add(shown(driver).beat.name))
    assert "decide" in beats and "tie" not in beats


def test_with_only_computers_left_no_button_is_offered_that_would_do_nothing(launch):
    sit(
        driver := launch(size=TINY),
        Rules(),
        ("human", "normal", "normal"),
        "2S.",
        "AS 3S 5S 7S 9S.",
        "KS 4S 6S 8S 10S.",
    )
    driver.press(pygame.K_SPACE)
    driver.until(lambda: shown(driver).beat.rushing)
    assert not {"auto", "fast"} & driver.scene.controls.keys()
