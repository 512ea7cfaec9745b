"""A number as rods and cubes, and a fraction as a bar. At every seat they are drawn to one scale."""

from math import ceil

from pygame import FRect, Surface

from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import around, at_most, fitted
from war.ui.lettering import text
from war.ui.motion import ease_both
from war.ui.theme import CREAM, DARK_GOLD, GOLD, INK, PAPER, SAND, WHITE, Colours

ROD = 10  # cubes
MOST_RODS = 9
CUBES_IN_A_STACK = 5
# In cubes.
ROD_STEP = 1.25
FIVES_GAP = 0.3
CUBES_FROM = MOST_RODS * ROD_STEP + FIVES_GAP + 0.5
BLOCKS_WIDTH = CUBES_FROM + ROD_STEP + 1
PADDING = 6
WIDEST_BAR = 56
BAR_RIM = 3
LEVEL = (13, 3)  # the size of the mark on each side, at the height to which it is filled


def draw_rods(canvas: Canvas, room: FRect, digits: list[int], colours: Colours, grown: float) -> None:
    """The tens come first, and then the ones. A lone card has only ones."""
    tens, ones = [0, *digits][-2:]
    inside = fitted(room.inflate(-2 * PADDING, -2 * PADDING), BLOCKS_WIDTH / ROD)
    canvas.box(inside.inflate(2 * PADDING, 2 * PADDING), CREAM, 10, SAND, 1.5)
    cube = inside.h / ROD
    shown = ceil(grown * (tens + ones))
    for number in range(min(tens, shown)):
        x = inside.x + cube * (number * ROD_STEP + FIVES_GAP * (number // CUBES_IN_A_STACK))
        rod = FRect(x, inside.y, cube, inside.h)
        canvas.put(canvas.images.get(_rod, canvas.size_of(rod), colours), rod.center)
    for number in range(shown - tens):
        stack, level = divmod(number, CUBES_IN_A_STACK)
        x = inside.x + cube * (CUBES_FROM + stack * ROD_STEP)
        y = inside.bottom - cube * (1 + level * ROD_STEP)
        canvas.box(FRect(x, y, cube, cube), GOLD, cube / 6, DARK_GOLD, 1)


def draw_bar(canvas: Canvas, room: FRect, numbers: list[int], colours: Colours, grown: float) -> None:
    """It fills from the bottom. A lone card is so many whole bars."""
    above, below = numbers if len(numbers) == 2 else (1, 1)
    outline = at_most(room, WIDEST_BAR)
    bar = outline.inflate(-2 * BAR_RIM, -2 * BAR_RIM)
    canvas.box(outline, INK, BAR_RIM + 1)
    canvas.box(bar, PAPER, 1)
    part = bar.h / below
    for number in range(round(above * ease_both(grown))):
        canvas.box(FRect(bar.x, bar.bottom - part * (number + 1), bar.w, part).inflate(0, 1), colours.main, 1)
    for number in range(1, below):
        canvas.box(FRect(bar.x, bar.y + part * number - 1, bar.w, 2), INK, 0)
    if grown == 1:  # the marks of two bars that stand together meet only if they are equal
        for edge in outline.left - LEVEL[0] / 2, outline.right + LEVEL[0] / 2:
            canvas.box(around((edge, bar.bottom - part * above), *LEVEL), GOLD, 0)
    if len(numbers) == 1 and grown == 1:
        canvas.text(f"×{numbers[0]}", bar, bar.w / 2, WHITE, text.BLACK)


def _rod(size: Size, colours: Colours) -> Surface:
    """Ten cubes in one piece."""
    width, height = size
    line = max(1, round(width / 14))
    image = paint.box(size, colours.light, width // 6, colours.dark, line)
    for cube in range(1, ROD):
        image.fill(colours.dark, (0, round(height * cube / ROD - line / 2), width, line))
    return image
