"""The bar that shows each seat's share of the cards, with those at stake in a band between."""

from itertools import accumulate, pairwise

from pygame import FRect

from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import around
from war.ui.lettering import text
from war.ui.theme import CREAM, DARK_GOLD, INK, PALE_GOLD

RIM = 3
GAP = 2  # between two bands
TOKEN = 56  # the height of an animal over its count
STAKE_ICONS_FROM = 64  # a stake this high is marked with little cards
AT_STAKE = None  # in place of a seat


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
    order: list[int | None] = [*from_the_top(len(shares))]
    order.insert((len(shares) + 1) // 2, AT_STAKE)
    cards = [deck - sum(shares) if seat is AT_STAKE else shares[seat] for seat in order]
    edges = [above / deck for above in accumulate(cards, initial=0.0)]
    inner = rect.inflate(-2 * RIM, -2 * RIM)
    canvas.box(rect, CREAM)
    bands = dict(zip(order, pairwise(inner.y + inner.h * edge for edge in edges), strict=True))
    for seat, (top, bottom) in bands.items():
        colour = PALE_GOLD if seat is None else avatars[seat].colours.main
        above = 0 if seat == order[0] else GAP / 2
        below = 0 if seat == order[-1] else GAP / 2
        canvas.band(inner, colour, top + above, bottom - below)
    if taker is not None and shares[taker] > counts[taker]:
        top, bottom = bands[taker]
        counted = inner.h * counts[taker] / deck
        if order.index(taker) < order.index(AT_STAKE):
            pot, bands[taker] = (top + counted, bottom), (top, top + counted)
        else:
            pot, bands[taker] = (top, bottom - counted), (bottom - counted, bottom)
        canvas.band(inner, avatars[taker].colours.light, pot[0] + GAP / 2, pot[1] - GAP / 2)
    for dot in range(-2, 3):
        canvas.box(around((rect.centerx + dot * 8.5, rect.centery), 5), INK)
    top, bottom = bands[AT_STAKE]
    if bottom - top > STAKE_ICONS_FROM:
        for y in top + 17, bottom - 17:
            canvas.icon("cards", around((rect.centerx, y), 24), DARK_GOLD)
    seats = from_the_top(len(shares))
    middles = [sum(bands[seat]) / 2 for seat in seats]
    for seat, y in zip(seats, apart(middles, TOKEN, inner.inflate(0, -8)), strict=True):
        top, bottom = bands[seat]
        if min(y - top, bottom - y) < TOKEN / 2:  # it lies on a neighbour's colour, so it brings its own
            token = around((rect.centerx, y), inner.w, TOKEN + 2)
            canvas.box(token, avatars[seat].colours.main, 12, CREAM, 1)
        avatars[seat].draw(canvas, around((rect.centerx, y - 12), 32))
        count = around((rect.centerx, y + 15), 32, 22)
        canvas.box(count, avatars[seat].colours.dark)
        canvas.text(str(counts[seat]), count, 17, avatars[seat].colours.ink, text.BLACK)


def apart(heights: list[float], distance: float, within: FRect) -> list[float]:
    """Move tokens, given from the top, just enough that they neither cover each other nor leave `within`."""
    moved = []
    highest = within.y + distance / 2
    for number, y in enumerate(heights):
        below = len(heights) - number - 1
        lowest = within.bottom - distance / 2 - distance * below
        moved.append(min(max(y, highest), lowest))
        highest = moved[-1] + distance
    return moved
