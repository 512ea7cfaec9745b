"""The big button that starts play. It shows whose game that will be."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from war.scenes.wording import names_of
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import cut
from war.ui.widgets import Button

RIM = 7  # between the portraits and the button's edge
STEP = 0.72  # from one portrait to the next, in their width
# Of the button's width.
ONES_SHARE = 0.27
MOST_SHARE = 0.38


@dataclass(eq=False, repr=False)
class PlayButton(Button):
    icon: str = "play"
    _: KW_ONLY
    people: tuple[Avatar, ...]
    primary: bool = True

    def __post_init__(self) -> None:
        self.hint = names_of(self.people)
        self.wraps = not self.people

    def _draw_label(self, canvas: Canvas, face: FRect, ink: str) -> None:
        room = face.copy()
        if self.people:
            row = self._portraits(face)
            cut(room, "left", row.w)
            for number, who in enumerate(self.people):
                who.draw(canvas, FRect(row.x + row.h * STEP * number, row.y, row.h, row.h))
        super()._draw_label(canvas, room, ink)

    def _portraits(self, face: FRect) -> FRect:
        widths = 1 + STEP * (len(self.people) - 1)
        side = min(face.h - 2 * RIM, face.w * ONES_SHARE, face.w * MOST_SHARE / widths)
        return FRect(face.x + RIM, face.centery - side / 2, side * widths, side)
