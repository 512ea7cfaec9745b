"""Every game but the learning games, by picture, and the ways of playing the chosen one."""

from functools import partial
from math import ceil, sqrt

from pygame import FRect

from war.engine.games import GAMES
from war.engine.rules import Rules
from war.scenes.home.fewer_players import FewerPlayers
from war.scenes.home.tiles import our_rules_tile, preset_tile
from war.scenes.screen import Screen
from war.storage.family.chosen_rules import choose_game, most_seats, our_rules_to_offer
from war.ui.geometry import at_most, columns, cut, grid, rows
from war.ui.widgets import Button, Choice, Panel, Widget
from war.words import _

GAMES_WIDTH = 136  # beside the presets
GAMES_HEIGHT = 104  # above them, in an upright window
DONE_SIZE = (230, 58)
TALLEST_TILE = 290
TILE_GAP = 6
GAP = 10


class AllGames(Screen):
    focus = "done"
    opening_line = "pick-game"

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        heading = self.heading(room, _("More games"))
        if self.portrait:
            done = cut(room, "bottom", DONE_SIZE[1], GAP)
            places = columns(cut(room, "top", GAMES_HEIGHT, GAP), len(GAMES), GAP)
        else:
            side = cut(room, "left", GAMES_WIDTH, GAP)
            done = cut(side, "bottom", DONE_SIZE[1], GAP)
            places = rows(side, len(GAMES), GAP)
        panel = Panel(room)
        return [
            *heading,
            *(self._game(place, game) for place, game in zip(places, GAMES, strict=True)),
            panel,
            *self._presets(panel.inside(12)),
            Button(at_most(done, *DONE_SIZE), "done", self.back, _("Done"), "check", primary=True, size=22),
        ]

    def _game(self, place: FRect, game: str) -> Choice:
        settings = self.context.settings
        usual = next(iter(GAMES[game].presets.values()))
        return Choice(
            place,
            game,
            partial(self._choose, our_rules_to_offer(settings, game) or usual.rules),
            _(GAMES[game].title),
            on=game == settings.rules.game,
            picture=f"pictures/{game}",
            size=17,
            line=f"game-{game}",
        )

    def _choose(self, rules: Rules) -> None:
        if len(self.context.settings.people) > most_seats(rules):
            self.context.scenes.push(FewerPlayers(self.context, rules))
        else:
            self.context.choose(choose_game, rules)

    def _presets(self, area: FRect) -> list[Widget]:
        game = self.context.settings.rules.game
        presets = [key for key, preset in GAMES[game].presets.items() if not preset.learning]
        ours = our_rules_to_offer(self.context.settings, game)
        places = _nearly_square(area, len(presets) + 1 if ours else len(presets))
        tiles: list[Widget] = []
        if ours:
            tiles.append(our_rules_tile(self.context, places.pop(0), ours))
        for place, key in zip(places, presets, strict=False):
            tiles.append(preset_tile(self.context, place, game, key))
        return tiles


def _nearly_square(area: FRect, count: int) -> list[FRect]:
    """At least that many places."""
    down = max(1, round(sqrt(count * area.h / area.w)))
    across = ceil(count / down)
    return grid(area, across, ceil(count / across), TILE_GAP, TALLEST_TILE)
