"""The voice that tells a child who cannot read what is going on. A line is the name of a clip."""

from collections import deque
from itertools import takewhile
from math import inf
from typing import NamedTuple

from war.asset_folder import ASSETS
from war.ui.audio.speaker import Speaker

Lines = tuple[str, ...]

BREATH = 0.05  # seconds between two lines
NEARLY_SAID = 0.3  # seconds: this much of a line is finished rather than cut off
RUNS_ON = 1.4  # and this much, if it is still true. No line that is said in play is longer
SUGGEST_AFTER = 8  # seconds in which nothing happens


def has_voice(language: str) -> bool:
    return (ASSETS / "voice" / language).is_dir()


class _Unsaid(NamedTuple):
    line: str
    follows_on: bool  # it is part of one sentence with the line before


class Host:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._language: str | None = None
        self._unsaid: deque[_Unsaid] = deque()
        self._seconds_left = 0.0  # of the line being said
        self._prepared = ""  # the clip
        self._latest: Lines = ()
        self._suggestion: Lines = ()
        self._suggested: set[Lines] = set()  # on this screen
        self._waited = 0.0

    @property
    def can_wait(self) -> float:
        """The seconds until it has a line to start."""
        if not self._unsaid:
            return inf
        return self._seconds_left if self._prepared else 0

    @property
    def can_be_heard(self) -> bool:
        return self._language is not None

    def speak_in(self, language: str | None) -> None:
        """It is silent with none, and in a language that has no voice."""
        language = language if language and has_voice(language) else None
        if language != self._language:
            self._language = language
            self.hush()

    def say(self, *lines: str, even_again: bool = False, as_one: bool = False) -> None:
        """After what it is saying, unless that is just what it said last. Lines `as_one` are a sentence."""
        if self._language and lines and (even_again or not self._has_just_said(lines)):
            self._latest = lines
            self._unsaid.extend(_Unsaid(line, as_one and number > 0) for number, line in enumerate(lines))

    def say_now(self, line: str) -> None:
        if not self._has_just_said((line,)):
            self.hush()
            self.say(line)

    def move_on(self) -> None:
        """It finishes its sentence, and leaves out those that it has not begun."""
        if self._seconds_left > RUNS_ON:
            self.hush()
        rest_of_sentence = deque(takewhile(lambda unsaid: unsaid.follows_on, self._unsaid))
        if rest_of_sentence != self._unsaid:
            self._unsaid = rest_of_sentence
            self._latest = ()

    def is_free_within(self, seconds: float) -> bool:
        return not self._unsaid and self._seconds_left <= seconds

    def hush(self) -> None:
        """What it was saying is no longer true."""
        self._unsaid.clear()
        if self._seconds_left > NEARLY_SAID:
            self._seconds_left = self._speaker.stop_speaking()

    def change_screen(self) -> None:
        self.hush()
        self._suggested.clear()

    def wait_afresh(self) -> None:
        self._waited = 0

    def update(self, dt: float, suggestion: Lines) -> None:
        """`suggestion` is what it would help to say now. Each is made once, after a wait."""
        self._seconds_left -= dt
        self._waited += dt
        if self._seconds_left > 0 or suggestion != self._suggestion:
            self._suggestion = suggestion
            self.wait_afresh()
        if self._waited > SUGGEST_AFTER and suggestion not in self._suggested:
            self._suggested.add(suggestion)
            self.say(*suggestion)
        if self._unsaid and self._speaker.started:
            self._go_on()

    def _go_on(self) -> None:
        """A clip is asked for one frame, at least, before it is spoken."""
        clip = f"voice/{self._language}/{self._unsaid[0].line}.ogg"
        if clip != self._prepared:
            self._prepared = clip
            self._speaker.prepare(clip)
        elif self._seconds_left <= 0:
            self._unsaid.popleft()
            self._prepared = ""
            self._seconds_left = self._speaker.speak(clip) + BREATH

    def _has_just_said(self, lines: Lines) -> bool:
        return self._latest[-len(lines) :] == lines
