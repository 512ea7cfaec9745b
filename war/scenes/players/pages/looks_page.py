"""A player's animal, colour and name. Behind the grown-ups' door, the player can be deleted too."""

from pygame import FRect

from war.match.wording import labelled
from war.scenes.players.looks_chooser import ROW_GAP, looks_chooser
from war.scenes.players.pages.player_page import PlayerPage
from war.storage.family.character import Character
from war.storage.family.removals import change_looks, delete_player
from war.ui.geometry import at_most, cut
from war.ui.widgets import Button, Widget, divider
from war.words import N_, _

NAME_HEIGHT = 58
DELETE_SIZE = (220, 50)


class LooksPage(PlayerPage):
    key = "looks"
    picture = "pictures/looks"
    title = N_("Animal, colour and name")
    opening_line = "pick-animal"

    def on_the_panel(self, room: FRect) -> list[Widget]:
        last_row = cut(room, "bottom", NAME_HEIGHT, ROW_GAP)
        line = divider(last_row, ROW_GAP)
        done = cut(last_row, "right", last_row.w / 3, ROW_GAP)
        name = self.avatar.name
        return [
            line,
            *looks_chooser(room, self.profile.who, self.avatar, self._become),
            Button(
                last_row,
                "name",
                self.rename,
                name,
                "pencil",
                size=22,
                radius=16,
                spoken=labelled(_("Name"), name),
            ),
            Button(done, "done", self.back, icon="check", primary=True, spoken=_("Done")),
        ]

    def under_the_model(self, room: FRect) -> list[Widget]:
        if not self.for_grown_ups:
            return []
        place = at_most(cut(room, "bottom", DELETE_SIZE[1], 8), *DELETE_SIZE)
        return [Button(place, "delete", self._delete, _("Hold to delete"), "trash", hold=True)]

    def _become(self, who: Character) -> None:
        self.context.keep_roster(change_looks(self.context.store.roster, who, self.looks_before))
        self.model.admire()

    def _delete(self) -> None:
        self.remove(delete_player)
        self.back()
