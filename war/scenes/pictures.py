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
from war.ui.geometry import fitted
from war.ui.theme import INK, SAND

HEAD_START = "pictures/head-start"
OUR_RULES = "pictures/our-rules"
PLAIN = "pictures/plain"
PRESENT = "brand/present"
DRESS = "pictures/dress"
OPEN_PRESENT = "brand/present-open"

ICON_SHARE = 0.8  # of its tile's picture
HUDDLE_HEIGHT = 1.8  # in portraits: two rows that overlap a little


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


def draw_huddle(avatars: Sequence[Avatar], canvas: Canvas, rect: FRect) -> None:
    """Portraits in two staggered rows."""
    if len(avatars) == 1:
        avatars[0].draw(canvas, rect)
        return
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
