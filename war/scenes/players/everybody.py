"""All the players by picture: for a child to pick themself, and for the parent to look one up."""

from abc import abstractmethod
from functools import partial
from math import ceil

from pygame import FRect

from war.scenes.context import AppContext
from war.scenes.pictures import draw_icon
from war.scenes.players.looks_page import COLOUR_NAMES, LooksPage
from war.scenes.players.player_page import PlayerPage
from war.scenes.players.player_pages import open_page
from war.scenes.players.progress_page import ProgressPage
from war.scenes.screen import PAGER_HEIGHT, Screen
from war.storage.family.character import Character
from war.storage.family.roster import MOST_MADE
from war.storage.family.seating import newcomer, take_seat
from war.ui.geometry import columns, cut, rows
from war.ui.widgets import Tile, Widget
from war.words import _

ACROSS = 4
UPRIGHT_ACROSS = 3
LARGEST_TILE = 176
GAP = 10


class Everybody(Screen):
    def __init__(self, context: AppContext, for_grown_ups: bool) -> None:
        super().__init__(context)
        self.for_grown_ups = for_grown_ups

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def tile(self, place: FRect, who: Character) -> Tile: ...

    def welcome(self, who: Character) -> None:
        """This player has just been made."""
        open_page(self.context, LooksPage, who.id, for_grown_ups=self.for_grown_ups)

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, self.title())
        roster = self.context.store.roster
        tiles = [partial(self._player_tile, who=profile.who) for profile in roster.players]
        if not roster.is_full:
            tiles.append(partial(self._new_tile))
        pages = ceil(len(tiles) / MOST_MADE)
        pager = self.pager(cut(room, "bottom", PAGER_HEIGHT, GAP) if pages > 1 else room, pages)
        tiles = self.on_this_page(tiles, MOST_MADE)
        places = self._places(room, len(tiles))
        return [*widgets, *(tile(place) for tile, place in zip(tiles, places, strict=False)), *pager]

    def _places(self, room: FRect, count: int) -> list[FRect]:
        across = min(count, UPRIGHT_ACROSS if self.portrait else ACROSS)
        lines = rows(room, ceil(count / across), GAP, LARGEST_TILE)
        return [place for line in lines for place in columns(line, across, GAP, LARGEST_TILE)]

    def _player_tile(self, place: FRect, who: Character) -> Tile:
        tile = self.tile(place, who)
        tile.hint = _(COLOUR_NAMES[who.colour])  # two players may have one name
        return tile

    def _new_tile(self, place: FRect) -> Tile:
        plus = partial(draw_icon, "plus")
        return Tile(place, "new-player", self._make, _("New player"), picture=plus, size=18, primary=True)

    def _make(self) -> None:
        roster = self.context.store.roster
        who = newcomer(self.context.settings, roster, 0)
        self.context.keep_roster(roster.welcoming([who]))
        self.welcome(who)


class WhoPlays(Everybody):
    def __init__(self, context: AppContext, seat: int, for_grown_ups: bool) -> None:
        super().__init__(context, for_grown_ups)
        self._seat = seat

    def title(self) -> str:
        return _("Who is playing?")

    def tile(self, place: FRect, who: Character) -> Tile:
        avatar = self.context.portrait(who)
        seated = who == self.context.settings.cast[self._seat]
        sit = partial(self._sit, who)
        return Tile(
            place,
            f"player-{who.id}",
            sit,
            avatar.name,
            on=seated,
            picture=avatar.draw,
            size=18,
            role="choice",
        )

    def welcome(self, who: Character) -> None:
        self._sit(who)
        super().welcome(who)

    def _sit(self, who: Character) -> None:
        self.context.choose(take_seat, self._seat, who)
        self.back()


class AllPlayers(Everybody):
    def __init__(self, context: AppContext, page: type[PlayerPage]) -> None:
        """A tap on a player opens that page."""
        super().__init__(context, for_grown_ups=True)
        self._page = page

    def title(self) -> str:
        return _("Learning") if self._page is ProgressPage else _("Players")

    def tile(self, place: FRect, who: Character) -> Tile:
        avatar = self.context.portrait(who)
        look_up = partial(open_page, self.context, self._page, who.id, for_grown_ups=True)
        return Tile(place, f"player-{who.id}", look_up, avatar.name, picture=avatar.draw, size=18)
