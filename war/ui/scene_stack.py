"""The stack of scenes, of which the top one shows, and the news that floats over it."""

from collections import deque
from math import dist

from pygame import FRect

from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around
from war.ui.input import Input, Pointer
from war.ui.motion import Timeline
from war.ui.scene import Scene
from war.ui.theme import CREAM, GOLD, INK, LONG_SIDE, SHORT_SIDE, SUIT_RED, TARGET

NEWS_SECONDS = 5
SAME_PLACE = TARGET / 2  # taps this close together are the same tap again
SIGN = 30


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.area = FRect(0, 0, LONG_SIDE, SHORT_SIDE)
        self.in_use = True  # the window has the keyboard
        self.news: deque[str] = deque()
        self._sign = ""
        self._timeline = Timeline()
        self._headline: str | None = None  # the line of news on show
        self._headline_since = 0.0
        self._answer = ""
        self._top_since = 0.0
        self._last_tap: Point | None = None  # forgotten once the hand has gone elsewhere
        self._tapped_scene: Scene | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def moving(self) -> bool:
        return self._timeline.moving or self.top.moving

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
        self._answer = line
        self._headline = None

    def show_sign(self, icon: str) -> None:
        """Keep this icon in a corner of every scene. The empty name takes it away."""
        if icon != self._sign:
            self._sign = icon
            self._timeline.keep_moving()

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            if self._last_tap and dist(event.at, self._last_tap) > SAME_PLACE:
                self._last_tap = None
            if event.action == "down":
                if self.is_echo(event.at):
                    return
                self._last_tap = event.at
                self._tapped_scene = self.top
        self.top.handle(event)

    def is_echo(self, at: Point) -> bool:
        """A tap that was meant for the scene before must not press whatever has taken its place."""
        if self._last_tap is None or self._tapped_scene is self.top:
            return False
        is_new = self._timeline.now - self._top_since < self.top.echo_seconds
        return is_new and dist(at, self._last_tap) <= SAME_PLACE

    def update(self, dt: float) -> None:
        self._timeline.advance(dt)
        scene = self.top
        scene.update(dt)
        if self.top is not scene:  # it has made way for another, which must be up to date to be drawn
            self.top.update(0)
        self._update_news()

    def draw(self, canvas: Canvas) -> None:
        self.top.draw(canvas)
        if self._sign:
            disc = around((self.area.right - SIGN * 0.6, SIGN * 0.6), SIGN)
            canvas.box(disc, CREAM, rim=INK, width=1.5)
            canvas.icon(self._sign, disc.scale_by(0.7), SUIT_RED)
        if self.news:
            width = min(self.area.w - 24, text.width_of(self.news[0]) * 16 + 44)
            pill = around((self.area.centerx, 34), width, 50)
            canvas.box(pill, INK, rim=GOLD, width=2)
            canvas.text(self.news[0], pill.inflate(-40, -8), 16, CREAM)

    def _update_news(self) -> None:
        if self._headline and self._timeline.now - self._headline_since > NEWS_SECONDS:
            self.news.popleft()
            self._headline = None
            self._timeline.keep_moving()
        if self.news and not self._headline:
            self._headline = self.news[0]
            self._headline_since = self._timeline.now
            self._timeline.keep_moving()

    def _show(self, scenes: list[Scene]) -> None:
        if self.scenes:
            scenes[-1].focus_shown = self.top.focus_shown
            self.top.leave()
        self.scenes = scenes
        self._top_since = self._timeline.now
        self.top.lay_out(self.area)
