"""A player's scores, in pictures: games, wins, the biggest war, and how they stand against each rival."""

from functools import partial
from math import ceil

from pygame import FRect

from war.match.wording import labelled
from war.scenes.players.pages.player_page import PlayerPage
from war.scenes.screen import PAGER_HEIGHT
from war.storage.family.character import COMPUTER
from war.storage.family.profile import Standing
from war.storage.family.removals import clear_scores
from war.ui.canvas import Canvas
from war.ui.geometry import at_most, columns, cut
from war.ui.lettering import text
from war.ui.theme import PAPER, SAND, SOFT_INK
from war.ui.widgets import Button, Drawing, Label, Panel, Picture, Widget
from war.words import N_, _

TOTALS_HEIGHT = 150
ROW = 56
FACE = 50
NUMBER_WIDTH = 64
BAR_HEIGHT = 20
CLEAR_SIZE = (220, 50)
GAP = 8


class ScorePage(PlayerPage):
    key = "scores"
    picture = "pictures/scores"
    title = N_("Scores")

    def on_the_panel(self, room: FRect) -> list[Widget]:
        widgets = self._totals(cut(room, "top", TOTALS_HEIGHT, GAP))
        roster = self.context.store.roster
        standings = [
            each for each in self.profile.standings if each.rival == COMPUTER or each.rival in roster
        ]
        if len(standings) * ROW > room.h:
            foot = cut(room, "bottom", PAGER_HEIGHT, GAP)
            per_page = int(room.h // ROW)
            widgets += self.pager(foot, ceil(len(standings) / per_page), on_a_panel=True)
            standings = self.on_this_page(standings, per_page)
        for standing in standings:
            widgets += self._standing(cut(room, "top", ROW), standing)
        if not self.profile.games:
            widgets.append(
                Label(room, _("Finish a game, and it will be counted here."), 18, SOFT_INK, live=True)
            )
        return widgets

    def under_the_model(self, room: FRect) -> list[Widget]:
        if not (self.for_grown_ups and self.profile.games):
            return []
        place = at_most(cut(room, "bottom", CLEAR_SIZE[1], GAP), *CLEAR_SIZE)
        return [Button(place, "clear", self._clear, _("Hold to clear"), "trash", hold=True)]

    def _totals(self, area: FRect) -> list[Widget]:
        profile = self.profile
        totals = (
            ("pictures/classic", profile.games, _("Games")),
            ("brand/crown", profile.wins, _("Wins")),
            ("brand/pillow", profile.biggest_war, _("Biggest war")),
        )
        widgets: list[Widget] = []
        for place, (picture, number, title) in zip(columns(area, len(totals)), totals, strict=True):
            room = place.inflate(-16, -16)
            widgets += [
                Panel(place, PAPER, rim=""),
                Label(
                    cut(room, "bottom", 20),
                    title,
                    14,
                    SOFT_INK,
                    spoken=labelled(title, str(number)),
                    live=True,
                ),
                Label(cut(room, "bottom", 44), str(number), 36, weight=text.BLACK, spoken=""),
                Picture(room, picture),
            ]
        return widgets

    def _standing(self, row: FRect, standing: Standing) -> list[Widget]:
        """A tug of war: each has as much of the bar as of the wins."""
        own_face = at_most(cut(row, "left", FACE), height=FACE)
        face = at_most(cut(row, "right", FACE), height=FACE)
        own_number = cut(row, "left", NUMBER_WIDTH, 4)
        number = cut(row, "right", NUMBER_WIDTH, 4)
        rival: Widget
        if standing.rival == COMPUTER:
            name = _("Computer")
            colour = SOFT_INK
            rival = Picture(face, "pictures/normal")
        else:
            avatar = self.context.avatars.portrait(self.context.store.roster[standing.rival].who)
            name = avatar.name
            colour = SOFT_INK if avatar.colours == self.avatar.colours else avatar.colours.main
            rival = Drawing(face, avatar.draw)
        row = row.inflate(0, -10)
        score = _("Against {name}: won {wins}, lost {losses}").format(
            name=name, wins=standing.wins, losses=standing.rival_wins
        )
        return [
            Drawing(own_face, self.avatar.draw),
            Label(own_number, str(standing.wins), 26, weight=text.BLACK, spoken=""),
            Label(cut(row, "bottom", 18), name, 13, SOFT_INK, spoken=score, live=True),
            Drawing(at_most(row, height=BAR_HEIGHT), partial(self._draw_bar, standing, colour)),
            Label(number, str(standing.rival_wins), 26, weight=text.BLACK, spoken=""),
            rival,
        ]

    def _draw_bar(self, standing: Standing, rival_colour: str, canvas: Canvas, rect: FRect) -> None:
        total = standing.wins + standing.rival_wins
        room = rect.copy()
        if not total:
            canvas.box(room, SAND)
        elif not (standing.wins and standing.rival_wins):
            canvas.box(room, self.avatar.colours.main if standing.wins else rival_colour)
        else:
            own_width = rect.h + (rect.w - 2 * rect.h - 3) * standing.wins / total
            canvas.box(cut(room, "left", own_width, 3), self.avatar.colours.main)
            canvas.box(room, rival_colour)

    def _clear(self) -> None:
        self.remove(clear_scores)
