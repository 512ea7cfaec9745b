"""Choosing the game: presets by picture, its length, and every house rule under More rules."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from war.engine.declarations import Option
from war.engine.options import PRESETS, conflict, options_for, preset_of
from war.engine.rules import Rules
from war.scenes import wording
from war.scenes.context import AppContext
from war.scenes.form import Form, Row
from war.scenes.length import LengthPicker
from war.scenes.screen import Screen
from war.ui import text
from war.ui.geometry import at_most, columns, cut, grid
from war.ui.theme import SOFT_INK
from war.ui.widgets import Button, Label, Panel, Tile, Widget
from war.words import _

LENGTHS = {"infinity": (None, None), "flag": (50, None), "clock": (None, 3)}  # flips and minutes, by icon


def choose_rules(context: AppContext, rules: Rules) -> None:
    """The length is a choice of its own, and stays."""
    now = context.settings.rules
    context.change(rules=replace(rules, flips=now.flips, minutes=now.minutes))


def preset_tile(context: AppContext, rect: FRect, key: str) -> Tile:
    preset, settings = PRESETS[key], context.settings
    return Tile(
        rect,
        key,
        partial(choose_rules, context, preset.rules),
        _(preset.title),
        on=preset_of(settings.rules, len(settings.players)) == key,
        picture=f"pictures/{key}",
        note=wording.usual_length(preset) if len(settings.players) == 2 else "",
    )


def change_rule(context: AppContext, **changes: Any) -> None:
    context.change(rules=replace(context.settings.rules, **changes))


class RulesScreen(Screen):
    focus = "done"

    def build(self, area: FRect) -> list[Widget]:
        area, rules = self.content(area), self.context.settings.rules
        widgets, foot = self.heading(area, _("Rules")), columns(cut(area, "bottom", 54, 8), 2, 12, 230)
        room = area.inflate(-24, -26).move(0, -2)
        lengths = (
            grid(cut(room, "bottom", 106), 2, 2, 6)
            if self.portrait
            else columns(cut(room, "bottom", 50), 4, 6)
        )
        label = Label(cut(room, "bottom", 28), _("Length"), 15, SOFT_INK, text.BLACK)
        widgets += [Panel(area), *self._games(room, rules), label, *self._lengths(lengths, rules)]
        if rules.game == "war":
            more = partial(self.context.scenes.push, MoreRules(self.context))
            widgets.append(Button(foot[0], "more", more, _("More rules"), "sliders"))
        done = foot[1] if rules.game == "war" else at_most(foot[0].union(foot[1]), 230)
        return [*widgets, Button(done, "done", self.back, _("Done"), "check", primary=True, size=22)]

    def _games(self, room: FRect, rules: Rules) -> list[Tile]:
        if rules.game == "war":
            across = 3 if self.portrait else ceil(len(PRESETS) / 2)
            places = grid(room, across, ceil(len(PRESETS) / across), 6)
            return [preset_tile(self.context, rect, key) for rect, key in zip(places, PRESETS, strict=False)]
        slaps = options_for(rules, 2)[0]
        places = grid(room, 2, 2, 6, 220) if self.portrait else grid(room, 4, 1, 6, 220)
        return [
            Tile(
                rect,
                f"slaps-{value}",
                partial(change_rule, self.context, slaps=value),
                _(label),
                on=value == rules.slaps,
                picture=f"pictures/slaps-{value}",
                size=17,
            )
            for rect, (value, label) in zip(places, slaps.choices.items(), strict=True)
        ]

    def _lengths(self, places: list[FRect], rules: Rules) -> list[Button]:
        now = rules.flips, rules.minutes
        buttons = [
            Button(
                rect,
                f"length-{icon}",
                partial(change_rule, self.context, flips=flips, minutes=minutes),
                wording.length(flips, minutes),
                icon,
                on=now == (flips, minutes),
            )
            for rect, (icon, (flips, minutes)) in zip(places, LENGTHS.items(), strict=False)
        ]
        own, pick = now not in LENGTHS.values(), lambda: self.context.scenes.push(LengthPicker(self.context))
        return [
            *buttons,
            Button(
                places[-1], "length-own", pick, wording.length(*now) if own else _("Other"), "pencil", on=own
            ),
        ]


class MoreRules(Form):
    def title(self) -> str:
        return _("More rules")

    def rows(self) -> list[Row]:
        settings = self.context.settings
        options = options_for(settings.rules, len(settings.players))
        return [*map(self._house_rule, options), *self.learning_aids(settings.rules)]

    def _house_rule(self, option: Option) -> Row:
        rules = self.context.settings.rules
        conflicts = {value: conflict(replace(rules, **{option.field: value})) for value in option.choices}
        if option.is_moot(rules):
            conflicts = dict.fromkeys(conflicts, next(filter(None, conflicts.values())))
        return Row(
            option.field,
            _(option.title),
            _(option.explanation),
            option.choices,
            None if option.is_moot(rules) else getattr(rules, option.field),
            lambda value: change_rule(self.context, **{option.field: value}),
            {value: _(why) for value, why in conflicts.items() if why},
        )
