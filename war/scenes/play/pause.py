"""A paused game, with its animals dozing: back to it, home, the rules in force, and two ways to finish."""

from collections.abc import Callable, Sequence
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
from war.scenes.pictures import game_picture
from war.scenes.screen import Screen
from war.table.animals import figure
from war.table.animals.acts import ACTS
from war.table.animals.avatar import Avatar
from war.table.animals.puppet import draw_snores
from war.table.layout import facing_from
from war.ui.canvas import LEFT, RIGHT, Canvas
from war.ui.geometry import Side, around, at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import SAND, SOFT_INK
from war.ui.widgets import DIVIDER, Button, Drawing, Headline, Label, Panel, Picture, Widget, divider
from war.words import _

WIDEST = 740
PADDING = 18
GAP = 10
BETWEEN_HALVES = 28
BUTTONS_SHARE = 0.54  # of the width, beside the rules
NARROWEST_TITLE = 150
WIDEST_TITLE = 260
SINKS_IN = 10  # a cushion, over the panel's edge
# Heights.
TALLEST_ANIMAL = 150
TITLE = 72
RESUME = 76
DOORS = 76
HINT = 32
ENDING = 50
GAME_NAME = 36
RULE = 30


class Pause(Screen):
    focus = "resume"
    opening_line = "paused"

    def __init__(self, context: AppContext, playthrough: Playthrough) -> None:
        super().__init__(context)
        self._playthrough = playthrough
        look_for_fonts_soon()

    def build(self, area: FRect) -> list[Widget]:
        """One panel, as high as what is on it. The animals and the title rest on its upper edge."""
        room = at_most(self.content(area), WIDEST)
        game = self._playthrough.game
        lines = wording.rules_in_force(game.rules, len(game.seats))
        endings = len(self._ways_to_finish())
        buttons_height = RESUME + GAP + DOORS + (HINT + endings * (ENDING + GAP) - GAP if endings else 0)
        rules_height = GAME_NAME + RULE * len(lines)
        stacked = buttons_height + BETWEEN_HALVES + rules_height
        inside_height = stacked if self.portrait else max(buttons_height, rules_height)
        animal_width = (room.w - 2 * PADDING - NARROWEST_TITLE) / len(game.seats)
        above = room.h - buttons_height - 2 * PADDING + SINKS_IN
        animal_height = min(TALLEST_ANIMAL, animal_width / figure.ASPECT, above)
        room = at_most(room, height=animal_height - SINKS_IN + inside_height + 2 * PADDING)
        ledge = cut(room, "top", animal_height, -SINKS_IN)
        panel = Panel(room)
        rules = panel.inside(PADDING)
        if self.portrait:
            buttons = cut(rules, "top", buttons_height, BETWEEN_HALVES)
            line = divider(rules, BETWEEN_HALVES)
        else:
            buttons = cut(rules, "left", rules.w * BUTTONS_SHARE, BETWEEN_HALVES)
            line = Panel(
                around((rules.x - BETWEEN_HALVES / 2, rules.centery), DIVIDER, rules.h), SAND, rim=""
            )
        buttons = at_most(buttons, height=buttons_height)
        resume = cut(buttons, "top", RESUME, GAP)
        return [
            panel,
            line,
            *self._title(ledge.inflate(-2 * PADDING, 0)),
            Button(resume, "resume", self.back, _("Resume"), "play", primary=True, size=34),
            *self._doors(cut(buttons, "top", DOORS)),
            *self._endings(buttons),
            *self._rules(at_most(rules, height=rules_height), lines),
        ]

    def _title(self, room: FRect) -> list[Widget]:
        avatars = self.context.avatars.look(self._playthrough.game.setup, self._playthrough.cast).avatars
        width = room.h * figure.ASPECT
        room = at_most(room, width * len(avatars) + WIDEST_TITLE)
        widgets: list[Widget] = []
        for who in avatars:
            side: Side = "left" if who.seat % 2 == 0 else "right"
            widgets.append(Drawing(cut(room, side, width), partial(_draw_dozing, who, facing_from(side))))
        return [*widgets, Headline(at_most(room.inflate(-GAP, 0), height=TITLE), _("Paused"))]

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
            widgets.append(Button(cut(room, "top", 54, 2), icon, action, icon=icon, spoken=label))
            widgets.append(Label(room, label, 15, SOFT_INK, spoken=""))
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
        hint = cut(room, "top", HINT)
        widgets: list[Widget] = [Label(hint, _("To finish sooner, hold one of these:"), 15, SOFT_INK)]
        for icon, label, finish in endings:
            place = cut(room, "top", ENDING, GAP)
            widgets.append(Button(place, icon, partial(self._finish, finish), label, icon, hold=True))
        return widgets

    def _rules(self, room: FRect, lines: Sequence[tuple[str, str]]) -> list[Widget]:
        game = self._playthrough.game
        name = wording.game_name(game.rules, len(game.seats))
        heading = cut(room, "top", GAME_NAME)
        picture = Picture(
            cut(heading, "right", GAME_NAME * 1.5, GAP), game_picture(game.rules, len(game.seats))
        )
        widgets: list[Widget] = [picture, Label(heading, name, 24, weight=text.BLACK, align=LEFT)]
        for row, (title, value) in zip(rows(room, len(lines), 0), lines, strict=True):
            left, right = columns(row, 2, 6)
            widgets.append(Label(left, title, 15, SOFT_INK, align=LEFT, spoken=labelled(title, value)))
            widgets.append(Label(right, value, 15, weight=text.BLACK, align=RIGHT, spoken=""))
        return widgets

    def _finish(self, finish: Callable[[], None]) -> None:
        finish()
        self.back()


def _draw_dozing(who: Avatar, facing: int, canvas: Canvas, rect: FRect) -> None:
    asleep = ACTS["asleep"]
    animal = figure.Figure(canvas, rect, who.animal, who.colours.dye, facing, who.wearing, who.level)
    animal.draw_cushion()
    animal.draw(asleep.posture, asleep.posture, asleep.expression, gaze=(0, 0), crown=0)
    draw_snores(canvas, rect, facing)
