"""Every test runs with no display or sound card, and with a data folder of its own."""

import os

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest

from war.storage import files


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "data_folder", lambda: tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture
def launch(folder, monkeypatch):
    """Start the game, as often as a test likes. Each start first quits the one before."""
    import pygame

    from war.app import App
    from war.scenes import context
    from war.selftest.driver import Driver
    from war.words import set_language

    pygame.display.init()
    monkeypatch.setattr(context, "system_language", lambda: "en")
    running = []

    def start(setup=None, dt=1 / 30, size=(800, 500)):
        while running:
            running.pop().close()
        pygame.event.clear()
        running.append(App(folder, setup))
        running[0].images.patient = True
        running[0].window.size = size
        return Driver(running[0], dt)

    yield start
    while running:
        running.pop().close()
    set_language("en")
