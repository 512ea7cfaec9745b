"""An animal put together from its parts. They share one set of measures, and each knows its own place."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.geometry import Point
from war.ui.image_cache import Size

WHOLE = FRect(-15, 0, 150, 200)  # seated on its cushion
ASPECT = WHOLE.w / WHOLE.h
HEAD_SIDE = 120
MIDDLE = 60
NECK = (MIDDLE, 100)
SHOULDERS = {-1: (33, 118), 1: (87, 118)}  # on the left and on the right
TAIL_ROOT = (88, 168)
CROWN = FRect(29, -7, 62, 44)
CROWN_FALLS = 70

# Rotated parts are kept, so there must not be many angles.
HEAD_STEP, ARM_STEP, TAIL_STEP = 4, 8, 3
MUZZLE_FOLLOWS = 0.5  # of the eyes' way, which makes the head seem to turn
BODY_FOLLOWS = 0.4  # of the head's lean


class Posture(NamedTuple):
    """Sideways measures are towards the middle of the table. Arms are in degrees out from hanging down."""

    lean: float = 0
    hop: float = 0
    droop: float = 0  # of the head
    tilt: float = 0  # of the head, in degrees
    near_arm: float = 14
    far_arm: float = 14
    tail: float = 0


class Expression(NamedTuple):
    eyes: str
    mouth: str


class Figure:
    def __init__(self, canvas: Canvas, box: FRect, animal: str, dye: paint.Dye, facing: int) -> None:
        """`facing` is 1 if the middle of the table is to its right, and -1 if to its left."""
        self._canvas = canvas
        self._animal = animal
        self._dye = dye
        self._facing = facing
        self._unit = box.h / WHOLE.h
        self._origin = Vector2(box.topleft) - Vector2(WHOLE.topleft) * self._unit
        # Once the head is there, a small part is painted on the spot, so that no face ever lacks its eyes.
        head = f"animals/{animal}/head"
        self._settled = canvas.images.get_if_ready(paint.art, self._size(head), head, (), False) is not None

    def draw_cushion(self) -> None:
        image = self._canvas.images.get_soon(
            paint.art, self._size("animals/cushion"), "animals/cushion", self._dye
        )
        self._canvas.put(image, self._place(Vector2(paint.view_box("animals/cushion").center)))

    def draw(self, posture: Posture, expression: Expression, gaze: Point, crown: float = 0) -> None:
        """`crown` is how far one has come down on to its head, from 0 to 1."""
        facing = self._facing
        body = Vector2(posture.lean * facing * BODY_FOLLOWS, -posture.hop)
        head = Vector2(posture.lean * facing, posture.droop - posture.hop)
        tilt = -facing * _stepped(posture.tilt, HEAD_STEP)
        self._tail(body, _stepped(posture.tail, TAIL_STEP))
        self._part("body", body, dye=self._dye)
        self._part("head", head, NECK, tilt)
        self._part(f"eyes-{expression.eyes}", head + gaze, NECK, tilt)
        self._part(f"mouth-{expression.mouth}", head + Vector2(gaze) * MUZZLE_FOLLOWS, NECK, tilt)
        if crown:
            self._crown(head - (0, CROWN_FALLS * (1 - crown)), tilt, opacity=min(1, 3 * crown))
        for side, shoulder in SHOULDERS.items():
            angle = posture.near_arm if side == facing else posture.far_arm
            self._part("arm", body + shoulder, (0, 0), side * _stepped(angle, ARM_STEP), self._dye)

    def _crown(self, shift: Vector2, tilt: float, opacity: float) -> None:
        at = (Vector2(CROWN.center) - NECK).rotate(-tilt) + NECK
        image = self._canvas.drawing_now("brand/crown", CROWN.scale_by(self._unit))
        self._canvas.put(self._canvas.rotated(image, tilt), self._place(at + shift), opacity)

    def _tail(self, shift: Vector2, angle: float) -> None:
        """It is drawn on the right, and mirrored to keep it away from the middle."""
        name = f"animals/{self._animal}/tail"
        mirrored = self._facing > 0
        at = (Vector2(paint.view_box(name).center) - TAIL_ROOT).rotate(-angle) + TAIL_ROOT
        if mirrored:
            at.x = 2 * MIDDLE - at.x
        image = self._image(name, (), mirrored, -angle if mirrored else angle)
        self._canvas.put(image, self._place(at + shift))

    def _part(
        self, part: str, shift: Vector2, pivot: Point = (0, 0), angle: float = 0, dye: paint.Dye = ()
    ) -> None:
        name = f"animals/{self._animal}/{part}"
        at = (Vector2(paint.view_box(name).center) - pivot).rotate(-angle) + pivot
        self._canvas.put(self._image(name, dye, mirrored=False, angle=angle), self._place(at + shift))

    def _image(self, name: str, dye: paint.Dye, mirrored: bool, angle: float) -> Surface:
        images = self._canvas.images
        if self._settled:
            return self._canvas.rotated(images.get(paint.art, self._size(name), name, dye, mirrored), angle)
        stand_in = images.get_soon(paint.art, self._size(name), name, dye, mirrored)
        return pygame.transform.rotate(stand_in, angle) if angle and stand_in.width else stand_in

    def _size(self, name: str) -> Size:
        shape = paint.view_box(name)
        return self._canvas.px(shape.w * self._unit), self._canvas.px(shape.h * self._unit)

    def _place(self, at: Vector2) -> Point:
        return self._origin.x + at.x * self._unit, self._origin.y + at.y * self._unit


def portrait(size: Size, animal: str, expression: str = "calm") -> Surface:
    """Just the head, in a square."""
    image = Surface(size, pygame.SRCALPHA)
    unit = size[0] / HEAD_SIDE
    for part in "head", f"eyes-{expression}", f"mouth-{expression}":
        name = f"animals/{animal}/{part}"
        shape = paint.view_box(name)
        drawn = paint.art((max(1, round(shape.w * unit)), max(1, round(shape.h * unit))), name)
        image.blit(drawn, drawn.get_rect(center=(round(shape.centerx * unit), round(shape.centery * unit))))
    return image


def _stepped(angle: float, step: int) -> int:
    return round(angle / step) * step
