"""All the players by picture, for the parent to look one up."""

from functools import partial
from math import ceil

from pygame import FRect

from war.scenes.context import AppContext
from war.scenes.players.new_player import new_player_tile
from war.scenes.players.pages.player_page import PlayerPage
from war.scenes.players.pages.player_pages import open_page
from war.scenes.players.pages.progress_page import ProgressPage
from war.scenes.players.player_tile import player_tile
from war.scenes.screen import PAGER_HEIGHT, Screen
from war.storage.family.roster import MOST_MADE
from war.ui.geometry import columns, cut, rows
from war.ui.widgets import Widget
from war.words import _

ACROSS = 4
UPRIGHT_ACROSS = 3
LARGEST_TILE = 176
GAP = 10


class AllPlayers(Screen):
    def __init__(self, context: AppContext, page: type[PlayerPage]) -> None:
        """A tap on a player opens that page."""
        super().__init__(context)
        self._page = page

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, _("Learning") if self._page is ProgressPage else _("Players"))
        roster = self.context.store.roster
        pages = ceil(len(roster.players) / MOST_MADE)
        pager = self.pager(cut(room, "bottom", PAGER_HEIGHT, GAP) if pages > 1 else room, pages)
        people = self.on_this_page([profile.who for profile in roster.players], MOST_MADE)
        places = self._places(room, len(people) if roster.is_full else len(people) + 1)
        for place, who in zip(places, people, strict=False):
            look_up = partial(open_page, self.context, self._page, who.id, for_grown_ups=True)
            widgets.append(player_tile(self.context, place, who, look_up))
        if not roster.is_full:
            widgets.append(new_player_tile(self.context, places[len(people)], lambda who: None))
        return widgets + pager

    def _places(self, room: FRect, count: int) -> list[FRect]:
        across = min(count, UPRIGHT_ACROSS if self.portrait else ACROSS)
        lines = rows(room, ceil(count / across), GAP, LARGEST_TILE)
        return [place for line in lines for place in columns(line, across, GAP, LARGEST_TILE)]
