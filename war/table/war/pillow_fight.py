"""A war begins: the pillows are thrown, meet in the middle, and the cry bursts out of their feathers."""

from pygame import FRect, Vector2

from war.match.war.staging import THROW
from war.table import particles
from war.table.acts import WIND_UP
from war.table.layout import Home
from war.table.look import Avatar
from war.table.outfit import pillow_of
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around, cut
from war.ui.motion import arch, between, ease_out, overshoot

HIT = THROW.seconds
BURST = 0.22  # seconds
FIGHT_SECONDS = HIT + particles.FEATHER_SECONDS
LETTER_POPS_FOR = 0.45  # of the cry's time
LETTER_SPACING = 0.05  # in font sizes, so that an outline does not bite into the letter before
MIGHTIEST = 3  # wars: beyond this it cannot grow


def draw_pillow(canvas: Canvas, home: Home, avatar: Avatar, target: Point, seconds: float, wars: int) -> None:
    """It is swung up, flies in an arc, and bursts. It is bigger, and spins more, in each war."""
    if seconds > HIT + BURST:
        return
    might = min(wars, MIGHTIEST)
    animal = home.animal
    width = max(84, animal.w * 0.7) * (0.85 + 0.15 * might)
    lap = Vector2(animal.centerx, animal.y + animal.h * 0.75)
    overhead = Vector2(
        animal.centerx - home.facing * animal.w * 0.08, max(animal.y + animal.h * 0.1, width / 3)
    )
    meeting = Vector2(target) + (overhead - target).normalize() * width * 0.3
    flown = between(seconds, WIND_UP, HIT)
    burst = between(seconds, HIT, HIT + BURST)
    if seconds < WIND_UP:
        at = lap.lerp(overhead, ease_out(seconds / WIND_UP))
    else:
        at = overhead.lerp(meeting, flown) - (0, 36 * arch(flown))
    spin = -home.facing * 180 * might * flown
    if present := pillow_of(avatar.wearing):
        pillow = canvas.drawing(present, around(target, width))
    else:
        pillow = canvas.drawing("brand/pillow", around(target, width), avatar.colours.dye)
    if 0 < flown < 1:
        canvas.put_spinning(pillow, (at.x, at.y), spin)
    else:
        canvas.put_moving(pillow, (at.x, at.y), zoom=overshoot(1 - burst, springiness=5))


def draw_feathers(canvas: Canvas, target: Point, seconds: float, wars: int) -> None:
    particles.feathers(canvas, target, seconds - HIT, 6 + 6 * min(wars, MIGHTIEST))


def draw_cry(canvas: Canvas, room: FRect, cry: str, wars: int, progress: float) -> None:
    """Its letters pop up one after another."""
    cry = text.as_set(cry)
    widths = [text.width_of(letter, text.BLACK) + LETTER_SPACING for letter in cry]
    height = 92 + 12 * min(wars, MIGHTIEST)
    size = min(height / text.LINE, room.w / (sum(widths) + 2 * text.OUTLINE))
    line = around(room.center, sum(widths) * size, size * text.LINE)
    for number, (letter, width) in enumerate(zip(cry, widths, strict=True)):
        place = cut(line, "left", width * size)
        begins = (1 - LETTER_POPS_FOR) * number / len(cry)
        zoom = overshoot(between(progress, begins, begins + LETTER_POPS_FOR), springiness=3)
        if not letter.isspace():
            canvas.headline(letter, place.inflate(size, 0), zoom)
