"""The family scoreboard."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from war.scenes.context import avatar
from war.scenes.screen import PAGER_HEIGHT, Screen
from war.storage.scoreboard import Score
from war.ui import text
from war.ui.canvas import LEFT
from war.ui.geometry import at_most, columns, cut
from war.ui.theme import PALE_GOLD, SEAT_COLOURS, SOFT_INK
from war.ui.widgets import Button, Drawing, Label, Panel, Picture, Widget
from war.words import _

WIDEST = 680
TITLES_HEIGHT = 36
ROW = 60
ROW_GAP = 4
NUMBERS_SHARE = 0.55  # of a row's width
CLEAR_WIDTH = 230


class Scores(Screen):
    def build(self, area: FRect) -> list[Widget]:
        room = at_most(self.content(area), WIDEST)
        heading = self.heading(room, _("Scores"))
        foot = cut(room, "bottom", PAGER_HEIGHT, 8)
        if self.portrait:
            clear = at_most(foot, CLEAR_WIDTH)
            foot = cut(room, "bottom", PAGER_HEIGHT, 8)
        else:
            clear = cut(foot, "left", CLEAR_WIDTH, 8)
        panel = Panel(room)
        room = panel.inside(14, 10)
        scores = self.context.store.scoreboard.scores
        if not scores:
            return [*heading, panel, *_nobody_yet(room)]
        widgets = [*heading, panel, *_titles(cut(room, "top", TITLES_HEIGHT))]
        per_page = int(room.h // ROW)
        pager = self.pager(foot, ceil(len(scores) / per_page))
        for rank, score in self.on_this_page(list(enumerate(scores)), per_page):
            row = cut(room, "top", ROW - ROW_GAP, ROW_GAP)
            if score.wins > 0 and score.wins == scores[0].wins:
                widgets.append(Panel(row.copy(), PALE_GOLD, rim=""))
            widgets += _row(row, rank, score)
        return [*widgets, Button(clear, "clear", self._clear, _("Hold to clear"), "trash", hold=True), *pager]

    def _clear(self) -> None:
        self.context.store.keep_scoreboard(replace(self.context.store.scoreboard, scores=()))


def _nobody_yet(area: FRect) -> list[Widget]:
    room = at_most(area, 400, 220)
    crown = Picture(cut(room, "top", 120, 20), "brand/crown")
    return [crown, Label(room, _("Finish a game, and your animal will be here."), 22)]


def _number_places(room: FRect) -> list[FRect]:
    return columns(cut(room, "right", room.w * NUMBERS_SHARE, 4), 3)


def _titles(room: FRect) -> list[Widget]:
    titles = _("Games"), _("Wins"), _("Biggest war")
    return [
        Label(rect, words, 15, SOFT_INK) for rect, words in zip(_number_places(room), titles, strict=True)
    ]


def _row(room: FRect, rank: int, score: Score) -> list[Widget]:
    who = avatar(rank % len(SEAT_COLOURS), "human", score.who)
    numbers = zip(_number_places(room), (score.games, score.wins, score.biggest_war), strict=True)
    face = cut(room, "left", ROW, 8).inflate(0, -6)
    return [
        Drawing(face, partial(who.draw, expression="delighted" if rank == 0 else "calm")),
        Label(room, who.name, 22, weight=text.BLACK, align=LEFT),
        *(Label(rect, str(number), 24, weight=text.BLACK) for rect, number in numbers),
    ]
