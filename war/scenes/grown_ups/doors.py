"""The one door for the parent: the computer's level, and the way to all else that is theirs to choose."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from war.engine.games import GAMES
from war.engine.options import levels_differ
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.scenes.grown_ups.length import LengthPicker
from war.scenes.grown_ups.put_back import PutBack, has_things_to_put_back
from war.scenes.grown_ups.rules import RulesScreen
from war.scenes.grown_ups.settings import SettingsScreen
from war.scenes.languages import look_for_fonts_soon
from war.scenes.players.everybody import AllPlayers
from war.scenes.players.family import Family
from war.scenes.players.pages.player_pages import GROWN_UPS_PAGES
from war.scenes.players.pages.progress_page import ProgressPage
from war.scenes.players.pages.score_page import ScorePage
from war.scenes.screen import Screen
from war.storage.family.chosen_players import choose_level, given_head_start, levels_to_offer, next_setup
from war.table.games import GAME_PARTS
from war.ui.canvas import LEFT
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.lettering import text
from war.ui.theme import SOFT_INK
from war.ui.widgets import Choice, Label, Panel, Tile, Widget, grouped
from war.words import N_, _

LEVELS_HEIGHT = 170
UPRIGHT_LEVELS_HEIGHT = 250
LEVEL_TILE = 132
DOORS_HEIGHT = 200
UPRIGHT_DOORS_HEIGHT = 380
PADDING = 14
GAP = 12


class Door(NamedTuple):
    key: str
    label: str
    note: str
    picture: str
    screen: Callable[[AppContext], Screen]


def _settings(context: AppContext) -> Screen:
    return SettingsScreen(context, context.settings.rules)


def _progress(context: AppContext) -> Screen:
    """With only one player there is nobody to choose."""
    players = context.store.roster.players
    if len(players) != 1:
        return AllPlayers(context, ProgressPage)
    return ProgressPage(context, players[0].who.id, GROWN_UPS_PAGES, for_grown_ups=True)


DOORS = (
    Door(
        "seats",
        N_("Seats"),
        N_("Head start"),
        "pictures/across",
        Family,
    ),
    Door("rules", N_("Our rules"), N_("Make your own"), pictures.OUR_RULES, RulesScreen),
    Door("length", N_("Length"), N_("Any number"), "pictures/length-minutes", LengthPicker),
    Door(
        "players", N_("Players"), N_("Scores, names"), "pictures/family", partial(AllPlayers, page=ScorePage)
    ),
    Door(
        "progress",
        N_("Learning"),
        N_("How it is going"),
        ProgressPage.picture,
        _progress,
    ),
    Door("settings", N_("Settings"), N_("Look, language"), "pictures/settings", _settings),
)
PUT_BACK = Door("put-back", N_("Put back"), N_("Undo a mishap"), "pictures/put-back", PutBack)


class GrownUps(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        look_for_fonts_soon()

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        widgets = self.heading(room, _("Grown-ups"))
        levels_height = UPRIGHT_LEVELS_HEIGHT if self.portrait else LEVELS_HEIGHT
        doors_height = UPRIGHT_DOORS_HEIGHT if self.portrait else DOORS_HEIGHT
        if any(player != "human" for player in self.context.settings.players):
            room = at_most(room, height=levels_height + GAP + doors_height)
            widgets += grouped(self._levels_title(), self._levels(cut(room, "top", levels_height, GAP)))
        return widgets + self._doors(at_most(room, height=doors_height))

    def _levels_title(self) -> str:
        people = self.context.avatars.to_tell_apart()
        return _("Computer, for {name}").format(name=wording.names_of(people)) if people else _("Computer")

    def _levels(self, area: FRect) -> list[Widget]:
        panel = Panel(area)
        room = panel.inside(PADDING)
        levels = levels_to_offer(self.context.settings)
        tiles = self._level_tiles(room) if len(levels) > 1 else []
        room = at_most(room.inflate(-PADDING, 0), height=96)
        return [
            panel,
            Label(
                cut(room, "top", 30, 2), self._levels_title(), 22, weight=text.BLACK, align=LEFT, spoken=""
            ),
            Label(room, self._what_the_level_does(), 16, SOFT_INK, align=LEFT),
            *tiles,
        ]

    def _level_tiles(self, room: FRect) -> list[Widget]:
        """They are cut off `room`."""
        settings = self.context.settings
        levels = levels_to_offer(settings)
        seated = set(next_setup(settings).players) - {"human"}
        if self.portrait:
            row = cut(room, "bottom", LEVEL_TILE, 4)
        else:
            row = cut(room, "right", (LEVEL_TILE + 8) * len(levels), 4)
        return [
            Choice(
                place,
                level,
                partial(self.context.choose, choose_level, level),
                _(wording.LEVEL_NAMES[level]),
                on=seated == {level},
                picture=f"pictures/{level}",
                size=17,
                hint=_(GAME_PARTS[settings.rules.game].levels[level]),
            )
            for place, level in zip(columns(row, len(levels), 8), levels, strict=True)
        ]

    def _what_the_level_does(self) -> str:
        settings = self.context.settings
        setup = next_setup(settings)
        parts = GAME_PARTS[setup.rules.game]
        seated = set(setup.players) - {"human"}
        if len(seated) > 1:
            return _("Each computer has its own level.")
        sentences = []
        if levels_differ(setup.rules, len(setup.players)):
            sentences.append(_(parts.levels[seated.pop()]))
        else:
            sentences.append(_(parts.levels_alike))
        if setup.head_start is not None and given_head_start(settings, setup.players) is None:
            sentences.append(_("Against Easy, you get a head start."))
        return " ".join(sentences)

    def _doors(self, area: FRect) -> list[Widget]:
        panel = Panel(area)
        room = panel.inside(PADDING)
        has_limits = GAMES[self.context.settings.rules.game].has_limits
        doors = [door for door in DOORS if has_limits or door.screen is not LengthPicker]
        if has_things_to_put_back(self.context.store):
            doors.append(PUT_BACK)
        places = grid(room, ceil(len(doors) / 2), 2) if self.portrait else columns(room, len(doors))
        tiles = [
            Tile(
                place,
                door.key,
                partial(self._open, door),
                _(door.label),
                picture=door.picture,
                note=_(door.note),
                size=17,
            )
            for place, door in zip(places, doors, strict=False)
        ]
        return [panel, *tiles]

    def _open(self, door: Door) -> None:
        self.context.scenes.push(door.screen(self.context))
