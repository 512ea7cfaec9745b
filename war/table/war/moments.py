"""The crown on the winning card, and the small shows that special battles get.

The cards themselves keep still, so that they can be compared and their pips do not flicker.
"""

from math import sin, tau

from pygame import FRect, Vector2

from war.match.war.moments import Moment, Occasion
from war.table.animals.avatar import Avatar
from war.table.layout import Layout
from war.table.props import labels, particles
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, cut
from war.ui.lettering import text
from war.ui.motion import arch, between, ease_both, overshoot
from war.ui.theme import DARK_GOLD, GOLD, PALE_GOLD, Colours

MOMENT_SECONDS = 1.4
POPS_BY = 0.25  # of that time
MOST_STARS = 7
CROWN_WIDTH = 0.42  # of its card
SMALL_CROWN = 0.34
CROWN_TILT = -16
PRIZE_COLOURS = Colours(GOLD, DARK_GOLD, PALE_GOLD)  # a seat's own would be lost on its pyjamas
BADGES: dict[Occasion, str] = {
    "underdog": "brand/bone",
    "joker": "brand/jester",
    "lead": "brand/rosette",
    "run": "brand/star",
    "ace": "brand/sparkle",
    "close": "brand/whisker",
}


def draw_crown(
    canvas: Canvas, card: FRect, layout: Layout, notice: str, moment: Moment | None, progress: float
) -> None:
    """After a win by one, it dithers between the cards before it hops on to the winner."""
    others = [place.tower for place in layout.places if place.tower.bottom < card.centery]
    crown = _crown_place(card, [*others, layout.band] if notice or moment else others)
    at = Vector2(crown.center)
    angle = CROWN_TILT
    if moment and moment.occasion == "close":
        hop = between(progress, 0.36, 0.52)
        dither = sin(between(progress, 0.05, 0.36) * tau)
        undecided = Vector2(layout.middle.centerx + card.w * 0.14 * dither, at.y)
        at = undecided.lerp(at, ease_both(hop)) - (0, card.h * 0.1 * arch(hop))
        angle = CROWN_TILT if hop else -8 * round(2 * dither)
    zoom = overshoot(progress / POPS_BY, springiness=3)
    labels.popping(canvas, "brand/crown", around((at.x, at.y), crown.w), zoom, angle)


def draw_show(
    canvas: Canvas, moment: Moment, card: FRect, animal: FRect, perch: FRect, progress: float
) -> None:
    """Whatever is left at the end stays until the cards are swept away. `perch` is free for stars."""
    zoom = overshoot(progress / POPS_BY, springiness=4)
    match moment.occasion:
        case "ace":
            particles.sparkles(canvas, card, progress)
        case "joker":
            particles.party_popper(canvas, card.midtop, progress)
        case "underdog":  # a puppy jumps for joy at its foot
            jump = card.h * 0.2 * abs(sin(progress * 1.5 * tau)) * (1 - progress)
            puppy = around((card.x, card.bottom - card.w * 0.16 - jump), card.w * 0.42)
            labels.popping(canvas, BADGES["underdog"], puppy, zoom)
        case "lead":
            chest = around((animal.centerx, animal.y + animal.h * 0.7), animal.w * 0.36)
            labels.popping(canvas, BADGES["lead"], chest, zoom, dye=PRIZE_COLOURS.dye)
        case "run":
            _draw_stars(canvas, min(moment.run, MOST_STARS), perch, progress)


def draw_words(
    canvas: Canvas, band: FRect, winner: Avatar, moment: Moment, words: str, progress: float
) -> None:
    """Between the winner's face, so that nobody takes it for their own, and the moment's badge."""
    height = min(band.h, 46)
    wanted = text.width_of(words, text.BLACK) * height * 0.7 + 2 * height + 22
    room = at_most(band, wanted, height)
    zoom = overshoot(progress / POPS_BY)
    winner.draw(canvas, cut(room, "left", height, 6))
    labels.popping(canvas, BADGES[moment.occasion], cut(room, "right", height, 6), zoom)
    canvas.headline(words, room.inflate(0, -6), zoom)


def _crown_place(card: FRect, above: list[FRect]) -> FRect:
    """On its top edge, or in the corner with no index if the window's top or what is `above` is near."""
    crown = around((card.right - card.w * 0.2, card.y - card.h * 0.065), card.w * CROWN_WIDTH)
    if crown.top < 0 or crown.scale_by(0.8).collidelistall(above):
        crown = around((card.right - card.w * 0.08, card.y), card.w * SMALL_CROWN)
        crown.top = max(0, crown.top, *(rect.bottom for rect in above if crown.colliderect(rect)))
    return crown


def _draw_stars(canvas: Canvas, count: int, perch: FRect, progress: float) -> None:
    """One for each win, in an arch."""
    side = min(48, perch.h * 0.7)
    step = min(side * 1.05, (perch.w - side) / (count - 1))
    for number in range(count):
        x = perch.centerx + step * (number - (count - 1) / 2)
        y = perch.centery + side * (0.2 - 0.4 * arch((number + 0.5) / count))
        begins = 0.35 * number / count
        zoom = overshoot(between(progress, begins, begins + POPS_BY), springiness=4)
        labels.popping(canvas, BADGES["run"], around((x, y), side), zoom)
