"""The things that a screen is made of. They are plain values, made afresh whenever anything changes.

One that has been drawn must not change, as its picture may be kept. None needs `==` or `repr`, and making
those would delay the first frame.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from war.ui import theme
from war.ui.canvas import CENTRED, Canvas
from war.ui.drawing.paint import Dye
from war.ui.geometry import around, at_most, cut
from war.ui.input import Pointer
from war.ui.lettering import text
from war.ui.motion import mix
from war.ui.theme import CREAM, DARK_GOLD, GOLD, INK, SAND, SOFT_INK

LIP = 4  # the raised lower edge of a button
DEEP_LIP = 6  # of a large, golden one
ICON_GAP = 7
ICON_SIZE = 1.45  # in font sizes
PANEL_LIP = 5
DIVIDER = 2
NOTE_HEIGHT = 15
TICK = 20
LOW_TILE = 3  # times as wide as high
PICTURE_ASPECT = 1.4

Role = Literal["button", "switch", "choice", "tab"]  # what a screen reader calls a control


class Touch(NamedTuple):
    """What the hand is doing to a control."""

    pressed: bool = False
    hovered: bool = False
    held: float = 0  # from 0 to 1, on a control that must be held


@dataclass(eq=False, repr=False)
class Widget:
    rect: FRect
    _: KW_ONLY
    spoken: str | None = None  # for a screen reader, in place of its writing. "" leaves it out
    group: str = ""  # for a screen reader: what it and its neighbours are about, such as "Pace"
    live: bool = False  # a screen reader says it unasked, as it appears and as it changes

    @property
    def spoken_name(self) -> str:
        return self.writing if self.spoken is None else self.spoken

    @property
    def writing(self) -> str:
        return ""

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        pass


def grouped(group: str, widgets: Sequence[Widget]) -> list[Widget]:
    for widget in widgets:
        widget.group = group
    return list(widgets)


@dataclass(eq=False, repr=False)
class Panel(Widget):
    colour: str = CREAM
    rim: str = SAND

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.box(self.rect, self.colour, 22, self.rim, lip=PANEL_LIP if self.rim else 0)

    def inside(self, padding: float, top_and_bottom: float | None = None) -> FRect:
        """The room on its face."""
        upright = padding if top_and_bottom is None else top_and_bottom
        return self.rect.inflate(-2 * padding, -2 * upright).move(0, -2)


def divider(below: FRect, gap: float) -> Panel:
    """A line in the middle of the gap above a row."""
    return Panel(around((below.centerx, below.y - gap / 2), below.w, DIVIDER), SAND, rim="")


@dataclass(eq=False, repr=False)
class Label(Widget):
    words: str
    size: float = 16
    colour: str = INK
    weight: int = text.BOLD
    align: int = CENTRED

    @property
    def writing(self) -> str:
        return self.words

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.text(self.words, self.rect, self.size, self.colour, self.weight, self.align)


@dataclass(eq=False, repr=False)
class Headline(Widget):
    words: str

    @property
    def writing(self) -> str:
        return self.words

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.headline(self.words, self.rect)


@dataclass(eq=False, repr=False)
class Picture(Widget):
    name: str
    dye: Dye = ()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.art(self.name, self.rect, self.dye)


@dataclass(eq=False, repr=False)
class Drawing(Widget):
    paint: Callable[[Canvas, FRect], None]

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self.paint(canvas, self.rect)


@dataclass(eq=False, repr=False)
class Control(Widget):
    """Something to tap. By itself it is invisible."""

    key: str  # what it is, from one making to the next
    action: Callable[[], object]
    _: KW_ONLY
    instant: bool = False  # acts as it is pressed, not as it is let go, and makes its own sound
    hold: bool = False  # acts only after a short hold
    drag: Callable[[Pointer], None] | None = None  # follows a finger from here, and it acts at the drop
    focusable: bool = True
    line: str = ""  # what the host says when it is chosen
    radius: float = 16
    role: Role = "button"
    hint: str = ""  # what a screen reader says after its name


@dataclass(eq=False, repr=False, kw_only=True)
class TextField(Control):
    """Where typing goes, for a screen reader to find. Its scene draws it, and takes the typing."""

    value: str
    instant: bool = True
    focusable: bool = False


@dataclass(eq=False, repr=False)
class Button(Control):
    label: str = ""
    icon: str = ""
    _: KW_ONLY
    primary: bool = False
    on: bool = False
    faded: bool = False
    wraps: bool = True  # or else a long label shrinks, and its icon with it
    size: float = 18
    radius: float = 999

    @property
    def writing(self) -> str:
        return self.label

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.group(("button", self.key), (self, touch), partial(self._draw, canvas, touch))

    def _draw(self, canvas: Canvas, touch: Touch) -> None:
        face = self._draw_base(canvas, touch)
        if touch.held:
            filled = mix(face.h, face.w, touch.held)
            canvas.box(FRect(face.topleft, (filled, face.h)), theme.MINT)
        ink = SOFT_INK if self.faded else INK
        if self.label:
            self._draw_label(canvas, face, ink)
        else:
            canvas.icon(self.icon, around(face.center, min(face.size) * 0.62), ink)

    def _draw_label(self, canvas: Canvas, face: FRect, ink: str) -> None:
        padding = min(face.h * 0.6, face.w * 0.14)
        room = face.inflate(-padding, -4)
        length = text.width_of(self.label, text.BLACK)
        size = self.size if self.wraps else min(self.size, (room.w - ICON_GAP - 1) / (length + ICON_SIZE))
        if self.icon:
            side = min(face.h * 0.58, size * ICON_SIZE)
            room = at_most(room, side + ICON_GAP + length * size + 1)
            canvas.icon(self.icon, around(cut(room, "left", side, ICON_GAP).center, side), ink)
        canvas.text(self.label, room, size, ink, text.BLACK)

    def _colours(self, touch: Touch) -> tuple[str, str]:
        if self.primary:
            face = theme.BRIGHT_GOLD if touch.hovered else GOLD
            return face, DARK_GOLD
        if self.on:
            return theme.PALE_GOLD, DARK_GOLD
        if self.faded:
            return theme.FADED, theme.FADED
        if touch.hovered:
            return theme.WHITE, theme.DARK_RIM
        return theme.PAPER, theme.RIM

    @property
    def _rim_width(self) -> float:
        if self.on:
            return 3
        return 0 if self.primary else 1.5

    def _draw_base(self, canvas: Canvas, touch: Touch) -> FRect:
        """Draw the raised or pressed shape, and return its face."""
        colour, rim = self._colours(touch)
        lip = DEEP_LIP if self.rect.h > 70 and self.primary else LIP
        sunk = lip - 1 if touch.pressed else 0
        body = FRect(self.rect.x, self.rect.y + sunk, self.rect.w, self.rect.h - sunk)
        width = self._rim_width
        canvas.box(body, colour, self.radius, rim, width, lip - sunk)
        return FRect(body.x + width, body.y + width, body.w - 2 * width, self.rect.h - lip - 2 * width)


@dataclass(eq=False, repr=False)
class Tile(Button):
    """A picture with a word under it, or beside it on a low tile."""

    _: KW_ONLY
    picture: str | Callable[[Canvas, FRect], None] = ""
    note: str = ""
    size: float = 14
    radius: float = 16

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        face = self._draw_base(canvas, touch)
        room = around(face.center, self.rect.w - 12, self.rect.h - 15)  # the same whether chosen or not
        if self.note:
            canvas.text(self.note, cut(room, "bottom", NOTE_HEIGHT), 12, SOFT_INK)
        if self.label:
            place = self._cut_label(room)
            canvas.text(self.label, place, self.size, SOFT_INK if self.faded else INK, text.BLACK)
        self._draw_picture(canvas, room)

    def _cut_label(self, room: FRect) -> FRect:
        if room.w > room.h * LOW_TILE:
            cut(room, "left", ICON_GAP)
            return cut(room, "right", room.w - room.h * PICTURE_ASPECT - ICON_GAP, ICON_GAP)
        smallest = self.size * 0.82  # any smaller, and two lines read better
        fits_one_line = text.width_of(self.label, text.BLACK) * smallest < room.w
        return cut(room, "bottom", self.size * (1.3 if fits_one_line else 2.1), 1)

    def _draw_picture(self, canvas: Canvas, rect: FRect) -> None:
        if isinstance(self.picture, str):
            canvas.art(self.picture, rect)
        else:
            self.picture(canvas, rect)
        if self.on:  # colour is never the only cue
            badge = around((self.rect.right - TICK / 2 - 1, self.rect.y + TICK / 2 + 1), TICK)
            canvas.box(badge, INK)
            canvas.icon("check", badge.inflate(-7, -7), GOLD)


@dataclass(eq=False, repr=False)
class Choice(Tile):
    """One tile of several. Tapping the ticked one changes nothing."""

    _: KW_ONLY
    role: Role = "choice"

    def __post_init__(self) -> None:
        if self.on:
            self.action = lambda: None
