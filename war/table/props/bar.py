"""The bar that shows each seat's share of the cards, with those at stake in a band between."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect

from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around
from war.ui.lettering import text
from war.ui.theme import CREAM, DARK_GOLD, INK, PALE_GOLD, SHADOW, WHITE

RIM = 3
GAP = 2  # between two bands
TOKEN = 54  # the height of an animal over its count
LOWEST_BAND = TOKEN + 12  # of a seat, so that its token lies on its own colour, even in a rounded end
SHINE = WHITE + "48"  # down one side, as on a glass tube
SHINE_WIDTH = 4
STAKE_ICON = 24
STAKE_ICONS_FROM = 64  # a stake this high is marked with little cards


class Band(NamedTuple):
    colour: str
    cards: float
    seat: int | None = None  # whose token it bears


def from_the_top(seats: int) -> list[int]:
    """Blue, the others, and red at the bottom."""
    return [*range(1, seats), 0]


def draw_bar(
    canvas: Canvas,
    rect: FRect,
    avatars: tuple[Avatar, ...],
    shares: tuple[float, ...],
    counts: tuple[int, ...],
    deck: int,
    taker: int | None,
) -> None:
    """`shares` are the bands, which glide. `counts` are the numbers, which never lag behind the piles'.

    The `taker` has won a pot that still lies on the table. That part of its band is pale, and is not counted.
    """
    inner = rect.inflate(-2 * RIM, -2 * RIM)
    bands = _bands(avatars, shares, counts, deck, taker)
    edges = accumulate(_heights(bands, inner.h), initial=inner.y)
    canvas.box(rect.move(0, RIM), SHADOW)
    canvas.box(rect, CREAM)
    tokens = {}
    for band, (top, bottom) in zip(bands, pairwise(edges), strict=True):
        above = GAP / 2 if top > inner.top + GAP else 0
        below = GAP / 2 if bottom < inner.bottom - GAP else 0
        if bottom - top > GAP:
            canvas.band(inner, band.colour, top + above, bottom - below)
        if band.seat is not None:
            tokens[band.seat] = (top + bottom) / 2
        elif band.colour == PALE_GOLD and bottom - top > STAKE_ICONS_FROM:
            for y in top + 17, bottom - 17:
                if abs(y - rect.centery) > STAKE_ICON * 0.7:  # or the middle line would run through it
                    canvas.icon("cards", around((rect.centerx, y), STAKE_ICON), DARK_GOLD)
    canvas.box(FRect(inner.x + SHINE_WIDTH, inner.y + inner.w / 2, SHINE_WIDTH, inner.h - inner.w), SHINE)
    if all(abs(y - rect.centery) > TOKEN / 2 for y in tokens.values()):
        for dot in range(-2, 3):
            canvas.box(around((rect.centerx + dot * 8.5, rect.centery), 5), INK)
    for seat, y in tokens.items():
        _draw_token(canvas, (rect.centerx, y), avatars[seat], counts[seat])


def _bands(
    avatars: tuple[Avatar, ...],
    shares: tuple[float, ...],
    counts: tuple[int, ...],
    deck: int,
    taker: int | None,
) -> list[Band]:
    """From the top. A pot that has been won lies on the side of its taker that faces the stake."""
    seats = from_the_top(len(shares))
    above_stake = (len(seats) + 1) // 2
    bands = []
    for number, seat in enumerate(seats):
        if number == above_stake:
            bands.append(Band(PALE_GOLD, max(0, deck - sum(shares))))
        colours = avatars[seat].colours
        pot = max(0, shares[seat] - counts[seat]) if seat == taker else 0
        own = [Band(colours.main, shares[seat] - pot, seat), Band(colours.light, pot)]
        bands += own if number < above_stake else reversed(own)
    return bands


def _heights(bands: list[Band], room: float) -> list[float]:
    """By their cards, except that a seat with few has room for its token, at the cost of all the rest."""
    heights = [0.0] * len(bands)
    cards = sum(band.cards for band in bands)
    for number, band in sorted(enumerate(bands), key=lambda each: (each[1].seat is None, each[1].cards)):
        fair = room * band.cards / cards if cards > 0 else 0
        heights[number] = fair if band.seat is None else max(fair, LOWEST_BAND)
        room -= heights[number]
        cards -= band.cards
    return heights


def _draw_token(canvas: Canvas, centre: Point, avatar: Avatar, count: int) -> None:
    x, y = centre
    avatar.draw(canvas, around((x, y - 12), 32))
    pill = around((x, y + 15), 32, 22)
    canvas.box(pill, avatar.colours.dark)
    canvas.text(str(count), pill, 17, avatar.colours.ink, text.BLACK)
