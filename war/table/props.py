"""Small things on the table: piles, tags, key caps, the pointing hand."""

from math import sin

import pygame
from pygame import FRect, Surface

from war.table.card_art import ASPECT, CORNER, EDGE
from war.table.layout import THICKEST
from war.ui import paint, text
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around
from war.ui.image_cache import Size, gallery
from war.ui.theme import CREAM, EMPTY_PLACE, GOLD, INK, MAT, PAPER, SHADOW

CARDS_A_LAYER = 4  # a pile shows one edge for this many cards
MOST_LAYERS = 10
POINTING_SECONDS = 2.8  # then the hand keeps still, and the game can sleep


def top_of(place: FRect, count: int) -> FRect:
    """Where the top card of a pile lies."""
    height = place.w / ASPECT
    return FRect(
        place.x, place.bottom - height - _layers(count) * height * THICKEST / MOST_LAYERS, place.w, height
    )


def _layers(count: int) -> int:
    return min(MOST_LAYERS, (count + CARDS_A_LAYER - 2) // CARDS_A_LAYER) if count else 0


def mat(canvas: Canvas, rect: FRect, thread: str) -> None:
    canvas.put(gallery.get(_mat, canvas.size_of(rect), thread, canvas.px(20)), rect.center)


def _mat(size: Size, thread: str, radius: int) -> Surface:
    """A cloth with a stitched hem."""
    image = paint.box(size, MAT, radius)
    stitch = paint.box((max(2, radius * 2 // 5), max(2, radius // 9)), thread, radius)
    hem = max(1, radius // 18)
    for axis, piece in enumerate((stitch, pygame.transform.rotate(stitch, 90))):
        length = size[axis] - radius * 3 // 2
        count = max(1, length * 3 // (radius * 2))
        for number in range(count):
            along = (size[axis] - length) / 2 + length * (number + 0.5) / count
            for across in hem, size[1 - axis] - hem:
                image.blit(piece, piece.get_rect(center=(across, along) if axis else (along, across)))
    corners = image.get_rect().inflate(-radius * 0.72, -radius * 0.72)
    for at, angle in (
        (corners.topleft, 45),
        (corners.topright, -45),
        (corners.bottomleft, -45),
        (corners.bottomright, 45),
    ):
        piece = pygame.transform.rotozoom(stitch, angle, 1)
        image.blit(piece, piece.get_rect(center=at))
    return image


def pile(canvas: Canvas, place: FRect, count: int, back: Surface, lift: float = 0) -> None:
    top = top_of(place, count)
    radius = top.h * CORNER
    if not count:
        return canvas.ring(top, EMPTY_PLACE, radius, 2.5)
    body = FRect(top.topleft, (top.w, place.bottom - top.y))
    canvas.box(body.move(0, 3), SHADOW, radius)
    if count > 1:
        edges = gallery.get(_edges, canvas.size_of(body), canvas.px(top.h), canvas.px(radius), _layers(count))
        canvas.put(edges, body.center)
    return canvas.put(back, (top.centerx, top.centery - lift))


def _edges(size: Size, height: int, radius: int, layers: int) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    sheet = paint.box((size[0], min(height, radius * 4)), PAPER, radius, "#B5A68C", max(1, height // 260))
    image.blit(paint.box(size, PAPER, radius, EDGE, 1))
    for layer in range(layers):
        image.blit(sheet, (0, size[1] - sheet.height - (size[1] - height) * layer / layers))
    image.fill(PAPER, (radius, radius, size[0] - 2 * radius, height - 2 * radius))
    return image


def tag(
    canvas: Canvas, words: str, centre: Point, size: float, colour: str, ink: str, widest: float = 1e9
) -> None:
    """A few words on a pill just large enough."""
    height = size * 1.55
    width = max(height, min(widest, text.width_of(words, text.BLACK) * size + height * 0.6))
    pill = around(centre, width, height)
    canvas.box(pill, colour, rim=CREAM if colour not in (CREAM, GOLD) else INK, width=1.5)
    canvas.text(words, pill.inflate(-height * 0.4, 0), size, ink, text.BLACK)


def notice(canvas: Canvas, words: str, rect: FRect) -> None:
    length = text.width_of(words, text.BLACK)
    height = min(rect.h - 8, 38 if length * 15 < rect.w - 30 else 76)
    pill = around(rect.center, min(rect.w, length * 19 + 36), height)
    canvas.box(pill, CREAM, 19, INK, 2)
    canvas.text(words, pill.inflate(-24, -4), 19, INK, text.BLACK)


def key_cap(canvas: Canvas, key: str, centre: Point, widest: float) -> None:
    cap = around(centre, max(22, min(widest, text.width_of(key) * 12 + 14)), 22)
    canvas.box(cap, PAPER, 5, INK, 1.2, 2)
    canvas.text(key, cap.inflate(-5, -3).move(0, -1), 12, INK)


def pointer(canvas: Canvas, at: Point, seconds: float, calm: bool) -> None:
    """A hand that taps at a place a few times."""
    bob = 0 if calm or seconds > POINTING_SECONDS else 10 * sin(seconds * 4.49) ** 2
    canvas.art("brand/pointer", FRect(at[0] - 16 + bob / 2, at[1] + bob, 44, 55))
