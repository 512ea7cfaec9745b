"""A lesson's little game, played by itself slowly enough to be followed."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from war.engine.setup import Setup
from war.engine.starting import new_game
from war.match.bookmark import Bookmark
from war.match.options import PlayOptions
from war.table.games import GAME_PARTS
from war.table.lesson import Lesson
from war.table.look import Look
from war.table.renderer import Renderer
from war.ui.audio.speaker import Speaker

PACE = 0.75
BEFORE_A_TAP = 1.1  # in the beat's own seconds
BEFORE_REPEATING = 1.8
HELD_AT = 0.8  # of the beat that it ends on


class Demonstration:
    """It plays twice, and ends as a picture of its point."""

    def __init__(self, setup: Setup, lesson: Lesson, look: Look, speaker: Speaker) -> None:
        self._setup = setup
        self._lesson = lesson
        self._speaker = speaker
        self._repeated = False
        self._start(look)

    def lay_out(self, area: FRect, look: Look) -> None:
        self._area = area
        self.match.options = PlayOptions(tuple(avatar.name for avatar in look.avatars), PACE, ladder=True)
        self.renderer.lay_out(area, look)

    def update(self, dt: float) -> None:
        match = self.match
        waited = match.beat_time if match.resting else 0
        shown_in_full = match.game.battles >= self._lesson.battles
        if shown_in_full and waited > BEFORE_REPEATING and not (self._repeated or match.game.outcome):
            self._repeated = True
            look = self.renderer.look
            self._start(look)
            self.lay_out(self._area, look)
        elif not shown_in_full and waited > BEFORE_A_TAP:
            self._act()
        if not self._is_held:
            self.match.update(dt)
        shown = self.match.describe()
        if shown_in_full:  # no hand asks for a tap that will not come
            shown = replace(shown, seats=tuple(seat._replace(awaited=False) for seat in shown.seats))
        self.renderer.update(shown, dt)

    @property
    def _is_held(self) -> bool:
        kind = self.match.beat.kind
        return (
            self._repeated and kind is self._lesson.ends_on and self.match.beat_time > kind.seconds * HELD_AT
        )

    def _act(self) -> None:
        if action := self.match.obvious_action():
            self.match.do(action)
            self.renderer.nudge(action.seat)

    def _start(self, look: Look) -> None:
        parts = GAME_PARTS[self._setup.rules.game]
        self.match = parts.match(new_game(self._setup), Bookmark())
        self.match.skip_deal()
        self.renderer: Renderer[Any] = Renderer(parts.scenery, self.match.describe(), look, self._speaker)
