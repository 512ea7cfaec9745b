"""The sound device, held only while somebody is there. With none, all of this is quietly nothing."""

import random
from collections import defaultdict
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache, cached_property
from itertools import chain
from math import inf

import pygame
from pygame._sdl2 import audio, sdl2

from war.asset_folder import ASSETS

# Seconds untouched. An open device keeps a laptop awake. Closing it takes a frame, so the animals are still.
LET_GO_AFTER = 35
LOOK_AGAIN_AFTER = 5  # seconds after finding no device
UNDER_THE_VOICE = 0.45  # of a sound's volume
FADE_MILLISECONDS = 60
VOICE_CHANNEL = 0


class Speaker:
    def __init__(self) -> None:
        self.started = False
        self._volume = 1.0
        self._is_open = False
        self._found_none_ago: float | None = None  # if the latest look for a device found none
        self._untouched_for = 0.0
        self._first_sound = ""  # asked for before the start
        self._takes: dict[str, list[str]] = defaultdict(list)
        # Decoding takes longer than a frame can spare, so another thread does it beforehand.
        self._decoded_take = cache(_load)
        self._next_clip: dict[str, Future[pygame.Sound]] = {}  # by path, and only the one

    @cached_property
    def _decoder(self) -> Executor:
        return ThreadPoolExecutor(1, "decoder")

    @property
    def can_wait(self) -> float:
        """While the device is open, the time must be watched: to let it go, and to make a suggestion."""
        return 1 if self._is_open else inf

    def start(self) -> None:
        """Opening the device takes a moment, which the first frame does not wait for."""
        self.started = True
        for file in (ASSETS / "sounds").iterdir():
            sound, _dash, _take = file.name.rpartition("-")
            self._takes[sound].append(f"sounds/{file.name}")
        self.wake()
        if self._first_sound:
            self.play(self._first_sound)

    def set_volume(self, volume: float) -> None:
        """From 0 to 1."""
        self._volume = volume
        if not volume:
            self.let_go()

    def wake(self) -> None:
        """Somebody is there, and may have plugged a device in."""
        self._untouched_for = 0
        if self._found_none_ago is not None and self._found_none_ago > LOOK_AGAIN_AFTER:
            self._found_none_ago = None
        self._open()

    def update(self, dt: float, watched: bool) -> None:
        """A game that plays itself is `watched`, though nobody touches it."""
        self._untouched_for = 0 if watched else self._untouched_for + dt
        if self._found_none_ago is not None:
            self._found_none_ago += dt
        if self._is_open and self._untouched_for > LET_GO_AFTER and not pygame.mixer.get_busy():
            self.let_go()

    def let_go(self) -> None:
        """The next sound opens whichever device there is by then."""
        if self._is_open:
            self._is_open = False
            self._decoder.shutdown(cancel_futures=True)
            del self._decoder
            self._decoded_take.cache_clear()  # they are in this device's format
            self._next_clip.clear()
            pygame.mixer.stop()  # or a sound that ended during the next call would deadlock with it
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if not self.started:
            self._first_sound = name
        if not self._open():
            return
        sound = self._decoded_take(random.choice(self._takes[name]))
        under_the_voice = pygame.Channel(VOICE_CHANNEL).get_busy()
        sound.set_volume(self._volume * UNDER_THE_VOICE if under_the_voice else self._volume)
        sound.play()

    def prepare(self, path: str) -> None:
        """This clip is the next to be spoken."""
        if path not in self._next_clip and self._open():
            self._next_clip = {path: self._decoder.submit(_load, path)}

    def speak(self, path: str) -> float:
        """Play a clip in place of the one before, and return its seconds."""
        if not self._open():
            return 0
        for number in range(VOICE_CHANNEL + 1, pygame.mixer.get_num_channels()):
            if sound := pygame.Channel(number).get_sound():
                sound.set_volume(self._volume * UNDER_THE_VOICE)
        ordered = self._next_clip.pop(path, None)
        clip = ordered.result() if ordered and not ordered.cancel() else _load(path)
        channel = pygame.Channel(VOICE_CHANNEL)
        channel.play(clip)
        channel.set_volume(self._volume)
        return clip.get_length()

    def stop_speaking(self) -> float:
        """Return the seconds that the voice takes to fade."""
        if self._is_open:
            pygame.Channel(VOICE_CHANNEL).fadeout(FADE_MILLISECONDS)
        return FADE_MILLISECONDS / 1000

    def _open(self) -> bool:
        """Whether there is anything to play on."""
        if self.started and self._volume and not self._is_open and self._found_none_ago is None:
            self._is_open = _open_mixer()
            self._found_none_ago = None if self._is_open else 0
            if self._is_open:
                for take in chain.from_iterable(self._takes.values()):
                    self._decoder.submit(self._decoded_take, take)
        return self._is_open


def _open_mixer() -> bool:
    # Ask before opening: on Windows, opening a device that is not there blocks for eight seconds.
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        devices = audio.get_audio_device_names(False)
        pygame.mixer.quit()  # or else the next call opens nothing
        if not devices:
            return False
        pygame.mixer.init(44100, channels=1, buffer=512, allowedchanges=0)  # the sounds are mono
    except pygame.error, sdl2.error:
        return False
    pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
    return True


def _load(path: str) -> pygame.Sound:
    return pygame.Sound(ASSETS / path)
