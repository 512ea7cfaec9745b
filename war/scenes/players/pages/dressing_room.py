"""A player's presents, to put on and take off, among the shapes of those still to find."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from war.presents import PRESENTS
from war.scenes import pictures
from war.scenes.context import AppContext
from war.scenes.players.pages.player_page import PlayerPage
from war.scenes.players.present import PresentScreen
from war.scenes.players.present_names import present_name
from war.ui.geometry import at_most, cut, grid
from war.ui.lettering import text
from war.ui.theme import CREAM
from war.ui.widgets import Drawing, Label, Panel, Picture, Tile, Widget
from war.words import N_, _

GAP = 4
LEAST_ACROSS = 6
COUNT_SIZE = (150, 44)
BOX_SIZE = (170, 76)


class DressingRoom(PlayerPage):
    key = "dress"
    picture = pictures.DRESS
    title = N_("Presents")

    def __init__(
        self, context: AppContext, player: str, tabs: Sequence[type[PlayerPage]], for_grown_ups: bool
    ) -> None:
        super().__init__(context, player, tabs, for_grown_ups)
        self.opening_line = "dress-up" if self.profile.presents_earned else "earn-present"

    def on_the_panel(self, room: FRect) -> list[Widget]:
        def side(across: int) -> float:
            return min(room.w / across, room.h / ceil(len(PRESENTS) / across))

        across = max(range(LEAST_ACROSS, len(PRESENTS)), key=side)
        places = grid(room, across, ceil(len(PRESENTS) / across), GAP)
        return [self._peg(place, present) for place, present in zip(places, PRESENTS, strict=False)]

    def under_the_model(self, room: FRect) -> list[Widget]:
        profile = self.profile
        if self.portrait:
            room = at_most(cut(room, "right", room.w / 2), height=COUNT_SIZE[1] + BOX_SIZE[1])
        widgets: list[Widget] = []
        if profile.presents_waiting:
            place = at_most(cut(room, "bottom", BOX_SIZE[1], GAP), *BOX_SIZE)
            widgets.append(
                Tile(
                    place,
                    "present",
                    self._open_present,
                    picture=pictures.PRESENT,
                    primary=True,
                    spoken=_("Open the present"),
                )
            )
        elif profile.has_every_present:
            place = cut(room, "bottom", COUNT_SIZE[1], GAP)
            widgets.append(Label(place, _("You have found every present!"), 16, CREAM, text.BLACK))
        elif not profile.presents:
            place = cut(room, "bottom", COUNT_SIZE[1], GAP)
            widgets.append(Label(place, _("Play a whole game to get a present!"), 16, CREAM, text.BLACK))
        row = at_most(cut(room, "bottom", COUNT_SIZE[1], GAP), *COUNT_SIZE)
        disc = cut(row, "left", row.h, GAP)
        badge = "brand/rosette" if profile.has_every_present else pictures.OPEN_PRESENT
        found = _("Presents found: {n} of {total}").format(n=len(profile.presents), total=len(PRESENTS))
        return [
            Panel(disc, rim=""),
            Picture(disc.scale_by(0.76), badge),
            Label(
                row,
                f"{len(profile.presents)} / {len(PRESENTS)}",
                26,
                CREAM,
                text.BLACK,
                spoken=found,
                live=True,
            ),
            *widgets,
        ]

    def _peg(self, place: FRect, present: str) -> Widget:
        profile = self.profile
        if present not in profile.presents:
            return Drawing(place.inflate(-12, -15), partial(pictures.draw_shape_of, f"presents/{present}"))
        wear = partial(self._put_on_or_off, present)
        worn = present in profile.wearing
        return Tile(
            place,
            f"wear-{present}",
            wear,
            on=worn,
            picture=f"presents/{present}",
            radius=12,
            role="switch",
            spoken=present_name(present),
        )

    def _put_on_or_off(self, present: str) -> None:
        profile = self.profile
        if present in profile.wearing:
            wearing = profile.outfit_without(present)
        else:
            wearing = profile.outfit_with(present)
            self.model.admire()
        self.context.keep_roster(self.context.store.roster.updating(replace(profile, wearing=wearing)))

    def _open_present(self) -> None:
        self.context.scenes.push(PresentScreen(self.context, self.avatar, self.player))
