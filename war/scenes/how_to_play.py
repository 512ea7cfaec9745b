"""A few pages that show the game by playing it, and a last one for the parent."""

from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from war.engine.games import new_game
from war.engine.rules import Rules
from war.engine.setup import Setup
from war.match.match import PlayOptions
from war.scenes.context import FLIP_KEYS, SLAP_KEYS, AppContext, key_name
from war.scenes.kinds import KINDS
from war.scenes.lessons import POSTER_SECONDS
from war.scenes.screen import Screen
from war.table.layout import Frame
from war.table.look import Look
from war.table.view import TableView
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, cut, rows
from war.ui.input import Input, Key
from war.ui.theme import CREAM, TARGET
from war.ui.widgets import Button, Label, Panel, Widget
from war.words import _

TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
PACE = 0.75
HELD = ("show", "decide", "slap")


class HowToPlay(Screen):
    focus = "next"

    def __init__(self, context: AppContext, rules: Rules) -> None:
        super().__init__(context)
        self._rules, self._kind = rules, KINDS[rules.game]
        self._lessons = self._kind.lessons(rules)
        self._stage = FRect()
        self.turn_to(0)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self._age, self._second_showing = 0.0, False
        self.view: TableView[Any] | None = None
        self._lesson = self._lessons[self.page] if self.page < len(self._lessons) else None
        if setup := self._lesson and self._lesson.game:
            match = self._kind.match(new_game(setup))
            match.habits = PlayOptions(PACE)
            match.skip_deal()
            self.view = self._kind.view(match, self._look, self.context.speaker)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.down and event.code in TURNS:
            self.turn_to(min(self.page + TURNS[event.code], len(self._lessons)))
            self.lay_out()
        else:
            super().handle(event)

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        head, foot = cut(area, "top", 76 if self.portrait else TARGET + 4, 6), cut(area, "bottom", 50, 8)
        back = Button(at_most(cut(head, "left", 64, 10), 64, TARGET), "back", self.back, icon="close")
        again = at_most(cut(head, "right", 64, 10), 64, TARGET)
        pager = self.pager(foot, len(self._lessons) + 1)
        if not self._lesson:
            return [
                back,
                Label(head, _("For the grown-ups"), 28, CREAM, text.BLACK),
                *self._for_parents(area),
                *pager,
            ]
        self._stage = area.copy()
        if self.view:
            self.view.look = self._look
            bar = cut(area, "right", 44, 10)
            self.view.lay_out(Frame(area, bar))
        replay = Button(again, "again", partial(self.turn_to, self.page), icon="again")
        return [back, Label(head, _(self._lesson.caption), 22, CREAM, text.BLACK), replay, *pager]

    def update(self, dt: float) -> bool:
        self._age += dt
        if not self.view:
            return super().update(dt) or self._age < POSTER_SECONDS
        match = self.view.match
        if not match.game.battles:
            self.view.demonstrate()
        # It plays twice, and ends as a picture of its point: the moment before the cards are swept away.
        if self._second_showing and match.beat.kind in HELD and match.progress > 0.8:
            return super().update(dt)
        match.update(dt)
        if match.resting and match.game.battles and not match.game.outcome and self.view.idle > 1:
            self.turn_to(self.page)
            self._second_showing = True
            self.lay_out()
        return self.view.update(dt) | super().update(dt)

    def draw_behind(self, canvas: Canvas) -> None:
        if self.view:
            self.view.draw(canvas)
            outcome = self.view.match.game.outcome
            for seat in outcome.winners if outcome and self.view.match.over else ():
                face = self.view.layout.places[seat].avatar
                canvas.art("brand/crown", around(face.midtop, face.w * 0.7, face.w * 0.5))
        elif self._lesson and self._lesson.poster:
            self._lesson.poster(canvas, self._stage, self._look, self._age)

    @property
    def _look(self) -> Look:
        setup = (self._lesson and self._lesson.game) or Setup(self._rules, ("human", "normal"))
        look = self.context.look(setup, self.context.settings.cast)
        return replace(look, ladder=True, side_by_side=False, teaching=True)

    def _for_parents(self, area: FRect) -> list[Widget]:
        keys = _(
            "Players 1 to 4 flip with {flips}. In Ratscrew they slap with {slaps}. "
            "Esc pauses, and F11 fills the screen. Tab, the arrows and Enter work every menu."
        ).format(flips=", ".join(map(key_name, FLIP_KEYS)), slaps=", ".join(map(key_name, SLAP_KEYS)))
        notes = {
            _("The keys"): keys,
            _("Why won cards are shuffled"): _(
                "If they always went back in the same order, some games of War would go round for ever. "
                "Shuffled, every game ends, and a child has the same chance as you."
            ),
            _("Where War comes from"): _(
                "Nobody knows. In Britain it is Battle, and Russia has Drunkard. German books described "
                "its cousins two hundred years ago. In Japan it is often a child’s first card game."
            ),
        }
        widgets: list[Widget] = []
        for panel, (title, words) in zip(rows(area, 3), notes.items(), strict=True):
            room = at_most(panel.inflate(-40, -24).move(0, -2), 1e9, 170)
            head = cut(room, "top", 32, 2) if self.portrait else cut(room, "left", 190, 16)
            widgets += [
                Panel(panel),
                Label(head, title, 22, weight=text.BLACK, align=-1),
                Label(room, words, 18, align=-1),
            ]
        return widgets
