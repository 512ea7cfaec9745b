"""A game's limit as a picture: a road of stepping stones, and a flag at its end."""

from pygame import FRect

from war.match.description import Journey
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import around, cut
from war.ui.lettering import text
from war.ui.motion import arch, mix
from war.ui.theme import CREAM, GOLD, INK, SHADE

EARTH = "#D9B06C"
EARTH_EDGE = "#A5763A"
ROAD = 24  # its breadth
WALKER = 30
FLAG = 32
STONE = 14
STONE_AHEAD = 8
STONE_SPACING = 25  # at the least
HOP = 7


def draw_path(canvas: Canvas, rect: FRect, journey: Journey, walker: Avatar, done: float, hop: float) -> None:
    """`done` is where the walker has got to, and `hop` how far it is through its step."""
    canvas.box(rect, SHADE, 18)
    room = rect.inflate(-14, -6)
    flag = cut(room, "right", FLAG)
    canvas.text(journey.words, cut(room, "bottom", 15), 13, CREAM, text.BLACK)
    road = around(room.center, room.w, ROAD).move(0, 1)
    canvas.box(road, EARTH, rim=EARTH_EDGE, width=1.5)
    start, end = road.x + WALKER / 2, road.right - WALKER / 2
    stones = max(1, min(journey.steps, int((end - start) / STONE_SPACING)))
    for stone in range(stones + 1):
        passed = stone / stones <= done
        at = mix(start, end, stone / stones), road.centery
        if passed:
            canvas.box(around(at, STONE), GOLD, rim=INK, width=1.2)
        else:
            canvas.box(around(at, STONE_AHEAD), EARTH_EDGE)
    canvas.art("brand/flag", flag.inflate(0, -4))
    walker.draw(canvas, around((mix(start, end, done), road.centery - HOP * arch(hop)), WALKER))
