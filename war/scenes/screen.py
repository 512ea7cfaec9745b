"""What the screens have in common: the table behind them, a heading, a way back, pages."""

from functools import partial

from pygame import FRect

from war.scenes.context import AppContext
from war.ui.audio.host import Lines
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut
from war.ui.input import Input, is_press
from war.ui.scene import Scene
from war.ui.theme import CREAM, GOLD, MARGIN, SOFT_INK, TARGET
from war.ui.widgets import Button, Control, Drawing, Headline, Widget
from war.words import _

WIDEST = 900  # on a very wide window, menus keep to the middle
TALLEST = 600  # in an upright window, the two change places
BACK_WIDTH = 64
PAGER_HEIGHT = 50
PAGER_BUTTON = 92
DOT = 16  # that of the page on show
SMALL_DOT = 9


class Screen(Scene):
    focus = "back"
    page = 0
    opening_line = ""  # what the host says when it first shows
    deaf_for = 0.0  # seconds in which taps are ignored, so that mashing cannot dismiss the screen

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context

    @property
    def portrait(self) -> bool:
        return self.area.h > self.area.w

    @property
    def mats(self) -> list[FRect]:
        """Where the table is darker."""
        return []

    def back(self) -> None:
        self.context.scenes.pop()

    def suggestion(self) -> Lines:
        """What the host may say if nothing happens."""
        return ()

    def clicked(self, control: Control) -> None:
        self.context.speaker.play("tap")
        if control.line:
            self.context.host.say_now(control.line)

    def leave(self) -> None:
        super().leave()
        self.opening_line = ""
        self.context.host.change_screen()

    def let_go_early(self) -> None:
        self.context.scenes.tell(_("Keep holding until the button fills up."))

    def ask_to_confirm(self) -> None:
        self.context.scenes.tell(_("Press it again if you are sure."))

    def lay_out(self, area: FRect | None = None) -> None:
        self.timeline.reduced_motion = self.context.settings.reduced_motion
        super().lay_out(area)

    def handle(self, event: Input) -> None:
        if not (is_press(event) and self.deaf_for > 0):
            super().handle(event)

    def update(self, dt: float) -> None:
        self.deaf_for -= dt
        super().update(dt)
        host = self.context.host
        if self.opening_line:
            host.say(self.opening_line)
            self.opening_line = ""
        host.update(dt, self.suggestion() if self.context.scenes.in_use else ())

    def draw(self, canvas: Canvas) -> None:
        canvas.wallpaper(f"tables/{self.context.settings.table}", self.mats)
        self.draw_behind(canvas)
        super().draw(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        """Whatever lies between the table and the widgets."""

    def content(self, area: FRect) -> FRect:
        """The part of the window that a menu uses."""
        limits = (TALLEST, WIDEST) if self.portrait else (WIDEST, TALLEST)
        return at_most(area, *limits).inflate(-2 * MARGIN, -2 * MARGIN)

    def heading(self, area: FRect, title: str) -> list[Widget]:
        """Cut a title and the way back off the top of `area`."""
        strip = cut(area, "top", TARGET, 8)
        back = self.back_button(cut(strip, "left", BACK_WIDTH, 8))
        cut(strip, "right", BACK_WIDTH, 8)  # so that the title is in the middle
        return [back, Headline(strip.inflate(0, -6), title)]

    def back_button(self, rect: FRect, icon: str = "back") -> Button:
        return Button(rect, "back", self.back, icon=icon, spoken=_("Back"))

    def mute_button(self, rect: FRect) -> Button:
        sound = self.context.settings.sound
        toggle = partial(self.context.change, sound=not sound)
        name = _("Turn the sound off") if sound else _("Turn the sound on")
        return Button(rect, "mute", toggle, icon="sound-on" if sound else "sound-off", spoken=name)

    def pager(self, area: FRect, pages: int, on_a_panel: bool = False) -> list[Widget]:
        self.page = min(self.page, pages - 1)
        if pages == 1:
            return []
        room = at_most(area, 2 * PAGER_BUTTON + (pages + 2) * (DOT + 4))
        before = cut(room, "left", PAGER_BUTTON)
        after = cut(room, "right", PAGER_BUTTON)
        turn_back = partial(self.turn_to, self.page - 1)
        if self.page == pages - 1:
            onward = Button(after, "next", self.back, icon="check", primary=True, spoken=_("Done"))
        else:
            turn = partial(self.turn_to, self.page + 1)
            onward = Button(after, "next", turn, icon="next", primary=True, spoken=_("Next page"))
        dots = partial(self._draw_dots, pages, SOFT_INK if on_a_panel else CREAM)
        where = _("Page {n} of {total}").format(n=self.page + 1, total=pages)
        return [
            Button(
                before, "previous", turn_back, icon="back", faded=self.page == 0, spoken=_("Previous page")
            ),
            Drawing(room, dots, spoken=where, live=True),
            onward,
        ]

    def on_this_page[Item](self, items: list[Item], per_page: int) -> list[Item]:
        first = self.page * per_page
        return items[first : first + per_page]

    def turn_to(self, page: int) -> None:
        self.page = max(0, page)

    def _draw_dots(self, pages: int, colour: str, canvas: Canvas, rect: FRect) -> None:
        for page, place in enumerate(columns(rect, pages, 4, DOT)):
            if page == self.page:
                canvas.box(around(place.center, DOT), GOLD)
            else:
                canvas.box(around(place.center, SMALL_DOT), colour)
