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
    room = rect.inflate(-14, -6)
    flag = cut(room, "right", FLAG)
    caption = cut(room, "bottom", 15)
    road = around(room.center, room.w, ROAD).move(0, 1)
    way = road.inflate(-WALKER, 0)
    stones = max(1, min(journey.steps, int(way.w / STONE_SPACING)))
    passed = sum(stone / stones <= done for stone in range(stones + 1))

    def draw_road() -> None:
        canvas.box(rect, SHADE, 18)
        canvas.box(road, EARTH, rim=EARTH_EDGE, width=1.5)
        for stone in range(stones + 1):
            at = mix(way.left, way.right, stone / stones), road.centery
            if stone < passed:
                canvas.box(around(at, STONE), GOLD, rim=INK, width=1.2)
            else:
                canvas.box(around(at, STONE_AHEAD), EARTH_EDGE)
        canvas.art("brand/flag", flag.inflate(0, -4))

    canvas.group("road", (rect, stones, passed), draw_road)
    canvas.text(journey.words, caption, 13, CREAM, text.BLACK)
    walker.draw(canvas, around((mix(way.left, way.right, done), road.centery - HOP * arch(hop)), WALKER))
