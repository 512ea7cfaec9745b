"""The stack of scenes, of which the top one shows, and the news that floats over it."""

from math import dist

from pygame import FRect

from war.ui.canvas import Canvas
from war.ui.geometry import Point, around
from war.ui.input import MOUSE, Input, Pointer, is_press
from war.ui.motion import Timeline
from war.ui.news import News
from war.ui.scene import Scene
from war.ui.theme import CREAM, INK, LONG_SIDE, SHORT_SIDE, SUIT_RED, TARGET

SAME_PLACE = TARGET / 2  # taps this close together are the same tap again
SIGN = 30


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.area = FRect(0, 0, LONG_SIDE, SHORT_SIDE)
        self.in_use = True  # the window has the keyboard
        self._timeline = Timeline()
        self.news = News(self._timeline)
        self._sign = ""
        self._top_since = 0.0
        self._last_tap: Point | None = None  # forgotten once the hand has gone elsewhere
        self._tapped_scene: Scene | None = None
        self._fingers: set[object] = set()  # on the glass, whichever scene they came down on

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def moving(self) -> bool:
        return self._timeline.moving or self.top.moving

    @property
    def can_wait(self) -> float:
        return min(self.news.can_wait, self.top.can_wait)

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
        self.news.tell(line)

    def show_sign(self, icon: str) -> None:
        """Keep this icon in a corner of every scene. The empty name takes it away."""
        if icon != self._sign:
            self._sign = icon
            self._timeline.keep_moving()

    def lose_the_keyboard(self) -> None:
        self.in_use = False
        self._fingers.clear()  # they may be lifted unheard
        self.top.leave()

    def handle(self, event: Input) -> None:
        """A hold is for one finger or key alone. A hand laid flat must not complete it."""
        if is_press(event):
            self.top.call_off_holds()
        if isinstance(event, Pointer):
            self._point(event)
        else:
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
        self.news.update()

    def draw(self, canvas: Canvas) -> None:
        self.top.draw(canvas)
        if self._sign:
            disc = around((self.area.right - SIGN * 0.6, SIGN * 0.6), SIGN)
            canvas.box(disc, CREAM, rim=INK, width=1.5)
            canvas.icon(self._sign, disc.scale_by(0.7), SUIT_RED)
        self.news.draw(canvas, self.area)

    def _point(self, event: Pointer) -> None:
        if event.action == "up":
            self._fingers.discard(event.id)
        elif event.action == "down" and event.id != MOUSE:
            self._fingers.add(event.id)
        if self._last_tap and dist(event.at, self._last_tap) > SAME_PLACE:
            self._last_tap = None
        if event.action == "down":
            if self.is_echo(event.at):
                return
            self._last_tap = event.at
            self._tapped_scene = self.top
        self.top.handle(event)
        if event.action == "down" and self._fingers - {event.id}:
            self.top.call_off_holds()

    def _show(self, scenes: list[Scene]) -> None:
        if self.scenes:
            scenes[-1].focus_shown = self.top.focus_shown
            self.top.leave()
        for scene in self.scenes:
            if scene not in scenes:
                scene.close()
        self.scenes = scenes
        self._top_since = self._timeline.now
        self.top.lay_out(self.area)
