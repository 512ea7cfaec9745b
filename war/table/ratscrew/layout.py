"""Where a game of Ratscrew goes on the table: the seats around, and the centre between them."""

from dataclasses import dataclass

from pygame import FRect

from war.table.animals import figure
from war.table.card_art import ASPECT, card_rect
from war.table.cards.piles import RING_REACH
from war.table.layout import GAP, Home, Layout, Place, facing_from, frame, home_in_a_row, stack_in
from war.table.look import Look
from war.ui.geometry import OPPOSITE, Side, around, at_most, columns, cut, fitted, rows

FANNED = 4  # cards on show: the longest pattern
TIGHTEST_FAN = 0.34  # of a card's width
LOOSEST_FAN = 0.55  # of a card's width
TALLEST_CARD = 0.56  # of the field
HEM = 6  # inside a mat
PAW = 58  # the least side of a slap button
TURN_PANEL = 84  # its height
RING_ROOM = 2 * RING_REACH  # round a pile, for the rim that shows whose turn it is
# Shares of the field.
SIDE_WIDTH = 0.275
PAIR_WIDTH = 0.235
PAIR_HEIGHT = 0.86
UPRIGHT_HEIGHT = 0.27


@dataclass
class RatscrewPlace(Place):
    paw: FRect | None  # the slap button


@dataclass
class RatscrewLayout(Layout):
    places: list[RatscrewPlace]
    card_height: float
    slots: int

    def slot(self, number: float) -> FRect:
        """The centre's cards lie from left to right. Slot 0 is in the very middle."""
        width = self.card_height * ASPECT
        step = min(width * LOOSEST_FAN, (self.middle.w - width) / (self.slots - 1))
        x = self.middle.centerx + step * number
        return card_rect((x, self.middle.centery), self.card_height)


def lay_out(window: FRect, look: Look) -> RatscrewLayout:
    around_play = frame(window, look)
    field = around_play.field.copy()
    tallest = field.h * TALLEST_CARD
    mats = _at_the_sides(field, look) if field.w > field.h else _above_and_below(field, look)
    band = at_most(cut(field, "bottom", TURN_PANEL, GAP), 340)
    middle = field.inflate(-GAP, -GAP)
    slots = FANNED + 1 if look.rules.slaps == "all" else FANNED  # the bottom card can be part of a pattern
    card_height = min(middle.h, tallest, middle.w / (1 + TIGHTEST_FAN * (slots - 1)) / ASPECT)
    middle = at_most(middle, height=card_height)
    left_to_right = sorted(range(len(mats)), key=lambda seat: mats[seat][0].centerx)
    towers = columns(middle, len(mats), GAP)
    places = [
        _place(mat, outside, towers[left_to_right.index(seat)], has_paw=look.rules.slaps != "none")
        for seat, (mat, outside) in enumerate(mats)
    ]
    return RatscrewLayout(around_play, places, middle, band, card_height, slots)


def _at_the_sides(field: FRect, look: Look) -> list[tuple[FRect, Side]]:
    """Cut the mats out of `field`, clockwise from the lower left."""
    width = field.w * (PAIR_WIDTH if len(look.avatars) == 2 else SIDE_WIDTH)
    left = cut(field, "left", width, GAP)
    right = cut(field, "right", width, GAP)
    if look.side_by_side:  # blue sits on the left, where its keys are
        return [(right, "right"), (left, "left")]
    if len(look.avatars) == 2:
        height = left.h * PAIR_HEIGHT
        return [(cut(left, "bottom", height), "left"), (cut(right, "top", height), "right")]
    upper_left, lower_left = rows(left, 2, GAP)
    upper_right, lower_right = rows(right, 2, GAP)
    mats: list[tuple[FRect, Side]] = [(lower_left, "left"), (upper_left, "left"), (upper_right, "right")]
    return [*mats, (lower_right, "right")] if len(look.avatars) == 4 else mats


def _above_and_below(field: FRect, look: Look) -> list[tuple[FRect, Side]]:
    seats = len(look.avatars)
    height = field.h * UPRIGHT_HEIGHT
    lower = columns(cut(field, "bottom", height, GAP), seats // 2, GAP)
    upper = columns(cut(field, "top", height, GAP), seats - seats // 2, GAP)
    mats = [lower[0], *upper, *lower[1:]]
    return [(mat, "right" if mat.centerx > field.centerx + 1 else "left") for mat in mats]


def _place(mat: FRect, outside: Side, tower: FRect, has_paw: bool) -> RatscrewPlace:
    room = mat.inflate(-2 * HEM, -2 * HEM)
    if room.h > room.w * 1.3:  # the animal sits behind its pile and its paw
        lower = cut(room, "bottom", min(room.h * 0.4, room.w * 0.7), GAP / 2)
        paw = fitted(cut(lower, OPPOSITE[outside], lower.w * 0.48, GAP / 2), 1) if has_paw else None
        home = Home(
            fitted(room, figure.ASPECT), facing_from(outside), stack_in(lower.inflate(-RING_ROOM, -RING_ROOM))
        )
        return RatscrewPlace(mat, home, tower, paw)
    paw = None
    if has_paw and room.w > room.h * 1.7:
        paw = fitted(cut(room, OPPOSITE[outside], room.w * 0.32, GAP), 1)
    elif has_paw:
        strip = cut(room, "bottom", PAW, GAP / 2)
        paw = around(strip.center, strip.w * 0.8, PAW)
    home = home_in_a_row(room, outside, has_heap=False)
    home.pile = stack_in(home.pile.inflate(-RING_REACH, -RING_REACH))
    return RatscrewPlace(mat, home, tower, paw)
