"""The panel on the first screen: who plays, which game and for how long, each as a row of pictures."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war.engine.games import GAMES
from war.engine.learning import LEARNING_GAMES, stage_of
from war.engine.lengths import length_of
from war.engine.rules import Rules
from war.scenes import pictures, wording
from war.scenes.context import AppContext
from war.scenes.home.all_games import AllGames
from war.scenes.home.dealer import Dealer
from war.scenes.home.learning_path import LearningPath
from war.scenes.home.tiles import our_rules_tile, preset_tile
from war.scenes.home.who_is_playing import who_is_playing
from war.storage.family.chosen_players import choose_level, levels_to_offer
from war.storage.family.chosen_rules import (
    choose_length,
    lengths_to_offer,
    our_rules_to_offer,
    rules_in_play,
    unit_of,
)
from war.storage.family.settings import Settings
from war.ui.canvas import LEFT
from war.ui.geometry import at_most, columns, cut, rows
from war.ui.lettering import text
from war.ui.theme import SOFT_INK
from war.ui.widgets import Choice, Label, Panel, Picture, Tile, Widget, divider, grouped
from war.words import _

ACROSS = 3
TILE_GAP = 6
ROW_GAP = 18
PADDING = 12
USUAL_GAME = Rules().game


def quick_choices(
    context: AppContext, area: FRect, dealer: Dealer, greet: Callable[[], None]
) -> list[Widget]:
    panel = Panel(area)
    who, game, length = rows(panel.inside(PADDING), 3, ROW_GAP)
    return [
        panel,
        *grouped(_("Who is playing?"), who_is_playing(context, who, dealer, greet)),
        divider(game, ROW_GAP),
        *grouped(_("Games"), _games(context, game, dealer)),
        divider(length, ROW_GAP),
        *_last_row(context, length),
    ]


def _last_row(context: AppContext, row: FRect) -> list[Widget]:
    """A game with no length to choose has the computer's levels there."""
    settings = context.settings
    if GAMES[settings.rules.game].has_limits or set(settings.players) == {"human"}:
        return grouped(_("Length"), _lengths(context, row))
    return grouped(_("Computer"), _levels(context, row))


def _levels(context: AppContext, row: FRect) -> list[Widget]:
    settings = context.settings
    levels = levels_to_offer(settings)
    profiles = [context.store.roster[who.id] for who in settings.people]
    widgets: list[Widget] = []
    for place, level in zip(columns(row, ACROSS, TILE_GAP), levels, strict=False):
        has_medal = any(profile.record_at(settings.rules.game, level).medal for profile in profiles)
        tile = Choice(
            place,
            f"level-{level}",
            partial(context.choose, choose_level, level),
            _(wording.LEVEL_NAMES[level]),
            on=set(settings.players) - {"human"} == {level},
            picture=partial(pictures.draw_medal, level, True) if has_medal else f"pictures/{level}",
            line=f"player-{level}",
            hint=_("You won a medal!") if has_medal else "",
        )
        widgets.append(tile)
    return widgets


def _games(context: AppContext, row: FRect, dealer: Dealer) -> list[Widget]:
    settings = context.settings
    first_place, second_place, door_place = columns(row, ACROSS, TILE_GAP)
    ours = our_rules_to_offer(settings, settings.rules.game) or our_rules_to_offer(settings, USUAL_GAME)
    if ours:
        first = our_rules_tile(context, first_place, ours)
    else:
        first = preset_tile(context, first_place, USUAL_GAME, "classic")
    second = Tile(
        second_place,
        "learn",
        partial(_open_path, context, dealer),
        _("Learn"),
        picture=pictures.preset_picture(LEARNING_GAMES[0]),
    )
    door = Tile(
        door_place,
        "games",
        lambda: context.scenes.push(AllGames(context)),
        _("More games"),
        picture="pictures/more-games",
    )
    if not first.on:
        _show_what_is_behind(second if stage_of(settings.rules, len(settings.players)) else door, settings)
    return [first, second, door]


def _show_what_is_behind(door: Tile, settings: Settings) -> None:
    seats = len(settings.players)
    door.on = True
    door.note = door.label
    door.label = wording.game_name(settings.rules, seats)
    door.picture = pictures.game_picture(settings.rules, seats)


def _open_path(context: AppContext, dealer: Dealer) -> None:
    context.scenes.push(LearningPath(context, dealer))


def _lengths(context: AppContext, row: FRect) -> list[Widget]:
    settings = context.settings
    lengths = lengths_to_offer(settings)
    if len(lengths) == 1:
        return _short_anyway(context, row)
    tile_width = columns(row, ACROSS, TILE_GAP)[0].w
    return [
        Choice(
            place,
            f"length-{unit_of(length)}",
            partial(context.choose, choose_length, length),
            wording.length(length.flips, length.minutes),
            on=length == length_of(rules_in_play(settings)),
            picture=f"pictures/length-{unit_of(length)}",
            line=f"length-{unit_of(length)}",
            note=_("by the clock") if length.minutes else wording.usual_time(choose_length(settings, length)),
        )
        for place, length in zip(columns(row, len(lengths), TILE_GAP, tile_width), lengths, strict=True)
    ]


def _short_anyway(context: AppContext, row: FRect) -> list[Widget]:
    room = at_most(row, 320, 84)
    picture = Picture(cut(room, "left", 120, 14), "pictures/length-flips")
    title = Label(cut(room, "top", 48), _("A short game"), 22, weight=text.BLACK, align=LEFT)
    time = Label(cut(room, "top", 20), wording.usual_time(context.settings), 16, SOFT_INK, align=LEFT)
    return [picture, title, time]
