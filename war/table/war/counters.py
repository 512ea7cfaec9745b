"""A sum's pips as counters on a board: in ten-frames, or in the rows of an array."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from war.match.war.help import FRAME
from war.table.props import labels
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, cut, fitted, grid, rows
from war.ui.lettering import text
from war.ui.motion import between, ease_both, mix, overshoot
from war.ui.theme import DARK_RIM, FADED, GOLD, INK, PAPER, PINK, SKY, SOFT_INK, SUIT_RED, WHITE

ACROSS = 5  # a ten-frame has two rows of five, and an array has a gap after five
FRAME_GAP = 0.3  # in cells, as the next three are
FIVES_GAP = 0.3
TOTAL_WIDTH = 2.1
COUNTER = 0.78
LARGEST_CELL = 62
TOTALS = 54  # the width of an array's column of them
FLIGHT = 0.6  # of a step's movement: the counters set off one after another


class Working(NamedTuple):
    """A sum, part of the way through its help."""

    one: list[FRect]  # the pips of its first card, on the table
    other: list[FRect]
    steps_done: int
    before: int  # the count at the step before
    reached: int
    progress: float  # of this step's movement


type Painter = Callable[[Canvas, FRect, Working], None]


def draw_adding(canvas: Canvas, room: FRect, working: Working) -> None:
    """The larger card's pips go in first, and the other's fill the frame up in another colour."""
    larger, smaller = sorted((working.one, working.other), key=len, reverse=True)
    pips = larger + smaller
    cells, total = _draw_frames(canvas, room, frames=1 if len(pips) <= FRAME else 2)
    for number in range(working.reached):
        colour = SKY if number < len(larger) else PINK
        _draw_counter(canvas, pips[number], cells[number], colour, _arrived(number, working))
    if working.steps_done:
        _draw_total(canvas, total, working.reached, is_answer=working.reached == len(pips))


def draw_taking_away(canvas: Canvas, room: FRect, working: Working) -> None:
    """The larger card's pips go in, and the last of them are crossed out. What is left is the answer."""
    cells, total = _draw_frames(canvas, room, frames=1)
    if not working.steps_done:
        return
    is_crossing = working.steps_done == 2
    for number, pip in enumerate(working.one):
        if number < working.reached:
            arrived = _arrived(number, working) if working.steps_done == 1 else 1
            _draw_counter(canvas, pip, cells[number], SKY, arrived)
        else:
            counter = cells[number].scale_by(COUNTER)
            canvas.box(counter, FADED, rim=DARK_RIM, width=1.5)
            zoom = overshoot(working.progress) if is_crossing else 1
            labels.popping(canvas, "icons/close", counter.scale_by(0.9), zoom, dye=((WHITE, SUIT_RED),))
    if is_crossing:
        canvas.text(f"−{len(working.other)}", total, total.h * 0.6, SUIT_RED, text.BLACK)
    else:
        _draw_total(canvas, total, working.reached, is_answer=working.steps_done > 1)


def draw_array(canvas: Canvas, room: FRect, working: Working) -> None:
    """A row for each pip of the first card, as long as the second. Each is counted on as a whole."""
    down, across = len(working.one), len(working.other)
    wide, high = _with_gap(across), _with_gap(down)
    cell = min(LARGEST_CELL, (room.w - TOTALS) / wide, room.h / high)
    array = at_most(room, cell * wide + TOTALS, cell * high)
    for row in range(down):
        line = FRect(array.x, array.y + cell * (_with_gap(row + 1) - 1), array.w, cell)
        total = (row + 1) * across
        is_counted = total <= working.reached
        for column in range(across):
            place = around((line.x + cell * (_with_gap(column + 1) - 0.5), line.centery), cell)
            is_lit = is_counted and _arrived(row * across + column, working) > 0
            colour = (SKY if row < ACROSS else PINK) if is_lit else PAPER
            canvas.box(place.scale_by(COUNTER), colour, rim=INK if is_lit else DARK_RIM, width=1.2)
        if is_counted:
            _draw_row_total(canvas, cut(line, "right", TOTALS - 6), total, is_latest=total == working.reached)


def _with_gap(cells: int) -> float:
    return cells + FIVES_GAP if cells > ACROSS else cells


def _draw_row_total(canvas: Canvas, place: FRect, total: int, *, is_latest: bool) -> None:
    if is_latest:
        canvas.box(place, GOLD, rim=INK, width=1.2)
    size = min(24, place.h * 0.85)
    canvas.text(str(total), place.inflate(0, size), size, INK if is_latest else SOFT_INK, text.BLACK)


def _draw_frames(canvas: Canvas, room: FRect, frames: int) -> tuple[list[FRect], FRect]:
    """Return their cells, and the place beside them for the count."""
    wide = ACROSS + TOTAL_WIDTH
    high = 2 * frames + FRAME_GAP * (frames - 1)
    whole = fitted(at_most(room, LARGEST_CELL * wide), wide / high)
    cell = whole.w / wide
    total = at_most(
        cut(whole, "right", cell * (TOTAL_WIDTH - FRAME_GAP), cell * FRAME_GAP), height=cell * 1.4
    )
    cells = []
    for frame in rows(whole, frames, cell * FRAME_GAP):
        canvas.box(frame, SOFT_INK, 8)
        cells += grid(frame.inflate(-6, -6), ACROSS, 2, 2)
    for place in cells:
        canvas.box(place, PAPER, 5)
    return [fitted(place, 1) for place in cells], total


def _arrived(number: int, working: Working) -> float:
    """How far this counter is on its way, from 0 to 1."""
    if number < working.before:
        return 1
    sets_off = (1 - FLIGHT) * (number - working.before) / (working.reached - working.before)
    return between(working.progress, sets_off, sets_off + FLIGHT)


def _draw_counter(canvas: Canvas, pip: FRect, cell: FRect, colour: str, arrived: float) -> None:
    share = ease_both(arrived)
    at = mix(pip.centerx, cell.centerx, share), mix(pip.centery, cell.centery, share)
    canvas.box(around(at, cell.w * COUNTER), colour, rim=INK, width=2)


def _draw_total(canvas: Canvas, place: FRect, count: int, *, is_answer: bool) -> None:
    if is_answer:
        canvas.box(place, GOLD, 16, INK, 2)
    canvas.text(str(count), place.inflate(-8, 0), place.h * 0.7, INK, text.BLACK)
