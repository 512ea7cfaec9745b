"""The first screen: one big Play, and beside it who plays, what, and for how long."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from war.engine.setup import Setup
from war.match.wording import labelled
from war.scenes import pictures
from war.scenes.context import AppContext
from war.scenes.grown_ups.doors import GrownUps
from war.scenes.home.dealer import Dealer
from war.scenes.home.quick_choices import quick_choices
from war.scenes.home.title import Title
from war.scenes.lessons.how_to_play import HowToPlay
from war.scenes.pictures import draw_icon
from war.scenes.players.pages.dressing_room import DressingRoom
from war.scenes.players.pages.player_pages import open_page
from war.scenes.screen import Screen
from war.storage.family.character import Character
from war.storage.family.chosen_players import next_setup
from war.storage.family.chosen_rules import rules_in_play
from war.table.animals.avatar import Avatar
from war.ui.audio.host import Lines
from war.ui.canvas import LEFT
from war.ui.geometry import around, at_most, columns, cut
from war.ui.input import Input
from war.ui.lettering import text
from war.ui.theme import CREAM
from war.ui.widgets import Button, Choice, Drawing, Label, Tile, Widget
from war.words import _

CHOICES_WIDTH = 412  # beside the title
CHOICES_HEIGHT = 410  # under it, in an upright window
LARGEST_CHOICES = (480, 480)
LARGEST_WELCOME = (440, 500)
PLAY_SIZE = (330, 96)
SECOND_WAY_WIDTH = 84
DOORS_HEIGHT = 74
DOOR_WIDTH = 112
DOOR_BUTTON = 52
DRESS_BUTTON = 56
HEAD_START_LINE = 34


class Menu(Screen):
    focus = "play"
    opening_line = "hello"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.dealer = Dealer(context)
        self._title = Title(self.timeline, context.speaker)
        if context.avatars.to_tell_apart():
            self.opening_line = "who-plays"

    def handle(self, event: Input) -> None:
        self._title.notice(event)
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._title.update()

    def suggestion(self) -> Lines:
        return ("tap-play",)

    def start(self, setup: Setup) -> None:
        self.dealer.play_given(setup)

    def back(self) -> None:
        """Nothing: a child who presses Escape should not lose the game's window."""

    def leave(self) -> None:
        super().leave()
        if isinstance(self.controls.get(self.focus), Choice) or self.focus == "new":
            self.focus = "play"

    def spoken_title(self) -> str:
        return _("Home")

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        if self.portrait:
            choices = cut(room, "bottom", CHOICES_HEIGHT, 12)
        else:
            choices = cut(room, "right", CHOICES_WIDTH, 16)
        panel = quick_choices(self.context, at_most(choices, *LARGEST_CHOICES), self.dealer, self._greet)
        return self._welcome(room) + panel

    def _greet(self) -> None:
        """Enter then plays, so that a keyboard needs no more presses than a finger needs taps."""
        self._title.wave()
        self.focus = "play"

    def _welcome(self, area: FRect) -> list[Widget]:
        room = at_most(area, *LARGEST_WELCOME)
        doors = cut(room, "bottom", DOORS_HEIGHT, 12)
        ways_in = cut(room, "bottom", PLAY_SIZE[1], 6)
        setup, cast = self._big_buttons_game()
        avatars = self.context.avatars.seated(setup.players, cast)
        head_start = [] if setup.head_start is None else _head_start(room, avatars[setup.head_start])
        if self.portrait:  # the title is small, and the hats would hide it
            room.inflate_ip(-2 * DRESS_BUTTON, 0)
        else:
            cut(room, "bottom", DRESS_BUTTON * 0.8)
        title = self._title.widgets(room, avatars)
        dress_up = [self._dress_up(who, cast[who.seat].id) for who in avatars if not who.level]
        return [*title, *dress_up, *head_start, *self._ways_in(ways_in), *self._doors(doors)]

    def _big_buttons_game(self) -> tuple[Setup, tuple[Character, ...]]:
        if saved := self.dealer.game_to_go_on_with():
            return replace(saved.setup, head_start=None), saved.cast  # which has been dealt already
        setup = next_setup(self.context.settings)
        return setup, self.context.avatars.next_cast(setup.players)

    def _dress_up(self, who: Avatar, player: str) -> Tile:
        has_present = self.context.store.roster[player].presents_waiting > 0
        at_its_foot = around(self._title.foot_of(who.seat), DRESS_BUTTON).move(0, DRESS_BUTTON * 0.2)
        return Tile(
            self._title.side_of(who.seat, DRESS_BUTTON) if self.portrait else at_its_foot,
            f"dress-{who.seat}",
            partial(self._open_dressing_room, player),
            picture=pictures.PRESENT if has_present else pictures.DRESS,
            radius=DRESS_BUTTON,
            spoken=labelled(who.name, _("Open the present") if has_present else _("Presents")),
        )

    def _ways_in(self, room: FRect) -> list[Widget]:
        dealer = self.dealer
        if not self.context.store.unfinished_game():
            return [dealer.big_button(at_most(room, *PLAY_SIZE))]
        place = cut(room, "right", SECOND_WAY_WIDTH, 10)
        if dealer.game_to_go_on_with():
            other = Tile(place, "new", dealer.play, _("New game"), picture=partial(draw_icon, "again"))
        else:
            other = Tile(place, "continue", dealer.resume, _("Continue"), picture=partial(draw_icon, "cards"))
        return [dealer.big_button(room), other]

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

    def _open_dressing_room(self, player: str) -> None:
        open_page(self.context, DressingRoom, player, for_grown_ups=False)


def _head_start(room: FRect, who: Avatar) -> list[Widget]:
    """A line that says who has it, cut off the bottom of `room`."""
    words = _("A head start for {name}!").format(name=who.name)
    size = 15
    gap = 6
    picture_width = HEAD_START_LINE * 2.3
    line = cut(room, "bottom", HEAD_START_LINE, gap)
    line = at_most(line, picture_width + gap + text.width_of(words, text.BLACK) * size + 1)
    return [
        Drawing(cut(line, "left", picture_width, gap), partial(pictures.draw_with_head_start, who)),
        Label(line, words, size, CREAM, text.BLACK, align=LEFT),
    ]
