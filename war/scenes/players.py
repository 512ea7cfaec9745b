"""Who sits where: two to four seats, each with an animal, a name, and a person or the computer."""

import unicodedata
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from war.engine.setup import LEVELS, SEATS, Player
from war.scenes.context import AppContext, avatar
from war.scenes.screen import Screen
from war.scenes.wording import PLAYER_NAMES
from war.storage.settings import ANIMALS, LONGEST_NAME, Character
from war.table import props
from war.ui import text
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut, grid, rows
from war.ui.input import Input, Key, Pointer, Typed
from war.ui.theme import CREAM, GOLD, INK, SEAT_COLOURS, TARGET
from war.ui.widgets import Button, Control, Drawing, Label, Panel, Tile, Widget
from war.words import _, ngettext


def seating_tiles(context: AppContext, places: list[FRect]) -> list[Widget]:
    ways = ("across", _("Top and bottom"), False), ("beside", _("Left and right"), True)
    return [
        Tile(
            rect,
            key,
            partial(context.change, side_by_side=value),
            label,
            on=value == context.settings.side_by_side,
            picture=f"pictures/{key}",
        )
        for rect, (key, label, value) in zip(places, ways, strict=True)
    ]


class Players(Screen):
    _naming: int | None = None  # the seat whose name is being typed

    def handle(self, event: Input) -> None:
        if self._naming is None:
            return super().handle(event)
        name = "".join(filter(text.can_draw, self.context.settings.cast[self._naming].name))
        if isinstance(event, Typed):
            self._rename(self._naming, unicodedata.normalize("NFC", name + event.text).lstrip())
        elif isinstance(event, Key) and event.down and event.code == pygame.K_BACKSPACE:
            self._rename(self._naming, name[:-1])
        elif (
            isinstance(event, Key)
            and event.down
            and event.code in (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_TAB)
        ):
            self._start_naming(None)
        elif isinstance(event, Pointer) and event.action == "down":
            self._start_naming(None)
            super().handle(event)
        return self.lay_out()

    def build(self, area: FRect) -> list[Widget]:
        area, players = self.content(area), self.context.settings.players
        widgets = self.heading(area, _("Players"))
        pair = players == ("human", "human")
        wanted = 4 if pair else min(len(players) + 1, max(SEATS))
        places = grid(area, 2, 2) if self.portrait else columns(at_most(area, area.w, 440), wanted, 8, 220)
        for seat, player in enumerate(players):
            widgets += self._seat(places[seat], seat, player)
        if len(players) < max(SEATS):
            room = at_most(places[len(players)], 160, 150)
            add = partial(self.context.change, players=(*players, "human"))
            widgets += [
                Button(around(cut(room, "top", 96).center, 88), "add", add, icon="plus", primary=True),
                Label(room, _("Add a player"), 18, CREAM, text.BLACK),
            ]
        if pair:
            widgets += seating_tiles(self.context, rows(places[-1].inflate(-16, 0), 2, 10, 130))
        return widgets

    def _seat(self, place: FRect, seat: int, player: Player) -> list[Widget]:
        settings, room = self.context.settings, place.inflate(-16, -20).move(0, -2)
        who = avatar(seat, player, settings.cast[seat])
        kinds, name, key = (
            cut(room, "bottom", room.h * 0.42, 8),
            cut(room, "bottom", 50, 4),
            cut(room, "bottom", 24),
        )
        face = around(room.center, min(room.w - 50, room.h - 6))

        def draw_seat(canvas: Canvas, rect: FRect) -> None:
            who.draw(canvas, rect)
            badge = around((rect.x + 10, rect.bottom - 14), 32)
            canvas.box(badge, GOLD, rim=INK, width=1.5)
            canvas.icon("swap", badge.inflate(-12, -12), INK)
            if who.key:
                props.key_cap(canvas, who.key, key.center, key.w)

        widgets: list[Widget] = [
            Panel(place, rim=SEAT_COLOURS[seat].main),
            Drawing(face, draw_seat),
            Control(face, f"animal-{seat}", partial(self._next_animal, seat), radius=face.w / 2),
        ]
        if player == "human":
            naming = seat == self._naming
            label, edit = (
                f"{settings.cast[seat].name}|" if naming else who.name,
                partial(self._start_naming, seat),
            )
            widgets.append(
                Button(name, f"name-{seat}", edit, label, "" if naming else "pencil", on=naming, radius=12)
            )
        else:
            widgets.append(Label(name, who.name, 18, weight=text.BLACK))
        for rect, kind in zip(grid(kinds, 2, 2, 5), ("human", *LEVELS), strict=True):
            choose, label = partial(self._seat_player, seat, kind), _(PLAYER_NAMES[kind])
            widgets.append(
                Tile(
                    rect,
                    f"{kind}-{seat}",
                    choose,
                    label,
                    on=kind == player,
                    picture=f"pictures/{kind}",
                    size=13,
                )
            )
        if seat == len(settings.players) - 1 >= min(SEATS):
            corner = FRect(place.right - TARGET - 2, place.y + 2, TARGET, TARGET)
            widgets.append(
                Button(
                    corner,
                    "remove",
                    partial(self.context.change, players=settings.players[:-1]),
                    icon="minus",
                )
            )
        return widgets

    def _seat_player(self, seat: int, player: Player) -> None:
        players = self.context.settings.players
        self.context.change(players=(*players[:seat], player, *players[seat + 1 :]))

    def _recast(self, seat: int, who: Character) -> None:
        cast = self.context.settings.cast
        self.context.change(cast=(*cast[:seat], who, *cast[seat + 1 :]))

    def _next_animal(self, seat: int) -> None:
        cast, seats = self.context.settings.cast, len(self.context.settings.players)
        old, taken = cast[seat].animal, {who.animal for who in cast[:seats]}
        start = ANIMALS.index(old)
        new = next(animal for animal in ANIMALS[start:] + ANIMALS[:start] if animal not in taken)
        # An empty seat that had the animal takes the old one, so that no two seats ever share.
        trade = {old: new, new: old}
        self.context.change(
            cast=tuple(replace(who, animal=trade.get(who.animal, who.animal)) for who in cast)
        )

    def _start_naming(self, seat: int | None) -> None:
        self._naming, self.typing = seat, seat is not None

    def _rename(self, seat: int, name: str) -> None:
        if not all(map(text.can_draw, name)):
            self.context.scenes.tell(_("Sorry, War cannot draw that letter. Try another."))
        elif len(name) > LONGEST_NAME:
            limit = ngettext(
                "A name can have {n} letter at most.", "A name can have {n} letters at most.", LONGEST_NAME
            )
            self.context.scenes.tell(limit.format(n=LONGEST_NAME))
        else:
            self._recast(seat, replace(self.context.settings.cast[seat], name=name))
