"""The last step before something is gone for good. It takes reading: three numbers, written as words."""

import random
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from war.engine.cards import make
from war.engine.rules import Rules
from war.match.wording import card_name
from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.ui.geometry import at_most, cut, grid
from war.ui.input import Input, Key
from war.ui.lettering import text
from war.ui.theme import PALE_GOLD, SOFT_INK
from war.ui.widgets import Button, Label, Panel, Widget
from war.words import _

NUMBERS = range(2, 10)
TO_READ = 3
KEYS = {pygame.K_0 + number: number for number in NUMBERS}
LARGEST_PANEL = (520, 420)


class EraseForGood(Screen):
    def __init__(self, context: AppContext, what: Callable[[], str], erase: Callable[[], None]) -> None:
        super().__init__(context)
        self._what = what
        self._erase = erase
        self._wanted = random.sample(NUMBERS, TO_READ)
        self._tapped: list[int] = []

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.down and event.code in KEYS:
            self._tap(KEYS[event.code])
            self.lay_out()
        else:
            super().handle(event)

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, _("Erase for good"))
        panel = Panel(at_most(room, *LARGEST_PANEL))
        room = panel.inside(18)
        what = cut(room, "top", 48, 4)
        how = cut(room, "top", 48, 8)
        strip = cut(room, "top", 60, 14)
        words = ", ".join(card_name(make(number, suit=0), Rules()) for number in self._wanted)
        keys = [
            Button(
                place,
                f"digit-{number}",
                partial(self._tap, number),
                str(number),
                on=number in self._tapped,
                size=28,
                radius=14,
            )
            for place, number in zip(grid(room, len(NUMBERS) // 2, 2), NUMBERS, strict=True)
        ]
        return [
            *heading,
            panel,
            Label(what, self._what(), 22, weight=text.BLACK, live=True),
            Label(
                how,
                _("This cannot be undone. To erase it, tap these numbers in order."),
                17,
                SOFT_INK,
                live=True,
            ),
            Panel(strip, PALE_GOLD, rim=""),
            Label(strip.inflate(-20, 0), words, 28, weight=text.BLACK, live=True),
            *keys,
        ]

    def _tap(self, number: int) -> None:
        """A wrong one is told only at the end, and closes the screen, so that guessing leads nowhere."""
        self._tapped.append(number)
        if len(self._tapped) < TO_READ:
            return
        if self._tapped == self._wanted:
            self._erase()
            self.context.scenes.tell(_("It is erased."))
        else:
            self.context.scenes.tell(_("Those were not the numbers, so nothing was erased."))
        self.back()
