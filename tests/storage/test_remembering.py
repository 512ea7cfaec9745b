"""Settings come back, and the scoreboard counts each game once."""

import errno
from dataclasses import replace

import pytest

from tests.support.storage import eventually, game_of, kill, play_a_flip, resume, skip_to_the_result
from tests.support.tour import PAIR, SOLO
from war.app import App
from war.engine.cards import read_piles
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.result import Result
from war.storage import files
from war.storage.saved_game import read_saved_game
from war.storage.scoreboard import HIGHEST_COUNT, MOST_PEOPLE, Score, Scoreboard
from war.storage.settings import Character, Settings

# The first seat wins a flip, then a war of six cards, and with it the game.
SHORT = Setup(Rules(), SOLO, piles=read_piles(["AS 9S 2S KS", "3H 9H AH 4H"]))
WON_ONCE = (Score(Character("fox"), 1, 1, 6),)


def scores(driver):
    return driver.app.context.store.scoreboard.scores


def test_settings_rules_players_and_the_window_come_back(start, folder):
    driver = start()
    for control in (
        "games",
        "simple",
        "done",
        "length-end",
        "mute",
        "family",
        "hard-1",
        "add",
        "animal-0",
        "name-0",
    ):
        driver.click(control)
    driver.type("Zoë Ж{0}%s")
    for control in "back", "grown-ups", "settings", "table-night":
        driver.click(control)
    driver.resize((610, 450))
    driver.wait(1)
    chosen = driver.app.context.settings
    kill(driver)
    assert (chosen.rules, chosen.players) == (PRESETS["simple"].rules, ("human", "hard", "human"))
    assert (chosen.sound, chosen.table, chosen.cast[0]) == (False, "night", Character("panda", "Zoë Ж{0}%s"))
    again = App(folder)  # not `start`, which sets the size
    assert (again.context.settings, again.window.size) == (chosen, (610, 450))
    again.close()
    driver = start()
    driver.click("play")
    assert game_of(driver).rules == replace(chosen.rules, until="first-out")
    assert game_of(driver).setup.players == chosen.players


@pytest.mark.parametrize("stop", [kill, lambda driver: None], ids=["killed", "quit"])
@pytest.mark.parametrize("moment", ["last-war", "result", "home", "again"])
def test_a_game_is_counted_once_wherever_it_stops(start, stop, moment):
    driver = start(SHORT)
    if moment == "last-war":
        for _ in range(3):
            play_a_flip(driver)
        assert game_of(driver).outcome and not scores(driver)
    else:
        skip_to_the_result(driver)
        driver.wait(2)
    if moment in ("home", "again"):
        driver.click(moment)
    stop(driver)
    if moment == "last-war":  # its result has yet to be seen
        (driver := start()).click("play")
        driver.until(lambda: isinstance(driver.scene, Result))
    assert scores(start()) == scores(start()) == WON_ONCE


@pytest.mark.parametrize("writes", range(3))
@pytest.mark.parametrize("again", [False, True])
def test_a_game_is_counted_once_if_death_comes_between_two_files(start, monkeypatch, writes, again):
    play_a_flip(start(SHORT))
    driver = resume(start())
    skip_to_the_result(driver)
    if again:
        driver.wait(2)
        driver.click("again")
    write, lives = files.write, iter(range(writes))
    with monkeypatch.context() as patch:
        patch.setattr(files, "write", lambda *what: next(lives, None) is None or write(*what))
        kill(driver)
    driver = start()
    if "new" in driver.scene.controls:
        skip_to_the_result(resume(driver))
    assert scores(start()) == WON_ONCE


def test_a_stored_game_is_not_counted_again_when_only_the_scores_had_room(start, monkeypatch):
    skip_to_the_result(start(SHORT))
    driver, write = start(SHORT), files.write

    def only_scores(path, value):
        if path.name == "game.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, value)

    with monkeypatch.context() as patch:
        patch.setattr(files, "write", only_scores)
        skip_to_the_result(driver)
        kill(driver)
    assert scores(start()) == (Score(Character("fox"), 2, 2, 6),)


def test_clearing_the_board_takes_a_hold_and_lasts(start):
    skip_to_the_result(start(SHORT))
    driver = start()
    driver.click("grown-ups")
    driver.click("trophy")
    driver.click("clear", hold=0.5)
    assert scores(driver) == WON_ONCE
    driver.hold("clear")
    driver.click("back")
    assert not scores(driver)
    driver.app.context.store.writer.start()
    eventually(lambda: not files.read(files.data_folder() / "scores.json", Scoreboard).value.scores)
    assert read_saved_game().restore().outcome and not scores(start())


def test_two_seats_with_one_name_are_one_person_with_the_best_of_both(start):
    driver = start()
    driver.app.context.change(cast=(Character("fox", "Sam"), Character("bear", "sam"), *Settings().cast[2:]))
    piles = read_piles(["9S 2S KS 2D 3D 4D 5D 6D 7D 8D", "9H AH 4H 3C 4C 5C 6C 7C 8C 9C"])
    driver = start(replace(SHORT, rules=Rules(won="aside"), players=PAIR, piles=piles))
    skip_to_the_result(driver)
    assert scores(driver) == (Score(Character("bear", "sam"), 1, 1, 6),)


def test_a_full_board_still_counts_and_still_opens(start, folder):
    full = [Score(Character("owl", str(n)), 1, 0, 0) for n in range(MOST_PEOPLE - 1)]
    full.append(Score(Character("bear"), HIGHEST_COUNT, HIGHEST_COUNT, 0))
    folder.mkdir()
    files.write(folder / "scores.json", Scoreboard(scores=tuple(full)))
    skip_to_the_result(start(replace(SHORT, players=PAIR)))
    driver = start()
    driver.click("grown-ups")
    driver.click("trophy")
    driver.click("next")
    assert len(scores(driver)) == MOST_PEOPLE and scores(driver)[:2] == (full[-1], *WON_ONCE)
