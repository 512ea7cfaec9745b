"""A pile of cards: where its top card lies, and the edges under it."""

from pygame import FRect, Surface

from war.table.card_art import ASPECT, CORNER
from war.table.layout import THICKEST
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.motion import Pose
from war.ui.theme import EMPTY_PLACE, GOLD, NIGHT, PAPER, SHADOW

CARDS_A_LAYER = 4  # a pile shows one edge for this many cards
MOST_LAYERS = 10
MOST_LIFT = 7  # how far a tapped card rises
RING_WIDTH = 4
RING_REACH = 6
SHEET_EDGE = "#B5A68C"
HOLLOW = NIGHT + "2C"
UNDER_A_CARD = 0.9  # an empty place is this much of the card that will hide it, askew or not


def top_of(place: FRect, count: int) -> FRect:
    """Where the top card of a pile lies."""
    height = place.w / ASPECT
    thickness = height * THICKEST * _layers(count) / MOST_LAYERS
    return FRect(place.x, place.bottom - thickness - height, place.w, height)


def pose_of(rect: FRect, face_up: bool = False, angle: float = 0) -> Pose:
    return Pose(rect.centerx, rect.centery, rect.h, angle, turn=float(face_up))


def _layers(count: int) -> int:
    return min(MOST_LAYERS, (count + CARDS_A_LAYER - 2) // CARDS_A_LAYER) if count else 0


def empty_place(canvas: Canvas, place: FRect, rim: str = EMPTY_PLACE) -> None:
    """Where a card would lie."""
    radius = place.h * CORNER
    canvas.box(place, HOLLOW, radius)
    canvas.ring(place, rim, radius, 2.5)


def ring(canvas: Canvas, place: FRect, count: int) -> None:
    """Close round a pile of this many, however thick that is."""
    top = top_of(place, count)
    outline = FRect(top.x, top.y, top.w, place.bottom - top.y).inflate(2 * RING_REACH, 2 * RING_REACH)
    canvas.ring(outline, GOLD, top.h * CORNER + RING_REACH, RING_WIDTH)


def pile(canvas: Canvas, place: FRect, count: int, back: Surface, lift: float = 0) -> None:
    """`lift` runs from 0 to 1."""
    top = top_of(place, count)
    radius = top.h * CORNER
    if not count:
        empty_place(canvas, top)
        return
    # Of all that lies under the top card, only the foot shows.
    canvas.box(FRect(top.x, place.bottom - 3 * radius, top.w, 3 * radius + 3), SHADOW, radius)
    if count > 1:
        thickness = place.bottom - top.bottom
        height = thickness + MOST_LIFT + 3 * radius
        foot = FRect(top.x, place.bottom - height, top.w, height)
        shape = canvas.px(thickness), canvas.px(radius), _layers(count)
        canvas.put(canvas.images.get(_edges, canvas.size_of(foot), *shape), foot.center)
    canvas.put(back, (top.centerx, top.centery - lift * MOST_LIFT))


def _edges(size: Size, thickness: int, radius: int, layers: int) -> Surface:
    sheet = paint.box(size, PAPER, radius, SHEET_EDGE, max(1, size[0] // 186))
    image = sheet.copy()
    for layer in range(1, layers):
        image.blit(sheet, (0, -thickness * layer / layers))
    return image
