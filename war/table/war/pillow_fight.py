"""A war begins: the pillows are thrown, meet in the middle, and the cry bursts out of their feathers."""

from unicodedata import is_normalized

from pygame import FRect, Vector2

from war.match.war.staging import THROW
from war.table.animals.acts import WIND_UP
from war.table.animals.avatar import Avatar
from war.table.animals.outfit import pillow_of
from war.table.layout import Home, Layout
from war.table.props import particles
from war.ui.canvas import Canvas
from war.ui.geometry import Point, around, cut, rows
from war.ui.lettering import text
from war.ui.motion import arch, between, ease_out, overshoot

HIT = THROW.seconds
BURST = 0.22  # seconds
FIGHT_SECONDS = HIT + particles.FEATHER_SECONDS
LETTER_POPS_FOR = 0.45  # of the cry's time
LETTER_SPACING = 0.05  # in font sizes, so that an outline does not bite into the letter before
CLASH_WIDTH = 220  # of the pillows as they meet
ACCENTED_LINE = 1.4  # in font sizes
CRY_LINE = 1.15  # in font sizes: capitals need less height than other text
TWO_LINES_GAIN = 1.25  # they must make it this much larger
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
        canvas.put_moving(pillow, (at.x, at.y), angle=spin)
    else:
        canvas.put_moving(pillow, (at.x, at.y), zoom=overshoot(1 - burst, springiness=5))


def draw_feathers(canvas: Canvas, layout: Layout, seconds: float, wars: int) -> None:
    count = 6 + 6 * min(wars, MIGHTIEST)
    particles.feathers(canvas, where_pillows_meet(layout), seconds - HIT, count, layout.middle)


def where_pillows_meet(layout: Layout) -> Point:
    """Where the cry will be."""
    room = layout.room_for_cry
    return around((layout.middle.centerx, room.centery), CLASH_WIDTH, room.h).clamp(room).center


def draw_cry(canvas: Canvas, layout: Layout, cry: str, wars: int, progress: float) -> None:
    """Its letters pop up one after another."""
    largest = (92 + 12 * min(wars, MIGHTIEST)) / text.LINE
    letters = _set_cry(text.as_set(cry), layout.room_for_cry, layout.middle.centerx, largest)
    for number, (letter, place) in enumerate(letters):
        begins = (1 - LETTER_POPS_FOR) * number / len(letters)
        zoom = overshoot(between(progress, begins, begins + LETTER_POPS_FOR), springiness=3)
        if not letter.isspace():
            canvas.headline(letter, place, zoom)


def _set_cry(cry: str, room: FRect, x: float, largest: float) -> list[tuple[str, FRect]]:
    """Each letter and its place, about `x`. Where one line would be small, its last word goes on a second."""
    lines = cry.rsplit(" ", 1)
    if min(largest, _size_to_fit(lines, room)) < _size_to_fit([cry], room) * TWO_LINES_GAIN:
        lines = [cry]
    size = min(largest, _size_to_fit(lines, room))
    width = size * (max(map(_width_of, lines)) + 2 * text.OUTLINE)
    block = around((x, room.centery), width, size * _height_of(lines)).clamp(room)
    letters = []
    for line, row in zip(lines, rows(block, len(lines), 0), strict=True):
        left = around(row.center, _width_of(line) * size, size * text.LINE)
        letters += [(letter, cut(left, "left", _width_of(letter) * size).inflate(size, 0)) for letter in line]
    return letters


def _size_to_fit(lines: list[str], room: FRect) -> float:
    return min(room.h / _height_of(lines), room.w / (max(map(_width_of, lines)) + 2 * text.OUTLINE))


def _height_of(lines: list[str]) -> float:
    has_accents = not all(is_normalized("NFD", line) for line in lines)
    return len(lines) * (ACCENTED_LINE if has_accents else CRY_LINE)


def _width_of(line: str) -> float:
    return sum(text.width_of(letter, text.BLACK) + LETTER_SPACING for letter in line)
