"""A number as rods and cubes, and a fraction as a bar. At every seat they are drawn to one scale."""

from math import ceil

from pygame import FRect

from war.table.war import pieces
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, fitted, rows
from war.ui.lettering import text
from war.ui.motion import ease_both
from war.ui.theme import CREAM, GOLD, INK, SAND, WHITE, Colours

ROD = 10  # cubes
MOST_RODS = 9
CUBES_IN_A_STACK = 5
# In cubes.
ROD_STEP = 1.25
FIVES_GAP = 0.3
CUBES_FROM = MOST_RODS * ROD_STEP + FIVES_GAP + 0.5
BLOCKS_WIDTH = CUBES_FROM + ROD_STEP + 1
OVERHANG = 3  # of a tray, into the gaps round its room
WIDEST_BAR = 56
BAR_RIM = 3
PART_GAP = 2
PART_CORNER = 4
LEVEL = (14, 7)  # the size of the mark on each side, at the height to which it is filled


def draw_rods(canvas: Canvas, room: FRect, digits: list[int], colours: Colours, grown: float) -> None:
    """The tens come first, and then the ones. A lone card has only ones."""
    tens, ones = [0, *digits][-2:]
    inside = fitted(pieces.inside(room.inflate(2 * OVERHANG, 2 * OVERHANG)), BLOCKS_WIDTH / ROD)
    pieces.draw_tray(canvas, pieces.tray_for(inside))
    cube = inside.h / ROD
    shown = ceil(grown * (tens + ones))
    for number in range(min(tens, shown)):
        x = inside.x + cube * (number * ROD_STEP + FIVES_GAP * (number // CUBES_IN_A_STACK))
        pieces.draw_cubes(canvas, FRect(x, inside.y, cube, inside.h), colours.light, ROD)
    for number in range(shown - tens):
        stack, level = divmod(number, CUBES_IN_A_STACK)
        x = inside.x + cube * (CUBES_FROM + stack * ROD_STEP)
        y = inside.bottom - cube * (1 + level * ROD_STEP)
        pieces.draw_cubes(canvas, FRect(x, y, cube, cube), GOLD, 1)


def draw_bar(canvas: Canvas, room: FRect, numbers: list[int], colours: Colours, grown: float) -> None:
    """It fills from the bottom. A lone card is so many whole bars."""
    above, below = numbers if len(numbers) == 2 else (1, 1)
    outline = at_most(room, WIDEST_BAR)
    bar = outline.inflate(-2 * BAR_RIM, -2 * BAR_RIM + PART_GAP)
    if grown == 1:  # the marks of two bars that stand together meet only if they are equal
        level = bar.centerx, bar.bottom - bar.h * above / below
        canvas.box(around(level, outline.w + 2 * LEVEL[0], LEVEL[1]), GOLD, rim=INK, width=1.5)
    canvas.box(outline, INK, BAR_RIM + PART_CORNER)
    filled = round(above * ease_both(grown))
    for number, share in enumerate(reversed(rows(bar, below, 0))):
        part = share.inflate(0, -PART_GAP)
        if number < filled:
            _draw_part(canvas, part, colours)
        else:
            canvas.box(part, CREAM, PART_CORNER, SAND, lip=pieces.LIP)
    if len(numbers) == 1 and grown == 1:
        canvas.text(f"×{numbers[0]}", bar, bar.w / 2, WHITE, text.BLACK)


def _draw_part(canvas: Canvas, part: FRect, colours: Colours) -> None:
    canvas.box(part, colours.main, PART_CORNER, colours.dark, lip=pieces.LIP)
    shine = FRect(part.x + PART_CORNER, part.y + pieces.LIP, part.w / 3, pieces.LIP)
    canvas.box(shine, colours.light)
