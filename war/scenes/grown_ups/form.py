"""Pages of choices, each a title, a line that explains it, and a row of buttons."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from pygame import FRect

from war.scenes.screen import PAGER_HEIGHT, Screen
from war.ui.canvas import LEFT, Canvas
from war.ui.geometry import at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import SOFT_INK, TARGET
from war.ui.widgets import Button, Choice, Label, Panel, Widget, divider, grouped
from war.words import _

LEAST_ROW = 66
LEAST_UPRIGHT_ROW = 108
TALLEST_ROW = 140
ROW_GAP = 2
TALLEST_CONTENT = 58  # of a row's words, and of its buttons
BUTTONS_SHARE = 0.56  # of a row's width
BUTTON_RADIUS = 14
DONE_WIDTH = 230


class Swatch(NamedTuple):
    name: str  # still to be translated
    draw: Callable[[Canvas, FRect], None]


Appearance = str | Swatch  # a label, still to be translated, or a picture


@dataclass(frozen=True, kw_only=True)
class Row:
    key: str
    title: str
    explanation: str
    choices: Mapping[Any, Appearance]
    value: object
    choose: Callable[[Any], None]
    refusals: Mapping[Any, str] = field(default_factory=dict)  # why some values cannot be chosen
    names: Mapping[Any, str] = field(default_factory=dict)  # for a screen reader, which may skip a sign


class Form(Screen):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, self.title())
        foot = cut(room, "bottom", PAGER_HEIGHT, 8)
        every_row = self.rows()
        panel = Panel(at_most(room, height=TALLEST_ROW * len(every_row)))
        inside = panel.inside(16, 10)
        most_on_a_page = inside.h // (LEAST_UPRIGHT_ROW if self.portrait else LEAST_ROW)
        pages = ceil(len(every_row) / most_on_a_page)
        per_page = ceil(len(every_row) / pages)
        pager = self.pager(foot, pages) or [self._done_button(panel.rect)]
        widgets = [*heading, panel]
        shown = self.on_this_page(every_row, per_page)
        for row, rect in zip(shown, rows(inside, per_page, ROW_GAP), strict=False):
            if row is not shown[0]:
                widgets.append(divider(rect, ROW_GAP))
            widgets += grouped(row.title, self._row(row, rect.inflate(0, -8)))
        return widgets + pager

    def _done_button(self, above: FRect) -> Button:
        place = FRect(above.centerx - DONE_WIDTH / 2, above.bottom + 8, DONE_WIDTH, PAGER_HEIGHT)
        return Button(place, "done", self.back, _("Done"), "check", primary=True, size=22)

    def _row(self, row: Row, room: FRect) -> list[Widget]:
        if self.portrait:
            buttons = cut(room, "bottom", TARGET + 2, 2)
        else:
            buttons = at_most(cut(room, "right", room.w * BUTTONS_SHARE, 12), height=TALLEST_CONTENT)
        room = at_most(room, height=TALLEST_CONTENT)
        places = columns(buttons, len(row.choices), 5)
        return [
            Label(cut(room, "top", 23), row.title, 18, weight=text.BLACK, align=LEFT, spoken=""),
            Label(room, row.explanation, 13.5, SOFT_INK, align=LEFT),
            *(self._button(place, row, value) for place, value in zip(places, row.choices, strict=True)),
        ]

    def _button(self, place: FRect, row: Row, value: object) -> Button:
        key = f"{row.key}-{value}"
        action = partial(self._tap, row, value)
        face = row.choices[value]
        on = value == row.value
        if not isinstance(face, str):
            return Choice(
                place, key, action, on=on, picture=face.draw, radius=BUTTON_RADIUS, spoken=_(face.name)
            )
        size = 16 if face[0].isalpha() else 22
        faded = value in row.refusals
        return Button(
            place,
            key,
            action,
            _(face),
            on=on,
            faded=faded,
            size=size,
            radius=BUTTON_RADIUS,
            role="choice",
            spoken=_(row.names.get(value, face)),
            hint=row.refusals.get(value, ""),
        )

    def _tap(self, row: Row, value: object) -> None:
        if value in row.refusals:
            self.context.scenes.tell(row.refusals[value])
        elif value != row.value:
            row.choose(value)
