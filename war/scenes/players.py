"""Who sits where: two to four seats, each with an animal, a name, and a person or the computer."""

import unicodedata
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from war.engine.games import GAMES
from war.engine.setup import SEATS
from war.scenes import pictures
from war.scenes.context import avatars_of
from war.scenes.screen import Screen
from war.scenes.wording import PLAYER_NAMES
from war.storage.chosen_players import (
    choose_player,
    choose_players,
    give_head_start,
    given_head_start,
    levels_to_offer,
    next_setup,
    players_in_play,
)
from war.storage.settings import ANIMALS, LONGEST_NAME, StoredPlayer
from war.table import props
from war.table.look import Avatar
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, grid, rows
from war.ui.input import Input, Key, Pointer, Typed
from war.ui.theme import CREAM, GOLD, INK, TARGET
from war.ui.widgets import Button, Choice, Control, Drawing, Label, Panel, Tile, Widget
from war.words import N_, _, ngettext

LARGEST_SEAT = (220, 480)
KINDS_SHARE = 0.35  # of a seat's height
LINE_HEIGHT = 49  # of a name, and of the head start
KEY_HEIGHT = 22
SWAP_BADGE = 32
ADD_BUTTON = 88
TALLEST_SEATING = 130
GAP = 5
KEYS_THAT_END_A_NAME = (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB)


class Players(Screen):
    _naming: int | None = None  # the seat whose name is being typed

    def handle(self, event: Input) -> None:
        if self._naming is None:
            super().handle(event)
        else:
            self._handle_naming(self._naming, event)
            self.lay_out()

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, _("Players"))
        players = self.context.settings.players
        is_pair = players == ("human", "human")
        if self.portrait:
            places = grid(room, 2, 2)
        else:
            count = max(SEATS) if is_pair else min(len(players) + 1, max(SEATS))
            widest, tallest = LARGEST_SEAT
            places = columns(at_most(room, height=tallest), count, widest=widest)
        for who in avatars_of(self.context.settings):
            widgets += self._seat(places[who.seat], who)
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
        name = cut(room, "bottom", LINE_HEIGHT, 2)
        key = cut(room, "bottom", KEY_HEIGHT)
        face = around(room.center, min(room.w - TARGET, room.h - 2))
        return [
            panel,
            Drawing(face, partial(_draw_face, who)),
            Drawing(key, partial(_draw_key, who)),
            Control(face, f"animal-{who.seat}", partial(self._next_animal, who.seat), radius=face.w / 2),
            self._name(name, who),
            *self._kinds(kinds, who.seat),
            *head_start,
        ]

    def _name(self, rect: FRect, who: Avatar) -> Widget:
        if who.level:
            return Label(rect, who.name, 18, weight=text.BLACK)
        key = f"name-{who.seat}"
        edit = partial(self._start_naming, who.seat)
        if who.seat == self._naming:
            typed = self.context.settings.cast[who.seat].name
            return Button(rect, key, edit, f"{typed}|", on=True, radius=12)
        return Button(rect, key, edit, who.name, "pencil", radius=12)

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
        )

    def _add_button(self, place: FRect) -> list[Widget]:
        room = at_most(place, 160, 150)
        button = around(cut(room, "top", ADD_BUTTON, 8).center, ADD_BUTTON)
        add = partial(self.context.choose, choose_players, (*self.context.settings.players, "human"))
        return [
            Button(button, "add", add, icon="plus", primary=True),
            Label(room, _("Add a player"), 18, CREAM, text.BLACK),
        ]

    def _remove_button(self, place: FRect) -> Widget:
        corner = FRect(place.right - TARGET - 2, place.y + 2, TARGET, TARGET)
        remove = partial(self.context.choose, choose_players, self.context.settings.players[:-1])
        return Button(corner, "remove", remove, icon="minus")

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
            self.context.choose(give_head_start, seat, settings.players[seat])
            return
        if given_head_start(settings, settings.players) == seat:
            self.context.change(head_start=None)
        if next_setup(self.context.settings).head_start == seat:
            self.context.scenes.tell(_("Against Easy, you get a head start."))

    def _next_animal(self, seat: int) -> None:
        settings = self.context.settings
        old = settings.cast[seat].animal
        taken = {who.animal for who in settings.cast[: len(settings.players)]}
        start = ANIMALS.index(old)
        new = next(animal for animal in ANIMALS[start:] + ANIMALS[:start] if animal not in taken)
        # An empty seat that had the animal takes the old one, so that no two seats ever share.
        trade = {old: new, new: old}
        cast = tuple(replace(who, animal=trade.get(who.animal, who.animal)) for who in settings.cast)
        self.context.change(cast=cast)

    def _start_naming(self, seat: int) -> None:
        self._naming = seat
        self.typing = True

    def _stop_naming(self) -> None:
        self._naming = None
        self.typing = False

    def _handle_naming(self, seat: int, event: Input) -> None:
        name = "".join(filter(text.can_draw, self.context.settings.cast[seat].name))
        if isinstance(event, Typed):
            self._rename(seat, unicodedata.normalize("NFC", name + event.text).lstrip())
        elif isinstance(event, Key) and event.down:
            if event.code == pygame.K_BACKSPACE:
                self._rename(seat, name[:-1])
            elif event.code in KEYS_THAT_END_A_NAME:
                self._stop_naming()
        elif isinstance(event, Pointer) and event.action == "down":
            self._stop_naming()
            super().handle(event)

    def _rename(self, seat: int, name: str) -> None:
        if not all(map(text.can_draw, name)):
            self.context.scenes.tell(_("Sorry, War cannot draw that letter. Try another."))
        elif len(name) > LONGEST_NAME:
            limit = ngettext(
                "A name can have {n} letter at most.", "A name can have {n} letters at most.", LONGEST_NAME
            )
            self.context.scenes.tell(limit.format(n=LONGEST_NAME))
        else:
            cast = list(self.context.settings.cast)
            cast[seat] = replace(cast[seat], name=name)
            self.context.change(cast=tuple(cast))


def _draw_face(who: Avatar, canvas: Canvas, rect: FRect) -> None:
    who.draw(canvas, rect)
    badge = around((rect.x + 4, rect.bottom - SWAP_BADGE / 2), SWAP_BADGE)
    canvas.box(badge, GOLD, rim=INK, width=1.5)
    canvas.icon("swap", badge.inflate(-12, -12), INK)


def _draw_key(who: Avatar, canvas: Canvas, rect: FRect) -> None:
    if who.key:
        props.key_cap(canvas, who.key, rect.center, rect.w)
