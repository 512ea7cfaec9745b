"""The first screen: one big Play, and beside it who plays and what."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from war.engine.chance import fresh_deal
from war.engine.options import PRESETS, preset_of
from war.engine.setup import LEVELS, Player, Setup
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.games import GAMES
from war.scenes.how_to_play import HowToPlay
from war.scenes.new_game import NewGameQuestion
from war.scenes.players import Players, seating_tiles
from war.scenes.playthrough import Playthrough
from war.scenes.rules import RulesScreen, choose_rules, preset_tile
from war.scenes.scores import Scores
from war.scenes.screen import Screen
from war.scenes.settings import SettingsScreen
from war.scenes.table import Table
from war.scenes.title import Title
from war.ui.canvas import Canvas
from war.ui.geometry import around, at_most, columns, cut
from war.ui.input import Input
from war.ui.theme import CREAM, INK, SAND, SOFT_INK
from war.ui.widgets import Button, Label, Panel, Tile, Widget
from war.words import _

ON_THE_MENU = ("classic", "quick", "first")


class Menu(Screen):
    focus = "play"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.playthrough = Playthrough.stored(context.store)
        self._chosen_then = self._chosen
        self._title = Title(self.timeline, context.speaker)

    def handle(self, event: Input) -> None:
        self._title.notice(event)
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._title.update()

    @property
    def _chosen(self) -> object:
        settings = self.context.settings
        return settings.rules, settings.players, settings.cast

    def start(self, setup: Setup) -> None:
        if self.playthrough and self.playthrough.well_under_way:
            self.context.scenes.push(
                NewGameQuestion(self.context, self.playthrough, self._resume, partial(self._deal, setup))
            )
        else:
            self._deal(setup)

    def back(self) -> None:
        """Nothing: a child who presses Escape should not lose the game's window."""

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        choices = cut(area, "bottom", 430, 12) if self.portrait else cut(area, "right", 412, 16)
        return self._welcome(area) + self._choices(at_most(choices, 480, 480))

    def _welcome(self, area: FRect) -> list[Widget]:
        area = at_most(area, 440, 500)
        small, big = cut(area, "bottom", 78, 10), cut(area, "bottom", 96, 6)
        widgets = self._ways_in(big)
        doors: tuple[tuple[str, str, Callable[[], Screen]], ...] = (
            ("help", _("How to play"), partial(HowToPlay, self.context, self.context.settings.rules)),
            ("trophy", _("Scores"), partial(Scores, self.context)),
            ("settings", _("Settings"), partial(SettingsScreen, self.context, self.context.settings.rules)),
        )
        *places, last = columns(small, 4, 2, 96)
        for place, (icon, label, screen) in zip(places, doors, strict=True):
            button = around(cut(place, "top", 52, 2).center, 52)
            widgets += [
                Button(button, icon, partial(self._open, screen), icon=icon),
                Label(place, label, 13, CREAM),
            ]
        widgets += [
            self.mute_button(around(cut(last, "top", 52, 2).center, 52)),
            Label(last, _("Sound"), 13, CREAM),
        ]
        return self._title.widgets(area, self.context.settings.cast) + widgets

    def _ways_in(self, row: FRect) -> list[Widget]:
        """The big button does what a child would expect: go on, unless another game has just been picked."""
        if not (self.playthrough and self.playthrough.can_continue):
            return [Button(at_most(row, 330), "play", self._play, _("Play"), "play", primary=True, size=48)]
        small = cut(row, "right", 100, 10)
        if self._chosen == self._chosen_then:
            return [
                Button(row, "play", self._resume, _("Continue"), "play", primary=True, size=34),
                Tile(small, "new", self._play, _("New game"), picture=partial(_draw_icon, "again")),
            ]
        return [
            Button(row, "play", self._play, _("Play"), "play", primary=True, size=48),
            Tile(small, "continue", self._resume, _("Continue"), picture=partial(_draw_icon, "cards")),
        ]

    def _choices(self, area: FRect) -> list[Widget]:
        panel, area = Panel(area), area.inflate(-24, -24).move(0, -2)
        unit = (area.h - 62) / 3.75
        who, level = cut(area, "top", unit, 6), cut(area, "top", unit * 0.75, 2)
        line = cut(area, "top", 34, 2)
        rule = Panel(cut(area, "top", 2, 10), SAND, "")
        games, more = cut(area, "top", unit * 1.12, 6), area
        return [panel, *self._who(who), *self._level(level, line), rule, *self._games(games, more)]

    def _who(self, row: FRect) -> list[Widget]:
        settings = self.context.settings
        solo = len(settings.players) == 2 and settings.players[0] == "human" != settings.players[1]
        pair = settings.players == ("human", "human")
        seat = self.context.change
        tiles = (
            ("computer", _("Computer"), solo, partial(seat, players=("human", settings.level))),
            ("two-players", _("2 players, 1 screen"), pair, partial(seat, players=("human", "human"))),
            ("family", _("Family"), not (solo or pair), partial(self._open, partial(Players, self.context))),
        )
        return [
            Tile(rect, key, action, label, on=on, picture=f"pictures/{key}")
            for rect, (key, label, on, action) in zip(columns(row, 3, 6), tiles, strict=True)
        ]

    def _level(self, row: FRect, line: FRect) -> list[Widget]:
        settings = self.context.settings
        levels = sorted(set(settings.players).intersection(LEVELS))
        if not levels and len(settings.players) == 2:
            hint = Label(line, _("Each of you taps your own pile."), 14, SOFT_INK)
            return [*seating_tiles(self.context, columns(row, 2, 6)), hint]
        kind = GAMES[settings.rules.game]
        words = _(kind.levels[levels[0]]) if len(levels) == 1 else ""
        if levels and not kind.levels_differ(settings.rules):
            words = _(kind.levels_alike)
        tiles = [
            Tile(
                rect,
                level,
                partial(self._choose_level, level),
                _(wording.PLAYER_NAMES[level]),
                on=level in levels,
                faded=not levels,
                picture=f"pictures/{level}",
            )
            for rect, level in zip(columns(row, 3, 6), LEVELS, strict=True)
        ]
        return [*tiles, Label(line, words if levels else _("Each of you taps your own pile."), 14, SOFT_INK)]

    def _games(self, row: FRect, more: FRect) -> list[Widget]:
        rules = self.context.settings.rules
        tiles = [
            preset_tile(self.context, rect, key)
            for rect, key in zip(columns(row, 3, 6), ON_THE_MENU, strict=True)
        ]
        ratscrew = rules.game == "ratscrew"
        slapping = partial(
            choose_rules,
            self.context,
            rules if ratscrew else replace(PRESETS["classic"].rules, game="ratscrew"),
        )
        seats = len(self.context.settings.players)
        elsewhere = not ratscrew and preset_of(rules, seats) not in ON_THE_MENU
        note = [wording.game_name(rules, seats)] if elsewhere else []
        if rules.flips or rules.minutes:
            note.append(wording.length(rules.flips, rules.minutes))
        return [
            *tiles,
            Tile(
                cut(more, "left", tiles[0].rect.w, 6),
                "ratscrew",
                slapping,
                _(wording.RATSCREW),
                on=ratscrew,
                picture="pictures/ratscrew",
            ),
            Tile(
                more,
                "rules",
                partial(self._open, partial(RulesScreen, self.context)),
                _("Rules") if ratscrew else _("Rules and more games"),
                on=elsewhere,
                picture="pictures/rules",
                note=", ".join(note),
            ),
        ]

    def _choose_level(self, level: Player) -> None:
        players = tuple(player if player == "human" else level for player in self.context.settings.players)
        self.context.change(level=level, players=players)

    def _open(self, screen: Callable[[], Screen]) -> None:
        self.context.scenes.push(screen())

    def _play(self) -> None:
        self.start(Setup(self.context.settings.rules, self.context.settings.players, fresh_deal()))

    def _deal(self, setup: Setup) -> None:
        if self.playthrough:  # it may have ended without its result being seen
            self.playthrough.count()
        self.playthrough = Playthrough.deal(self.context.store, setup)
        self._resume()

    def _resume(self) -> None:
        assert self.playthrough
        self.focus, self._chosen_then = "play", self._chosen
        self.context.scenes.go(Table(self.context, self.playthrough, self._deal))


def _draw_icon(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.icon(name, rect.scale_by(0.8), INK)
