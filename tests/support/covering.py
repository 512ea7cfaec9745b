"""Finding what lies on a rank or a pip of the cards that are being compared."""

import pygame
from pygame import FRect, Rect, Vector2

from tests.support.sight import LabellingCache
from war.engine.cards import JACK, rank_of
from war.table import card_art
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.theme import CREAM

SHAPES = [(480, 270), (400, 250), (300, 300), (270, 480)]
PASSING = ("brand/feather", "brand/sparkle", "brand/pillow", "brand/pointer")  # small, and on the move
SLAP = ("brand/paw", "brand/smack", "icons/close", CREAM)  # with the cross of a wrong one, and its disc
INDEXES = (FRect(0.04, 0.04, 0.19, 0.14), FRect(0.77, 0.82, 0.19, 0.14))  # in the card's width and height
IMAGES = LabellingCache()
IMAGES.patient = True


class Layers(Canvas):
    """Notes each image that is put down, in order, with what painted it and where it is in pixels."""

    def __init__(self, pixels):
        super().__init__(pixels, IMAGES)
        self.layers = []

    def put(self, image, centre, opacity=1):
        painter, what = IMAGES.labels.get(image, (None, ("something that moves",)))
        self.layers.append((painter, what, image, image.get_rect(center=Vector2(centre) * self.scale)))

    def put_moving(self, image, centre, zoom=1, angle=0, opacity=1):
        if IMAGES.labels.get(image, (None, ("",)))[1][0] not in PASSING:
            super().put_moving(image, centre, zoom, angle, opacity)

    def wallpaper(self, name, mats):
        pass


def marks(face, angle, card):
    """The middles of its indexes and its pips."""
    places = [
        FRect(card.x + x * card.w, card.y + y * card.h, w * card.w, h * card.h) for x, y, w, h in INDEXES
    ]
    if rank_of(face.card) < JACK:
        places += [pip.scale_by(0.8) for pip in card_art.pips(face.card, card)]
    for place in places:
        yield Rect(place.move_to(center=(Vector2(place.center) - card.center).rotate(-angle) + card.center))


def has_ink_on(image, rect, mark):
    part = mark.clip(rect).move(-rect.x, -rect.y)
    return bool(part) and pygame.mask.from_surface(image.subsurface(part)).count() > 1


def covered_marks(table, canvas):
    """A fan's cards cover each other, a ring only goes round one, and a war's earlier cards are done with.

    A slap lands on the pips, as its patterns are of ranks alone.
    """
    table.draw(canvas)
    is_slapped = getattr(table.renderer.shown.detail, "paw", None)
    poses = {card: sprite.pose.goal for card, sprite in table.renderer.cards.lying.items()}
    largest = max((pose.size for pose in poses.values()), default=0)
    for depth, (painter, what, _image, rect) in enumerate(canvas.layers):
        face = what[0]
        if painter is not card_art.lying or not isinstance(face, card_art.Face):
            continue
        if face.card not in poses or poses[face.card].size < largest * 0.9:
            continue
        card = card_art.card_rect(rect.center, poses[face.card].size * canvas.scale)
        places = list(marks(face, what[1], card))
        if is_slapped and poses[face.card].x < max(pose.x for pose in poses.values()):
            places[1] = Rect()  # its lower rank is under the next card
        for over_painter, over, image, over_rect in canvas.layers[depth + 1 :]:
            is_a_cover = over_painter not in (card_art.lying, paint.ring) and over[0] not in PASSING
            guarded = places[: len(INDEXES)] if is_slapped and over[0] in SLAP else places
            if is_a_cover and any(has_ink_on(image, over_rect, mark) for mark in guarded):
                yield f"{over[0]} lies on a rank or a pip of the {face.label}"
