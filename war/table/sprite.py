"""A card with weight: it lifts before it moves, turns in perspective, and lands a little too far."""

from math import copysign, cos, pi

import pygame
from pygame import Color, Surface

from war.engine.cards import Card
from war.table import card_art, perspective
from war.table.look import Look
from war.ui import paint
from war.ui.canvas import Canvas
from war.ui.image_cache import Painter
from war.ui.motion import (
    Pose,
    Route,
    Timeline,
    Tween,
    arch,
    between,
    ease_both,
    ease_out,
    glide,
    mix,
    mix_each,
    overshoot,
)
from war.ui.theme import GOLD, NIGHT, WHITE

# What a lift of 1 does, in card heights.
LIFT_GROWS = 0.1
LIFT_RISES = 0.05
SHADOW_PARTS = 0.09
CAST_SHADOW = NIGHT + "50"
DUSK = "#B39C8A"
SHADED_BY = 0.09  # of a turn
SHADED_BY_LIFT = 0.45
BACK_SHADE = 0.5
LEAST_ANGLE = 1.3  # degrees: in motion nobody sees less, and rotating is slow
SWING = 7  # degrees, at the height of a journey
LIFTS_FOR = 0.25  # of its time, before it sets off
SPRINGINESS = 0.9  # of a landing
GLOW_SECONDS = 0.2


def toss(start: Pose, goal: Pose, progress: float) -> Pose:
    """The route of a card that is played, turned or moved."""
    travel = overshoot(between(progress, LIFTS_FOR, 1), SPRINGINESS)
    pose = Pose(*mix_each(start, goal, travel))
    distance = min(1, (abs(goal.x - start.x) + abs(goal.y - start.y)) / goal.size)
    turn = ease_both(progress)
    rise = max(distance * arch(progress), abs(goal.turn - start.turn) * arch(turn))
    return pose._replace(
        angle=mix(start.angle, goal.angle, progress**2)
        + copysign(SWING, start.x - goal.x) * distance * arch(travel),
        lift=max(rise, mix(start.lift, goal.lift, progress)),
        turn=mix(start.turn, goal.turn, turn),
    )


def tuck(start: Pose, goal: Pose, progress: float) -> Pose:
    """The route of a card that is won: face down first, and then away under a pile."""
    pose = Pose(*mix_each(start, goal, ease_both(between(progress, 0.12, 1))))
    turn = mix(start.turn, goal.turn, between(progress, 0, 0.3))
    return pose._replace(angle=0, turn=turn, lift=max(pose.lift, SHADED_BY_LIFT * min(1, 3 * arch(progress))))


def trail(start: Pose, goal: Pose, progress: float) -> Pose:
    """The route of a card in the hand."""
    return Pose(*mix_each(start, goal, ease_out(progress)))


class CardSprite:
    def __init__(self, timeline: Timeline, card: Card | None, seat: int, pose: Pose) -> None:
        self.card = card  # one that is only ever seen from the back has none
        self.seat = seat  # whose back it wears
        self.pose = Tween(timeline, pose, toss)
        self.glow = Tween(timeline, 0.0, glide)
        self._largest = pose.size
        self._upright: dict[card_art.Side, Surface] = {}  # the largest yet painted of each side
        self._in_hand: tuple[object, Surface] | None = None

    def send(self, goal: Pose, seconds: float, route: Route[Pose] = toss, delay: float = 0) -> None:
        if goal != self.pose.goal or not seconds:
            self.pose.go(goal, seconds, delay)
            self.pose.route = route
        if route is not trail:
            self._largest = max(self._largest, goal.size)

    def light(self, lit: bool) -> None:
        self.glow.go(float(lit), GLOW_SECONDS)

    def draw(self, canvas: Canvas, look: Look, crowded: bool = False) -> None:
        """With the air `crowded`, nobody misses a shadow or a swing."""
        pose = self.pose.value
        at_rest = not self.pose.moving
        # The pictures are asked for from the start, so that they are painted by the time they are needed.
        if self.card is not None and not (at_rest and pose.turn):
            self._fetch_upright(canvas, look.face(self.card))
        resting = self._resting_image(canvas, look)
        self._draw_glow(canvas, pose)
        if at_rest and resting:
            canvas.put(resting, (pose.x, pose.y))
        else:
            self._draw_moving(canvas, self._side(look, pose), pose, crowded)

    def _side(self, look: Look, pose: Pose) -> card_art.Side:
        return look.face(self.card) if self.card is not None and pose.turn >= 0.5 else look.back(self.seat)

    def _resting_image(self, canvas: Canvas, look: Look) -> Surface | None:
        goal = self.pose.goal
        if goal.lift or self.card is None or self.pose.route is tuck:  # it will never be seen at rest
            return None
        return _fetch(canvas, card_art.lying, goal.size, self._side(look, goal), goal.angle)

    def _fetch_upright(self, canvas: Canvas, side: card_art.Side) -> Surface | None:
        known = self._upright.get(side)
        if not known or known.height != canvas.px(self._largest):
            known = _fetch(canvas, card_art.upright, self._largest, side) or known
        if known:
            self._upright[side] = known
        return known

    def _draw_glow(self, canvas: Canvas, pose: Pose) -> None:
        if strength := self.glow.value:
            halo = card_art.card_rect((0, 0), self.pose.goal.size).scale_by(1.36, 1.28)
            canvas.put(canvas.images.get(paint.blur, canvas.size_of(halo), GOLD), (pose.x, pose.y), strength)

    def _draw_moving(self, canvas: Canvas, side: card_art.Side, pose: Pose, crowded: bool) -> None:
        image = self._fetch_upright(canvas, side) or _stand_in(canvas, side, self._largest)
        height = pose.size * (1 + LIFT_GROWS * pose.lift)
        zoom = canvas.px(height) / image.height
        if not crowded and self.pose.route is not tuck:  # which slides along the table
            self._draw_shadow(canvas, pose, height)
        centre = pose.x, pose.y - pose.size * LIFT_RISES * pose.lift
        if self.pose.route is trail:
            canvas.put(self._held_image(image, pose.angle, zoom), centre)
            return
        picture = perspective.turned(image, zoom, pose.turn)
        _shade(picture, self._shade_of(pose))
        angle = pose.angle if abs(pose.angle) > LEAST_ANGLE and not crowded else 0
        canvas.put_moving(picture, centre, angle=angle)

    def _shade_of(self, pose: Pose) -> float:
        """A card tilts away from the light as it turns or flies. That keeps its pips from flickering past."""
        from_flat = min(pose.turn, 1 - pose.turn)
        if pose.turn < 0.5:  # a back is nearly dark enough already
            return min(1, BACK_SHADE * between(pose.lift, 0, SHADED_BY_LIFT) + from_flat)
        return max(between(from_flat, 0, SHADED_BY), between(pose.lift, 0, SHADED_BY_LIFT))

    def _held_image(self, image: Surface, angle: float, zoom: float) -> Surface:
        """A card in the hand may be held still, so it is worth drawing smoothly."""
        wanted = image, round(angle), round(zoom, 2)
        if not self._in_hand or self._in_hand[0] != wanted:
            self._in_hand = wanted, pygame.transform.rotozoom(*wanted)
        return self._in_hand[1]

    def _draw_shadow(self, canvas: Canvas, pose: Pose, height: float) -> None:
        width = height * card_art.ASPECT * abs(cos(pose.turn * pi))
        shadow = canvas.images.get(paint.blur, card_art.pixels(canvas, 100), CAST_SHADOW)
        shadow = pygame.transform.scale(shadow, (canvas.px(width * 1.2), canvas.px(height * 1.14)))
        parted = pose.size * SHADOW_PARTS * pose.lift
        canvas.put(shadow, (pose.x + parted / 2, pose.y + parted + 3))


def _fetch(
    canvas: Canvas, painter: Painter, height: float, side: card_art.Side, *more: float
) -> Surface | None:
    """A back is wanted at every flip, but a face not again until the pile has gone round."""
    get = canvas.images.get_for_now if isinstance(side, card_art.Face) else canvas.images.get_if_ready
    return get(painter, card_art.pixels(canvas, height), side, *more)


def _shade(picture: Surface, depth: float) -> None:
    if depth:
        picture.fill(Color(WHITE).lerp(DUSK, depth), special_flags=pygame.BLEND_RGB_MULT)


def _stand_in(canvas: Canvas, side: card_art.Side, height: float) -> Surface:
    """For the frame or two before a side is painted: another size of it, or plain paper."""
    size = card_art.pixels(canvas, height)
    image = canvas.images.get_soon(card_art.upright, size, side)
    return image if image.width else canvas.images.get(card_art.paper, size)
