"""The help with a question, step by step: which aid is drawn, and where."""

from pygame import FRect

from war.engine.cards import Card, value_of
from war.engine.war.operations import Aid
from war.match.war.help import Help
from war.match.war.question import Asking
from war.table.look import Look
from war.table.war import aids, blocks, counters, pieces
from war.table.war.layout import HEM, WarLayout, WarPlace
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, fitted
from war.ui.motion import Pose, Stopwatch, Timeline

AIDS_AT_EACH_SEAT = {"rods": blocks.draw_rods, "bars": blocks.draw_bar}
AIDS_ON_A_BOARD: dict[Aid, counters.Method] = {
    "ten-frames": counters.Method(counters.shape_of_adding, counters.draw_adding),
    "taking-away": counters.Method(counters.shape_of_taking_away, counters.draw_taking_away),
    "array": counters.Method(counters.shape_of_array, counters.draw_array),
}
STEP_MOVES_FOR = 0.6  # seconds
AID_ASPECT = 1.3
TALLEST_AID = 260
NEARLY = 0.9
CLEARANCE = 6  # round what the board must not cover
LARGEST_CELL = 62
SMALLEST_CELL_ON_A_MAT = 26


class HelpView:
    def __init__(self, timeline: Timeline) -> None:
        self._step = Stopwatch(timeline, STEP_MOVES_FOR)

    def follow(self, asking: Asking | None) -> None:
        self._step.follow((asking.seat, asking.steps_done) if asking and asking.help else None)

    def draw(
        self, canvas: Canvas, asking: Asking, layout: WarLayout, look: Look, poses: dict[Card, Pose]
    ) -> None:
        helping = asking.help
        if not helping:
            return
        *_, before, reached = [0, 0, *(step.reached for step in helping.steps[: asking.steps_done])]
        if helping.aid == "pips":
            for (card,) in helping.hands.values():
                aids.draw_counted_pips(canvas, card, poses[card], reached)
        elif helping.aid in AIDS_AT_EACH_SEAT:
            self._draw_at_each_seat(canvas, helping, reached, layout, look)
        elif tray := tray_of(asking, layout):
            pieces.draw_tray(canvas, tray)
            one, other = (aids.pips_on(card, poses[card]) for card in helping.hands[asking.seat])
            working = counters.Working(one, other, asking.steps_done, before, reached, self._step.grown)
            method = AIDS_ON_A_BOARD[helping.aid]
            method.draw(canvas, _counters_in(tray, method.shape(len(one), len(other))), working)

    def _draw_at_each_seat(
        self, canvas: Canvas, helping: Help, hands_shown: int, layout: WarLayout, look: Look
    ) -> None:
        for number, (seat, cards) in enumerate(helping.hands.items(), 1):
            grown = self._step.grown if number == hands_shown else float(number < hands_shown)
            numbers = [value_of(card) for card in cards]
            draw = AIDS_AT_EACH_SEAT[helping.aid]
            draw(canvas, layout.places[seat].stake, numbers, look.colours(seat), grown)


def tray_of(asking: Asking | None, layout: WarLayout) -> FRect | None:
    """Just large enough for the counters of this sum, and as near to its cards as the board allows.

    It lies within a mat if they are large enough there. It covers all of a seat, or else none of its animal.
    """
    if not asking or not asking.help or asking.help.aid not in AIDS_ON_A_BOARD:
        return None
    board = board_of(layout, asking.seat)
    shape = AIDS_ON_A_BOARD[asking.help.aid].shape(*map(value_of, asking.help.hands[asking.seat]))
    on_a_mat = _best([board.clip(place.mat.inflate(-2 * HEM, -2 * HEM)) for place in layout.places])
    room = on_a_mat if _counters_in(on_a_mat, shape).w >= SMALLEST_CELL_ON_A_MAT * shape[0] else board
    own = layout.places[asking.seat]
    near = own.tower.union(own.stake).center
    tray = pieces.tray_for(around(near, *_counters_in(room, shape).size)).clamp(room)
    return tray.unionall([place.mat for place in layout.places if tray.colliderect(place.home.animal)])


def _counters_in(tray: FRect, shape: tuple[float, float]) -> FRect:
    wide, high = shape
    return fitted(at_most(pieces.inside(tray), LARGEST_CELL * wide), wide / high)


def is_under_tray(place: WarPlace, tray: FRect | None) -> bool:
    """Then its cards and its sum are put away meanwhile, so that none is half covered."""
    return bool(tray and tray.colliderect(place.tower.union(place.sum or place.tower)))


def board_of(layout: WarLayout, seat: int) -> FRect:
    """The room for a tray: over the other seats' cards, on whichever side of this seat has most.

    Their animals stay in sight if that leaves the board as useful.
    """
    board = _best(_round(layout.places[seat].mat, layout.frame.field))
    for place in layout.places:
        home = place.home.animal.unionall([place.home.pile, place.home.heap or place.home.pile])
        if board.colliderect(home):
            smaller = _best(_round(home, board))
            if _use_of(smaller) >= _use_of(board) * NEARLY:
                board = smaller
    return board


def _round(kept: FRect, room: FRect) -> list[FRect]:
    """The parts of `room` above, below and to each side."""
    kept = kept.inflate(2 * CLEARANCE, 2 * CLEARANCE)
    return [
        FRect(room.x, room.y, room.w, kept.top - room.top),
        FRect(room.x, kept.bottom, room.w, room.bottom - kept.bottom),
        FRect(room.x, room.y, kept.left - room.left, room.h),
        FRect(kept.right, room.y, room.right - kept.right, room.h),
    ]


def _best(rooms: list[FRect]) -> FRect:
    return max(rooms, key=_use_of)


def _use_of(room: FRect) -> float:
    """The height of the largest aid that is worth drawing in it."""
    return min(room.h, room.w / AID_ASPECT, TALLEST_AID)
