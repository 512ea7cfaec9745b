"""Where the things that every game has go on the table, worked out from the window alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from pygame import FRect

from war.table.animals import figure
from war.table.card_art import ASPECT
from war.table.look import Look
from war.ui.geometry import Side, around, at_most, columns, cut, fitted, rows
from war.ui.theme import MARGIN, TARGET

GAP = 8
BAND = 48  # the height of the strip for notices
TALLEST_CRY = 120
BAR = 44  # its width
WIDEST_TABLE = 2.1  # in heights
AUTO_BUTTON = 134  # its width
FLIP_BUTTON = 126
TALL_BUTTON = 56
UPRIGHT_BUTTON = 195  # the most width
THICKEST = 1 / 13  # of the fullest pile, in card heights
PILE_ASPECT = ASPECT / (1 + THICKEST)
INDEX_SHOWS = 0.29  # of a card's width: this much must stay uncovered in a fan
LOOSEST_FAN = 0.62  # of a card's width
MOST_FAN_ROWS = 6
ROW_COST = 0.85  # another row must make the cards this much larger to be worth it
FAN_GAP = 3

# The widths of a seat's things when they stand in a row, in the height of its animal.
PILE_WIDTH = 0.6
HEAP_WIDTH = 0.36


@dataclass
class Buttons:
    pause: FRect
    mute: FRect
    flip: FRect | None  # for a lone player
    auto: FRect | None
    fast: FRect | None


@dataclass
class Frame:
    """What surrounds the play."""

    field: FRect
    bar: FRect
    path: FRect | None = None
    buttons: Buttons | None = None


@dataclass
class Home:
    """A seat's animal and its cards."""

    animal: FRect
    facing: int  # 1 for right, -1 for left
    pile: FRect  # with room for its thickness
    heap: FRect | None = None  # of cards set aside


@dataclass
class Place:
    """One seat's part of the table."""

    mat: FRect
    home: Home
    tower: FRect  # where its share is stacked up in fast-forward

    @property
    def mats(self) -> list[FRect]:
        return [self.mat]


@dataclass
class Layout:
    frame: Frame
    places: Sequence[Place]
    middle: FRect  # where the cards meet
    band: FRect

    @cached_property
    def mats(self) -> list[FRect]:
        return [mat for place in self.places for mat in place.mats]

    @property
    def stakes(self) -> list[FRect]:
        """Where cards lie to the side in a war."""
        return []

    @cached_property
    def room_for_cry(self) -> FRect:
        """The band, made as high and then as wide as it can be without touching anything of a seat's."""
        band, field = self.band, self.frame.field
        in_the_way = [self.frame.path] if self.frame.path else []
        for place in self.places:
            home = place.home
            in_the_way += [place.tower, home.animal, home.pile]  # a tower stands where its seat's card lies
            in_the_way += [home.heap] if home.heap else []
        in_line = [rect for rect in in_the_way if rect.left < band.right and rect.right > band.left]
        top = max((rect.bottom for rect in in_line if rect.centery < band.centery), default=field.top)
        foot = min((rect.top for rect in in_line if rect.centery > band.centery), default=field.bottom)
        mats = band.unionall(self.mats)
        free = FRect(mats.x, top, mats.w, foot - top)
        strip = around((free.centerx, band.centery), free.w, min(free.h, TALLEST_CRY)).clamp(free)
        in_the_way += [stake for stake in self.stakes if stake.right <= band.left or stake.left >= band.right]
        beside = [rect for rect in in_the_way if rect not in in_line and rect.colliderect(strip)]
        left = max((rect.right + GAP for rect in beside if rect.centerx < band.centerx), default=strip.left)
        right = min((rect.left - GAP for rect in beside if rect.centerx > band.centerx), default=strip.right)
        return FRect(left, strip.y, right - left, strip.h)


def table_area(window: FRect) -> FRect:
    return at_most(window, window.h * WIDEST_TABLE).inflate(-2 * MARGIN, -2 * MARGIN)


def cut_bar(area: FRect) -> FRect:
    return cut(area, "right", BAR, GAP + 2)


def cut_fast_forward(bar: FRect, look: Look) -> FRect | None:
    """It goes over the bar, where no hand has any business while it flips."""
    if not look.has_fast_forward:
        return None
    return around(cut(bar, "top", TARGET, GAP).center, TARGET)


def frame(window: FRect, look: Look) -> Frame:
    """The buttons and the path go in rows along the edges."""
    if look.teaching:
        area = window.copy()
        return Frame(area, cut_bar(area))
    area = table_area(window)
    has_flip = len(look.people) == 1
    if area.w >= area.h:
        bar = cut_bar(area)
        row = cut(area, "bottom", TARGET, GAP)
        pause = cut(row, "left", TARGET, GAP)
        mute = cut(row, "left", TARGET, GAP)
        flip = cut(row, "right", FLIP_BUTTON, GAP) if has_flip else None
        auto = None if look.by_hand_only else cut(row, "right", AUTO_BUTTON, GAP)
        return Frame(area, bar, row, Buttons(pause, mute, flip, auto, cut_fast_forward(bar, look)))
    top = cut(area, "top", TARGET, GAP)
    pause = cut(top, "left", TARGET, GAP)
    mute = cut(top, "right", TARGET, GAP)
    has_auto = not look.by_hand_only
    flip = auto = None
    if has_flip or has_auto:
        places = columns(cut(area, "bottom", TALL_BUTTON, GAP), has_auto + has_flip, GAP, UPRIGHT_BUTTON)
        auto = places[0] if has_auto else None
        flip = places[-1] if has_flip else None
    bar = cut_bar(area)
    return Frame(area, bar, top, Buttons(pause, mute, flip, auto, cut_fast_forward(bar, look)))


def home_width(height: float, has_heap: bool) -> float:
    """How wide a home is whose animal is this high."""
    width = height * (figure.ASPECT + PILE_WIDTH) + GAP / 2
    return width + height * HEAP_WIDTH + GAP / 2 if has_heap else width


def tallest_home(width: float, has_heap: bool) -> float:
    """How high the animal of a home this wide can be."""
    gaps = home_width(0, has_heap)
    return (width - gaps) / (home_width(1, has_heap) - gaps)


def home_in_a_row(room: FRect, outside: Side, has_heap: bool) -> Home:
    """The animal, the pile and perhaps the heap, from the `outside` inwards and as large as fits."""
    height = min(room.h, tallest_home(room.w, has_heap))
    row = at_most(room, height=height)
    animal = cut(row, outside, height * figure.ASPECT, GAP / 2)
    pile = stack_in(cut(row, outside, height * PILE_WIDTH, GAP / 2))
    heap = stack_in(cut(row, outside, height * HEAP_WIDTH)) if has_heap else None
    return Home(animal, facing_from(outside), pile, heap)


def pile_target(home: Home) -> FRect:
    """Large enough to tap, however small the pile is."""
    return home.pile.inflate(max(0, TARGET - home.pile.w), max(0, TARGET - home.pile.h))


def facing_from(outside: Side) -> int:
    return 1 if outside == "left" else -1


def stack_in(room: FRect) -> FRect:
    return fitted(room, PILE_ASPECT)


def fan(area: FRect, count: int, tallest: float, start: Side = "left") -> list[FRect]:
    """Places for cards in as few rows as keep them large, and every corner index in sight."""

    def height_in(lines: int) -> float:
        card_widths = 1 + INDEX_SHOWS * (ceil(count / lines) - 1)
        row_height = (area.h - FAN_GAP * (lines - 1)) / lines
        return min(tallest, row_height, area.w / card_widths / ASPECT)

    lines = max(range(1, MOST_FAN_ROWS + 1), key=lambda lines: height_in(lines) * ROW_COST**lines)
    height = height_in(lines)
    width = height * ASPECT
    across = max(1, ceil(count / lines))
    step = min(width * LOOSEST_FAN, (area.w - width) / max(1, across - 1))
    left = area.x if start == "left" else area.right - width - step * (across - 1)
    lanes = rows(area, lines, FAN_GAP, height)
    places = []
    for number in range(count):
        lane, place = divmod(number, across)
        places.append(FRect(left + step * place, lanes[lane].y, width, height))
    return places
