"""Lines of news, which float over any scene one at a time."""

from collections import deque
from math import inf

from pygame import FRect

from war.ui.canvas import Canvas
from war.ui.geometry import around
from war.ui.lettering import text
from war.ui.motion import Timeline
from war.ui.theme import CREAM, GOLD, INK

SECONDS_A_LINE = 5
TEXT_SIZE = 16


class News(deque[str]):
    """The first line is the one on show."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self.shown_since: float | None = None
        self._answer = ""

    @property
    def can_wait(self) -> float:
        if self.shown_since is None:
            return 0 if self else inf
        return self.shown_since + SECONDS_A_LINE - self._timeline.now

    def tell(self, line: str) -> None:
        """Answer what was just done, ahead of any news that is waiting."""
        if self and self[0] is self._answer:
            self.popleft()
        self.appendleft(line)
        self._answer = line
        self.shown_since = None

    def update(self) -> None:
        now = self._timeline.now
        if self.shown_since is not None and now - self.shown_since > SECONDS_A_LINE:
            self.popleft()
            self.shown_since = None
            self._timeline.keep_moving()
        if self and self.shown_since is None:
            self.shown_since = now
            self._timeline.keep_moving()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        if self:
            width = min(area.w - 24, text.width_of(self[0]) * TEXT_SIZE + 44)
            pill = around((area.centerx, 34), width, 50)
            canvas.box(pill, INK, rim=GOLD, width=2)
            canvas.text(self[0], pill.inflate(-40, -8), TEXT_SIZE, CREAM)
