"""Tiles that choose the game."""

from functools import partial

from pygame import FRect

from war.engine.games import GAMES
from war.engine.rules import Rules
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.storage.family.chosen_rules import choose_game, is_chosen
from war.ui.widgets import Choice
from war.words import _


def preset_tile(context: AppContext, rect: FRect, game: str, key: str) -> Choice:
    preset = GAMES[game].presets[key]
    return _game_tile(context, rect, key, preset.rules, _(preset.title), pictures.preset_picture(key))


def our_rules_tile(context: AppContext, rect: FRect, rules: Rules) -> Choice:
    return _game_tile(context, rect, "our-rules", rules, _("Our rules"), pictures.OUR_RULES)


def _game_tile(context: AppContext, rect: FRect, key: str, rules: Rules, label: str, picture: str) -> Choice:
    if_chosen = choose_game(context.settings, rules)
    return Choice(
        rect,
        key,
        partial(context.choose, choose_game, rules),
        label,
        on=is_chosen(context.settings, rules),
        picture=picture,
        line=f"game-{key}",
        note=wording.usual_time(if_chosen),
    )
