"""The sound device: found, lost, let go and taken up again. The mixer is real, on SDL's dummy driver."""

from typing import get_args

import pygame
import pytest
from pygame._sdl2 import audio

from war.engine.rules import Rules
from war.engine.setup import Setup
from war.match import beats
from war.match.description import BeatKind
from war.match.ratscrew import describing
from war.match.war import staging
from war.match.war.moments import Occasion
from war.ui.audio.speaker import Speaker

SOLO_GAME = Setup(Rules(), ("human", "normal"))
TAP, DEAL = 0.1, 1.02  # seconds
TINY = (400, 400)


@pytest.fixture
def devices(monkeypatch):
    """Those that are plugged in."""
    plugged_in = ["speakers"]
    monkeypatch.setattr(audio, "get_audio_device_names", lambda capture: plugged_in)
    return plugged_in


def started(launch, setup=SOLO_GAME, dt=0.25):
    driver = launch(setup, dt, TINY)
    driver.app.finish_starting()
    return driver


@pytest.fixture
def played(monkeypatch):
    """The seconds and the volume of each sound that the mixer has taken on."""
    log = []

    class LoggedSound(pygame.Sound):
        def play(self):
            pygame.mixer.stop()  # it keeps real time, and would run out of channels
            assert super().play()
            log.append((round(self.get_length(), 2), round(self.get_volume(), 1)))

    monkeypatch.setattr(pygame, "Sound", LoggedSound)
    return log


@pytest.mark.parametrize("trouble", ["no device", "it will not open"])
def test_with_no_audio_the_game_plays_in_silence(launch, monkeypatch, devices, trouble):
    def refuse(*args, **kwargs):
        assert devices, "opening a missing device blocks for eight seconds on Windows"
        raise pygame.error(trouble)

    if trouble == "no device":
        devices.clear()
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    driver = started(launch)
    game = driver.scene.match.game
    driver.click("auto")
    driver.until(lambda: game.flips == 2)
    assert not pygame.mixer.get_init()


def test_every_cue_has_a_sound_and_no_volume_silences_it(played):
    speaker = Speaker()
    speaker.start()
    modules = beats, staging, describing
    kinds = [kind for module in modules for kind in vars(module).values() if isinstance(kind, BeatKind)]
    others = "bump", "bump2", "bump3", "tap", "fanfare", "giggle", "lift", "tick", "cheer", "sweep", "yawn"
    for name in {*(kind.sound for kind in kinds if kind.sound), *get_args(Occasion), *others}:
        speaker.play(name)
        assert played.pop()
    speaker.set_volume(0)
    speaker.play("fanfare")
    assert not played and not pygame.mixer.get_init()


def test_the_deal_is_heard_though_it_begins_before_the_device_is_open(launch, played):
    started(launch)
    assert played == [(DEAL, 1)]


def test_a_device_plugged_in_later_is_used_and_one_pulled_out_is_given_up(launch, devices, played):
    devices.clear()
    driver = started(launch)
    driver.wait(6)
    devices.append("headphones")
    driver.press(pygame.K_SPACE)
    assert played
    devices.clear()
    driver.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False)
    driver.wait(3)
    assert not pygame.mixer.get_init()


def test_left_alone_it_lets_the_device_go_and_the_next_tap_has_its_sound(launch, played):
    driver = started(launch)
    driver.wait(30)
    assert pygame.mixer.get_init()
    pygame.mixer.stop()  # the mixer keeps real time, and so is still at the yawn
    driver.wait(6)
    assert not pygame.mixer.get_init()
    played.clear()
    driver.press(pygame.K_SPACE)
    assert played


def test_a_game_that_plays_itself_keeps_the_device():
    speaker = Speaker()
    speaker.start()
    speaker.update(60, watched=True)
    assert pygame.mixer.get_init()
    speaker.update(60, watched=False)
    assert not pygame.mixer.get_init()


def test_a_sound_is_heard_to_its_end_before_the_device_is_let_go():
    speaker = Speaker()
    speaker.start()
    speaker.play("fanfare")
    speaker.update(60, watched=False)
    assert pygame.mixer.get_busy()
    speaker.let_go()


def test_minimised_it_lets_the_device_go_at_once(launch):
    driver = started(launch)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.frame()
    assert not pygame.mixer.get_init()


def test_quiet_is_quieter_and_mute_comes_back_to_it(launch, played):
    driver = started(launch, None)
    driver.resize((800, 500))
    driver.app.context.change(host=False)
    driver.click("grown-ups")
    assert played[-1] == (TAP, 1)
    for control in "settings", "next", "sound-quiet", "back", "back", "mute":
        driver.click(control)
    assert played[-1] == (TAP, 0.3)
    assert not pygame.mixer.get_init()
    played.clear()
    driver.click("mute")
    driver.click("help")
    assert played[0] == (TAP, 0.3)
