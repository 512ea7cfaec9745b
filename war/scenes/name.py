"""Entering a player's name, on the language's own letters or on the keyboard."""

import unicodedata
from dataclasses import replace
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.storage.character import LONGEST_NAME, Character
from war.ui import text
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.input import Input, Key, Typed
from war.ui.widgets import Button, Drawing, Label, Panel, Widget
from war.words import _, ngettext, pgettext

FIELD_SIZE = (420, 68)
LAST_ROW = 60
TALLEST_KEY = 76
KEYS_ACROSS = (9, 11)  # for a short alphabet, and for a long one
UPRIGHT_KEYS_ACROSS = (6, 7)
SHORT_ALPHABET = 36
GAP = 5
BETWEEN_WORDS = ("", " ", "-")


class NameScreen(Screen):
    focus = "done"
    typing = True

    def __init__(self, context: AppContext, player: str) -> None:
        super().__init__(context)
        self._player = player

    @property
    def _who(self) -> Character:
        return self.context.store.roster[self._player].who

    @property
    def _name(self) -> str:
        return "".join(filter(text.can_draw, self._who.name))

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._add(event.text)
            self.lay_out()
        elif not isinstance(event, Key) or event.code not in (pygame.K_SPACE, pygame.K_BACKSPACE):
            super().handle(event)
        elif event.down and event.code == pygame.K_BACKSPACE:  # a space comes as text
            self._rub_out()
            self.lay_out()

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, _("Name"))
        field = Panel(at_most(cut(room, "top", FIELD_SIZE[1], 10), *FIELD_SIZE))
        line = field.inside(10, 6)
        face = Drawing(cut(line, "left", line.h, 8), self.context.portrait(self._who).draw)
        rub_out, space, done = columns(cut(room, "bottom", LAST_ROW, 12), 3, 10, 200)
        return [
            *heading,
            field,
            face,
            Label(line, f"{self._name}|", 34, weight=text.BLACK),
            *self._letters(room),
            Button(rub_out, "rub-out", self._rub_out, icon="rub-out"),
            Button(space, "space", partial(self._add, " "), icon="space"),
            Button(done, "done", self.back, icon="check", primary=True),
        ]

    def _letters(self, room: FRect) -> list[Widget]:
        letters = pgettext("the letters for names, in order", "abcdefghijklmnopqrstuvwxyz") + "-"
        fewer, more = UPRIGHT_KEYS_ACROSS if self.portrait else KEYS_ACROSS
        across = fewer if len(letters) <= SHORT_ALPHABET else more
        places = grid(room, across, ceil(len(letters) / across), GAP, TALLEST_KEY)
        return [
            Button(
                place, f"letter-{letter}", partial(self._tap, letter), _capital(letter), size=30, radius=14
            )
            for place, letter in zip(places, letters, strict=False)
        ]

    def _tap(self, letter: str) -> None:
        starts_a_word = self._name[-1:] in BETWEEN_WORDS
        self._add(_capital(letter) if starts_a_word else letter)

    def _rub_out(self) -> None:
        self.context.restyle(replace(self._who, name=self._name[:-1]))

    def _add(self, letters: str) -> None:
        name = unicodedata.normalize("NFC", self._name + letters).lstrip()
        if not all(map(text.can_draw, name)):
            self.context.scenes.tell(_("Sorry, War cannot draw that letter. Try another."))
        elif len(name) > LONGEST_NAME:
            limit = ngettext(
                "A name can have {n} letter at most.", "A name can have {n} letters at most.", LONGEST_NAME
            )
            self.context.scenes.tell(limit.format(n=LONGEST_NAME))
        else:
            self.context.restyle(replace(self._who, name=name))


def _capital(letter: str) -> str:
    """ß has none of its own."""
    return letter.upper() if len(letter.upper()) == 1 else letter
