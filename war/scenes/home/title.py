"""The game's name, with each seat's animal peeping over it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from war.engine.setup import SEATS
from war.table.animals.avatar import Avatar
from war.table.animals.puppet import Puppet
from war.ui.audio.speaker import Speaker
from war.ui.canvas import LEFT, RIGHT, Canvas
from war.ui.drawing import paint
from war.ui.geometry import Point, fitted
from war.ui.input import Input, Pointer
from war.ui.motion import Timeline
from war.ui.widgets import Drawing, Picture, Widget

BACK = "brand/title-back"
FRONT = "brand/title-front"
SPREAD = 1.1  # of the places at its foot, which keeps them clear of the letters

# For each number of seats, in the title's own measures. A third and a fourth take the place of its cards.
PERCHES = {
    2: (FRect(16, 3, 120, 160), FRect(263, 0, 120, 160)),
    3: (FRect(16, 3, 120, 160), FRect(263, 0, 120, 160), FRect(143, -8, 114, 152)),
    4: (
        FRect(2, 18, 108, 144),
        FRect(290, 16, 108, 144),
        FRect(98, -4, 108, 144),
        FRect(194, -4, 108, 144),
    ),
}


class Title:
    def __init__(self, timeline: Timeline, speaker: Speaker) -> None:
        self._puppets = [Puppet(timeline, speaker, seat) for seat in range(max(SEATS))]
        self._boxes: list[FRect] = []
        self._pointer: Point | None = None
        self._area = FRect()
        self.wave()

    def wave(self) -> None:
        for puppet in self._puppets:
            puppet.feel("calm")  # so that it waves afresh
            puppet.feel("waving")

    def foot_of(self, seat: int) -> Point:
        """On the title's lower edge, below that seat's animal."""
        from_the_middle = self._boxes[seat].centerx - self._area.centerx
        return self._area.centerx + from_the_middle * SPREAD, self._area.bottom

    def side_of(self, seat: int, size: float) -> FRect:
        """A square beside the title, on the side of that seat's animal. A third and a fourth go above."""
        is_left = self._boxes[seat].centerx <= self._area.centerx
        x = self._area.left - size if is_left else self._area.right
        below = size * (seat // 2)
        return FRect(x, self._area.bottom - size - below, size, size)

    def widgets(self, area: FRect, avatars: Sequence[Avatar]) -> list[Widget]:
        shape = paint.view_box(FRONT)
        area = fitted(area, shape.w / shape.h)
        self._area = area
        unit = area.w / shape.w
        perches = PERCHES[len(avatars)]
        self._boxes = [FRect([measure * unit for measure in perch]).move(area.topleft) for perch in perches]
        widgets: list[Widget] = []
        if len(avatars) == min(SEATS):
            widgets.append(Picture(area, BACK))
        for puppet, box, avatar in zip(self._puppets, self._boxes, avatars, strict=False):
            puppet.wake()
            facing = RIGHT if box.centerx < area.centerx else LEFT
            widgets.append(Drawing(box, partial(_draw_animal, puppet, avatar, facing)))
        return [*widgets, Picture(area, FRONT)]

    def notice(self, event: Input) -> None:
        """They wake for anybody, watch the pointer, and giggle at a poke. That is play, not a choice."""
        self._pointer = event.at if isinstance(event, Pointer) else None
        for puppet in self._puppets:
            puppet.wake()
        if isinstance(event, Pointer) and event.action == "down":
            for puppet, box in zip(self._puppets, self._boxes, strict=False):
                if box.collidepoint(event.at):
                    puppet.poke()

    def update(self) -> None:
        for puppet, box in zip(self._puppets, self._boxes, strict=False):
            puppet.update(box, self._pointer)


def _draw_animal(puppet: Puppet, avatar: Avatar, facing: int, canvas: Canvas, box: FRect) -> None:
    puppet.draw(canvas, box, avatar, facing, cushion=False)
