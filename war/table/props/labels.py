"""Small things that name or mark something on the table: tags, notices, key caps and badges."""

from math import inf

from pygame import FRect

from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.geometry import Point, around
from war.ui.lettering import text
from war.ui.theme import CREAM, GOLD, INK, PAPER, WHITE

NOTICE_SIZE = 20


def tag(
    canvas: Canvas, words: str, centre: Point, size: float, colour: str, ink: str, widest: float = inf
) -> FRect:
    """A few words on a pill just large enough."""
    height = size * 1.55
    wanted = text.width_of(words, text.BLACK) * size + height * 0.6
    pill = around(centre, max(height, min(widest, wanted)), height)
    canvas.box(pill, colour, rim=INK if colour in (CREAM, GOLD) else CREAM, width=1.5)
    canvas.text(words, pill.inflate(-height * 0.4, 0), size, ink, text.BLACK)
    return pill


def notice(canvas: Canvas, words: str, rect: FRect) -> None:
    length = text.width_of(words, text.BLACK)
    fits_one_line = length * NOTICE_SIZE * 0.85 < rect.w - 30
    height = min(rect.h, 40 if fits_one_line else 76)
    pill = around(rect.center, min(rect.w, length * NOTICE_SIZE + 36), height)
    canvas.box(pill, CREAM, 20, INK, 2)
    canvas.text(words, pill.inflate(-24, -6), NOTICE_SIZE, INK, text.BLACK)


def key_cap(canvas: Canvas, key: str, centre: Point, widest: float) -> None:
    cap = around(centre, max(22, min(widest, text.width_of(key) * 12 + 14)), 22)
    canvas.box(cap, PAPER, 5, INK, 1.2, 2)
    canvas.text(key, cap.inflate(-5, -3).move(0, -1), 12, INK)


def popping(
    canvas: Canvas, name: str, rect: FRect, zoom: float, angle: float = 0, dye: paint.Dye = ()
) -> None:
    """A drawing that may be on its way to its full size."""
    canvas.put_moving(canvas.tilted(name, rect, angle, dye), rect.center, zoom)


def badge(canvas: Canvas, icon: str, rect: FRect, colour: str, zoom: float = 1) -> None:
    """An icon on a disc."""
    size = canvas.size_of(rect)
    canvas.put_moving(
        canvas.images.get(paint.box, size, colour, size[0], INK, canvas.px(2.5)), rect.center, zoom
    )
    popping(canvas, f"icons/{icon}", rect.scale_by(0.62), zoom, dye=((WHITE, INK),))


def draw_name(canvas: Canvas, animal: FRect, avatar: Avatar) -> None:
    """On the front of its cushion."""
    size = max(11, min(16, animal.h / 12))
    centre = animal.centerx, animal.bottom - size * 0.75
    tag(canvas, avatar.name, centre, size, avatar.colours.dark, avatar.colours.ink, animal.w + 6)
