"""Card faces and backs, put together from the art at the size shown. Measures are of a 250 x 350 card."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from war.engine.cards import JACK, JOKER, KING, QUEEN, Card, rank_of, suit_of, value_of
from war.table.animals.figure import portrait
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point, around
from war.ui.lettering import text
from war.ui.theme import GOLD, INK, NIGHT, PALE_GOLD, PAPER, SHADOW, SUIT_RED, WHITE, Colours

WIDTH, HEIGHT = 250, 350
ASPECT = WIDTH / HEIGHT
CORNER = 20 / HEIGHT  # the radius, in card heights
EDGE = "#A89CA6"

_SUITS = ("spades", "hearts", "diamonds", "clubs")
_RED_SUITS = ("hearts", "diamonds")
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_LEFT, _MIDDLE, _RIGHT = 91, 125, 159
_CENTRE: Point = (125, 175)
_INDEX_X, _INDEX_Y = 37, 42
_INDEX_HEIGHT, _INDEX_WIDTH = 66, 56  # at most
_SHADOW_DROP = 6

Part = tuple[Surface, Point]


class Face(NamedTuple):
    card: Card
    label: str  # what stands in its corners
    crowned: bool = False  # an ace that beats a king must not look like a one
    for_counting: bool = False  # no suit in the corners, where it would be counted as a pip


class Back(NamedTuple):
    style: str
    colours: Colours
    animal: str
    level: str = ""  # of a computer


CardSide = Face | Back


def _pairs(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (_LEFT, _RIGHT)]


def _singles(*heights: float) -> list[Point]:
    return [(_MIDDLE, y) for y in heights]


# Each number's pip size, and where its pips lie.
_PIPS = {
    1: (104, _singles(175)),
    2: (84, _singles(96, 254)),
    3: (78, _singles(76, 175, 274)),
    4: (58, _pairs(92, 258)),
    5: (58, _pairs(82, 268) + _singles(175)),
    6: (56, _pairs(74, 175, 276)),
    7: (52, _pairs(62, 175, 288) + _singles(118)),
    8: (52, _pairs(62, 175, 288) + _singles(118, 232)),
    9: (47, _pairs(50, 130, 220, 300) + _singles(175)),
    10: (47, _pairs(46, 136, 214, 304) + _singles(91, 259)),
}


def card_rect(centre: Point, height: float) -> FRect:
    return around(centre, height * ASPECT, height)


def pixels(canvas: Canvas, height: float) -> Size:
    return canvas.px(height * ASPECT), canvas.px(height)


def pips(card: Card, rect: FRect) -> list[FRect]:
    """Where the pips of a number card lie, in the order a child would count them."""
    size, places = _PIPS[value_of(card)]
    unit = rect.h / HEIGHT
    row_by_row = sorted(places, key=lambda place: (place[1], place[0]))
    return [around((rect.x + x * unit, rect.y + y * unit), size * unit) for x, y in row_by_row]


def upright(size: Size, side: CardSide) -> Surface:
    image = paper(size)
    parts = _face_parts(size, side) if isinstance(side, Face) else _back_parts(size, side)
    for part, (x, y) in parts:
        left = x * size[0] / WIDTH - part.width / 2
        top = y * size[1] / HEIGHT - part.height / 2
        image.blit(part, (round(left), round(top)))
    return image


def lying(size: Size, side: CardSide, angle: float) -> Surface:
    """As it comes to rest on the table: a little askew, on its own thin shadow."""
    drop = max(1, round(size[1] * _SHADOW_DROP / HEIGHT))
    image = paint.clear((size[0] + 2 * drop, size[1] + 2 * drop), NIGHT)
    image.blit(paint.box(size, SHADOW, round(size[1] * CORNER)), (drop, 2 * drop))
    image.blit(upright(size, side), (drop, drop))
    return pygame.transform.rotozoom(image, angle, 1) if angle else image


def paper(size: Size) -> Surface:
    return paint.box(size, PAPER, round(size[1] * CORNER), EDGE, _edge(size))


def _face_parts(size: Size, face: Face) -> list[Part]:
    """Nothing on it is upside down, as nobody holds it, and a child would read that 9 as a 6."""
    parts = _picture(size, face)
    for part, y in _corner(size[1] / HEIGHT, face):
        parts += [(part, (_INDEX_X, y)), (part, (WIDTH - _INDEX_X, HEIGHT - y))]
    return parts


def _picture(size: Size, face: Face) -> list[Part]:
    rank = rank_of(face.card)
    suit = _SUITS[suit_of(face.card)]
    unit = size[1] / HEIGHT
    if rank == JOKER:
        return [(paint.art(size, "cards/joker-red" if suit in _RED_SUITS else "cards/joker-black"), _CENTRE)]
    if rank in _COURTS:
        return [(paint.art(size, f"cards/{_COURTS[rank]}-{suit}"), _CENTRE)]
    if face.crowned:
        halo = paint.box(_square(184 * unit), PALE_GOLD, size[0], GOLD, round(5 * unit))
        pip = paint.art(_square(118 * unit), f"cards/{suit}")
        crown = paint.art(_square(118 * unit), "brand/crown")
        return [(halo, (_MIDDLE, 190)), (pip, (_MIDDLE, 194)), (crown, (_MIDDLE, 92))]
    side, places = _PIPS[value_of(face.card)]
    pip = paint.art(_square(side * unit), f"cards/{suit}")
    return [(pip, place) for place in places]


def _corner(unit: float, face: Face) -> list[tuple[Surface, float]]:
    """The parts of the top corner, and how far down each is."""
    rank = rank_of(face.card)
    suit = _SUITS[suit_of(face.card)]
    colour = SUIT_RED if suit in _RED_SUITS else INK
    letter_size = min(_INDEX_HEIGHT, _INDEX_WIDTH / text.width_of(face.label, text.BLACK))
    index = text.lettering(text.font_size(letter_size * unit), face.label, colour, text.BLACK), _INDEX_Y
    if rank == JOKER:
        return [index, (paint.art(_square(42 * unit), "icons/star", ((WHITE, colour),)), 91)]
    if face.for_counting:
        return [index]
    if rank < JACK:  # small, so that it is not taken for a pip
        return [index, (paint.art(_square(24 * unit), f"cards/{suit}"), 85)]
    return [index, (paint.art(_square(37 * unit), f"cards/{suit}"), 91)]


def _back_parts(size: Size, back: Back) -> list[Part]:
    inside = max(1, size[0] - 2 * _edge(size)), max(1, size[1] - 2 * _edge(size))
    pattern = paint.art(inside, f"backs/{back.style}", back.colours.dye)
    head = portrait(_square(size[1] * 0.32), back.animal, level=back.level)
    return [(pattern, _CENTRE), (head, (_MIDDLE, 170))]


def _edge(size: Size) -> int:
    return max(1, size[1] // 170)


def _square(side: float) -> Size:
    return max(1, round(side)), max(1, round(side))
