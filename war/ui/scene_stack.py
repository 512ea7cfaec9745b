"""The stack of scenes, of which the top one shows, and a line of news that floats over it."""

from collections import deque
from math import dist, inf

from pygame import FRect

from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around
from war.ui.input import Input, Pointer
from war.ui.scene import SLIP, Scene
from war.ui.theme import CREAM, GOLD, INK, LONG_SIDE, SHORT_SIDE

NEWS_SECONDS = 5
DOUBLE_CLICK = 0.4  # seconds


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.area = FRect(0, 0, LONG_SIDE, SHORT_SIDE)
        self.in_use = True  # false while the window has lost the keyboard
        self.news: deque[str] = deque()
        self._news_age = self._shown_for = 0.0
        self._answer = ""
        self._pressed_at: Point = (inf, inf)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene])

    def pop(self) -> None:
        self._show(self.scenes[:-1])

    def go(self, *scenes: Scene) -> None:
        """Back to the first scene, with these on top of it."""
        self._show([self.scenes[0], *scenes])

    def resize(self, area: FRect) -> None:
        self.area = area
        self.top.lay_out(area)

    def tell(self, line: str) -> None:
        """Answer what was just done, ahead of any news that is waiting."""
        if self.news and self.news[0] is self._answer:
            self.news.popleft()
        self.news.appendleft(line)
        self._answer, self._news_age = line, 0

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer) and event.action == "down":
            if self.is_echo(event.at):
                return
            self._pressed_at = event.at
        self.top.handle(event)

    def is_echo(self, at: Point) -> bool:
        """The second half of a double click must not press whatever the first half has put there."""
        return self._shown_for < DOUBLE_CLICK and dist(at, self._pressed_at) < SLIP and not self.top.eager

    def update(self, dt: float) -> bool:
        self._shown_for += dt
        scene = self.top
        changed = scene.update(dt)
        if self.top is not scene:  # it has made way for another, which must be up to date to be drawn
            self.top.update(0)
            changed = True
        if self.news:
            changed |= not self._news_age
            self._news_age += dt
            if self._news_age > NEWS_SECONDS:
                self.news.popleft()
                self._news_age, changed = 0, True
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.top.draw(canvas)
        if self.news:
            width = min(self.area.w - 24, text.width_of(self.news[0]) * 16 + 44)
            pill = around((self.area.centerx, 34), width, 50)
            canvas.box(pill, INK, rim=GOLD, width=2)
            canvas.text(self.news[0], pill.inflate(-40, -8), 16, CREAM)

    def _show(self, scenes: list[Scene]) -> None:
        if self.scenes:
            scenes[-1].focus_shown = self.top.focus_shown
            self.top.leave()
        self.scenes, self._shown_for = scenes, 0
        self.top.lay_out(self.area)
