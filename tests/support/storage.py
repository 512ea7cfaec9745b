"""Playing, stopping and looking at the disk, for the tests of what is stored."""

import json
import shutil
import time
from pathlib import Path

import pygame

from tests.support.playing import answer
from war.scenes.play.result import Result
from war.scenes.play.table import Table
from war.table.keys import FLIP_KEYS

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
NAMES = ("game.json", "settings.json", "scores.json")
QUICKLY = {"dt": 0.25, "size": (400, 400)}


def stock(folder, game="war", version=1):
    """A folder as that version left it."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, sample in zip(NAMES, (game, "settings", "scores"), strict=True):
        shutil.copy(SAMPLES / f"{sample}-{version}.json", folder / name)
    if version >= 3:
        shutil.copy(SAMPLES / f"shelf-{version}.json", folder / "shelf.json")


def edit(path, *keys, to):
    whole = inner = json.loads(path.read_bytes())
    for key in keys[:-1]:
        inner = inner[key]
    inner[keys[-1]] = to
    path.write_text(json.dumps(whole))


def numbers(store):
    """Of each player who has played: the name or else the animal, games, wins and biggest war."""
    return [
        (each.who.name or each.who.animal, each.games, each.wins, each.biggest_war)
        for each in store.roster.players
        if each.games
    ]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json") if path.is_file()}


def game_of(driver):
    assert isinstance(driver.scene, Table)
    return driver.scene.playthrough.game


def position(game):
    return game.setup, game.history(), [*map(list, game.piles)], game.aside, game.at_stake, game.outcome


def tap(driver):
    for key in FLIP_KEYS:
        driver.post(pygame.KEYDOWN, key=key, mod=0, scancode=0)
        driver.post(pygame.KEYUP, key=key, mod=0, scancode=0)


def play_until(driver, done):
    """Tap whenever the table is at rest, and answer whatever is asked."""
    match = driver.scene.match

    def play():
        if match.resting:
            tap(driver)
        elif match.beat.kind.asks:
            answer(driver)

    driver.until(lambda: done() or play(), 600)


def play_a_flip(driver):
    game = game_of(driver)
    steps = game.steps
    play_until(driver, lambda: game.steps > steps)


def resume(driver):
    """Press Continue, in no time at all."""
    assert driver.scene.controls["play"].label == "Continue"
    dt, driver.dt = driver.dt, 1e-300
    driver.click("play")
    driver.dt = dt
    return driver


def skip_to_the_result(driver):
    driver.click("pause")
    driver.hold("skip")
    driver.until(lambda: isinstance(driver.scene, Result))


def kill(driver):
    """What the game has handed to the writer reaches the disk, and nothing that it would store on leaving."""
    driver.app.context.store.writer.close()


def news(driver):
    driver.frame()
    return list(driver.app.context.scenes.news)


def eventually(done):
    """Wait for another thread. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
