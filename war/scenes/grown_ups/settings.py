"""How the game looks, sounds and moves."""

from collections.abc import Mapping
from dataclasses import fields
from functools import partial
from typing import Any, get_args

from pygame import FRect, Surface

from war.engine.learning import stage_of
from war.engine.rules import Rules
from war.scenes.context import AppContext
from war.scenes.grown_ups.form import Appearance, Form, Row, Swatch
from war.scenes.languages import offered_languages
from war.scenes.wording import whose
from war.storage.family.settings import BackStyle, Choices, TableStyle
from war.table import card_art
from war.table.games import GAME_PARTS
from war.table.look import card_image
from war.ui.audio.host import has_voice
from war.ui.canvas import Canvas
from war.ui.drawing import paint
from war.ui.drawing.image_cache import Size
from war.ui.geometry import columns
from war.ui.input import full_screen_key
from war.words import N_, _

OWN_CHOICES = {field.name for field in fields(Choices)}  # the rest are the whole family's
OFF_ON = {False: N_("Off"), True: N_("On")}
PACES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}
VOLUMES = {"off": N_("Off"), "quiet": N_("Quiet"), "normal": N_("Normal")}
STYLE_NAMES = {
    "meadow": N_("Meadow"),
    "night": N_("Night"),
    "picnic": N_("Picnic"),
    "wood": N_("Wood"),
    "stars": N_("Stars"),
    "waves": N_("Waves"),
    "diamonds": N_("Diamonds"),
    "confetti": N_("Confetti"),
}


class SettingsScreen(Form):
    def __init__(self, context: AppContext, rules: Rules) -> None:
        super().__init__(context)
        self._rules = rules

    def title(self) -> str:
        return _("Settings")

    def rows(self) -> list[Row]:
        tables = {
            name: Swatch(STYLE_NAMES[name], partial(_draw_table, name)) for name in get_args(TableStyle)
        }
        backs = {
            name: Swatch(STYLE_NAMES[name], partial(self._draw_backs, name)) for name in get_args(BackStyle)
        }
        return [
            self._setting("table", _("Table"), _("What the cards lie on."), tables),
            self._setting("back", _("Card backs"), _("In each player’s own colour."), backs),
            self._setting("pace", _("Pace"), _("How fast the cards move."), PACES),
            self._setting(
                "language",
                _("Language"),
                _("Translations are machine-made."),
                {"system": N_("Auto"), **offered_languages()},
            ),
            self._sound(),
            *self._voice(),  # it comes and goes with the language, whose row must not change pages
            *self._learning_aids(),
            self._setting("count_in", _("Count 1, 2, 3"), _("A beat before each auto-flip.")),
            self._setting("reduced_motion", _("Reduced motion"), _("No flying cards, bumps or confetti.")),
            self._setting(
                "fullscreen", _("Full screen"), _("{key} does this too.").format(key=full_screen_key())
            ),
        ]

    def _sound(self) -> Row:
        settings = self.context.settings
        volume = "quiet" if settings.quiet else "normal"
        return Row(
            key="sound",
            title=_("Sound"),
            explanation=_("Cards, drums and fanfares."),
            choices=VOLUMES,
            value=volume if settings.sound else "off",
            choose=self._choose_volume,
        )

    def _choose_volume(self, volume: str) -> None:
        if volume == "off":
            self.context.change(sound=False)
        else:
            self.context.change(sound=True, quiet=volume == "quiet")
            self.context.speaker.play("right")  # to judge it by

    def _voice(self) -> list[Row]:
        if not has_voice(self.context.language):
            return []
        return [self._setting("host", _("Voice"), _("Says what to do, and what is happening."))]

    def _learning_aids(self) -> list[Row]:
        if not GAME_PARTS[self._rules.game].has_learning_aids:
            return []
        ladder = self._setting(
            "ladder", _("Rank ladder"), _("Shows the cards in order, and marks those just played.")
        )
        if stage_of(self._rules, len(self.context.settings.players)):  # which always asks
            return [ladder]
        ask = self._setting("ask", _("Questions"), _("Every game of War asks, as the learning games do."))
        return [ask, ladder]

    def _setting(
        self, name: str, title: str, explanation: str, choices: Mapping[Any, Appearance] = OFF_ON
    ) -> Row:
        return Row(
            key=name,
            title=whose(title, self.context.avatars.to_tell_apart()) if name in OWN_CHOICES else title,
            explanation=explanation,
            choices=choices,
            value=getattr(self.context.settings, name),
            choose=lambda value: self.context.change(**{name: value}),
        )

    def _draw_backs(self, style: str, canvas: Canvas, rect: FRect) -> None:
        height = rect.h
        avatars = self.context.avatars.of_next_game()
        for who, place in zip(avatars, columns(rect, 2, 3, height * card_art.ASPECT), strict=False):
            back = card_art.Back(style, who.colours, who.animal, who.level)
            canvas.put(card_image(canvas, back, height), place.center)


def _draw_table(name: str, canvas: Canvas, rect: FRect) -> None:
    canvas.put(canvas.images.get_soon(_swatch, canvas.size_of(rect), name), rect.center)


def _swatch(size: Size, name: str) -> Surface:
    side = max(size)
    wallpaper = paint.wallpaper((side, side), f"tables/{name}")
    radius = size[1] // 5
    return paint.round_off(wallpaper.subsurface((0, 0), size).convert_alpha(), radius)
