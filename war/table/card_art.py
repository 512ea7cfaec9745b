"""Card faces and backs, put together from the art at the size shown. Measures are of a 250 x 350 card."""

from pygame import FRect, Surface

from war.engine.cards import ACE, JACK, JOKER, KING, QUEEN, Card, rank_of, suit_of, value_of
from war.engine.rules import Rules
from war.ui import paint, text
from war.ui.geometry import Point, around
from war.ui.image_cache import Size, gallery
from war.ui.theme import GOLD, INK, PALE_GOLD, PAPER, SEAT_COLOURS, SUIT_RED, WHITE
from war.words import pgettext

ASPECT = 5 / 7
CORNER = 20 / 350  # the radius, in card heights
EDGE = "#A89CA6"

_SUITS = ("spades", "hearts", "diamonds", "clubs")
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_LEFT, _MIDDLE, _RIGHT = 91, 125, 159
_CENTRE: Point = (125, 175)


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


def index(rank: int, rules: Rules) -> str:
    """What stands in the card's corner, in the language spoken."""
    letters = {
        JACK: pgettext("letter on the jack", "J"),
        QUEEN: pgettext("letter on the queen", "Q"),
        KING: pgettext("letter on the king", "K"),
        ACE: "1" if rules.number_deck else pgettext("letter on the ace", "A"),
        JOKER: pgettext("short for joker", "JK"),
    }
    return letters.get(rank, str(rank))


def pips(card: Card, rect: FRect) -> list[FRect]:
    """Where the pips of a number card lie, in the order a child would count them."""
    size, places = _PIPS[value_of(card)]
    unit = rect.h / 350
    ordered = sorted(places, key=lambda place: place[::-1])
    return [around((rect.x + x * unit, rect.y + y * unit), size * unit) for x, y in ordered]


def face(size: Size, card: Card, corner: str, rules: Rules) -> Surface:
    """Nothing on it is upside down, as nobody holds it, and a child would read that 9 as a 6."""
    rank, red, unit = rank_of(card), suit_of(card) in (1, 2), size[1] / 350
    suit, colour = _SUITS[suit_of(card)], SUIT_RED if red else INK
    if rank == JOKER:
        parts: list[tuple[Surface, Point]] = [
            (paint.art(size, f"cards/joker-{'red' if red else 'black'}"), _CENTRE)
        ]
    elif rank in _COURTS:
        parts = [(paint.art(size, f"cards/{_COURTS[rank]}-{suit}"), _CENTRE)]
    elif rank == ACE == rules.ranks[-1]:  # it must not look like a one when it beats a king
        crown, pip = _drawn("brand/crown", 118 * unit), _drawn(f"cards/{suit}", 118 * unit)
        halo = gallery.get(paint.box, (round(184 * unit),) * 2, PALE_GOLD, size[0], GOLD, round(5 * unit))
        parts = [(halo, (125, 190)), (pip, (125, 194)), (crown, (125, 92))]
    else:
        side, places = _PIPS[value_of(card)]
        parts = [(_drawn(f"cards/{suit}", side * unit), place) for place in places]

    letter_size = round(min(66, 56 / text.width_of(corner, text.BLACK)) * unit * 4)
    corners = [(gallery.get(text.lettering, (0, max(1, letter_size)), corner, colour, text.BLACK), 42)]
    # The suit in the corner must not be counted as a pip: it is small, and a counting deck has none.
    if rank == JOKER:
        corners.append((_drawn("icons/star", 42 * unit, ((WHITE, colour),)), 91))
    elif not rules.number_deck:
        corners.append(
            (_drawn(f"cards/{suit}", (24 if rank < JACK else 37) * unit), 85 if rank < JACK else 91)
        )
    return _card(size, parts + [(part, at) for part, y in corners for at in ((37, y), (213, 350 - y))])


def back(size: Size, style: str, seat: int, animal: str) -> Surface:
    head = _drawn(f"animals/{animal}-calm", size[1] * 0.32)
    inside = max(1, size[0] - 2 * _edge(size)), max(1, size[1] - 2 * _edge(size))
    pattern = paint.art(inside, f"backs/{style}", SEAT_COLOURS[seat].dye)
    return _card(size, [(pattern, _CENTRE), (head, (125, 170))])


def paper(size: Size) -> Surface:
    return paint.box(size, PAPER, round(size[1] * CORNER), EDGE, _edge(size))


def _edge(size: Size) -> int:
    return max(1, size[1] // 170)


def _card(size: Size, parts: list[tuple[Surface, Point]]) -> Surface:
    image = paper(size)
    for part, (x, y) in parts:
        image.blit(
            part, (round(x * size[0] / 250 - part.width / 2), round(y * size[1] / 350 - part.height / 2))
        )
    return image


def _drawn(name: str, side: float, dye: paint.Dye = ()) -> Surface:
    return gallery.get(paint.art, (max(1, round(side)),) * 2, name, dye)
