"""What the menus show on their tiles."""

from collections.abc import Sequence
from functools import cache

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Surface

from war.asset_folder import ASSETS
from war.engine.games import GAMES
from war.engine.options import preset_of
from war.engine.rules import Rules
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import around, columns, fitted
from war.ui.theme import INK, SAND

HEAD_START = "pictures/head-start"
OUR_RULES = "pictures/our-rules"
PLAIN = "pictures/plain"
PRESENT = "brand/present"
OPEN_PRESENT = "brand/present-open"

ICON_SHARE = 0.8  # of its tile's picture
DRESS_SHARE = 0.36  # likewise
DRESS_HEIGHT = 0.84  # of its width
# In widths of a portrait.
PAIR_WIDTH = 2.05
ROBOT_SIDE = 1.3
HUDDLE_HEIGHT = 1.85  # of two rows that overlap a little


@cache
def preset_picture(key: str) -> str:
    name = f"pictures/{key}"
    return name if (ASSETS / f"{name}.svg").is_file() else PLAIN


def game_picture(rules: Rules, seats: int) -> str:
    """The picture that goes with `wording.game_name`."""
    if not GAMES[rules.game].named_after_presets:
        return f"pictures/{rules.game}"
    key = preset_of(rules, seats)
    return preset_picture(key) if key else OUR_RULES


def draw_icon(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.icon(name, rect.scale_by(ICON_SHARE), INK)


def draw_pair(avatars: Sequence[Avatar], canvas: Canvas, rect: FRect) -> None:
    """A computer is its level's robot, so that nobody takes it for a person."""
    places = columns(fitted(rect, PAIR_WIDTH), 2, gap=2)
    for who, place in zip(avatars, places, strict=True):
        if who.level:
            canvas.art(f"pictures/{who.level}", around(place.center, min(rect.h, place.w * ROBOT_SIDE)))
        else:
            who.draw(canvas, place)


def draw_family(avatars: Sequence[Avatar], canvas: Canvas, rect: FRect) -> None:
    """The hat says that the dressing room is this way too."""
    side = min(rect.size) * DRESS_SHARE
    beside_the_hat = FRect(rect.x + side / 4, rect.y + side / 2, rect.w - side / 4, rect.h - side / 2)
    if avatars:
        _draw_huddle(avatars, canvas, beside_the_hat)
    else:
        canvas.art("pictures/family", beside_the_hat)
    canvas.art("pictures/dress", FRect(rect.x, rect.y, side, side * DRESS_HEIGHT))


def draw_shape_of(present: str, canvas: Canvas, rect: FRect) -> None:
    name = f"presents/{present}"
    shape = paint.view_box(name)
    size = canvas.size_of(fitted(rect, shape.w / shape.h))
    canvas.put(canvas.images.get_soon(silhouette, size, name), rect.center)


def silhouette(size: Size, name: str) -> Surface:
    image = paint.art(size, name)
    image.fill("black", special_flags=BLEND_RGB_MULT)
    image.fill(SAND, special_flags=BLEND_RGB_ADD)
    return image


def _draw_huddle(avatars: Sequence[Avatar], canvas: Canvas, rect: FRect) -> None:
    """Portraits in two staggered rows."""
    widths = (len(avatars) + 1) / 2
    huddle = fitted(rect, widths / HUDDLE_HEIGHT)
    side = huddle.w / widths
    for number, who in enumerate(avatars):
        top = huddle.top if number % 2 == 0 else huddle.bottom - side
        who.draw(canvas, FRect(huddle.x + number * side / 2, top, side, side))


def draw_with_head_start(who: Avatar, canvas: Canvas, rect: FRect) -> None:
    row = fitted(rect, 2.2)
    who.draw(canvas, FRect(row.topleft, (row.h, row.h)), "delighted")
    canvas.art(HEAD_START, FRect(row.x + row.h, row.y, row.w - row.h, row.h))
