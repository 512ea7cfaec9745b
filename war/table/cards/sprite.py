"""One card that is out of its pile, drawn as it is posed: with its shadow, shade and glow."""

from functools import lru_cache, partial
from math import cos, pi
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from war.engine.cards import Card
from war.table import card_art
from war.table.cards import perspective
from war.table.cards.routes import ALOFT, is_slide, toss, trail, tuck
from war.table.look import Look
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.motion import Pose, Route, Timeline, Tween, arch, between
from war.ui.theme import GOLD, NIGHT, WHITE

# In card heights.
NEARNESS_GROWS = 0.1  # a card in the hand, or on its edge
LIFT_RISES = 0.05
SHADOW_PARTS = 0.09  # from a lifted card
SHADOW_FOOT = 0.22

CAST_SHADOW = NIGHT + "50"
# The lamp is warm. These are what it makes of white paper that has tipped away from it.
NEAR_EDGE = "#FFF3DA"
FAR_EDGE = "#DDBC8A"
SHADED_BY = 0.16  # of a turn
FLYING_SHADE = 0.6
ASKEW = (-2.5, 1.5, -1.5, 2.5)  # degrees
STRIPE = 64  # pixels: a shade is made this wide and repeated, which is quicker than making all of it
PAPER_SIZE = 100
FACE_WANTED_FROM = 0.36  # of its journey: after the busiest frames, and well before it can turn up


class PaintedCard(NamedTuple):
    image: Surface
    card_height: int  # in pixels, without its shadow and its tilt


def askew(card: Card) -> float:
    """The angle at which it lands."""
    return ASKEW[(card + card // len(ASKEW)) % len(ASKEW)]


class CardSprite:
    def __init__(self, timeline: Timeline, card: Card | None, seat: int, pose: Pose) -> None:
        self.card = card  # one that is only ever seen from the back has none
        self.seat = seat  # whose back it wears
        self.pose = Tween(timeline, pose, toss)
        self.glows = False
        self._first_pose = pose
        self._largest = pose.size  # on its present journey, in which it is scaled from that size
        self._face: PaintedCard | None = None
        self._face_angle = 0.0  # at which it was last laid: it keeps that while it is held or swept away
        self._face_painted_as: object = None
        self._in_hand: tuple[object, Surface] | None = None

    @property
    def has_not_set_off(self) -> bool:
        """From its pile. One that comes from a hand is in the air already."""
        return self.pose.waiting and self.pose.value == self._first_pose and not self._first_pose.lift

    def send(self, goal: Pose, seconds: float, route: Route[Pose] = toss, delay: float = 0) -> None:
        if route is toss:
            self._face_angle = goal.angle
        if goal != self.pose.goal or not seconds:
            if route is toss and is_slide(self.pose.value, goal):
                seconds = 0  # a face that slid a little way would make its pips flicker; backs keep in step
            self._largest = max(self._painted_size, goal.size) if route is toss else self._painted_size
            self.pose.go(goal, seconds, delay)
            self.pose.route = route

    def draw(self, canvas: Canvas, look: Look, top: Surface) -> None:
        """`top` is its back, at the size of the pile."""
        pose = self.pose.value
        looks = pose, self.pose.moving, top, look
        canvas.group(self, looks, partial(self._draw, canvas, look, top, pose))

    def draw_glow(self, canvas: Canvas) -> None:
        if self.glows:
            pose = self.pose.value
            halo = card_art.card_rect((0, 0), self.pose.goal.size).scale_by(1.36, 1.28)
            canvas.put(canvas.images.get_soon(paint.blur, canvas.size_of(halo), GOLD), (pose.x, pose.y))

    def _draw(self, canvas: Canvas, look: Look, top: Surface, pose: Pose) -> None:
        picture = self._picture(canvas, look, top, pose)
        nearness = pose.lift if self.pose.route is trail else arch(pose.turn)
        height = pose.size * (1 + NEARNESS_GROWS * nearness)
        zoom = canvas.px(height) / picture.card_height
        if pose.lift and self.pose.route is not tuck:  # which slides along the table
            _draw_shadow(canvas, pose, height)
        centre = pose.x, pose.y - pose.size * LIFT_RISES * pose.lift
        canvas.put(self._posed(canvas, picture.image, pose, zoom), centre)

    def _posed(self, canvas: Canvas, image: Surface, pose: Pose, zoom: float) -> Surface:
        if self.pose.route is trail:
            return self._held_image(image, pose.angle, zoom)
        shade = _shade_of(pose)
        if zoom == 1 and pose.turn in (0, 1) and not shade:
            return image
        if zoom == 1 and not pose.turn and shade == FLYING_SHADE:  # as most cards in flight are
            return canvas.images.get(_flying_back, image.size, image)
        return _shaded(perspective.turned(image, zoom, pose.turn), shade, pose.turn)

    @property
    def _painted_size(self) -> float:
        has_landed = self.pose.route is toss and not self.pose.moving
        return self.pose.goal.size if has_landed else self._largest

    @property
    def _back_angle(self) -> float:
        """Backs that are only a little askew share one straight picture."""
        angle = self.pose.goal.angle
        return angle if self.pose.route is toss and abs(angle) > max(map(abs, ASKEW)) else 0

    def _picture(self, canvas: Canvas, look: Look, top: Surface, pose: Pose) -> PaintedCard:
        """Rotating is slow, so a face has only the angle that it will lie at, and so has a back."""
        if self.card is not None:
            if pose.turn or self.pose.goal.turn:
                self._fetch_face(canvas, look.face(self.card), self._painted_size)
            elif not self._face and self.pose.progress > FACE_WANTED_FROM:
                self._fetch_face(canvas, look.face(self.card), self.pose.goal.size)
            if pose.turn >= 0.5:
                return self._face or self._plain_paper(canvas)
        return self._back(canvas, look.back(self.seat), top, pose)

    def _fetch_face(self, canvas: Canvas, face: card_art.Face, height: float) -> None:
        """It keeps its own, as a face is not wanted again until the pile has gone round."""
        size = card_art.pixels(canvas, height)
        wanted = size, face, self._face_angle
        if wanted != self._face_painted_as and (image := canvas.images.take(card_art.lying, *wanted)):
            self._face = PaintedCard(image, size[1])
            self._face_painted_as = wanted

    def _back(self, canvas: Canvas, back: card_art.Back, top: Surface, pose: Pose) -> PaintedCard:
        """The top of its pile stands in until it is painted, and serves while it flies at about that size."""
        size = card_art.pixels(canvas, self._painted_size)
        if self.pose.moving and top.height / 2 < canvas.px(pose.size) <= top.height:
            return PaintedCard(top, top.height)
        if image := canvas.images.get_if_ready(card_art.lying, size, back, self._back_angle):
            return PaintedCard(image, size[1])
        return PaintedCard(top, top.height) if top.height else self._plain_paper(canvas)

    def _plain_paper(self, canvas: Canvas) -> PaintedCard:
        size = card_art.pixels(canvas, PAPER_SIZE)
        return PaintedCard(canvas.images.get(card_art.paper, size), size[1])

    def _held_image(self, image: Surface, angle: float, zoom: float) -> Surface:
        wanted = image, round(angle), round(zoom, 2)
        if not self._in_hand or self._in_hand[0] != wanted:
            self._in_hand = wanted, paint.rotated(pygame.transform.smoothscale_by(image, zoom), round(angle))
        return self._in_hand[1]


def _draw_shadow(canvas: Canvas, pose: Pose, height: float) -> None:
    """Only its foot, which is all that the card does not cover."""
    width = height * card_art.ASPECT
    height *= abs(cos(pose.turn * pi))
    depth = height * SHADOW_FOOT
    soft = canvas.images.get(paint.blur, (64, 32), CAST_SHADOW)
    shadow = _stretched(soft, (canvas.px(width * 1.15), canvas.px(depth)))
    parted = pose.size * SHADOW_PARTS * pose.lift
    canvas.put(shadow, (pose.x + parted / 3, pose.y + (height - depth * 0.75) / 2 + parted))


_stretched = lru_cache(1)(pygame.transform.smoothscale)  # cards move together, so the last one often serves


def _shade_of(pose: Pose) -> float:
    """A card tilts away from the light as it turns or flies. That keeps its pips from flickering past."""
    tipped = between(min(pose.turn, 1 - pose.turn), 0, SHADED_BY)
    return max(tipped, FLYING_SHADE * between(pose.lift, 0, ALOFT))


def _shaded(image: Surface, shade: float, turn: float) -> Surface:
    """In place. The edge that is raised keeps the light, and the shade deepens towards the other."""
    if shade and image.height:
        ends = Surface((1, 2), pygame.SRCALPHA)
        for y, colour in enumerate((FAR_EDGE, NEAR_EDGE) if turn < 0.5 else (NEAR_EDGE, FAR_EDGE)):
            ends.set_at((0, y), Color(WHITE).lerp(colour, shade))
        column = pygame.transform.smoothscale(ends, (1, image.height))
        stripe = pygame.transform.scale(column, (STRIPE, image.height))
        image.fblits([(stripe, (x, 0)) for x in range(0, image.width, STRIPE)], pygame.BLEND_RGB_MULT)
    return image


def _flying_back(size: Size, back: Surface) -> Surface:
    """`size` is its own."""
    return _shaded(back.copy(), FLYING_SHADE, 0)
