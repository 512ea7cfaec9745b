"""Small things on the table: piles, tags, key caps, the pointing hand."""

from math import inf, pi, sin

from pygame import FRect, Surface

from war.table.card_art import ASPECT, CORNER
from war.table.layout import THICKEST
from war.ui import paint, text
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around, columns
from war.ui.image_cache import Size
from war.ui.motion import Pose
from war.ui.theme import CREAM, EMPTY_PLACE, GOLD, INK, MAT_CORNER, PAPER, SHADOW, WHITE

CARDS_A_LAYER = 4  # a pile shows one edge for this many cards
MOST_LAYERS = 10
MOST_LIFT = 7  # how far a tapped card rises
SHEET_EDGE = "#B5A68C"
STITCH_SPACING = 14
STITCH_LENGTH = 8
STITCH_WIDTH = 2.2
POINTING_SECONDS = 2.8  # then the hand keeps still
POINTING_TAPS = 4
NOTICE_SIZE = 20


def top_of(place: FRect, count: int) -> FRect:
    """Where the top card of a pile lies."""
    height = place.w / ASPECT
    thickness = height * THICKEST * _layers(count) / MOST_LAYERS
    return FRect(place.x, place.bottom - thickness - height, place.w, height)


def pose_of(rect: FRect, face_up: bool = False, angle: float = 0) -> Pose:
    return Pose(rect.centerx, rect.centery, rect.h, angle, turn=float(face_up))


def _layers(count: int) -> int:
    return min(MOST_LAYERS, (count + CARDS_A_LAYER - 2) // CARDS_A_LAYER) if count else 0


def stitches(canvas: Canvas, mat: FRect, thread: str) -> None:
    hem = mat.inflate(-8, -8)

    def seam(length: float, angle: int) -> Surface:
        size = canvas.px(length), canvas.px(STITCH_WIDTH)
        count = max(1, int(length / STITCH_SPACING))
        return canvas.rotated(canvas.images.get(_seam, size, thread, count), angle)

    straight = hem.inflate(-1.3 * MAT_CORNER, -1.3 * MAT_CORNER)
    for at in hem.midtop, hem.midbottom:
        canvas.put(seam(straight.w, 0), at)
    for at in hem.midleft, hem.midright:
        canvas.put(seam(straight.h, 90), at)
    corners = hem.inflate(-MAT_CORNER / 2, -MAT_CORNER / 2)
    for at in corners.topleft, corners.bottomright:
        canvas.put(seam(STITCH_SPACING, 45), at)
    for at in corners.topright, corners.bottomleft:
        canvas.put(seam(STITCH_SPACING, -45), at)


def _seam(size: Size, thread: str, count: int) -> Surface:
    length, width = size
    stitch = paint.box((round(width * STITCH_LENGTH / STITCH_WIDTH), width), thread, width)
    image = paint.clear(size, thread)
    for place in columns(FRect(0, 0, length, width), count, 0):
        image.blit(stitch, stitch.get_rect(center=place.center))
    return image


def pile(canvas: Canvas, place: FRect, count: int, back: Surface, lift: float = 0) -> None:
    """`lift` runs from 0 to 1."""
    top = top_of(place, count)
    radius = top.h * CORNER
    if not count:
        canvas.ring(top, EMPTY_PLACE, radius, 2.5)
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


def pointer(canvas: Canvas, at: Point, seconds: float, reduced_motion: bool) -> None:
    """A hand that taps at a place a few times."""
    tapping = seconds < POINTING_SECONDS and not reduced_motion
    bob = 10 * sin(pi * POINTING_TAPS * seconds / POINTING_SECONDS) ** 2 if tapping else 0
    canvas.art("brand/pointer", FRect(at[0] - 16 + bob / 2, at[1] + bob, 44, 55))


def popping(
    canvas: Canvas, name: str, rect: FRect, zoom: float, angle: float = 0, dye: paint.Dye = ()
) -> None:
    """A drawing that may be on its way to its full size."""
    image = canvas.rotated(canvas.drawing(name, rect, dye), angle)
    canvas.put_moving(image, rect.center, zoom)


def badge(canvas: Canvas, icon: str, rect: FRect, colour: str, zoom: float = 1) -> None:
    """An icon on a disc."""
    size = canvas.size_of(rect)
    canvas.put_moving(
        canvas.images.get(paint.box, size, colour, size[0], INK, canvas.px(2.5)), rect.center, zoom
    )
    popping(canvas, f"icons/{icon}", rect.scale_by(0.62), zoom, dye=((WHITE, INK),))
