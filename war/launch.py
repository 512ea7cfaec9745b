"""The way into the game: the display, the lock on its folder, and the report if it crashes."""

import os
import sys
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from war.app import App
from war.desktop.crash import report_crash
from war.desktop.sdl import open_display
from war.desktop.second_launch import take_over
from war.desktop.signals import quitting_in_good_order
from war.engine.setup import Setup
from war.storage.disk import files
from war.storage.disk.lock import FolderLock, TakenError

FAILED = 1  # the exit status


def run(setup: Setup | None) -> int:
    """pygame is left to quit as Python does, which is after the other threads have finished with it."""
    if not open_display():
        _complain("there is no display to open a window on; `war replay` plays a game without one.")
        return FAILED
    folder = files.data_folder()
    try:
        with quitting_in_good_order():
            return _play_unless_open(folder, setup)
    except Exception:
        report_crash(folder)
        return FAILED


def _play_unless_open(folder: Path, setup: Setup | None) -> int:
    lock = FolderLock(folder)
    if _may_open(folder, lock):
        _play(folder, setup, lock)
        return 0
    if setup:
        _complain("War is already open, so this game was not dealt. Close it and try again.")
        return FAILED
    _complain("War is already open.")
    return 0


def _may_open(folder: Path, lock: FolderLock) -> bool:
    try:
        lock.acquire()
    except TakenError:
        return take_over(folder, lock)
    except OSError:
        pass  # the game can be played without its folder, and the writer keeps trying
    return True


def _play(folder: Path, setup: Setup | None, lock: FolderLock) -> None:
    app = App(folder, setup, lock)
    try:
        app.run()
        app.close()
    except Exception:
        # Store nothing more: the game in memory may be the very thing that is wrong.
        app.context.store.writer.close()
        raise


def _complain(sentence: str) -> None:
    print(f"war: {sentence}", file=sys.stderr)  # with no console, this does nothing
