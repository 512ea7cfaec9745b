"""Playing together: tap who is at the table, and add computers."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from war.engine.setup import SEATS
from war.scenes.context import AppContext
from war.scenes.pictures import draw_icon
from war.scenes.players.new_player import new_player_tile
from war.scenes.players.player_tile import player_tile
from war.scenes.players.seat_card import seat_card
from war.scenes.screen import Screen
from war.scenes.wording import game_name
from war.storage.family.character import Character
from war.storage.family.chosen_players import add_computer, change_places
from war.storage.family.chosen_rules import most_seats
from war.storage.family.parties import seat_people
from war.storage.family.roster import MOST_MADE
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, rows
from war.ui.theme import INK, TARGET
from war.ui.widgets import Button, Choice, Panel, Tile, Widget, grouped
from war.words import _

PLAYERS_HEIGHT = 138
UPRIGHT_PLAYERS_HEIGHT = 150
LARGEST_PLAYER = (112, 118)
NARROWEST_IN_ONE_ROW = 52
LARGEST_SEAT = (190, 290)
ADD_SIZE = (130, 130)
FOOT = 68
WAY_ON_WIDTH = 270
PADDING = 10
GAP = 8


class Family(Screen):
    opening_line = "pick-players"

    def __init__(self, context: AppContext, play_button: Callable[[FRect], Button] | None = None) -> None:
        """Behind the grown-ups' door it starts no game, and has the head start."""
        super().__init__(context)
        self._play_button = play_button
        self.focus = "play" if play_button else "done"

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, _("Who is playing?"))
        players = cut(room, "top", UPRIGHT_PLAYERS_HEIGHT if self.portrait else PLAYERS_HEIGHT, GAP)
        foot = cut(room, "bottom", FOOT, GAP)
        if self.portrait:
            way_on = at_most(foot, WAY_ON_WIDTH)
            foot = cut(room, "bottom", FOOT, GAP)
        else:
            way_on = cut(foot, "right", WAY_ON_WIDTH, 2 * GAP)
        return [
            *widgets,
            *grouped(_("Players"), self._players(players)),
            *self._seats(room),
            *self._seating(foot),
            self._way_on(way_on),
        ]

    def _players(self, area: FRect) -> list[Widget]:
        roster = self.context.store.roster
        panel = Panel(at_most(area, (len(roster.players) + 1) * (LARGEST_PLAYER[0] + GAP) + 2 * PADDING))
        room = panel.inside(PADDING)
        widgets: list[Widget] = [panel]
        pages = ceil(len(roster.players) / MOST_MADE)
        if pages > 1:  # only a roster from an old scoreboard is that long
            place = at_most(cut(room, "right", TARGET, GAP), height=TARGET)
            turn = partial(self.turn_to, (self.page + 1) % pages)
            widgets.append(Button(place, "next", turn, icon="next", spoken=_("Next page")))
        people = self.on_this_page([profile.who for profile in roster.players], MOST_MADE)
        places = _tile_places(room, len(people) if roster.is_full else len(people) + 1)
        for place, who in zip(places, people, strict=False):
            is_seated = who.id in self.context.settings.party
            widgets.append(
                player_tile(self.context, place, who, partial(self._toggle, who), is_seated, "switch")
            )
        if not roster.is_full:
            widgets.append(new_player_tile(self.context, places[len(people)], self._toggle))
        return widgets

    def _toggle(self, who: Character) -> None:
        party = self.context.settings.party ^ {who.id}
        if len(party) > max(SEATS):
            self.context.scenes.tell(_("The table has room for four."))
            return
        people = [profile.who for profile in self.context.store.roster.players if profile.who.id in party]
        rules = self.context.settings.rules
        self.context.choose(seat_people, people)
        if len(people) > most_seats(rules):
            instead = game_name(self.context.settings.rules, len(people))
            words = _("{game} is for two, so now the game is {other}.")
            self.context.scenes.tell(words.format(game=game_name(rules, most_seats(rules)), other=instead))

    def _seats(self, room: FRect) -> list[Widget]:
        avatars = self.context.avatars.of_next_game()
        has_room = len(avatars) < most_seats(self.context.settings.rules)
        count = len(avatars) + 1 if has_room else len(avatars)
        widest, tallest = LARGEST_SEAT
        if self.portrait:
            places = [place for row in rows(room, 2, GAP, tallest) for place in columns(row, 2, GAP, widest)]
        else:
            places = columns(at_most(room, height=tallest), count, GAP, widest)
        widgets: list[Widget] = []
        for who in avatars:
            card = seat_card(self.context, places[who.seat], who, for_grown_ups=not self._play_button)
            widgets += grouped(_("Seat {n}").format(n=who.seat + 1), card)
        if has_room:
            add = partial(self.context.choose, add_computer)
            place = at_most(places[len(avatars)], *ADD_SIZE)
            widgets.append(
                Tile(place, "add-computer", add, _("Add a computer"), picture=_draw_one_more, line="computer")
            )
        return widgets

    def _seating(self, room: FRect) -> list[Widget]:
        settings = self.context.settings
        if len(settings.people) < 2:
            return []
        swap, across, beside = columns(room, 3, GAP)
        widgets: list[Widget] = [
            Tile(
                swap,
                "change-places",
                partial(self.context.choose, change_places),
                _("Change places"),
                picture=partial(draw_icon, "swap"),
            )
        ]
        if settings.players == ("human", "human"):
            widgets.append(self._way_of_sitting(across, "across", _("Top and bottom"), side_by_side=False))
            widgets.append(self._way_of_sitting(beside, "beside", _("Left and right"), side_by_side=True))
        return widgets

    def _way_of_sitting(self, rect: FRect, key: str, label: str, *, side_by_side: bool) -> Widget:
        return Choice(
            rect,
            key,
            partial(self.context.change, side_by_side=side_by_side),
            label,
            on=side_by_side == self.context.settings.side_by_side,
            picture=f"pictures/{key}",
        )

    def _way_on(self, place: FRect) -> Button:
        if self._play_button:
            return self._play_button(place)
        return Button(place, "done", self.back, _("Done"), "check", primary=True, size=26)


def _tile_places(room: FRect, count: int) -> list[FRect]:
    widest, tallest = LARGEST_PLAYER
    lines = 1 if room.w / count >= NARROWEST_IN_ONE_ROW + GAP / 2 else 2
    across = ceil(count / lines)
    return [
        place
        for row in rows(room, lines, GAP / 2, tallest)
        for place in columns(row, across, GAP / 2, widest)
    ]


def _draw_one_more(canvas: Canvas, rect: FRect) -> None:
    canvas.art("pictures/add-computer", rect.move(14, 0).scale_by(0.9))
    canvas.icon("plus", around((rect.left + 12, rect.top + 14), 26), INK)
