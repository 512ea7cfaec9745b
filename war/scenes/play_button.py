"""The big button that starts play. It shows whose game that will be."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from war.scenes.wording import names_of
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, cut
from war.ui.widgets import Button

RIM = 9  # between the portraits and the button's edge
STEP = 0.72  # from one portrait to the next, in their width
# Of the button's width.
ONES_SHARE = 0.27
MOST_SHARE = 0.38
# Of its height.
SMALLEST = 0.42
ABOVE = 0.5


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
            row = self._cut_portraits(room)
            for number, who in enumerate(self.people):
                who.draw(canvas, FRect(row.x + row.h * STEP * number, row.y, row.h, row.h))
        super()._draw_label(canvas, room, ink)

    def _cut_portraits(self, face: FRect) -> FRect:
        """They stand beside the words, or above them if that would make them tiny."""
        widths = 1 + STEP * (len(self.people) - 1)
        side = min(face.h - 2 * RIM, face.w * ONES_SHARE, face.w * MOST_SHARE / widths)
        if side < face.h * SMALLEST:
            cut(face, "top", RIM)
            side = face.h * ABOVE
            return at_most(cut(face, "top", side), side * widths)
        cut(face, "left", RIM)
        return at_most(cut(face, "left", side * widths, -RIM), height=side)
