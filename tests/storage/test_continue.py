"""A game that is quit or killed goes on as it would have."""

import json
import threading
from dataclasses import replace

import pygame
import pytest

from tests.support.playing import FOUR, PAIR, SOLO
from tests.support.sampling import sampled
from tests.support.storage import (
    eventually,
    game_of,
    kill,
    play_a_flip,
    play_until,
    position,
    resume,
    skip_to_the_result,
    tap,
)
from war.cli import main
from war.engine.cards import name, read_piles
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.engine.starting import new_game
from war.engine.war import levels
from war.playthrough import autosave
from war.scenes.play.result import Result
from war.storage.disk import files
from war.storage.formats import read_saved_game
from war.storage.saved_game import LONGEST_CLOCK

HARD, EASY = ("human", "hard"), ("human", "easy")


def early_war(setup):
    """The first deal with a war at its third flip, and more to play after it."""
    for deal in range(1, 5000):
        game = new_game(replace(setup, deal=deal))
        for _ in range(3):
            game.step()
        if game.tied and game.wars == 1:
            return game.setup
    raise AssertionError


def assert_as_replayed(game, capsys):
    assert main(["replay", "--saved", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts["piles"] == [[name(card) for card in pile] for pile in game.piles]
    assert (facts["flips"], facts["wars"], facts["counts"]) == (game.flips, game.wars, list(game.counts()))
    assert facts["reason"] == (game.outcome and game.outcome.reason)


WARS = {key: early_war(Setup(preset.rules, HARD)) for key, preset in PRESETS.items()} | {
    "easy": early_war(Setup(Rules(), EASY)),
    "three-seats": early_war(Setup(Rules(war_joins="tied", jokers="each"), ("human", "hard", "easy"))),
    "four-seats": early_war(Setup(Rules(short="lose"), FOUR)),
    "swapped": early_war(Setup(Rules(), HARD, swaps=1)),
    "given": Setup(Rules(jokers="two"), HARD, piles=read_piles(["2S JK 3S AS 5D", "9H JK 4H KH 6D"])),
}


@pytest.mark.parametrize("setup", sampled(WARS.values(), one_in=2), ids=WARS)
def test_a_game_quit_mid_war_ends_as_it_would_have(start, capsys, setup):
    driver = start(setup)
    left = game_of(driver)
    play_until(driver, lambda: left.tied)
    driver = resume(start())
    game = game_of(driver)
    assert game is not left and position(game) == position(left) and game.at_stake
    assert_as_replayed(left, capsys)
    play_a_flip(driver)
    skip_to_the_result(driver)
    unbroken = new_game(setup)
    unbroken.finish()
    assert position(game) == position(unbroken)
    kill(driver)
    assert_as_replayed(unbroken, capsys)


def test_the_same_deal_swapped_comes_back_swapped(start):
    driver = start(Setup(PRESETS["quick"].rules, SOLO, 7))
    skip_to_the_result(driver)
    driver.wait(2)
    driver.click("story")
    driver.click("swap")
    left = game_of(driver)
    play_a_flip(driver)
    assert left.setup.swaps == 1 and position(game_of(resume(start()))) == position(left)


def frame_by_frame(driver, frames, slap_every=0):
    """What happens, and when, as people tap on."""
    match, seen = driver.scene.match, []
    for frame in range(1, frames):
        tap(driver)
        if slap_every and frame % slap_every == 0:
            driver.post(pygame.KEYDOWN, key=pygame.K_n, mod=0, scancode=0)
        driver.frame()
        seen.append((match.clock, match.game.history(), match.game.counts(), match.game.outcome))
    return seen


def test_a_timed_game_keeps_its_clock_and_ends_at_the_same_moment(start):
    futures = []
    for interrupted in False, True:
        driver = start(early_war(Setup(Rules(minutes=1), HARD)))
        match = driver.scene.match
        match.clock = 45
        play_until(driver, lambda match=match: match.game.tied and match.resting)
        driver.wait(0.25)
        if interrupted:
            driver = resume(start())
        futures.append(frame_by_frame(driver, 70))
    assert futures[0] == futures[1] and futures[0][-1][-1].reason == "limit"


@pytest.mark.parametrize("players", [EASY, FOUR], ids=["two", "four"])
def test_ratscrew_keeps_its_slaps_and_the_paw_on_its_way(start, capsys, players):
    futures = []
    for interrupted in False, True:
        driver = start(Setup(Rules(game="ratscrew", slaps="all"), players, 3))
        if "new" in driver.scene.controls:
            driver.wait(0.75)
            driver.click("new")
        match = driver.scene.match
        play_a_flip(driver)
        driver.press(pygame.K_n)
        assert match.game.last_move.kind == "wrong-slap"
        play_until(driver, lambda m=match: m.game.pattern and m.coming_slap and m.resting and m.since_step)
        if interrupted:
            driver = resume(start())
            assert_as_replayed(match.game, capsys)
        futures.append(frame_by_frame(driver, 40, slap_every=17))
    assert futures[0] == futures[1] and len(futures[0][-1][1].choices) > 2


def test_three_more_flips_survives_a_kill_in_the_same_frame(start):
    driver = start(WARS["classic"])
    left = game_of(driver)
    play_until(driver, lambda: left.tied)
    driver.click("pause")
    driver.dt = 0.1
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.scene.controls["flag"].rect.center)
    driver.until(lambda: left.limit)
    driver.frame()
    kill(driver)
    driver = resume(start())
    game = game_of(driver)
    play_until(driver, lambda: isinstance(driver.scene, Result))
    left.finish()
    assert position(game) == position(left) and game.outcome.reason == "limit" and game.limit == 6


def test_retuning_the_levels_does_not_move_a_stored_game(start, monkeypatch):
    driver = start(Setup(Rules(), ("human", "hard", "easy"), 5))
    left = game_of(driver)
    driver.click("fast")
    driver.until(lambda: left.steps > 40)
    monkeypatch.setattr(levels.Thinker, "choose", lambda self, pot, dice: sorted(pot))
    assert position(game_of(resume(start()))) == position(left)
    retuned = new_game(left.setup)
    for _ in range(left.steps):
        retuned.step()
    assert retuned.piles != left.piles


@pytest.mark.parametrize(
    "setup",
    [Setup(Rules(), PAIR, 7), Setup(Rules(minutes=3), HARD, 7), Setup(Rules(game="ratscrew"), EASY, 3)],
    ids=["war", "timed", "ratscrew"],
)
def test_a_kill_would_lose_under_a_second_whether_people_play_or_sit_still(start, setup):
    driver = start(setup, dt=0.125)
    match, store, past = driver.scene.match, driver.app.context.store, []
    for frame in range(130):
        if frame % 40 < 24:
            tap(driver)
        driver.frame()
        past.append(match.game.steps)
        assert store.saved.history.steps >= past[-7:][0]
        if setup.rules.minutes:
            assert match.clock - store.saved.clock < 0.75
    driver.until(lambda: match.resting and match.since_step > 3)
    kill(driver)
    assert position(game_of(resume(start()))) == position(match.game) and match.game.steps > 3


def test_a_kill_does_not_restart_the_computers_slap(start):
    driver = start(Setup(Rules(game="ratscrew"), EASY, 1, read_piles(["7S 2C 3C", "7H 4D 5D"])))
    match = driver.scene.match
    play_until(driver, lambda: match.game.pattern and match.since_step >= 1.5)
    kill(driver)
    assert match.coming_slap and resume(start()).scene.match.since_step >= 1


def test_play_goes_on_while_the_disk_hangs(start, folder, monkeypatch):
    hanging, freed, write, writers = threading.Event(), threading.Event(), files.write, set()

    def hang(path, value):
        writers.add(threading.current_thread())
        assert threading.current_thread() is not threading.main_thread()
        hanging.set()
        freed.wait()
        write(path, value)

    monkeypatch.setattr(files, "write", hang)
    try:
        driver = start(Setup(PRESETS["quick"].rules, SOLO, 7))
        game = game_of(driver)
        driver.app.context.store.writer.start()
        eventually(hanging.is_set)
        play_a_flip(driver)
        driver.click("mute")
        skip_to_the_result(driver)
        assert read_saved_game() is None
    finally:
        freed.set()
    eventually(lambda: (saved := read_saved_game()) and position(saved.restore()) == position(game))
    assert len(writers) == 1


def test_a_timed_game_left_mid_war_for_days_is_still_stored(start):
    driver = start(early_war(Setup(Rules(minutes=1), HARD)))
    match = driver.scene.match
    play_until(driver, lambda: match.game.tied)
    match.clock = match.since_step = LONGEST_CLOCK
    driver.wait(1)
    assert position(game_of(resume(start()))) == position(match.game)


def test_a_game_too_long_to_store_plays_on(start, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_STEPS", 2)
    driver = start(Setup(Rules(), SOLO, 7))
    game = game_of(driver)
    play_until(driver, lambda: game.steps == 4)
    assert game_of(resume(start())).steps == 2
