"""Starting War while it is open, and stopping it from outside."""

import errno
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

from tests.support.fonts import squares, write_font
from tests.support.storage import contents, stock
from war import app
from war import launch as launching
from war.desktop import second_launch
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes import languages
from war.storage.disk import lock as locks
from war.storage.disk.lock import FolderLock, Knock, TakenError
from war.storage.family.settings import Settings
from war.storage.formats import read_saved_game
from war.storage.store import Store
from war.words import set_language

SETUP = Setup(Rules(), ("normal", "normal"), 7)


@pytest.fixture(autouse=True)
def quickly(launch, monkeypatch):
    monkeypatch.setattr(app.App, "_chores", lambda self: ())
    monkeypatch.setattr(languages, "system_language", lambda: "en")
    monkeypatch.setattr(second_launch, "LOOK_EVERY", 0.001)
    pygame.event.clear()
    yield
    set_language("en")


@pytest.fixture
def first(folder):
    """The lock of a copy that is open."""
    stock(folder)
    lock = FolderLock(folder)
    lock.acquire()
    yield lock
    lock.release()


@pytest.fixture
def signs(monkeypatch):
    shown = []
    lettering = second_launch.text.lettering

    def note(size, words, *style):
        shown.append(words)
        return lettering(size, words, *style)

    monkeypatch.setattr(second_launch.text, "lettering", note)
    return shown


def on_knock(monkeypatch, answer):
    make = Knock.make

    def make_and_answer(knock):
        made = make(knock)
        threading.Timer(0.01, answer).start()
        return made

    monkeypatch.setattr(Knock, "make", make_and_answer)


@pytest.mark.parametrize(("number", "held"), [(errno.EACCES, False), (0, False), (errno.ENOLCK, True)])
def test_any_refusal_means_another_copy_unless_the_disk_has_no_locks(folder, monkeypatch, number, held):
    def refuse(file):
        raise OSError(number, "Windows says EACCES, and Wine says nothing")

    monkeypatch.setattr(locks, "_lock", refuse)
    lock = FolderLock(folder)
    with suppress(TakenError):
        lock.acquire()
    assert lock.held == held
    lock.release()


def test_a_second_launch_is_over_within_five_seconds():
    assert second_launch.WAIT_FOR_AN_ANSWER + second_launch.SHOW_THE_SIGN_FOR < 4


def test_a_second_launch_ends_quietly_once_the_first_has_come_forward(folder, first, signs, monkeypatch):
    on_knock(monkeypatch, Knock(folder).remove)
    assert launching.run(None) == 0
    assert not signs


@pytest.mark.parametrize(("setup", "status", "words"), [(None, 0, "already open"), (SETUP, 1, "not dealt")])
def test_with_no_answer_it_says_that_war_is_open(
    folder, first, signs, monkeypatch, capsys, setup, status, words
):
    monkeypatch.setattr(second_launch, "WAIT_FOR_AN_ANSWER", 0.01)
    monkeypatch.setattr(second_launch, "SHOW_THE_SIGN_FOR", 0.05)
    before = contents(folder)
    assert launching.run(setup) == status
    assert set(signs) == {"War is already open."}
    assert words in capsys.readouterr().err
    assert contents(folder) == before
    assert not Knock(folder).waiting


def test_a_launch_as_the_first_is_quitting_opens_with_its_last_write(folder, first, monkeypatch):
    quitting = Store(folder, first)
    quitting.keep_settings(Settings(table="wood"))
    on_knock(monkeypatch, quitting.writer.close)
    monkeypatch.setattr(app.App, "loop", lambda self: self.context.change(pace="slow"))
    assert launching.run(None) == 0
    settings = Store(folder).settings
    assert (settings.table, settings.pace) == ("wood", "slow")


def test_the_open_game_answers_a_knock_only_once_it_is_in_front(launch, folder, monkeypatch):
    folder.mkdir()
    driver = launch(dt=0.25)
    asked = []
    monkeypatch.setattr(type(driver.app.window), "focused", False)
    monkeypatch.setattr(type(driver.app.window), "focus", lambda window: asked.append(window))
    knock = Knock(folder)
    knock.make()
    driver.wait(1)
    assert len(asked) == 1
    assert knock.waiting
    monkeypatch.setattr(type(driver.app.window), "focused", True)
    driver.wait(0.25)
    assert not knock.waiting


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_never_lands_inside_a_step(monkeypatch, number):
    frame = app.App.frame
    games = []

    def hurried_frame(self, dt, nap=0):
        if not games:
            games.append(self.context.scenes.top.playthrough.game)
            interrupt_its_third_step(games[0])
        frame(self, app.LONGEST_DT)

    def interrupt_its_third_step(game):
        step = type(game).step

        def interrupted_step(stepping):
            if stepping is game and game.steps == 2:
                card = game.piles[0].popleft()
                signal.raise_signal(number)
                game.piles[0].appendleft(card)
            return step(stepping)

        monkeypatch.setattr(type(game), "step", interrupted_step)

    monkeypatch.setattr(app.App, "frame", hurried_frame)
    monkeypatch.setattr(app, "FRAMES_A_SECOND", 0)
    before = signal.signal(number, signal.default_int_handler)  # a test run in the background ignores Ctrl-C
    try:
        assert launching.run(SETUP) == 0
        assert signal.getsignal(number) is signal.default_int_handler
    finally:
        signal.signal(number, before)
    assert read_saved_game().restore().piles == games[0].piles
    assert games[0].steps >= 3


def test_input_during_the_start_waits_for_only_one_of_its_chores(launch, monkeypatch):
    game = launch().app
    sound = []

    def tap():
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            at = game.context.scenes.top.controls["mute"].rect.center
            pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT, touch=False))

    monkeypatch.setattr(game, "_chores", lambda: [tap, lambda: sound.append(game.context.settings.sound)])
    monkeypatch.setattr(game, "loop", lambda: None)
    game.run()
    assert sound == [False]


QUITS_WHILE_LOOKING_FOR_FONTS = """
import pathlib, sys, threading, time
from war.launch import App, run
from war.scenes.languages import look_for_fonts_soon
from war.ui.lettering import system_fonts

font_is_open = threading.Event()

def opened_slowly(path, opened=system_fonts._opened):
    font = opened(path)
    font_is_open.set()
    time.sleep(0.1)
    return font

system_fonts.folders = lambda: [pathlib.Path(sys.argv[1])]
system_fonts._opened = opened_slowly
App.run = lambda app: (look_for_fonts_soon(), font_is_open.wait())
run(None)
time.sleep(0.15)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not take its data folder from HOME")
def test_quitting_during_the_search_for_a_font_is_quiet(tmp_path):
    for name in "abc":
        write_font(tmp_path / f"{name}.ttf", squares("ξ"))
    ended = subprocess.run(
        [sys.executable, "-c", QUITS_WHILE_LOOKING_FOR_FONTS, tmp_path],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": "", "LANGUAGE": "en"},
        capture_output=True,
        check=False,
    )
    assert (ended.returncode, ended.stderr) == (0, b"")
