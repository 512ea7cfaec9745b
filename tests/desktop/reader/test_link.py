"""With no reader it does nothing, and whatever goes wrong, the game goes on."""

import sys

import pygame
import pytest

from tests.support.listener import Listener
from tests.support.playing import SOLO, play_to, sit
from war import app
from war.desktop import sdl
from war.desktop.reader import link
from war.engine.rules import Rules
from war.scenes.play.table import Table


class Panic(BaseException):
    """As accesskit raises one."""


def panic(*_):
    raise Panic("in Rust")


def plays_on(driver):
    driver.click("play")
    play_to(driver, "show", progress=0)
    return isinstance(driver.scene, Table)


def test_nothing_is_made_until_a_reader_comes_or_after_it_has_gone(launch, monkeypatch):
    outlines = []
    outline_of = link.outline_of
    monkeypatch.setattr(link, "outline_of", lambda scene: outlines.append(scene) or outline_of(scene))
    reader = Listener(launch(dt=0.1), monkeypatch, listening=False)
    sit(reader.driver, Rules(), SOLO, "KS", "5H")
    play_to(reader.driver, "rest", when=lambda match: match.game.flips)
    assert (outlines, reader.updates) == ([], 0)
    reader.comings_and_goings.append(True)
    assert reader.heard(1) == ["Fox: 25 cards. Bear: 25 cards."]
    reader.comings_and_goings.append(False)
    outlines.clear()
    reader.press("Flip")
    assert (reader.heard(2), outlines) == ([], [])


def test_a_reader_that_comes_wakes_a_sleeping_game(reader, monkeypatch):
    naps = []
    monkeypatch.setattr(sdl, "wait_for_event", naps.append)
    reader.comings_and_goings.append(True)
    reader.driver.app._sleep(app.LONGEST_NAP)
    assert sum(naps) == app.LISTEN_EVERY


def test_a_screen_at_rest_sends_nothing(reader):
    before = reader.updates
    reader.driver.wait(2)
    assert reader.updates == before


@pytest.mark.parametrize("where", ["import", "adapter"])
def test_the_game_starts_even_if_accesskit_does_not(launch, monkeypatch, capsys, where):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "real")
    monkeypatch.setattr(link, "Adapter", panic)
    if where == "import":
        for module in "war.desktop.reader.link", "war.desktop.reader.adapter":
            monkeypatch.delitem(sys.modules, module)
        monkeypatch.setitem(sys.modules, "accesskit", None)
    driver = launch(dt=0.1)
    driver.app.reader.after_starting(driver.app.window)
    assert plays_on(driver)
    complaint = capsys.readouterr().err
    assert complaint.count("screen readers") == 1
    assert ("ModuleNotFoundError" if where == "import" else "Panic") in complaint


def test_the_game_goes_on_after_a_panic_over_a_tree(reader, capsys):
    reader.send = panic
    assert plays_on(reader.driver)
    assert capsys.readouterr().err.count("screen readers") == 1
