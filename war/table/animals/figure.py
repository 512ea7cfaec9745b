"""An animal put together from its parts. They share one set of measures, and each knows its own place."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from war.presents import Slot
from war.table.animals.outfit import HEADROOM, MIDDLE, Part, outfit
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import Point

Medal = Callable[[Canvas, FRect], None]  # draws one

ROBOT = "animals/robot/"  # the parts that all robots share
WHOLE = FRect(-15, 0, 150, 200)  # seated on its cushion
ASPECT = WHOLE.w / WHOLE.h
HEAD = FRect(0, 0, 120, 120)
HEAD_AND_HAT = HEAD.inflate(HEADROOM, HEADROOM).move(0, -HEADROOM / 2)
NECK = (MIDDLE, 100)
SHOULDERS = {-1: (28.5, 120), 1: (91.5, 120)}  # on the left and on the right
ARM_PIVOT = (0, 0)  # in the arm's own drawing
TAIL_ROOT = (88, 168)
CROWN = FRect(29, -7, 62, 44)
MEDAL = FRect(30, 97, 60, 77)  # the top of its ribbon is behind the chin
CROWN_FALLS = 70
PERCHED_CROWN = 0.74  # its size on top of a hat
PERCHED_AT = -10  # the highest that its middle goes: it slips over the point of a tall hat

TAIL_STEP = 3  # degrees: it wags slowly, so each of its few angles is painted and kept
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


class Hinge(NamedTuple):
    pivot: Point = (0, 0)
    angle: float = 0
    swinging: bool = False  # then its angle is not worth painting and keeping


class Figure:
    def __init__(
        self,
        canvas: Canvas,
        box: FRect,
        animal: str,
        dye: paint.Dye,
        facing: int,
        wearing: tuple[str, ...],
        level: str = "",
    ) -> None:
        """`facing` is 1 if the middle of the table is to its right, and -1 if to its left.

        With a computer's `level` it is a robot, which has that animal's face.
        """
        self._canvas = canvas
        self._folder = f"animals/{animal}/"
        self._body_folder = ROBOT if level else self._folder
        self._head = _head_of(animal, level)
        self._level = level
        self._dye = dye
        self._outfit = outfit(animal, wearing)
        self._facing = facing
        self._unit = box.h / WHOLE.h
        self._origin = Vector2(box.topleft) - Vector2(WHOLE.topleft) * self._unit

    def draw_cushion(self) -> None:
        if pillow := self._outfit.get("pillow"):
            mirrored = self._facing > 0  # so that the tail never hides what is on its left
            self._put(pillow, Vector2(), Hinge(), mirrored=mirrored)
        else:
            self._draw("animals/cushion", Vector2(), Hinge(), self._dye)

    def draw(
        self,
        posture: Posture,
        held: Posture,
        expression: Expression,
        gaze: Point,
        crown: float,
        medal: Medal | None = None,
    ) -> None:
        """`held` is the posture that it swings about. `crown` is how far one has come down, from 0 to 1."""
        facing = self._facing
        folder = self._folder
        body = Vector2(posture.lean * facing * BODY_FOLLOWS, -posture.hop)
        head = Vector2(posture.lean * facing, posture.droop - posture.hop)
        neck = Hinge(NECK, -facing * posture.tilt, swinging=posture.tilt != held.tilt)
        muzzle = head + Vector2(gaze) * MUZZLE_FOLLOWS
        wag = Hinge(TAIL_ROOT, round(posture.tail / TAIL_STEP) * TAIL_STEP)
        # The tail is drawn on the right, and mirrored to keep it away from the middle.
        self._put(_own_part(self._body_folder + "tail"), body, wag, mirrored=facing > 0)
        self._draw(self._body_folder + "body", body, Hinge(), self._dye)
        if medal:
            corner = self._origin + (body + MEDAL.topleft) * self._unit
            medal(self._canvas, self._at_its_size(MEDAL).move(corner))
        self._draw(self._head, head, neck)
        if self._level:
            self._draw(f"{ROBOT}stars-{self._level}", body, Hinge())
            self._draw(f"{ROBOT}antenna-{self._level}", head, neck)
        self._draw_feature(f"{folder}eyes-{expression.eyes}", head + gaze, neck)
        self._draw_present("glasses", muzzle, neck)
        self._draw_feature(f"{folder}mouth-{expression.mouth}", muzzle, neck)
        self._draw_present("hat", head, neck)
        if crown:
            self._draw_crown(head - (0, CROWN_FALLS * (1 - crown)), neck, opacity=min(1, 3 * crown))
        arms = (facing, posture.near_arm, held.near_arm), (-facing, posture.far_arm, held.far_arm)
        for side, angle, held_angle in arms:
            shoulder = Hinge(ARM_PIVOT, side * angle, swinging=angle != held_angle)
            self._draw(self._body_folder + "arm", body + SHOULDERS[side], shoulder, self._dye)
        self._draw_present("neck", head, neck)  # last, so that it lies over the shoulders

    def has_painted(self, feature: str) -> bool:
        """Such as "eyes-calm". If it has not, it soon will have."""
        name = self._folder + feature
        return self._canvas.has_painted(name, self._at_its_size(paint.view_box(name)))

    def _can_show(self, name: str) -> bool:
        """If only by stretching another size of it."""
        return self._canvas.drawing(name, self._at_its_size(paint.view_box(name))).width > 0

    def _draw(self, name: str, shift: Vector2, hinge: Hinge, dye: paint.Dye = ()) -> None:
        self._put(_own_part(name), shift, hinge, dye)

    def _draw_feature(self, name: str, shift: Vector2, neck: Hinge) -> None:
        """Once the head is there, eyes and mouths are painted on the spot, so that no face is ever blank."""
        if self._can_show(self._head):
            self._canvas.drawing_now(name, self._at_its_size(paint.view_box(name)))
        self._draw(name, shift, neck)

    def _draw_present(self, slot: Slot, shift: Vector2, hinge: Hinge) -> None:
        if present := self._outfit.get(slot):
            self._put(present, shift, hinge)

    def _draw_crown(self, shift: Vector2, neck: Hinge, opacity: float) -> None:
        place = CROWN
        if hat := self._outfit.get("hat"):
            place = CROWN.scale_by(PERCHED_CROWN)
            place.center = hat.place.centerx, max(hat.place.top - place.h / 5, PERCHED_AT)
        self._canvas.drawing_now("brand/crown", self._at_its_size(place))
        self._put(Part("brand/crown", place), shift, neck, opacity=opacity)

    def _put(
        self,
        part: Part,
        shift: Vector2,
        hinge: Hinge,
        dye: paint.Dye = (),
        mirrored: bool = False,
        opacity: float = 1,
    ) -> None:
        canvas = self._canvas
        at = _swung(part.place, hinge)
        angle = hinge.angle + part.angle
        if mirrored:
            at.x = 2 * MIDDLE - at.x
            angle = -angle
        x, y = self._origin + (at + shift) * self._unit
        rect = self._at_its_size(part.place)
        if hinge.swinging:
            canvas.put_moving(canvas.drawing(part.drawing, rect, dye, mirrored), (x, y), 1, angle, opacity)
        else:
            canvas.put(canvas.tilted(part.drawing, rect, angle, dye, mirrored), (x, y), opacity)

    def _at_its_size(self, place: FRect) -> FRect:
        return FRect(0, 0, place.w * self._unit, place.h * self._unit)


def portrait(
    size: Size, animal: str, expression: str = "calm", wearing: tuple[str, ...] = (), level: str = ""
) -> Surface:
    """Just the head, in a square. It is a little smaller under a hat."""
    return paint.shapes(size, portrait_in(FRect((0, 0), size), animal, expression, wearing, level))


def portrait_in(
    square: FRect, animal: str, expression: str = "calm", wearing: tuple[str, ...] = (), level: str = ""
) -> str:
    """The portrait as elements for `paint.shapes`."""
    worn = outfit(animal, wearing)
    frame = HEAD_AND_HAT if "hat" in worn else HEAD
    unit = square.w / frame.w
    head = _own_part(_head_of(animal, level))
    antenna = _own_part(f"{ROBOT}antenna-{level}") if level else None
    eyes = _own_part(f"animals/{animal}/eyes-{expression}")
    mouth = _own_part(f"animals/{animal}/mouth-{expression}")
    parts = head, antenna, eyes, worn.get("glasses"), mouth, worn.get("hat")
    elements = []
    for name, place, angle in filter(None, parts):
        corner = (Vector2(place.topleft) - frame.topleft) * unit + square.topleft
        elements.append(paint.placed(name, FRect(corner, Vector2(place.size) * unit), angle=angle))
    return "".join(elements)


def _head_of(animal: str, level: str) -> str:
    return f"animals/{animal}/head-robot" if level else f"animals/{animal}/head"


def _own_part(name: str) -> Part:
    return Part(name, paint.view_box(name))


def _swung(part: FRect, hinge: Hinge) -> Vector2:
    """Where its middle is."""
    return (Vector2(part.center) - hinge.pivot).rotate(-hinge.angle) + hinge.pivot
