"""A paused game: back to it, home, the rules in force, and two honest ways to finish."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.how_to_play import HowToPlay
from war.scenes.playthrough import Playthrough
from war.scenes.screen import Screen
from war.scenes.settings import SettingsScreen
from war.ui import text
from war.ui.geometry import at_most, columns, cut, rows
from war.ui.theme import CREAM, SOFT_INK
from war.ui.widgets import Button, Drawing, Headline, Label, Panel, Widget
from war.words import _


class Pause(Screen):
    focus = "resume"

    def __init__(self, context: AppContext, playthrough: Playthrough) -> None:
        super().__init__(context)
        self._playthrough = playthrough

    def build(self, area: FRect) -> list[Widget]:
        area = self.content(area)
        rules = (
            cut(area, "bottom", 310, 12) if self.portrait else at_most(cut(area, "right", 360, 24), 360, 420)
        )
        return self._buttons(at_most(area, 380, 450)) + self._rules(rules)

    def _buttons(self, area: FRect) -> list[Widget]:
        stage, match, rules = self.context.scenes, self._playthrough.match, self._playthrough.game.rules
        title, avatars = (
            cut(area, "top", 64, 10),
            self.context.look(match.game.setup, self._playthrough.cast).avatars,
        )
        faces = [cut(title, ("left", "right")[seat % 2], 128 / len(avatars), 4) for seat in match.game.seats]
        widgets: list[Widget] = [
            *(
                Drawing(face, partial(who.draw, expression="hopeful"))
                for face, who in zip(faces, avatars, strict=True)
            ),
            Headline(title, _("Paused")),
            Button(cut(area, "top", 88, 10), "resume", self.back, _("Resume"), "play", primary=True, size=36),
        ]
        doors = (
            ("home", _("Home"), stage.go),
            ("help", _("How to play"), lambda: stage.push(HowToPlay(self.context, rules))),
            ("settings", _("Settings"), lambda: stage.push(SettingsScreen(self.context, rules))),
        )
        for place, (icon, label, action) in zip(columns(cut(area, "top", 84, 14), 3, 10), doors, strict=True):
            widgets += [
                Button(cut(place, "top", 58, 2), icon, action, icon=icon),
                Label(place, label, 15, CREAM),
            ]
        widgets.append(Label(cut(area, "top", 38, 4), _("To finish sooner, hold one of these:"), 15, CREAM))
        endings = [("flag", _("Three more flips"), match.three_more_flips)]
        if not rules.minutes:
            endings.append(("skip", _("Skip to the end"), match.skip_to_end))
        for icon, label, finish in endings:
            widgets.append(
                Button(cut(area, "top", 54, 8), icon, partial(self._finish, finish), label, icon, hold=True)
            )
        return widgets

    def _rules(self, area: FRect) -> list[Widget]:
        game = self._playthrough.game
        lines = wording.rules_in_force(game.rules, len(game.seats))
        panel = at_most(area, 440, 90 + 33 * len(lines))
        room = panel.inflate(-36, -28).move(0, -3)
        widgets: list[Widget] = [
            Panel(panel),
            Label(
                cut(room, "top", 36, 4), wording.game_name(game.rules, len(game.seats)), 24, weight=text.BLACK
            ),
        ]
        for row, (title, value) in zip(rows(room, len(lines), 0), lines, strict=True):
            widgets += [
                Label(cut(row, "left", row.w / 2, 6), title, 15, SOFT_INK, align=-1),
                Label(row, value, 15, weight=text.BLACK, align=1),
            ]
        return widgets

    def _finish(self, finish: Callable[[], None]) -> None:
        finish()
        self.back()
