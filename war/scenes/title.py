"""The game's name, with the first two seats' animals peeping over it."""

from functools import partial

from pygame import FRect

from war.storage.settings import Character
from war.table.puppet import Puppet
from war.table.scenery import tap_zone
from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.geometry import Point, fitted
from war.ui.input import Input, Pointer
from war.ui.motion import Timeline
from war.ui.sound import Speaker
from war.ui.widgets import Drawing, Picture, Widget

BACK, FRONT = "brand/title-back", "brand/title-front"
PERCHES = FRect(16, 3, 120, 160), FRect(263, 0, 120, 160)  # in the title's own measures
FACINGS = 1, -1


class Title:
    def __init__(self, timeline: Timeline, speaker: Speaker) -> None:
        self._speaker = speaker
        self.puppets = [Puppet(timeline, speaker, seat) for seat in range(len(PERCHES))]
        self._boxes = list(PERCHES)
        self._pointer: Point | None = None
        for puppet in self.puppets:
            puppet.feel("waving")

    def widgets(self, area: FRect, cast: tuple[Character, ...]) -> list[Widget]:
        shape = paint.view_box(FRONT)
        area = fitted(area, shape.w / shape.h)
        unit = area.w / shape.w
        self._boxes = [FRect([measure * unit for measure in perch]).move(area.topleft) for perch in PERCHES]
        widgets: list[Widget] = [Picture(area, BACK)]
        for seat, box in enumerate(self._boxes):
            self.puppets[seat].wake()
            widgets.append(Drawing(box, partial(self._draw_animal, seat, cast[seat].animal)))
            widgets.append(tap_zone(box, f"pet-{seat}", partial(self._poke, seat)))
        return [*widgets, Picture(area, FRONT)]

    def notice(self, event: Input) -> None:
        """They wake for anybody, and watch the pointer."""
        self._pointer = event.at if isinstance(event, Pointer) else None
        for puppet in self.puppets:
            puppet.wake()

    def update(self) -> None:
        for puppet, box in zip(self.puppets, self._boxes, strict=True):
            puppet.update(box, self._pointer)

    def _poke(self, seat: int) -> None:
        self.puppets[seat].poke()

    def _draw_animal(self, seat: int, animal: str, canvas: Canvas, box: FRect) -> None:
        self.puppets[seat].draw(canvas, box, animal, FACINGS[seat], cushion=False)
