"""Settings come back, and each game is counted once."""

import errno
from dataclasses import replace

import pytest

from tests.support.playing import PAIR, SOLO
from tests.support.storage import eventually, game_of, kill, numbers, play_a_flip, resume, skip_to_the_result
from war.app import App
from war.engine.cards import read_piles
from war.engine.options import PRESETS
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.play.result import Result
from war.storage import formats
from war.storage.disk import files
from war.storage.family.character import Character
from war.storage.family.profile import HIGHEST_COUNT, Profile
from war.storage.family.roster import MOST_KEPT, Roster
from war.storage.formats import read_saved_game

# The first seat wins a flip, then a war of six cards, and with it the game.
SHORT = Setup(Rules(), SOLO, piles=read_piles(["AS 9S 2S KS", "3H 9H AH 4H"]))
WON_ONCE = [("fox", 1, 1, 6)]


def scores(driver):
    return numbers(driver.app.context.store)


def test_settings_rules_players_and_the_window_come_back(start, folder):
    driver = start()
    for control in (
        "games",
        "simple",
        "done",
        "length-end",
        "mute",
        "family",
        "level-1",
        "add-computer",
        "back",
        "dress-0",
        "looks",
        "owl",
        "name",
    ):
        driver.click(control)
    driver.type("Zoë Ж{0}%s")
    for control in "done", "done", "grown-ups", "settings", "table-night":
        driver.click(control)
    driver.resize((610, 450))
    driver.wait(1)
    chosen = driver.app.context.settings
    kill(driver)
    assert (chosen.rules, chosen.players) == (PRESETS["simple"].rules, ("human", "hard", "hard"))
    assert (chosen.sound, chosen.table, chosen.cast[0].animal) == (False, "night", "owl")
    assert chosen.cast[0].name == "Zoë Ж{0}%s"
    again = App(folder)  # not `start`, which sets the size
    assert (again.context.settings, again.window.size) == (chosen, (610, 450))
    again.close()
    driver = start()
    driver.click("play")
    assert game_of(driver).rules == chosen.rules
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
    assert scores(start()) == [("fox", 2, 2, 6)]


def test_clearing_the_board_takes_a_hold_and_lasts(start):
    skip_to_the_result(start(SHORT))
    driver = start()
    driver.click("grown-ups")
    driver.click("players")
    driver.click(f"player-{driver.app.context.settings.cast[0].id}")
    driver.click("clear", hold=0.5)
    assert scores(driver) == WON_ONCE
    driver.hold("clear")
    driver.click("back")
    assert not scores(driver)
    driver.app.context.store.writer.start()
    eventually(lambda: not formats.read(files.data_folder() / "scores.json", Roster).value.players[0].games)
    assert read_saved_game().restore().outcome and not scores(start())


def test_a_full_roster_still_counts_and_still_opens(start, folder):
    veteran = Profile(Character("veteran", "bear"), HIGHEST_COUNT, HIGHEST_COUNT)
    others = [Profile(Character(str(n), "fox", name=str(n))) for n in range(MOST_KEPT - 1)]
    folder.mkdir()
    files.write(folder / "scores.json", Roster(players=(veteran, *others)))
    skip_to_the_result(start(replace(SHORT, players=PAIR)))
    driver = start()
    for control in "grown-ups", "players", "next":
        driver.click(control)
    assert len(driver.app.context.store.roster.players) == MOST_KEPT
    assert scores(driver) == [("bear", HIGHEST_COUNT, HIGHEST_COUNT, 0), ("0", 1, 1, 6)]
