"""A number pad, for a game as long as the family likes."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.ui import text
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.input import Input, Key, Typed
from war.ui.theme import PALE_GOLD
from war.ui.widgets import Button, Label, Panel, Widget
from war.words import _

LARGEST = 999


class LengthPicker(Screen):
    focus = "done"
    typing = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        rules = context.settings.rules
        self._unit = "minutes" if rules.minutes else "flips"
        self._number = min(LARGEST, rules.minutes or rules.flips or 20)
        self._untouched = True  # the first digit replaces the number offered

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            for digit in filter(str.isdecimal, event.text):
                self._type(int(digit))
        elif event == Key(True, pygame.K_BACKSPACE):
            self._rub_out()
        else:
            return super().handle(event)
        return self.lay_out()

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        widgets, panel = self.heading(area, _("Length")), at_most(area, 400, 520)
        room = panel.inflate(-28, -28).move(0, -2)
        display, units = cut(room, "top", 58, 8), columns(cut(room, "top", 50, 12), 2, 6)
        words = wording.length(*self._length)
        widgets += [
            Panel(panel),
            Panel(display, PALE_GOLD, ""),
            Label(display, words if self._number else "…", 32, weight=text.BLACK),
        ]
        for rect, unit, label, icon in zip(
            units, ("flips", "minutes"), (_("Flips"), _("Minutes")), ("flag", "clock"), strict=True
        ):
            widgets.append(
                Button(rect, unit, partial(setattr, self, "_unit", unit), label, icon, on=unit == self._unit)
            )
        *keys, rub, zero, done = grid(room, 3, 4, 6)
        for rect, digit in zip([*keys, zero], (*range(1, 10), 0), strict=True):
            widgets.append(
                Button(rect, f"digit-{digit}", partial(self._type, digit), str(digit), size=28, radius=14)
            )
        return [
            *widgets,
            Button(rub, "rub", self._rub_out, icon="back", radius=14),
            Button(done, "done", self._done, icon="check", primary=True, radius=14),
        ]

    @property
    def _length(self) -> tuple[int | None, int | None]:
        """Flips and minutes."""
        return (self._number, None) if self._unit == "flips" else (None, self._number)

    def _type(self, digit: int) -> None:
        number = digit if self._untouched else self._number * 10 + digit
        if number > LARGEST:
            self._say_limits()
        else:
            self._number, self._untouched = number, False

    def _rub_out(self) -> None:
        self._number, self._untouched = self._number // 10, False

    def _say_limits(self) -> None:
        self.context.scenes.tell(_("Choose a number from 1 to {n}.").format(n=LARGEST))

    def _done(self) -> None:
        if not self._number:
            return self._say_limits()
        flips, minutes = self._length
        self.context.change(rules=replace(self.context.settings.rules, flips=flips, minutes=minutes))
        return self.back()
