"""A player as something to tap."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.scenes import pictures
from war.scenes.avatars import COLOUR_NAMES
from war.scenes.context import AppContext
from war.storage.family.character import Character
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import around, fitted
from war.ui.widgets import Role, Tile
from war.words import _

ROOM_FOR_A_NAME = (60, 84)
LARGE = 120  # a tile this wide has larger letters
SMALL_ZOOM = 1.14  # in a tile too small for a name, the portrait takes the margin too
PRESENT_SHARE = 0.46  # of the portrait


def player_tile(
    context: AppContext,
    place: FRect,
    who: Character,
    action: Callable[[], None],
    on: bool = False,
    role: Role = "button",
) -> Tile:
    """The host greets whoever is tapped, unless that sends them away."""
    avatar = context.avatars.portrait(who)
    has_present = context.store.roster[who.id].presents_waiting > 0
    is_greeted = role == "choice" or (role == "switch" and not on)
    return Tile(
        place,
        f"player-{who.id}",
        action,
        avatar.name if has_room_for_a_name(place) else "",
        on=on,
        picture=partial(_draw, avatar, has_present, 1 if has_room_for_a_name(place) else SMALL_ZOOM),
        size=17 if place.w >= LARGE else 14,
        role=role,
        spoken=avatar.name,
        hint=_(COLOUR_NAMES[who.colour]),  # two players may have one name
        line=f"hello-{who.animal}" if is_greeted else "",
    )


def has_room_for_a_name(place: FRect) -> bool:
    width, height = ROOM_FOR_A_NAME
    return place.w >= width and place.h >= height


def _draw(avatar: Avatar, has_present: bool, zoom: float, canvas: Canvas, rect: FRect) -> None:
    portrait = fitted(rect, 1).scale_by(zoom)
    avatar.draw(canvas, portrait)
    if has_present:
        side = portrait.w * PRESENT_SHARE
        canvas.art(pictures.PRESENT, around((portrait.left + side / 3, portrait.bottom - side / 2.4), side))
