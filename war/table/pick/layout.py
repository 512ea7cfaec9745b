"""Where a game of Pick War goes on the table: the hands face each other, and the cards meet between them."""

from dataclasses import dataclass

from pygame import FRect

from war.engine.pick.game import HAND_SIZE
from war.table.animals import figure
from war.table.card_art import ASPECT, card_rect
from war.table.layout import (
    GAP,
    Buttons,
    Frame,
    Home,
    Layout,
    Place,
    cut_bar,
    facing_from,
    home_in_a_row,
    stack_in,
    table_area,
)
from war.table.look import Look
from war.ui.geometry import OPPOSITE, Side, around, at_most, columns, cut, fitted, rows
from war.ui.theme import TARGET

WIDE = 1.05  # a table this much wider than high has room for the homes beside the hands
HEM = 9  # inside a mat
CARD_GAP = 9  # in a hand
DUEL_GAP = 14
LANE_GAP = 11  # between a hand and the cards in the middle, for a crown or a raised card
ARROW = 42
CORNER_HEIGHT = 2 * TARGET + GAP  # for the buttons and the path, or for the band
TALLEST_DUEL = 1.2  # in trays
# Shares of the field.
TRAY_HEIGHT = 0.305
TALLEST_TRAY = 0.205  # of its width
UPRIGHT_TRAY_HEIGHT = 0.2
UPRIGHT_HOME_HEIGHT = 0.155
HOME_HEIGHT = 0.44
PILES_WIDTH = 0.32  # of a home
PILE_HEIGHT = 0.4  # of a home: the heap is the larger, because it is the score


@dataclass
class PickPlace(Place):
    tray: FRect  # the mat under its hand
    hand: list[FRect]
    duel: FRect
    stake: FRect
    perch: FRect  # for the stars of a run of wins
    arrow: FRect  # which shows that it has the turn
    edge: Side  # of the table, at which it sits

    @property
    def mats(self) -> list[FRect]:
        return [self.mat, self.tray]


@dataclass
class PickLayout(Layout):
    places: list[PickPlace]

    @property
    def room_for_cry(self) -> FRect:
        """The tied cards make way for it, and go to the stakes."""
        stake = self.places[0].stake
        to_the_stake = min(abs(edge - self.middle.centerx) for edge in (stake.left, stake.right))
        return around(self.middle.center, 2 * to_the_stake, self.middle.h)


def lay_out(window: FRect, look: Look) -> PickLayout:
    area = window.copy() if look.teaching else table_area(window)
    # People who sit side by side have their animals on the side of their keys.
    sides: tuple[Side, Side] = ("right", "left") if look.side_by_side else ("left", "right")
    return _wide(area, sides, look) if area.w > area.h * WIDE else _upright(area, sides, look)


def _wide(field: FRect, sides: tuple[Side, Side], look: Look) -> PickLayout:
    """The homes take two corners. The buttons and the band have the other two."""
    bar = cut_bar(field)
    tray_height = min(field.h * TRAY_HEIGHT, field.w * TALLEST_TRAY)
    centre = at_most(field, _tray_width(tray_height))
    wing = (field.w - centre.w) / 2 - GAP
    trays = cut(centre, "bottom", tray_height, LANE_GAP), cut(centre, "top", tray_height, LANE_GAP)
    lane = at_most(centre, height=tray_height * TALLEST_DUEL)
    edges: tuple[Side, Side] = "bottom", "top"
    places = []
    corners = []
    for tray, outside, edge in zip(trays, sides, edges, strict=True):
        column = cut(field.copy(), outside, wing)
        mat = cut(column, edge, field.h * HOME_HEIGHT, GAP)
        is_bare = look.teaching and edge == "bottom"  # a lesson has no buttons
        corners.append(cut(column, OPPOSITE[edge], 0 if is_bare else CORNER_HEIGHT, GAP))
        duel = _duel(lane, outside)
        arrow = around(
            (getattr(duel, outside) - facing_from(outside) * (ARROW + GAP) / 2, duel.centery), ARROW
        )
        cut(column, OPPOSITE[outside], ARROW / 2)
        places.append(
            PickPlace(
                mat, _tall_home(mat, outside), duel, tray, _hand(tray), duel, column, column, arrow, edge
            )
        )
    for_buttons, band = corners
    frame = Frame(field, bar)
    if not look.teaching:
        top, frame.path = rows(for_buttons, 2, GAP)
        frame.buttons = _buttons(cut(top, sides[0], TARGET, GAP), cut(top, sides[0], TARGET))
    return _around(frame, places, band)


def _upright(field: FRect, sides: tuple[Side, Side], look: Look) -> PickLayout:
    """The band is beside the lower home."""
    top = None if look.teaching else cut(field, "top", TARGET, GAP)
    frame = Frame(field, cut_bar(field))
    if top:
        frame.buttons = _buttons(cut(top, "left", TARGET, GAP), cut(top, "right", TARGET, GAP))
        frame.path = top
    lane = field.copy()
    edges: tuple[Side, Side] = "bottom", "top"
    strips = [cut(lane, edge, field.h * UPRIGHT_HOME_HEIGHT, GAP) for edge in edges]
    tray_height = field.h * UPRIGHT_TRAY_HEIGHT
    trays = [at_most(cut(lane, edge, tray_height, LANE_GAP), _tray_width(tray_height)) for edge in edges]
    pair = at_most(lane, height=lane.w * 0.3 / ASPECT)
    places = []
    for strip, tray, outside, edge in zip(strips, trays, sides, edges, strict=True):
        mat = cut(strip, outside, strip.w * 0.54, GAP)
        home = home_in_a_row(mat.inflate(-2 * HEM, -HEM), outside, has_heap=True)
        duel = _duel(pair, outside)
        stake = cut(lane.copy(), outside, (lane.w - DUEL_GAP) / 2 - duel.w - GAP)
        arrow = around(cut(stake, edge, ARROW, GAP / 2).center, ARROW)
        places.append(PickPlace(mat, home, duel, tray, _hand(tray), duel, stake, strip, arrow, edge))
    return _around(frame, places, band=strips[0])


def _around(frame: Frame, places: list[PickPlace], band: FRect) -> PickLayout:
    return PickLayout(frame, places, places[0].duel.union(places[1].duel), band)


def _buttons(pause: FRect, mute: FRect) -> Buttons:
    return Buttons(pause, mute, flip=None, auto=None, fast=None)


def _tray_width(height: float) -> float:
    return HAND_SIZE * ((height - 2 * HEM) * ASPECT + CARD_GAP) - CARD_GAP + 2 * HEM


def _hand(tray: FRect) -> list[FRect]:
    return [fitted(place, ASPECT) for place in columns(tray.inflate(-2 * HEM, -2 * HEM), HAND_SIZE, CARD_GAP)]


def _duel(lane: FRect, outside: Side) -> FRect:
    from_the_middle = (lane.h * ASPECT + DUEL_GAP) / 2
    return card_rect((lane.centerx - facing_from(outside) * from_the_middle, lane.centery), lane.h)


def _tall_home(mat: FRect, outside: Side) -> Home:
    """The pile and the heap stand one above the other, between the animal and the hand."""
    room = mat.inflate(-2 * HEM, -2 * HEM)
    heap = cut(room, OPPOSITE[outside], room.w * PILES_WIDTH, GAP / 2)
    pile = cut(heap, "top", heap.h * PILE_HEIGHT, GAP)
    return Home(fitted(room, figure.ASPECT), facing_from(outside), stack_in(pile), stack_in(heap))
