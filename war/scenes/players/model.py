"""One player's animal, large and alive, showing what it wears."""

from functools import partial

from pygame import FRect

from war.table.animals import figure
from war.table.animals.avatar import Avatar
from war.table.animals.puppet import Puppet
from war.table.props import particles
from war.ui.audio.speaker import Speaker
from war.ui.canvas import RIGHT, Canvas
from war.ui.geometry import cut, fitted
from war.ui.input import Input, Pointer
from war.ui.motion import Stopwatch, Timeline
from war.ui.widgets import Drawing, Widget

HAT_ROOM = 0.13  # of its place's height
SPARKLE_SECONDS = 0.9
STAGE_WIDTH = 220
UPRIGHT_STAGE_HEIGHT = 230
GAP = 10


def cut_stage(room: FRect, upright: bool) -> FRect:
    """Its place beside a panel, or above one."""
    return cut(room, "top", UPRIGHT_STAGE_HEIGHT, GAP) if upright else cut(room, "left", STAGE_WIDTH, GAP)


class Model:
    def __init__(self, timeline: Timeline, speaker: Speaker) -> None:
        self._timeline = timeline
        self._speaker = speaker
        self._puppet = Puppet(timeline, speaker, 0)
        self._sparkles = Stopwatch(timeline, SPARKLE_SECONDS)
        self._box = FRect()
        self._puppet.feel("waving")

    def widget(self, place: FRect, avatar: Avatar) -> Widget:
        headroom = place.h * HAT_ROOM
        self._box = fitted(place.inflate(0, -headroom).move(0, headroom / 2), figure.ASPECT)
        return Drawing(self._box, partial(self._draw, avatar))

    def admire(self) -> None:
        """It has something new on."""
        self._puppet.feel("calm")  # so that it cheers afresh each time
        self._puppet.feel("delighted")
        self._sparkles.start()
        self._speaker.play("right")

    def notice(self, event: Input) -> None:
        self._puppet.wake()
        if isinstance(event, Pointer) and event.action == "down" and self._box.collidepoint(event.at):
            self._puppet.poke()

    def update(self) -> None:
        self._puppet.update(self._box, None)

    def _draw(self, avatar: Avatar, canvas: Canvas, box: FRect) -> None:
        self._puppet.draw(canvas, box, avatar, RIGHT)
        if self._sparkles.running and not self._timeline.reduced_motion:
            particles.sparkles(canvas, box.scale_by(0.8), self._sparkles.progress)
