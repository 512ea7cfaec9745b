"""Pages of choices, each a title, a line that explains it, and a row of buttons."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from war.engine.rules import Rules
from war.scenes.screen import Screen
from war.storage.settings import ask_field
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import columns, cut, rows
from war.ui.theme import SAND, SOFT_INK, TARGET
from war.ui.widgets import Button, Label, Panel, Tile, Widget
from war.words import N_, _

OFF_ON = {False: N_("Off"), True: N_("On")}


@dataclass(frozen=True)
class Row:
    key: str
    title: str
    explanation: str
    choices: Mapping[Any, str | Callable[[Canvas, FRect], None]]  # a label or a picture for each value
    value: object
    choose: Callable[[Any], None]
    refusals: Mapping[Any, str] = field(default_factory=dict)  # why some values cannot be chosen


class Form(Screen):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def setting(self, name: str, title: str, explanation: str, choices: Mapping[Any, Any] = OFF_ON) -> Row:
        value = getattr(self.context.settings, name)
        return Row(
            name, title, explanation, choices, value, lambda value: self.context.change(**{name: value})
        )

    def learning_aids(self, rules: Rules) -> list[Row]:
        return [
            self.setting(
                ask_field(rules), _("Who won?"), _("The game waits for the child to compare the cards.")
            ),
            self.setting(
                "ladder", _("Rank ladder"), _("Shows the cards in order, and marks those just played.")
            ),
        ]

    def build(self, area: FRect) -> list[Widget]:
        area, everything = self.content(area), self.rows()
        widgets, foot = self.heading(area, self.title()), cut(area, "bottom", 50, 8)
        room = area.inflate(-32, -20).move(0, -2)
        pages = ceil(len(everything) / (room.h // (108 if self.portrait else 66)))
        per_page, pager = ceil(len(everything) / pages), self.pager(foot, pages)
        widgets.append(Panel(area))
        shown = everything[self.page * per_page :][:per_page]
        for row, rect in zip(shown, rows(room, per_page, 2), strict=False):
            if row is not shown[0]:
                widgets.append(Panel(FRect(rect.x, rect.y - 2, rect.w, 2), SAND, ""))
            widgets += self._row(row, rect.inflate(0, -8))
        return widgets + pager

    def _row(self, row: Row, rect: FRect) -> list[Widget]:
        if self.portrait:
            buttons = cut(rect, "bottom", TARGET + 2, 2)
        else:
            buttons = cut(rect, "right", rect.w * 0.56, 12)
            buttons.inflate_ip(0, min(0, 58 - buttons.h))
        rect.inflate_ip(0, min(0, 58 - rect.h))
        widgets: list[Widget] = [
            Label(cut(rect, "top", 23), row.title, 18, weight=text.BLACK, align=-1),
            Label(rect, row.explanation, 13.5, SOFT_INK, align=-1),
        ]
        for place, (value, face) in zip(
            columns(buttons, len(row.choices), 5), row.choices.items(), strict=True
        ):
            key, refusal = f"{row.key}-{value}", row.refusals.get(value)
            action = partial(self.context.scenes.tell, refusal) if refusal else partial(row.choose, value)
            if isinstance(face, str):
                size = 16 if face[0].isalpha() else 22
                button = Button(place, key, action, _(face), faded=bool(refusal), size=size, radius=14)
            else:
                button = Tile(place, key, action, picture=face, radius=14)
            button.on = value == row.value
            widgets.append(button)
        return widgets
