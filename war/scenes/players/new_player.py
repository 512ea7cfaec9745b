"""A new player picks an animal and a colour. Nothing is kept until the tick is tapped."""

from collections.abc import Callable
from functools import partial
from math import inf

from pygame import FRect

from war.scenes.context import AppContext
from war.scenes.pictures import draw_icon
from war.scenes.players.looks_chooser import ROW_GAP, looks_chooser
from war.scenes.players.model import Model, cut_stage
from war.scenes.players.name import NameScreen
from war.scenes.players.player_tile import has_room_for_a_name
from war.scenes.screen import Screen
from war.storage.family.character import Character
from war.storage.family.seating import newcomer
from war.ui.geometry import at_most, cut
from war.ui.input import Input
from war.ui.widgets import Button, Panel, Tile, Widget, divider
from war.words import _

TICK_SIZE = (240, 58)


class NewPlayer(Screen):
    opening_line = "pick-animal"
    echo_seconds = inf  # going on tapping where the plus was makes nobody

    def __init__(self, context: AppContext, welcome: Callable[[Character], None]) -> None:
        """`welcome` is given the player once they are kept."""
        super().__init__(context)
        self._welcome = welcome
        self._who = newcomer(context.store.roster)
        self._model = Model(self.timeline, context.speaker)
        self.focus = self._who.animal

    def handle(self, event: Input) -> None:
        self._model.notice(event)
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._model.update()

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, _("New player"))
        avatar = self.context.avatars.portrait(self._who)
        model = self._model.widget(cut_stage(room, self.portrait), avatar)
        panel = Panel(room)
        room = panel.inside(12)
        last_row = cut(room, "bottom", TICK_SIZE[1], ROW_GAP)
        return [
            *heading,
            panel,
            model,
            *looks_chooser(room, self._who, avatar, self._become),
            divider(last_row, ROW_GAP),
            Button(
                at_most(last_row, *TICK_SIZE),
                "keep",
                self._keep,
                _("That’s me!"),
                "check",
                primary=True,
                size=24,
            ),
        ]

    def _become(self, who: Character) -> None:
        self._who = who
        self._model.admire()

    def _keep(self) -> None:
        context = self.context
        context.keep_roster(context.store.roster.welcoming([self._who]))
        self._welcome(self._who)
        self.back()
        context.scenes.push(NameScreen(context, self._who.id, before=None))


def new_player_tile(context: AppContext, place: FRect, welcome: Callable[[Character], None]) -> Tile:
    words = _("New player")
    return Tile(
        place,
        "new-player",
        lambda: context.scenes.push(NewPlayer(context, welcome)),
        words if has_room_for_a_name(place) else "",
        picture=partial(draw_icon, "plus"),
        spoken=words,
    )
