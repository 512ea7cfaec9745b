"""Asked before a new game takes the place of one that is well under way."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.match.wording import card_count, labelled
from war.playthrough.playthrough import Playthrough
from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.ui.geometry import at_most, columns, cut
from war.ui.lettering import text
from war.ui.widgets import Button, Drawing, Label, Panel, Widget
from war.words import _

LARGEST_PANEL = (520, 380)
BUTTON_WIDTH = 320
WIDEST_SEAT = 130


class NewGameQuestion(Screen):
    focus = "continue"
    opening_line = "not-finished"
    deaf_for = 0.5  # a double click on New game is not an answer

    def __init__(
        self, context: AppContext, old: Playthrough, resume: Callable[[], None], deal: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._old = old
        self._resume = resume
        self._deal = deal

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        heading = self.heading(area, _("A new game?"))
        panel = Panel(at_most(area, *LARGEST_PANEL))
        room = panel.inside(20)
        words = cut(room, "top", 52, 4)
        deal = at_most(cut(room, "bottom", 64, 12), BUTTON_WIDTH)
        resume = at_most(cut(room, "bottom", 72, 12), BUTTON_WIDTH)
        return [
            *heading,
            panel,
            Label(words, _("This game is not finished yet."), 20, live=True),
            *self._standing(room),
            Button(resume, "continue", self._resume, _("Keep playing"), "play", primary=True, size=28),
            Button(deal, "new", self._deal, _("New game"), "again", size=24),
        ]

    def _standing(self, area: FRect) -> list[Widget]:
        avatars = self.context.avatars.look(self._old.game.setup, self._old.cast).avatars
        places = columns(area, len(avatars), widest=WIDEST_SEAT)
        widgets: list[Widget] = []
        for room, who, count in zip(places, avatars, self._old.game.counts(), strict=True):
            cards = card_count(count)
            place = cut(room, "bottom", 26, 4)
            widgets.append(Label(place, cards, 18, weight=text.BLACK, spoken=labelled(who.name, cards)))
            widgets.append(Drawing(room, partial(who.draw, expression="hopeful")))
        return widgets
