"""The seats of a game whose two cards lie as a number is written: side by side, or one above the other.

Every seat has the same room for its rods or its bar, and as far as can be they line up to be compared.
"""

from typing import NamedTuple

from pygame import FRect

from war.engine.war.operations import OPERATIONS
from war.table.animals import figure
from war.table.card_art import ASPECT, card_rect
from war.table.layout import GAP, Home, facing_from, home_in_a_row, home_width, stack_in, tallest_home
from war.table.look import Look
from war.ui.geometry import OPPOSITE, Side, at_most, columns, cut, fitted, grid, rows
from war.ui.theme import TARGET

HEM = 6  # inside a mat
BETWEEN_DIGITS = 4
FRACTION_GAP = 22  # which has the line in it
WRITTEN = 30  # the least height of the number in figures
LARGEST_WRITTEN = 50
CROWN_ROOM = 8
SMALLEST_ANIMAL = TARGET / figure.ASPECT  # in height, for it can be tickled
WRITTEN_BESIDE = (72, 50)
LONG = 2.6  # a room this wide, for its height, has the figures beside the cards
WIDEST_BAR = 64
TALL = 0.6  # a mat this high, for its width, has its home under its cards
SQUARE = 0.9  # but a fraction needs the height more
# Shares of a mat.
HOME_HEIGHT = 0.26
HOME_WIDTH = 0.3
COLUMN_WIDTH = 0.44
SLIM_WIDTH = 0.2
RODS_WIDTH = 0.5  # of what the home leaves
RODS_BESIDE_WIDTH = 0.4
BAR_WIDTH = 0.3


class NumberPlace(NamedTuple):
    mat: FRect
    home: Home
    duel: list[FRect]
    aid: FRect
    written: FRect


def number_places(field: FRect, look: Look) -> list[NumberPlace]:
    stacked = OPERATIONS[look.rules.compare].stacked
    places = []
    for mat in _mats(field, look, stacked=stacked):
        outside: Side = "right" if mat.centerx > field.centerx + GAP else "left"
        room = mat.inflate(-2 * HEM, -2 * HEM)
        home = _cut_home(room, outside, look, stacked=stacked)
        cut(room, "top", CROWN_ROOM)
        if stacked:
            places.append(NumberPlace(mat, home, *_fraction(room, OPPOSITE[outside])))
        else:
            places.append(NumberPlace(mat, home, *_digits(room, OPPOSITE[outside])))
    return places


def _mats(field: FRect, look: Look, *, stacked: bool) -> list[FRect]:
    """For each seat. Fractions stand side by side, and numbers lie one above another."""
    seats = len(look.avatars)
    wide = field.w > field.h
    if seats > 2 and wide != stacked:
        upper_left, upper_right, lower_left, lower_right = grid(field, 2, 2, GAP / 2)
        return [lower_left, upper_left, upper_right, lower_right][:seats]
    if look.side_by_side and (wide or stacked):
        return columns(field, seats, GAP)[::-1]  # blue sits on the left, where its key is
    if stacked:
        return columns(field, seats, GAP)
    *upper, lowest = rows(field, seats, GAP / 2)
    return [lowest, *upper]


def _cut_home(room: FRect, outside: Side, look: Look, *, stacked: bool) -> Home:
    has_heap = look.rules.won == "aside"
    if stacked and room.w > room.h * SQUARE:
        return _home_in_a_column(cut(room, outside, room.w * COLUMN_WIDTH, GAP), outside, has_heap=has_heap)
    if room.h > room.w * TALL:
        height = min(room.h * HOME_HEIGHT, tallest_home(room.w, has_heap))
        return home_in_a_row(cut(room, "bottom", height, GAP / 2), outside, has_heap)
    if len(look.avatars) > 2 and room.w < room.h * LONG:  # a row would leave the rods no width
        return _home_in_a_column(cut(room, outside, room.w * SLIM_WIDTH, GAP), outside, has_heap=has_heap)
    width = max(room.w * HOME_WIDTH, home_width(SMALLEST_ANIMAL, has_heap))
    return home_in_a_row(cut(room, outside, width, GAP), outside, has_heap)


def _home_in_a_column(room: FRect, outside: Side, *, has_heap: bool) -> Home:
    piles = cut(room, "bottom", room.h * 0.38, GAP)
    heap = stack_in(cut(piles, OPPOSITE[outside], piles.w * 0.38, GAP / 2)) if has_heap else None
    return Home(fitted(room, figure.ASPECT), facing_from(outside), stack_in(piles), heap)


def _digits(room: FRect, inside: Side) -> tuple[list[FRect], FRect, FRect]:
    if room.w > room.h * LONG:
        aid = cut(room, inside, room.w * RODS_BESIDE_WIDTH, GAP)
        written = at_most(cut(room, inside, WRITTEN_BESIDE[0], GAP), *WRITTEN_BESIDE)
    else:
        aid = cut(room, inside, room.w * RODS_WIDTH, GAP + HEM)
        cards_need = room.w / 2 / ASPECT + GAP
        room = at_most(room, height=cards_need + LARGEST_WRITTEN)
        written = cut(room, "bottom", max(WRITTEN, room.h - cards_need), GAP)
    height = min(room.h, (room.w - BETWEEN_DIGITS) / 2 / ASPECT)
    strip = at_most(room, 2 * height * ASPECT + BETWEEN_DIGITS)
    return [card_rect(part.center, height) for part in columns(strip, 2, BETWEEN_DIGITS)], aid, written


def _fraction(room: FRect, inside: Side) -> tuple[list[FRect], FRect, FRect]:
    """The fraction in figures stands under its bar."""
    bar = cut(room, inside, min(WIDEST_BAR, room.w * BAR_WIDTH), GAP + 2)
    written = cut(bar, "bottom", WRITTEN, GAP / 2)
    height = min((room.h - FRACTION_GAP) / 2, (room.w - HEM) / ASPECT)
    strip = at_most(room, height=2 * height + FRACTION_GAP)
    return [card_rect(part.center, height) for part in rows(strip, 2, FRACTION_GAP)], bar, written
