"""A folder that cannot be written, a full disk, a second copy, an odd home, and a crash."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from build_scripts.bench import kill_test
from tests.support.playing import SOLO
from tests.support.storage import contents, eventually, game_of, kill, news, play_a_flip, position, stock
from war.app import App
from war.desktop.crash import report_crash
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.storage.disk import files
from war.storage.disk.writer import CANNOT_SAVE, SECOND_COPY
from war.storage.family.settings import Settings
from war.storage.formats import read_saved_game
from war.storage.store import Store

ROOT = Path(__file__).parents[2]
SETUP = Setup(Rules(), SOLO, 7)


def is_stored(game):
    return (saved := read_saved_game()) and position(saved.restore()) == position(game)


def test_a_folder_that_cannot_be_written(start, folder):
    folder.write_text("in the way")
    driver = start(SETUP)
    driver.app.context.store.writer.start()
    eventually(lambda: driver.app.context.store.notices)
    play_a_flip(driver)
    driver.wait(0.5)
    assert news(driver) == [CANNOT_SAVE] and folder.read_text() == "in the way"
    folder.unlink()
    eventually(lambda: is_stored(game_of(driver)))


def test_a_full_disk_keeps_the_old_files_and_catches_up_unprompted(start, folder, monkeypatch):
    play_a_flip(start(SETUP))
    driver = start()
    before, tries = contents(folder), []

    def full(descriptor):
        os.ftruncate(descriptor, 10)
        tries.append(descriptor)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        driver.app.context.store.writer.start()
        driver.click("mute")
        driver.click("play")
        play_a_flip(driver)
        driver.wait(0.5)
        eventually(lambda: len(tries) > 12)
        assert news(driver) == [CANNOT_SAVE] and contents(folder) == before
    eventually(lambda: is_stored(game_of(driver)) and not Store(folder).settings.sound)


def test_a_write_that_fails_leaves_no_draft_and_one_too_large_is_not_made(tmp_path):
    (tmp_path / "taken.json").mkdir()
    for name, value in ("taken.json", 1), ("large.json", "x" * files.LARGEST_FILE):
        with pytest.raises(OSError):
            files.write(tmp_path / name, value)
    assert [path.name for path in tmp_path.iterdir()] == ["taken.json"]


def test_a_second_copy_plays_but_writes_nothing_even_once_the_first_has_gone(start, folder):
    first = App(folder, SETUP)
    first.context.store.writer.start()
    eventually(read_saved_game)
    second = start()
    second.app.context.store.writer.start()
    eventually(lambda: second.app.context.store.notices)
    first.close()
    before = contents(folder)
    second.click("play")
    play_a_flip(second)
    kill(second)
    assert news(second) == [SECOND_COPY] and contents(folder) == before


def test_a_copy_that_starts_as_another_quits_does_not_undo_its_last_write(start, folder):
    first = Store(folder)
    second = start()
    first.keep_settings(Settings(table="night"))
    first.writer.close()
    kill(second)
    assert news(second) == [SECOND_COPY] and Store(folder).settings.table == "night"


def test_a_real_process_holds_the_folder_until_it_is_killed(start, folder):
    with kill_test.playing(folder, SETUP):
        eventually(lambda: (saved := read_saved_game()) and saved.history.steps)
        second = start()
        kill(second)
        assert news(second) == [SECOND_COPY]
    third = start()
    third.click("mute")
    kill(third)
    assert not news(third) and not Store(folder).settings.sound
    assert read_saved_game().setup == SETUP


CRASH = """
import sys, pygame
from war.cli import main
from war.scenes.play.table import Table

def update(table, dt, update=Table.update):
    if table.playthrough.game.steps == 1:
        table.leave()
        table.playthrough.game.piles[0].clear()
        raise RuntimeError("a fault")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0))
    return update(table, 0.25)

Table.update = update
pygame.display.message_box = lambda title, message, **_: open(sys.argv[1], "wb").write(message.encode())
if sys.argv[2] == "windowed":
    sys.stdout = sys.stderr = None
sys.exit(main(["play", "--deal", "7"]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not take its data folder from HOME")
@pytest.mark.parametrize("console", ["console", "windowed"])
def test_a_crash_in_a_home_with_spaces_and_accents(tmp_path, console):
    home, box = tmp_path / "Zoë и Жора O'Neil {0}", tmp_path / "box"
    environment = os.environ | {"HOME": str(home), "XDG_DATA_HOME": "", "LANG": "C", "LC_ALL": "C"}
    command = [sys.executable, "-c", CRASH, box, console]
    ended = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=False)
    (log,) = home.rglob("War/crash.log")
    message = box.read_text(encoding="utf-8")
    assert ended.returncode == 1 and message.startswith("Sorry") and str(log) in message
    assert "Traceback" not in message and (b"Sorry" in ended.stderr) == (console == "console")
    assert "RuntimeError: a fault" in log.read_text(encoding="utf-8")
    game = read_saved_game(log.parent).restore()
    assert (game.steps, sum(game.counts()) + len(game.at_stake)) == (1, 52)


def test_a_crash_with_nowhere_to_log_still_shows_its_message(folder, monkeypatch):
    class Gone:
        def write(self, text):
            raise BrokenPipeError

    shown = []
    stock(folder)
    monkeypatch.setattr(sys, "stderr", Gone())
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: shown.append(text.encode()))
    try:
        raise RuntimeError("a fault in \udcff")
    except RuntimeError:
        report_crash(folder / "game.json")
    assert len(shown) == 1 and shown[0].endswith(b"RuntimeError: a fault in ?")
