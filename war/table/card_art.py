"""Card faces and backs, put together from the art at the size shown. Measures are of a 250 x 350 card."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from war.engine.cards import JACK, JOKER, KING, QUEEN, Card, rank_of, suit_of, value_of
from war.table.animals.figure import portrait_in
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point, around
from war.ui.lettering import text
from war.ui.theme import GOLD, INK, PALE_GOLD, PAPER, SHADOW, SUIT_RED, WHITE, Colours

WIDTH, HEIGHT = 250, 350
ASPECT = WIDTH / HEIGHT
CORNER = 20 / HEIGHT  # the radius, in card heights
EDGE = "#A89CA6"

_SUITS = ("spades", "hearts", "diamonds", "clubs")
_RED_SUITS = ("hearts", "diamonds")
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_MIDDLE = WIDTH / 2
_INDEX_X, _INDEX_Y = 33, 38
_INDEX_HEIGHT, _INDEX_WIDTH = 64, 52  # at most
_SHADOW_DROP = 6
# In a pip's own measures, which are 100 x 100.
_PIP_WAISTS = {"spades": 51, "hearts": 44, "diamonds": 50, "clubs": 51}  # where a numeral has most room
_PIP_SWELLS = 6  # all round, as it is counted
_PIP_RIM = 5
_PIP_CORE = 56  # a disc that closes the gaps between a club's leaves
LIT_PIP = 1 + 2 * (_PIP_SWELLS + _PIP_RIM) / 100  # the size of its image, in pips
_FINENESS = 3  # a slanting index is set this much larger, and then reduced


class Face(NamedTuple):
    card: Card
    label: str  # what stands in its corners
    crowned: bool = False  # an ace that beats a king must not look like a one
    for_counting: bool = False  # not even an ace has its suit in the corners


class Back(NamedTuple):
    style: str
    colours: Colours
    animal: str
    level: str = ""  # of a computer


CardSide = Face | Back


def _pairs(*heights: float, apart: float = 92) -> list[Point]:
    return [(_MIDDLE + side * apart / 2, y) for y in heights for side in (-1, 1)]


def _singles(*heights: float) -> list[Point]:
    return [(_MIDDLE, y) for y in heights]


# Each number's pip size, and where its pips lie: in even rows, the first of them lower than the index.
_PIPS = {
    1: (104, _singles(175)),
    2: (84, _singles(104, 246)),
    3: (76, _singles(79, 175, 271)),
    4: (62, _pairs(106, 244, apart=98)),
    5: (60, _pairs(98, 252, apart=98) + _singles(175)),
    6: (58, _pairs(92, 175, 258, apart=96)),
    7: (51, _pairs(79, 175, 271) + _singles(127)),
    8: (51, _pairs(79, 175, 271) + _singles(127, 223)),
    9: (46, _pairs(76, 142, 208, 274) + _singles(175)),
    10: (45, _pairs(76, 142, 208, 274) + _singles(109, 241)),
}


def card_rect(centre: Point, height: float) -> FRect:
    return around(centre, height * ASPECT, height)


def pixels(canvas: Canvas, height: float) -> Size:
    return canvas.px(height * ASPECT), canvas.px(height)


def pips(card: Card, rect: FRect) -> list[FRect]:
    """Where the pips of a number card lie, in the order a child would count them."""
    size, places = _PIPS[value_of(card)]
    row_by_row = sorted(places, key=lambda place: (place[1], place[0]))
    return [_square(rect, place, size) for place in row_by_row]


def lit_pip(size: Size, card: Card, is_total: bool) -> Surface:
    """One that has been counted, swollen to hold a numeral. The last is gold all through."""
    suit = _SUITS[suit_of(card)]
    own = SUIT_RED if suit in _RED_SUITS else INK
    fill, rim = (GOLD, own) if is_total else (own, GOLD)
    pip = FRect((0, 0), size).scale_by(1 / LIT_PIP)
    elements = ""
    for colour, swell in (rim, _PIP_SWELLS + _PIP_RIM), (fill, _PIP_SWELLS):
        shape = paint.placed(f"cards/{suit}", pip, ((own, colour),))
        elements += f'<g stroke="{colour}" stroke-width="{2 * swell}" stroke-linejoin="round">{shape}</g>'
    core = around(waist_of(card, pip), pip.w * _PIP_CORE / 100)
    return paint.shapes(size, elements + paint.rounded(core, fill, core.w / 2))


def waist_of(card: Card, pip: FRect) -> Point:
    return pip.centerx, pip.y + pip.h * _PIP_WAISTS[_SUITS[suit_of(card)]] / 100


def upright(size: Size, side: CardSide) -> Surface:
    card = FRect((0, 0), size)
    image = paint.shapes(size, _elements(card, side))
    return _lettered(image, card, side, 0)


def lying(size: Size, side: CardSide, angle: float) -> Surface:
    """As it comes to rest on the table: a little askew, on its own thin shadow."""
    drop = max(1, round(size[1] * _SHADOW_DROP / HEIGHT))
    card = FRect((drop, drop), size)
    radius = card.h * CORNER
    foot = FRect(card.x, card.bottom - 2 * radius, card.w, 2 * radius + drop)  # the rest is covered
    elements = paint.rounded(foot, SHADOW, radius) + _elements(card, side)
    image = paint.shapes((size[0] + 2 * drop, size[1] + 2 * drop), elements, angle)
    return _lettered(image, card, side, angle)


def paper(size: Size) -> Surface:
    return paint.shapes(size, _paper(FRect((0, 0), size)))


def _elements(card: FRect, side: CardSide) -> str:
    """All of it but its lettering. Nothing is upside down, as a child would read that 9 as a 6."""
    if isinstance(side, Back):
        return _paper(card) + _back(card, side)
    return _paper(card) + _picture(card, side) + _corner_marks(card, side)


def _paper(card: FRect) -> str:
    radius = card.h * CORNER
    return paint.rounded(card, EDGE, radius) + paint.rounded(_inside(card), PAPER, radius - _edge(card))


def _picture(card: FRect, face: Face) -> str:
    rank = rank_of(face.card)
    suit = _suit(face)
    if rank == JOKER:
        return paint.placed("cards/joker-red" if suit in _RED_SUITS else "cards/joker-black", card)
    if rank in _COURTS:
        return paint.placed(f"cards/{_COURTS[rank]}-{suit}", card)
    if face.crowned:
        return (
            paint.rounded(_square(card, (_MIDDLE, 190), 184), GOLD, card.w)
            + paint.rounded(_square(card, (_MIDDLE, 190), 174), PALE_GOLD, card.w)
            + paint.placed(f"cards/{suit}", _square(card, (_MIDDLE, 194), 118))
            + paint.placed("brand/crown", _square(card, (_MIDDLE, 92), 118))
        )
    return "".join(paint.placed(f"cards/{suit}", pip) for pip in pips(face.card, card))


def _corner_marks(card: FRect, face: Face) -> str:
    """What stands under each index."""
    rank = rank_of(face.card)
    if rank == JOKER:
        name, side, y = "icons/star", 40, 86
    elif rank < JACK or face.for_counting:  # it would crowd the pips, and be counted as one
        return ""
    else:
        name, side, y = f"cards/{_suit(face)}", 36, 86
    dye = ((WHITE, _ink(face)),)
    return "".join(paint.placed(name, _square(card, at, side), dye) for at in _both_corners(y))


def _lettered(image: Surface, card: FRect, side: CardSide, angle: float) -> Surface:
    """In place. The card is in the image's middle."""
    if isinstance(side, Face):
        index = _index(side, card.h / HEIGHT, angle)
        for at in _both_corners(_INDEX_Y):
            from_the_middle = (Vector2(_square(card, at, 0).center) - card.center).rotate(-angle)
            x, y = from_the_middle + (Vector2(image.size) - index.size) / 2
            image.blit(index, (round(x), round(y)))
    return image


def _index(face: Face, unit: float, angle: float) -> Surface:
    pixels = unit * min(_INDEX_HEIGHT, _INDEX_WIDTH / text.width_of(face.label, text.BLACK))
    if not angle:
        return text.lettering(text.font_size(pixels), face.label, _ink(face), text.BLACK)
    large = text.lettering(text.font_size(pixels * _FINENESS), face.label, _ink(face), text.BLACK)
    index = pygame.transform.smoothscale_by(paint.rotated(large, angle), 1 / _FINENESS)
    # Reducing mixed the colour with the black around it.
    index.blit(paint.clear(index.size, _ink(face)), special_flags=pygame.BLEND_RGBA_MAX)
    return index


def _back(card: FRect, back: Back) -> str:
    pattern = paint.placed(f"backs/{back.style}", _inside(card), back.colours.dye)
    return pattern + portrait_in(_square(card, (_MIDDLE, 170), 112), back.animal, level=back.level)


def _suit(face: Face) -> str:
    return _SUITS[suit_of(face.card)]


def _ink(face: Face) -> str:
    return SUIT_RED if _suit(face) in _RED_SUITS else INK


def _both_corners(y: float) -> tuple[Point, Point]:
    return (_INDEX_X, y), (WIDTH - _INDEX_X, HEIGHT - y)


def _edge(card: FRect) -> float:
    return max(1, card.h // 170)


def _inside(card: FRect) -> FRect:
    return card.inflate(-2 * _edge(card), -2 * _edge(card))


def _square(card: FRect, centre: Point, side: float) -> FRect:
    """From a card's own measures to those of where it lies."""
    unit = card.h / HEIGHT
    return around((card.x + centre[0] * card.w / WIDTH, card.y + centre[1] * unit), side * unit)
