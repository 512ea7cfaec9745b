"""A game's limit as a picture: a path of stepping stones, and a flag at its end."""

from pygame import FRect

from war.match.description import Journey
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import around, cut
from war.ui.lettering import text
from war.ui.motion import arch, mix
from war.ui.theme import CREAM, EMPTY_PLACE, GOLD, SHADE

WALKER = 30
FLAG = 34
STONE_SPACING = 13  # at the least
HOP = 7


def draw_path(canvas: Canvas, rect: FRect, journey: Journey, walker: Avatar, done: float, hop: float) -> None:
    """`done` is where the walker has got to, and `hop` how far it is through its step."""
    canvas.box(rect, SHADE)
    room = rect.inflate(-22, -4)
    flag = cut(room, "right", FLAG, 2)
    canvas.text(journey.words, cut(room, "bottom", 15), 13, CREAM, text.BLACK)
    start = room.x + WALKER / 2
    stones = max(1, min(journey.steps, int((room.right - start) / STONE_SPACING)))
    for stone in range(stones + 1):
        passed = stone / stones <= done
        at = mix(start, room.right, stone / stones), room.centery + (3 if stone % 2 else -1)
        canvas.box(around(at, 9, 7), GOLD if passed else EMPTY_PLACE)
    canvas.art("brand/flag", flag.inflate(0, -4))
    walker.draw(canvas, around((mix(start, room.right, done), room.centery - HOP * arch(hop)), WALKER))
