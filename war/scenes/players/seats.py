"""Who sits where: two to four seats, each with a player or the computer."""

from functools import partial

from pygame import FRect

from war.engine.games import GAMES
from war.engine.setup import SEATS
from war.scenes import pictures
from war.scenes.context import AppContext
from war.scenes.players.dressing_room import DressingRoom
from war.scenes.players.everybody import WhoPlays
from war.scenes.players.player_pages import PAGES, open_page
from war.scenes.screen import Screen
from war.scenes.wording import PLAYER_NAMES, flip_key_of
from war.storage.family.character import Character
from war.storage.family.chosen_players import (
    choose_player,
    choose_players,
    give_head_start,
    given_head_start,
    levels_to_offer,
    next_setup,
    players_in_play,
)
from war.storage.family.seating import next_computer_animal
from war.storage.family.settings import StoredPlayer
from war.table.animals.avatar import Avatar
from war.table.props import labels
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, grid, rows
from war.ui.lettering import text
from war.ui.theme import CREAM, GOLD, INK, TARGET
from war.ui.widgets import Button, Choice, Control, Drawing, Label, Panel, Picture, Tile, Widget, grouped
from war.words import N_, _

LARGEST_SEAT = (220, 480)
KINDS_SHARE = 0.35  # of a seat's height
LINE_HEIGHT = 49  # of the player's pages, and of the head start
KEY_HEIGHT = 22
NAME_SIZE = 17
SWAP_BADGE = 32
ADD_BUTTON = 88
TALLEST_SEATING = 130
GAP = 5


class Seats(Screen):
    opening_line = "who-plays"

    def __init__(self, context: AppContext, for_grown_ups: bool = False) -> None:
        super().__init__(context)
        self._for_grown_ups = for_grown_ups

    @property
    def _cast(self) -> tuple[Character, ...]:
        return self.context.next_cast(self.context.settings.players)

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, _("Who is playing?"))
        players = self.context.settings.players
        is_pair = players == ("human", "human")
        if self.portrait:
            places = grid(room, 2, 2)
        else:
            count = max(SEATS) if is_pair else min(len(players) + 1, max(SEATS))
            widest, tallest = LARGEST_SEAT
            places = columns(at_most(room, height=tallest), count, widest=widest)
        for who in self.context.avatars_of(self.context.settings):
            seat_name = _("Seat {n}").format(n=who.seat + 1)
            widgets += grouped(seat_name, self._seat(places[who.seat], who))
        if len(players) > min(SEATS):
            widgets.append(self._remove_button(places[len(players) - 1]))
        if len(players) < max(SEATS):
            widgets += self._add_button(places[len(players)])
        if is_pair:
            widgets += self._seatings(places[-1])
        return widgets

    def _seat(self, place: FRect, who: Avatar) -> list[Widget]:
        panel = Panel(place, rim=who.colours.main)
        room = panel.inside(8)
        kinds_height = room.h * KINDS_SHARE
        head_start = []
        if GAMES[self.context.settings.rules.game].has_head_start:
            head_start.append(self._head_start(cut(room, "bottom", LINE_HEIGHT, GAP), who.seat))
        kinds = cut(room, "bottom", kinds_height, GAP)
        pages = cut(room, "bottom", LINE_HEIGHT, 2)
        name = cut(room, "bottom", KEY_HEIGHT)
        face = around(room.center, min(room.w - TARGET, room.h - 2))
        return [
            panel,
            Drawing(face, partial(_draw_face, who)),
            Drawing(name, partial(_draw_name, who), spoken=flip_key_of(who)),
            Control(
                face,
                f"who-{who.seat}",
                partial(self._change_who, who),
                radius=face.w / 2,
                spoken=who.name,
                hint=_("Press to change"),
            ),
            *([Picture(pages, f"pictures/{who.level}")] if who.level else self._pages(pages, who.seat)),
            *self._kinds(kinds, who.seat),
            *head_start,
        ]

    def _pages(self, row: FRect, seat: int) -> list[Widget]:
        profile = self.context.store.roster[self._cast[seat].id]
        return [
            Tile(
                place,
                f"{page.key}-{seat}",
                partial(open_page, self.context, page, profile.who.id, for_grown_ups=self._for_grown_ups),
                picture=pictures.PRESENT
                if page is DressingRoom and profile.presents_waiting
                else page.picture,
                radius=12,
                spoken=_(page.title),
            )
            for place, page in zip(columns(row, len(PAGES), GAP), PAGES, strict=True)
        ]

    def _kinds(self, area: FRect, seat: int) -> list[Widget]:
        settings = self.context.settings
        levels = levels_to_offer(choose_player(settings, seat, "normal"))
        kinds: tuple[StoredPlayer, ...] = ("human", *levels)
        if len(kinds) == 2:
            places = rows(area, 2, GAP)
        else:
            upper, lower = rows(area, 2, GAP)
            places = columns(upper, len(kinds) - 2, GAP) + columns(lower, 2, GAP)
        names = PLAYER_NAMES if len(levels) > 1 else PLAYER_NAMES | {"normal": N_("Computer")}
        return [
            Choice(
                place,
                f"{kind}-{seat}",
                partial(self.context.choose, choose_player, seat, kind),
                _(names[kind]),
                on=kind == players_in_play(settings)[seat],
                picture=f"pictures/{kind}",
                size=13,
                line=f"player-{kind}",
            )
            for place, kind in zip(places, kinds, strict=True)
        ]

    def _head_start(self, rect: FRect, seat: int) -> Widget:
        return Tile(
            rect,
            f"head-start-{seat}",
            partial(self._switch_head_start, seat),
            _("Head start"),
            on=next_setup(self.context.settings).head_start == seat,
            picture=pictures.HEAD_START,
            role="switch",
        )

    def _add_button(self, place: FRect) -> list[Widget]:
        room = at_most(place, 160, 150)
        button = around(cut(room, "top", ADD_BUTTON, 8).center, ADD_BUTTON)
        add = partial(self.context.choose, choose_players, (*self.context.settings.players, "human"))
        return [
            Button(button, "add", add, icon="plus", primary=True, spoken=_("Add a player")),
            Label(room, _("Add a player"), 18, CREAM, text.BLACK, spoken=""),
        ]

    def _remove_button(self, place: FRect) -> Widget:
        corner = FRect(place.right - TARGET - 2, place.y + 2, TARGET, TARGET)
        remove = partial(self.context.choose, choose_players, self.context.settings.players[:-1])
        return Button(corner, "remove", remove, icon="minus", spoken=_("Take away the last seat"))

    def _seatings(self, place: FRect) -> list[Widget]:
        upper, lower = rows(place.inflate(-16, 0), 2, 10, TALLEST_SEATING)
        return [
            self._seating(upper, "across", _("Top and bottom"), side_by_side=False),
            self._seating(lower, "beside", _("Left and right"), side_by_side=True),
        ]

    def _seating(self, rect: FRect, key: str, label: str, *, side_by_side: bool) -> Widget:
        return Choice(
            rect,
            key,
            partial(self.context.change, side_by_side=side_by_side),
            label,
            on=side_by_side == self.context.settings.side_by_side,
            picture=f"pictures/{key}",
        )

    def _switch_head_start(self, seat: int) -> None:
        settings = self.context.settings
        if next_setup(settings).head_start != seat:
            self.context.choose(give_head_start, seat, self._cast[seat])
            return
        if given_head_start(settings, settings.players) == seat:
            self.context.change(head_start=None)
        if next_setup(self.context.settings).head_start == seat:
            self.context.scenes.tell(_("Against Easy, you get a head start."))

    def _change_who(self, who: Avatar) -> None:
        if who.level:
            self.context.choose(next_computer_animal, who.seat, self._cast)
        else:
            self.context.scenes.push(WhoPlays(self.context, who.seat, self._for_grown_ups))


def _draw_face(who: Avatar, canvas: Canvas, rect: FRect) -> None:
    who.draw(canvas, rect)
    badge = around((rect.x + 4, rect.bottom - SWAP_BADGE / 2), SWAP_BADGE)
    canvas.box(badge, GOLD, rim=INK, width=1.5)
    canvas.icon("swap", badge.inflate(-12, -12), INK)


def _draw_name(who: Avatar, canvas: Canvas, rect: FRect) -> None:
    """With the seat's key beside it."""
    key_width = max(KEY_HEIGHT, text.width_of(who.key) * 12 + 14) if who.key else 0
    name_width = text.width_of(who.name, text.BLACK) * NAME_SIZE + 1
    line = at_most(rect, name_width + GAP + key_width)
    if who.key:
        labels.key_cap(canvas, who.key, cut(line, "right", key_width, GAP).center, key_width)
    canvas.text(who.name, line, NAME_SIZE, INK, text.BLACK)
