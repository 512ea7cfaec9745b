"""A few pages that show the game by playing it, and a last one for the parent."""

from functools import partial
from math import inf

import pygame
from pygame import FRect

from war.engine.rules import Rules
from war.engine.setup import Setup
from war.scenes.context import AppContext
from war.scenes.lessons.demonstration import Demonstration
from war.scenes.screen import Screen
from war.table.games import GAME_PARTS
from war.table.lesson import POSTER_SECONDS, Lesson
from war.table.look import Look
from war.table.scenery import tickle_zone
from war.ui.canvas import LEFT, Canvas
from war.ui.geometry import at_most, cut, rows
from war.ui.input import Input, Key, full_screen_key
from war.ui.lettering import text
from war.ui.motion import Stopwatch
from war.ui.theme import CREAM, TARGET
from war.ui.widgets import Button, Drawing, Label, Panel, Widget
from war.words import _

TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
CORNER_BUTTON = 64


class HowToPlay(Screen):
    focus = "next"

    def __init__(self, context: AppContext, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._lessons = GAME_PARTS[rules.game].lessons(rules)
        self._page_age = Stopwatch(self.timeline, POSTER_SECONDS)
        self.turn_to(0)

    @property
    def moving(self) -> bool:
        return super().moving or (self.demonstration is not None and self.demonstration.renderer.moving)

    @property
    def can_wait(self) -> float:
        """A lesson's pauses are short, and its animals keep it stirring through them."""
        return min(super().can_wait, self.demonstration.renderer.can_wait if self.demonstration else inf)

    def turn_to(self, page: int) -> None:
        super().turn_to(min(page, len(self._lessons)))
        self._page_age.start()
        self.demonstration: Demonstration | None = None
        lesson = self._lesson
        self.context.host.hush()
        self._unread = True
        if lesson and lesson.game:
            self.demonstration = Demonstration(lesson.game, lesson, self._look, self.context.speaker)

    @property
    def mats(self) -> list[FRect]:
        return self.demonstration.renderer.layout.mats if self.demonstration else []

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.down and event.code in TURNS:
            self.turn_to(self.page + TURNS[event.code])
            self.lay_out()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        if self._unread and self._lesson:
            self.context.host.say(self._lesson.caption.line, even_again=True)
        self._unread = False
        super().update(dt)
        if self.demonstration:
            self.demonstration.update(dt)

    def spoken_title(self) -> str:
        return _("How to play")

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        head = cut(area, "top", 76 if self.portrait else TARGET + 4, 6)
        pager = self.pager(cut(area, "bottom", 50, 8), len(self._lessons) + 1)
        close = at_most(cut(head, "left", CORNER_BUTTON, 10), height=TARGET)
        again = at_most(cut(head, "right", CORNER_BUTTON, 10), height=TARGET)
        widgets: list[Widget] = [self.back_button(close, icon="close")]
        lesson = self._lesson
        if not lesson:
            widgets.append(Label(head, _("For the grown-ups"), 28, CREAM, text.BLACK, live=True))
            return widgets + self._for_parents(area) + pager
        poster_words = lesson.poster_words(self._rules) if lesson.poster_words else ""
        widgets += [
            Label(head, _(lesson.caption.words), 22, CREAM, text.BLACK, live=True),
            Drawing(area, self._draw_lesson, spoken=poster_words, live=True),
            Button(again, "again", partial(self.turn_to, self.page), icon="again", spoken=_("Show it again")),
        ]
        if self.demonstration:
            self.demonstration.lay_out(area, self._look)
            renderer = self.demonstration.renderer
            for who, place in zip(renderer.look.avatars, renderer.layout.places, strict=True):
                widgets.append(tickle_zone(place.home.animal, who, self._poke))
        return widgets + pager

    @property
    def _lesson(self) -> Lesson | None:
        return self._lessons[self.page] if self.page < len(self._lessons) else None

    @property
    def _look(self) -> Look:
        lesson = self._lesson
        setup = lesson.game if lesson and lesson.game else Setup(self._rules, ("human", "normal"))
        look = self.context.avatars.look(setup, self.context.avatars.next_cast(setup.players))
        return look._replace(ladder=False, asked=(), side_by_side=False, teaching=True)

    def _poke(self, seat: int) -> None:
        if self.demonstration:
            self.demonstration.renderer.poke(seat)

    def _draw_lesson(self, canvas: Canvas, area: FRect) -> None:
        if self.demonstration:
            self.demonstration.renderer.draw(canvas)
        elif self._lesson and self._lesson.poster:
            self._lesson.poster(canvas, area, self._look, self._page_age.seconds)

    def _for_parents(self, area: FRect) -> list[Widget]:
        keys = [parts.about_keys() for parts in GAME_PARTS.values()]
        others = _("Esc pauses, and {key} fills the screen. Tab, the arrows and Enter work every menu.")
        keys.append(others.format(key=full_screen_key()))
        notes = {
            _("The keys"): " ".join(keys),
            _("Why won cards are shuffled"): _(
                "If they always went back in the same order, some games of War would go round for ever. "
                "Shuffled, every game ends, and a child has the same chance as you."
            ),
            _("Where War comes from"): _(
                "Nobody knows. In Britain it is Battle, and in Japan often a child’s first card game. "
                "Russian War is known as Drunkard, German War as Life and Death, "
                "and Egyptian War as Egyptian Ratscrew."
            ),
        }
        widgets: list[Widget] = []
        for panel, (title, words) in zip(rows(area, 3), notes.items(), strict=True):
            room = at_most(panel.inflate(-40, -24).move(0, -2), height=170)
            head = cut(room, "top", 32, 2) if self.portrait else cut(room, "left", 190, 16)
            widgets += [
                Panel(panel),
                Label(head, title, 22, weight=text.BLACK, align=LEFT, live=True),
                Label(room, words, 18, align=LEFT, live=True),
            ]
        return widgets
