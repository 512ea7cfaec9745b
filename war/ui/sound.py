"""Sounds and the voice. With no audio device, all of it is quietly nothing."""

import random
from collections import defaultdict, deque
from importlib.resources import files
from io import BytesIO

import pygame
from pygame._sdl2 import audio, sdl2


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self._takes: dict[str, list[str]] = defaultdict(list)
        self._loaded: dict[str, pygame.Sound] = {}
        self._words: deque[str] = deque()
        self._voice: pygame.Channel | None = None

    def open(self) -> None:
        # Ask before opening: on Windows, opening a device that is not there blocks for eight seconds.
        try:
            sdl2.init_subsystem(sdl2.INIT_AUDIO)
            devices = audio.get_audio_device_names(False)
            pygame.mixer.quit()  # or else the next call opens nothing
            if not devices:
                return
            pygame.mixer.init(44100, buffer=512)
        except (pygame.error, sdl2.error):
            return
        pygame.mixer.set_reserved(1)
        self._voice = pygame.Channel(0)
        for file in (files("war.assets") / "sounds").iterdir():
            sound, _dash, _take = file.name.rpartition("-")
            self._takes[sound].append(f"sounds/{file.name}")

    def play(self, name: str) -> None:
        if self._voice and not self.muted:
            self._load(random.choice(self._takes[name])).play()

    def say(self, *words: str) -> None:
        """Say these next, dropping whatever is still unsaid: the voice never lags behind the table."""
        self._words.clear()
        if self._voice and not self.muted:
            self._words.extend(words)

    def mute(self, muted: bool) -> None:
        self.muted = muted
        if muted and self._voice:
            self._words.clear()
            pygame.mixer.stop()

    def update(self) -> None:
        if self._words and self._voice and not self._voice.get_busy():
            self._voice.play(self._load(f"voice/{self._words.popleft()}.ogg"))

    def _load(self, path: str) -> pygame.Sound:
        if path not in self._loaded:
            self._loaded[path] = pygame.Sound(BytesIO((files("war.assets") / path).read_bytes()))
        return self._loaded[path]
