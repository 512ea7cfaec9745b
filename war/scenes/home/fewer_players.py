"""Asked when a game has too few seats for everybody at the table. Their own game waits for them."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import ceil

from pygame import FRect

from war.engine.games import GAMES
from war.engine.rules import Rules
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.scenes.screen import Screen
from war.storage.family.character import Character
from war.storage.family.chosen_rules import choose_game, most_seats
from war.storage.family.parties import seat_people
from war.ui.geometry import at_most, cut, grid
from war.ui.lettering import text
from war.ui.widgets import Label, Panel, Picture, Tile, Widget, grouped
from war.words import _

ACROSS = 3
UPRIGHT_ACROSS = 2
TALLEST_TILE = 190
HEAD = 76
PADDING = 14
GAP = 10


class FewerPlayers(Screen):
    opening_line = "two-can-play"
    focus = "group-0"

    def __init__(self, context: AppContext, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules
        self._groups = list(combinations(context.settings.people, most_seats(rules)))

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        heading = self.heading(area, _("Who is playing?"))
        across = UPRIGHT_ACROSS if self.portrait else ACROSS
        down = ceil(len(self._groups) / across)
        panel = Panel(at_most(area, height=HEAD + down * (TALLEST_TILE + GAP) + 2 * PADDING))
        room = panel.inside(PADDING)
        head = at_most(cut(room, "top", HEAD, GAP), 420)
        words = _("{game} is for two.").format(game=_(GAMES[self._rules.game].title))
        tiles = [
            self._tile(place, f"group-{number}", group)
            for number, (place, group) in enumerate(
                zip(grid(room, across, down, GAP), self._groups, strict=False)
            )
        ]
        return [
            *heading,
            panel,
            Picture(cut(head, "left", HEAD * 1.5, GAP), f"pictures/{self._rules.game}"),
            Label(head, words, 24, weight=text.BLACK, live=True),
            *grouped(_("Players"), tiles),
        ]

    def _tile(self, place: FRect, key: str, group: Sequence[Character]) -> Tile:
        avatars = [self.context.avatars.portrait(who) for who in group]
        picture = partial(pictures.draw_huddle, avatars)
        return Tile(
            place, key, partial(self._seat, group), wording.names_of(avatars), picture=picture, size=18
        )

    def _seat(self, group: Sequence[Character]) -> None:
        self.context.choose(seat_people, group)
        self.context.choose(choose_game, self._rules)
        self.back()
