"""The eight animals and the six colours, to pick one of each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from war.scenes.avatars import ANIMAL_NAMES, COLOUR_NAMES
from war.storage.family.character import ANIMALS, COLOURS, Character
from war.table.animals.avatar import Avatar
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.theme import PLAYER_COLOURS
from war.ui.widgets import Choice, Widget, divider, grouped
from war.words import _

ANIMALS_ACROSS = 4
COLOURS_HEIGHT = 68
TILE_GAP = 6
ROW_GAP = 18


def looks_chooser(
    room: FRect, who: Character, avatar: Avatar, become: Callable[[Character], None]
) -> list[Widget]:
    colours_row = cut(room, "bottom", COLOURS_HEIGHT, ROW_GAP)
    places = grid(room, ANIMALS_ACROSS, len(ANIMALS) // ANIMALS_ACROSS, TILE_GAP)
    animals = [
        Choice(
            place,
            animal,
            partial(become, replace(who, animal=animal)),
            on=animal == who.animal,
            picture=avatar._replace(animal=animal, wearing=()).draw,
            spoken=_(ANIMAL_NAMES[animal]),
            line=f"animal-{animal}",
        )
        for place, animal in zip(places, ANIMALS, strict=True)
    ]
    colours = [
        Choice(
            place,
            colour,
            partial(become, replace(who, colour=colour)),
            on=colour == who.colour,
            picture=partial(_draw_blob, colour),
            spoken=_(COLOUR_NAMES[colour]),
        )
        for place, colour in zip(columns(colours_row, len(COLOURS), TILE_GAP), COLOURS, strict=True)
    ]
    return [divider(colours_row, ROW_GAP), *grouped(_("Animal"), animals), *grouped(_("Colour"), colours)]


def _draw_blob(colour: str, canvas: Canvas, rect: FRect) -> None:
    side = min(rect.size)
    colours = PLAYER_COLOURS[colour]
    canvas.box(at_most(rect, side, side), colours.main, rim=colours.dark, width=2)
