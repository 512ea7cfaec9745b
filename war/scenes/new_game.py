"""Asked before a new game takes the place of one that is well under way."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.match.wording import card_count
from war.scenes.context import AppContext
from war.scenes.playthrough import Playthrough
from war.scenes.screen import Screen
from war.ui import text
from war.ui.geometry import at_most, columns, cut
from war.ui.widgets import Button, Drawing, Label, Panel, Widget
from war.words import _


class NewGameQuestion(Screen):
    focus = "continue"
    deaf_for = 0.5  # a double click on New game is not an answer

    def __init__(
        self, context: AppContext, old: Playthrough, resume: Callable[[], None], deal: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._old, self._resume, self._deal = old, resume, deal

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        widgets = self.heading(area, _("A new game?"))
        panel = at_most(area, 520, 380)
        room = panel.inflate(-40, -40)
        widgets += [
            Panel(panel),
            Label(cut(room, "top", 52, 4), _("This game is not finished yet."), 20),
        ]
        deal, resume = at_most(cut(room, "bottom", 64, 12), 320), at_most(cut(room, "bottom", 72, 12), 320)
        avatars = self.context.look(self._old.game.setup, self._old.cast).avatars
        for place, who, count in zip(
            columns(room, len(avatars), 8, 130), avatars, self._old.game.counts(), strict=True
        ):
            label = Label(cut(place, "bottom", 26, 4), card_count(count), 18, weight=text.BLACK)
            widgets += [Drawing(place, partial(who.draw, expression="hopeful")), label]
        return [
            *widgets,
            Button(resume, "continue", self._resume, _("Keep playing"), "play", primary=True, size=28),
            Button(deal, "new", self._deal, _("New game"), "again", size=24),
        ]
