"""What a player's own pages have in common: their animal, and the tabs that lead from one to another."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import ClassVar

from pygame import FRect

from war.match.wording import labelled
from war.scenes.context import AppContext
from war.scenes.players.model import Model, cut_stage
from war.scenes.players.name import NameScreen
from war.scenes.screen import BACK_WIDTH, Screen
from war.storage.family.character import Character
from war.storage.family.profile import Profile
from war.storage.family.roster import Roster
from war.table.animals.avatar import Avatar
from war.ui.geometry import columns, cut
from war.ui.input import Input
from war.ui.theme import TARGET
from war.ui.widgets import Choice, Control, Headline, Panel, Widget
from war.words import _

TABS_HEIGHT = 58
TAB_WIDTH = 72
UPRIGHT_TAB_WIDTH = 54
GAP = 10


class PlayerPage(Screen):
    key: ClassVar[str]
    picture: ClassVar[str]  # on its tab
    title: ClassVar[str]  # of its tab, for a screen reader. Still to be translated

    def __init__(
        self, context: AppContext, player: str, tabs: Sequence[type[PlayerPage]], for_grown_ups: bool
    ) -> None:
        """Only a page that was reached through the grown-ups' door offers to throw anything away."""
        super().__init__(context)
        self.player = player
        self.for_grown_ups = for_grown_ups
        self.model = Model(self.timeline, context.speaker)
        self._tabs = tabs

    @property
    def profile(self) -> Profile:
        return self.context.store.roster[self.player]

    @property
    def avatar(self) -> Avatar:
        return self.context.avatars.portrait(self.profile.who)

    @abstractmethod
    def on_the_panel(self, room: FRect) -> list[Widget]: ...

    def under_the_model(self, room: FRect) -> list[Widget]:
        """Whatever goes there is cut off `room`."""
        return []

    def remove(self, removing: Callable[[Roster, str], Roster]) -> None:
        self.context.keep_roster(removing(self.context.store.roster, self.player))
        self.context.scenes.tell(_("To undo that, go to Grown-ups and tap Put back."))

    def spoken_title(self) -> str:
        return labelled(super().spoken_title(), _(self.title))

    def handle(self, event: Input) -> None:
        self.model.notice(event)
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.model.update()

    def build(self, area: FRect) -> list[Widget]:
        if self.player not in self.context.store.roster:  # deleted here, a moment ago
            return []
        room = self.content(area)
        heading = self._heading(cut(room, "top", TABS_HEIGHT, GAP))
        return [*heading, *self.body(room)]

    def body(self, room: FRect) -> list[Widget]:
        stage = cut_stage(room, self.portrait)
        under = self.under_the_model(stage)
        panel = Panel(room)
        model = self.model.widget(stage, self.avatar)
        return [panel, model, *self.on_the_panel(panel.inside(12)), *under]

    def _heading(self, strip: FRect) -> list[Widget]:
        back = cut(strip, "left", BACK_WIDTH, GAP).inflate(0, TARGET - TABS_HEIGHT)
        width = UPRIGHT_TAB_WIDTH if self.portrait else TAB_WIDTH
        places = columns(cut(strip, "right", width * len(self._tabs), GAP), len(self._tabs), 5)
        tabs = [
            Choice(
                place,
                tab.key,
                partial(self._turn_to, tab),
                on=tab is type(self),
                picture=tab.picture,
                role="tab",
                spoken=_(tab.title),
            )
            for place, tab in zip(places, self._tabs, strict=True)
        ]
        name = Headline(strip.inflate(0, -16), self.avatar.name)
        rename = Control(strip.copy(), "rename", self.rename, spoken=_("Change the name"))
        return [self.back_button(back), name, rename, *tabs]

    @cached_property
    def looks_before(self) -> Character:
        """How they looked until the first change on this page."""
        return self.profile.who

    def rename(self) -> None:
        self.context.scenes.push(NameScreen(self.context, self.player, self.looks_before))

    def _turn_to(self, tab: type[PlayerPage]) -> None:
        page = tab(self.context, self.player, self._tabs, self.for_grown_ups)
        page.focus = tab.key
        self.context.scenes.pop()
        self.context.scenes.push(page)
