"""Cards in motion. The table says where each should be, and they make their own way there."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import cos, pi

import pygame
from pygame import FRect, Surface

from war.engine.cards import Card
from war.table.card_art import CORNER, card_rect, paper
from war.table.look import Look
from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.geometry import Point, arch, clamp, ease_both, ease_out
from war.ui.image_cache import BLANK, Size, gallery
from war.ui.theme import GOLD, SHADOW

FEW = 2  # more cards than this in the air are drawn plainly: motion hides it, and frames stay short


@dataclass(frozen=True)
class Pose:
    x: float
    y: float
    height: float
    face: float = 0  # 0 is face down and 1 face up
    shine: float = 0  # from -1, dimmed, to 1, glowing

    @classmethod
    def at(cls, rect: FRect, face: float = 0, shine: float = 0) -> "Pose":
        return cls(rect.centerx, rect.centery, rect.h, face, shine)

    @property
    def rect(self) -> FRect:
        return card_rect((self.x, self.y), self.height)


@dataclass
class Sprite:
    card: Card | None  # one that is only ever seen from the back has none
    seat: int
    pose: Pose
    tilt: float = 0  # degrees, at the height of a journey
    _start: Pose = field(init=False)
    goal: Pose = field(init=False)
    _time: float = 0
    _seconds: float = 0

    def __post_init__(self) -> None:
        self._start = self.goal = self.pose
        self._painted_as: object = None
        self._painted = BLANK

    @property
    def moving(self) -> bool:
        return self._time < self._seconds

    def send(self, goal: Pose, seconds: float, delay: float = 0) -> None:
        """With no seconds, it is simply there."""
        if goal != self.goal or not seconds:
            self._start, self.goal, self._seconds, self._time = self.pose, goal, seconds, -delay
            self.update(0)

    def update(self, dt: float) -> None:
        self._time += dt
        if not self.moving:
            self.pose = self.goal
            return
        start, goal = self._start, self.goal
        way, turn = ease_out(self._time / self._seconds), ease_both(self._time / self._seconds)
        self.pose = Pose(
            start.x + (goal.x - start.x) * way,
            start.y + (goal.y - start.y) * way,
            start.height + (goal.height - start.height) * way,
            start.face + (goal.face - start.face) * turn,
            start.shine + (goal.shine - start.shine) * way,
        )

    def draw(
        self, canvas: Canvas, look: Look, full_height: float, crowded: bool, nudge: Point = (0, 0)
    ) -> None:
        pose = self.pose
        # The face is asked for from the start, so that it is painted by the time it turns up.
        image = BLANK if self.card is None else look.face(canvas, self.card, full_height)
        if pose.face <= 0.5:
            image = look.back(canvas, self.seat, full_height)
        elif image is BLANK:  # in fast-forward, for a frame: plain paper does not flicker as a back would
            image = gallery.get(paper, canvas.size_of(card_rect((0, 0), full_height)))
        if image is BLANK:
            return
        lift = arch(pose.face)
        rect = card_rect((pose.x + nudge[0], pose.y + nudge[1] - lift * 8), pose.height * (1 + lift * 0.1))
        rect.scale_by_ip(abs(cos(pose.face * pi)), 1)
        size, rough = canvas.size_of(rect), self.moving and crowded
        lean = self.tilt * arch(ease_out(self._time / self._seconds)) if self.moving else 0
        if abs(lean) > 1.5 and not (crowded or pose.face):
            zoom = round(pose.height / full_height * 8) / 8
            canvas.put(gallery.get(_tilted, (0, 0), image, 3 * round(lean / 3), zoom), rect.center)
            return
        if pose.shine > 0 and not lift:
            halo = canvas.size_of(self.goal.rect.scale_by(1.3, 1.24))
            canvas.put(gallery.get(paint.glow, halo, GOLD), rect.center, pose.shine)
        if self._painted_as != (wanted := (image, size, min(0, pose.shine), rough)):
            self._painted_as, self._painted = wanted, _resized(*wanted)
        if not rough:
            shape = size, SHADOW, canvas.px(rect.h * CORNER)
            shadow = paint.box(*shape) if self.moving else gallery.get(paint.box, *shape)
            canvas.put(shadow, (rect.centerx + lift * 8, rect.centery + 3 + lift * 18))
        canvas.put(self._painted, rect.center)


def _tilted(_: Size, image: Surface, angle: int, zoom: float) -> Surface:
    return pygame.transform.rotozoom(image, angle, zoom)


def _resized(image: Surface, size: Size, shine: float, rough: bool) -> Surface:
    if size == image.size and not shine:
        return image
    image = (pygame.transform.scale if rough else pygame.transform.smoothscale)(image, size)
    if shine:
        veil = Surface(size, pygame.SRCALPHA)  # blending a surface is many times faster than a blended fill
        veil.fill(pygame.Color("white").lerp("#D3CFDC", clamp(-shine)))
        image.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return image


class Sprites:
    def __init__(self) -> None:
        self.lying: dict[Card, Sprite] = {}  # on the table or on their way to it, back to front
        self.leaving: list[Sprite] = []  # on their way under a pile

    @property
    def moving(self) -> int:
        return len(self.leaving) + sum(sprite.moving for sprite in self.lying.values())

    def update(self, dt: float) -> None:
        for sprite in (*self.lying.values(), *self.leaving):
            sprite.update(dt)
        self.leaving = [sprite for sprite in self.leaving if sprite.moving]

    def send_off(self, sprites: Iterable[Sprite], goal: Pose, seconds: float) -> None:
        """One after another, and all there within `seconds` and a half."""
        sprites = list(sprites)
        for number, sprite in enumerate(sprites):
            face = float(sprite.pose.face > 0.5)
            sprite.pose, sprite.tilt = replace(sprite.pose, face=face, shine=0), 0
            sprite.send(
                replace(goal, face=face, height=min(goal.height, sprite.pose.height)),
                seconds,
                seconds / 2 * number / len(sprites),
            )
        self.leaving += (sprite for sprite in sprites if sprite.moving)
