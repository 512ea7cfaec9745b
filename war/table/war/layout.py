"""Where a game of War goes on the table. The cards being compared always meet in the middle."""

from dataclasses import dataclass

from pygame import FRect

from war.engine.war.operations import has_sums
from war.match.war.help import pips_explain
from war.table.animals import figure
from war.table.card_art import ASPECT, card_rect
from war.table.layout import (
    AUTO_BUTTON,
    BAND,
    GAP,
    Buttons,
    Frame,
    Home,
    Layout,
    Place,
    cut_bar,
    cut_fast_forward,
    facing_from,
    frame,
    home_in_a_row,
    home_width,
    stack_in,
    table_area,
    tallest_home,
)
from war.table.look import Look
from war.table.war.number_layout import number_places
from war.ui.geometry import OPPOSITE, Side, around, at_most, columns, cut, fitted, rows
from war.ui.theme import TARGET

WIDE = 1.15  # a window this much wider than high has room for animals on both sides of the cards
HEM = 8  # inside a mat
CARD_GAP = 4  # between the two cards of a sum
SUM = 44  # the least height of a written sum
LARGEST_SUM = 56
UNDER_THE_CARDS = 32  # at least, in a narrow place
ANSWERS = 3 * TARGET + 2 * CARD_GAP  # the width of a sum's three answers
LOWEST_STAKE = 50  # which is also high enough for the answers
POCKET = 2 * TARGET + 2 * GAP  # the height of the corners that two staggered mats leave free
CROWN_ROOM = 16  # above a card that may win
PAIR_ASPECT = 2 * ASPECT * 1.06  # of two cards with a gap between them
DEEP_MAT = 1.9  # a mat that is narrower than this many heights has no room for one row of things
LOWEST_PILE = 70
LEFT_AND_RIGHT: tuple[Side, Side] = ("left", "right")
# Shares of a mat, or of the field.
DUEL_HEIGHT = 0.45
DUEL_WIDTH = 0.45
UPRIGHT_HOME_HEIGHT = 0.25


@dataclass
class WarPlace(Place):
    duel: list[FRect]  # for the cards being compared
    stake: FRect  # for the rest of a war's cards, the answers to a sum, or a number's rods or bar
    sum: FRect | None = None

    @property
    def has_card_mat(self) -> bool:
        """A card that lies off its seat's mat has one of its own, so that it is plain whose it is."""
        return not self.mat.colliderect(self.tower)

    @property
    def mats(self) -> list[FRect]:
        return [self.mat, self.tower.inflate(14, 14)] if self.has_card_mat else [self.mat]


@dataclass
class WarLayout(Layout):
    places: list[WarPlace]
    ladder: FRect | None

    @property
    def stakes(self) -> list[FRect]:
        return [place.stake for place in self.places]


def lay_out(window: FRect, look: Look) -> WarLayout:
    wide = window.w > window.h * WIDE
    two = len(look.avatars) == 2
    plain = look.rules.cards_turned == 1
    beside = two and wide and (look.side_by_side or (look.teaching and plain))
    staggered = two and wide and plain and not beside
    around_play = _open_frame(window) if staggered else frame(window, look)
    field = around_play.field.copy()
    ladder = cut(field, "left", TARGET, GAP) if plain and _may_show_ladder(look) else None
    if staggered:
        places, band = _staggered(field, around_play, look)
    elif not plain and not has_sums(look.rules):
        places, band = _written_numbers(field, look)
    elif beside:
        places, band = _beside(field, look)
    elif two and plain:
        places, band = _upright_pair(field, look)
    elif wide and not two:
        places, band = _corners(field, look)
    else:
        places, band = _rows(field, look)
    first, *others = (slot for place in places for slot in place.duel)
    return WarLayout(around_play, places, first.unionall(others), band, ladder)


def _open_frame(window: FRect) -> Frame:
    area = table_area(window)
    return Frame(area, cut_bar(area))


def _staggered(field: FRect, around_play: Frame, look: Look) -> tuple[list[WarPlace], FRect]:
    """Red sits at the lower left and blue at the upper right. The buttons go in the corners left over."""
    red, blue = columns(field, 2, GAP)
    upper = cut(red, "top", POCKET - GAP, GAP)
    lower = cut(blue, "bottom", POCKET - GAP, GAP)
    around_play.path = cut(upper, "top", TARGET, GAP)
    pause = cut(around_play.path, "left", TARGET, GAP)
    mute = cut(around_play.path, "left", TARGET, GAP)
    flip_width = lower.w if look.by_hand_only else lower.w - AUTO_BUTTON - 2 * GAP
    flip = cut(lower, "left", flip_width, 2 * GAP) if len(look.people) == 1 else None
    auto = None if look.by_hand_only else at_most(lower, AUTO_BUTTON, TARGET)
    around_play.buttons = Buttons(pause, mute, flip, auto, cut_fast_forward(around_play.bar, look))
    height = min(field.h * DUEL_HEIGHT, red.w * DUEL_WIDTH / ASPECT)
    lane = at_most(field, height=height)
    return [
        _tall_place(red, lane, "left", "bottom", look),
        _tall_place(blue, lane, "right", "top", look),
    ], upper


def _beside(field: FRect, look: Look) -> tuple[list[WarPlace], FRect]:
    band = cut(field, "top", BAND, GAP / 2)
    mats = list(zip(columns(field, 2, GAP), LEFT_AND_RIGHT, strict=True))
    if not look.teaching:
        mats.reverse()  # blue sits on the left, where its key is
    if look.rules.cards_turned == 2:
        return [_stacked_place(mat, outside, look) for mat, outside in mats], band
    height = min(field.h * 0.58, field.w / 2 * DUEL_WIDTH / ASPECT)
    lane = FRect(field.x, field.y + CROWN_ROOM, field.w, height)
    return [_tall_place(mat, lane, outside, "bottom", look) for mat, outside in mats], band


def _written_numbers(field: FRect, look: Look) -> tuple[list[WarPlace], FRect]:
    band = cut(field, "top", BAND, GAP / 2)
    return [
        WarPlace(mat, home, duel[0].union(duel[1]), duel, aid, written)
        for mat, home, duel, aid, written in number_places(field, look)
    ], band


def _upright_pair(field: FRect, look: Look) -> tuple[list[WarPlace], FRect]:
    beside_the_cards = field.h - (field.w - GAP) / PAIR_ASPECT - BAND - CROWN_ROOM - 3 * GAP
    height = max(field.h * UPRIGHT_HOME_HEIGHT, min(beside_the_cards / 2, field.w * 0.56))
    mats = cut(field, "bottom", height, GAP), cut(field, "top", height, GAP / 2)
    band = cut(field, "top", BAND, CROWN_ROOM)
    pair = fitted(field.inflate(-GAP, -GAP), PAIR_ASPECT)
    places = []
    for mat, outside in zip(mats, LEFT_AND_RIGHT, strict=True):
        room = mat.inflate(-2 * HEM, -2 * HEM)
        width = min(room.w * 0.7, home_width(room.h, _has_heap(look)))
        home = home_in_a_row(cut(room, outside, width, GAP), outside, _has_heap(look))
        duel = cut(pair, outside, pair.h * ASPECT)
        places.append(WarPlace(mat, home, duel, [duel], room))
    return places, band


def _corners(field: FRect, look: Look) -> tuple[list[WarPlace], FRect]:
    """Clockwise from the lower left. The band lies between the cards, where the mats meet."""
    upper, lower = rows(field, 2, GAP / 2)
    upper_left, upper_right = columns(upper, 2, GAP / 2)
    lower_left, lower_right = columns(lower, 2, GAP / 2)
    places = [
        _corner_place(lower_left, "left", "bottom", look, BAND / 2),
        _corner_place(upper_left, "left", "top", look, BAND / 2),
        _corner_place(upper_right, "right", "top", look, BAND / 2),
        _corner_place(lower_right, "right", "bottom", look, BAND / 2),
    ]
    band = around(field.center, places[2].stake.left - places[1].stake.right - GAP, BAND)
    if len(look.avatars) == 3:
        mat = lower.copy()
        cut(lower, "top", BAND / 2)
        return [_row_place(mat, lower, look), *places[1:3]], band
    return places, band


def _rows(field: FRect, look: Look) -> tuple[list[WarPlace], FRect]:
    """One above another: the first seat at the bottom, then the others from the top down."""
    seats = len(look.avatars)
    above = seats - seats // 2
    upper = rows(cut(field, "top", (field.h - BAND) * above / seats), above, GAP / 2)
    band = cut(field, "top", BAND)
    lower = rows(field, seats // 2, GAP / 2)
    mats = [lower[-1], *upper, *lower[:-1]]
    needed = home_width(mats[0].h * 0.6, _has_heap(look)) + 2 * mats[0].h * ASPECT + ANSWERS
    is_narrow = field.w < (needed if look.rules.cards_turned == 2 else mats[0].h * DEEP_MAT)
    if is_narrow:
        return [_narrow_place(mat, "top" if mat in upper else "bottom", look) for mat in mats], band
    return [_row_place(mat, mat, look) for mat in mats], band


def _tall_place(mat: FRect, lane: FRect, outside: Side, edge: Side, look: Look) -> WarPlace:
    """The card lies in the `lane` with its pile at the `edge`. The animal is `outside`, by its stake."""
    room = mat.inflate(-2 * HEM, -2 * HEM)
    column = cut(room, OPPOSITE[outside], lane.h * ASPECT + HEM, GAP / 2)
    duel = card_rect((column.centerx, lane.centery), lane.h)
    piles = cut(column, edge, abs(getattr(column, edge) - getattr(duel, edge)) - GAP)
    heap = stack_in(cut(piles, OPPOSITE[outside], piles.w * 0.38, GAP / 2)) if _has_heap(look) else None
    animal_height = min(room.h * 0.7, room.w / figure.ASPECT)
    animal = fitted(cut(room, edge, animal_height, GAP / 2), figure.ASPECT)
    return WarPlace(mat, Home(animal, facing_from(outside), stack_in(piles), heap), duel, [duel], room)


def _stacked_place(mat: FRect, outside: Side, look: Look) -> WarPlace:
    """Two cards need the whole width, so the sum, its answers and the home go under them."""
    room = mat.inflate(-2 * HEM, -2 * HEM)
    home = home_in_a_row(cut(room, "bottom", room.h * 0.31, GAP / 2), outside, _has_heap(look))
    stake = cut(room, "bottom", LOWEST_STAKE, GAP / 2)
    duel, written = _cut_duel(room, OPPOSITE[outside], room.w, 2, with_sum=True)
    return WarPlace(mat, home, duel[0].union(duel[-1]), duel, stake, written)


def _corner_place(mat: FRect, outside: Side, edge: Side, look: Look, for_band: float) -> WarPlace:
    """The cards are on the inside. The home is in the outer corner, and the stake in a lane along it."""
    room = mat.inflate(-2 * HEM, -HEM)
    cards = look.rules.cards_turned
    inside = room.copy()
    cut(inside, edge, HEM / 2)
    cut(inside, OPPOSITE[edge], max(HEM / 2, for_band))
    widest = room.w - ANSWERS - GAP
    duel, written = _cut_duel(inside, OPPOSITE[outside], widest, cards, with_sum=cards == 2)
    room = cut(room, outside, inside.w)
    home_height = min(room.h - LOWEST_STAKE - GAP / 2, tallest_home(room.w, _has_heap(look)))
    home = home_in_a_row(cut(room, edge, home_height, GAP / 2), outside, _has_heap(look))
    return WarPlace(mat, home, duel[0].union(duel[-1]), duel, room, written)


def _narrow_place(mat: FRect, edge: Side, look: Look) -> WarPlace:
    """Where the cards leave room, the piles lie along the `edge` by them, and the animal has a column."""
    room = mat.inflate(-2 * HEM, -2 * HEM)
    cards = look.rules.cards_turned
    column = cut(room, "left", ANSWERS, GAP)
    cards_need = (room.w - CARD_GAP) / cards / ASPECT + CARD_GAP
    spare = room.h - cards_need - LOWEST_PILE - GAP
    height = cards_need + (min(spare, LARGEST_SUM) if cards == 2 else UNDER_THE_CARDS)
    if spare < UNDER_THE_CARDS:
        return _corner_place(mat, "left", edge, look, 0)
    duel, written = _cut_duel(cut(room, OPPOSITE[edge], height, GAP), "left", room.w, cards, cards == 2)
    pile = stack_in(cut(room, "left", min(room.h * ASPECT, room.w / 2), GAP))
    heap = stack_in(cut(room, "left", pile.w * 0.7)) if _has_heap(look) else None
    animal_height = min(column.w / figure.ASPECT, column.h - LOWEST_STAKE - GAP)
    animal = fitted(cut(column, edge, animal_height, GAP), figure.ASPECT)
    return WarPlace(mat, Home(animal, 1, pile, heap), duel[0].union(duel[-1]), duel, column, written)


def _row_place(mat: FRect, row: FRect, look: Look) -> WarPlace:
    """From the left: the home, the cards in the very middle if there is room, and the stake."""
    has_height_to_spare = len(look.avatars) == 2
    room = row.inflate(-2 * HEM, -2 * HEM if has_height_to_spare else -HEM)
    cards = look.rules.cards_turned
    duel_width = min(room.h * ASPECT * cards, room.w * 0.36)
    beside_duel = (room.w - duel_width) / 2 - GAP
    width = max(beside_duel, min(room.w * 0.46, home_width(room.h * 0.85, _has_heap(look))))
    home = home_in_a_row(cut(room, "left", width, GAP), "left", _has_heap(look))
    duel, _ = _cut_duel(room, "left", duel_width, cards, with_sum=False)
    written = cut(room, "top", max(SUM + GAP, min(LARGEST_SUM, room.h / 3)), GAP) if cards == 2 else None
    return WarPlace(mat, home, duel[0].union(duel[-1]), duel, room, written)


def _cut_duel(
    room: FRect, side: Side, widest: float, cards: int, with_sum: bool
) -> tuple[list[FRect], FRect | None]:
    """Cut places for the compared cards, and perhaps for their sum, off one side of `room`."""
    gaps = CARD_GAP * (cards - 1)
    height = min(room.h - (SUM + CARD_GAP if with_sum else 0), (widest - gaps) / cards / ASPECT)
    under = min(room.h - height, LARGEST_SUM + CARD_GAP) if with_sum else 0
    strip = at_most(cut(room, side, height * ASPECT * cards + gaps, GAP), height=height + under)
    written = cut(strip, "bottom", under - CARD_GAP, CARD_GAP) if with_sum else None
    return [card_rect(part.center, height) for part in columns(strip, cards, CARD_GAP)], written


def _may_show_ladder(look: Look) -> bool:
    """It also explains a wrong answer, where counting pips cannot."""
    return look.ladder or (bool(look.asked) and not pips_explain(look.rules, set(look.rules.ladder)))


def _has_heap(look: Look) -> bool:
    return look.rules.won == "aside"
