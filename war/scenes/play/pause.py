"""A paused game: back to it, home, the rules in force, and two honest ways to finish."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.engine.games import GAMES
from war.match.wording import labelled
from war.playthrough.playthrough import Playthrough
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.grown_ups.settings import SettingsScreen
from war.scenes.languages import look_for_fonts_soon
from war.scenes.lessons.how_to_play import HowToPlay
from war.scenes.screen import Screen
from war.ui.canvas import LEFT, RIGHT
from war.ui.geometry import Side, at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import CREAM, SOFT_INK
from war.ui.widgets import Button, Drawing, Headline, Label, Panel, Widget
from war.words import _

LARGEST_BUTTONS = (380, 450)
BUTTONS_ALONE = 256  # their height, where a game has no other way to finish
RULES_SIZE = (360, 420)  # beside the buttons
RULES_HEIGHT = 310  # under them, in an upright window
WIDEST_RULES = 440
RULES_FRAME = 90  # the height of the panel with no line in it
RULE_HEIGHT = 33
FACES_WIDTH = 128  # of them all together


class Pause(Screen):
    focus = "resume"
    opening_line = "paused"

    def __init__(self, context: AppContext, playthrough: Playthrough) -> None:
        super().__init__(context)
        self._playthrough = playthrough
        look_for_fonts_soon()

    def build(self, area: FRect) -> list[Widget]:
        room = self.content(area)
        if self.portrait:
            rules = cut(room, "bottom", RULES_HEIGHT, 12)
        else:
            rules = at_most(cut(room, "right", RULES_SIZE[0], 24), *RULES_SIZE)
        room = at_most(room, *LARGEST_BUTTONS)
        if not self._ways_to_finish():
            room = at_most(room, height=BUTTONS_ALONE)
        title = cut(room, "top", 64, 10)
        resume = cut(room, "top", 88, 10)
        doors = cut(room, "top", 84, 14)
        return [
            *self._title(title),
            Button(resume, "resume", self.back, _("Resume"), "play", primary=True, size=36),
            *self._doors(doors),
            *self._endings(room),
            *self._rules(rules),
        ]

    def _title(self, room: FRect) -> list[Widget]:
        avatars = self.context.avatars.look(self._playthrough.game.setup, self._playthrough.cast).avatars
        widgets: list[Widget] = []
        for who in avatars:
            side: Side = "left" if who.seat % 2 == 0 else "right"
            face = cut(room, side, FACES_WIDTH / len(avatars), 4)
            widgets.append(Drawing(face, partial(who.draw, expression="hopeful")))
        return [*widgets, Headline(room, _("Paused"))]

    def _doors(self, row: FRect) -> list[Widget]:
        scenes = self.context.scenes
        rules = self._playthrough.game.rules
        doors = (
            ("home", _("Home"), scenes.go),
            ("help", _("How to play"), lambda: scenes.push(HowToPlay(self.context, rules))),
            ("settings", _("Settings"), lambda: scenes.push(SettingsScreen(self.context, rules))),
        )
        widgets: list[Widget] = []
        for room, (icon, label, action) in zip(columns(row, len(doors), 10), doors, strict=True):
            widgets.append(Button(cut(room, "top", 58, 2), icon, action, icon=icon, spoken=label))
            widgets.append(Label(room, label, 15, CREAM, spoken=""))
        return widgets

    def _ways_to_finish(self) -> list[tuple[str, str, Callable[[], None]]]:
        """The icon, the words and the action of each."""
        match = self._playthrough.match
        endings = []
        if GAMES[match.game.rules.game].has_limits:
            endings.append(("flag", _("Three more flips"), match.three_more_flips))
        if match.can_skip:
            endings.append(("skip", _("Skip to the end"), match.skip_to_end))
        return endings

    def _endings(self, room: FRect) -> list[Widget]:
        endings = self._ways_to_finish()
        if not endings:
            return []
        hint = cut(room, "top", 38, 4)
        widgets: list[Widget] = [Label(hint, _("To finish sooner, hold one of these:"), 15, CREAM)]
        for icon, label, finish in endings:
            place = cut(room, "top", 54, 8)
            widgets.append(Button(place, icon, partial(self._finish, finish), label, icon, hold=True))
        return widgets

    def _rules(self, area: FRect) -> list[Widget]:
        game = self._playthrough.game
        name = wording.game_name(game.rules, len(game.seats))
        lines = wording.rules_in_force(game.rules, len(game.seats))
        panel = Panel(at_most(area, WIDEST_RULES, RULES_FRAME + RULE_HEIGHT * len(lines)))
        room = panel.inside(18, 14)
        widgets: list[Widget] = [panel, Label(cut(room, "top", 36, 4), name, 24, weight=text.BLACK)]
        for row, (title, value) in zip(rows(room, len(lines), 0), lines, strict=True):
            left, right = columns(row, 2, 6)
            widgets.append(Label(left, title, 15, SOFT_INK, align=LEFT, spoken=labelled(title, value)))
            widgets.append(Label(right, value, 15, weight=text.BLACK, align=RIGHT, spoken=""))
        return widgets

    def _finish(self, finish: Callable[[], None]) -> None:
        finish()
        self.back()
