"""A player's animal, colour and name. Behind the grown-ups' door, the player can be deleted too."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from war.match.wording import labelled
from war.scenes.context import ANIMAL_NAMES
from war.scenes.players.name import NameScreen
from war.scenes.players.player_page import PlayerPage
from war.storage.family.character import ANIMALS, COLOURS, Character
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.theme import PLAYER_COLOURS
from war.ui.widgets import Button, Choice, Widget, divider
from war.words import N_, _

ANIMALS_ACROSS = 4
COLOURS_HEIGHT = 68
NAME_HEIGHT = 58
DELETE_SIZE = (220, 50)
TILE_GAP = 6
ROW_GAP = 18
COLOUR_NAMES = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "purple": N_("Purple"),
    "orange": N_("Orange"),
    "pink": N_("Pink"),
}


class LooksPage(PlayerPage):
    key = "looks"
    picture = "pictures/looks"
    title = N_("Animal, colour and name")
    opening_line = "pick-animal"

    def on_the_panel(self, room: FRect) -> list[Widget]:
        who = self.profile.who
        last_row = cut(room, "bottom", NAME_HEIGHT, ROW_GAP)
        colours = cut(room, "bottom", COLOURS_HEIGHT, ROW_GAP)
        widgets: list[Widget] = [divider(last_row, ROW_GAP), divider(colours, ROW_GAP)]
        places = grid(room, ANIMALS_ACROSS, len(ANIMALS) // ANIMALS_ACROSS, TILE_GAP)
        for place, animal in zip(places, ANIMALS, strict=True):
            become = partial(self._become, replace(who, animal=animal))
            face = self.avatar._replace(animal=animal, wearing=()).draw
            name = _(ANIMAL_NAMES[animal])
            widgets.append(
                Choice(
                    place,
                    animal,
                    become,
                    on=animal == who.animal,
                    picture=face,
                    spoken=name,
                    line=f"animal-{animal}",
                    group=_("Animal"),
                )
            )
        for place, colour in zip(columns(colours, len(COLOURS), TILE_GAP), COLOURS, strict=True):
            become = partial(self._become, replace(who, colour=colour))
            blob = partial(_draw_blob, colour)
            name = _(COLOUR_NAMES[colour])
            widgets.append(
                Choice(
                    place,
                    colour,
                    become,
                    on=colour == who.colour,
                    picture=blob,
                    spoken=name,
                    group=_("Colour"),
                )
            )
        done = cut(last_row, "right", last_row.w / 3, ROW_GAP)
        return [
            *widgets,
            Button(
                last_row,
                "name",
                self._open_name,
                self.avatar.name,
                "pencil",
                size=22,
                radius=16,
                spoken=labelled(_("Name"), self.avatar.name),
            ),
            Button(done, "done", self.back, icon="check", primary=True, spoken=_("Done")),
        ]

    def under_the_model(self, room: FRect) -> list[Widget]:
        if not self.for_grown_ups:
            return []
        place = at_most(cut(room, "bottom", DELETE_SIZE[1], 8), *DELETE_SIZE)
        return [Button(place, "delete", self._delete, _("Hold to delete"), "trash", hold=True)]

    def _become(self, who: Character) -> None:
        self.context.restyle(who)
        self.model.admire()

    def _open_name(self) -> None:
        self.context.scenes.push(NameScreen(self.context, self.player))

    def _delete(self) -> None:
        self.context.delete_player(self.player)
        self.back()


def _draw_blob(colour: str, canvas: Canvas, rect: FRect) -> None:
    side = min(rect.size)
    colours = PLAYER_COLOURS[colour]
    canvas.box(at_most(rect, side, side), colours.main, rim=colours.dark, width=2)
