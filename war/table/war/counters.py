"""A sum's pips as counters in a tray: in ten-frames, or in the rows of an array."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from pygame import FRect

from war.match.war.help import FRAME
from war.table.props import labels
from war.table.war import pieces
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, cut, fitted, grid, rows
from war.ui.lettering import text
from war.ui.motion import between, ease_both, mix, overshoot
from war.ui.theme import DARK_GOLD, FADED, GOLD, INK, PAPER, PINK, SKY, SOFT_INK, SUIT_RED, WHITE

ACROSS = 5  # a ten-frame has two rows of five, and an array has a gap after five
# In cells.
FRAME_GAP = 0.2
FIVES_GAP = 0.3
TOTAL_WIDTH = 1.9
ROW_TOTAL_WIDTH = 2.3
COUNTER = 0.88
IN_A_FRAME = 0.8
FLIGHT = 0.6  # of a step's movement: the counters set off one after another


class Working(NamedTuple):
    """A sum, part of the way through its help."""

    one: list[FRect]  # the pips of its first card, on the table
    other: list[FRect]
    steps_done: int
    before: int  # the count at the step before
    reached: int
    progress: float  # of this step's movement


class Method(NamedTuple):
    """A way of working a sum out."""

    shape: Callable[[int, int], tuple[float, float]]  # how many cells wide and high it is, for two numbers
    draw: Callable[[Canvas, FRect, Working], None]  # in a room of that shape


def shape_of_adding(one: int, other: int) -> tuple[float, float]:
    return _shape_of_frames(_frames_for(one + other))


def shape_of_taking_away(larger: int, _smaller: int) -> tuple[float, float]:
    return _shape_of_frames(_frames_for(larger))


def shape_of_array(down: int, across: int) -> tuple[float, float]:
    return _with_gap(across) + ROW_TOTAL_WIDTH, _with_gap(down)


def draw_adding(canvas: Canvas, room: FRect, working: Working) -> None:
    """The larger card's pips go in first, and the other's fill the frame up in another colour."""
    larger, smaller = sorted((working.one, working.other), key=len, reverse=True)
    pips = larger + smaller
    cells, total = _draw_frames(canvas, room, frames=_frames_for(len(pips)))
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
            counter = cells[number]
            pieces.draw_counter(canvas, counter, FADED)
            zoom = overshoot(working.progress) if is_crossing else 1
            labels.popping(canvas, "icons/close", counter.scale_by(0.75), zoom, dye=((WHITE, SUIT_RED),))
    if is_crossing:
        canvas.text(f"−{len(working.other)}", total, total.h * 0.6, SUIT_RED, text.BLACK)
    else:
        _draw_total(canvas, total, working.reached, is_answer=working.steps_done > 1)


def draw_array(canvas: Canvas, room: FRect, working: Working) -> None:
    """A row for each pip of the first card, as long as the second. Each is counted on as a whole."""
    down, across = len(working.one), len(working.other)
    cell = room.h / _with_gap(down)
    for row in range(down):
        line = FRect(room.x, room.y + cell * (_with_gap(row + 1) - 1), room.w, cell)
        total = (row + 1) * across
        is_counted = total <= working.reached
        for column in range(across):
            place = around((line.x + cell * (_with_gap(column + 1) - 0.5), line.centery), cell)
            if is_counted and _arrived(row * across + column, working) > 0:
                pieces.draw_counter(canvas, place.scale_by(COUNTER), SKY if row < ACROSS else PINK)
            else:
                pieces.draw_hollow(canvas, place.scale_by(COUNTER))
        if is_counted:
            beside = cut(line, "right", cell * (ROW_TOTAL_WIDTH - FIVES_GAP))
            _draw_row_total(canvas, beside, total, is_latest=total == working.reached)


def _frames_for(counters: int) -> int:
    return ceil(counters / FRAME)


def _shape_of_frames(frames: int) -> tuple[float, float]:
    return ACROSS + TOTAL_WIDTH, 2 * frames + FRAME_GAP * (frames - 1)


def _with_gap(cells: int) -> float:
    return cells + FIVES_GAP if cells > ACROSS else cells


def _draw_row_total(canvas: Canvas, place: FRect, total: int, *, is_latest: bool) -> None:
    if is_latest:
        canvas.box(place, GOLD, rim=INK, width=2)
    size = place.h * 0.8
    canvas.text(str(total), place.inflate(0, size), size, INK if is_latest else SOFT_INK, text.BLACK)


def _draw_frames(canvas: Canvas, room: FRect, frames: int) -> tuple[list[FRect], FRect]:
    """Return the places for their counters, and that beside them for the count."""
    whole = room.copy()
    cell = whole.w / (ACROSS + TOTAL_WIDTH)
    beside = cut(whole, "right", cell * (TOTAL_WIDTH - FRAME_GAP), cell * FRAME_GAP)
    places = []
    for frame in rows(whole, frames, cell * FRAME_GAP):
        canvas.box(frame, INK, 9)
        for square in grid(frame.inflate(-2 * pieces.OUTLINE, -2 * pieces.OUTLINE), ACROSS, 2, 2):
            canvas.box(square, PAPER, 6)
            places.append(fitted(square, 1).scale_by(IN_A_FRAME))
            pieces.draw_hollow(canvas, places[-1].scale_by(COUNTER))
    return places, at_most(beside, height=cell * 1.4)


def _arrived(number: int, working: Working) -> float:
    """How far this counter is on its way, from 0 to 1."""
    if number < working.before:
        return 1
    sets_off = (1 - FLIGHT) * (number - working.before) / (working.reached - working.before)
    return between(working.progress, sets_off, sets_off + FLIGHT)


def _draw_counter(canvas: Canvas, pip: FRect, cell: FRect, colour: str, arrived: float) -> None:
    share = ease_both(arrived)
    at = mix(pip.centerx, cell.centerx, share), mix(pip.centery, cell.centery, share)
    pieces.draw_counter(canvas, around(at, cell.w), colour)


def _draw_total(canvas: Canvas, place: FRect, count: int, *, is_answer: bool) -> None:
    if is_answer:
        canvas.box(place, INK, 16)
        face = place.inflate(-2 * pieces.OUTLINE, -2 * pieces.OUTLINE)
        canvas.box(face, GOLD, 16 - pieces.OUTLINE, DARK_GOLD, lip=pieces.LIP)
    canvas.text(str(count), place.inflate(-8, 0), place.h * 0.7, INK, text.BLACK)
