"""Fast-forward as a race: each seat's tower grows and shrinks, and little cards hop between them."""

from typing import Any

from pygame import FRect

from war.match.description import Description
from war.table.cards.loose_cards import Cards
from war.table.layout import Layout
from war.table.look import Look
from war.table.props.tower import DEPTH, draw_tower, top_of_tower
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around, at_most, cut
from war.ui.motion import Pose

WIDEST_TOWER = 140
COUNT = 48  # the height of the number over a tower
DIGIT_WIDTH = 0.56  # in that height
HOPPING_CARDS = 2  # stand for all that leave a tower in one stretch
HOPPING_SIZE = 46
HOP_SECONDS = 0.4


def draw_race(canvas: Canvas, layout: Layout, look: Look, shares: tuple[float, ...], deck: int) -> None:
    for seat, share in enumerate(shares):
        tower = _tower(layout, seat)
        fullness = _fullness(share, deck, len(shares))
        draw_tower(canvas, tower, look, seat, fullness)
        x, y = top_of_tower(tower, fullness)
        _draw_count(canvas, round(share), (x, y - (tower.w * DEPTH + COUNT) / 2), tower.w)


def hop_cards(cards: Cards, layout: Layout, before: Description[Any], shown: Description[Any]) -> None:
    """From each seat that has lost some, to the one that has won most."""

    def top(seat: int) -> Pose:
        fullness = _fullness(shown.seats[seat].share, shown.deck, len(shown.seats))
        return Pose(*top_of_tower(_tower(layout, seat), fullness), HOPPING_SIZE)

    if shown.winner is None:
        return
    for seat, (now, then) in enumerate(zip(shown.seats, before.seats, strict=True)):
        for number in range(min(HOPPING_CARDS, then.share - now.share)):
            cards.throw(seat, top(seat), top(shown.winner), HOP_SECONDS, delay=HOP_SECONDS * number / 3)


def _draw_count(canvas: Canvas, count: int, centre: Point, widest: float) -> None:
    """Digit by digit: ten pictures then serve for every number."""
    digits = str(count)
    height = min(COUNT, widest / (len(digits) * DIGIT_WIDTH))
    for place, digit in enumerate(digits):
        x = centre[0] + height * DIGIT_WIDTH * (place - (len(digits) - 1) / 2)
        canvas.headline(digit, around((x, centre[1]), height))


def _tower(layout: Layout, seat: int) -> FRect:
    room = layout.places[seat].tower
    tower = at_most(room, min(room.w * 0.9, room.h * 0.7, WIDEST_TOWER))
    cut(tower, "top", COUNT * 0.7)
    return tower


def _fullness(share: float, deck: int, seats: int) -> float:
    """A tower is full at twice a fair share."""
    return share / (2 * deck / seats)
