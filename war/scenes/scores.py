"""The family scoreboard."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from war.scenes.context import avatar
from war.scenes.screen import Screen
from war.ui import text
from war.ui.geometry import at_most, columns, cut
from war.ui.theme import PALE_GOLD, SEAT_COLOURS, SOFT_INK
from war.ui.widgets import Button, Drawing, Label, Panel, Picture, Widget
from war.words import _

ROW = 60


class Scores(Screen):
    def build(self, area: FRect) -> list[Widget]:
        area, scores = at_most(self.content(area), 680), self.context.store.scoreboard.scores
        widgets, foot = self.heading(area, _("Scores")), cut(area, "bottom", 106 if self.portrait else 50, 8)
        widgets.append(Panel(area))
        room = area.inflate(-28, -24)
        if not scores:
            room = at_most(room, 400, 220)
            crown = Picture(cut(room, "top", 120, 20), "brand/crown")
            return [*widgets, crown, Label(room, _("Finish a game, and your animal will be here."), 22)]
        titles = columns(cut(cut(room, "top", 36), "right", room.w * 0.55), 3)
        widgets += [
            Label(rect, words, 15, SOFT_INK)
            for rect, words in zip(titles, (_("Games"), _("Wins"), _("Biggest war")), strict=True)
        ]
        per_page = int(room.h // ROW)
        clear = at_most(cut(foot, "bottom", 50, 6) if self.portrait else cut(foot, "left", 230, 8), 260)
        pager = self.pager(foot, ceil(len(scores) / per_page))
        for place, score in list(enumerate(scores))[self.page * per_page :][:per_page]:
            row = cut(room, "top", ROW - 4, 4)
            if score.wins == scores[0].wins > 0:
                widgets.append(Panel(row.copy(), PALE_GOLD, ""))
            who = avatar(place % len(SEAT_COLOURS), "human", score.who)
            numbers = columns(cut(row, "right", row.w * 0.55, 4), 3)
            widgets += [
                Drawing(
                    cut(row, "left", ROW, 8).inflate(0, -6),
                    partial(who.draw, expression="calm" if place else "delighted"),
                ),
                Label(row, who.name, 22, weight=text.BLACK, align=-1),
            ]
            for rect, number in zip(numbers, (score.games, score.wins, score.biggest_war), strict=True):
                widgets.append(Label(rect, str(number), 24, weight=text.BLACK))
        return [*widgets, Button(clear, "clear", self._clear, _("Hold to clear"), "trash", hold=True), *pager]

    def _clear(self) -> None:
        self.context.store.keep_scoreboard(replace(self.context.store.scoreboard, scores=()))
