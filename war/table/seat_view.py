"""One seat: its animal and name, its pile and its heap, and the hand that shows where to tap."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from war.match.description import Seat
from war.table.animals.puppet import Puppet
from war.table.cards import piles
from war.table.layout import Home
from war.table.look import Look, card_image
from war.table.props import labels
from war.table.props.labels import draw_name
from war.ui.audio.speaker import Speaker
from war.ui.canvas import Canvas
from war.ui.geometry import Point
from war.ui.motion import Stopwatch, Timeline, arch
from war.ui.theme import GOLD, INK

NUDGE_SECONDS = 0.2


class PileShown(NamedTuple):
    cards: int  # fewer than the seat has while it is being dealt, or holds a card
    counted: bool  # with their number on top
    key: str  # that flips it, if any does


class SeatView:
    def __init__(self, timeline: Timeline, speaker: Speaker, seat: int) -> None:
        self.puppet = Puppet(timeline, speaker, seat)
        self._seat = seat
        self._nudge = Stopwatch(timeline, NUDGE_SECONDS)

    def nudge(self) -> None:
        """Even a tap that comes to nothing is seen to be heard."""
        self._nudge.start()

    def draw_animal(self, canvas: Canvas, home: Home, look: Look, crowned: bool) -> None:
        avatar = look.avatars[self._seat]
        self.puppet.draw(canvas, home.animal, avatar, home.facing, crown=float(crowned))
        canvas.group(avatar, home.animal, partial(draw_name, canvas, home.animal, avatar))

    def draw_cards(self, canvas: Canvas, home: Home, look: Look, seat: Seat, pile: PileShown) -> None:
        looks = home, look, seat, pile, self._nudge.progress
        canvas.group(self, looks, partial(self._draw_cards, canvas, home, look, seat, pile))

    def _draw_cards(self, canvas: Canvas, home: Home, look: Look, seat: Seat, pile: PileShown) -> None:
        top = piles.top_of(home.pile, pile.cards)
        lift = 1 if seat.tapped else arch(self._nudge.progress)
        back = card_image(canvas, look.back(self._seat), top.h)
        piles.pile(canvas, home.pile, pile.cards, back, 0 if look.reduced_motion else lift)
        if seat.tapped or self._nudge.running:
            canvas.ring(home.pile.inflate(7, 7), GOLD, 12, 3)
        colours = look.colours(self._seat)
        size = max(12, min(17, top.h / 7))
        if seat.status:
            over_its_edge = top.centerx, top.y + size * 0.6
            labels.tag(canvas, seat.status, over_its_edge, size, GOLD, INK, max(92, top.w + 30))
        elif pile.counted:
            labels.tag(canvas, str(pile.cards), _place_of_count(top, size), size, colours.dark, colours.ink)
        if pile.key and top.w > 44 and seat.mood != "cheering":
            labels.key_cap(canvas, pile.key, (top.centerx, home.pile.bottom - 12), top.w + 14)
        if home.heap:
            self._draw_heap(canvas, home.heap, look, seat.aside, pile.counted)

    def _draw_heap(self, canvas: Canvas, place: FRect, look: Look, count: int, counted: bool) -> None:
        top = piles.top_of(place, count)
        piles.pile(canvas, place, count, card_image(canvas, look.back(self._seat), top.h))
        if count and counted:
            size = max(12, min(16, top.h / 7))
            labels.tag(canvas, str(count), _place_of_count(top, size), size, GOLD, INK)


def _place_of_count(card: FRect, size: float) -> Point:
    """Above the face on its back."""
    return card.centerx, card.y + min(size * 0.9, card.h * 0.12)
