"""A wrapped present on the result, which springs up beside its animal and wiggles for a while."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sin, tau

from war.scenes import pictures
from war.table.props import hand
from war.ui.canvas import Canvas
from war.ui.motion import arch, overshoot
from war.ui.theme import CREAM, GOLD
from war.ui.widgets import Control, Touch

SPRING_SECONDS = 0.35
WIGGLES = 4
WIGGLE_EVERY = 1.5  # seconds
WIGGLE_SECONDS = 0.6
WIGGLE_DEGREES = 9
HAND_HEIGHT = 56  # so that it keeps off whatever is below
LIVELY_FOR = WIGGLES * WIGGLE_EVERY


@dataclass(kw_only=True)
class PresentBox(Control):
    age: Callable[[], float]  # in seconds, and below zero until it is due
    colour: str  # of its seat
    pointed_at: bool
    reduced_motion: bool
    radius: float = 999

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        age = self.age()
        if age < 0:
            return
        zoom = 1 if self.reduced_motion else overshoot(age / SPRING_SECONDS)
        if age >= SPRING_SECONDS or self.reduced_motion:
            canvas.box(self.rect, CREAM, rim=GOLD if touch.hovered else self.colour, width=4)
        image = canvas.drawing_now(pictures.PRESENT, self.rect.scale_by(0.66 if touch.pressed else 0.72))
        canvas.put_moving(image, (self.rect.centerx, self.rect.centery - 2), zoom, self._wiggle(age))
        if self.pointed_at and age >= SPRING_SECONDS:
            at = self.rect.right - self.rect.w / 7, self.rect.bottom - HAND_HEIGHT
            hand.pointer(canvas, at, age, self.reduced_motion)

    def _wiggle(self, age: float) -> float:
        if self.reduced_motion or age > LIVELY_FOR:
            return 0
        progress = age % WIGGLE_EVERY / WIGGLE_SECONDS
        return WIGGLE_DEGREES * arch(progress) * sin(2 * tau * progress)
