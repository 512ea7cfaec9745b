"""A medal for beating each level at each game of skill. Those still to win are there from the start."""

from functools import partial
from typing import get_args

from pygame import FRect

from war.engine.games import GAMES
from war.engine.rules import Rules
from war.game_list import GameName
from war.match.wording import card_count, labelled
from war.playthrough.medals import LEVELS
from war.scenes.pictures import MEDAL, draw_medal
from war.scenes.players.pages.player_page import PlayerPage
from war.scenes.wording import LEVEL_NAMES
from war.storage.family.record import Record
from war.table.games import GAME_PARTS
from war.ui.geometry import at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import SOFT_INK
from war.ui.widgets import Drawing, Label, Picture, Widget, divider, grouped
from war.words import N_, _

TALLEST_ROW = 210
PICTURE_HEIGHT = 84
LINE = 22
ROW_GAP = 16


class MedalsPage(PlayerPage):
    key = "medals"
    picture = MEDAL
    title = N_("Medals")

    def on_the_panel(self, room: FRect) -> list[Widget]:
        games = [game for game in get_args(GameName) if not GAME_PARTS[game].skipped_win_counts(Rules(game))]
        how = _("Beat the computer by yourself, with no head start.")
        widgets: list[Widget] = [Label(cut(room, "bottom", LINE, 4), how, 14, SOFT_INK)]
        for game, row in zip(games, rows(room, len(games), ROW_GAP, TALLEST_ROW), strict=True):
            if game != games[0]:
                widgets.append(divider(row, ROW_GAP))
            widgets += grouped(_(GAMES[game].title), self._row(row, game))
        return widgets

    def _row(self, row: FRect, game: GameName) -> list[Widget]:
        first, *places = columns(row, 1 + len(LEVELS))
        first = at_most(first, height=PICTURE_HEIGHT + 2 * LINE)
        widgets: list[Widget] = [
            Picture(cut(first, "top", PICTURE_HEIGHT), f"pictures/{game}"),
            Label(first, _(GAMES[game].title), 16, weight=text.BLACK, spoken=""),
        ]
        keeps_most_cards = GAME_PARTS[game].keeps_most_cards(Rules(game))
        for place, level in zip(places, LEVELS, strict=True):
            record = self.profile.record_at(game, level)
            name = _(LEVEL_NAMES[level])
            for_the_most = cut(place, "bottom", LINE).inflate(-6, 0)  # in every row, so that the medals match
            most = [_most_cards(for_the_most, record)] if keeps_most_cards else []
            state = _("Won") if record.medal else _("Still to win")
            widgets += [
                Label(
                    cut(place, "bottom", LINE, 2), name, 16, weight=text.BLACK, spoken=labelled(name, state)
                ),
                Drawing(place, partial(draw_medal, level, record.medal)),
                *most,
            ]
        return widgets


def _most_cards(place: FRect, record: Record) -> Label:
    cards = card_count(record.most_cards) if record.most_cards else "–"
    return Label(place, labelled(_("Best"), cards), 14, SOFT_INK)
