"""The big button that starts play. It shows whose game that will be."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from war.scenes.wording import names_of
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, cut, fitted
from war.ui.lettering import text
from war.ui.widgets import Button

RIM = 7  # between the portraits and the button's edge
STEP = 0.72  # from one portrait to the next, in their width
ICON_AND_PADDING = 2.4  # in font sizes
TWO_ROWS_FROM = 88  # a button this high
UPPER_ROW = 0.46  # of its height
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

    def _draw_label(self, canvas: Canvas, face: FRect, ink: str) -> None:
        """The portraits go beside the words, or over them where that would leave too little room."""
        room = face.copy()
        if self.people:
            widths = 1 + STEP * (len(self.people) - 1)
            side = min(face.h - 2 * RIM, face.w * ONES_SHARE, face.w * MOST_SHARE / widths)
            if face.h >= TWO_ROWS_FROM and face.w - side * widths < self._one_line:
                row = cut(room, "top", face.h * UPPER_ROW).move(0, RIM / 2)
                between_the_ends = row.inflate(-face.h, 0)
                self._draw_people(canvas, fitted(between_the_ends, len(self.people)), step=1)
                room.move_ip(0, -RIM / 2)
            else:
                row = cut(room, "left", side * widths).move(RIM, 0)
                self._draw_people(canvas, at_most(row, height=side), STEP)
        super()._draw_label(canvas, room, ink)

    @property
    def _one_line(self) -> float:
        return (text.width_of(self.label, text.BLACK) + ICON_AND_PADDING) * self.size

    def _draw_people(self, canvas: Canvas, row: FRect, step: float) -> None:
        for number, who in enumerate(self.people):
            who.draw(canvas, FRect(row.x + row.h * step * number, row.y, row.h, row.h))
