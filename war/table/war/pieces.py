"""The toys that the help is made of: a wooden tray, counters, and rods and cubes."""

from pygame import Color, FRect, Surface

from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import rows
from war.ui.theme import CREAM, DARK_RIM, INK, SAND, SHADOW, WHITE

WOOD = "#E3A75F"
DARK_WOOD = "#B97A3C"
SHINE = WHITE + "A0"
OUTLINE = 2.5
WALL = 5  # of a tray
LIP = 3
TRAY_EDGE = OUTLINE + WALL + 6  # from its outside to what it holds
TRAY_CORNER = 18
SHADED = 0.24  # of the way from a piece's colour to the ink
# Shares of a piece's width.
PIECE_OUTLINE = 0.08
PIECE_DEPTH = 0.13
THINNEST_OUTLINE = 1  # pixel


def inside(tray: FRect) -> FRect:
    return tray.inflate(-2 * TRAY_EDGE, -2 * TRAY_EDGE)


def tray_for(contents: FRect) -> FRect:
    return contents.inflate(2 * TRAY_EDGE, 2 * TRAY_EDGE)


def draw_tray(canvas: Canvas, tray: FRect) -> None:
    canvas.box(tray.inflate(LIP, 0).move(0, WALL), SHADOW, TRAY_CORNER)
    canvas.box(tray, INK, TRAY_CORNER)
    wall = tray.inflate(-2 * OUTLINE, -2 * OUTLINE)
    canvas.box(wall, WOOD, TRAY_CORNER - OUTLINE, DARK_WOOD, lip=LIP)
    floor = wall.inflate(-2 * WALL, -2 * WALL - LIP / 2).move(0, -LIP / 2)
    canvas.box(floor, CREAM, TRAY_CORNER - OUTLINE - WALL, DARK_WOOD, 1.5)


def draw_counter(canvas: Canvas, place: FRect, colour: str) -> None:
    canvas.put(canvas.images.get(_counter, canvas.size_of(place), colour), place.center)


def draw_hollow(canvas: Canvas, place: FRect) -> None:
    """Where a counter can lie."""
    canvas.put(canvas.images.get(_hollow, canvas.size_of(place), SAND), place.center)


def draw_cubes(canvas: Canvas, place: FRect, colour: str, count: int) -> None:
    """In one piece, one on another."""
    canvas.put(canvas.images.get(_cubes, canvas.size_of(place), colour, count), place.center)


def _shaded(colour: str) -> str:
    return Color(colour).lerp(INK, SHADED).hex[:7]


def _counter(size: Size, colour: str) -> Surface:
    whole = FRect((0, 0), size)
    side = _inside_outline(whole)
    depth = whole.w * PIECE_DEPTH
    top = FRect(side.x + depth / 4, side.y, side.w - depth / 2, side.h - depth)
    shine = FRect(whole.w * 0.27, whole.h * 0.2, whole.w * 0.24, whole.h * 0.15)
    layers = (whole, INK), (side, _shaded(colour)), (top, colour), (shine, SHINE)
    return paint.shapes(size, "".join(paint.rounded(part, fill, part.h / 2) for part, fill in layers))


def _hollow(size: Size, colour: str) -> Surface:
    whole = FRect((0, 0), size)
    depth = whole.w * PIECE_DEPTH
    floor = FRect(depth / 4, depth, whole.w - depth / 2, whole.h - depth)
    layers = (whole, DARK_RIM), (floor, colour)
    return paint.shapes(size, "".join(paint.rounded(part, fill, part.h / 2) for part, fill in layers))


def _cubes(size: Size, colour: str, count: int) -> Surface:
    whole = FRect((0, 0), size)
    inside = _inside_outline(whole)
    radius = whole.w / 8
    depth = whole.w * PIECE_DEPTH
    elements = paint.rounded(whole, INK, radius + inside.x)
    for cube in rows(inside, count, inside.x * 0.7):
        face = FRect(cube.topleft, (cube.w - depth, cube.h - depth))
        shine = FRect(cube.x + depth, cube.y + depth, face.w * 0.4, depth)
        for part, fill in (cube, _shaded(colour)), (face, colour), (shine, SHINE):
            elements += paint.rounded(part, fill, min(radius, part.h / 2))
    return paint.shapes(size, elements)


def _inside_outline(piece: FRect) -> FRect:
    line = max(THINNEST_OUTLINE, piece.w * PIECE_OUTLINE)
    return piece.inflate(-2 * line, -2 * line)
