"""Giving the host each beat's lines."""

from typing import Any

from war.match.description import Description
from war.ui.audio.host import NEARLY_SAID, Host


class Prompter:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._told: Description[Any] | None = None

    def follow(self, shown: Description[Any]) -> None:
        before = self._told
        if before and shown.beat_number == before.beat_number:
            return
        self._told = shown
        speech = shown.speech
        if speech.silences:
            self._host.hush()
        elif speech.cuts_in or (before and shown.battle != before.battle):
            self._host.move_on()
        if not speech.now_or_never or self._host.is_free_within(NEARLY_SAID):
            self._host.say(*speech.lines, even_again=speech.may_repeat, as_one=speech.as_one)
