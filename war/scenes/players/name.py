"""Entering a player's name, on the language's own letters or on the keyboard."""

import unicodedata
from dataclasses import replace
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from war.scenes.context import AppContext
from war.scenes.players import kana
from war.scenes.screen import Screen
from war.storage.family.character import LONGEST_NAME, Character
from war.storage.family.removals import change_looks
from war.table.keys import key_name
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.input import Composing, Input, Key, Typed
from war.ui.lettering import text
from war.ui.lettering.runs import is_right_to_left
from war.ui.theme import PALE_GOLD
from war.ui.widgets import Button, Drawing, Label, Panel, TextField, Widget
from war.words import _, ngettext, pgettext

FIELD_SIZE = (420, 68)
LAST_ROW = 60
TALLEST_KEY = 76
KEYS_ACROSS = (9, 11)  # for a short alphabet, and for a long one
UPRIGHT_KEYS_ACROSS = (6, 7)
SHORT_ALPHABET = 36
NAME_SIZE = 34
CARET = "|"
GAP = 5
BETWEEN_WORDS = ("", " ", "-")


class NameScreen(Screen):
    focus = "done"
    typing = True
    opening_line = "your-name"

    def __init__(self, context: AppContext, player: str, before: Character | None) -> None:
        """`before` is how they looked, to be put back. A new player has no such past."""
        super().__init__(context)
        self._before = before
        self._player = player
        self._katakana = False
        self._composing = ""

    @property
    def _who(self) -> Character:
        return self.context.store.roster[self._player].who

    @property
    def _name(self) -> str:
        return text.drawable(self._who.name)

    def handle(self, event: Input) -> None:
        if isinstance(event, Composing):
            self._composing = event.text
            self.lay_out()
        elif isinstance(event, Typed):
            self._composing = ""
            self._add(event.text)
            self.lay_out()
        elif isinstance(event, Key) and self._composing:
            pass  # Enter, Escape, Backspace and the arrows are the input method's for now
        elif not isinstance(event, Key) or event.code not in (pygame.K_SPACE, pygame.K_BACKSPACE):
            super().handle(event)
        elif event.down and event.code == pygame.K_BACKSPACE:  # a space comes as text
            self._rub_out()
            self.lay_out()

    def leave(self) -> None:
        super().leave()
        self._composing = ""

    def back(self) -> None:
        if self._composing:  # what is in the field is kept, settled or not
            self._add(self._composing)
        super().back()

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, _("Name"))
        field = Panel(at_most(cut(room, "top", FIELD_SIZE[1], 10), *FIELD_SIZE))
        line = field.inside(10, 6)
        face = Drawing(cut(line, "left", line.h, 8), self.context.avatars.portrait(self._who).draw)
        last_row = cut(room, "bottom", LAST_ROW, 12)
        letters = pgettext("the letters for names, in order", "abcdefghijklmnopqrstuvwxyz")
        if kana.is_chart(letters):
            switch, rub_out, space, done = columns(last_row, 4, 10, 200)
            keys = self._kana_keys(room, letters, switch)
        else:
            rub_out, space, done = columns(last_row, 3, 10, 200)
            keys = self._letter_keys(room, letters + "-")
        return [
            *heading,
            field,
            face,
            *self._writing(line),
            TextField(field.rect, "field", lambda: None, value=self._name, spoken=_("Name")),
            *keys,
            Button(rub_out, "rub-out", self._rub_out, icon="rub-out", spoken=_("Rub out")),
            Button(space, "space", partial(self._add, " "), icon="space", spoken=key_name(pygame.K_SPACE)),
            Button(done, "done", self.back, icon="check", primary=True, spoken=_("Done")),
        ]

    def _writing(self, line: FRect) -> list[Widget]:
        """The name and a caret, with whatever an input method has not settled on a strip of gold."""
        composing = text.drawable(self._composing)
        written = self._name + composing
        written = CARET + written if is_right_to_left(written[:1] or CARET) else written + CARET
        width = text.width_of(written, text.BLACK)
        size = min(NAME_SIZE, (line.w - 1) / width)
        label = Label(line, written, size, weight=text.BLACK, spoken=self._name, live=True)
        if not composing:
            return [label]
        before_caret = at_most(line, width * size, size * text.LINE)
        cut(before_caret, "right", text.width_of(CARET, text.BLACK) * size)
        strip = cut(before_caret, "right", text.width_of(composing, text.BLACK) * size)
        return [Drawing(strip, lambda canvas, rect: canvas.box(rect, PALE_GOLD, 6)), label]

    def _letter_keys(self, room: FRect, letters: str) -> list[Button]:
        fewer, more = UPRIGHT_KEYS_ACROSS if self.portrait else KEYS_ACROSS
        across = fewer if len(letters) <= SHORT_ALPHABET else more
        places = grid(room, across, ceil(len(letters) / across), GAP, TALLEST_KEY)
        return [self._letter_key(place, letter) for place, letter in zip(places, letters, strict=False)]

    def _kana_keys(self, room: FRect, hiragana: str, switch: FRect) -> list[Button]:
        letters = kana.katakana(hiragana) if self._katakana else hiragana
        places = kana.places(room, len(letters), GAP, TALLEST_KEY)
        keys = [self._letter_key(place, letter) for place, letter in zip(places, letters, strict=True)]
        other_kana = "ひらがな" if self._katakana else "カタカナ"
        return [*keys, Button(switch, "other-kana", self._switch_kana, other_kana, size=22)]

    def _letter_key(self, place: FRect, letter: str) -> Button:
        tap = partial(self._tap, letter)
        if letter in kana.MARKS:  # which in a font are specks
            return Button(
                place, f"letter-{letter}", tap, icon=kana.MARK_ICONS[letter], radius=14, spoken=letter
            )
        return Button(place, f"letter-{letter}", tap, _capital(letter), size=30, radius=14)

    def _switch_kana(self) -> None:
        self._katakana = not self._katakana

    def _tap(self, letter: str) -> None:
        if letter in kana.MODIFIERS:
            self._rename(self._name[:-1] + kana.modified(self._name[-1:], letter))
            return
        starts_a_word = self._name[-1:] in BETWEEN_WORDS
        self._add(_capital(letter) if starts_a_word else letter)

    def _rub_out(self) -> None:
        self._rename(self._name[:-1])

    def _add(self, letters: str) -> None:
        self._rename(self._name + letters.replace("\N{IDEOGRAPHIC SPACE}", " "))

    def _rename(self, name: str) -> None:
        name = unicodedata.normalize("NFC", name).lstrip()
        if not all(map(text.can_draw, name)):
            self.context.scenes.tell(_("Sorry, War cannot draw that letter. Try another."))
        elif len(name) > LONGEST_NAME:
            limit = ngettext(
                "A name can have {n} letter at most.", "A name can have {n} letters at most.", LONGEST_NAME
            )
            self.context.scenes.tell(limit.format(n=LONGEST_NAME))
        else:
            self._keep(replace(self._who, name=name))

    def _keep(self, who: Character) -> None:
        roster = self.context.store.roster
        self.context.keep_roster(
            change_looks(roster, who, self._before) if self._before else roster.restyling(who)
        )


def _capital(letter: str) -> str:
    """ß has none of its own."""
    return letter.upper() if len(letter.upper()) == 1 else letter
