"""A number pad, for a game as long as the family likes."""

from functools import partial

import pygame
from pygame import FRect

from war.engine.lengths import Length
from war.engine.options import length_suits
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.storage.family.chosen_rules import choose_own_length
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.input import Input, Key, Typed
from war.ui.lettering import text
from war.ui.theme import PALE_GOLD
from war.ui.widgets import Button, Label, Panel, Widget
from war.words import _

LARGEST = 999
SUGGESTED = 20
DIGITS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
LARGEST_PAD = (400, 520)
DISPLAY_HEIGHT = 58
UNITS_HEIGHT = 50
KEY_RADIUS = 14


class LengthPicker(Screen):
    focus = "done"
    typing = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        rules = context.settings.rules
        self._unit = "minutes" if rules.minutes else "flips"
        self._number = min(LARGEST, rules.minutes or rules.flips or SUGGESTED)
        self._untouched = True  # the first digit replaces the number offered

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            for digit in filter(str.isdecimal, event.text):
                self._type(int(digit))
            self.lay_out()
        elif isinstance(event, Key) and event.down and event.code == pygame.K_BACKSPACE:
            self._rub_out()
            self.lay_out()
        else:
            super().handle(event)

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        heading = self.heading(area, wording.whose(_("Length"), self.context.avatars.to_tell_apart()))
        panel = Panel(at_most(area, *LARGEST_PAD))
        room = panel.inside(14)
        display = cut(room, "top", DISPLAY_HEIGHT, 8)
        flips, minutes = columns(cut(room, "top", UNITS_HEIGHT, 12), 2, 6)
        words = wording.length(self._length.flips, self._length.minutes) if self._number else "…"
        return [
            *heading,
            panel,
            Panel(display, PALE_GOLD, rim=""),
            Label(display, words, 32, weight=text.BLACK, live=True),
            self._unit_button(flips, "flips", _("Flips"), "flag"),
            self._unit_button(minutes, "minutes", _("Minutes"), "clock"),
            *self._keys(room),
        ]

    def _unit_button(self, rect: FRect, unit: str, label: str, icon: str) -> Button:
        return Button(
            rect, unit, partial(self._count_in, unit), label, icon, on=unit == self._unit, role="choice"
        )

    def _keys(self, area: FRect) -> list[Widget]:
        *one_to_nine, rub, zero, done = grid(area, 3, 4, 6)
        digits = [
            Button(rect, f"digit-{digit}", partial(self._type, digit), str(digit), size=28, radius=KEY_RADIUS)
            for rect, digit in zip([*one_to_nine, zero], DIGITS, strict=True)
        ]
        return [
            *digits,
            Button(rub, "rub", self._rub_out, icon="back", radius=KEY_RADIUS, spoken=_("Rub out")),
            Button(done, "done", self._done, icon="check", primary=True, radius=KEY_RADIUS, spoken=_("Done")),
        ]

    @property
    def _length(self) -> Length:
        return Length(flips=self._number) if self._unit == "flips" else Length(minutes=self._number)

    def _count_in(self, unit: str) -> None:
        self._unit = unit

    def _type(self, digit: int) -> None:
        number = digit if self._untouched else self._number * 10 + digit
        if number > LARGEST:
            self._say_limits()
        else:
            self._show(number)

    def _rub_out(self) -> None:
        self._show(self._number // 10)

    def _show(self, number: int) -> None:
        self._number = number
        self._untouched = False

    def _say_limits(self) -> None:
        self.context.scenes.tell(_("Choose a number from 1 to {n}.").format(n=LARGEST))

    def _done(self) -> None:
        if not self._number:
            self._say_limits()
            return
        settings = self.context.settings
        if not length_suits(self._length, settings.rules, len(settings.players)):
            self.context.scenes.tell(_("This game ends sooner. The length is kept for longer ones."))
        self.context.choose(choose_own_length, self._length)
        self.back()
