"""Where everything on the table goes, worked out from the window alone."""

from dataclasses import dataclass, field
from math import ceil

from pygame import FRect

from war.engine.rules import Rules
from war.table.card_art import ASPECT, card_rect
from war.ui.geometry import around, at_most, columns, cut, rows
from war.ui.theme import MARGIN, TARGET

GAP = 8
BAND = 48  # the strip across the middle, for banners and notices
NAME = 18
SUM = 36
THICKEST = 1 / 11  # of the fullest pile, in card heights
INDEX_SHOWS = 0.29  # of a card's width: this much must stay uncovered in a fan


@dataclass
class Frame:
    """What surrounds the play."""

    field: FRect
    bar: FRect
    pause: FRect | None = None
    mute: FRect | None = None
    buttons: FRect | None = None
    ladder: FRect | None = None
    limit: FRect | None = None  # in a wide window the game finds it a place


@dataclass
class Place:
    """One seat's part of the table."""

    cell: FRect
    avatar: FRect
    name: FRect
    pile: FRect  # with room for its thickness
    aside: FRect | None = None
    duel: list[FRect] = field(default_factory=list)  # for the cards being compared
    stake: FRect | None = None  # for the rest of a war's cards
    sum: FRect | None = None
    hand: FRect | None = None  # the slap button


@dataclass
class Layout:
    places: list[Place]
    band: FRect
    limit: FRect
    card_height: float
    centre: FRect | None = None


def frame(area: FRect, ladder: bool) -> Frame:
    area = at_most(area, area.h * 2.1).inflate(-2 * MARGIN, -2 * MARGIN)
    if area.w >= area.h:
        bar, strip = cut(area, "right", 44, 10), cut(area, "left", TARGET, GAP)
        pause, mute = cut(strip, "top", TARGET, GAP), cut(strip, "bottom", TARGET, GAP)
        buttons = cut(area, "bottom", 52, GAP)
        return Frame(area, bar, pause, mute, buttons, strip)
    top, buttons = cut(area, "top", TARGET, GAP), cut(area, "bottom", 56, GAP)
    pause, mute = cut(top, "left", TARGET), cut(top, "right", TARGET)
    bar = cut(area, "right", 44, 10)
    return Frame(area, bar, pause, mute, buttons, cut(area, "left", TARGET, GAP) if ladder else None, top)


def war_layout(frame: Frame, rules: Rules, seats: int, side_by_side: bool) -> Layout:
    area = frame.field.copy()
    wide = area.w > area.h * 0.8
    if side_by_side and seats == 2 and wide:
        band = cut(area, "top", BAND, 2)  # blue sits on the left, where its key is
        cells = [
            (cell, side, "foot") for cell, side in zip(columns(area, 2)[::-1], ("right", "left"), strict=True)
        ]
    else:
        lines = 2 if wide or seats == 2 else seats
        height = (area.h - BAND) / lines
        upper = cut(area, "top", height * (lines - lines // 2))
        band = cut(area, "top", BAND)
        above = columns(upper, min(2, seats - 1)) if wide else rows(upper, lines - lines // 2, 6)
        below = columns(area, seats // 2) if wide else rows(area, lines // 2, 6)[::-1]
        cells = [
            (cell, "right" if wide and n else "left", edge)
            for cells, edge in ((below, "bottom"), (above, "top"))
            for n, cell in enumerate(cells)
        ]
        if seats == 4:  # clockwise from the bottom left
            cells.append(cells.pop(1))
    places = [_war_place(*cell, rules) for cell in cells]
    limit = frame.limit or FRect(band.topleft, (128, band.h))
    band.inflate_ip(0 if frame.limit else -256, 0)
    return Layout(places, band, at_most(limit, 128, 34), max(place.duel[0].h for place in places))


def ratscrew_layout(frame: Frame, seats: int, side_by_side: bool, slaps: bool) -> Layout:
    area = frame.field.copy()
    wide = area.w > area.h
    height = min(area.h * 0.265, 150)
    together = side_by_side and seats == 2 and wide
    below = columns(cut(area, "bottom", height, GAP), 2 if together else seats // 2, GAP, 350)
    above = [] if together else columns(cut(area, "top", height, GAP), seats - seats // 2, GAP, 350)
    places = []
    for cell in below[::-1] if together else [below[0], *above, *below[1:]]:
        room = cell.inflate(-10, -10)
        side = min(room.h, room.w * 0.33)
        hand = around(cut(room, "right", side, 4).center, side * 0.94) if slaps else None
        places.append(_head(cell, room, "left", False))
        places[-1].hand = hand
    if wide:
        limit, band = cut(area, "left", 150, GAP), cut(area, "right", 150, GAP)
        limit = frame.limit or limit
    else:
        limit, band = frame.limit or cut(area, "top", 40), cut(area, "bottom", 84, GAP)
    centre = area.inflate(0, -14)
    return Layout(places, band, at_most(limit, 128, 34), min(centre.h, centre.w / 2.2 / ASPECT), centre)


def fan(area: FRect, count: int, tallest: float, leftwards: bool = False) -> list[FRect]:
    """Places for cards in as few rows as keep them large, and every corner index in sight."""

    def height_in(lines: int) -> float:
        widths = 1 + INDEX_SHOWS * (ceil(count / lines) - 1)
        return min(tallest, (area.h - 3 * (lines - 1)) / lines, area.w / widths / ASPECT)

    lines = max(range(1, 7), key=height_in)
    height, across = height_in(lines), max(1, ceil(count / lines))
    width = height * ASPECT
    step = min(width * 0.62, (area.w - width) / max(1, across - 1))
    left = area.right - width - step * (across - 1) if leftwards else area.x
    lanes = rows(area, lines, 3, height)
    return [FRect(left + step * (n % across), lanes[n // across].y, width, height) for n in range(count)]


def _war_place(cell: FRect, outside: str, edge: str, rules: Rules) -> Place:
    """The pile goes towards the `outside` and the `edge`, so that the duelling cards meet in the middle."""
    room, inside = cell.inflate(-12, -12), "right" if outside == "left" else "left"
    aside, sums = rules.won == "aside", rules.cards_turned == 2
    if room.w > max(540, room.h * 2.6):  # one row: animal, pile, duel, stake
        beside_duel = (room.w - room.h * ASPECT) / 2 - 16  # so that the duel is in the very middle
        place = _head(cell, cut(room, "left", room.w * 0.34 if sums else beside_duel, 16), "left", aside, 0.6)
        place.duel, _ = _duel(room, "left", 160, rules.cards_turned, False)
        cut(room, "left", 0 if sums else GAP)
        total = cut(room, "top", SUM + 8, GAP) if sums else None
    elif edge == "foot" or (sums and room.h > 250):  # the duel and the stake in a row, clear of the pile
        place = _head(cell, cut(room, edge.replace("foot", "bottom"), room.h * 0.38, GAP), outside, aside)
        place.duel, total = _duel(room, inside, 60 if sums else 140, rules.cards_turned, sums)
    elif sums:  # two cards need the width, so the animal stands on its pile
        column = cut(room, outside, 60, 4)
        avatar, name = cut(column, "top", column.h * 0.3), cut(column, "top", NAME - 2, 2)
        place = Place(cell, around(avatar.center, min(avatar.size)), name, column)
        if aside:
            place.aside = _stack_in(cut(column, outside, 22, 1))
        place.pile = _stack_in(column)
        place.duel, total = _duel(room, inside, 54 if room.h > 156 else 156, rules.cards_turned, True)
    else:  # the duel beside the pile and the stake
        duel, total = _duel(room, inside, 190, 1, False)
        place = _head(cell, cut(room, edge, room.h * 0.56, 4), outside, aside)
        place.duel = duel
    place.stake, place.sum = room, total
    return place


def _duel(room: FRect, side: str, keep: float, cards: int, label: bool) -> tuple[list[FRect], FRect | None]:
    """Cut places for the compared cards, and perhaps their sum, out of `room`, keeping some width back."""
    height = min(room.h - SUM * label, ((room.w - keep - GAP + 4) / cards - 4) / ASPECT)
    strip = at_most(cut(room, side, (height * ASPECT + 4) * cards - 4, GAP), 1e9, height + SUM * label)
    total = cut(strip, "bottom", SUM - 4, 4) if label else None
    return [card_rect(part.center, height) for part in columns(strip, cards, 4)], total


def _head(cell: FRect, room: FRect, side: str, aside: bool, spread: float = 0) -> Place:
    """The animal over its name, the pile, and perhaps the set-aside heap, in a row from `side`."""
    share = min(room.w - 8 - 4 * aside, room.h * (1.5 + 0.34 * aside)) / (1.5 + 0.34 * aside)
    spare = (room.w - 8 - 4 * aside - share * (1.5 + 0.34 * aside)) * spread
    column = cut(room, side, share * 0.8 + spare, 8)
    face = min(column.w * 0.86, column.h - NAME, 116)
    column = at_most(column, column.w, face + NAME)
    avatar = around(cut(column, "top", face).center, face)
    pile = _stack_in(cut(room, side, share * 0.7, 4))
    return Place(cell, avatar, column, pile, _stack_in(cut(room, side, share * 0.34)) if aside else None)


def _stack_in(room: FRect) -> FRect:
    height = min(room.h / (1 + THICKEST), room.w / ASPECT)
    return around(room.center, height * ASPECT, height * (1 + THICKEST))
