"""One idea for next time, for somebody who has lost a game of skill and asked for it."""

from collections.abc import Callable

from pygame import FRect

from war.scenes.context import AppContext
from war.scenes.screen import BACK_WIDTH, Screen
from war.table.lesson import POSTER_SECONDS, Lesson
from war.table.look import Look
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, cut
from war.ui.lettering import text
from war.ui.motion import Stopwatch
from war.ui.theme import CREAM, TARGET
from war.ui.widgets import Button, Drawing, Label, Widget
from war.words import _

HEAD = 64
UPRIGHT_HEAD = 96
AGAIN_SIZE = (280, 62)
GAP = 10


class IdeaScreen(Screen):
    focus = "again"

    def __init__(self, context: AppContext, idea: Lesson, look: Look, play_again: Callable[[], None]) -> None:
        super().__init__(context)
        self._idea = idea
        self._look = look
        self._play_again = play_again
        self.opening_line = idea.caption.line
        self._age = Stopwatch(self.timeline, POSTER_SECONDS)
        self._age.start()

    def spoken_title(self) -> str:
        return _("An idea")

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        head = cut(room, "top", UPRIGHT_HEAD if self.portrait else HEAD, GAP)
        back = at_most(cut(head, "left", BACK_WIDTH, GAP), height=TARGET)
        if not self.portrait:
            cut(head, "right", BACK_WIDTH, GAP)  # so that the words are in the middle
        again = at_most(cut(room, "bottom", AGAIN_SIZE[1], GAP), *AGAIN_SIZE)
        in_words = self._idea.poster_words(self._look.rules) if self._idea.poster_words else ""
        return [
            self.back_button(back),
            Label(head, _(self._idea.caption.words), 26, CREAM, text.BLACK, live=True),
            Drawing(room, self._draw_poster, spoken=in_words, live=True),
            Button(again, "again", self._play_again, _("Play again"), "again", primary=True, size=26),
        ]

    def _draw_poster(self, canvas: Canvas, area: FRect) -> None:
        if self._idea.poster:
            self._idea.poster(canvas, area.copy(), self._look, self._age.seconds)
