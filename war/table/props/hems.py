"""The hem round a mat."""

import pygame
from pygame import FRect, Surface

from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import columns
from war.ui.theme import MAT_CORNER

STITCH_SPACING = 14
STITCH_LENGTH = 8
STITCH_WIDTH = 2.2


def stitches(canvas: Canvas, mat: FRect, thread: str) -> None:
    hem = mat.inflate(-8, -8)

    def seam(length: float, upright: bool) -> Surface:
        size = canvas.px(length), canvas.px(STITCH_WIDTH)
        return canvas.images.get(_seam, size, thread, max(1, int(length / STITCH_SPACING)), upright)

    def slanting(angle: int) -> Surface:
        size = canvas.px(STITCH_LENGTH), canvas.px(STITCH_WIDTH)
        return canvas.images.get(paint.pill, size, thread, size[1] / 2, angle)

    straight = hem.inflate(-1.3 * MAT_CORNER, -1.3 * MAT_CORNER)
    for at in hem.midtop, hem.midbottom:
        canvas.put(seam(straight.w, upright=False), at)
    for at in hem.midleft, hem.midright:
        canvas.put(seam(straight.h, upright=True), at)
    corners = hem.inflate(-MAT_CORNER / 2, -MAT_CORNER / 2)
    for at in corners.topleft, corners.bottomright:
        canvas.put(slanting(45), at)
    for at in corners.topright, corners.bottomleft:
        canvas.put(slanting(-45), at)


def _seam(size: Size, thread: str, count: int, upright: bool) -> Surface:
    length, width = size
    stitch = paint.box((round(width * STITCH_LENGTH / STITCH_WIDTH), width), thread, width)
    image = paint.clear(size, thread)
    for place in columns(FRect(0, 0, length, width), count, 0):
        image.blit(stitch, stitch.get_rect(center=place.center))
    return pygame.transform.rotate(image, 90) if upright else image
