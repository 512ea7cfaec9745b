"""Every test runs with no display or sound card, and with a data folder and fonts of its own."""

import gc
import os
import random

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from functools import cache, lru_cache, wraps

import pygame
import pytest

from tests.support.fonts import JAPANESE, forget_fonts, squares, write_font
from tests.support.sight import LabellingCache
from tests.support.skimming import SkimmingDriver
from war.app import App
from war.desktop import window
from war.desktop.sdl import open_display
from war.scenes import languages
from war.storage.disk import files
from war.ui.audio import speaker
from war.ui.drawing import paint
from war.ui.lettering import system_fonts, text
from war.words import set_language


def pytest_collection_finish():
    gc.freeze()  # as the game does, or every full collection would look through all the modules and tests


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "data_folder", lambda: tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def the_same_deals_every_time():
    random.seed(1)


@pytest.fixture(autouse=True, scope="session")
def made_up_japanese_font(tmp_path_factory):
    fonts = tmp_path_factory.mktemp("fonts")
    write_font(fonts / "japanese.ttf", squares(JAPANESE))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(system_fonts, "folders", lambda: [fonts])
        yield


@pytest.fixture(autouse=True, scope="session")
def each_image_painted_once():
    """Or every launch would paint the same art and words again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paint, "svg", remembering(paint.svg))
        patch.setattr(text, "lettering", remembering(text.lettering))
        patch.setattr(window, "paint_icon", remembering(window.paint_icon))
        yield


@pytest.fixture(autouse=True, scope="session")
def each_sound_decoded_once():
    samples = cache(lambda path, load=speaker._load: load(path).get_raw())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(speaker, "_load", lambda path: pygame.Sound(buffer=samples(path)))
        yield


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """No test cuts the power."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        yield


def remembering(painter):
    painted = lru_cache(6000)(painter)

    @wraps(painter)
    def copy(*what, **more):
        return painted(*what, **more).copy()

    copy.cache_clear = painted.cache_clear  # for `forget_fonts`
    return copy


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """The system has no fonts but those that the test puts here."""
    monkeypatch.setattr(system_fonts, "folders", lambda: [tmp_path / "fonts"])
    forget_fonts()
    yield tmp_path / "fonts"
    forget_fonts()


@pytest.fixture
def launch(folder, monkeypatch):
    """Start the game, as often as a test likes. Each start first quits the one before."""
    open_display()
    monkeypatch.setattr(languages, "system_language", lambda: "en")
    monkeypatch.setattr("war.app.ImageCache", LabellingCache)
    running = []

    def start(setup=None, dt=1 / 30, size=(800, 500)):
        while running:
            running.pop().close()
        pygame.event.clear()
        running.append(App(folder, setup))
        running[0].images.patient = True
        running[0].window.size = size
        return SkimmingDriver(running[0], dt)

    yield start
    while running:
        running.pop().close()
    set_language("en")
