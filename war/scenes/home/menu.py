"""The first screen: one big Play, and beside it who plays, what, and for how long.

The screens behind it are imported only after the first frame.
"""

__lazy_modules__ = ["war.scenes.grown_ups.doors", "war.scenes.lessons.how_to_play", "war.scenes.play.table"]

from functools import partial

from pygame import FRect

from war.engine.chance import fresh_deal
from war.engine.setup import Setup
from war.scenes.context import AppContext
from war.scenes.grown_ups.doors import GrownUps
from war.scenes.home.new_game import NewGameQuestion
from war.scenes.home.quick_choices import quick_choices
from war.scenes.home.title import Title
from war.scenes.lessons.how_to_play import HowToPlay
from war.scenes.pictures import draw_icon
from war.scenes.play.table import Table
from war.scenes.playthrough import Playthrough
from war.scenes.screen import Screen
from war.storage.family.chosen_players import next_setup
from war.storage.family.chosen_rules import rules_in_play
from war.ui.audio.host import Lines
from war.ui.geometry import around, at_most, columns, cut
from war.ui.input import Input
from war.ui.theme import CREAM
from war.ui.widgets import Button, Label, Tile, Widget
from war.words import _

CHOICES_WIDTH = 412  # beside the title
CHOICES_HEIGHT = 410  # under it, in an upright window
LARGEST_CHOICES = (480, 480)
LARGEST_WELCOME = (440, 500)
PLAY_SIZE = (330, 96)
SECOND_WAY_WIDTH = 100
DOORS_HEIGHT = 74
DOOR_WIDTH = 112
DOOR_BUTTON = 52


class Menu(Screen):
    focus = "play"
    opening_line = "hello"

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

    def suggestion(self) -> Lines:
        return ("tap-play",)

    def start(self, setup: Setup) -> None:
        if self.playthrough and self.playthrough.well_under_way:
            self.context.scenes.push(
                NewGameQuestion(self.context, self.playthrough, self._resume, partial(self._deal, setup))
            )
        else:
            self._deal(setup)

    def back(self) -> None:
        """Nothing: a child who presses Escape should not lose the game's window."""

    def spoken_title(self) -> str:
        return _("Home")

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        if self.portrait:
            choices = cut(room, "bottom", CHOICES_HEIGHT, 12)
        else:
            choices = cut(room, "right", CHOICES_WIDTH, 16)
        return self._welcome(room) + quick_choices(
            self.context, at_most(choices, *LARGEST_CHOICES), self._play
        )

    @property
    def _chosen(self) -> object:
        setup = next_setup(self.context.settings)
        return setup, [who.id for who in self.context.next_cast(setup.players)]

    def _welcome(self, area: FRect) -> list[Widget]:
        room = at_most(area, *LARGEST_WELCOME)
        doors = cut(room, "bottom", DOORS_HEIGHT, 12)
        ways_in = cut(room, "bottom", PLAY_SIZE[1], 6)
        avatars = self.context.avatars_of(self.context.settings)
        return [*self._title.widgets(room, avatars), *self._ways_in(ways_in), *self._doors(doors)]

    def _ways_in(self, room: FRect) -> list[Widget]:
        """The big button does what a child would expect: go on, unless another game has just been picked."""
        if not (self.playthrough and self.playthrough.can_continue):
            return [self._play_button(at_most(room, *PLAY_SIZE))]
        second_way = cut(room, "right", SECOND_WAY_WIDTH, 10)
        if self._chosen == self._chosen_then:
            return [
                Button(room, "play", self._resume, _("Continue"), "play", primary=True, size=34),
                Tile(second_way, "new", self._play, _("New game"), picture=partial(draw_icon, "again")),
            ]
        return [
            self._play_button(room),
            Tile(second_way, "continue", self._resume, _("Continue"), picture=partial(draw_icon, "cards")),
        ]

    def _play_button(self, rect: FRect) -> Button:
        return Button(rect, "play", self._play, _("Play"), "play", primary=True, size=48)

    def _doors(self, room: FRect) -> list[Widget]:
        places = columns(cut(room, "top", DOOR_BUTTON, 2), 3, 2, DOOR_WIDTH)
        lessons, sound, grown_ups = (around(place.center, DOOR_BUTTON) for place in places)
        words = _("How to play"), _("Sound"), _("Grown-ups")
        captions = zip(columns(room, 3, 2, DOOR_WIDTH), words, strict=True)
        return [
            Button(lessons, "help", self._open_lessons, icon="help", spoken=words[0]),
            self.mute_button(sound),
            Button(grown_ups, "grown-ups", self._open_grown_ups, icon="settings", spoken=words[-1]),
            *(Label(place, caption, 14, CREAM, spoken="") for place, caption in captions),
        ]

    def _open_lessons(self) -> None:
        self.context.scenes.push(HowToPlay(self.context, rules_in_play(self.context.settings)))

    def _open_grown_ups(self) -> None:
        self.context.scenes.push(GrownUps(self.context))

    def _play(self) -> None:
        self.start(next_setup(self.context.settings, fresh_deal()))

    def _deal(self, setup: Setup) -> None:
        if self.playthrough:  # it may have ended without its result being seen
            self.playthrough.count()
        self.playthrough = Playthrough.deal(self.context.store, setup)
        self._resume()

    def _resume(self) -> None:
        assert self.playthrough
        self.focus = "play"
        self._chosen_then = self._chosen
        self.context.scenes.go(Table(self.context, self.playthrough, self._deal))
