"""What the menus show on their tiles."""

from collections.abc import Sequence
from functools import cache

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Surface

from war.asset_folder import ASSETS
from war.engine.games import GAMES
from war.engine.options import preset_of
from war.engine.rules import Rules
from war.storage.family.progress import MOST_STARS
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import around, columns, fitted
from war.ui.theme import DARK_GOLD, GOLD, INK, PALE_GOLD, SAND, Colours

HEAD_START = "pictures/head-start"
OUR_RULES = "pictures/our-rules"
PLAIN = "pictures/plain"
PRESENT = "brand/present"
DRESS = "pictures/dress"
MEDAL = "pictures/medals"
OPEN_PRESENT = "brand/present-open"
METALS = {
    "easy": Colours("#D98E52", "#A5622E", "#F6C79B"),
    "normal": Colours("#BFC8D6", "#8793A8", "#EEF2F8"),
    "hard": Colours(GOLD, DARK_GOLD, PALE_GOLD),
}

ICON_SHARE = 0.8  # of its tile's picture
DISC_AT = 0.63  # down a medal
ROBOT_SHARE = 0.86  # of its width
FAINT = 0.45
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


def draw_medal(level: str, is_won: bool, canvas: Canvas, rect: FRect) -> None:
    """With its level's robot on it. Until it is won, it is only a pale shape round the robot."""
    shape = paint.view_box("brand/medal")
    medal = fitted(rect, shape.w / shape.h)
    if is_won:
        canvas.art("brand/medal", medal, METALS[level].dye)
    else:
        draw_shape_of("brand/medal", canvas, medal)
    disc = around((medal.centerx, medal.y + medal.h * DISC_AT), medal.w * ROBOT_SHARE)
    canvas.put(canvas.drawing(f"pictures/{level}", disc), disc.center, 1 if is_won else FAINT)


def draw_shape_of(name: str, canvas: Canvas, rect: FRect) -> None:
    shape = paint.view_box(name)
    size = canvas.size_of(fitted(rect, shape.w / shape.h))
    canvas.put(canvas.images.get_soon(silhouette, size, name), rect.center)


def draw_stars(earned: int, canvas: Canvas, rect: FRect) -> None:
    """Of a learning step. One that is still to be earned is only a pale shape."""
    for number, place in enumerate(columns(rect, MOST_STARS, 3, rect.h)):
        if number < earned:
            canvas.art("brand/star", place)
        else:
            draw_shape_of("brand/star", canvas, place)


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
    _draw_beside(who, HEAD_START, canvas, rect)


def draw_with_an_idea(who: Avatar, canvas: Canvas, rect: FRect) -> None:
    _draw_beside(who, "pictures/idea", canvas, rect)


def _draw_beside(who: Avatar, picture: str, canvas: Canvas, rect: FRect) -> None:
    row = fitted(rect, 2.2)
    who.draw(canvas, FRect(row.topleft, (row.h, row.h)), "delighted")
    canvas.art(picture, FRect(row.x + row.h, row.y, row.w - row.h, row.h))
